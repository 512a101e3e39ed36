"""A finished game's points, line by line, each with the rule behind it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from game.engine.cards import THREE_OF_SPADES, Cards
from game.engine.extras import Prizes, price
from game.engine.outcome import Leftover, Outcome, outcome_of
from game.engine.rules import Rules
from game.engine.state import Charge, Payment, State

DOUBLED_FROM = 10  # cards left, under the rules that double a big hand


def place_points(rules: Rules, players: int) -> tuple[int, ...]:
    """What each place scores under `places`, from the first."""
    first, second = rules.points_first, rules.points_second
    return {2: (first, -first), 3: (first, 0, -first), 4: (first, second, -second, -first)}[players]


class Line(NamedTuple):
    """One item of one seat's score. A payment makes a line for each side."""

    seat: int
    points: int
    charge: Charge
    other: int | None = None
    cards: Cards = 0
    number: int = 0
    prizes: Prizes = ()
    """In place of `cards`, in a game that was typed in."""


class Result(NamedTuple):
    winner: int
    ranking: tuple[int, ...]
    """Every seat, best first. Those still holding cards go by how few; the frozen come last."""
    scores: tuple[int, ...]
    lines: tuple[Line, ...]


def result_of(state: State) -> Result | None:
    """The result, or None while the game is unfinished."""
    outcome = outcome_of(state)
    return outcome and _shared(score(outcome, state.rules))


def score(outcome: Outcome, rules: Rules) -> Result:
    ranking = outcome.ranking
    if outcome.caller is not None:
        lines = _both_sides(_sam_call(rules, outcome.caller, ranking))
    else:
        lines = _played_out(outcome, rules)
    lines += _both_sides(outcome.fines)
    return Result(ranking[0], ranking, _totals(lines, len(ranking)), tuple(lines))


def places_of(
    result: Result, cards_left: Sequence[int], frozen: Collection[int], stuck: Collection[int] = ()
) -> tuple[int, ...]:
    """Each seat's place, from 1. Losers who hold as many cards go by points, or share a place."""

    def level(seat: int) -> object:
        holding = cards_left[seat] and seat != result.winner and seat not in stuck
        return "frozen" if seat in frozen else ("holding", cards_left[seat]) if holding else seat

    levels = enumerate(groupby(result.ranking, level))
    level_of = {seat: number for number, (_, seats) in levels for seat in seats}
    ranks = [(level_of[seat], -score) for seat, score in enumerate(result.scores)]
    return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)


@lru_cache(maxsize=128)
def _shared(result: Result) -> Result:
    """The table and the archive each score every game, and a long match need not keep both."""
    return result


def _sam_call(rules: Rules, caller: int, ranking: tuple[int, ...]) -> Iterator[Payment]:
    others, stake = [seat for seat in ranking if seat != caller], rules.points_sam_call
    if ranking[0] == caller:
        yield from (Payment(other, caller, stake, Charge.SAM_WON) for other in others)
    elif rules.sam_loss == "winner":
        yield Payment(caller, ranking[0], stake * len(others), Charge.SAM_FAILED)
    else:
        yield from (Payment(caller, other, stake, Charge.SAM_FAILED) for other in others)


def _played_out(outcome: Outcome, rules: Rules) -> list[Line]:
    """Any game but one with a call of Sâm: the system, the extras, the 3♠, and then covering."""
    ranking, frozen, players = outcome.ranking, outcome.frozen, len(outcome.ranking)
    if rules.scoring == "places" and not outcome.instant_win and not frozen:
        places = list(enumerate(zip(ranking, place_points(rules, players), strict=True), 1))
        lines = [Line(seat, points, Charge.PLACE, number=n) for n, (seat, points) in places]
        dues = [Payment(ranking[-n], s, won, Charge.PLACE) for n, (s, won) in places if won > 0]
    else:
        dues = [payment for loser in ranking[1:] for payment in _loss(outcome, rules, loser)]
        if rules.scoring == "places" and frozen and players - len(frozen) == 3:
            third, second = ranking[2], ranking[1]
            dues.append(Payment(third, second, rules.points_second, Charge.THIRD_PAYS_SECOND))
        lines = _both_sides(dues)
    if outcome.instant_win:
        return lines
    rotted = list(_rot(outcome, rules)) if rules.pays_rot else []
    lines += _both_sides([*outcome.chops, *rotted])
    if rules.three_spades_out or rules.three_spades_held:
        lines += _both_sides(_doubled(outcome, rules, dues + rotted))
    if (coverer := outcome.coverer) is not None:
        charge = Charge.FROZEN_COVER if coverer in frozen and rules.freezes else Charge.COVER
        losses = enumerate(_totals(lines, players))
        covered = (Payment(coverer, seat, -points, charge) for seat, points in losses)
        lines += _both_sides(payment for payment in covered if payment.points > 0)
    return lines


