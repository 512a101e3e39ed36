"""Shuffling and dealing. The caller supplies the randomness."""

from random import Random

from game.engine.cards import TWOS, Cards, cards_in, lowest, mask_of
from game.engine.rules import Rules
from game.engine.state import State


def deal(rules: Rules, players: int, rng: Random) -> tuple[Cards, ...]:
    deck, size = cards_in(rules.description.deck), rules.description.hand_sizes[players - 2]
    while True:
        rng.shuffle(deck)
        hands = [mask_of(deck[seat * size : (seat + 1) * size]) for seat in range(players)]
        if len(spare := deck[players * size :]) < players:
            first = 1 << lowest(sum(hands), rules.suits)
            hands = [hand | mask_of(spare) if hand & first else hand for hand in hands]
        if not needs_redeal(rules, hands):
            return tuple(hands)


def needs_redeal(rules: Rules, hands: list[Cards] | tuple[Cards, ...]) -> bool:
    return rules.four_twos_redeal and any(hand & TWOS == TWOS for hand in hands)


def next_leader(previous: State) -> int | None:
    """Who leads the game after this one; None leaves it to the lowest card."""
    by_winner = previous.rules.later_opener == "winner" and not previous.instant_win
    return previous.winner if by_winner else None


def dealer_of(game_index: int, players: int) -> int:
    """The deal passes round the table, starting so that seat 0 gets the first card."""
    return (game_index - 1) % players
