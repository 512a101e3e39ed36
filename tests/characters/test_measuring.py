"""The tools that measure habits and ratings."""

from collections import Counter
from random import Random

import pytest

from game.characters import roster
from game.engine.record import LEVELS
from tools.characters import habits, ratings, tips


def test_the_fit_finds_known_ratings_within_its_intervals():
    rng, true = Random(1), {"normal": 1000, "easy": 850, "hard": 1120, "ba-tu": 900}
    deals = []
    for _ in range(3000):
        a, b = rng.sample(sorted(true), 2)
        won = rng.random() < 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
        deals.append(Counter({(a, b) if won else (b, a): 3}))  # Three pairs, but one toss.
    rated = ratings.fit(deals)
    assert rated.pop("normal")[:2] == (1000, 0)
    for player, (value, margin, _games) in rated.items():
        assert abs(value - true[player]) < 1.3 * margin
        assert 18 < margin < 28


def test_the_tournament_seats_everyone_in_every_game_and_repeats_exactly():
    fixtures = list(ratings.fixtures(1500, 0, seed=1))
    met = {(player, each.rules) for each in fixtures for player in each.players}
    assert len(met) == (len(LEVELS) + len(roster()) - 2) * len({x.rules for x in roster().values()})
    assert all(len(set(each.players)) == 4 for each in fixtures)
    assert ratings.play(fixtures[1]) == ratings.play(fixtures[1]) != Counter()
    guests = {each.players[0] for each in ratings.fixtures(0, 9, seed=1)}
    assert guests == {"expert", *(each.id + "+" for each in roster().values() if each.champion)}


def test_a_tournament_carries_on_from_its_file(tmp_path):
    fixtures, file = list(ratings.fixtures(2, 0, seed=1)), tmp_path / "kept.jsonl"
    ratings.results(fixtures[:1], 1, file)
    assert ratings.results(fixtures, 1, file) == list(map(ratings.play, fixtures))
    assert len(file.read_text("utf-8").splitlines()) == 2


def test_a_habit_is_found_and_a_missing_one_is_not(monkeypatch):
    boatman = roster()["chu-ba"]
    (finding, _high), seen_in = habits.measure(boatman, 8, seed=1)
    assert seen_in > 0.8
    assert finding.shows
    assert finding.own == pytest.approx(1)
    monkeypatch.setitem(roster(), "chu-ba", boatman._replace(style={}))
    assert not habits.measure(boatman, 8, seed=1).findings[0].shows


def test_a_tip_is_priced_against_the_same_deals_without_it():
    hoarder = roster()["kevin"]
    assert tips.gain(hoarder._replace(tip="fight"), 400, seed=1).value > 0
    with pytest.raises(KeyError):
        tips.gain(hoarder._replace(tip="pray"), 5, seed=1)
