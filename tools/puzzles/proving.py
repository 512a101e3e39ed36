"""A second proof of a puzzle, which shares nothing with the solver: the engine, in every layout."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import factorial, prod

from game.ai.coach.puzzles import SOLVING_SEAT, Puzzle
from game.ai.coach.solver import Goal, Solver
from game.engine.cards import Cards, cards_in, mask_of
from game.engine.events import Happening
from game.engine.extras import rot
from game.engine.moves import Move
from game.engine.replay import advance, final_state
from game.engine.state import State
from game.engine.view import legal_moves, view_of


def position(puzzle: Puzzle) -> State:
    record = puzzle.record()
    return final_state(record.rules, record.games[0])


def layout_count(state: State) -> int:
    sizes = [hand.bit_count() for hand in state.hands[1:]]
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


def engine_agrees(state: State, goal: Goal) -> bool:
    """Whether the same first moves are sure of the goal."""
    view, states, proof = view_of(state, SOLVING_SEAT), list(_layouts(state)), _Proof(goal)
    sure = [move for move in legal_moves(view) if proof.holds_after(states, move)]
    return sure == Solver(view, goal).winning_moves(view)


def _layouts(state: State) -> Iterator[State]:
    """The state under every way of sharing out the unseen cards."""

    def share(pool: Cards, sizes: Sequence[int]) -> Iterator[tuple[Cards, ...]]:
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


class _Proof:
    """One move must serve all the states that the seat cannot tell apart."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._known: dict[object, bool] = {}

    def holds_after(self, states: Sequence[State], move: Move) -> bool:
        after = [advance(state, move) for state in states]
        state, events = after[0]
        chopped = any(e.kind is Happening.CHOPPED and e.other == SOLVING_SEAT for e in events)
        if self._goal is Goal.ROT and chopped:
            return False
        if SOLVING_SEAT in state.out:
            return True
        if self._goal is Goal.ROT and state.over:
            return not rot(state.hands[SOLVING_SEAT], state.rules)[0]
        too_many = {Goal.FIRST: 1, Goal.ROT: state.players}.get(self._goal, 2)
        if SOLVING_SEAT in state.frozen or len(state.out) >= too_many:
            return False
        trick = None if state.leading else (state.pile[-1], state.passed)
        key = frozenset(each.hands for each, _ in after), state.turn, trick
        if key not in self._known:
            self._known[key] = self._holds([each for each, _ in after])
        return self._known[key]

    def _holds(self, states: Sequence[State]) -> bool:
        turn = states[0].turn or 0
        possible: dict[Move, list[State]] = {}
        moves: dict[Cards, list[Move]] = {}
        for state in states:
            if state.hands[turn] not in moves:
                moves[state.hands[turn]] = legal_moves(view_of(state, turn))
            for move in moves[state.hands[turn]]:
                possible.setdefault(move, []).append(state)
        biggest_first = sorted(possible, key=lambda move: -move.cards.bit_count())
        outcomes = (self.holds_after(possible[move], move) for move in biggest_first)
        return any(outcomes) if turn == SOLVING_SEAT else all(outcomes)
