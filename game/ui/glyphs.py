"""One line of text as pixels. What the font lacks (suits, arrows) is drawn as a shape."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby

import pygame
from pygame import Surface

from game.assets_path import FONTS
from game.ui import art
from game.ui.icons import icon
from game.ui.surface_cache import cached
from game.ui.theme import BAD, RED_BRIGHT, Style, Weight

_FILES = {
    "regular": "BeVietnamPro-Regular.ttf",
    "semibold": "BeVietnamPro-SemiBold.ttf",
    "bold": "BeVietnamPro-Bold.ttf",
}
_SUITS = "♠♣♦♥"
_SYMBOLS = {
    "←": "arrow_left",
    "→": "arrow_right",
    "↑": "arrow_up",
    "↓": "arrow_down",
    "✓": "check",
    "★": "star",
}
# In ems. The baseline sits low enough for Ẳ, and capitals are then near the middle of the line.
_BASELINE = 1.1
_CAPITAL = 0.74
_SHAPE_ADVANCE = 0.92


def printable(text: str) -> str:
    """`text` composed, on one line, and without what takes no room or cannot be drawn."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_printable, unicodedata.normalize("NFC", text)))


def missing_glyphs(text: str) -> str:
    """The characters of `text` that are shown as an empty box."""
    known = _SUITS + "".join(_SYMBOLS)
    return "".join(c for c in printable(text) if _is_shape(c) and c not in known)


@lru_cache(maxsize=2048)
def line_width(text: str, size: int, weight: Weight) -> int:
    """The width of the surface that `draw_line` would give."""
    font = _font(size, weight)
    return sum(
        round(size * _SHAPE_ADVANCE) * len(run) if shapes else font.size(run)[0]
        for shapes, run in _runs(text)
    )


@cached(megabytes=2)
def draw_line(text: str, style: Style) -> Surface:
    """`text` on a transparent surface one line high."""
    font = _font(style.size, style.weight)
    line = Surface((line_width(text, style.size, style.weight), style.line_height), pygame.SRCALPHA)
    baseline, x = round(style.size * _BASELINE), 0
    for shapes, run in _runs(text):
        if shapes:
            advance = round(style.size * _SHAPE_ADVANCE)
            middle = baseline - round(style.size * _CAPITAL / 2)
            for character in run:
                shape = _shape(character, style)
                line.blit(shape, shape.get_rect(center=(x + advance // 2, middle)))
                x += advance
        else:
            letters = font.render(run, True, style.colour)
            # Tall marks make the font's surface grow upwards, so it is placed by its foot.
            foot = baseline + font.get_height() - font.get_ascent()
            line.blit(letters, (x, foot - letters.get_height()))
            x += font.size(run)[0]
    return line


def _runs(text: str) -> list[tuple[bool, str]]:
    return [(shapes, "".join(run)) for shapes, run in groupby(printable(text), _is_shape)]


def _shape(character: str, style: Style) -> Surface:
    size = max(1, round(style.size * 0.84))
    if character not in _SUITS:
        return icon(_SYMBOLS.get(character, "missing"), size, style.colour)
    suit = _SUITS.index(character)
    red = BAD if sum(style.colour) > 380 else RED_BRIGHT
    return art.suit_icon(suit, size, red if suit >= 2 else style.colour)


@lru_cache(maxsize=1024)
def _printable(character: str) -> str:
    if character.isspace():
        return " "
    category = unicodedata.category(character)
    return "" if category[0] in "CM" or character == "\N{SOFT HYPHEN}" else character


@lru_cache(maxsize=1024)
def _is_shape(character: str) -> bool:
    """Whether the font lacks it. Its metrics claim every character, so look at the pixels."""
    if character.isascii():
        return False
    font = _font(16, "regular")
    return not (
        font.size(character)[0] and font.render(character, True, "white").get_bounding_rect()
    )


@lru_cache(maxsize=24)
def _font(size: int, weight: Weight) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(_path(weight), size)


@cache
def _path(weight: Weight) -> str:
    return str(FONTS / _FILES[weight])
