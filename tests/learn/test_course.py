"""The strategy course, what its rules are worth, and the place that suggests what to do next."""

import json
from datetime import timedelta

import pytest

from game.ai.coach.solver import Solver
from game.ai.coach.worth import measured
from game.engine.cards import parse_cards
from game.engine.record_json import record_to_json
from game.engine.themes import Theme
from game.engine.view import legal_moves, view_of
from game.i18n.dates import today
from game.i18n.learn.course import COURSE
from game.i18n.learn.lessons import LESSONS
from game.i18n.learn.themes import theme_name
from game.modes.lesson import LEARNER
from game.modes.seating import enrolled_learner
from game.modes.suggestion import suggestion_for
from game.places import LessonTable, Place, StrategyTable
from game.standing.weak_spots import GameCosts
from game.storage.practice import Exercise
from game.storage.store import Store
from tests.learn.test_tutorial import await_turn, make, own_turns
from tests.session.records import written
from tests.table.playing import play_cards
from tools.course.match import worth


def play_games(store, count, exercises=()):
    person = enrolled_learner(store).profile
    for n in range(count):
        costs = {Theme.SPLIT: 0.5, Theme.ROT: 0.2 * (n < 10), Theme.SAM: 0.05, Theme.CHOP: 0.01}
        store.practice.add(person, n, exercises, GameCosts(n, float(n), costs))


def exercise(name, theme):
    record = json.dumps(record_to_json(written(["4S 9C 9D", "5S 6S"], leader=0)))
    later = today() + timedelta(3)
    return Exercise(name, record, parse_cards("4S"), (parse_cards("9C 9D"),), 0.3, later, 1, theme)


def test_a_theme_has_a_lesson_only_if_its_rule_gained_points():
    assert list(COURSE) == [theme for theme in Theme if measured()[theme].is_shown]


def test_the_match_sees_a_good_rule_and_nothing_in_one_that_never_applies():
    found = worth("southern", [Theme.COMBINATIONS, Theme.SAM], deals=40, seed=2)
    assert found[Theme.COMBINATIONS].is_shown
    assert found[Theme.SAM] == (0, 0)


@pytest.mark.parametrize("lesson", COURSE.values(), ids=lambda lesson: lesson.id)
def test_a_lesson_is_played_through_and_says_what_it_is_worth(driver, lesson):
    driver.app.go(StrategyTable(lesson.theme))
    turns = [turn for turn in own_turns(lesson) if len(turn[0].moves) >= lesson.begins]
    for step, (state, move) in zip(lesson.steps, turns, strict=True):
        await_turn(driver)
        assert step.prompt in driver.texts()
        assert bool(step.correction) == (len(legal_moves(view_of(state, LEARNER))) > 1)
        make(driver, move)
    await_turn(driver)
    assert lesson.rule in driver.texts()
    assert driver.app.store.progress.lessons == {lesson.id}


def test_the_counting_lesson_teaches_a_sure_win():
    lesson = COURSE[Theme.COUNTING]
    for state, move in own_turns(lesson)[-len(lesson.steps) :]:
        view = view_of(state, LEARNER)
        assert move in Solver(view).winning_moves(view)


def test_the_suggestion_goes_from_the_rules_to_my_weak_spots_and_the_course(tmp_path):
    store = Store(tmp_path)
    assert suggestion_for(store, 0).to == LessonTable(LESSONS[0].id)
    assert suggestion_for(store, 5).to == StrategyTable(Theme.RUBBISH)
    play_games(store, 10)
    assert suggestion_for(store, 10).to == StrategyTable(Theme.SPLIT)
    store.progress.finish_lesson(COURSE[Theme.SPLIT].id)
    puzzle = suggestion_for(store, 10).to
    assert puzzle.theme is Theme.SPLIT
    store.progress.solve_puzzle(puzzle.id, 1, today())
    for lesson in COURSE.values():
        store.progress.finish_lesson(lesson.id)
    assert suggestion_for(store, 10).to is Place.LAST_TABLE
    due = exercise("due", None)._replace(due=today())
    store.practice.add(store.person.id, 99, [due])
    assert suggestion_for(store, 10).to is Place.NEXT_EXERCISE


def test_a_tutorial_that_was_begun_is_suggested_for_longer(tmp_path):
    store = Store(tmp_path)
    store.progress.finish_lesson(LESSONS[0].id)
    assert suggestion_for(store, 9).to == LessonTable(LESSONS[1].id)
    assert suggestion_for(store, 30).to == StrategyTable(Theme.RUBBISH)


def test_weak_spots_wait_for_enough_games_and_then_lead_to_lesson_puzzles_and_mistakes(driver):
    mistakes = [exercise("a", Theme.SPLIT), exercise("b", Theme.ROT), exercise("c", Theme.SPLIT)]
    play_games(driver.app.store, 9, mistakes)
    driver.go(Place.LEARN)
    assert any(text.startswith("Play 1 more game") for text in driver.texts())
    assert not driver.find("split")
    driver.click("back")
    play_games(driver.app.store, 20)
    driver.go(Place.LEARN)
    texts = set(driver.texts())
    assert {"Costs you 0.50 points a game", "Improving", theme_name(Theme.SAM)} <= texts
    assert not driver.find("chop")
    driver.click("split")
    driver.click("lesson")
    assert driver.mode.lesson is COURSE[Theme.SPLIT]
    driver.go(Place.AWAY_FROM_TABLE)
    driver.click("puzzle")
    assert Theme.SPLIT in driver.mode.puzzle.themes
    driver.go(Place.AWAY_FROM_TABLE)
    driver.click("mistakes")
    for name in "ac":
        assert driver.mode.exercise.id == name
        await_turn(driver)
        play_cards(driver, "9C 9D")
        await_turn(driver)
        driver.click("next" if name == "a" else "leave")
    assert driver.find("mistakes")
