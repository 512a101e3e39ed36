"""The database: filters, and statistics against a plain recount."""

from itertools import accumulate, groupby, product
from statistics import fmean

import pytest

from game.engine.record import Seat
from game.engine.record_json import record_from_json
from game.engine.rules import PRESETS
from game.storage.history import Filter
from tests.storage.conftest import match
from tools.sample_games import fill_history

COUNT = {"preset": "southern", "scoring": "count"}


def mine(game, player):
    return next((seat for seat in game.standings if seat.player == player), None)


def test_filters_and_pages_agree_with_the_whole_list(launch):
    store = launch()
    fill_history(store, 30)
    history, minh = store.history, store.profiles.all()[1].id
    everything = history.games(Filter())
    assert [game.number for game in everything] == [6, 5, 4, 3, 2, 1] * 5
    either = (None, False, True)
    for rules, won, rated in product((None, *PRESETS.values()), either, either):
        expected = [
            game
            for game in everything
            if (seat := mine(game, minh))
            and rules in (None, game.rules)
            and won in (None, seat.place == 1)
            and rated in (None, game.rated)
        ]
        wanted = Filter(minh, rules, won, rated)
        assert history.count(wanted) == len(expected)
        assert history.games(wanted, 1, 4) == expected[1:5]
    by_people = [g for g in everything if any(s.player and s.place == 1 for s in g.standings)]
    assert history.games(Filter(won=True)) == by_people
    classic = Filter(rules=PRESETS["classic"])
    assert history.games(classic) == [game for game in everything if game.rules == classic.rules]


@pytest.mark.parametrize("rated_only", [False, True])
def test_statistics_agree_with_a_recount(launch, rated_only):
    store = launch()
    fill_history(store, 42)
    lan, minh, _ = (profile.id for profile in store.profiles.all())
    games = store.history.games(Filter(lan, rated=rated_only or None), limit=99)[::-1]
    seats = [mine(game, lan) for game in games]
    wins = [seat.place == 1 for seat in seats]
    stats = store.history.statistics(lan, rated_only)

    assert (stats.total.games, stats.total.wins) == (len(games), sum(wins))
    current, shelved = store.history.unfinished()
    since = sum(game in games for game in store.history.games_in(current.id))
    assert (current.rated, shelved.rated) == (True, True)
    story = [*wins[: len(wins) - since], False, *wins[len(wins) - since :], False]
    assert stats.total.best_streak == max(won * len(list(run)) for won, run in groupby(story))
    assert (stats.abandoned, stats.recent) == (2, story[-10:])
    assert sum(tally.par for tally in stats.by_rules.values()) == len(games) / 4
    assert stats.points == list(enumerate(accumulate((s.points for s in seats), initial=0)))
    assert stats.overall_form.luck == pytest.approx(fmean(seat.luck for seat in seats))
    worst = [max(each.place for each in game.standings) for game in games]
    beat_nobody = [s.place == w and not s.unplaced for s, w in zip(seats, worst, strict=True)]
    assert stats.places.get("last", 0) == sum(beat_nobody)
    assert sum(stats.places.values()) == len(games)
    for rules, tally in stats.by_rules.items():
        under = [won for game, won in zip(games, wins, strict=True) if game.rules == rules]
        assert tally[:2] == (len(under), sum(under))
    for level, tally in stats.by_level.items():
        others = ([s.seat for s in game.standings if s.player != lan] for game in games)
        assert tally.games == sum(any((s.bot or "people") == level for s in o) for o in others)
    met = [(mine(g, lan).place, mine(g, minh).place) for g in games if mine(g, minh)]
    ahead, behind = sum(a < b for a, b in met), sum(a > b for a, b in met)
    assert stats.rivals[minh][:3] == (len(met), ahead, behind)


def test_losers_with_as_many_cards_share_a_place(launch):
    game = {"hands": ["3S", "4S 5S", "6S", "7S 8S"], "moves": [[0, "3S"]]}
    store = launch()
    store.save_match(record_from_json({"format": 1, "id": "a", "games": [game]}))
    assert [seat.place for seat in store.history.games(Filter())[0].standings] == [1, 3, 2, 3]


def test_losers_with_as_many_cards_rank_by_points(launch):
    game = {"hands": ["3S", "4S 2H", "6S 2S", "7S 8S"], "moves": [[0, "3S"]]}
    store = launch()
    store.save_match(record_from_json({"format": 1, "id": "a", "rules": COUNT, "games": [game]}))
    standings = store.history.games(Filter())[0].standings
    assert [(seat.place, seat.points) for seat in standings] == [(1, 18), (4, -8), (3, -6), (2, -4)]


def test_guests_are_known_by_name_and_bots_are_not_players(launch):
    store, name = launch(), "'; DROP TABLE games; --"
    store.save_match(match(seats=(Seat(name), Seat(name), Seat("Linh", "easy"))))
    assert store.history.players() == {f"guest:{name}": Seat(name)}
    assert store.history.statistics(f"guest:{name}").total.games == 1
