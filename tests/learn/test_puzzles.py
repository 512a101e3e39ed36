"""A fixed sample of the puzzles is proved here. `python -m tools.puzzles prove` proves them all."""

import json
from collections import Counter
from random import Random

import pytest

from game.ai.coach.punishment import punish_try
from game.ai.coach.puzzles import PUZZLE_FILES, SOLVING_SEAT, all_puzzles
from game.ai.coach.solver import Failure, Goal, Solver, position_of
from game.engine.cards import parse_cards
from game.engine.replay import advance, final_state
from game.engine.rules import PRESETS
from game.engine.state import Charge
from game.engine.themes import Theme
from game.engine.view import legal_moves, view_of
from game.modes.puzzle_choice import next_puzzle, puzzle_rating
from game.storage.store import Store
from tools.puzzles.describing import described
from tools.puzzles.finding import finds
from tools.puzzles.history import game_leading_to
from tools.puzzles.proving import engine_agrees, layout_count, position

SOUTHERN = all_puzzles("southern")
PUZZLES = (*all_puzzles("classic"), *SOUTHERN)


def sample(goal, every):
    return [puzzle for puzzle in PUZZLES if puzzle.goal is goal][::every]


SAMPLE = [p for goal in Goal for p in sample(goal, 8 if goal is Goal.ROT else 20)]


def test_there_are_plenty_of_each_goal_and_theme():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)
    assert len(SOUTHERN) >= 300
    goals = Counter(puzzle.goal for puzzle in SOUTHERN)
    assert min(goals[goal] for goal in Goal) >= 15
    themes = Counter(theme for puzzle in SOUTHERN for theme in puzzle.themes)
    assert min(themes[theme] for theme in Theme if theme is not Theme.SAM) >= 15
    for preset in PUZZLE_FILES:
        assert {puzzle.preset for puzzle in all_puzzles(preset)} == {preset}


def test_every_puzzle_that_was_released_is_still_there(request):
    released = request.config.rootpath / "tests" / "fixtures" / "released-puzzles.json"
    assert set(json.loads(released.read_bytes())) < {puzzle.id for puzzle in PUZZLES}


def test_each_is_proved_and_no_two_are_the_same_trick():
    tricks = set()
    for puzzle in SAMPLE:
        find = described(position(puzzle), puzzle.goal)
        assert (find.idea, find.themes, find.rating) == (puzzle.idea, puzzle.themes, puzzle.rating)
        tricks.add((puzzle.preset, find.trick))
    assert len(tricks) == len(SAMPLE)


@pytest.mark.parametrize("goal", [Goal.FIRST, Goal.SECOND, Goal.ROT])
def test_the_engine_agrees_with_the_solver_over_every_layout(goal):
    states = map(position, sample(goal, 5 if goal is Goal.ROT else 9))
    few = [state for state in states if layout_count(state) <= 20][:4]
    assert len(few) >= 2
    assert all(engine_agrees(state, goal) for state in few)


def test_the_solution_reaches_the_goal_at_the_real_table_against_random_defence():
    rng = Random(1)
    for puzzle in SAMPLE:
        state = position(puzzle)
        solver = Solver(view_of(state, SOLVING_SEAT), puzzle.goal)
        while not state.over:
            view = view_of(state, state.turn)
            own = state.turn == SOLVING_SEAT
            move = solver.best_move(view) if own else rng.choice(legal_moves(view))
            state, _ = advance(state, move)
        result = view_of(state, SOLVING_SEAT).result
        paid = {line.charge for line in result.lines if line.seat == 0 and line.points < 0}
        place = result.ranking.index(SOLVING_SEAT) + 1
        assert not paid & {Charge.ROT, Charge.FROZEN}, puzzle.id
        assert place <= {Goal.FIRST: 1, Goal.ROT: 4}.get(puzzle.goal, 2), puzzle.id


@pytest.mark.parametrize("goal", [Goal.SECOND, Goal.ROT, Goal.FREEZE])
def test_a_wrong_try_is_shown_failing_as_the_solver_says(goal):
    for puzzle in (puzzle for puzzle in SAMPLE if puzzle.goal is goal):
        view = view_of(position(puzzle), SOLVING_SEAT)
        solver = Solver(view, goal)
        wrong = next(m for m in legal_moves(view)[::-1] if not solver.wins(solver.after(view, m)))
        shown = punish_try(puzzle.record(), solver, view, wrong).punished
        end = final_state(shown.rules, shown.games[0])
        happened = {
            Failure.FROZEN: SOLVING_SEAT in end.frozen,
            Failure.CHOPPED: end.stake and end.stake.payer == SOLVING_SEAT,
            Failure.ROTTED: end.over and SOLVING_SEAT not in end.out,
            Failure.OUTRUN: len(end.out) == 2 and SOLVING_SEAT not in end.out,
        }
        failure = solver.how_it_fails(solver.after(view, wrong))
        assert happened[failure], puzzle.id
        assert (failure is Failure.FROZEN) == (goal is Goal.FREEZE)


def test_the_tool_makes_a_legal_game_that_leads_to_the_position_that_it_found():
    rules = PRESETS["southern"]
    find = next(finds(rules, Goal.SECOND, Random(1), 200))
    state = final_state(rules, game_leading_to(find.position, Random(1)))
    assert position_of(view_of(state, 0)) == position_of(view_of(find.position, 0))


def test_the_next_puzzle_follows_my_rating(tmp_path):
    progress = Store(tmp_path).progress
    start, last = puzzle_rating(progress), None
    first = next_puzzle(progress, "southern")
    assert start - 150 < first.rating < start
    for _ in range(12):
        last = next_puzzle(progress, "southern", after=last)
        assert last.id not in progress.puzzles
        progress.solve_puzzle(last.id, 1)
    risen = puzzle_rating(progress)
    assert last.rating > first.rating + 100
    assert risen > start + 150
    missed = next_puzzle(progress, "southern", Theme.ROT)
    progress.miss_puzzle(missed.id)
    fallen = puzzle_rating(progress)
    assert Theme.ROT in missed.themes
    assert fallen < risen
    assert next_puzzle(progress, "southern", Theme.ROT) != missed
    progress.solve_puzzle(missed.id, 2)
    assert puzzle_rating(progress) == fallen


def test_rules_that_the_solver_does_not_model_are_refused():
    view = view_of(position(PUZZLES[0]), SOLVING_SEAT)
    with pytest.raises(ValueError, match="rules"):
        Solver(view._replace(rules=PRESETS["northern"]))


def test_a_southern_position_is_refused_while_anyone_might_chop_out_of_turn():
    view = view_of(position(SOUTHERN[0]), SOLVING_SEAT)
    with pytest.raises(ValueError, match="position"):
        Solver(view._replace(hand=parse_cards("4S 4C 5S 5C 6S 6C 7S 7C")))
