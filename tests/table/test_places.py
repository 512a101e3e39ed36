"""Where a table is, what moves there, and when that rests."""

import pygame
import pytest
from pygame import Rect, Surface

from game.journey.stops import stops
from game.journey.tables import table_for
from game.league.divisions import DIVISIONS
from game.places import Place, PlayOn
from game.ui import art
from game.ui.board.scenery import Scenery
from game.ui.pace import IDLE_SECONDS, Pace
from tests.session.records import dealt

WINDOW = Rect(0, 0, 640, 360)


def painted(scenery, surface):
    scenery.draw_behind(surface, WINDOW)
    scenery.draw_surface(surface, WINDOW)
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def waiting(make_driver):
    """A table at which it is the person's turn, and all that is sent to the screen and speakers."""
    driver = make_driver(record=dealt("classic,instant=none", leader=0), lively=True, muted=True)
    driver.key(pygame.K_SPACE)
    driver.run_until(lambda: driver.app.pace.resting, dt=0.1)
    driver.shown, driver.heard = [], []
    driver.app.window.show = driver.shown.extend
    driver.app.sound.place = driver.heard.append
    return driver


def moves(driver):
    driver.run(1.5, dt=0.25)  # A figure that was blinking opens its eyes.
    driver.shown.clear()
    driver.run(0.3, dt=0.1)
    return bool(driver.shown)


def test_every_stop_and_division_has_a_place():
    assert tuple(stop.id for stop in stops()) == art.PLACES
    assert {division.place for division in DIVISIONS} < set(art.PLACES)


def test_a_fixed_place_outranks_a_choice_and_a_choice_the_usual_places():
    assert table_for("") == "kitchen"
    assert table_for("", in_evening=True) == "tet"
    assert table_for("jade") == table_for("jade", in_evening=True) == "jade"
    assert table_for("jade", "lake") == "lake"


@pytest.mark.parametrize("name", art.PLACES)
def test_a_place_moves_a_little_and_says_exactly_where(name):
    scenery, kept = Scenery(name), Surface(WINDOW.size, 0, 32)
    pictures = {painted(scenery, kept)}
    for _ in range(8):
        areas = scenery.stir(1.3)
        assert sum(area.w * area.h for area in areas) < 0.12 * WINDOW.w * WINDOW.h
        for area in areas:
            kept.set_clip(area)
            painted(scenery, kept)
        afresh = painted(scenery, Surface(WINDOW.size, 0, 32))
        assert pygame.image.tobytes(kept, "RGB") == afresh
        pictures.add(afresh)
    assert len(pictures) > 4


@pytest.mark.parametrize("size", [(300, 480), (1280, 360)])
def test_a_place_fills_a_window_of_any_shape(size):
    picture = art.place("market", size)
    assert picture.size == size
    red, green, blue, _ = picture.get_at((size[0] // 2, size[1] // 2))
    assert red < 70 < min(green, blue)  # the painted board


def test_scenery_does_not_keep_the_loop_busy_and_rests_with_the_player(waiting):
    assert moves(waiting)
    assert not waiting.step(0.1)
    assert waiting.app.pace.resting
    waiting.step(IDLE_SECONDS)
    assert not moves(waiting)
    waiting.move((5, 300))
    assert moves(waiting)
    assert waiting.heard == ["", "kitchen"]


def test_a_hidden_window_is_still_and_silent_and_reduced_motion_only_still(waiting):
    waiting.post(pygame.WINDOWMINIMIZED)
    assert not moves(waiting)
    waiting.post(pygame.WINDOWRESTORED)
    assert moves(waiting)
    waiting.app.change_settings(reduce_motion=True)
    waiting.run(0.5, dt=0.1)
    assert not moves(waiting)
    assert waiting.heard == ["", "kitchen"]


def test_a_place_is_heard_under_its_dialogs_but_a_cloth_and_the_menu_have_none(waiting):
    waiting.key(pygame.K_ESCAPE)
    waiting.app.change_settings(table="market")
    waiting.key(pygame.K_ESCAPE)
    waiting.app.change_settings(table="wood")
    waiting.step()
    waiting.app.change_settings(table="kitchen")
    waiting.step()
    waiting.go(Place.MENU)
    assert waiting.heard == ["market", "", "kitchen", ""]


def test_only_the_stops_that_have_been_reached_can_be_chosen(driver):
    driver.go(Place.SETTINGS)
    driver.choose("tabs", "look")
    offered = []
    for name in art.PLACES:
        driver.click(f"table-{name}")
        offered += [name] * (driver.app.settings.table == name)
    assert offered == ["kitchen", "market"]
    assert "Reach “Pavement café” on the journey to play there." in driver.app.toasts.messages
    driver.click("table-market")
    assert driver.app.settings.table == "market"
    assert not driver.find("table-indigo")


@pytest.mark.parametrize(("screen", "steps"), [(0, 60), (50, 50), (120, 120), (240, 120)])
def test_the_loop_follows_the_screen_up_to_120_hertz(screen, steps):
    pace = Pace()
    pace.follow_screen(screen)
    assert pace.interval == 1 / steps
    pace.step(0.6, active=False)
    assert 1 / 25 < pace.interval < 1 / 20
    pace.step(60, active=False)
    assert pace.interval > 1 / 15


def test_a_deal_takes_as_long_at_120_hertz_as_at_30(make_driver):
    driver, seconds = make_driver(size=(480, 300), speed=3.0), []
    for rate in (30, 120):
        driver.go(PlayOn(dealt(salt="1")))
        began = driver.app.time
        driver.run_until(lambda: not driver.scene.board.dealing, dt=1 / rate)
        seconds.append(driver.app.time - began)
    assert seconds[0] == pytest.approx(seconds[1], abs=0.07)
    assert seconds[0] > 0.5


def test_only_the_backdrop_in_use_is_kept_after_a_lull(make_driver, monkeypatch):
    driver = make_driver()
    menu = art.backdrop(art.SUNSET, driver.app.size)
    driver.go(PlayOn(dealt()))
    driver.screenshot()
    driver.app.stage.tidy()
    monkeypatch.delattr(art, "place")  # The table must not need painting again.
    driver.app.invalidate()
    driver.step()
    assert art.backdrop(art.SUNSET, driver.app.size) is not menu
