"""The window's size and place, and what the game hands to the rest of the computer."""

import os
import sys
import time

import pygame
import pytest
from pygame import Rect

from game.scenes.desktop import open_outside, run_opener
from game.ui import sdl, text
from game.ui.window import NoWindowError, opening_place

LAPTOP, MONITOR = Rect(0, 0, 1366, 728), Rect(-1920, 25, 1920, 1055)


@pytest.mark.parametrize(
    ("screens", "size", "corner", "opened"),
    [
        ([LAPTOP, MONITOR], (1500, 900), "-1800,100", ((1500, 900), (-1800, 100))),
        ([LAPTOP], (1500, 900), "-1800,100", ((1366, 696), (0, 32))),
        ([LAPTOP], (1000, 600), " 1300 , -500 ", ((1000, 600), (366, 32))),
        ([LAPTOP], (1000, 600), "left", ((1000, 600), (183, 64))),
        ([MONITOR, LAPTOP], (0, 0), "", ((1265, 791), (-1592, 157))),
        ([Rect(0, 0, 800, 480)], (200, 120), "5,5", ((960, 600), (0, 32))),
    ],
)
def test_the_window_opens_where_it_was_or_with_its_title_bar_in_reach(
    monkeypatch, screens, size, corner, opened
):
    monkeypatch.setattr(sdl, "screens", lambda: screens)
    assert opening_place(size, corner) == opened


def test_a_size_can_be_asked_for(monkeypatch):
    for asked, size in (("1280x720", (1280, 720)), (" 10 X 10 ", (960, 600))):
        monkeypatch.setenv("TIENLEN_WINDOW", asked)
        assert opening_place((1000, 700), "5,50") == (size, None)
    monkeypatch.setenv("TIENLEN_WINDOW", "big")
    with pytest.raises(NoWindowError, match="TIENLEN_WINDOW should look like 1280x720"):
        opening_place((0, 0))


def test_the_window_size_is_remembered(make_driver, tmp_path):
    driver = make_driver(home=tmp_path)
    driver.resize((1000, 700))
    driver.close()
    settings = make_driver(home=tmp_path).app.settings
    assert opening_place((settings.window_width, settings.window_height))[0] == (1000, 700)


def test_a_tiny_window_shows_the_whole_picture_and_takes_clicks(driver):
    driver.resize((120, 150))
    button = driver.find("play").rect
    shown = driver.app.window._pixels
    assert shown.size == (120, 150)
    assert pygame.transform.average_color(shown, (button.x / 4, button.y / 2, 15, 10))[1] > 120
    driver.click((button.centerx / 4, button.centery / 2))
    assert driver.app.store.has_match()


def test_suits_in_text_follow_the_deck_at_once(driver):
    def diamond():
        picture = text.render("♦", driver.app.theme.body)
        return picture.get_at(picture.get_bounding_rect().center)

    assert diamond().r > diamond().b
    driver.app.change_settings(four_colour=True)
    assert diamond().b > diamond().r


@pytest.mark.skipif(sys.platform == "win32", reason="stands a shell script in for the opener")
def test_the_systems_opener_gets_the_plain_path(tmp_path, monkeypatch):
    sheet, heard = tmp_path / "Nguyễn Văn Ánh" / "100% luật.html", tmp_path / "heard"
    monkeypatch.setenv("PATH", str(tmp_path))
    run_opener(sheet)  # with no opener at all
    for name in ("xdg-open", "open"):
        (tmp_path / name).write_text(f'#!/bin/sh\nprintf %s "$1" > "{heard}"\n')
        (tmp_path / name).chmod(0o755)
    open_outside(sheet)
    limit = time.monotonic() + 20
    while not (heard.exists() and heard.read_bytes()) and time.monotonic() < limit:
        time.sleep(0.01)
    assert heard.read_bytes() == os.fsencode(sheet)
