"""Measuring, wrapping, fitting and drawing text."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.ui.glyphs import draw_line, line_width
from game.ui.theme import Style

Align = Literal["left", "center", "right"]
VAlign = Literal["top", "middle", "bottom"]

_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SMALLEST = 0.8
_BREAK = re.compile(" (?![♠♣♦♥])")  # A row of suits stays with the word before it.
_LONGEST_LINE = 600  # characters; no window shows more, and a surface has a greatest width


class Drawn(NamedTuple):
    """Text that is about to be drawn. `surface` still shows what will be behind it."""

    text: str
    style: Style
    surface: Surface | None
    area: Rect
    clipped: bool


# Tests listen here for clipped text, missing glyphs and poor contrast.
observers: list[Callable[[Drawn], None]] = []


def width(text: str, style: Style) -> int:
    """The width of `text` on one line."""
    return line_width(text[:_LONGEST_LINE], style.size, style.weight)


def height(text: str, style: Style, room: int) -> int:
    """The height of `text` when wrapped to `room` pixels."""
    return len(_wrapped(text, style, room)) * style.line_height


def wrap(text: str, style: Style, room: int) -> list[str]:
    """Break `text` into lines of at most `room` pixels, inside a word only if it must."""
    return list(_wrapped(text, style, room))


def shorten(text: str, style: Style, room: int) -> str:
    """`text`, or as much of it as fits in `room` pixels with an ellipsis."""
    if width(text, style) <= room:
        return text
    return text[: _fitting(text, style, room - width("…", style))].rstrip() + "…"


def render(text: str, style: Style) -> Surface:
    """One line on a transparent surface, which is shared: do not draw on it."""
    line = draw_line(text[:_LONGEST_LINE], style)
    for observe in observers:
        observe(Drawn(text, style, None, line.get_rect(), False))
    return line


def draw_text(
    surface: Surface,
    text: str,
    style: Style,
    rect: Rect,
    align: Align = "left",
    valign: VAlign = "middle",
    wrap: bool = False,
    elide: bool = False,
) -> Rect:
    """Draw `text` in `rect` and return the area it covers.

    What does not fit is set a little smaller, and then cut short with an ellipsis. That counts
    as a fault unless `elide` says it is expected, as for a name that a player typed.
    """
    style, lines, cut = _fit(text, style, rect.w, rect.h, wrap)
    if align == "center" and len(lines) > 1 and not cut:
        lines = balanced(text, style, rect.w)
    widest = max(width(line, style) for line in lines)
    tall = len(lines) * style.line_height
    area = Rect(
        rect.x + int((rect.w - widest) * _SHARE[align]),
        rect.y + int((rect.h - tall) * _SHARE[valign]),
        widest,
        tall,
    )
    for observe in observers:
        observe(Drawn(text, style, surface, area, cut and not elide))
    clip = surface.get_clip()
    for number, line in enumerate(lines):
        y = area.y + number * style.line_height
        if clip.colliderect(area.x, y, area.w, style.line_height):
            picture = draw_line(line[:_LONGEST_LINE], style)
            surface.blit(picture, (area.x + int((widest - picture.get_width()) * _SHARE[align]), y))
    return area


@lru_cache(maxsize=512)
def _fit(
    text: str, style: Style, room: int, tall: int, wraps: bool
) -> tuple[Style, tuple[str, ...], bool]:
    step = max(1, style.size // 16)
    for size in range(style.size, int(style.size * _SMALLEST) - 1, -step):
        trial = style.sized(size)
        lines = _wrapped(text, trial, room) if wraps else (text,)
        # The leading above the first line and below the last may hang over the edge.
        most = min(len(lines), max(1, (tall + size // 3) // trial.line_height))
        if len(lines) == most and all(width(line, trial) <= room for line in lines):
            return trial, lines, False
    last = shorten(" ".join(lines[most - 1 : most + 1]), trial, room)
    return trial, (*lines[: most - 1], last), True


@lru_cache(maxsize=512)
def _wrapped(text: str, style: Style, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _BREAK.split(paragraph):
            longer = f"{line} {word}" if line else word
            if width(longer, style) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width(line, style) > room:
                count = max(1, _fitting(line, style, room))
                lines.append(line[:count])
                line = line[count:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=128)
def balanced(text: str, style: Style, room: int) -> tuple[str, ...]:
    """As few lines as `room` allows, but of like length, so that no word is left alone."""
    lines = _wrapped(text, style, room)
    longest_word = max((width(word, style) for word in text.split()), default=0)
    for narrower in range(room, max(longest_word, room // 2), -style.size):
        trial = _wrapped(text, style, narrower)
        if len(trial) > len(lines):
            break
        lines = trial
    return lines


def _fitting(text: str, style: Style, room: int) -> int:
    """How many characters from the start of `text` fit in `room` pixels."""
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: width(text[:count], style))
