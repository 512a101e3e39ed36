import pygame

from game.engine.moves import Kind
from game.engine.record_json import check_record, record_to_json
from game.engine.view import ONLOOKER
from game.i18n.language import current_language
from game.places import PlayOn
from tests.session.records import written
from tests.table.playing import moves_made, play_cards, settle, wait_for_turn

HANDS = ["3S 5C 6D JS", "4S 9C 9D KS", "4C 7D 8H AS"]


def at_curtain(driver):
    driver.run_until(lambda: driver.scene.window_seats.can_lift and driver.find("lift"), dt=0.2)
    return driver.scene.window_seats.curtain


def test_a_person_passes_from_the_curtain_and_no_hand_is_shown(make_driver):
    driver = make_driver(record=written(HANDS, [(0, "3S")], who="ppp"))
    assert at_curtain(driver) == 1
    driver.double_click("pass")
    assert [move[:2] for move in moves_made(driver)[1:]] == [(1, Kind.PASS)]
    assert driver.scene.window_seats.on_show == ONLOOKER
    assert at_curtain(driver) == 2
    driver.key(pygame.K_p)
    assert at_curtain(driver) == 0
    assert not driver.find("pass")


def test_sitting_out_a_trick_spares_every_later_curtain_in_it(make_driver):
    driver = make_driver(record=written(HANDS, [(0, "3S")], "classic,pass_locks=false", "ppp"))
    at_curtain(driver)
    driver.click("pass-trick")
    for card in ("4C", "5C"):
        wait_for_turn(driver)
        play_cards(driver, card)
    assert at_curtain(driver) == 2
    assert moves_made(driver)[-1][:2] == (1, Kind.PASS)


def test_a_bot_takes_a_seat_and_gives_it_back(make_driver):
    driver = make_driver(record=written(HANDS, [(0, "3S")], who="ppp"))
    for away in (True, False):
        driver.key(pygame.K_ESCAPE)
        driver.click("seats")
        driver.choose("seat-1", away)
        driver.click("close")
        driver.click("resume")
        assert at_curtain(driver) == 2
    assert driver.scene.window_seats.people == [0, 1, 2]
    assert check_record(record_to_json(driver.match.record)).record.games[0].stand_ins


def test_people_leave_join_and_swap_between_games_and_scores_carry_on(make_driver):
    driver = make_driver(record=written(["3S", "4S", "5S"], [(0, "3S")], who="ppp"))
    settle(driver)
    driver.click("details")
    driver.click("seats")
    for control in ("remove-2", "swap-1", "add-2", "deal"):
        driver.click(control)
    sheet = driver.scene.window_seats.update.progress
    assert [seat.name for seat in sheet.seats] == ["Minh", "Lan", "Tre"]
    assert sheet.totals_before == (-1, 2, 0)
    assert sheet.sheet.totals == (2, -1, -1, 0)


def test_hints_can_be_forbidden_and_one_that_is_taken_is_seen(make_driver):
    driver = make_driver(record=written(HANDS, who="ppp"), allow_hints=False)
    wait_for_turn(driver)
    assert not driver.find("hint")
    driver.app.change_settings(allow_hints=True)
    driver.run(0.1)
    driver.click("hint")
    driver.step()
    assert "I took a hint" in driver.texts()


def test_language_text_size_and_order_follow_the_person(make_driver):
    driver, record = make_driver(), written(HANDS[:2], who="pp")
    store = driver.app.store
    people = [store.profiles.add(seat.name, "cat", "gold") for seat in record.seats]
    seats = tuple(s._replace(profile=p.id) for s, p in zip(record.seats, people, strict=True))
    driver.go(PlayOn(record._replace(seats=seats)))
    wait_for_turn(driver)
    driver.app.change_settings(language="vi", text_size=1.25, sort_mode="suit")
    driver.step()
    assert (current_language(), driver.app.theme.text_scale) == ("vi", 1.25)
    play_cards(driver, "3S")
    wait_for_turn(driver)
    assert (current_language(), driver.app.theme.text_scale) == ("en", 1.0)
    assert driver.app.settings.sort_mode == "rank"
    driver.click("pass")
    at_curtain(driver)
    assert "Chuyển máy cho · Hand the laptop to" in driver.texts()
    driver.key(pygame.K_ESCAPE)
    driver.click("leave")
    assert current_language() == store.settings.language == "en"
