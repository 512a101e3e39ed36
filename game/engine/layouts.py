"""Numbers every way of dealing the deck into hands of given sizes, and back."""

from collections.abc import Sequence
from math import factorial, prod

from game.engine.cards import DECK_SIZE, Cards


def layout_count(sizes: Sequence[int]) -> int:
    return factorial(DECK_SIZE) // prod(map(factorial, _with_undealt(sizes)))


def layout_number(hands: Sequence[Cards]) -> int:
    """The deal's place, from 0, among all deals with the same hand sizes."""
    sizes = [hand.bit_count() for hand in hands]
    room, ways, number = _with_undealt(sizes), layout_count(sizes), 0
    for card in range(DECK_SIZE):
        holder = next((seat for seat, hand in enumerate(hands) if hand >> card & 1), len(hands))
        number += ways * sum(room[:holder]) // (DECK_SIZE - card)
        ways = ways * room[holder] // (DECK_SIZE - card)
        room[holder] -= 1
    return number


def layout_at(number: int, sizes: Sequence[int]) -> tuple[Cards, ...]:
    """The deal that `layout_number` gives this number, which is below `layout_count`."""
    room, ways = _with_undealt(sizes), layout_count(sizes)
    hands = [0] * len(room)
    for card in range(DECK_SIZE):
        holder = 0
        while number >= (share := ways * room[holder] // (DECK_SIZE - card)):
            number -= share
            holder += 1
        hands[holder] |= 1 << card
        room[holder] -= 1
        ways = share
    return tuple(hands[:-1])


def _with_undealt(sizes: Sequence[int]) -> list[int]:
    return [*sizes, DECK_SIZE - sum(sizes)]
