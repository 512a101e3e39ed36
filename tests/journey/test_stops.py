"""The stops as data: whatever is added to the file is checked here."""

import json
from dataclasses import asdict
from itertools import pairwise
from random import Random

import pytest

from game.assets_path import ASSETS
from game.characters import people_of, roster
from game.engine.rules import acts, parse_rules
from game.journey import stops as data
from game.journey.aims import KINDS, Manner, aim_words
from game.journey.progress import most_stars
from game.journey.stops import challenges, prizes, stops
from game.modes.lesson import lesson_named, lesson_record
from game.places import Journey
from game.ui import art
from tools.journey import play_run, report, travel


@pytest.mark.parametrize("stop", stops(), ids=lambda stop: stop.id)
def test_a_stop_has_its_own_people_game_pictures_and_lesson(stop):
    seated = {rival for each in stop.challenges for rival in (r.id for r in each.rivals)}
    assert seated >= {person.id for person in people_of(stop.id)}
    assert all(parse_rules(person.rules) == stop.rules for person in people_of(stop.id))
    assert [other.table for other in stops()].count(stop.table) == art.TABLES.count(stop.table) == 1
    for name in (stop.picture, f"{stop.picture}-small"):
        assert (ASSETS / "journey" / "pictures" / f"{name}.jpg").is_file()
    if stop.lesson:
        taught = lesson_record(lesson_named(stop.lesson)).rules
        assert taught in [each.rules for each in stop.challenges]


@pytest.mark.parametrize("stop", stops(), ids=lambda stop: stop.id)
def test_only_the_champion_bends_a_rule_and_only_one(stop):
    *others, last = stop.challenges
    assert all(each.rules == stop.rules and not each.bend for each in others)
    usual = asdict(stop.rules)
    (option,) = (name for name, value in asdict(last.rules).items() if value != usual[name])
    assert acts(option, last.rules)
    assert last.bend
    assert last.rivals[-1].champion
    assert last.rivals[-1].stop == stop.id


def test_every_aim_has_words_and_every_first_aim_can_be_eased():
    assert len(challenges()) == sum(len(stop.challenges) for stop in stops())
    assert {aim.kind for each in challenges().values() for aim in each.aims} == set(KINDS)
    for challenge in challenges().values():
        assert len(set(map(aim_words, challenge.aims))) == 3
        assert KINDS[challenge.aims[0].kind].manner in (Manner.GAMES, Manner.POINTS)


def test_the_earlier_champions_return_for_tet():
    returning = {rival.id for each in stops()[-1].challenges for rival in each.rivals}
    champions = [r for each in stops()[-1].challenges for r in each.rivals if r.champion]
    assert {rival.seat.bot for rival in champions} == {"expert"}
    assert returning >= {person.id for person in roster().values() if person.champion}


def test_prizes_are_new_and_open_one_at_a_time():
    known = {"card_back": art.BACKS[4:], "table": art.TABLES[4:]}
    assert all(prize.id in known[prize.kind] for prize in prizes())
    assert {*art.BACKS[4:], *art.TABLES[4:]} <= {prize.id for prize in prizes()}
    *for_stars, for_tet = prizes()
    assert all(later.stars - prize.stars >= 3 for prize, later in pairwise(for_stars))
    assert for_stars[-1].stars <= most_stars()
    assert for_tet.stars is None


def test_a_stop_added_to_the_file_is_on_the_map_and_can_be_played(driver, tmp_path, monkeypatch):
    everything = json.loads(data.FILE.read_bytes())
    first = everything["stops"][0]
    match = first["matches"][0] | {"id": "porch-1", "rivals": ["kevin"]}
    porch = first | {"id": "porch", "name": "Porch", "road": [[700, 340]], "matches": [match]}
    everything["stops"].insert(0, porch)
    (tmp_path / "stops.json").write_text(json.dumps(everything))
    monkeypatch.setattr(data, "FILE", tmp_path / "stops.json")
    caches = data._data, stops, challenges
    try:
        for cache in caches:
            cache.cache_clear()
        driver.go(Journey())
        driver.run(2)
        assert "Porch" in driver.texts()
        driver.click("stop-porch")
        driver.click("play")
        assert driver.match.seats[1].character == "kevin"
    finally:
        for cache in caches:
            cache.cache_clear()


def test_the_simulation_plays_real_games_and_travels_to_the_end():
    first = challenges()["kitchen-1"]
    run = play_run(first, "normal", 6, 0.01)
    assert all(game.scores and game.luck is not None and 25 < took < 300 for game, took in run)
    won = [(game._replace(places=(1, 2), scores=(9, -9)), took) for game, took in run]
    trips = [travel(dict.fromkeys(challenges(), won), Random(seed)) for seed in range(2)]
    assert len(trips[0].attempts) == len(challenges())
    assert "normal: " in report({"normal": trips})
