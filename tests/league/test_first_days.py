"""What the pages say to someone who has hardly played."""

import pytest

from game.ai.field import played_by
from game.engine.record import Seat
from game.i18n.dates import today
from game.league.divisions import member
from game.modes.acquaintance import acquaintance
from game.modes.daily import todays_record
from game.places import League, LeagueTable, Place
from game.standing.par import SMALL_FIELD
from game.storage.progress import DailyResult
from tests.league.playing import enter, made_up_deals, make_up_field, person_of


def test_a_newcomer_is_told_how_the_leagues_game_differs_and_can_take_its_lesson(driver):
    enter(driver.app.store, 0)
    driver.go(League())
    assert "Southern: what differs from Classic" in driver.texts()
    driver.click("lesson")
    assert driver.mode.lesson.id == "southern"
    driver.go(LeagueTable())
    assert {"The neighbourhood", "Rules"} <= set(driver.texts())
    assert any(text.startswith("Southern · ") for text in driver.texts())


@pytest.mark.parametrize("deals", [1, 2])
def test_the_table_is_headed_and_the_chart_waits_for_a_line(driver, deals):
    enter(driver.app.store, 0, made_up_deals(deals))
    driver.go(League())
    texts = set(driver.texts())
    assert {"Last deal", "Points", "The first 2 go up", "The province", "Deal 6"} <= texts
    assert ({"Your place after each deal", "Going up", "Round 5"} <= texts) == (deals == 2)


def test_the_members_of_a_division_have_been_met(driver):
    season = enter(driver.app.store, 1)
    met = {each.id for each in acquaintance(driver.app.store).met}
    assert {member(key).id for key in season.members} <= met


def test_the_rating_page_gives_the_starting_rating_and_names_todays_games(driver):
    enter(driver.app.store, 0)
    driver.go(Place.STANDING)
    driver.wait_for_storage()
    assert "Classic, Southern" in driver.texts()
    assert any(text.startswith("Everyone starts at 1000") for text in driver.texts())


def test_a_daily_deal_that_everyone_lost_is_a_tie_and_not_a_first_place(driver):
    store = driver.app.store
    person_of(store)
    record = todays_record(store, "classic")
    moves = played_by(record, 0, Seat("", "easy")).moves
    store.save_match(record.with_last_game(record.games[0]._replace(moves=moves)), closed=True)
    make_up_field(store, record, SMALL_FIELD, [-1] * 5)
    store.progress.finish_daily(today(), DailyResult(4, -1, 12))
    driver.go(Place.DAILY)
    driver.choose("game", "classic")
    assert "A tie" in driver.texts()
    assert "Joint 1st" not in driver.texts()
