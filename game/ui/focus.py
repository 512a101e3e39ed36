"""Where Tab and the arrow keys take the keyboard's focus."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.ui.widgets.base import Control

DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def next_in_order(controls: Sequence[Control], current: Control | None, step: int) -> Control:
    """The control `step` places on from `current`, going round at the ends."""
    if current is None or current not in controls:
        return controls[0 if step > 0 else -1]
    return controls[(controls.index(current) + step) % len(controls)]


def nearest(
    controls: Sequence[Control], current: Control, direction: tuple[int, int]
) -> Control | None:
    """The control that lies best in `direction`, looking first in the same scrolling area."""
    ahead = [
        (control.area is not current.area, distance, number)
        for number, control in enumerate(controls)
        if control is not current
        and (control.area in (None, current.area) or control.contains(control.rect.center))
        and (distance := _distance(current.rect, control.rect, direction)) is not None
    ]
    return controls[min(ahead)[2]] if ahead else None


def _distance(start: Rect, end: Rect, direction: tuple[int, int]) -> float | None:
    if direction[0]:
        start, end = (Rect(r.y, r.x, r.h, r.w) for r in (start, end))
    gap = end.y - start.bottom if sum(direction) > 0 else start.y - end.bottom
    if gap < -min(start.h, end.h) / 2:
        return None
    aside = max(0, end.x - start.right + 1, start.x - end.right + 1)
    # Being in line counts for more than being near.
    return gap + 3 * aside + (start.h if aside else 0) + abs(end.x - start.x) / 100
