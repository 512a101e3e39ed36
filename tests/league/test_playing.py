"""The League and today's field, through the real app."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest

from game.ai.field import field_game, outcome, played_by
from game.ai.readiness import Kernel
from game.cli.main import main
from game.engine.dealing import deal
from game.engine.record import Game, Seat, Stakes
from game.engine.record_json import record_to_json
from game.engine.replay import final_state
from game.engine.rules import PRESETS
from game.i18n.dates import today
from game.league.divisions import member
from game.league.season import position
from game.league.words import placement_aim
from game.modes.daily import todays_record
from game.modes.league import LeagueDeal, begin_season, record_for
from game.places import Journey, League, LeagueTable, Place, PlayOn, TodaysDeal, TodaysField
from game.scenes.league.parting import PartingScene
from game.scenes.league.reveal import RevealScene
from game.scenes.league.season import LeagueScene
from game.standing.par import SMALL_FIELD, STANDARD_FIELD, moves_in
from game.storage.backup import write_backup
from game.storage.league import PLACEMENT
from game.storage.progress import DailyResult
from game.storage.restore import restore
from game.storage.store import Store
from tests.frozen import three_frozen
from tests.league.playing import (
    enter,
    finish_deal,
    made_up_deals,
    make_up_field,
    person_of,
    present_season,
)
from tests.table.playing import move_at_once, settle, wait_for_turn


@pytest.fixture(autouse=True)
def _a_small_field(monkeypatch):
    monkeypatch.setattr("game.ai.readiness._in_use", Kernel.PLAIN)


def play_as(driver, key):
    """Make that member's moves at the real table, and give their game."""
    theirs = field_game(driver.match.record, 0, key, member(key).seat)
    moves = moves_in(theirs.moves)
    while wait_for_turn(driver):
        assert not driver.app.store.matches.field(driver.match.record.id)
        move = moves[len(driver.match.game.moves)]
        if move.seat:
            driver.scene.player.press("pass")
        else:
            move_at_once(driver, move.cards)
    settle(driver)
    return theirs


def test_a_first_deal_from_the_menu_to_the_table_and_a_members_game(driver):
    store = driver.app.store
    person = person_of(store)
    driver.go(Place.MENU)
    driver.run_until(lambda: driver.find("league"))
    driver.click("league")
    driver.click("begin")
    assert present_season(store).rules == PRESETS["southern"]
    driver.click("onward")
    assert driver.mode.rated
    assert driver.scene.place == "cafe"
    twin = present_season(store).members[-1]
    theirs = play_as(driver, twin)
    assert driver.match.game.moves == moves_in(theirs.moves)  # The opponents were the same.
    driver.wait_for_storage()
    assert not any(text.startswith("Rating") for text in driver.texts())
    ended = {"Compare", "Did the others do better with your cards?"}
    driver.run_until(lambda: ended <= set(driver.texts()))
    assert not any(text.startswith("Rating") for text in driver.texts())
    assert driver.scene.effects.gains  # So the plates do not say the same again.
    assert driver.scene.board.plates.points_hidden
    driver.click("next")
    assert isinstance(driver.scene, RevealScene)
    assert not driver.find("onward")
    driver.run_until(lambda: driver.find("onward"), dt=0.5)
    assert any(text.startswith("Rating") for text in driver.texts())
    (deal,) = present_season(store).deals
    assert deal[0] == deal[-1] == theirs.points

    words = []
    for number in range(1, 6):
        driver.click(f"member-{number}")
        assert isinstance(driver.scene, PartingScene)
        driver.run(0.15)
        words += driver.texts()
        driver.key(pygame.K_ESCAPE)
    assert any(f"{member(twin).name} played every card as you did" in text for text in words)
    assert any("Best move:" in text for text in words)
    driver.click("onward")
    assert isinstance(driver.scene, LeagueScene)
    assert "Play deal 2 of 6" in driver.texts()
    assert store.history.careers.read(person.id).rating.games == 1


