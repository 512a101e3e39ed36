"""A person is one id everywhere: through a new name, a removal and a merge."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.engine.daily import occasion_of
from game.engine.record import Seat
from game.engine.replay import final_state
from game.journey.progress import JourneyProgress
from game.modes.opening import retried
from game.modes.seating import enrolled, remembered_table
from game.storage.history import Filter
from game.storage.matches import daily_id
from game.storage.owed import begun_try
from game.storage.progress import DailyResult
from tests.storage.conftest import match, rated_match
from tests.storage.test_two_computers import played_on
from tools.sample_games import cut_short


def table(person):
    return Seat(person.name, None, person.id), Seat("Linh", "easy")


def with_a_past(store, name, seed, stars):
    person = store.profiles.add(name, "cat", "gold")
    store.save_match(rated_match(3, seed, table(person)), closed=True)
    store.progress_of(person.id).finish_lesson(name)
    store.journey.begin(name, person.id, "kitchen-1")
    store.journey.decide(name, stars, 50)
    return person


def has(store, person):
    history = store.history
    stars = JourneyProgress(store.journey.attempts, person.id).stars
    games, rated = history.statistics(person.id).total.games, history.career(person.id).rating.games
    return games, rated, stars, store.progress_of(person.id).lessons


def test_someone_who_was_removed_comes_back_with_everything(launch):
    lan = with_a_past(store := launch(), "Lan", 0, (0, 2))
    store.profiles.remove(lan.id)
    store = launch()
    assert (store.profiles.all(), store.profiles.get(lan.id), store.person) == ([], None, None)
    assert enrolled(store, Seat("lan")).profile == lan.id
    assert has(store, lan) == (3, 3, 2, {"Lan"})


def test_two_people_merged_have_the_games_stars_and_lessons_of_both(launch):
    store = launch()
    lan, double = with_a_past(store, "Lan", 0, (0,)), with_a_past(store, "Cô Lan", 1, (0, 1))
    store.save_match(cut_short(match(seed=2, seats=table(double)), 3))
    assert has(store, lan) == (3, 3, 1, {"Lan"})
    store.merge_people(double.id, into=lan.id)
    for each in (lambda: store, launch):
        now = each()
        assert has(now, lan) == (6, 6, 2, {"Lan", "Cô Lan"})
        assert (now.profiles.all(), list(now.history.players())) == ([lan], [lan.id])
        assert now.current_match().seats == table(lan)
        assert now.history.count(Filter(lan.id)) == 6


def test_people_who_played_each_other_can_be_merged(launch):
    store = launch()
    one, two = (store.profiles.add(name, "", "") for name in ("One", "Two"))
    store.save_match(rated_match(2, seats=(table(one)[0], *table(two))))
    store.merge_people(two.id, into=one.id)
    assert store.history.statistics(one.id).total.games == 2


def test_a_merge_that_puts_a_loss_into_a_streak_takes_no_achievement_away(launch):
    store = launch()
    lan, double = (store.profiles.add(name, "", "") for name in ("Lan", "Cô Lan"))
    games = match(12, seats=table(lan)).games
    won = [game for game in games if final_state(match().rules, game).winner == 0]
    lost = next(game for game in games if game not in won)
    for number, (who, game) in enumerate(
        [(lan, won[0]), (double, lost), (lan, won[1]), (lan, won[2])]
    ):
        store.save_match(match(seats=table(who))._replace(id=f"game-{number}", games=(game,)))
    assert "hat-trick" in store.history.career(lan.id).earned
    store.merge_people(double.id, into=lan.id)
    assert store.history.statistics(lan.id).total.best_streak == 2
    assert "hat-trick" in launch().history.career(lan.id).earned


def test_a_match_goes_on_under_a_persons_new_name(launch):
    store = launch()
    lan = store.profiles.add("Lan", "", "")
    store.save_match(cut_short(match(seats=table(lan)), 3))
    store.profiles.update(replace(lan, name="Cô Lan"))
    assert store.current_match().seats[0].name == "Cô Lan"


def test_two_who_were_merged_never_sit_down_against_each_other_again(launch):
    store = launch()
    one, two = (store.profiles.add(name, "", "") for name in ("One", "Two"))
    record = cut_short(match(2, seats=(table(one)[0], *table(two))), 3)
    store.save_match(record)
    store.remember_table(record.rules, record.seats, record.goal)
    store.merge_people(two.id, into=one.id)
    assert (store.current_match(), store.resumed(record.id)) == (None, None)
    assert (store.history.unfinished(), store.history.count(Filter(one.id))) == ([], 1)
    again = retried(store, store.matches.read(record.id).record, 0, 0)
    for seats in (remembered_table(store).seats, again.seats):
        assert [seat.profile for seat in seats].count(one.id) == 1


@pytest.mark.parametrize("discarded", [False, True])
def test_a_rated_game_that_a_merge_ends_was_not_left_unless_it_was_discarded(launch, discarded):
    store = launch()
    people = one, two, three = [store.profiles.add(name, "", "") for name in "ABC"]
    record = cut_short(rated_match(2, seats=tuple(table(each)[0] for each in people)), 3)
    store.save_match(record, closed=discarded)
    assert store.history.statistics(three.id).abandoned == 1
    store.merge_people(two.id, into=one.id)
    for person in (one, three):
        assert store.history.statistics(person.id).abandoned == discarded
        assert store.history.career(person.id).rating.games == 1 + discarded


@pytest.mark.parametrize("finished", [False, True])
def test_after_a_merge_the_daily_deal_shows_the_try_that_counts(launch, finished):
    store, day = launch(), date(2027, 1, 31)
    lan, double = (store.profiles.add(name, "", "") for name in ("Lan", "Cô Lan"))
    ids = {each: daily_id(occasion_of(day, "classic"), each.id) for each in (double, lan)}
    if finished:
        store.progress_of(lan.id).finish_lesson("bombs")  # Hers is the first entry in the file.
    for points, (person, name) in enumerate(ids.items()):
        record = rated_match(seats=table(person))._replace(id=name)
        store.save_match(record if finished else cut_short(record, 3), closed=finished)
        if finished:
            store.progress_of(person.id).finish_daily(day, DailyResult(1, points))
    store.merge_people(double.id, into=lan.id)
    assert begun_try(store, day, "classic") == ids[double]
    assert store.progress.daily_in("classic") == ({day: DailyResult(1, 0)} if finished else {})


def test_the_other_try_at_a_daily_deal_stays_as_a_casual_game(launch):
    store, occasion = launch(), occasion_of(date(2027, 1, 31), "classic")
    lan, double = (store.profiles.add(name, "", "") for name in ("Lan", "Cô Lan"))
    for seed, person in enumerate((lan, double)):
        record = rated_match(seats=table(person))._replace(id=daily_id(occasion, person.id))
        dealt = record.with_last_game(record.games[0]._replace(moves=()))
        store.save_match(record.with_last_game(played_on(dealt, Random(seed))), closed=True)
    store.merge_people(double.id, into=lan.id)
    assert has(store, lan)[:2] == (2, 1)
