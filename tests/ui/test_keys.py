"""What scenes are told about keys, in any layout and with any modifier."""

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, Rect

from game.ui.widgets import TextField


@pytest.fixture
def heard(driver, bench):
    """Presses a key, and gives the key that the scene saw."""
    scene = bench(lambda scene: None)

    def press(key, scancode=0, mod=0):
        driver.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        driver.step()
        return [event.key for event in scene.events if event.type == pygame.KEYDOWN][-1]

    return press


def test_a_letter_of_another_script_is_the_latin_one_in_its_place(heard):
    for typed in ("р", "้", "ហ", "η", "י", "\0"):
        assert heard(ord(typed), pygame.KSCAN_H) == pygame.K_h
    assert heard(ord("я"), pygame.KSCAN_Z, KMOD_LCTRL) == pygame.K_z
    assert heard(ord("р"), pygame.KSCAN_H, KMOD_LCTRL) == pygame.K_UNKNOWN


def test_latin_layouts_keep_their_own_keys(heard):
    places = {"y": pygame.KSCAN_Z, ",": pygame.KSCAN_M, "ü": pygame.KSCAN_G, "х": 47}
    assert [chr(heard(ord(typed), place)) for typed, place in places.items()] == list(places)


@pytest.mark.parametrize("mod", [KMOD_LCTRL, KMOD_LGUI, KMOD_LALT, KMOD_LCTRL | pygame.KMOD_RALT])
def test_the_systems_shortcuts_are_not_the_games(driver, heard, mod):
    for key in (*b"hpsmtckl ", pygame.K_TAB, pygame.K_LEFT, pygame.K_ESCAPE):
        assert heard(key, mod=mod) == pygame.K_UNKNOWN
    assert not driver.app.settings.muted


def test_undo_and_redo_keep_their_usual_shortcuts(heard):
    for mod in (KMOD_LCTRL, KMOD_LGUI, KMOD_LCTRL | KMOD_LSHIFT, KMOD_LGUI | KMOD_LSHIFT):
        assert heard(pygame.K_z, mod=mod) == pygame.K_z
    assert heard(pygame.K_y, mod=KMOD_LCTRL) == pygame.K_y
    assert heard(pygame.K_z, mod=KMOD_LCTRL | pygame.KMOD_RALT) == pygame.K_UNKNOWN  # types ż
    assert heard(pygame.K_h, mod=KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM) == pygame.K_h


def test_a_field_keeps_its_shortcuts_in_a_russian_layout(driver, bench):
    values = ["old"]
    bench(lambda s: s.add(TextField("name", values[-1], values.append, ""), Rect(0, 0, 200, 40)))
    driver.click("name")
    driver.post(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, mod=KMOD_LGUI)
    driver.type("Ян")
    driver.key(pygame.K_BACKSPACE, KMOD_LCTRL)
    assert values[-1] == "Я"


def test_text_input_is_started_before_it_is_placed(driver, bench, monkeypatch):
    calls = []
    for name in ("start_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *_, name=name: calls.append(name))
    bench(lambda s: s.add(TextField("name", "", print, ""), Rect(0, 0, 200, 40)))
    driver.click("name")
    assert calls == ["start_text_input", "set_text_input_rect"]
