import pygame
import pytest

from game.engine.rules import PRESETS
from game.places import Place, PlayOn
from tests.evening.family import gather, play_out
from tests.session.records import dealt, written
from tests.table.playing import wait_for_turn


def test_a_newcomer_is_asked_once_for_a_name_and_a_game(make_driver, tmp_path):
    driver = make_driver(tmp_path, welcomed=False)
    assert not driver.find("settings")
    driver.type("Lan")  # with no click in the field first
    driver.click("know-big-two")
    driver.click("welcome")
    driver.close()
    again = make_driver(tmp_path, welcomed=False)
    assert not again.find("welcome")
    again.click("play")
    assert (again.match.rules, again.match.seats[0].name) == (PRESETS["big-two"], "Lan")


@pytest.mark.parametrize(("language", "preset"), [("en", "classic"), ("vi", "southern")])
def test_play_deals_at_once_and_vietnamese_suggests_southern(make_driver, language, preset):
    driver = make_driver(language=language, welcomed=False)
    driver.click("play")
    assert driver.scene.board.dealing
    assert driver.match.rules == PRESETS[preset]


def test_the_order_of_the_cards_stays_until_it_is_dismissed(make_driver):
    driver = make_driver(speed=8, welcomed=False)
    driver.click("welcome")
    driver.click("play")
    wait_for_turn(driver)
    assert "From lowest to highest" in driver.texts()
    driver.click("no-order")
    assert "From lowest to highest" not in driver.texts()


def test_a_new_game_says_where_the_unfinished_match_went(make_driver):
    driver = make_driver(speed=8)
    driver.click("play")
    driver.run_until(
        lambda: driver.match.game.moves or driver.key(pygame.K_h) or driver.key(pygame.K_RETURN)
    )
    driver.go(Place.MENU)
    driver.click("new")
    driver.click("deal")
    (toast,) = driver.app.toasts.messages
    assert toast.startswith("The unfinished match is kept under History.")


def test_a_match_that_is_set_aside_is_named_if_it_is_someone_elses(driver):
    for name in ("Lan", "Minh"):
        person = driver.app.store.profiles.add(name, "cat", "jade")
        record = written(["3S 5S", "4S 6S"], [(0, "3S")])
        own = record.seats[0]._replace(name=name, profile=person.id)
        driver.go(PlayOn(record._replace(seats=(own, record.seats[1]))))
    assert driver.app.toasts.messages == ["Lan’s unfinished match is kept under History."]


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


@pytest.mark.parametrize(("language", "gold"), [("en", "tutorial"), ("vi", "play")])
def test_after_a_name_and_enter_the_focus_is_on_the_gold_button(make_driver, language, gold):
    """English begins with "None yet" ticked, and Vietnamese with Southern."""
    driver = make_driver(language=language, welcomed=False)
    assert driver.find(gold).kind == "primary"
    driver.type("Lan")
    driver.key(pygame.K_RETURN)
    assert driver.scene.controls.focus.id == gold


def test_the_welcome_offers_the_tutorial_only_to_someone_who_knows_no_game(make_driver):
    driver = make_driver(welcomed=False)
    driver.click("know-sam")
    driver.click("tutorial")
    assert type(driver.mode).__name__ == "LessonMode"


def test_a_welcome_with_no_name_makes_no_player_and_can_change_the_language(make_driver):
    driver = make_driver(welcomed=False)
    driver.click("language")
    driver.click("welcome")
    assert "Chơi ngay" in driver.texts()
    assert not driver.app.store.profiles.all()


def test_a_match_that_a_file_began_is_offered_instead_of_the_welcome(make_driver, tmp_path):
    first = make_driver(tmp_path, welcomed=False, record=dealt())
    first.go(Place.MENU)
    assert first.find("continue")
    first.close()
    assert make_driver(tmp_path, welcomed=False).find("continue")


def test_the_welcome_offers_a_restore_and_makes_no_player_for_it(make_driver):
    driver = make_driver(welcomed=False)
    driver.click("restore")
    assert driver.find("back-up")
    assert not driver.app.store.profiles.all()


def test_an_evenings_game_is_not_said_to_wait_under_history(driver):
    room, _phones = gather(driver, 0, 2)
    room.live.deal()
    play_out(room.live.tables[0].host, 1)
    driver.go(Place.MENU)
    driver.go(PlayOn(dealt()))
    assert driver.match.record.id not in driver.app.store.evenings.on_the_tables
    assert driver.app.toasts.messages == []
