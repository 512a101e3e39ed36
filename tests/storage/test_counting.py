"""What is worked out from stored games: matches, facts, abandoned games, and catching up."""

import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from itertools import product
from random import Random

import pytest

from game.engine.record import Seat
from game.engine.record_json import check_record, record_from_json, record_to_json
from game.engine.rules import PRESETS
from game.storage import archive
from game.storage.history import Filter
from game.storage.standings import Fact
from tests.storage.conftest import FIXTURES, SEATS, match, troubles
from tools.sample_games import as_version_1, cut_short, fill_history, sample_match

LAN, MINH, BOT = SEATS
FOUR = [{"name": name} for name in "ABCD"]


def one_game(hands, moves, name="a", seats=FOUR, **notes):
    game = {"hands": hands, "leader": 0, "moves": moves, "salt": name, **notes}
    rules = {"preset": "southern", "scoring": "count"}
    return record_from_json(
        {"format": 1, "id": name, "rules": rules, "seats": seats, "games": [game]}
    )


def lans(name, moves=1):
    """She wins with her first move."""
    seats = [{"name": "Lan", "profile": "lan"}, {"name": "Linh", "bot": "easy"}]
    return one_game(["3S", "4S"], [[0, "3S"]][:moves], name, seats)


def streaks(store):
    stats = store.history.statistics("lan")
    return stats.total.streak, stats.total.best_streak, stats.abandoned, stats.win_rate


def test_chops_frozen_hands_rotten_twos_and_instant_wins_are_counted(launch):
    store = launch()
    moves = [[0, "2H"], [1, "5S 5C 5D 5H"], [2, "pass"], [3, "pass"], [0, "pass"], [1, "6S"]]
    store.save_match(one_game(["2H 3S", "5S 5C 5D 5H 6S", "2S 2D 7S", "8S"], moves))
    dragon = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"
    store.save_match(one_game([dragon, "3C", "2C", "5C"], [], "b"))
    assert [store.history.statistics(f"guest:{name}").facts for name in "ABCD"] == [
        {Fact.CHOPPED: 1, Fact.INSTANT_WIN: 1},
        {Fact.CHOP: 1},
        {Fact.FROZEN: 1, Fact.ROTTEN_TWO: 2},
        {Fact.FROZEN: 1},
    ]
    standings = store.history.games(Filter())[1].standings
    assert [(s.place, s.frozen) for s in standings] == [
        (2, False),
        (1, False),
        (4, True),
        (3, True),
    ]


def test_a_game_that_is_undone_takes_its_facts_and_its_match_with_it(launch):
    store, record = launch(), one_game(["3S", "2S", "5S", "6S"], [[0, "3S"]])
    store.save_match(record)
    assert store.history.statistics("guest:B").facts == {Fact.FROZEN: 1, Fact.ROTTEN_TWO: 1}
    store.save_match(cut_short(record, 0))
    assert store.history.statistics("guest:B").facts == {}
    assert store.history.matches(Filter()) == store.history.matches(Filter("guest:B")) == []


def test_a_game_is_abandoned_from_when_it_is_replaced_until_it_is_finished(launch):
    store = launch()
    for record in (lans("a"), lans("b"), lans("left", 0)):
        store.save_match(record)
    assert streaks(store) == (2, 2, 0, 1)
    store.save_match(lans("c", 0))
    assert streaks(store) == (0, 2, 1, 2 / 3)
    store.save_match(lans("c"))
    assert streaks(store) == (1, 2, 1, 3 / 4)
    store.save_match(lans("left", 0))
    store = launch()
    assert streaks(store) == (1, 2, 1, 3 / 4)
    store.save_match(lans("left"))
    assert streaks(store) == (4, 4, 0, 1)


def test_discarding_a_match_does_not_undo_abandoning_it(launch):
    store = launch()
    store.save_match(lans("current", 0))
    store.discard_match("current")
    store.save_match(lans("shelved", 0))
    store.save_match(lans("won"))
    store.discard_match("shelved")
    assert streaks(store) == (1, 1, 2, 1 / 3)


def test_of_several_people_only_those_who_moved_have_abandoned_the_game(launch):
    store = launch()
    store.save_match(one_game(["3S 4S", "5S 6S", "7S", "8S"], [[0, "3S"], [1, "pass"]]))
    store.save_match(lans("next"))
    assert [store.history.statistics(f"guest:{name}").abandoned for name in "ABCD"] == [1, 1, 0, 0]


def test_a_stand_in_gets_the_game_and_the_seats_owner_keeps_the_points(launch):
    store, record = launch(), match(2)
    last = record.games[-1]
    theirs = tuple((n, "normal") for n, move in enumerate(last.moves) if move.seat == 0)
    record = record.with_last_game(last._replace(stand_ins=theirs, held=(((0,),), (), ())))
    store.save_match(record)
    history = store.history
    assert [history.statistics(key).total.games for key in ("lan", "minh")] == [1, 2]
    assert history.statistics("minh").by_level["normal"].games == 1
    assert history.record_of(2).games[0].held == ()
    (found,) = history.matches(Filter("lan"))
    totals = check_record(record_to_json(record)).sheet.totals
    assert [(s.seat, s.points) for s in found.standings] == list(zip(SEATS, totals, strict=True))


