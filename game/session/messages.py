"""All that passes between the host and a seat: intents one way, and updates the other."""

from enum import StrEnum
from typing import NamedTuple

from game.ai.coach.hints import Hint
from game.engine.cards import Cards
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.record import Goal, Groups, Seat
from game.engine.refusals import Refusal
from game.engine.score_sheet import ScoreSheet
from game.engine.view import View
from game.i18n.language import N_
from game.places import Destination
from game.session.pauses import ChopWindow


class Act(StrEnum):
    PLAY = "play"  # cards, last; or the card to give back, when that is asked
    PASS = "pass"  # out of turn, it waits for the turn
    PASS_TRICK = "pass-trick"  # now, and at every later turn in this trick
    KEEP_TURN = "keep-turn"  # takes back a pass that is waiting
    STEP_IN = "step-in"  # holds the chop window open, to chop or jump
    AGREE = "agree"  # to what is asked
    DECLINE = "decline"  # what is asked, or the chop window
    CALL = "call"
    PEEK = "peek"  # target
    HINT = "hint"
    ARRANGE = "arrange"  # groups
    REACT = "react"  # word
    UNDO = "undo"
    REDO = "redo"
    PROCEED = "proceed"  # past a prompt that waits to be read
    SKIP = "skip"  # to the result, once only bots are left
    NEXT = "next"  # game, or match
    END = "end"  # the match, at the game that has just finished
    TAKE_BACK = "take-back"  # the seat, from the bot that stands in


class Intent(NamedTuple):
    """What a seat wants. What the whole table has decided is sent as the onlooker."""

    seat: int
    revision: int
    act: Act
    cards: Cards = 0
    last: bool = False
    target: int = 0
    groups: Groups = ()
    word: str = ""


class Ask(StrEnum):
    """What the host is waiting for from a seat."""

    TURN = "turn"
    STEP_IN = "step-in"  # a chop or a jump, or to let it go
    SAM = "sam"  # whether to call it
    TRIBUTE = "tribute"  # a card to give back
    UNDO = "undo"  # agreement to someone else's


class Remark(NamedTuple):
    """Something that everyone sees, but that is no part of the game."""

    seat: int
    word: str
    """`HINTED`, `STOOD_IN`, `NO_SAM`, or a reaction."""


HINTED, STOOD_IN, NO_SAM = "hinted", "stood-in", "no-sam"
REACTIONS = ("laugh", "wow", "sad", "clap", "hurry")
REMARKS = {
    "laugh": N_("Ha ha!"),
    "wow": N_("Wow!"),
    "sad": N_("Oh no!"),
    "clap": N_("Well played!"),
    "hurry": N_("Hurry up!"),
    HINTED: N_("I took a hint"),
    NO_SAM: N_("No Sâm"),
}
"""What each remark says, where it says anything."""

Reply = Refusal | str | None
"""Why a move was not made: by the rules, or in a mode's words."""


class NextAction(NamedTuple):
    """A button that a mode offers after a finished game, or on its prompt.

    With no destination, play goes on at this table.
    """

    id: str
    label: str
    destination: Destination | None = None


class Prompt(NamedTuple):
    """What a mode says at the table."""

    title: str
    words: str
    highlight: Cards = 0
    waiting: bool = False
    """Play is held until a person proceeds."""
    tracker: bool = False
    way: NextAction | None = None
    gives_way: bool = False
    """It is only a reminder, so a hint's plan may take its place."""


class Attempt(NamedTuple):
    """How a seat came out of one playing of a game."""

    caption: str
    standing: str
    points: int | None
    """None if it was not played to the end."""


class Solved(NamedTuple):
    """What a puzzle taught, and what it did to the solver's rating."""

    moral: str
    themes: tuple[str, ...]
    before: int
    after: int
    why: str


class Ending(NamedTuple):
    """What comes next, the likeliest way last. With a title, it takes the result's place."""

    ways: tuple[NextAction, ...]
    title: str = ""
    words: str = ""
    attempts: tuple[Attempt, ...] = ()
    """What `words` compares, for a screen that can set them side by side."""
    solved: Solved | None = None
    """The parts of a puzzle's `words`, for a screen that can lay them out."""


class AimLine(NamedTuple):
    words: str
    figure: str
    met: bool | None
    """None while it may still go either way."""
    forfeit: bool = False
    """It was given up for a hint, and was not failed."""


class Aims(NamedTuple):
    """What a match is played for, the chief aim first."""

    title: str
    lines: tuple[AimLine, ...]
    note: str = ""
    hint_cost: str = ""
    """What a hint would give up now, if anything."""
    heading: str = ""
    """What a screen reader calls the lines, if they are not aims."""


