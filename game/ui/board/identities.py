"""Telling the players apart: names cut to fit, and a portrait each."""

from collections.abc import Callable, Sequence

from game.cast import AVATARS, BOT_NAMES
from game.engine.record import Seat
from game.ui import art, text
from game.ui.theme import Style

_SHORT_NAME = 16
"""Characters of a name inside a sentence."""


def short_names(seats: tuple[Seat, ...]) -> list[str]:
    names = (_given_name(seat.name, lambda name: len(name) <= _SHORT_NAME) for seat in seats)
    return [n if len(n) <= _SHORT_NAME else n[: _SHORT_NAME - 1].rstrip() + "…" for n in names]


def name_within(name: str, style: Style, room: int) -> str:
    """The name, for drawing in `room` pixels, where it may still be set a little smaller."""
    return _given_name(name, lambda shorter: text.width(shorter, style) * 0.85 <= room)


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give those who chose no picture one that nobody else at the table has."""
    taken, result = {seat.avatar for seat in seats}, []
    for seat in seats:
        usual = art.portrait_for(seat.name, seat.bot is not None)
        choices = (usual, *(BOT_NAMES if seat.bot else AVATARS))
        avatar = seat.avatar or next(choice for choice in choices if choice not in taken)
        taken.add(avatar)
        result.append(seat._replace(avatar=avatar))
    return tuple(result)


def _given_name(name: str, fits: Callable[[str], bool]) -> str:
    """A full Vietnamese name ends with the given name, so it is the start that gives way."""
    words = name.split()
    if fits(" ".join(words)) or len(words) < 3:
        return " ".join(words)
    endings = ["… " + " ".join(words[-count:]) for count in (3, 2, 1) if count < len(words)]
    return next(filter(fits, endings), endings[-1])
