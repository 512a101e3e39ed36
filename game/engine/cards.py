"""Cards as small integers, sets of cards as bit masks, and how both are written."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

Card: TypeAlias = int
"""`rank * 4 + suit`, then the jokers. The number names a card; `strength` orders it."""
Cards: TypeAlias = int
"""One bit for each card held."""

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS = "SCDH"
SUIT_SYMBOLS = "♠♣♦♥"
NO_SUITS = "none"
"""In place of an order of suits, where cards of one rank are equal."""
ACE, TWO = 11, 12

DECK_SIZE = len(RANKS) * len(SUITS)
DECK: Cards = (1 << DECK_SIZE) - 1
BLACK_JOKER, RED_JOKER = DECK_SIZE, DECK_SIZE + 1
JOKERS: Cards = 1 << BLACK_JOKER | 1 << RED_JOKER
"""Not part of `DECK`: a game's own deck is `rules.description.deck`."""
THREE_OF_SPADES: Cards = 1
TWOS: Cards = 0xF << 4 * TWO
SPADES: Cards = 0x1111111111111
BLACK: Cards = SPADES * 0b0011
RED: Cards = SPADES * 0b1100

MAX_TEXT = 1000
_NAMES = (*(rank + suit for rank in RANKS for suit in SUITS), "BJ", "RJ")
_BY_NAME = {name: card for card, name in enumerate(_NAMES)}
_BY_NAME |= {"T" + suit: _BY_NAME["10" + suit] for suit in SUITS}
_LOOSE = str.maketrans(
    {symbol: SUITS[n % 4] + " " for n, symbol in enumerate(SUIT_SYMBOLS + "♤♧♢♡")}
    | dict.fromkeys(",;，", " ")
    | dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff", "")
)


class CardError(ValueError):
    """Text that does not name a set of cards."""


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def of_rank(rank: int) -> Cards:
    return 0xF << 4 * rank


def of_suit(suit: int) -> Cards:
    return SPADES << suit


def strength(card: Card, suits: str) -> int:
    """The card's place in the deck, from 0, when `suits` lists the suits from low to high."""
    if suits == NO_SUITS or card >= DECK_SIZE:
        return card  # no two cards share a place, so that hands sort and deals have a lowest card
    return (card & ~3) + suits.index(SUITS[card & 3])


def power_of(card: Card, suits: str) -> int:
    """What a card needs more of to beat another. Without suits, cards of one rank tie."""
    if suits == NO_SUITS and card < DECK_SIZE:
        return rank_of(card)
    return strength(card, suits)


def is_joker(card: Card) -> bool:
    return card >= DECK_SIZE


def cards_in(cards: Cards) -> list[Card]:
    """The cards of a set, by rank and then in ♠ ♣ ♦ ♥ order."""
    found = []
    while cards:
        bit = cards & -cards
        found.append(bit.bit_length() - 1)
        cards ^= bit
    return found


def in_order(cards: Cards, suits: str) -> list[Card]:
    """The cards of a set from weakest to strongest."""
    found = cards_in(cards)
    return found if suits == SUITS else sorted(found, key=lambda card: strength(card, suits))


def lowest(cards: Cards, suits: str) -> Card:
    first = (cards & -cards).bit_length() - 1
    return in_order(cards & of_rank(rank_of(first)), suits)[0]


def highest(cards: Cards, suits: str) -> Card:
    return in_order(cards & of_rank(rank_of(cards.bit_length() - 1)), suits)[-1]


def mask_of(cards: Iterable[Card]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def rank_counts(cards: Cards) -> list[int]:
    """How many cards of each rank the set holds. Jokers have no rank."""
    return [(cards >> shift & 0xF).bit_count() for shift in range(0, DECK_SIZE, 4)]


def card_name(card: Card) -> str:
    return _NAMES[card]


def format_cards(cards: Cards) -> str:
    return " ".join(map(card_name, cards_in(cards)))


@lru_cache(maxsize=4096)
def parse_cards(text: str) -> Cards:
    """Read cards as people type them: any case, T for 10, suit symbols, commas, extra spaces."""
    if len(text) > MAX_TEXT:
        raise CardError(f"a set of cards cannot be longer than {MAX_TEXT} characters")
    words = text.split()
    if not _BY_NAME.keys() >= set(words):
        words = text.translate(_LOOSE).upper().split()
    cards = 0
    for word in words:
        card = _BY_NAME.get(word)
        if card is None:
            raise CardError(f"{word[:20]!r} is not a card; write rank then suit, as in 3S 10H QD")
        if cards >> card & 1:
            raise CardError(f"{card_name(card)} is listed twice")
        cards |= 1 << card
    return cards
