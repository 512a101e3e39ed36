"""Telling players apart: the faces and colours that they can have, and their names cut to fit."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.record import Seat

PLAIN_BOTS = {
    level: {f"{level}{number}": name for number, name in enumerate(names.split(), start=1)}
    for level, names in {
        "easy": "Cóc Ổi Mít Me",
        "normal": "Tre Cau Dừa Nứa",
        "hard": "Sấm Chớp Gió Bão",
        "expert": "Sắt Đồng Thép Bạc",
    }.items()
}
"""For each level, the portraits and names of its own bots, who have no habits."""
BORROWED_FACES = {
    "grandmother": "Bà Tư",
    "uncle": "Chú Ba",
    "student": "Linh",
    "scholar": "Ông Sáu",
    "vendor": "Cô Hoa",
    "rider": "Anh Tuấn",
    "boy": "Bé Tí",
    "singer": "Chị Mai",
}
"""The characters' portraits and names that plain bots have in the records of version 2."""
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


def portrait_for(seat: Seat) -> str:
    """For a seat that has none: a named bot's own, or else one that stays with the name."""
    named = (PLAIN_BOTS[seat.bot] | BORROWED_FACES) if seat.bot else {}
    choices = [portrait for portrait, name in named.items() if name == seat.name] or _faces(seat)
    return choices[zlib.crc32(seat.name.encode(errors="replace")) % len(choices)]


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who chose no picture one that nobody else at the table has, while any is left."""
    taken, result = {seat.avatar for seat in seats}, []
    for seat in seats:
        choices = (portrait_for(seat), *_faces(seat))
        avatar = seat.avatar or next((each for each in choices if each not in taken), choices[0])
        taken.add(avatar)
        result.append(seat._replace(avatar=avatar))
    return tuple(result)


def _faces(seat: Seat) -> Sequence[str]:
    return list(PLAIN_BOTS[seat.bot]) if seat.bot else AVATARS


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
