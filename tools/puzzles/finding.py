"""Makes up endgames at random, and keeps those that make a puzzle."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.ai.coach.puzzles import SOLVING_SEAT
from game.ai.coach.solver import Failure, Goal, Solver, TooDeep, can_solve
from game.engine.cards import ACE, THREE_OF_SPADES, TWO, TWOS, Cards, cards_in, mask_of, of_rank
from game.engine.plays import plays_in
from game.engine.rules import Rules
from game.engine.state import Laid, State
from game.engine.view import View, legal_moves, view_of
from tools.puzzles.describing import Find, described

_SEATS, _DEALT = 4, 13
_SEVEN = 4
_RIVALS = [seat for seat in range(_SEATS) if seat != SOLVING_SEAT]


class _Recipe(NamedTuple):
    out: tuple[int, ...]
    """How many rivals may have gone out."""
    held: range
    rival_holds: range
    limit: int
    """Positions. The table judges a move by proving it afresh, which must not hold it up."""


_RECIPES = {
    Goal.FIRST: _Recipe((0,), range(3, 10), range(1, 5), 1500),
    Goal.SECOND: _Recipe((1,), range(3, 10), range(1, 6), 1500),
    Goal.ROT: _Recipe((1, 2, 2), range(4, 11), range(1, 6), 1500),
    Goal.FREEZE: _Recipe((0,), range(_DEALT, _DEALT + 1), range(1, 4), 12_000),
}


def finds(rules: Rules, goal: Goal, rng: Random, tries: int) -> Iterator[Find]:
    """They have no history yet."""
    for _ in range(tries):
        state = _position(rules, goal, rng)
        view = view_of(state, SOLVING_SEAT)
        options = legal_moves(view)
        if len(options) < 3 or any(move.cards == view.hand for move in options):
            continue
        with suppress(TooDeep):
            fits = can_solve(view) and (goal is not Goal.FREEZE or may_freeze(view))
            if fits and (find := described(state, goal, _RECIPES[goal].limit)):
                yield find


def may_freeze(view: View) -> bool:
    """Whether a pass is refuted by freezing."""
    solver = Solver(view, Goal.FREEZE, _RECIPES[Goal.FREEZE].limit)
    passed = solver.after(view, legal_moves(view)[-1])
    return not solver.wins(passed) and solver.how_it_fails(passed) is Failure.FROZEN


def _position(rules: Rules, goal: Goal, rng: Random) -> State:
    recipe = _RECIPES[goal]
    out = rng.sample(_RIVALS, rng.choice(recipe.out))
    counts = [0 if seat in out else rng.choice(recipe.rival_holds) for seat in range(_SEATS)]
    counts[SOLVING_SEAT] = rng.choice(recipe.held)
    active = tuple(seat for seat in range(_SEATS) if counts[seat])
    hands = [0] * _SEATS
    if goal is Goal.ROT:
        hands[SOLVING_SEAT] = _some(TWOS, rng.choice((1, 1, 2, 2, 3)), rng)
    if goal is Goal.FREEZE:
        hands[SOLVING_SEAT] = _all_combinations(rng)
    elif rng.random() < (0.4 if goal is Goal.ROT else 0.15):
        bomber = rng.choice(active)
        hands[bomber] |= _bomb(rng)
        counts[bomber] = max(counts[bomber], hands[bomber].bit_count() + rng.randint(1, 2))

    # A few ranks that lie close together make more pairs and runs than the whole deck would.
    deck = rules.description.deck ^ THREE_OF_SPADES
    width = min(TWO, rng.randint(5, 9) + sum(counts) // 6)
    low = rng.randint(0, TWO - width)
    pool = deck & (sum(map(of_rank, range(low, low + width))) | _some(deck, 8, rng))
    if goal is Goal.FREEZE:
        pool = deck & -(1 << 4 * _SEVEN)
    for seat in active:
        hands[seat] |= _some(pool & ~sum(hands), counts[seat] - hands[seat].bit_count(), rng)

    pile: tuple[Laid, ...] = ()
    owner, passed = SOLVING_SEAT, frozenset[int]()
    if goal is Goal.FREEZE or rng.random() < 0.5:
        owner, size = rng.choice(active[1:]), rng.choice((1, 1, 1, 2, 2, 3, 4))
        plays = plays_in(_some(deck & ~sum(hands), 14, rng), rules)
        fitting = [play for play in plays if play.size == size]
        if goal is Goal.FREEZE or not fitting:
            fitting = list(plays[:8])  # low singles, which leave the most to choose from
        pile = (Laid(owner, rng.choice(fitting)),)
        passed = frozenset(seat for seat in active if seat > owner)
    dealt = list(hands)
    dealt[owner] |= sum(play.cards for _, play in pile)
    for seat in range(_SEATS):
        dealt[seat] |= _some(deck & ~sum(dealt), _DEALT - dealt[seat].bit_count(), rng)
    dealt[-1] |= THREE_OF_SPADES
    state = State(rules, tuple(dealt), None, active, out=tuple(out), hands=tuple(hands))
    return state._replace(pile=pile, passed=passed, turn=SOLVING_SEAT, leading=not pile)


def _all_combinations(rng: Random) -> Cards:
    """A full hand that would tempt its holder to pass, since any single breaks something up."""
    hand = 0
    while (room := _DEALT - hand.bit_count()) > 0:
        size, free = min(room, rng.choice((2, 3, 3, 4, 5, 6))), ~(hand | THREE_OF_SPADES)
        if size < 3 or (size == 3 and rng.random() < 0.6):
            hand |= _some(of_rank(rng.randint(0, TWO)) & free, size, rng)
        else:
            low = rng.randint(0, TWO - size)
            hand |= sum(_some(of_rank(rank) & free, 1, rng) for rank in range(low, low + size))
    return hand


def _bomb(rng: Random) -> Cards:
    if rng.random() < 0.4:
        return of_rank(rng.randint(1, ACE))
    low = rng.randint(1, ACE - 2)
    return sum(_some(of_rank(rank), 2, rng) for rank in range(low, low + 3))


def _some(cards: Cards, most: int, rng: Random) -> Cards:
    return mask_of(rng.sample(cards_in(cards), min(most, cards.bit_count())))
