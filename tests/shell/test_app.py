import json
import os
import subprocess
import sys
from unittest.mock import patch

import pygame

from game.app import play
from game.places import DroppedFile, Place
from game.scenes.crash import CrashScene
from game.scenes.menu.scene import MenuScene
from game.ui import art
from game.ui.scene import Scene
from game.ui.surface_cache import rescale_caches

RECORD = {"format": 1, "rules": {"preset": "classic"}, "games": [{"hands": ["3S 4S", "6C 9D"]}]}


def pixels(driver):
    return pygame.image.tobytes(driver.screenshot(), "RGB")


def test_nothing_is_drawn_at_rest(driver):
    driver.run(0.1)
    driver.wait_for_storage()  # for the menu's news
    before = pixels(driver)
    driver.move("play")
    driver.run(1.5)
    assert pixels(driver) != before
    assert not any(driver.step() for _ in range(30))


def test_partial_redraws_leave_the_same_pixels_as_a_whole_one(driver):
    before = pixels(driver)
    for place in ("play", "journey", (700, 280), "settings"):
        driver.move(place)
        driver.run(0.6, dt=0.1)
    driver.key(pygame.K_m)
    driver.run(0.3)
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_TAB)
    driver.run(6, dt=0.3)
    patched = pixels(driver)
    driver.app.invalidate()
    assert pixels(driver) == patched != before


def test_a_fade_does_not_hold_up_input(driver):
    driver.click("settings")
    fading = driver.screenshot(skip_fade=False)
    driver.click("reduce_motion")
    assert driver.app.settings.reduce_motion
    assert fading.get_at((480, 560)) != driver.screenshot().get_at((480, 560))


def test_a_concealing_overlay_shows_nothing_of_the_scene_below(make_driver):
    class Cover(Scene):
        overlay = conceal = True

    uncovered, pictures = [], []
    for below in ("settings", "players"):
        driver = make_driver()
        driver.click(below)
        uncovered.append(pixels(driver))
        driver.push(Cover(driver.app))
        pictures.append(pygame.image.tobytes(driver.screenshot(skip_fade=False), "RGB"))
    assert uncovered[0] != uncovered[1]
    assert pictures[0] == pictures[1]


def test_everything_scales_with_the_window(driver):
    small = driver.find("play").rect
    driver.resize((3840, 2400))
    assert driver.find("play").rect.size == (4 * small.w, 4 * small.h)
    assert driver.app.theme.body.size == 60


def test_f11_and_alt_enter_switch_full_screen(driver):
    driver.key(pygame.K_F11)
    assert driver.app.size == pygame.display.get_desktop_sizes()[0]
    driver.key(pygame.K_RETURN, pygame.KMOD_LALT)
    assert driver.app.size == (960, 600)
    assert isinstance(driver.scene, MenuScene)


def test_a_damaged_settings_file_is_reported(make_driver, tmp_path):
    (tmp_path / "settings.json").write_text("{oops")
    assert any("settings file was damaged" in line for line in make_driver(home=tmp_path).texts())


def test_a_toast_shows_and_goes(driver):
    driver.run(2, dt=0.5)
    before = pixels(driver)
    driver.app.toast("Hello")
    driver.run(0.5, dt=0.25)
    assert pixels(driver) != before
    driver.run(15, dt=0.5)
    assert pixels(driver) == before


def test_a_dropped_record_opens_at_the_table(driver, tmp_path):
    path = tmp_path / "Nguyễn Văn Ánh.json"
    path.write_text(json.dumps(RECORD), encoding="utf-16")
    driver.drop(path)
    assert type(driver.app.scenes[1]).__name__ == "TableScene"


def test_a_long_record_is_checked_without_holding_up_the_window(driver, tmp_path):
    games = [{"hands": ["3S", "4S"], "moves": [[0, "3S"]], "note": "x" * 500}] * 90
    (tmp_path / "long.json").write_text(json.dumps(RECORD | {"games": games}))
    driver.app.go(DroppedFile(str(tmp_path / "long.json")))
    assert "Opening long.json" in driver.texts()
    driver.wait_for_work()
    assert driver.match.sheet.totals == (90, -90)
    games[70] = {"hands": ["3S", "4S"], "moves": [[1, "4S"]]}
    (tmp_path / "long.json").write_text(json.dumps(RECORD | {"games": games}))
    driver.drop(tmp_path / "long.json")
    driver.wait_for_work()
    assert any("Move 1 of game 71" in line for line in driver.texts())


def test_dropped_files_that_are_not_records_get_one_explanation(driver, tmp_path):
    illegal = RECORD | {"games": [{"hands": ["3S 4S", "6C 9D"], "moves": [[0, "4S"]]}]}
    (tmp_path / "a.json").write_text(json.dumps(illegal))
    driver.drop(tmp_path)
    assert "That is a folder, not a file." in driver.texts()
    driver.drop(tmp_path / "a.json")
    assert any("Move 1 of game 1" in line and "3♠" in line for line in driver.texts())
    driver.click("close")
    assert isinstance(driver.scene, MenuScene)


class Broken(Scene):
    def update(self, dt):
        pygame.event.post(pygame.Event(pygame.QUIT))
        raise ZeroDivisionError("on purpose")


def test_an_unexpected_error_leaves_a_log_and_the_record_and_says_where(driver):
    driver.click("play")
    driver.app.push(Broken(driver.app))
    play(driver.app)
    assert isinstance(driver.scene, CrashScene)
    (log,) = driver.app.store.folder.glob("crashes/*.log")
    assert "ZeroDivisionError: on purpose" in log.read_text(encoding="utf-8")
    assert json.loads(log.with_suffix(".json").read_bytes())["games"]
    assert any(str(log) in line for line in driver.texts())
    driver.click("menu")
    assert driver.find("continue")


def test_with_no_screen_there_is_one_line_and_no_traceback():
    environment = os.environ | {"SDL_VIDEODRIVER": "no-such-driver"}
    command = [sys.executable, "-m", "game"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert result.stderr.startswith("tienlen: cannot open a window")
    assert result.stderr.count("\n") == 1


def test_pictures_that_a_fade_puts_off_are_all_there_when_it_ends(driver, monkeypatch):
    rescale_caches(2)
    rescale_caches(driver.app.theme.unit)
    monkeypatch.setattr("game.ui.stage._PAINT_SECONDS", -1)
    with patch("game.ui.art.draw_svg", wraps=art.draw_svg) as drawing:
        driver.go(Place.CHARACTERS)
        at_first = drawing.call_count
        driver.run(0.3)
        assert drawing.call_count == at_first  # It waits, rather than make them all in one frame.
        driver.run(0.4)
    assert drawing.call_count > at_first + 10
    faded_in = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.app.invalidate()
    assert faded_in == pixels(driver)
