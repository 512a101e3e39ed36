import unicodedata

import pygame
import pytest
from pygame import Rect

from game.ui import clipboard
from game.ui.widgets.field import TextField


@pytest.fixture
def typed(driver, bench):
    """Each value that a focused field has reported, to a scene that trims them."""
    values = [""]
    room = Rect(100, 100, 200, 40)
    bench(lambda s: s.add(TextField("name", room, values[-1].strip(), values.append, "", 20)))
    driver.click("name")
    return values


def test_composition_is_shown_but_counts_only_once_committed(driver, typed):
    for draft in ("V", "Vi", "Vie", "Viê", "Việt"):
        driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        driver.post(pygame.TEXTEDITING, text=draft, start=len(draft), length=0)
        driver.post(pygame.KEYUP, key=pygame.K_BACKSPACE, mod=0)
        driver.step()
    assert "Việt" in driver.texts()
    assert typed == [""]
    driver.post(pygame.TEXTINPUT, text="Việt")
    driver.step()
    assert typed == ["", "Việt"]
    assert driver.texts() == ["Việt"]


def test_backspace_then_replace_within_one_frame_doubles_nothing(driver, typed):
    driver.type("Nguye")
    for letter in "êễ":
        driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        driver.post(pygame.TEXTINPUT, text=letter)
    driver.type("n Văn")
    driver.run(1)
    assert typed[-1] == "Nguyễn Văn"


def test_marks_typed_apart_join_their_letter(driver, typed):
    driver.type(unicodedata.normalize("NFD", "Tiến Lê"))
    assert typed[-1] == "Tiến Lê"
    driver.key(pygame.K_BACKSPACE)
    assert typed[-1] == "Tiến L"


def test_paste_replaces_the_selection_with_one_clean_bounded_line(driver, typed):
    driver.type("old")
    assert clipboard.copy(unicodedata.normalize("NFD", " Ánh\n\u200bTuyết" + "!" * 10_000))
    driver.key(pygame.K_a, pygame.KMOD_LCTRL)
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert typed[-1] == "Ánh Tuyết".ljust(20, "!")


def test_editing_in_the_middle(driver, typed):
    driver.type("Lan Anh")
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_RIGHT, pygame.KMOD_LSHIFT)
    driver.type("Vâ")
    assert typed[-1] == "Vân Anh"


def test_leaving_the_field_keeps_a_half_typed_word(driver, typed):
    driver.post(pygame.TEXTEDITING, text="Mai", start=3, length=0)
    driver.click((700, 500))
    assert typed[-1] == "Mai"


def test_m_is_a_letter_in_a_field_and_the_mute_key_outside(driver, typed):
    driver.key(pygame.K_m)
    assert not driver.app.settings.muted
    driver.click((700, 500))
    driver.type("x")
    driver.key(pygame.K_m)
    assert typed == [""]
    assert driver.app.settings.muted
