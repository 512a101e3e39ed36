"""The score of a finished game, fines aside: no move of a bot can change those."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import BELOW_TWOS, SUITS, TWOS, bit, count, lowest_suits, ranks_with
from game.ai.kernel.game import NOBODY, Game, Seat, bomb_worth, twos_worth
from game.ai.kernel.plays import answers
from game.ai.kernel.shapes import (
    BIG_TWO,
    COUNT,
    FLAT,
    FOUR_OF_A_KIND,
    FOUR_PAIRS,
    NO_BOMBS,
    PLACES,
    SAM,
    THREE_PAIRS,
    Ruleset,
    classify,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

_PENALTY_DOUBLES: Final = 10
_THREE_RANKS: Final = 0x111


def swing_of(ruleset: Ruleset, players: i64) -> float:
    """About how many points lie between winning and losing: the unit that the networks learn in."""
    seats = float(players)
    if ruleset.scoring == FLAT:
        return seats
    if ruleset.scoring == BIG_TWO:
        return seats * 10
    if ruleset.scoring == SAM:
        prices = ruleset.points_quad + 3 * ruleset.points_held_two + ruleset.points_frozen
        return seats * (6 + float(prices) / 10)
    twos = 0.0
    if ruleset.pays_chops or ruleset.pays_rot:
        twos = float(ruleset.points_black_two + ruleset.points_red_two) / 3
    if ruleset.scoring == COUNT:
        doubling = (1.6 if ruleset.double_per_two else 1.0) * (
            1.3 if ruleset.double_at_ten else 1.0
        )
        return seats * (6 * doubling + twos)
    return max(1.0, twos + float(2 * max(ruleset.points_first, ruleset.points_second)))


def only_winning_counts(ruleset: Ruleset) -> bool:
    doubles = ruleset.three_spades_out or ruleset.three_spades_held
    return ruleset.scoring == FLAT and not ruleset.cover and not doubles


def scores_of(game: Game) -> list[i64]:
    if game.caller != NOBODY:
        return _scores_of_call(game)
    game.settle_chops()
    ruleset = game.ruleset
    scores = [seat.chop_points for seat in game.seats]
    if ruleset.scoring == PLACES:
        _score_places(game, scores)
    for seat in game.seats:
        if seat.number == game.winner or ruleset.scoring == PLACES:
            continue
        if ruleset.scoring == BIG_TWO:
            for other in game.seats:
                _pay_dues(game, scores, seat, other.number, _penalty(seat))
        else:
            _pay_dues(game, scores, seat, game.winner, _loss(ruleset, seat))
    coverer = game.coverer if game.coverer != NOBODY else _frozen_coverer(game)
    for seat in game.seats:
        if coverer != NOBODY and scores[seat.number] < 0:
            _pay(scores, coverer, seat.number, -scores[seat.number])
    return scores


def _pay(scores: list[i64], payer: i64, payee: i64, amount: i64) -> None:
    scores[payer] -= amount
    scores[payee] += amount


def _pay_dues(game: Game, scores: list[i64], payer: Seat, payee: i64, amount: i64) -> None:
    ruleset = game.ruleset
    three = ruleset.three_of_spades
    out_on_it = ruleset.three_spades_out and payee == game.winner and game.winning_cards == three
    if out_on_it or (ruleset.three_spades_held and payer.hand & three != 0):
        amount *= 2
    _pay(scores, payer.number, payee, amount)


def _loss(ruleset: Ruleset, seat: Seat) -> i64:
    if ruleset.scoring == FLAT:
        return 1
    if ruleset.scoring == SAM:
        cards = ruleset.points_frozen if seat.frozen else seat.size
        return cards + ruleset.points_held_two * count(seat.hand & TWOS)
    per_card = ruleset.points_frozen if seat.frozen else bit(doublings(ruleset, seat.hand))
    return seat.size * per_card + _rot(ruleset, seat.hand)


def doublings(ruleset: Ruleset, hand: i64) -> i64:
    """How many times a loser's payment for these cards is doubled."""
    for_twos = count(hand & TWOS) if ruleset.double_per_two else 0
    return for_twos + (1 if ruleset.double_at_ten and count(hand) >= _PENALTY_DOUBLES else 0)


def _penalty(seat: Seat) -> i64:
    if not seat.has_played:
        return 3 * seat.size
    return 2 * seat.size if seat.size >= _PENALTY_DOUBLES else seat.size


def _score_places(game: Game, scores: list[i64]) -> None:
    ruleset = game.ruleset
    ranking: list[Seat] = []
    for place in range(game.players):
        for seat in game.seats:
            if seat.place == place or (seat.active and place == game.out):
                ranking.append(seat)
    if len(ranking) == game.players:
        _pay_dues(game, scores, ranking[-1], game.winner, ruleset.points_first)
    if len(ranking) >= 3 and game.players == 4:
        _pay_dues(game, scores, ranking[2], ranking[1].number, ruleset.points_second)
    for index in range(1, len(ranking)):
        seat = ranking[index]
        _pay_dues(game, scores, seat, ranking[index - 1].number, _rot(ruleset, seat.hand))
    for seat in game.seats:
        if seat.frozen:
            owed = ruleset.points_frozen + _rot(ruleset, seat.hand)
            _pay_dues(game, scores, seat, game.winner, owed)


def _scores_of_call(game: Game) -> list[i64]:
    scores: list[i64] = [0] * game.players
    for number in range(game.players):
        if game.winner == game.caller:
            _pay(scores, number, game.caller, game.ruleset.points_call)
        elif number != game.caller:
            payee = game.winner if game.ruleset.failed_call_pays_winner else number
            _pay(scores, game.caller, payee, game.ruleset.points_call)
    return scores


def _frozen_coverer(game: Game) -> i64:
    """If every loser is frozen, the first to have passed with an answer. Their hands are whole."""
    passes = game.early_passes
    if passes is None or game.players < 3:
        return NOBODY
    for seat in game.seats:
        if not seat.frozen and seat.number != game.winner:
            return NOBODY
    for number, table_cards in passes:
        hand, table = game.seats[number].hand, classify(game.ruleset, table_cards)
        if game.allowed(answers(game.ruleset, hand, table, table_cards, False), hand):
            return number
    return NOBODY


def _rot(ruleset: Ruleset, hand: i64) -> i64:
    if not ruleset.pays_rot:
        return 0
    return twos_worth(ruleset, hand) + _bombs_worth(ruleset, hand & BELOW_TWOS)


def _bombs_worth(ruleset: Ruleset, hand: i64) -> i64:
    """The most that bombs made from these cards are worth, using no card twice."""
    pairs = ranks_with(hand, 2)
    if pairs == 0 or ruleset.bombs == NO_BOMBS:
        return 0
    rank = pairs & -pairs
    best = _bombs_worth(ruleset, hand & ~(rank * SUITS))
    if hand & rank * SUITS == rank * SUITS:
        best += bomb_worth(ruleset, FOUR_OF_A_KIND)
    span = rank * _THREE_RANKS
    power: i64 = THREE_PAIRS
    while ruleset.pair_run_bombs and pairs & span == span:
        left = hand ^ (lowest_suits(hand, 2) & span * SUITS)
        best = max(best, bomb_worth(ruleset, power) + _bombs_worth(ruleset, left))
        span |= span << 4
        power = FOUR_PAIRS
    return best
