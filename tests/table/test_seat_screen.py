"""The window beside other devices, its guard against stray presses, and a rated table."""

import pygame
import pytest

from game.engine.cards import format_cards, parse_cards
from game.engine.record import Goal, Length
from game.guard import GUARD_SECONDS
from game.scenes.table.podium import PodiumScene
from game.scenes.table.result import ResultScene
from game.scenes.table.scene import TableScene
from game.session.player import Player
from tests.session.records import dealt, written
from tests.session.test_host import BOMB
from tests.table.playing import moves_made, play_cards, select, settle, wait_for_turn


def on_a_phone(driver, *seats):
    """Those seats are played on other devices. Returns the first one's player."""
    driver.scene.window_seats.elsewhere = set(seats)
    driver.step()
    return Player(driver.app.router.host, seats[0])


def two_games():
    record = written(["3S", "4S 9D"], [(0, "3S")], "classic,instant=none")
    return record._replace(games=record.games * 2, goal=Goal(Length.GAMES, 2))


def test_agree_comes_with_its_question_and_ignores_a_press_meant_for_play(make_driver):
    driver = make_driver(record=written(["3S 6S", "4S 7S"], [(0, "3S")], who="pp"))
    lan = on_a_phone(driver, 0)
    wait_for_turn(driver)
    select(driver, "4S")
    where_play_was = driver.find("play").rect.center
    lan.press("undo")
    driver.step()
    assert driver.find("agree").rect.collidepoint(where_play_was)
    driver.click(where_play_was)
    assert "Lan asks to take back their last move" in driver.texts()
    driver.click("refuse")
    assert (len(moves_made(driver)), lan.screen.message.text) == (1, "The table refused the undo")


def test_a_shared_display_shows_a_request_to_undo_and_can_answer_it(make_driver):
    driver = make_driver(record=written(["3S 6S", "4S 7S"], [(0, "3S")], who="pp"))
    on_a_phone(driver, 0, 1).press("undo")
    driver.step()
    assert "Lan asks to take back their last move" in driver.texts()
    driver.key(pygame.K_h)
    assert "Lan asks to take back their last move" in driver.texts()
    driver.click("agree")
    assert not moves_made(driver)
    assert "The table agreed to the undo" in driver.texts()


def test_chop_selects_the_bomb_and_a_second_press_at_once_does_not_play_it(make_driver):
    hands = [BOMB + " 3D", "2H 3C", "4S 4C"]
    driver = make_driver(record=written(hands, [(1, "2H")], "southern", leader=1))
    select(driver, "3D")
    driver.double_click("play")
    assert (format_cards(driver.scene.hand.selected), len(moves_made(driver))) == (BOMB, 1)
    driver.click("play")
    assert moves_made(driver)[1].cards == parse_cards(BOMB)


def test_presses_on_next_game_never_reach_call_sam(make_driver):
    driver = make_driver(record=written(["3S", "4S 9D"], [(0, "3S")], "sam,instant=none"))
    settle(driver)
    point = driver.find("next").rect.center
    driver.click("next")
    driver.click(point)  # This one skips the deal.
    driver.step()
    assert driver.find("sam").rect.collidepoint(point)
    driver.click(point)
    assert not moves_made(driver)
    driver.click("sam")
    driver.run(30, 1)
    assert driver.texts().count("Sâm") == 1
    assert "Your lead: play anything you like" not in driver.texts()


def test_enter_during_the_podium_hurries_it_and_deals_nothing(make_driver):
    driver = make_driver(record=two_games())
    settle(driver)
    driver.click("podium")
    driver.run(GUARD_SECONDS + 0.1)
    for _ in range(2):
        driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, PodiumScene)
    driver.run(GUARD_SECONDS + 0.1)
    driver.key(pygame.K_RETURN)
    assert (type(driver.scene), driver.match.record.games_dealt) == (TableScene, 1)


def test_a_result_stays_for_the_window_when_a_phone_deals_and_can_be_read_later(make_driver):
    driver = make_driver(
        record=written(
            ["3S", "4S 9D"], [(1, "4S"), (0, "pass"), (1, "9D")], "classic,instant=none", "pp", 1
        )
    )
    minh = on_a_phone(driver, 1)
    settle(driver)
    minh.press("next")
    driver.step()
    assert isinstance(driver.scene, ResultScene)
    assert "Minh wins the game" in driver.texts()
    assert not driver.app.router.host.held, "the others wait for whoever is reading"
    driver.click("next")
    assert (type(driver.scene), driver.match.record.games_dealt) == (TableScene, 2)
    driver.click("sheet")
    driver.click("games")
    assert {"Minh wins the game", "Lost to Minh"} <= set(driver.texts())


