from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest

from game.ai.coach.puzzles import PUZZLE_FILES, SOLVING_SEAT, Difficulty, Idea, all_puzzles
from game.ai.coach.solver import Solver, position_of
from game.engine.cards import cards_in, mask_of, parse_cards
from game.engine.replay import advance, final_state
from game.engine.rules import PRESETS
from game.engine.view import legal_moves, view_of
from tools.puzzles.finding import finds

PUZZLES = [puzzle for preset in PUZZLE_FILES for puzzle in all_puzzles(preset)]


def position(puzzle):
    record = puzzle.record()
    return final_state(record.rules, record.games[0])


def layouts(state):
    """The state under every way of sharing out the unseen cards."""

    def share(pool, sizes):
        if not sizes:
            yield ()
            return
        for hand in map(mask_of, combinations(cards_in(pool), sizes[0])):
            yield from ((hand, *rest) for rest in share(pool ^ hand, sizes[1:]))

    view = view_of(state, SOLVING_SEAT)
    for others in share(view.unseen, view.counts[1:]):
        hands = (view.hand, *others)
        dealt = tuple(hand | played for hand, played in zip(hands, view.played, strict=True))
        yield state._replace(hands=hands, dealt=dealt)


def wins_in_all(states):
    """By the engine alone. One move must serve all the states that the seat cannot tell apart."""
    if states[0].out:
        return states[0].out[0] == SOLVING_SEAT
    turn, possible = states[0].turn, {}
    for state in states:
        for move in legal_moves(view_of(state, turn)):
            possible.setdefault(move, []).append(state)
    biggest_first = sorted(possible, key=lambda move: -move.cards.bit_count())
    outcomes = (wins_in_all([advance(s, m)[0] for s in possible[m]]) for m in biggest_first)
    return any(outcomes) if turn == SOLVING_SEAT else all(outcomes)


@pytest.mark.parametrize("preset", PUZZLE_FILES)
def test_there_are_plenty_of_each_difficulty_and_idea(preset):
    puzzles = all_puzzles(preset)
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)
    assert len(puzzles) >= 60
    assert min(Counter(puzzle.difficulty for puzzle in puzzles).values()) >= 20
    rare = {Idea.WAIT} if preset == "southern" else set()
    assert {puzzle.idea for puzzle in puzzles} | rare == set(Idea)
    assert {puzzle.record().rules for puzzle in puzzles} == {PRESETS[preset]}


def test_exactly_one_first_move_wins_in_as_many_moves_as_promised():
    for puzzle in PUZZLES:
        view = view_of(position(puzzle), SOLVING_SEAT)
        solver = Solver(view)
        assert view.turn == SOLVING_SEAT
        assert len(solver.winning_moves(view)) == 1 < len(legal_moves(view)), puzzle.id
        length = min(solver.length(position_of(view)), 4)
        assert length == 2 + list(Difficulty).index(puzzle.difficulty), puzzle.id


def test_the_engine_agrees_with_the_solver_over_every_layout():
    few = [s for s in map(position, PUZZLES) if len(list(islice(layouts(s), 61))) <= 60]
    assert min(Counter(state.rules for state in few)[PRESETS[p]] for p in PUZZLE_FILES) >= 12
    for state in few:
        view, states = view_of(state, SOLVING_SEAT), list(layouts(state))
        by_engine = [
            m for m in legal_moves(view) if wins_in_all([advance(s, m)[0] for s in states])
        ]
        assert by_engine == Solver(view).winning_moves(view)


def test_the_solution_wins_at_the_real_table_against_random_defence():
    rng = Random(1)
    for puzzle in PUZZLES:
        state = position(puzzle)
        solver = Solver(view_of(state, SOLVING_SEAT))
        while not state.out:
            view = view_of(state, state.turn)
            own = state.turn == SOLVING_SEAT
            state, _ = advance(
                state, solver.best_move(view) if own else rng.choice(legal_moves(view))
            )
        assert state.out[0] == SOLVING_SEAT, puzzle.id


def test_the_tool_finds_the_same_puzzles_from_the_same_seed():
    first, again = (list(finds(PRESETS["classic"], Random(1), 9)) for _ in range(2))
    assert first == again != []


def test_rules_that_the_solver_does_not_model_are_refused():
    view = view_of(position(PUZZLES[0]), SOLVING_SEAT)
    with pytest.raises(ValueError, match="rules"):
        Solver(view._replace(rules=PRESETS["northern"]))


def test_a_southern_position_is_refused_while_anyone_might_chop_out_of_turn():
    view = view_of(position(all_puzzles("southern")[0]), SOLVING_SEAT)
    with pytest.raises(ValueError, match="position"):
        Solver(view._replace(hand=parse_cards("4S 4C 5S 5C 6S 6C 7S 7C")))
