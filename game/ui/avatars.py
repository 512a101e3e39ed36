"""The round pictures that stand for players."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.cast import COLOUR_NAMES, given_name, portrait_for
from game.ui import art, paint, text
from game.ui.surface_cache import cached
from game.ui.theme import GOLD, GOLD_DARK, PLAYER_COLOURS, Colour, Style
from game.ui.widgets import Picture

if TYPE_CHECKING:
    from game.engine.record import Seat
    from game.ui.display import Appearance, Display

# Profiles store a colour by these names, so that the palette can change under them.
COLOURS = dict(zip(COLOUR_NAMES, PLAYER_COLOURS, strict=True))


def seat_colour(app: Display, seat: Seat) -> Colour:
    """The colour of the seat's profile; gold for a bot or a guest."""
    profile = app.person(seat.profile)
    return COLOURS.get(profile.colour, GOLD) if profile else GOLD


def avatar_of(app: Display, seat: Seat) -> str:
    """The name of the seat's portrait and figure."""
    profile = app.person(seat.profile)
    return (profile.avatar if profile else seat.avatar) or portrait_for(seat)


def seat_picture(app: Display, seat: Seat, size: int, mood: str = "neutral") -> Surface:
    """The seat's portrait in a ring of its colour."""
    return ringed(avatar_of(app, seat), seat_colour(app, seat), size, mood)


def seat_face(app: Display, seat: Seat, size: float, mood: str = "neutral") -> Picture:
    """`seat_picture` as a widget, `size` design units across."""
    return Picture(lambda side: seat_picture(app, seat, side, mood), size)


def person_face(person: Appearance, size: float) -> Picture:
    return Picture(partial(ringed, person.avatar, COLOURS.get(person.colour, GOLD)), size)


def empty_seat(size: float) -> Picture:
    """A ring with no face in it."""
    return Picture(_empty_ring, size)


@cached(megabytes=0.25)
def _empty_ring(size: int) -> Surface:
    picture = Surface((size, size), pygame.SRCALPHA)
    paint.ring(picture, (size / 2, size / 2), size / 2, GOLD_DARK, max(2, size // 28))
    return picture


@cached(megabytes=1)
def ringed(avatar: str, colour: Colour, size: int, mood: str = "neutral") -> Surface:
    """One of the art's portraits in a coloured ring. The surface is shared."""
    picture, edge = Surface((size, size), pygame.SRCALPHA), max(2, size // 18)
    picture.blit(art.portrait(avatar, max(1, size - 2 * (edge - 1)), mood), (edge - 1, edge - 1))
    paint.ring(picture, (size / 2, size / 2), size / 2, colour, edge)
    return picture


def name_within(name: str, style: Style, room: int) -> str:
    """The name, for drawing in `room` pixels, where it may still be set a little smaller."""
    return given_name(name, lambda shorter: text.width(shorter, style) * 0.85 <= room)