def test_pausing_stops_people_on_other_devices_and_tells_them(make_driver):
    driver = make_driver(record=written(["3S 6S", "4S 7S"], who="pp"))
    lan = on_a_phone(driver, 0, 1)
    lan.select(parse_cards("3S"))
    driver.key(pygame.K_ESCAPE)
    driver.click("rules")
    assert (lan.press("play"), lan.screen.message.text) == (False, "The table is paused")
    for _ in range(2):
        driver.key(pygame.K_ESCAPE)
    assert lan.press("play")


def test_the_last_player_is_called_last_and_has_no_count_beside_the_medals(make_driver):
    moves = [(0, "3S"), (1, "4S"), (2, "5S")]
    driver = make_driver(record=written(["3S", "4S", "5S", "6S"], moves, "southern,freeze=false"))
    settle(driver)
    assert "Last" in driver.texts()
    assert not any(plate.playing for plate in driver.scene.board.plates.plates)


def test_each_rotting_hand_is_counted_out_by_itself(make_driver):
    driver = make_driver(
        record=written(["3S", "JS JC JD JH 2D", "2S 4C"], rules="southern"), language="vi"
    )
    play_cards(driver, "3S")
    driver.step()
    banners = [banner[:2] for banner in driver.scene.effects.banners.queue]
    rotting = sorted((head, words.split("  ·  ")[0]) for head, words in banners if "Thúi" in head)
    assert rotting == [("Thúi heo", "2♠"), ("Thúi heo, thúi hàng", "J♠ J♣ J♦ J♥ 2♦")]


def test_an_instant_win_keeps_its_reason_on_the_table(make_driver):
    hands = ["3C 3D 4S 5S 6S 6C 7S 8C 9S 10S JS QS AS", "2S 2C 2D 2H 3S 4C 5D 7H 8S 9C JD QH KS"]
    driver = make_driver(record=written(hands, rules="southern"))
    settle(driver)
    assert driver.scene.effects.banners.queue[0].headline == "Bà Tư wins · Instant win: Four 2s"


def at_a_table(make_driver, rated, record=None):
    driver = make_driver(record=record or dealt("classic,instant=none", leader=0))
    driver.mode.rated = rated
    driver.app.router.host.pause(False)  # so that the host describes the table again
    driver.step()
    return driver


@pytest.mark.parametrize("rated", [True, False])
def test_a_table_says_whether_it_is_rated_and_offers_help_only_if_not(make_driver, rated):
    driver = at_a_table(make_driver, rated)
    assert any(text.endswith(" · Rated" if rated else " · Casual") for text in driver.texts())
    offered = [bool(driver.find(name)) for name in ("hint", "undo", "redo")]
    driver.key(pygame.K_h)
    driver.key(pygame.K_ESCAPE)
    assert [*offered, bool(driver.find("seats")), driver.match.game.assisted] == [not rated] * 5


def leave_by_the_menu(driver):
    driver.key(pygame.K_ESCAPE)
    driver.click("leave")


def close_the_window(driver):
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        driver.post(kind)
    driver.step()


def has_left(driver):
    return not driver.app.running or TableScene not in map(type, driver.app.scenes)


@pytest.mark.parametrize("leave", [leave_by_the_menu, close_the_window])
def test_leaving_a_rated_game_asks_first(make_driver, leave):
    driver = at_a_table(make_driver, rated=True)
    leave(driver)
    assert any("counts as last place until you finish it" in text for text in driver.texts())
    driver.key(pygame.K_RETURN)
    assert not has_left(driver)
    if driver.find("resume"):
        driver.click("resume")
    assert isinstance(driver.scene, TableScene)
    leave(driver)
    driver.click("leave-anyway")
    assert has_left(driver)


@pytest.mark.parametrize("leave", [leave_by_the_menu, close_the_window])
@pytest.mark.parametrize(("rated", "record"), [(False, None), (True, two_games())])
def test_leaving_a_casual_table_or_a_finished_game_asks_nothing(make_driver, leave, rated, record):
    driver = at_a_table(make_driver, rated, record)
    leave(driver)
    assert has_left(driver)
