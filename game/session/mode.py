"""What the host asks of a way to play. The default saves nothing and allows every legal move."""

from game.engine.moves import Move
from game.engine.record import Record, Seat
from game.engine.scoring import Result
from game.engine.view import View
from game.session.match import Match
from game.session.messages import Aims, Ending, MatchProgress, Prompt
from game.session.presenter.screen import Aids, GameResult


class Mode:
    saved = False
    """Whether its matches are kept. Only those can be undone or hurried, and have luck rated."""
    rated = False
    """Whether its games count, so that there is no hint, undo, stand-in or export."""
    fixed = False
    """Whether a match keeps the players, the moves and the length that it has."""
    place = ""
    """The stop at which it is played, if the player has no choice."""

    def __init__(self, record: Record, results: tuple[Result | None, ...] | None = None) -> None:
        self.record, self.results = record, results
        """The match to open and, if they are known, the results of its games."""

    @property
    def forgiving(self) -> bool:
        """Whether a move may be undone, and a bot may stand in."""
        return not (self.rated or self.fixed)

    @property
    def passes_for_people(self) -> bool:
        """Whether someone who has asked is passed for. In a lesson, a pass is an answer."""
        return self.saved

    def changed(self, match: Match) -> None:
        """The record has changed, and nobody has been shown it yet."""

    def is_done(self, view: View) -> bool:
        return view.over

    def finish(self, match: Match) -> Ending | None:
        """Keep the outcome of a game that is done, and say what comes next.

        It is called again for each language at the table, and for a game that is resumed at its
        end, and must then add nothing.
        """
        return None

    def following(self, match: Match) -> Record | None:
        """Another match to play on with at this table, in place of this one's next game."""
        return None

    def hands_on(self, seat: int) -> bool:
        """That seat calls for the next game. True if the mode will have it dealt by itself."""
        return False

    def as_it_counts(self, result: GameResult) -> GameResult:
        """A result of this table's, after anything that has since changed its score."""
        return result

    def in_context(self, match: Match, progress: MatchProgress) -> MatchProgress:
        """What the seats are told of the match, if it is part of something larger."""
        return progress

    def allows_hints(self, seat: Seat) -> bool | None:
        """For that player alone. None leaves it to the table."""
        return None

    def aids(self, seat: Seat, usual: Aids) -> Aids:
        """The help that this player gets, whichever device they use."""
        return usual

    def aims(self) -> Aims | None:
        """What the match is played for, and how that stands. Every seat is told."""
        return None

    # The rest steer a game. Each is given one seat's view.

    def prompt(self, view: View) -> Prompt | None:
        return None

    def proceed(self) -> None:
        """A prompt that was waiting has been read."""

    def objection(self, view: View, move: Move) -> str | None:
        """Why not to make this legal move, if it is to be turned down."""
        return None

    def reply(self, view: View) -> Move | None:
        """An opponent's move. None leaves it to the bot."""
        return None

    def suggestion(self, view: View) -> Move | None:
        """What Hint selects. None leaves it to the coach."""
        return None

    def reason_for(self, view: View, suggestion: Move) -> str:
        """Why to make that move, unless the prompt says so."""
        return ""
