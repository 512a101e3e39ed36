"""The score of a finished game, fines aside: no move of a bot can change those."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.bits import BELOW_TWOS, lowest_suits, ranks_with
from game.ai.kernel.game import NOBODY, Game, Seat, bomb_worth, twos_worth
from game.ai.kernel.house import BIG_TWO, COUNT, NO_BOMBS, PLACES, QUAD_ONLY, SUITED, House
from game.ai.kernel.shapes import FOUR_OF_A_KIND, FOUR_PAIRS, THREE_PAIRS

if TYPE_CHECKING:
    from mypy_extensions import i64


def winner_of(game: Game) -> i64:
    for seat in game.seats:
        if seat.place == 0 or (game.out == 0 and seat.active):
            return seat.number
    return NOBODY


def scores_of(game: Game) -> list[i64]:
    game.settle_chops()
    house = game.house
    winner = winner_of(game)
    scores = [seat.chop_points for seat in game.seats]
    if house.scoring == PLACES:
        _score_places(game, scores, winner)
    for seat in game.seats:
        if seat.number == winner or house.scoring == PLACES:
            continue
        if house.scoring == BIG_TWO:
            for other in game.seats:
                _pay(scores, seat.number, other.number, _penalty(seat))
        elif house.scoring == COUNT:
            owed = 2 * seat.size if seat.frozen else seat.size
            _pay(scores, seat.number, winner, owed + rot(house, seat.hand))
        else:
            _pay(scores, seat.number, winner, 1)
    if game.coverer != NOBODY:
        for seat in game.seats:
            if scores[seat.number] < 0:
                _pay(scores, game.coverer, seat.number, -scores[seat.number])
    return scores


def rot(house: House, hand: i64) -> i64:
    if not house.extras:
        return 0
    return twos_worth(house, hand) + _bombs_worth(house, hand & BELOW_TWOS)


def _pay(scores: list[i64], payer: i64, payee: i64, amount: i64) -> None:
    scores[payer] -= amount
    scores[payee] += amount


def _penalty(seat: Seat) -> i64:
    if not seat.has_played:
        return 3 * seat.size
    return 2 * seat.size if seat.size >= 10 else seat.size


def _score_places(game: Game, scores: list[i64], winner: i64) -> None:
    ranking: list[Seat] = []
    for place in range(game.players):
        for seat in game.seats:
            if seat.place == place or (seat.active and place == game.out):
                ranking.append(seat)
    if len(ranking) == game.players:
        _pay(scores, ranking[-1].number, winner, 2)
    if len(ranking) >= 3 and game.players == 4:
        _pay(scores, ranking[2].number, ranking[1].number, 1)
    for index in range(1, len(ranking)):
        seat = ranking[index]
        _pay(scores, seat.number, ranking[index - 1].number, rot(game.house, seat.hand))
    for seat in game.seats:
        if seat.frozen:
            _pay(scores, seat.number, winner, 4 + rot(game.house, seat.hand))


def _bombs_worth(house: House, hand: i64) -> i64:
    """The most that bombs made from these cards are worth, using no card twice."""
    pairs = ranks_with(hand, 2)
    if pairs == 0 or house.bombs == NO_BOMBS:
        return 0
    rank = pairs & -pairs
    rest = hand & ~(rank * 15)
    best = _bombs_worth(house, rest)
    if hand & rank * 15 == rank * 15:
        best += bomb_worth(house, FOUR_OF_A_KIND)
    if house.bombs == QUAD_ONLY or house.shapes == SUITED:
        return best
    span = rank * 0x111
    power: i64 = THREE_PAIRS
    while pairs & span == span:
        left = hand ^ (lowest_suits(hand, 2) & span * 15)
        worth = bomb_worth(house, power) + _bombs_worth(house, left)
        if worth > best:
            best = worth
        span |= span << 4
        power = FOUR_PAIRS
    return best
