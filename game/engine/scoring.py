"""A finished game's points, line by line, each with the rule behind it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.extras import rot
from game.engine.state import Charge, Payment, State

PLACE_POINTS = {2: (2, -2), 3: (2, 0, -2), 4: (2, 1, -1, -2)}
FORFEIT_POINTS = 4
"""Under `places`: what an instant win, or being frozen, costs."""


class Line(NamedTuple):
    """One item of one seat's score. A payment makes a line for each side."""

    seat: int
    points: int
    charge: Charge
    other: int | None = None
    cards: Cards = 0
    number: int = 0


class Result(NamedTuple):
    winner: int
    ranking: tuple[int, ...]
    """Every seat, best first. Those still holding cards go by how few; the frozen come last."""
    scores: tuple[int, ...]
    lines: tuple[Line, ...]


def result_of(state: State) -> Result | None:
    """The result, or None while the game is unfinished."""
    winner = state.winner
    if winner is None:
        return None
    holding = sorted(state.active, key=lambda s: (s != winner, state.hands[s].bit_count()))
    ranking = (*state.out, *holding, *reversed(state.stuck), *state.frozen)
    lines = list(_system_lines(state, ranking))
    if state.rules.pays_extras and not state.instant_win:
        lines += _both_sides(_extras(state, ranking))
    if state.coverer is not None:
        losses = enumerate(_totals(lines, state.players))
        covered = (Payment(state.coverer, seat, -score, Charge.COVER) for seat, score in losses)
        lines += _both_sides(payment for payment in covered if payment.points > 0)
    lines += _both_sides(state.fines)
    return Result(winner, ranking, _totals(lines, state.players), tuple(lines))


def _totals(lines: Iterable[Line], players: int) -> tuple[int, ...]:
    scores = [0] * players
    for line in lines:
        scores[line.seat] += line.points
    return tuple(scores)


def _both_sides(payments: Iterable[Payment]) -> list[Line]:
    lines = []
    for payer, payee, points, charge, cards, number in payments:
        if points and payer != payee:
            lines.append(Line(payer, -points, charge, payee, cards, number))
            lines.append(Line(payee, points, charge, payer, cards, number))
    return lines


def _system_lines(state: State, ranking: tuple[int, ...]) -> list[Line]:
    if state.rules.scoring == "places" and not state.instant_win and not state.frozen:
        places = enumerate(zip(ranking, PLACE_POINTS[state.players], strict=True), start=1)
        return [Line(seat, points, Charge.PLACE, number=place) for place, (seat, points) in places]
    lines = _both_sides(pay for loser in ranking[1:] for pay in _loss(state, loser, ranking[0]))
    if state.rules.scoring == "places" and state.frozen and len(ranking) - len(state.frozen) == 3:
        lines += _both_sides([Payment(ranking[2], ranking[1], 1, Charge.THIRD_PAYS_SECOND)])
    return lines


def _loss(state: State, loser: int, winner: int) -> Iterator[Payment]:
    system, held = state.rules.scoring, state.hands[loser].bit_count()
    if system == "big-two":
        points, charge = held, Charge.PENALTY
        if not state.has_played(loser):
            points, charge = 3 * held, Charge.PENALTY_TRIPLED
        elif held >= 10:
            points, charge = 2 * held, Charge.PENALTY_DOUBLED
        for other in range(state.players):
            yield Payment(loser, other, points, charge, number=held)
    elif state.instant_win or loser in state.frozen:
        points = {"flat": 1, "places": FORFEIT_POINTS, "count": 2 * held}[system]
        charge = Charge.INSTANT_WIN if state.instant_win else Charge.FROZEN
        yield Payment(loser, winner, points, charge, number=held)
    elif system == "count":
        yield Payment(loser, winner, held, Charge.CARDS, number=held)
    elif system == "flat":
        yield Payment(loser, winner, 1, Charge.LOSS)


def _extras(state: State, ranking: tuple[int, ...]) -> Iterator[Payment]:
    yield from state.chops
    if state.stake:
        yield state.stake
    for above, loser in pairwise(ranking):
        to_winner = state.rules.scoring == "count" or loser in state.frozen
        points, cards = rot(state.hands[loser], state.rules)
        yield Payment(loser, ranking[0] if to_winner else above, points, Charge.ROT, cards)
