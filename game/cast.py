"""Telling players apart: the faces and colours that they can have, and their names cut to fit."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.record import Seat

BOT_NAMES = {
    "grandmother": "Bà Tư",
    "uncle": "Chú Ba",
    "student": "Linh",
    "scholar": "Ông Sáu",
    "vendor": "Cô Hoa",
    "rider": "Anh Tuấn",
    "boy": "Bé Tí",
    "singer": "Chị Mai",
}
"""Each portrait of a person, and the name that a bot takes with it."""
ZODIAC = (
    *("rat", "buffalo", "tiger", "cat", "dragon", "snake"),
    *("horse", "goat", "monkey", "rooster", "dog", "pig"),
)
"""The portraits that people choose from, in the order of their years."""
AVATARS = (*ZODIAC[2:], *ZODIAC[:2])
"""The same, in the order in which they are given to those who do not choose."""
COLOUR_NAMES = ("gold", "coral", "jade", "sky", "violet", "pink", "lime", "pearl")
_SHORT_NAME = 16
"""Characters of a name inside a sentence."""
_TITLES = {
    "ông",
    "bà",
    "cụ",
    "bác",
    "chú",
    "cô",
    "dì",
    "cậu",
    "mợ",
    "thím",
    "anh",
    "chị",
    "em",
    "bé",
}


def portrait_for(seat_name: str, is_bot: bool) -> str:
    """A named bot's own portrait; for anyone else, one that stays with their name."""
    own = [sitter for sitter, name in BOT_NAMES.items() if is_bot and name == seat_name]
    choices = own or (tuple(BOT_NAMES) if is_bot else AVATARS)
    return choices[zlib.crc32(seat_name.encode(errors="replace")) % len(choices)]


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who chose no picture one that nobody else at the table has."""
    taken, result = {seat.avatar for seat in seats}, []
    for seat in seats:
        usual = portrait_for(seat.name, seat.bot is not None)
        choices = (usual, *(BOT_NAMES if seat.bot else AVATARS))
        avatar = seat.avatar or next(choice for choice in choices if choice not in taken)
        taken.add(avatar)
        result.append(seat._replace(avatar=avatar))
    return tuple(result)


def short_names(seats: Sequence[Seat]) -> list[str]:
    names = (given_name(seat.name, lambda name: len(name) <= _SHORT_NAME) for seat in seats)
    return [n if len(n) <= _SHORT_NAME else n[: _SHORT_NAME - 1].rstrip() + "…" for n in names]


def given_name(name: str, fits: Callable[[str], bool]) -> str:
    """A full Vietnamese name ends with the given name, so it is the start that gives way.

    A title stays, since nobody calls their grandmother by her bare name.
    """
    words = name.split()
    if fits(" ".join(words)) or len(words) < 3:
        return " ".join(words)
    start, rest = (words[0], words[1:]) if words[0].casefold() in _TITLES else ("…", words)
    endings = [" ".join([start, *rest[-count:]]) for count in (3, 2, 1) if count < len(rest)]
    return next(filter(fits, endings), endings[-1])