def _totals(lines: Iterable[Line], players: int) -> tuple[int, ...]:
    scores = [0] * players
    for line in lines:
        scores[line.seat] += line.points
    return tuple(scores)


def _both_sides(payments: Iterable[Payment]) -> list[Line]:
    lines = []
    for payer, payee, points, charge, cards, number, prizes in payments:
        if points and payer != payee:
            lines.append(Line(payer, -points, charge, payee, cards, number, prizes))
            lines.append(Line(payee, points, charge, payer, cards, number, prizes))
    return lines


def _loss(outcome: Outcome, rules: Rules, loser: int) -> Iterator[Payment]:
    system, winner, held = rules.scoring, outcome.ranking[0], outcome.hands[loser].size
    if system == "big-two":
        points, charge = held, Charge.PENALTY
        if outcome.instant_win or loser in outcome.frozen:
            points, charge = 3 * held, Charge.PENALTY_TRIPLED
        elif held >= DOUBLED_FROM:
            points, charge = 2 * held, Charge.PENALTY_DOUBLED
        for other in range(len(outcome.ranking)):
            yield Payment(loser, other, points, charge, number=held)
    elif outcome.instant_win:
        points = {"flat": 1, "places": rules.points_instant, "sam": rules.points_sam_call}.get(
            system, rules.per_card_instant * held
        )
        yield Payment(loser, winner, points, Charge.INSTANT_WIN, number=held)
    elif loser in outcome.frozen:
        points = {"places": rules.points_frozen, "sam": rules.points_sam_frozen}.get(
            system, rules.per_card_frozen * held
        )
        yield Payment(loser, winner, points, Charge.FROZEN, number=held)
    elif system in ("count", "sam"):
        yield Payment(loser, winner, held, Charge.CARDS, number=held)
        yield from _doubled_cards(rules, outcome.hands[loser], loser, winner)
    elif system == "flat":
        yield Payment(loser, winner, 1, Charge.LOSS)


def _doubled_cards(rules: Rules, hand: Leftover, loser: int, winner: int) -> Iterator[Payment]:
    """What each doubling adds to the point a card."""
    owed = held = hand.size
    if rules.switched_on("double_per_two"):
        owed *= 2 ** len(hand.prizes)  # No bomb rots in these games, so the prizes are the 2s.
        yield _for_cards(Payment(loser, winner, owed - held, Charge.DOUBLED_FOR_TWOS), hand)
    if held >= DOUBLED_FROM and rules.switched_on("double_at_ten"):
        yield Payment(loser, winner, owed, Charge.DOUBLED_AT_TEN, number=held)


def _rot(outcome: Outcome, rules: Rules) -> Iterator[Payment]:
    for above, loser in pairwise(outcome.ranking):
        hand, to_winner = outcome.hands[loser], rules.scoring != "places" or loser in outcome.frozen
        payee = outcome.ranking[0] if to_winner else above
        yield _for_cards(Payment(loser, payee, price(hand.prizes, rules), Charge.ROT), hand)


def _for_cards(payment: Payment, hand: Leftover) -> Payment:
    return payment._replace(cards=hand.cards, prizes=() if hand.cards else hand.prizes)


def _doubled(outcome: Outcome, rules: Rules, dues: list[Payment]) -> Iterator[Payment]:
    """The dues that the 3♠ has paid a second time, as one payment between any two seats."""
    out_on_it, again = outcome.out_on_three_of_spades, Counter[tuple[int, int]]()
    for due in dues:
        if (rules.three_spades_out and out_on_it and due.payee == outcome.ranking[0]) or (
            rules.three_spades_held and outcome.hands[due.payer].three_of_spades
        ):
            again[due.payer, due.payee] += due.points
    charge = Charge.THREE_SPADES_OUT if out_on_it else Charge.THREE_SPADES_HELD
    for (payer, payee), points in again.items():
        yield Payment(payer, payee, points, charge, THREE_OF_SPADES)
