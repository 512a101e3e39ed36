import itertools
import unicodedata

import pygame
import pytest
from pygame import Rect, Surface

from game.ui import text
from game.ui.glyphs import missing_glyphs
from game.ui.icons import ICONS, icon
from game.ui.theme import EGGSHELL, INK, Style
from tests.inspection import contrast

STYLE = Style(20)
ODD_NAMES = [
    "",
    " ",
    "\0",
    "a\u200b\u202eb",
    "\ud800",
    "Z" + "\u0301" * 200,
    "陳小龍",
    "👩‍👩‍👧",
    "one\ntwo\tthree",
    "W" * 3000,
]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_every_vietnamese_letter_has_a_picture_of_its_own():
    marks = ["", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323"]
    small = [unicodedata.normalize("NFC", v + mark) for v in "aăâeêioôơuưy" for mark in marks]
    letters = [*small, "đ", *map(str.upper, small), "Đ", *"♠♣♦♥←→↑↓✓★"]
    assert missing_glyphs("".join(letters)) == ""
    assert len({pixels(text.render(letter, STYLE)) for letter in letters}) == len(letters)


def test_stacked_marks_neither_move_the_baseline_nor_lose_their_tops():
    plain, marked = (text.render(letter, Style(40)).get_bounding_rect(64) for letter in "EỂ")
    assert marked.bottom == plain.bottom
    assert plain.top - marked.top >= 14


def test_decomposed_text_looks_the_same_as_composed():
    decomposed = unicodedata.normalize("NFD", "Nguyễn")
    assert pixels(text.render(decomposed, STYLE)) == pixels(text.render("Nguyễn", STYLE))


def test_a_character_that_the_font_lacks_is_reported_and_still_shows():
    assert missing_glyphs("Lan 龍 9♥") == "龍"
    assert text.render("龍", STYLE).get_bounding_rect()


@pytest.mark.parametrize(("ink", "ground"), [(EGGSHELL, INK), (INK, EGGSHELL)])
def test_suits_read_on_dark_and_light_and_differ_by_shape(ink, ground):
    pictures = [text.render(suit, Style(30, colour=ink)) for suit in "♠♣♦♥"]
    for picture in pictures:
        assert contrast(picture.get_at(picture.get_bounding_rect().center), ground) >= 4.5
    outlines = {tuple(pygame.mask.from_surface(picture).outline()) for picture in pictures}
    assert len(outlines) == 4


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_odd_names_stay_inside_their_room(name, wrap):
    surface, room = Surface((300, 200), pygame.SRCALPHA), Rect(50, 50, 120, 60)
    text.draw_text(surface, name, STYLE, room, "center", wrap=wrap, elide=True)
    drawn = surface.get_bounding_rect()
    assert not drawn or room.contains(drawn)


def test_wrapping_keeps_every_word_and_fills_each_line():
    sentence = "You need a pair higher than 9♣ 9♦ to beat the table"
    lines = text.wrap(sentence, STYLE, 150)
    assert " ".join(lines) == sentence
    assert all(text.width(line, STYLE) <= 150 for line in lines)
    for line, following in itertools.pairwise(lines):
        assert text.width(f"{line} {following.split()[0]}", STYLE) > 150


def test_centred_lines_are_of_like_length():
    sentence, surface = "one two three four five six seven", Surface((400, 100))
    room = Rect(0, 0, text.width(sentence, STYLE) - 5, 100)
    area = text.draw_text(surface, sentence, STYLE, room, "center", wrap=True)
    assert area.h == 2 * STYLE.line_height
    assert area.w < 0.65 * room.w


def test_every_icon_is_drawn_and_none_is_a_twin():
    assert len({pixels(icon(name, 24, EGGSHELL)) for name in ICONS}) == len(ICONS)
    assert all(icon(name, 24, EGGSHELL).get_bounding_rect() for name in ICONS)
