"""A match as its deals and moves. Every state is rebuilt from this."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Result
from game.engine.state import Tribute, exchanged

FORMAT = 1
MIN_PLAYERS, MAX_PLAYERS, MAX_HAND = 2, 4, 18
LEVELS = ("easy", "normal", "hard", "expert")
STAND_IN_LEVEL = "normal"
"""Looks after a seat while its person is away."""
REPLAYING_LEVEL = "hard"
"""Plays for the other people when a deal is played again without them."""

Groups = tuple[tuple[Card, ...], ...]
"""Cards from left to right, with a gap between groups."""


class Seat(NamedTuple):
    name: str
    bot: str | None = None
    """A level; a person has none."""
    profile: str = ""
    avatar: str = ""
    character: str = ""
    """Who a bot is, if it is more than its level."""

    @property
    def identity(self) -> str:
        """The same for one player in any seat, and through a change of name."""
        return self.profile or self.character or self.name


class Length(StrEnum):
    OPEN = "open"
    GAMES = "games"
    POINTS = "points"


class Goal(NamedTuple):
    """When the match ends: never, after `target` games, or when someone has `target` points."""

    length: Length = Length.OPEN
    target: int = 0

    def reached(self, games_finished: int, totals: tuple[int, ...]) -> bool:
        if self.length is Length.GAMES:
            return games_finished >= self.target
        return self.length is Length.POINTS and max(totals) >= self.target


class Stakes(StrEnum):
    """What a match counts for. It is settled before a card is seen, and never changes."""

    CASUAL = "casual"
    RATED = "rated"
    """Fresh shuffles and no help. A game that is left counts as last until it is finished."""
    OPENED = "opened"
    """It came from a file, a code or a past game, so its cards may be known. It earns nothing."""


class Game(NamedTuple):
    hands: tuple[Cards, ...]
    leader: int | None = None
    moves: tuple[Move, ...] = ()
    assisted: bool = False
    """Someone used a hint or undo, or had seen the deal before."""
    salt: str = ""
    """Mixed into the deal's fingerprint, so that the fingerprint reveals nothing."""
    luck: tuple[int, ...] = ()
    """For each seat, the per cent of hands that its dealt hand is better than."""
    stand_ins: tuple[tuple[int, str], ...] = ()
    """The moves, counted from 0, that a bot of this level made for the seat's own player."""
    held: tuple[Groups, ...] = ()
    """How each seat has arranged its cards, while the game is in progress."""
    tribute: Tribute | None = None
    """`hands` are as dealt until its card comes back, and then as they are at the first play."""
    unaided_moves: int = 0
    """In an `assisted` game, how many moves were made before the first hint."""

    @property
    def dealt(self) -> tuple[Cards, ...]:
        """The hands before any tribute: what the fingerprint seals, and what luck rates."""
        if self.tribute is None or self.tribute.back is None:
            return self.hands
        payer, payee, gave, _ = self.tribute
        # Nobody checks a record's tribute, so it may not be what became of these hands.
        fits = self.hands[payer] & self.tribute.back and self.hands[payee] & gave
        return exchanged(self.hands, self.tribute) if fits else self.hands

    def played_by(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats, with a stand-in in place of anyone for whom it made most of the moves."""
        credited = list(seats)
        made = Counter(move.seat for move in self.moves)
        stood_in = Counter((self.moves[number].seat, level) for number, level in self.stand_ins)
        for (seat, level), moves in stood_in.items():
            if 2 * moves > made[seat]:
                credited[seat] = Seat(seats[seat].name, level, avatar=seats[seat].avatar)
        return tuple(credited)


class Sitting(NamedTuple):
    """The games that were played before someone joined, left or changed seats."""

    seats: tuple[Seat, ...]
    games: tuple[Game, ...]
    results: tuple[Result | None, ...]


class Record(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    games: tuple[Game, ...]
    goal: Goal = Goal()
    id: str = ""
    """Tells one match from another in storage; a record written by hand has none."""
    occasion: str = ""
    """What kind of match this is, such as `daily:2027-01-31`; empty for an ordinary one."""
    earlier: tuple[Sitting, ...] = ()
    """The match's earlier seatings, oldest first. `seats` and `games` are the present one."""
    stakes: Stakes = Stakes.CASUAL

    @property
    def games_dealt(self) -> int:
        """In the whole match."""
        return len(self.games) + sum(len(sitting.games) for sitting in self.earlier)

    def with_last_game(self, game: Game) -> "Record":
        return self._replace(games=(*self.games[:-1], game))
