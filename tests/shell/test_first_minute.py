import pygame
import pytest

from game.engine.rules import PRESETS
from game.places import Place
from tests.table.playing import wait_for_turn


def test_a_newcomer_is_asked_once_for_a_name_and_a_game(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    driver.type("Lan")  # with no click in the field first
    driver.click("know-big-two")
    driver.click("welcome")
    driver.close()
    again = make_driver(tmp_path)
    assert not again.find("welcome")
    assert not again.find("tutorial")
    again.click("play")
    assert (again.match.rules, again.match.seats[0].name) == (PRESETS["big-two"], "Lan")


@pytest.mark.parametrize(("language", "preset"), [("en", "classic"), ("vi", "southern")])
def test_play_deals_at_once_and_vietnamese_suggests_southern(make_driver, language, preset):
    driver = make_driver(language=language)
    driver.click("play")
    assert driver.scene.board.dealing
    assert driver.match.rules == PRESETS[preset]


def test_the_order_of_the_cards_stays_until_it_is_dismissed(make_driver):
    driver = make_driver(speed=8)
    driver.click("skip-welcome")
    driver.click("play")
    wait_for_turn(driver)
    assert "From lowest to highest" in driver.texts()
    driver.click("no-order")
    assert "From lowest to highest" not in driver.texts()


def test_the_menu_says_what_continue_continues_and_where_a_match_went(make_driver):
    driver = make_driver(speed=8)
    driver.click("play")
    driver.run_until(
        lambda: driver.match.game.moves or driver.key(pygame.K_h) or driver.key(pygame.K_RETURN)
    )
    names = ", ".join(seat.name for seat in driver.match.seats)
    driver.go(Place.MENU)
    driver.run(0.1)
    assert {f"Game 1 · Classic · {names}", "Today’s deal"} < set(driver.texts())
    driver.click("play")
    (toast,) = driver.app.toasts.messages
    assert toast.startswith("The unfinished match is kept under History.")


def test_a_name_typed_over_a_made_up_one_renames_that_player(make_driver):
    driver = make_driver()
    driver.click("play")
    (before,) = driver.app.store.profiles.all()
    driver.go(Place.MENU)
    driver.click("new")
    driver.click("name-0")
    driver.type("Lan")
    driver.click("deal")
    assert [(p.id, p.name) for p in driver.app.store.profiles.all()] == [(before.id, "Lan")]


def test_after_a_name_and_enter_the_focus_is_on_play(make_driver):
    driver = make_driver()
    driver.type("Lan")
    driver.key(pygame.K_RETURN)
    assert driver.scene.controls.focus.id == "play"
