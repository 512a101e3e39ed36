"""Cards and plays in words. Cards are written "9♥"; the screen draws the suits as shapes."""

import re
from collections.abc import Sequence

from game.engine.cards import (
    ACE,
    JOKERS,
    RANKS,
    RED_JOKER,
    SUIT_SYMBOLS,
    SUITS,
    TWO,
    Card,
    Cards,
    in_order,
    is_joker,
    of_rank,
    rank_counts,
    rank_of,
    suit_of,
)
from game.engine.rules import Rules
from game.engine.shapes import RUN_WIDTHS, Play, Shape
from game.i18n.language import N_, _

_NUMBERS = (
    *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven")),
    *(N_("eight"), N_("nine"), N_("ten"), N_("eleven"), N_("twelve"), N_("thirteen")),
)
_HIGH_RANKS = {
    "J": N_("jacks"),
    "Q": N_("queens"),
    "K": N_("kings"),
    "A": N_("aces"),
    "2": N_("2s"),
}
_SHAPES = {
    Shape.SINGLE: N_("a single card"),
    Shape.PAIR: N_("a pair"),
    Shape.TRIPLE: N_("a triple"),
    Shape.QUAD: N_("four of a kind"),
    Shape.RUN: N_("a run of {length}"),
    Shape.PAIR_RUN: N_("{length} pairs in a row"),
    Shape.TRIPLE_RUN: N_("{length} triples in a row"),
    Shape.QUAD_RUN: N_("{length} fours in a row"),
    Shape.STRAIGHT: N_("a straight"),
    Shape.FLUSH: N_("a flush"),
    Shape.FULL_HOUSE: N_("a full house"),
    Shape.QUAD_PLUS: N_("four of a kind with a fifth card"),
    Shape.STRAIGHT_FLUSH: N_("a straight flush"),
    Shape.ROCKET: N_("the rocket"),
}
_NAMES = {
    Shape.SINGLE: N_("Single {top}"),
    Shape.PAIR: N_("Pair of {ranks}"),
    Shape.TRIPLE: N_("Three {ranks}"),
    Shape.QUAD: N_("Four {ranks}"),
    Shape.RUN: N_("Run {steps}"),
    Shape.PAIR_RUN: N_("{length} pairs in a row, to {top}"),
    Shape.TRIPLE_RUN: N_("{length} triples in a row, to {ranks}"),
    Shape.QUAD_RUN: N_("{length} fours in a row, to {ranks}"),
    Shape.STRAIGHT: N_("Straight, to {top}"),
    Shape.FLUSH: N_("Flush, {top} high"),
    Shape.FULL_HOUSE: N_("Full house of {ranks}"),
    Shape.QUAD_PLUS: N_("Four {ranks} and a card"),
    Shape.STRAIGHT_FLUSH: N_("Straight flush, to {top}"),
    Shape.ROCKET: N_("Rocket"),
}
# Vietnamese has a name for each 2.
_TWOS = (N_("Single 2♠"), N_("Single 2♣"), N_("Single 2♦"), N_("Single 2♥"))
_WRAPPED_NAMES = {
    Shape.STRAIGHT: N_("Straight {order}, with {top}"),
    Shape.STRAIGHT_FLUSH: N_("Straight flush {order}, with {top}"),
}


def card_text(card: Card) -> str:
    if is_joker(card):
        return _("red joker") if card == RED_JOKER else _("black joker")
    return RANKS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]


def cards_text(cards: Cards, rules: Rules) -> str:
    """Such as "9♣ 9♦", weakest first."""
    words = [card_text(card) for card in in_order(cards, rules.suits)]
    if cards & JOKERS == JOKERS:
        words[-2:] = [_("both jokers")]
    return " ".join(words)


def suit_order_text(rules: Rules) -> str:
    """The suits from low to high; empty where they are equal."""
    return " ".join(SUIT_SYMBOLS[SUITS.index(suit)] for suit in rules.suits if suit in SUITS)


def ranks_text(rank: int) -> str:
    """A rank in the plural: "9s", "kings"."""
    name = RANKS[rank]
    return _(_HIGH_RANKS[name]) if name in _HIGH_RANKS else _("{rank}s").format(rank=name)


def name_play(play: Play) -> str:
    """A label such as "Run 6-7-8-9"."""
    top, rank = card_text(play.top), rank_of(play.top)
    if is_joker(play.top):
        return _(_NAMES[Shape.ROCKET]) if play.shape is Shape.ROCKET else capitalised(top)
    if rank == TWO and play.shape is Shape.SINGLE:
        return _(_TWOS[suit_of(play.top)])
    if rank == TWO and play.shape in _WRAPPED_NAMES:
        order = "A-2-3-4-5" if play.cards & of_rank(ACE) else "2-3-4-5-6"
        return _(_WRAPPED_NAMES[play.shape]).format(order=order, top=top)
    name = _(_NAMES[play.shape])
    return capitalised(
        name.format(top=top, ranks=ranks_text(rank), length=_length(play), steps=_steps(play))
    )


def shape_phrase(play: Play) -> str:
    """The play's shape and size for use in a sentence: "a run of four"."""
    return _(_SHAPES[play.shape]).format(length=_length(play))


def needs_five(cards: Cards, rules: Rules) -> bool:
    """Whether these cards, too few for a run, were meant as one that takes five and not three."""
    return rules.description.run_lengths.start == 5 and max(rank_counts(cards)) == 1


def either(phrases: Sequence[str]) -> str:
    """Such as "this, that or the other"."""
    if len(phrases) == 1:
        return phrases[0]
    return _("{first} or {last}").format(first=", ".join(phrases[:-1]), last=phrases[-1])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    """For the middle of a sentence. A card or a name that it starts with keeps its capital."""
    is_name = re.match(r"A[^\w ]|[JQK]\b|(Báo )?Sâm|Big Two", text)
    return text if is_name else text[:1].lower() + text[1:]


def _steps(run: Play) -> str:
    """Such as "6-7-8-9", or "3 to 10" for a long one. A low run counts back past the 3."""
    names = [RANKS[(rank_of(run.top) - step) % len(RANKS)] for step in reversed(range(run.size))]
    if len(names) > 5:
        return _("{lowest} to {highest}").format(lowest=names[0], highest=names[-1])
    return "-".join(names)


def _length(play: Play) -> str:
    return _(_NUMBERS[max(play.size // RUN_WIDTHS.get(play.shape, 1), 2) - 2])