def test_a_deal_cannot_be_thrown_in_or_looked_into(make_driver, tmp_path):
    driver = make_driver(tmp_path)
    store = driver.app.store
    enter(store, 0, size=5)
    driver.go(LeagueTable())
    record = driver.match.record
    driver.go(Place.LAST_TABLE)
    store.discard_match(record.id)
    driver.go(PlayOn(record._replace(id="", occasion="", stakes=Stakes.CASUAL)))
    assert any("Finish it first" in text for text in driver.texts())
    driver.close()
    driver = make_driver(tmp_path)
    driver.go(LeagueTable())
    assert driver.match.game.hands == record.games[0].hands


def test_a_kill_before_the_results_loses_nothing_and_one_after_doubles_nothing(
    make_driver, tmp_path
):
    for launch in range(3):
        driver = make_driver(tmp_path)
        store = driver.app.store
        if not launch:
            enter(store, 0, size=5)
            finish_deal(store)
        else:
            driver.go(LeagueTable() if launch == 1 else League())
            assert isinstance(driver.scene, RevealScene) == (launch == 1)
            driver.run(0.5)
        assert len(present_season(store).deals) == min(launch, 1)
        driver.close()


def test_a_deal_of_a_season_that_a_merge_put_second_still_shows_its_results(driver):
    store = driver.app.store
    second = enter(store, 1, size=5)
    record = finish_deal(store)
    make_up_field(store, record, second.members, [0] * 5)
    store.league.begin(second._replace(number=7, begun=second.begun - 1))
    driver.go(League())
    driver.run_until(lambda: store.league.latest(second).deals)
    assert driver.scene.subtitle().startswith("Another season, from before a merge · ")
    assert [type(scene).__name__ for scene in driver.app.scenes[1:]] == [
        "LeagueScene",
        "LeagueReveal",
    ]


def test_a_placement_that_ends_leads_to_the_season_that_a_merge_left_waiting(driver):
    store = driver.app.store
    placing = enter(store, PLACEMENT, made_up_deals(5, edge=9, size=5), size=5)
    waiting = enter(store, 0, size=5)
    driver.go(League())
    store.league.add_deal(placing, 5, (9, 0, 0, 0, 0, 0))
    page = driver.app.scenes[1]
    page.enter()
    assert "Next: The neighbourhood" in page._ending().words()
    assert page._onward().words() == "Next season"
    driver.go(League())
    assert driver.scene.season == waiting


def test_a_placement_that_is_passed_over_promises_no_division(driver):
    store = driver.app.store
    placements = [enter(store, PLACEMENT, size=5) for _ in range(2)]
    records = [record_for(store, person_of(store), each) for each in placements]
    modes = (LeagueDeal(store, r, None, each) for r, each in zip(records, placements, strict=True))
    promised = [mode.aims().lines[0][:2] == placement_aim(placements[0]) for mode in modes]
    assert promised == [True, False]


@pytest.mark.parametrize("to", [League(), Journey(), TodaysField("daily-0")])
def test_results_open_as_their_owner_and_wait_for_one_who_was_removed(driver, to):
    store = driver.app.store
    lan, minh = (store.profiles.add(name, "cat", "gold") for name in ("Lan", "Minh"))
    store.profiles.remove(lan.id)
    store.choose_person(minh.id)
    driver.go(to._replace(person=lan.id))
    assert (len(driver.app.scenes), store.person) == (1, minh)
    store.profiles.bring_back(lan.id)
    driver.go(to._replace(person=lan.id))
    assert (len(driver.app.scenes), store.person) == (2, lan)


def test_a_restore_takes_back_no_result_and_brings_later_ones(driver, tmp_path):
    store = driver.app.store
    season = enter(store, 1, made_up_deals(3))
    write_backup(store.data, tmp_path / "early.zip")
    store.league.add_deal(season, 3, (-9,) + (0,) * 11)
    store.league.add_deal(season, 3, (9,) + (0,) * 11)
    write_backup(store.data, tmp_path / "late.zip")
    other = Store(tmp_path / "other")
    for name in ("early", "late", "early"):
        restore(store, tmp_path / f"{name}.zip")
        restore(other, tmp_path / f"{name}.zip")
    assert [deal[0] for deal in present_season(store).deals[3:]] == [-9]
    assert other.league.value == store.league.value
    other.close()


