"""Lines of play that show what a mistake can cost, as games that can be watched."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.ai.coach.hints import SEED
from game.ai.coach.review import next_move
from game.ai.coach.solver import Solver
from game.ai.position import from_kernel, rng_for
from game.ai.trials import Trials
from game.engine.cards import Cards, cards_in, mask_of
from game.engine.moves import Kind, Move
from game.engine.record import Game, Record
from game.engine.replay import RecordError, advance, final_state
from game.engine.scoring import result_of
from game.engine.state import State
from game.engine.view import View, view_of

_DEALS, _WORK = 40, 100_000


class Punishment(NamedTuple):
    """Two games that differ from move `start` on."""

    punished: Record
    better: Record | None
    start: int
    real: bool
    """Whether the cards lie as they really did, or as they might have for all the seat knew."""


def punish_mistake(record: Record, position: int, better: Move) -> Punishment | None:
    """The record's last game from a mistake on, with Hard in every seat, in a deal where it costs.

    The real deal is tried first. None if no deal is found.
    """
    game = record.games[-1]
    mistake, game = game.moves[position], game._replace(moves=game.moves[:position])
    state = final_state(record.rules, game)
    for hands in _layouts(state, mistake.seat):
        try:
            before = _relaid(record, state, hands)
            ends = [_played_out(before, move) for move in (mistake, better)]
        except RecordError:
            continue  # such a deal would have gone otherwise before now
        worse, good = (result.scores[mistake.seat] for result in filter(None, map(result_of, ends)))
        if worse < good:
            start = before.games[0]
            bad, best = (before.with_last_game(start._replace(moves=end.moves)) for end in ends)
            return Punishment(bad, best, len(start.moves), real=hands == state.hands)
    return None


def punish_try(record: Record, solver: Solver, view: View, wrong: Move) -> Punishment:
    """A wrong try at a puzzle, in a layout of the cards that refutes it. `view` is the solver's."""
    line = [wrong, *solver.losing_line(solver.after(view, wrong))]
    hands = [sum(move.cards for move in line if move.seat == seat) for seat in range(view.players)]
    hands[view.seat] = view.hand
    spare = cards_in(view.unseen & ~sum(hands))
    for seat, count in enumerate(view.counts):
        hands[seat] |= mask_of(spare.pop() for _ in range(count - hands[seat].bit_count()))
    state = final_state(record.rules, record.games[-1]._replace(moves=view.moves))
    relaid = _relaid(record, state, hands)
    punished = relaid.with_last_game(relaid.games[0]._replace(moves=(*view.moves, *line)))
    # With no better line, which would give the puzzle away.
    return Punishment(punished, None, len(view.moves), real=False)


def _layouts(state: State, seat: int) -> Iterator[tuple[Cards, ...]]:
    yield state.hands
    view = view_of(state, seat)
    trials = Trials(view, rng_for(view, SEED), _WORK)
    for _ in range(_DEALS):
        yield tuple(from_kernel(each.hand, state.rules) for each in trials.next_deal()[0].seats)


def _relaid(record: Record, state: State, hands: Sequence[Cards]) -> Record:
    """The game so far, had these been the hands left. Peeks saw other cards, and are left out."""
    dealt = tuple(
        old ^ was | now for old, was, now in zip(state.dealt, state.hands, hands, strict=True)
    )
    moves = tuple(move for move in state.moves if move.kind is not Kind.PEEK)
    rules = replace(record.rules, instant=frozenset(), four_twos_redeal=False)
    return Record(rules, record.seats, (Game(dealt, state.leader, moves),))


def _played_out(record: Record, first: Move) -> State:
    state, _ = advance(final_state(record.rules, record.games[0]), first)
    while not state.over:
        state, _ = advance(state, next_move(state, ["hard"] * state.players))
    return state
