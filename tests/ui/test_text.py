import itertools
import shutil
import subprocess
import unicodedata

import pygame
import pytest
from pygame import Rect, Surface

from game.ui import art, fonts, glyphs, text
from game.ui.glyphs import missing_glyphs
from game.ui.icons import ICONS, icon
from game.ui.theme import EGGSHELL, INK, PANEL_LIGHT, Style
from tests.inspection import contrast

STYLE = Style(20)
BLANK_NAMES = ["", " ", "\0", "\ud800"]
ODD_NAMES = [
    *BLANK_NAMES,
    "a\u200b\u202eb",
    "ก" + "\u0e48" * 200,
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
    assert pixels(text.render(decomposed, STYLE)) != pixels(text.render("Nguyên", STYLE))


def test_a_character_that_no_font_has_is_reported_and_still_shows(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", list)
    assert missing_glyphs("Lan 龘 9♥") == "龘"
    assert pixels(text.render("龘", STYLE)) == pixels(text.render("靐", STYLE))
    assert text.render("龘", STYLE).get_bounding_rect()


@pytest.mark.parametrize("name", ["陳小龍", "민준", "Ян", "ใจดี", "សុខា"])
def test_other_scripts_are_drawn_in_a_system_font(name):
    if not shutil.which("fc-list"):
        pytest.skip("needs fontconfig, to say which scripts this system has")
    if not subprocess.check_output(["fc-list", f":charset={ord(name[0]):x}"]):
        pytest.skip("no font for this script is installed")
    starts = {pixels(text.render(name[:n], STYLE)) for n in range(len(name) + 1)}
    assert len(starts) == len(name) + 1  # vowel marks count too
    assert pixels(text.render(name[0], STYLE)) != pixels(text.render(name[1], STYLE))


def test_letters_that_join_are_joined():
    if not fonts.system_family("م"):
        pytest.skip("no font for Arabic is installed")
    assert len(pygame.mask.from_surface(text.render("محمد", Style(40))).connected_components()) == 1


def test_the_systems_fonts_are_not_searched_for_the_games_own_words(make_driver, monkeypatch):
    monkeypatch.setattr(glyphs, "system_family", pytest.fail)
    glyphs._family.cache_clear()
    assert "Chơi ngay" in make_driver(language="vi", size=(1001, 626)).texts()


@pytest.mark.parametrize("size", [15, 18, 34, 48])
@pytest.mark.parametrize("word", ["Tư", "từ", "NHƯ", "9♣"])
def test_the_space_after_a_word_is_as_clear_as_any(word, size):
    def gap(first):
        line = text.render(f"{first} wins", Style(size, "bold"))
        inked = (line.subsurface(x, 0, 1, line.height) for x in range(line.width))
        marks = "".join("#" if column.get_bounding_rect(100) else " " for column in inked)
        return max(map(len, marks.strip().split("#")))

    assert gap(word) >= gap("Lan") - 1 > size / 8


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize(("ink", "ground"), [(EGGSHELL, PANEL_LIGHT), (INK, EGGSHELL)])
def test_suits_match_the_deck_and_read_on_dark_and_light(monkeypatch, ink, ground, four_colour):
    monkeypatch.setattr(glyphs.Suits, "four_colour", four_colour)
    pictures = [text.render(suit, Style(30, colour=ink)) for suit in "♠♣♦♥"]
    for suit, picture in enumerate(pictures):
        colour = picture.get_at(picture.get_bounding_rect().center)
        assert contrast(colour, ground) >= 4.5
        printed = pygame.Color(art.suit_colour(suit, four_colour))
        if printed == art.suit_colour(0, four_colour):
            assert colour[:3] == ink
        else:
            assert abs(colour.hsva[0] - printed.hsva[0]) < 25
    outlines = {tuple(pygame.mask.from_surface(picture).outline()) for picture in pictures}
    assert len(outlines) == 4


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_odd_names_stay_inside_their_room(name, wrap):
    surface, room = Surface((300, 200), pygame.SRCALPHA), Rect(50, 50, 120, 60)
    text.draw_text(surface, name, STYLE, room, "center", wrap=wrap, elide=True)
    drawn = surface.get_bounding_rect()
    assert not drawn if name in BLANK_NAMES else drawn and room.contains(drawn)


def test_text_of_the_least_size_is_no_error():
    assert all(text.render(words, Style(1)).height == 1 for words in (" ", "i", "9♣ 9♦ ư ·"))


def test_wrapping_keeps_every_word_and_fills_each_line():
    sentence = "You need a pair higher than 9♣ 9♦ to beat the table"
    lines = text.wrap(sentence, STYLE, 150)
    assert " ".join(lines) == sentence
    assert all(text.width(line, STYLE) <= 150 for line in lines)
    for line, following in itertools.pairwise(lines):
        assert text.width(f"{line} {following.split()[0]}", STYLE) > 150


def test_centred_lines_are_of_like_length():
    sentence, surface = "one two three four five six seven", Surface((400, 100), pygame.SRCALPHA)
    room = Rect(0, 0, text.width(sentence, STYLE) - 5, 100)
    area = text.draw_text(surface, sentence, STYLE, room, "center", wrap=True)
    assert area.h == 2 * STYLE.line_height
    assert area.w < 0.65 * room.w
    assert area.w - 6 < surface.get_bounding_rect().w <= area.w


def test_every_icon_is_drawn_and_none_is_a_twin():
    assert len({pixels(icon(name, 24, EGGSHELL)) for name in ICONS}) == len(ICONS)
    assert all(icon(name, 24, EGGSHELL).get_bounding_rect() for name in ICONS)


def test_an_emoji_that_no_font_has_is_left_out_of_a_name(monkeypatch):
    monkeypatch.setattr("game.ui.glyphs.system_family", lambda _character: None)
    style = Style(20)
    assert text.width("Minh \U0001f9ad", style) == text.width("Minh", style)
    assert text.width("\U0001f9ad", style) > 0