def test_a_match_adds_up_everyone_who_sat_at_it(launch):
    store, before, after = launch(), match(2), match(3, 1, (BOT, Seat("Hoa"), LAN))
    record = after._replace(earlier=check_record(record_to_json(before)).sittings)
    store.save_match(record)
    sheet, (found,) = check_record(record_to_json(record)).sheet, store.history.matches(Filter())
    assert [s[:3] for s in found.standings] == list(
        zip(sheet.players, sheet.places, sheet.totals, strict=True)
    )
    assert [game.number for game in store.history.games_in(record.id)] == [1, 2, 3, 4, 5]
    assert found.games == 5


def test_filters_and_pages_of_matches_agree_with_the_whole_list(launch):
    store = launch()
    fill_history(store, 36)
    history, minh = store.history, store.profiles.all()[1].id
    everything = history.matches(Filter())
    assert len(everything) >= 6
    for found in everything:
        games, totals = history.games_in(found.id), Counter()
        for game in games:
            totals.update({s.seat: s.points for s in game.standings})
        assert {s.seat: s.points for s in found.standings} == totals
        assert (found.games, found.assisted) == (len(games), any(g.assisted for g in games))
    either = (None, False, True)
    for player, rules, won, assisted in product(
        (None, minh), (None, PRESETS["southern"]), either, either
    ):
        expected = [
            found
            for found in everything
            if (seats := [s for s in found.standings if s.player and player in (None, s.player)])
            and rules in (None, found.rules)
            and won in (None, any(s.place == 1 for s in seats))
            and assisted in (None, found.assisted)
        ]
        wanted = Filter(player, rules, won, assisted)
        assert history.count_matches(wanted) == len(expected)
        assert history.matches(wanted, 1, 2) == expected[1:3]


def test_games_that_release_1_stored_gain_their_matches_and_facts(launch, home):
    shutil.copytree(FIXTURES / "home-1-busy", home)
    store = launch()
    history, lan = store.history, store.profiles.all()[0].id
    found = {found.id: found.games for found in history.matches(Filter())}
    assert (found["done-0"], found["shelved"], found["waiting"], sum(found.values())) == (
        3,
        2,
        1,
        32,
    )
    assert history.statistics(lan).abandoned == 1  # the shelved match's
    _, frozen, _ = history.games_in("eventful")
    assert any(seat.frozen for seat in frozen.standings)
    assert sum((Counter(history.statistics(key).facts) for key in history.players()), Counter())
    assert (home / "backups" / "history-1.sqlite").exists()
    assert troubles(store) == []


def everything_counted(store):
    history = store.history
    players = product(history.players(), (False, True))
    return [history.statistics(*who) for who in players], history.matches(Filter())


@pytest.fixture
def old_history(launch, home):
    """Thirty games in version 1, and what should come of counting them."""
    store = launch()
    for seed in range(5):
        store.save_match(sample_match(PRESETS["southern"], SEATS, 6, Random(seed)))
    expected = everything_counted(store)
    store.close()
    as_version_1(home)
    return expected


def test_counting_shows_its_progress_and_no_other_answer_waits_for_it(
    launch, old_history, monkeypatch
):
    monkeypatch.setattr(archive, "BATCH", 6)
    store, shares = launch(), []
    assert store.history.count(Filter()) == 30
    while (share := store.history_progress()) is not None:
        shares.append(share)
        store.history  # noqa: B018 - waits for the batch in hand
    assert sorted(set(shares) - {0})[:3] == pytest.approx([0.2, 0.4, 0.6])
    assert everything_counted(store) == old_history


KILLED = """
import itertools, os, pathlib, sys
from game.storage import archive, store, tallies
archive.BATCH, calls, real = 6, itertools.count(), tallies.outcome_of
tallies.outcome_of = lambda record: os._exit(9) if next(calls) == 9 else real(record)
store.Store(pathlib.Path(sys.argv[1])).history.players()
"""


def test_counting_that_is_killed_goes_on_from_its_last_batch(launch, home, old_history):
    for counted in (6, 12):
        assert subprocess.run([sys.executable, "-c", KILLED, home], check=False).returncode == 9
        with closing(sqlite3.connect(home / "history.sqlite")) as db:
            assert db.execute("SELECT game FROM counted").fetchone() == (counted,)
    assert everything_counted(launch()) == old_history


def test_a_game_that_cannot_be_replayed_keeps_its_standings(launch, home, old_history):
    with closing(sqlite3.connect(home / "history.sqlite", isolation_level=None)) as db:
        db.execute("UPDATE records SET record = x'00' WHERE game = 3")
    assert launch().history.statistics("lan").total == old_history[0][0].total


def test_the_twin_is_counted_when_it_takes_over(launch, home):
    store = launch()
    fill_history(store, 18)
    expected = everything_counted(store)
    store = launch()
    (home / "history.sqlite").unlink()
    assert everything_counted(store) == expected
