"""How a style narrows the moves that its level then chooses from."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ai.kernel.bits import ACE, SUITS, TWOS
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.scoring import swing_of
from game.ai.kernel.shapes import bomb_power, classify
from game.ai.spec import Style
from game.ai.values import values_of

ACES = SUITS << 4 * ACE
_FEW_CARDS, _PLENTY_OF_CARDS = 3, 7
_Urge = tuple[float, Callable[[list[int]], list[int]]]
"""How strong a habit is, and the moves that it would keep."""


def by_habit(style: Style, game: Game, moves: list[int], rng: Rng, slipped: bool) -> list[int]:
    """A bot that has slipped gives in to every habit, so that its mistakes are in character."""
    affordable = set(moves if slipped else _affordable(style, game, moves))
    for strength, keep in _urges(style, game):
        if strength and (slipped or rng.happens(abs(strength))):
            kept = keep(moves)
            moves = kept if affordable.intersection(kept) else moves
    return moves


def _affordable(style: Style, game: Game, moves: list[int]) -> list[int]:
    if style.indulgence == 1:
        return moves
    points = [value.points for value in values_of(game, moves)]
    least = max(points) - style.indulgence * swing_of(game.ruleset, game.players)
    return [cards for cards, worth in zip(moves, points, strict=True) if worth >= least]


def _urges(style: Style, game: Game) -> Iterator[_Urge]:
    """The habits that bear on this choice, the most pressing first."""
    hand: int = game.seats[game.turn].hand

    def is_bomb(cards: int) -> bool:
        return bool(bomb_power(game.ruleset, classify(game.ruleset, cards)))

    def ordinary(moves: list[int]) -> list[int]:
        return [cards for cards in moves if cards and not (cards & TWOS or is_bomb(cards))]

    if not game.leading:
        yield _for(style.loves_bombs, is_bomb)
        if style.holds_back < 0 or min(seat.size for seat in game.seats) >= _PLENTY_OF_CARDS:
            yield _for(style.holds_back, lambda cards: not cards)
    for strength, rank in ((style.hoards_twos, TWOS), (style.hoards_aces, ACES)):
        others = hand & ~(rank | TWOS)
        if others.bit_count() > _FEW_CARDS if strength > 0 else not game.leading:
            yield _for(strength, partial(_leaves, rank))
    if not game.leading:
        yield _extreme(style.plays_high, ordinary)
        return
    if style.leads_long > 0:
        yield style.leads_long, _longest
    else:
        yield _for(style.leads_long, lambda cards: cards.bit_count() > 1)
    yield _for(style.leads_pairs, lambda cards: cards.bit_count() == 2)
    yield style.leads_high, lambda moves: _from_one_end(ordinary(moves), style.leads_high > 0)


def _for(strength: float, fits: Callable[[int], bool]) -> _Urge:
    """For the moves that fit or, below 0, against them."""
    return strength, lambda moves: [cards for cards in moves if fits(cards) == (strength > 0)]


def _leaves(rank: int, cards: int) -> bool:
    return not cards & rank


def _extreme(strength: float, among: Callable[[list[int]], list[int]]) -> _Urge:
    return strength, lambda moves: sorted(among(moves), reverse=strength > 0)[:1]


def _longest(moves: list[int]) -> list[int]:
    longest = max(map(int.bit_count, moves))
    return [cards for cards in moves if cards.bit_count() == longest]


def _from_one_end(moves: list[int], top: bool) -> list[int]:
    """The plays that reach the highest rank of any, or the lowest."""
    ranks = [((cards if top else cards & -cards).bit_length() - 1) // 4 for cards in moves]
    end = (max if top else min)(ranks, default=0)
    return [cards for cards, rank in zip(moves, ranks, strict=True) if rank == end]
