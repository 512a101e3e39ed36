"""What is worked out from the match files: matches, facts, games that were left, and rebuilding."""

import sqlite3
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from game.engine.record import Seat
from game.engine.record_json import check_record, record_from_json, record_to_json
from game.engine.replay import final_state
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.i18n.plates import standing
from game.storage import index
from game.storage.history import Filter
from game.storage.matches import GameKey
from game.storage.standings import Fact
from tests.storage.conftest import FOUR, SEATS, counted, lans, match, one_game
from tools.kills import everything_in
from tools.sample_games import fill_history

LAN, MINH, BOT = SEATS


def streaks(store):
    stats = store.history.statistics("lan")
    return stats.total.streak, stats.total.best_streak, stats.abandoned, stats.win_rate


def test_chops_frozen_hands_rotten_twos_and_instant_wins_are_counted(launch):
    store = launch()
    moves = [[0, "2H"], [1, "5S 5C 5D 5H"], [2, "pass"], [3, "pass"], [0, "pass"], [1, "6S"]]
    store.save_match(one_game(["2H 3S", "5S 5C 5D 5H 6S", "2S 2D 7S", "8S"], moves))
    dragon = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"
    store.save_match(one_game([dragon, "3C", "2C", "5C"], [], "b"))
    assert [+Counter(store.history.statistics(f"guest:{name}").facts) for name in "ABCD"] == [
        {Fact.CHOPPED: 1, Fact.INSTANT_WIN: 1},
        {Fact.CHOP: 1},
        {Fact.FROZEN: 1, Fact.ROTTEN_TWO: 2},
        {Fact.FROZEN: 1},
    ]
    assert [store.history.statistics(f"guest:{name}").places for name in "ABCD"] == [
        {"1": 1, "2": 1},
        {"1": 1, "unplaced": 1},
        *[{"last": 1, "unplaced": 1}] * 2,
    ]
    standings = store.history.games(Filter())[1].standings
    assert [(s.place, s.frozen) for s in standings] == [
        (2, False),
        (1, False),
        (4, True),
        (3, True),
    ]


def test_a_rated_game_is_lost_from_its_deal_until_it_is_finished(launch):
    store = launch()
    for record in (lans("a"), lans("b"), lans("left", 0)):
        store.save_match(record)
    assert streaks(store) == (0, 2, 1, 2 / 3)
    store.save_match(lans("c"))
    store = launch()
    assert streaks(store) == (1, 2, 1, 3 / 4)
    store.save_match(lans("left"))
    assert streaks(store) == (4, 4, 0, 1)


def test_discarding_a_rated_game_keeps_the_loss_and_leaving_a_casual_one_is_none(launch):
    store = launch()
    for record in (lans("rated", 0), lans("a"), lans("casual", 0, "casual"), lans("b")):
        store.save_match(record)
    store.discard_match("rated")
    assert streaks(store) == (2, 2, 1, 2 / 3)


def test_a_rated_game_that_is_left_counts_against_everyone_in_it(launch):
    store = launch()
    store.save_match(one_game(["3S 4S", "5S 6S", "7S", "8S"], [[0, "3S"]]))
    assert [store.history.statistics(f"guest:{name}").abandoned for name in "ABCD"] == [1] * 4


def test_a_stand_in_gets_the_game_and_the_seats_owner_keeps_the_points(launch):
    store, record = launch(), match(2)
    last = record.games[-1]
    theirs = tuple((n, "normal") for n, move in enumerate(last.moves) if move.seat == 0)
    record = record.with_last_game(last._replace(stand_ins=theirs, held=(((0,),), (), ())))
    store.save_match(record)
    history = store.history
    assert [history.statistics(key).total.games for key in ("lan", "minh")] == [1, 2]
    assert history.statistics("minh").by_level["normal"].games == 1
    assert history.record_of(GameKey(record.id, 2)).games[0].held == ()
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
    for player, rules, won, rated in product(
        (None, minh), (None, PRESETS["southern"]), either, either
    ):
        expected = [
            found
            for found in everything
            if (seats := [s for s in found.standings if s.player and player in (None, s.player)])
            and rules in (None, found.rules)
            and won in (None, any(s.place == 1 for s in seats))
            and rated in (None, found.rated)
        ]
        wanted = Filter(player, rules, won, rated)
        assert history.count_matches(wanted) == len(expected)
        assert history.matches(wanted, 1, 2) == expected[1:3]


def garbled(path):
    data = bytearray(path.read_bytes())
    data[8192:] = bytes(byte ^ 0x5A for byte in data[8192:])
    path.write_bytes(data)


def without_a_table(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("DROP TABLE files")


def cut(path):
    path.write_bytes(path.read_bytes()[:20_000])


@pytest.mark.parametrize(
    "harm", [Path.unlink, garbled, without_a_table, cut, lambda path: path.write_text("junk" * 999)]
)
def test_a_lost_or_damaged_index_is_built_again_the_same(launch, home, harm):
    store = launch()
    for _ in range(2):  # It is first built bit by bit, as in play.
        fill_history(store, 12, seed=counted(store))
    store.close()
    before = everything_in(home)
    harm(home / index.FILE)
    assert everything_in(home) == before


def test_damage_that_only_an_answer_finds_makes_history_unready(launch, home):
    store = launch()
    store.save_match(match(2))
    history = store.history
    with closing(sqlite3.connect(home / index.FILE)) as db, db:
        db.execute("UPDATE games SET standings = 'x'")
    assert (history.games(Filter()), history.is_ready) == ([], False)
    assert len(store.history.games(Filter())) == 2


def test_an_index_that_another_program_has_locked_is_done_without(launch, home):
    launch().save_match(match(2))
    assert counted(launch()) == 2
    with closing(sqlite3.connect(home / index.FILE)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert counted(launch()) == 2


def test_rebuilding_shows_its_progress_and_goes_on_where_it_stopped(launch, monkeypatch):
    store = launch()
    for seed in range(5):
        store.save_match(match(2, seed))
    monkeypatch.setattr(index, "BATCH", 2)
    store = launch()
    assert [store.history_progress(patience=60) for _ in range(2)] == pytest.approx([0.2, 0.4])
    store = launch()
    shares = [store.history_progress(patience=60) for _ in range(3)]
    assert shares == [pytest.approx(1 / 3), pytest.approx(2 / 3), None]


@pytest.mark.parametrize(
    ("rules", "moves", "endings", "plates"),
    [
        ("sam", [[0, "sam"], [0, "5S 6S 7S"]], "1 unplaced unplaced unplaced", "First,,,"),
        ("sam", [[0, "sam"], [0, "5S"], [1, "9C"]], "last 1 unplaced unplaced", "Last,First,,"),
        ("big-two", [[0, "5S"]], "1 last last last", "First,Last,Last,Last"),
    ],
)
def test_a_place_that_tells_nothing_is_not_second(launch, rules, moves, endings, plates):
    hands = ["5S 6S 7S" if rules == "sam" else "5S", "9C 4C 3C", "9D 4D 3D", "9H 4H 3H"]
    game = {"hands": hands, "leader": 0, "moves": moves}
    fields = {"format": 1, "id": "a", "rules": {"preset": rules}, "seats": FOUR, "games": [game]}
    (store := launch()).save_match(record := record_from_json(fields))
    charts = [store.history.statistics(f"guest:{name}").places for name in "ABCD"]
    assert charts == [{ending: 1} for ending in endings.split()]
    view = view_of(final_state(record.rules, record.games[0]), 0)
    assert [standing(view, seat) for seat in range(4)] == plates.split(",")
