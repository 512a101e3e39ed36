"""A table is rated or casual before a card is seen, and nothing in the game can change which."""

import json
from datetime import timedelta

import pygame
import pytest

from game.ai.coach.puzzles import all_puzzles
from game.engine.daily import daily_hands
from game.engine.deal_code import Deal
from game.engine.record import Seat, Stakes
from game.engine.record_json import record_to_json
from game.engine.rules import PRESETS
from game.i18n.dates import today
from game.modes.puzzle import PuzzleMode
from game.places import FriendsDeal, Person, Place, PlayHand, PuzzleTable, TodaysDeal
from game.storage.progress import DailyResult
from tests.storage.conftest import match, rated_match
from tools.sample_games import cut_short


def career(driver):
    return driver.app.store.history.career(driver.app.store.person.id)


def on_top(driver):
    return type(driver.scene).__name__


def rated_table(driver):
    driver.go(Place.SETUP)
    driver.click("rated")
    driver.click("deal")
    while driver.match.view(0).over:  # It was won on the deal.
        driver.match.deal_next()
    driver.step()


def test_a_rated_table_counts_as_last_from_the_deal_and_plain_play_never_does(driver):
    rated_table(driver)
    assert (driver.mode.rated, len(driver.app.scenes)) == (True, 2)
    lost = career(driver).rating
    assert lost.value < 1000
    for _ in range(2):
        driver.go(Place.LAST_TABLE)
        assert not driver.mode.rated
    assert career(driver).rating == lost


def test_an_unfinished_rated_match_cannot_be_exported_or_opened_from_its_save(
    driver, tmp_path, command
):
    rated_table(driver)
    (copy := tmp_path / "copy.json").write_bytes(
        (driver.app.store.folder / "current.json").read_bytes()
    )
    driver.drop(copy)
    assert command("review", "--seat", 1, copy, folder=tmp_path / "none")[0] == 2
    assert any("Finish it first" in text for text in driver.texts())
    driver.go(Place.MENU)
    driver.go(Place.HISTORY)
    driver.choose("kind", "unfinished")
    assert (driver.find("export"), bool(driver.find("resume"))) == (None, True)


def test_files_codes_and_second_tries_are_never_rated(driver, tmp_path):
    record = cut_short(rated_match(seats=(Seat("Lan"), Seat("Linh", "easy"))), 2)
    (path := tmp_path / "rated.json").write_text(json.dumps(record_to_json(record)))
    deal = Deal(record.rules, record.games[0].hands, None, 0)
    for way in (
        lambda: driver.drop(path),
        lambda: driver.go(FriendsDeal(deal, 0)),
        lambda: driver.go(PlayHand(record, 0)),
    ):
        driver.go(Place.MENU)
        way()
        assert (driver.match.record.stakes, driver.mode.rated) == (Stakes.OPENED, False)


def test_the_first_try_at_todays_deal_comes_back_even_when_it_is_discarded(driver):
    driver.go(TodaysDeal("classic"))
    driver.run_until(lambda: driver.match.view(0).turn == 0)
    first = driver.match.record
    driver.go(Place.MENU)
    driver.app.store.discard_match(first.id)
    driver.go(TodaysDeal("classic"))
    assert (driver.match.record, driver.mode.rated) == (first, True)


def test_todays_deal_cannot_be_scouted_under_another_name(driver):
    store = driver.app.store
    lan, scout = (store.profiles.add(name, "cat", "gold") for name in ("Lan", "Scout"))
    driver.go(TodaysDeal("classic"))
    first = driver.match.record
    driver.go(Person(scout.id))
    driver.go(TodaysDeal("classic"))
    assert any(text.startswith("Lan is in the middle") for text in driver.texts())
    store.save_match(first, closed=True)
    driver.go(TodaysDeal("classic"))
    assert (driver.match.seats[0].profile, driver.mode.rated) == (scout.id, False)
    assert first.seats[0].profile == lan.id


def test_a_dropped_file_asks_before_it_replaces_a_rated_table(driver):
    rated_table(driver)
    driver.drop(driver.app.store.export(match(seats=(Seat("Hoa"), Seat("Linh", "easy")))))
    assert "Leave this rated game?" in driver.texts()


def test_todays_cards_cannot_be_seen_first_by_their_code(driver):
    driver.go(FriendsDeal(Deal(PRESETS["classic"], daily_hands(today()), None, 0), 1))
    assert on_top(driver) == "MenuScene"
    assert any("today’s deal" in text for text in driver.texts())


def test_a_menu_left_open_past_midnight_offers_the_new_deal(driver, monkeypatch):
    driver.app.store.profiles.add("Lan", "cat", "gold")
    driver.app.store.progress.finish_daily(today(), DailyResult(1, 3))
    driver.go(Place.MENU)
    driver.run(0.2)
    assert "Played today" in driver.texts()
    for module in ("scene", "reading"):
        monkeypatch.setattr(f"game.scenes.menu.{module}.today", lambda: today() + timedelta(1))
    driver.run(0.2)
    assert "Not played yet" in driver.texts()


def test_a_hint_in_a_puzzle_is_remembered_after_leaving_it(driver):
    puzzle = all_puzzles("classic")[0]
    driver.go(PuzzleTable(puzzle.id))
    driver.mode.suggestion(driver.match.view(0))
    assert PuzzleMode(driver.app.store, puzzle).tries == 2


@pytest.mark.parametrize("choice", ["watch", "play"])
def test_someone_elses_record_is_watched_or_played_as_myself(driver, choice):
    store = driver.app.store
    me = store.profiles.add("Minh", "cat", "gold")
    driver.drop(store.export(cut_short(match(3), 4)))
    driver.key(pygame.K_h)
    driver.choose("seat", 1)
    driver.click(choice)
    if choice == "play":
        assert [(seat.name, seat.profile, seat.bot) for seat in driver.match.seats] == [
            ("Lan", "", "hard"),
            ("Minh", me.id, None),
            ("Bà Tư", "", "hard"),
        ]
    else:
        assert on_top(driver) == "ReplayScene"
    assert (store.profiles.all(), store.history.players()) == ([me], {})


def test_the_menu_says_that_todays_deal_is_in_progress(driver):
    driver.go(TodaysDeal("classic"))
    driver.go(Place.MENU)
    driver.run(0.2)
    assert "In progress" in driver.texts()
