"""Lessons and puzzles, played at the real table."""

from itertools import pairwise

import pygame
import pytest

from game.ai.coach.puzzles import SOLVING_SEAT, all_puzzles
from game.ai.coach.solver import Solver
from game.engine.moves import Kind
from game.engine.replay import steps
from game.engine.themes import Theme
from game.engine.view import legal_moves, view_of
from game.i18n.glance import LISTED
from game.i18n.learn.lessons import GAME_LESSONS, LESSONS
from game.modes.lesson import LEARNER, lesson_record, lesson_script
from game.places import LessonTable, Place, PuzzleTable
from game.scenes.learn.tutorial import LessonsScene
from game.scenes.table.game_over import EndingDialog
from game.scenes.table.scene import TableScene
from tests.table.playing import moves_made, play_cards


def make(driver, move):
    if move.kind is Kind.SAM:
        driver.click("sam")
    elif move.cards:
        play_cards(driver, move.cards)
    else:
        driver.click("pass")


def await_turn(driver):
    """Until the learner is due to move, or the table has nothing more to ask."""

    def ready():
        scene = driver.scene
        if not isinstance(scene, TableScene):
            return True
        if driver.find("continue"):
            driver.click("continue")
        view = scene.window_seats.view
        hint = driver.find("hint")  # there is none during a deal
        return view.turn == LEARNER and not scene.window_seats.update.done and hint and hint.enabled

    driver.run_until(ready, dt=1.0)


def own_turns(lesson):
    record = lesson_record(lesson)
    turns = []
    for game in record.games:
        states = [None] * bool(game.tribute) + [state for state, _ in steps(record.rules, game)]
        turns += zip(states, lesson_script(game), strict=False)
    return [(state, move) for state, move in turns if move.seat == LEARNER]


@pytest.mark.parametrize("lesson", LESSONS + GAME_LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_is_played_through(driver, lesson):
    driver.app.go(LessonTable(lesson.id))
    for step, (state, move) in zip(lesson.steps, own_turns(lesson), strict=True):
        await_turn(driver)
        assert step.prompt in driver.texts()
        has_choice = state is None or len(legal_moves(view_of(state, LEARNER))) > 1
        assert bool(step.correction) == has_choice
        make(driver, move)
    await_turn(driver)
    assert isinstance(driver.scene, EndingDialog)
    assert lesson.moral in driver.texts()
    assert driver.app.store.progress.lessons == {lesson.id}
    assert not driver.app.store.has_match()
    if lesson in GAME_LESSONS:
        driver.click("next")
        assert driver.match.rules == LISTED[lesson.id]


def test_a_wrong_move_is_explained_and_not_made(driver):
    lesson = LESSONS[1]
    driver.app.go(LessonTable(lesson.id))
    await_turn(driver)
    play_cards(driver, "4S")
    assert lesson.steps[0].correction in driver.texts()
    assert moves_made(driver) == ()
    assert driver.scene.window_seats.update.prompt.highlight == own_turns(lesson)[0][1].cards
    driver.key(pygame.K_h)
    driver.key(pygame.K_RETURN)
    assert moves_made(driver)[0] == own_turns(lesson)[0][1]


def test_the_tutorial_goes_on_from_where_it_was_left(driver):
    for lesson in LESSONS[:3]:
        driver.app.store.progress.finish_lesson(lesson.id)
    driver.go(Place.NEXT_LESSON)
    assert driver.mode.lesson is LESSONS[3]
    driver.app.go(Place.MENU)
    driver.go(Place.LEARN)
    assert "3 of 8 finished" in driver.texts()
    driver.click("tutorial")
    assert isinstance(driver.scene, LessonsScene)
    driver.key(pygame.K_RETURN)
    assert driver.mode.lesson is LESSONS[3]


def test_a_puzzle_refutes_a_wrong_move_and_remembers_being_solved(make_driver, tmp_path):
    driver, puzzle = make_driver(tmp_path), all_puzzles()[30]
    driver.app.go(PuzzleTable(puzzle.id))
    await_turn(driver)
    view = driver.match.view(SOLVING_SEAT)
    solver = Solver(view)
    make(driver, next(move for move in legal_moves(view) if move != solver.best_move(view)))
    assert any(text.startswith("That can lose") for text in driver.texts())
    assert moves_made(driver) == view.moves
    driver.click("watch")
    assert driver.scene.playback.recording.result.winner != SOLVING_SEAT
    driver.click("back")
    while isinstance(driver.scene, TableScene):
        make(driver, solver.best_move(driver.match.view(SOLVING_SEAT)))
        await_turn(driver)
    assert "Solved in 2 tries" in driver.texts()
    driver.click("next")
    assert driver.mode.puzzle in all_puzzles()
    assert driver.mode.puzzle != puzzle
    driver.close()
    assert make_driver(tmp_path).app.store.progress.puzzles == {puzzle.id: 2}


@pytest.mark.parametrize("theme", [Theme.CHOP, Theme.SECOND, Theme.ROT, Theme.FREEZE])
def test_a_southern_puzzle_ends_at_its_goal_and_leads_to_another_on_its_theme(driver, theme):
    driver.go(Place.PUZZLES)
    driver.choose("game", "southern")
    driver.choose("themes", theme)
    driver.click("next")
    await_turn(driver)
    solver = Solver(driver.match.view(SOLVING_SEAT), driver.mode.puzzle.goal)
    while isinstance(driver.scene, TableScene):
        make(driver, solver.best_move(driver.match.view(SOLVING_SEAT)))
        await_turn(driver)
    assert "Solved at the first try" in driver.texts()
    driver.click("next")
    assert theme in driver.mode.puzzle.themes
    assert driver.mode.puzzle.preset == "southern"
    driver.go(Place.PUZZLES)
    assert ("1", "Days in a row") in pairwise(driver.texts())


def test_every_puzzle_has_a_mark_on_some_page_that_opens_it(driver):
    driver.go(Place.PUZZLES)
    puzzles, names = all_puzzles(), []
    for page, _label in driver.find("page").options:
        driver.choose("page", page)
        names += [mark.name for each in puzzles if (mark := driver.find(f"puzzle-{each.id}"))]
    assert len(set(names)) == len(puzzles)
    assert names[0] == "Puzzle 1, Win for sure, Difficulty 1 of 5"
    assert names[-1].endswith("Difficulty 5 of 5")
    driver.click(f"puzzle-{puzzles[-1].id}")
    assert driver.mode.puzzle == puzzles[-1]


def test_the_other_games_lessons_have_a_tab_of_their_own(driver):
    driver.go(Place.LESSONS)
    assert not driver.find(GAME_LESSONS[0].id)
    driver.choose("part", True)
    driver.click(GAME_LESSONS[0].id)
    assert driver.mode.lesson is GAME_LESSONS[0]
