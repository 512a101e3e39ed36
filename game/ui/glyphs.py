"""One line of text as pixels. Suits and arrows are drawn as shapes, other scripts borrowed."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import pygame
from pygame import Surface

from game.ui import art
from game.ui.fonts import OWN, font_for, has_glyph, system_family
from game.ui.icons import icon
from game.ui.surface_cache import cached
from game.ui.theme import BAD, INK, RED_BRIGHT, Style, Weight, mix

_FIRST_PICTURE = "\U0001f000"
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
# What is set with no font, in place of a family's name, and its width in ems. The typeface's
# space is too narrow after a shape, or the horn of ư: "Tư wins" would read as one word.
_SHAPE, _WIDE_SPACE = "a shape", "a wide space"
_ADVANCES = {_SHAPE: 0.92, _WIDE_SPACE: 0.3}
_LIGHT_INKS = {"♣": (110, 222, 190), "♦": (140, 190, 255)}  # the four-colour deck's, on dark


class Suits:
    """How suits are inked in every line. The app keeps this the same as the deck."""

    four_colour = False


def printable(text: str) -> str:
    """`text` composed, on one line, and without what takes no room or cannot be drawn."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_printable, unicodedata.normalize("NFC", text)))


def missing_glyphs(text: str) -> str:
    """The characters of `text` that only some systems can show."""
    known = _SUITS + "".join(_SYMBOLS)
    return "".join(c for c in printable(text) if not (c.isascii() or c in known or has_glyph(c)))


@lru_cache(maxsize=1024)
def line_width(text: str, size: int, weight: Weight) -> int:
    """The width of the surface that `draw_line` would give."""
    return sum(_width(run, size, weight, family) for family, run in _runs(text))


def draw_line(text: str, style: Style) -> Surface:
    """`text` on a transparent surface one line high."""
    return _draw_line(text, style, Suits.four_colour)


@cached(megabytes=2)
def _draw_line(text: str, style: Style, four_colour: bool) -> Surface:
    size, weight = style.size, style.weight
    line = Surface((line_width(text, size, weight), style.line_height), pygame.SRCALPHA)
    baseline, x = round(size * _BASELINE), 0
    for family, run in _runs(text):
        width = _width(run, size, weight, family)
        if family == _SHAPE:
            middle = baseline - round(size * _CAPITAL / 2)
            for number, character in enumerate(run):
                shape, centre = _shape(character, style, four_colour), (number + 0.5) / len(run)
                line.blit(shape, shape.get_rect(center=(x + int(width * centre), middle)))
        elif width and family != _WIDE_SPACE:
            face = font_for(run, size, weight, family)
            letters = face.render(run, True, style.colour)
            # Tall marks make the font's surface grow upwards, so it is placed by its foot.
            foot = baseline + face.get_height() - face.get_ascent()
            y = foot - letters.height
            if family != OWN:  # Khmer and Arabic hang lower than the line has room for
                y = min(y, line.height - letters.get_bounding_rect().bottom)
            line.blit(letters, (x, y))
        x += width
    return line


def _runs(text: str) -> list[tuple[str, str]]:
    """The stretches of `text` that are set in one way, each after its font's family."""
    text = printable(text)
    if text.isascii():
        return [(OWN, text)]
    # An emoji that no font has is left out, unless there would be nothing else to show.
    if (kept := "".join(c for c in text if not _is_missing_picture(c))) != text:
        text = " ".join(kept.split()) or text
    families = [_family(character) for character in text]
    for n in range(1, len(text)):
        if text[n] == " " and (families[n - 1] == _SHAPE or _overhangs(text[n - 1])):
            families[n] = _WIDE_SPACE
        elif text[n] == " " and families[n + 1 : n + 2] == [families[n - 1]]:
            families[n] = families[n - 1]  # so that right-to-left words keep their order
    runs = groupby(zip(families, text, strict=True), itemgetter(0))
    return [(family, "".join(map(itemgetter(1), run))) for family, run in runs]


def _width(run: str, size: int, weight: Weight, family: str) -> int:
    if family in _ADVANCES:
        return round(size * _ADVANCES[family]) * len(run)
    return font_for(run, size, weight, family).size(run)[0]


def _shape(character: str, style: Style, four_colour: bool) -> Surface:
    size = max(1, round(style.size * 0.84))
    if character not in _SUITS:
        return icon(_SYMBOLS.get(character, "missing"), size, style.colour)
    suit, on_dark = _SUITS.index(character), sum(style.colour) > 380
    red = BAD if on_dark else RED_BRIGHT
    ink = red if character in "♦♥" else style.colour
    if four_colour and character in _LIGHT_INKS:
        ink = _LIGHT_INKS[character] if on_dark else mix(art.suit_colour(suit, True), INK, 0.25)
    return art.suit_icon(suit, size, ink)


@lru_cache(maxsize=1024)
def _printable(character: str) -> str:
    if character.isspace():
        return " "
    kind = unicodedata.category(character)[0]
    # A Thai or Khmer vowel is a mark too. Latin marks have joined their letters by now.
    stray = unicodedata.name(character, "").startswith(("COMBINING", "VARIATION"))
    return "" if kind == "C" or stray else character


@lru_cache(maxsize=1024)
def _family(character: str) -> str:
    if character in _SUITS or character in _SYMBOLS:
        return _SHAPE
    if character.isascii() or has_glyph(character):
        return OWN
    return system_family(character) or _SHAPE


def _is_missing_picture(character: str) -> bool:
    return (
        character >= _FIRST_PICTURE
        and unicodedata.category(character) in ("So", "Sk")
        and _family(character) == _SHAPE
    )


@lru_cache(maxsize=1024)
def _overhangs(character: str) -> bool:
    if character.isascii() or _family(character) != OWN:
        return False
    metrics = font_for(character, 48, "bold").metrics(character)[0]
    return metrics is not None and metrics[1] > metrics[4]  # its right edge, and its advance