class MatchProgress(NamedTuple):
    """What is public about the match."""

    seats: tuple[Seat, ...]
    goal: Goal
    number: int
    """This game's number in the match, from 1."""
    dealer: int
    assisted: bool
    """Whether this game has had a hint, an undo or a stand-in."""
    shuffled: bool
    """Whether the deal is worth showing, as one that was set out by hand is not."""
    fingerprint: str
    """Empty unless the deal is salted, since it could otherwise be matched to the cards."""
    totals_before: tuple[int, ...]
    sheet: ScoreSheet
    finished: bool
    luck: tuple[int, ...]
    """How good each dealt hand was. It is empty until the game is over."""
    saved: bool
    """Whether the match is kept, so that it can be left, taken back and continued."""
    rated: bool = False
    """Whether it counts, so that there is no hint, undo, stand-in or export."""
    fixed: bool = False
    """Whether its seats and its length cannot be changed."""
    place: str = ""
    aims: Aims | None = None
    in_evening: bool = False
    """Whether an evening owns the seats and the score."""
    stood_in_for: tuple[int, ...] = ()
    """The people for whom a bot has moved in this game."""
    title: str = ""
    """Such as "The final", for a game that is more than its number."""
    amended: str = ""
    """Such as "Struck out", if the finished game no longer counts as it was played."""
    counted: tuple[int, ...] = ()
    """By seat, what an amended game scores now."""
    edition: int = 0
    """It changes with any score of the evening's, since an earlier result may still be up."""
    rules_picked_as: str = ""
    """The name of the saved house rules that the evening's host picked."""

    @property
    def is_final(self) -> bool:
        """Whether a match of the table's own has ended, so that going on means a rematch."""
        return self.finished and self.saved and not (self.fixed or self.in_evening)


class Update(NamedTuple):
    """All that one seat is told."""

    revision: int
    """An intent must carry this. It changes with every move that the seat can know of."""
    view: View
    progress: MatchProgress
    deal: int
    """Counts the deals at this table."""
    rewinds: int
    """Counts the times that the position jumped: by a deal, an undo or a redo."""
    news: tuple[Event, ...]
    """What has happened since the position last jumped."""
    story: tuple[Event, ...]
    """What has happened in the whole game."""
    remarks: tuple[Remark, ...]
    asked: Ask | None
    waiting_for: int | None
    """The person who must act before play can go on."""
    offered_sam: int | None
    """The seat, a person's or a bot's, that is deciding whether to call Sâm."""
    chop_window: ChopWindow | None
    swept: bool
    """Whether a finished trick has been on show for long enough."""
    skipping: bool
    stand_ins: tuple[int, ...]
    """The people whose seats a bot is playing."""
    away: tuple[int, ...]
    """The people whose devices have gone quiet."""
    passing: bool
    """Whether this seat has a pass waiting for its turn."""
    groups: Groups
    may_hint: bool
    hints: tuple[Hint, ...] | None
    """None until they are asked for, and empty until they arrive."""
    suggestion: Move | None
    """The move in place of hints, where a mode names it or there is no other."""
    reason: str
    """The mode's, for its suggestion."""
    undoer: int | None
    """Whose move an undo would take back."""
    undo_asked_by: int | None
    may_redo: bool
    prompt: Prompt | None
    done: bool
    """Whether there is nothing more to play: the game is over, or as much of it as a mode wants."""
    ending: Ending | None
    """What comes next, once the game is done. With none, the table goes straight on."""
    declined: bool
    """Whether this seat has let the chop window go."""
    undo_answer: tuple[int, bool] | None
    """Who answered a request to undo in this position, and whether they agreed."""
    dealt_by: int
    """The seat that asked for this deal, or the onlooker."""
    paused: bool
    awaited: tuple[int, ...]
    """The people who must join before play can go on."""

    @property
    def people(self) -> list[int]:
        """The seats that people are playing now."""
        seats = enumerate(self.progress.seats)
        return [number for number, seat in seats if not seat.bot and number not in self.stand_ins]

    @property
    def prompting(self) -> bool:
        """Whether play waits for a mode's prompt to be read."""
        return bool(self.prompt and self.prompt.waiting)


class FinishedGame(NamedTuple):
    """Any game of the match that is over, and so has no secrets."""

    number: int
    view: View
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    """By seat, after this game."""
    luck: tuple[int, ...]
    in_evening: bool = False


def has_total(seat: Seat, in_evening: bool) -> bool:
    """An evening adds up only its people's points, as its bots come and go."""
    return not (in_evening and seat.bot)