@pytest.mark.parametrize(("field", "way"), [(-30, 1), (30, -1)])
def test_the_rating_goes_by_the_field_and_not_by_the_table(driver, field, way):
    store = driver.app.store
    season, person = enter(store, 0, size=5), person_of(store).id
    record = finish_deal(store, seed=4)
    assert abs(store.history.careers.read(person).rating.value - 1000) < 50
    make_up_field(store, record, season.members, [field] * 5)
    assert (store.history.careers.read(person).rating.value - 1000) * way > 50


def test_a_season_keeps_its_house_rules_without_the_cheating(driver):
    store, rules = driver.app.store, replace(PRESETS["northern"], cheating=True)
    begin_season(store, person_of(store).id, rules, placed=True)
    begin_season(store, person_of(store).id, PRESETS["classic"])
    (season,) = store.league.of(person_of(store).id)
    assert (season.rules, season.members) == (PRESETS["northern"], SMALL_FIELD)
    driver.go(League())
    driver.click("how")
    assert any("players, not 12, on this computer" in text for text in driver.texts())


@pytest.mark.parametrize("preset", PRESETS)
def test_a_members_moves_are_kept_exactly_in_every_game(driver, preset):
    store = driver.app.store
    begin_season(store, person_of(store).id, replace(PRESETS[preset], last_card="declare"))
    record = finish_deal(store)
    game = field_game(record, 0, "linh", member("linh").seat)
    assert moves_in(game.moves) == played_by(record, 0, member("linh").seat).moves


def test_todays_deal_shows_the_field_and_the_household_only_afterwards(driver, monkeypatch):
    store, copied = driver.app.store, []
    monkeypatch.setattr("game.scenes.learn.daily.copy_text", lambda _, text: copied.append(text))
    person_of(store)
    other = store.profiles.add("Bà Ngoại", "dog", "jade")
    store.progress_of(other.id).finish_daily(today(), DailyResult(1, 3))
    driver.go(Place.DAILY)
    driver.choose("game", "classic")
    assert "Bà Ngoại" not in driver.texts()
    with monkeypatch.context() as patch:  # The game goes on however slow the field is.
        patch.setattr(driver.app.router.league.fields, "poll", lambda: None)
        driver.go(TodaysDeal("classic"))
        play_as(driver, SMALL_FIELD[0])
        driver.click("next")
        assert any("0 of 5 have finished" in text for text in driver.texts())
    driver.run(0.5)
    driver.key(pygame.K_SPACE)
    driver.click("onward")
    assert {"Bà Ngoại", "Others’ average"} <= set(driver.texts())
    driver.run_until(lambda: any(text.startswith("Rating") for text in driver.texts()))
    driver.click("copy")
    assert sum(map(copied[0].count, "🟩🟨⬜")) == len(SMALL_FIELD)
    assert not set(copied[0]) & set("♠♣♦♥")


def test_a_later_try_at_todays_deal_may_undo_and_then_says_that_it_had_help(driver, monkeypatch):
    store, copied = driver.app.store, []
    monkeypatch.setattr("game.scenes.learn.daily.copy_text", lambda _, text: copied.append(text))
    first = person_of(store)
    store.save_match(todays_record(store, "classic"), closed=True)
    store.progress.finish_daily(today(), DailyResult(4, -9))
    store.choose_person(store.profiles.add("Hà", "dog", "jade").id)
    driver.go(TodaysDeal("classic"))
    wait_for_turn(driver)
    assert driver.find("undo")
    record = driver.match.record
    driver.go(Place.DAILY)
    game = record.games[0]._replace(moves=played_by(record, 0, Seat("", "easy")).moves)
    store.save_match(record.with_last_game(game._replace(assisted=True)), closed=True)
    make_up_field(store, record, SMALL_FIELD, [-9] * 5)
    store.progress.finish_daily(today(), DailyResult(1, 3, assisted=True))
    driver.go(TodaysField(record.id, slowly=False))
    assert "Played with help" in driver.texts()
    driver.key(pygame.K_ESCAPE)
    driver.choose("game", "classic")
    assert [text for text in driver.texts() if text in (first.name, "Hà")] == [first.name, "Hà"]
    driver.click("copy")
    assert "I beat 5 of 5 (with help)" in copied[0]


