"""The roster, and the commands that take a character."""

import io
import json
import sys
from collections import Counter

import pytest

from game.ai.spec import BotSpec, spec_of
from game.characters import (
    FULL_STRENGTH,
    bot_rating,
    character_at,
    character_named,
    people_of,
    ratings,
    roster,
)
from game.cli.main import main
from game.cli.rules_argument import read_rules
from game.engine.record import LEVELS, Seat
from game.ui.art import PORTRAITS

EVERYONE = list(roster().values())


def test_each_stop_has_two_or_three_people_one_game_and_one_champion():
    stops = Counter(each.stop for each in EVERYONE)
    assert len(stops) == 9
    for stop, people in stops.items():
        assert people in (2, 3)
        assert len({read_rules(each.rules) for each in people_of(stop)}) == 1
        [champion] = [each for each in people_of(stop) if each.champion]
        assert champion.rating == max(each.rating for each in people_of(stop))


def test_nobody_shares_a_name_or_a_face_and_everyone_is_rated():
    assert len({each.name for each in EVERYONE}) == len(EVERYONE)
    assert len({each.portrait for each in EVERYONE} & set(PORTRAITS)) == len(EVERYONE)
    assert set(ratings()) == {*LEVELS, FULL_STRENGTH, *roster()} - {"ba-hai"}


def test_a_characters_seat_plays_in_their_style():
    for each in EVERYONE:
        spec = spec_of(each.seat)
        assert (spec.level, spec.identity) == (each.level, each.id)
        assert {name: getattr(spec.style, name) for name in each.style} == each.style
        assert bot_rating(each.seat) == each.rating


def test_an_unknown_character_is_its_plain_level_and_a_person_is_nobody():
    stranger = Seat("Chú Chín", "hard", character="chu-chin")
    assert spec_of(stranger) == BotSpec("hard", identity="chu-chin")
    assert bot_rating(stranger) == ratings()["hard"]
    assert bot_rating(roster()["ba-tu"].seat._replace(bot="hard")) == ratings()["hard"]
    person = Seat("Lan", character="ba-tu")
    assert character_at(person) is spec_of(person) is bot_rating(person) is None


def test_a_champion_at_full_strength_searches_never_slips_and_keeps_their_habits():
    for each in EVERYONE:
        full = character_named(each.id + FULL_STRENGTH)
        assert bool(full) == each.champion
        if full:
            spec = spec_of(full.seat)
            assert (spec.level, spec.style.slips, spec.identity) == ("expert", 0, each.id)
            assert all(getattr(spec.style, k) * value > 0 for k, value in each.habits.items())
            assert bot_rating(full.seat) == ratings()[FULL_STRENGTH]


def test_nobody_has_the_same_habits_as_another():
    signs = [frozenset((k, v > 0) for k, v in each.habits.items()) for each in EVERYONE]
    assert len(set(signs)) == len(EVERYONE)


def test_the_command_lists_everyone(capsys):
    assert main(["characters", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["characters"]
    assert [(x["id"], x["name"], x["rules"], x["rating"]) for x in listed] == [
        (x.id, x.name, x.rules, x.rating) for x in EVERYONE
    ]
    assert main(["characters"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(EVERYONE) + 1


@pytest.mark.parametrize(("who", "move"), [("--level=easy", "5C"), ("--character=Be-Ti", "2H")])
def test_the_bot_plays_as_a_character(monkeypatch, capsys, who, move):
    request = {"rules": {"preset": "classic"}, "seat": 1, "hand": "3C 5C 7D 9H JS 2H"}
    request |= {"dealt": [6, 6], "leader": 0, "moves": [[0, "4S"]]}
    monkeypatch.setattr(sys, "stdin", io.StringIO(json.dumps(request)))
    assert main(["bot", who, "--seed", "1"]) == 0
    assert json.loads(capsys.readouterr().out) == {"move": move}


def test_the_arena_seats_a_character_in_their_style(capsys):
    arguments = ["arena", "--seed=1", "--jobs=1", "--deals=60", "--json", "Character:BE-TI", "easy"]
    assert main(arguments) == 0
    child, easy = json.loads(capsys.readouterr().out)["bots"]
    assert (child["bot"], child["forfeits"]) == ("character:be-ti", 0)
    assert child["wins"] < easy["wins"] - 2 * child["wins_error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bot", "--character", "bà tư"], "ba-tu"),
        (["bot", "--character", "be-ti+"], "only a champion"),
        (["arena", "character:", "easy"], "no character has the id"),
        (["bot", "--character", "ba-tu", "--level", "easy"], "not allowed with"),
        (["bot"], "--level --character"),
    ],
)
def test_a_wrong_choice_is_refused_in_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
