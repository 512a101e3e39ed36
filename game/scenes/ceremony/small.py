"""A podium by the riverside, as a picture on a page."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.scenes.ceremony.podium import on_steps
from game.scenes.ceremony.stage import FLOOR
from game.scenes.ceremony.steps import Podium, Step, outwards
from game.ui import art, paint
from game.ui.display import Display
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_DARK
from game.ui.widgets import clipped

RIVERSIDE = "occasions/riverside"
_LEAST = 110  # design units: in less room, the names could not be read


def draw_on_stage(app: Display, steps: Sequence[Step], surface: Surface, rect: Rect) -> None:
    theme = app.theme
    if min(rect.size) < theme.px(_LEAST):
        return
    surface.blit(_view(rect.size, theme.radius), rect)
    with clipped(surface, rect):
        room = Rect(rect.x, rect.y + theme.m, rect.w, rect.h - theme.m - theme.px(10))
        draw_steps(app, steps, surface, room)
    paint.rounded(surface, rect, None, theme.radius, GOLD_DARK, theme.hairline)


def draw_steps(app: Display, steps: Sequence[Step], surface: Surface, room: Rect) -> None:
    """`steps` has the best first."""
    if top := on_steps(steps):
        podium = Podium(app, [top[number] for number in outwards(top)], room)
        podium.draw_glories(surface)
        podium.draw(surface)


@cached(megabytes=0)
def _view(size: tuple[int, int], radius: int) -> Surface:
    """The middle of the riverside, down to the edge of its stage."""
    whole = art.photograph(RIVERSIDE)
    above = whole.get_rect(h=whole.height * (FLOOR + 10) // 600)
    part = Rect((0, 0), size).fit(above).move_to(bottom=above.bottom)
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(whole.subsurface(part), size))
    paint.round_off(picture, radius)
    return picture