def test_a_deal_that_was_left_says_that_its_loss_is_replaced(driver):
    store = driver.app.store
    enter(store, PLACEMENT, size=5)
    for place in (LeagueTable(), League(), LeagueTable(), League()):
        driver.go(place)
    assert not {"1", "6", "1st", "6th"} & set(driver.texts()[: driver.texts().index("Any score")])
    assert store.history.careers.read(person_of(store).id).rating.value < 1000
    make_up_field(store, finish_deal(store), present_season(store).members, [-30] * 5)
    now = round(store.history.careers.read(person_of(store).id).rating.value)
    driver.go(League())
    driver.key(pygame.K_SPACE)
    words = f"Rating {now} (+{now - 1000}) · No extra loss for leaving"
    driver.run_until(lambda: words in driver.texts())
    assert "Rival" not in driver.texts()


@pytest.mark.parametrize("field_points", [-30, 30])
def test_leaving_a_deal_costs_as_much_as_the_worst_way_to_finish_it(driver, field_points):
    store = driver.app.store
    enter(store, PLACEMENT, size=5)
    driver.go(LeagueTable())
    driver.go(League())
    left = store.history.careers.read(person_of(store).id).rating.value
    record, members = finish_deal(store), present_season(store).members
    games = [field_game(record, 0, key, member(key).seat) for key in members]
    store.matches.add_field(record.id, [game._replace(points=field_points) for game in games])
    finished = store.history.careers.read(person_of(store).id).rating.value
    assert finished == pytest.approx(left) if field_points > 0 else finished > left + 100


def test_the_par_command(driver, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.ai.readiness._in_use", Kernel.COMPILED)
    enter(driver.app.store, 0)
    record, path = finish_deal(driver.app.store), tmp_path / "game.json"
    path.write_text(json.dumps(record_to_json(record)))
    assert main(["par", "--json", "--seat", "2", str(path)]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [game["id"] for game in answer["field"]] == list(STANDARD_FIELD)
    points = [game["points"] for game in answer["field"]]
    assert answer["par"] == pytest.approx(sum(points) / 11, abs=1e-4)
    with_hard = record._replace(seats=(Seat("", "hard"), *record.seats[1:]))
    assert points[0] == field_game(with_hard, 2, "", member(STANDARD_FIELD[0]).seat).points
    assert main(["par", "--seat", "4", str(path)]) == 2
    path.write_text(
        json.dumps(record_to_json(record.with_last_game(record.games[0]._replace(moves=()))))
    )
    assert main(["par", "--seat", "0", str(path)]) == 2
    assert "still in play" in capsys.readouterr().err


def test_format_1_still_opens(make_driver, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "league-1", tmp_path / "home")
    driver = make_driver(tmp_path / "home")
    season = present_season(driver.app.store)
    assert (season.division, len(season.deals), position(season)) == (1, 9, 7)
    rating = driver.app.store.history.careers.read(season.person).rating
    assert round(rating.value, 2) == 901.05  # as it was on the day
    driver.go(League())
    driver.click("deal-8")
    driver.click("member-1")
    assert isinstance(driver.scene, PartingScene)
    assert not driver.app.store.take_notices()


def test_three_hands_that_were_frozen_together_all_came_last():
    record = three_frozen()
    end = final_state(record.rules, record.games[0])
    assert [outcome(end, seat)[1] for seat in range(4)] == [4, 1, 4, 4]


def test_a_deal_that_someone_else_played_in_a_season_shows_once_and_to_its_owner(driver):
    """As after restoring from a computer on which the two were merged."""
    store = driver.app.store
    season = enter(store, 1, size=5)
    other = store.profiles.add("Bà", "cat", "gold")
    record = record_for(store, other, season)
    store.save_match(record._replace(games=(Game(deal(record.rules, 4, Random(1))),)))
    make_up_field(store, finish_deal(store), season.members, [0] * 5)
    driver.go(League(other.id))
    assert type(driver.scene).__name__ == "JoinScene"
    driver.go(League(season.person))
    driver.run_until(lambda: store.league.latest(season).deals)
    driver.go(League(season.person))
    assert type(driver.scene).__name__ == "LeagueScene"
