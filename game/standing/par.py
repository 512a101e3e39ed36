"""A duplicate deal: a field of characters plays one seat's cards, and their mean is its par."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from game.engine.move_json import move_from_json, move_to_json
from game.engine.moves import Move
from game.engine.rules import Rules

FIELD_SIZE, SMALL_FIELD_SIZE = 11, 5
STANDARD_FIELD = (
    *("be-ti", "ba-tu", "ong-sau", "linh", "di-nam", "chu-lam"),
    *("cuong", "bac-hung", "cu-duc", "u-thom", "vy"),
)
"""Characters from all along the journey, for deals outside a division."""
SMALL_FIELD = STANDARD_FIELD[1::2]
"""For a computer on which the bots run as plain Python."""
BEATEN, MATCHED = 2, 1
"""League points for each member who scored less, and for each who scored as much."""
_LAST_CARD = "!"
_SHIFTS = {("southern", "places"): -30}
"""A character's rating covers every game. In these they are this much stronger, beside Normal."""


class FieldGame(NamedTuple):
    """What one member of the field made of the cards."""

    member: str
    """A character's key."""
    rating: int
    """On the day, and in that game."""
    points: int
    place: int
    moves: str
    """As `moves_text` writes them. They are read only when someone opens the game."""


def field_rating(rating: int, rules: Rules) -> int:
    """With the right shift, Normal ends at 1000 in `tools.league --rating-only`."""
    return rating + _SHIFTS.get((rules.preset, rules.scoring), 0)


def par_of(field: Iterable[FieldGame]) -> float:
    return fmean(game.points for game in field)


def league_points(points: int, others: Iterable[int]) -> int:
    return sum(BEATEN if points > other else MATCHED * (points == other) for other in others)


def place_among(points: int, others: Iterable[int]) -> int:
    """From 1. Equal points share the better place."""
    return 1 + sum(other > points for other in others)


def moves_text(moves: Sequence[Move]) -> str:
    """Such as `0 3S 3C,1 pass`. Nobody in a field cheats, so there are no peeks or jumps."""
    return ",".join(f"{m.seat} {move_to_json(m)[1]}{_LAST_CARD * m.last}" for m in moves)


def moves_in(text: str) -> tuple[Move, ...]:
    """Raises ValueError."""

    def move(written: str) -> Move:
        seat, _space, cards = written.removesuffix(_LAST_CARD).partition(" ")
        return move_from_json([int(seat), cards])._replace(last=written.endswith(_LAST_CARD))

    return tuple(map(move, text.split(","))) if text else ()
