import json

import pygame
import pytest

from game.engine.cards import parse_cards
from game.engine.record import Goal, Length
from game.engine.record_json import check_record
from game.engine.rules import PRESETS
from game.scenes.menu.scene import MenuScene
from tests.session.records import dealt, written
from tests.table.playing import (
    moves_made,
    open_details,
    play_cards,
    play_to_result,
    settle,
    table_of,
    wait_for_turn,
)


def saved(driver):
    return check_record(json.loads((driver.app.store.folder / "current.json").read_text("utf-8")))


@pytest.mark.parametrize(
    ("rules", "who"),
    [
        *zip(PRESETS, ("pbbb", "bpbb", "pb", "pbb", "pbbb", "pbb", "pbb", "bp"), strict=True),
        ("southern,cheating=true,last_card=declare", "pbb"),
    ],
)
def test_a_game_is_played_to_its_result(make_driver, rules, who):
    driver = make_driver(record=dealt(rules, who, seed=2), speed=8)
    play_to_result(driver)
    driver.click("details")
    record, (result,) = saved(driver)
    assert any(move.seat == who.index("p") and move.cards for move in record.games[0].moves)
    assert f"{record.seats[result.winner].name} wins the game" in driver.texts()
    assert not driver.app.worker.recent_errors


@pytest.mark.parametrize(("rules", "who"), [("classic", "pppp"), ("southern", "pbpb")])
def test_a_family_plays_a_whole_match(make_driver, rules, who):
    driver = make_driver(record=dealt(rules, who, goal=Goal(Length.GAMES, 2)), speed=8)
    play_to_result(driver)
    driver.click("next")
    play_to_result(driver)
    record, results = saved(driver)
    assert len(results) == 2
    assert all(results)
    assert record.games[1].leader == results[0].winner
    driver.click("podium")
    driver.run(8, 4)
    assert "Rematch" in driver.texts()
    assert not driver.app.store.has_match()
    driver.run(3, 0.5)
    driver.click("next")
    driver.step()
    assert driver.scene.board.dealing
    assert (driver.match.record.games_dealt, driver.match.seats) == (1, record.seats)


def test_two_clicks_lead_from_the_menu_to_a_hand_and_continue_comes_back(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    driver.click("play")
    assert driver.scene.board.dealing
    driver.click((480, 300))
    wait_for_turn(driver)
    view = driver.scene.window_seats.view
    assert view.hand.bit_count() == 13
    driver.key(pygame.K_ESCAPE)
    driver.click("leave")
    assert isinstance(driver.scene, MenuScene)
    driver.close()
    again = make_driver(tmp_path)
    again.click("continue")
    assert again.scene.window_seats.view == view


def test_the_dealer_rotates_and_takes_the_last_card(make_driver):
    driver = make_driver(record=written(["3S", "4S", "5S"]), speed=8)
    dealers = []
    for _ in range(2):
        play_to_result(driver)
        driver.click("next")
        table = driver.scene
        dealers.append(driver.match.dealer)
        assert table.board._deal.order[38].seat == driver.match.dealer
    assert dealers == [0, 1]


def test_an_instant_win_is_announced_by_name_and_scored(make_driver):
    driver = make_driver(record=written(["3S 4C 5D 6H 7S 9H 10D JS KD 2S 2C 2D 2H", "3C"]))
    driver.run(0.5)
    banner = table_of(driver).effects.banners.queue[0]
    assert banner[:2] == ("Instant win!", "Lan wins on the deal: Four 2s")
    assert list(driver.scene.settlement.marks) == [parse_cards("2S 2C 2D 2H")]
    assert not any("played" in text for text in driver.texts())
    settle(driver)
    assert moves_made(driver) == ()
    assert saved(driver).results[0].scores == (1, -1)


def test_the_result_names_the_rule_behind_each_line(make_driver):
    moves = [(0, "2H"), (1, "9S 9C 9D 9H")]
    record = written(["2H 2S 4D", "9S 9C 9D 9H"], moves, "southern,scoring=count", leader=0)
    driver = make_driver(record=record, speed=8)
    open_details(driver)
    texts = driver.texts()
    assert {text.split(" · ")[0] for text in texts} >= {"Cards left", "Chop", "Rot"}
    assert texts.count("+8") == texts.count("−8") == 1


def test_a_match_ends_with_its_own_winner_on_top(make_driver):
    first = written(["3S", "4S 5S 6S 7S"], [(0, "3S")], "classic,scoring=count")
    last = written(["4S", "3S"], [(1, "3S")], "classic,scoring=count")
    record = first._replace(games=first.games + last.games, goal=Goal(Length.GAMES, 2))
    driver = make_driver(record=record, speed=8)
    play_to_result(driver)
    driver.click("podium")
    driver.run(5, 2.5)
    texts = driver.texts()
    assert "Lan wins the match" in texts
    start = texts.index("Bà Tư")
    assert [text for text in texts[start:] if text[0] in "+−"][:2] == ["−3", "+3"]


def test_once_every_person_is_out_the_rest_can_be_skipped(make_driver):
    hands = ["3S", "4S 6C 8D 10H QS", "4C 6D 8H JS KC", "4D 7S 9C JD AS"]
    driver = make_driver(record=written(hands, rules="southern,extras=false"))
    assert not driver.find("skip")
    play_cards(driver, "3S")
    driver.click("skip")
    driver.run_until(lambda: table_of(driver).window_seats.view.over, seconds=2, dt=1 / 60)
    driver.step()  # the frame that shows it
    assert driver.find("skip") is None
