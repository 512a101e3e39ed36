"""Cutting rectangles, for code that paints. Pages use the containers in `widgets` instead."""

from collections.abc import Iterator, Sequence
from math import floor

from pygame import Rect

FILL = 1.0
# A count of equal parts, or a list in which an int is pixels and a float a share of the rest.
Sizes = int | Sequence[int | float]


def rows(rect: Rect, sizes: Sizes, gap: int = 0) -> list[Rect]:
    """Cut `rect` from top to bottom."""
    return [Rect(rect.x, y, rect.w, h) for y, h in _spans(rect.y, rect.h, sizes, gap)]


def columns(rect: Rect, sizes: Sizes, gap: int = 0) -> list[Rect]:
    """Cut `rect` from left to right."""
    return [Rect(x, rect.y, w, rect.h) for x, w in _spans(rect.x, rect.w, sizes, gap)]


def inset(rect: Rect, x: int, y: int | None = None) -> Rect:
    """`rect` with a margin taken off each side."""
    y = x if y is None else y
    return Rect(rect.x + x, rect.y + y, max(0, rect.w - 2 * x), max(0, rect.h - 2 * y))


def centred(rect: Rect, width: int, height: int) -> Rect:
    """A rectangle of that size in the middle of `rect`."""
    return Rect(rect.centerx - width // 2, rect.centery - height // 2, width, height)


def _spans(start: int, length: int, sizes: Sizes, gap: int) -> Iterator[tuple[int, int]]:
    parts = [FILL] * sizes if isinstance(sizes, int) else sizes
    fixed = sum(part for part in parts if isinstance(part, int))
    shares = sum(part for part in parts if isinstance(part, float)) or 1.0
    spare = max(0, length - fixed - gap * (len(parts) - 1))
    edge = start + 0.5 + 1e-6  # so that floor rounds, and rounds every half the same way
    for part in parts:
        size = part if isinstance(part, int) else spare * part / shares
        yield floor(edge), floor(edge + size) - floor(edge)
        edge += size + gap
