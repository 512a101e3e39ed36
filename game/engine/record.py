"""A match as its deals and moves. Every state is rebuilt from this."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.rules import Rules

FORMAT = 1
MIN_PLAYERS, MAX_PLAYERS, MAX_HAND = 2, 4, 18
LEVELS = ("easy", "normal", "hard", "expert")


class Seat(NamedTuple):
    name: str
    bot: str | None = None
    """A level; a person has none."""
    profile: str = ""
    avatar: str = ""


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


class Record(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    games: tuple[Game, ...]
    goal: Goal = Goal()
    id: str = ""
    """Tells one match from another in storage; a record written by hand has none."""
    occasion: str = ""
    """What kind of match this is, such as `daily:2027-01-31`; empty for an ordinary one."""

    def with_last_game(self, game: Game) -> "Record":
        return self._replace(games=(*self.games[:-1], game))
