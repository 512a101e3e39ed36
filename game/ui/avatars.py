"""The round pictures that stand for players."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.ui import art, paint
from game.ui.surface_cache import cached
from game.ui.theme import GOLD, PLAYER_COLOURS, Colour

if TYPE_CHECKING:
    from game.engine.record import Seat
    from game.ui.scene import AppLike

# Profiles store a colour by these names, so that the palette can change under them.
COLOURS = dict(
    zip(
        ("gold", "coral", "jade", "sky", "violet", "pink", "lime", "pearl"),
        PLAYER_COLOURS,
        strict=True,
    )
)


def seat_colour(app: AppLike, seat: Seat) -> Colour:
    """The colour of the seat's profile; gold for a bot or a guest."""
    profile = app.store.profiles.get(seat.profile) if seat.profile else None
    return COLOURS.get(profile.colour, GOLD) if profile else GOLD


def seat_picture(app: AppLike, seat: Seat, size: int, mood: str = "neutral") -> Surface:
    """The seat's portrait in a ring of its colour."""
    profile = app.store.profiles.get(seat.profile) if seat.profile else None
    avatar = profile.avatar if profile else seat.avatar
    avatar = avatar or art.portrait_for(seat.name, seat.bot is not None)
    return ringed(avatar, seat_colour(app, seat), size, mood)


@cached(megabytes=1)
def ringed(avatar: str, colour: Colour, size: int, mood: str = "neutral") -> Surface:
    """One of the art's portraits in a coloured ring. The surface is shared."""
    picture, edge = Surface((size, size), pygame.SRCALPHA), max(2, size // 18)
    picture.blit(art.portrait(avatar, max(1, size - 2 * (edge - 1)), mood), (edge - 1, edge - 1))
    paint.ring(picture, (size / 2, size / 2), size / 2, colour, edge)
    return picture
