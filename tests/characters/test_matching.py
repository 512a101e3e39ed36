"""Whom Play seats."""

from random import Random

import pytest

from game.cast import AVATARS, PLAIN_BOTS
from game.characters import bot_rating, level_shown, roster
from game.engine.record import Goal, Seat
from game.engine.rules import PRESETS
from game.modes import seating
from game.modes.matching import matched, strength_of
from game.places import NewMatch
from game.standing.rating import Rating
from game.storage.careers import Career
from game.storage.statistics import Tally
from game.storage.store import Store
from tools.sample_games import sample_match


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "home")
    yield store
    store.close()


def rated(value):
    return Career(Rating()._replace(value=value, games=30))


def rate(store, value):
    vars(store)["career"] = lambda _person: rated(value)


def test_no_face_belongs_to_two():
    faces = [*AVATARS, *(each.portrait for each in roster().values())]
    faces += [face for bots in PLAIN_BOTS.values() for face in bots]
    assert len(set(faces)) == len(faces)


@pytest.mark.parametrize("strength", [850, 950, 1020, 1090])
def test_the_matched_are_near_and_not_seated_already(strength):
    first = matched(rated(strength), [])
    assert all(abs(each.rating - strength) < 80 for each in first)
    assert first[0] not in matched(rated(strength), [Seat(first[0].name.upper())])


def test_casual_results_count_until_there_is_a_rating():
    linh = roster()["linh"].rating
    winning, losing = (Career(unaided={"linh": Tally(200, n, 200 - n, 0)}) for n in (128, 72))
    assert strength_of(winning) == pytest.approx(linh + 100, abs=15)
    assert strength_of(losing) == pytest.approx(linh - 100, abs=15)
    assert strength_of(Career(unaided={"linh": Tally(1, 1, 0, 0)})) < strength_of(None) + 40


@pytest.mark.parametrize("assisted", [False, True])
def test_only_games_without_help_show_my_strength(store, assisted):
    me = seating.enrolled_learner(store)
    record = sample_match(PRESETS["southern"], (me, roster()["linh"].seat), 3, Random(1))
    games = tuple(game._replace(assisted=assisted) for game in record.games)
    store.save_match(record._replace(id="three", games=games))
    assert (strength_of(store.history.career(me.profile)) == strength_of(None)) == assisted


def test_a_plate_gives_a_character_the_level_that_new_game_does(driver):
    linh = roster()["linh"]
    assert level_shown(linh.seat) == "easy" != linh.seat.bot
    driver.go(NewMatch(PRESETS["classic"], (Seat("Lan"), linh.seat), Goal()))
    driver.run_until(lambda: any(text.startswith("Easy") for text in driver.texts()))


def test_opponents_follow_my_strength_unless_i_chose_them(store):
    seating.welcome(store, "Lan", "southern")
    rate(store, 840)
    rules, (lan, *weaker), goal = seating.remembered_table(store)
    seating.remember_table(store, rules, (lan, *weaker), goal)
    rate(store, 1090)
    _lan, *stronger = seating.remembered_table(store).seats
    assert all(seat.character for seat in (*weaker, *stronger))
    assert min(map(bot_rating, stronger)) > max(map(bot_rating, weaker)) + 100
    own = (lan, *stronger[:2], seating.new_bot([], "easy"))
    seating.remember_table(store, rules, own, goal)
    rate(store, 840)
    assert seating.remembered_table(store).seats == own


def test_the_table_that_version_2_set_for_a_newcomer_gets_characters(store):
    bots = Seat("Bà Tư", "easy"), Seat("Chú Ba", "normal"), Seat("Linh", "normal")
    store.remember_table(PRESETS["classic"], (Seat("Lan"), *bots), Goal())
    assert all(seat.character in roster() for seat in seating.remembered_table(store).seats[1:])
