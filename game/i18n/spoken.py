"""Cards and symbols as a screen reader should say them."""

import re

from game.engine.cards import RANKS, SUIT_SYMBOLS, Card
from game.i18n.language import N_, _, pgettext
from game.i18n.plays import card_text

_OF_SUIT = (
    N_("{rank} of spades"),
    N_("{rank} of clubs"),
    N_("{rank} of diamonds"),
    N_("{rank} of hearts"),
)
_SUITS = (N_("spades"), N_("clubs"), N_("diamonds"), N_("hearts"))
_SUIT = f"[{''.join(SUIT_SYMBOLS)}]"
_CARD = rf"(?:\b({'|'.join(RANKS)}))?({_SUIT})"
_LETTERS_A_SECOND = 14  # a voice at its usual rate


def spoken_card(card: Card) -> str:
    """Such as "10 of hearts"."""
    return spoken(card_text(card))


def spoken(text: str) -> str:
    """The text with its cards in words, and a comma between cards and for each middle dot."""
    text = re.sub(rf"(?<={_SUIT}) (?=\w{{0,2}}{_SUIT})| · ", ", ", text.removeprefix("✓ "))
    return re.sub(_CARD, _in_words, text)


def sentences(*parts: str) -> str:
    """The parts that are not empty, each ended so that a voice pauses after it."""
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in parts if part)


def seconds_to_say(text: str) -> float:
    """An estimate, since a reader does not tell when it has finished."""
    return len(spoken(text)) / _LETTERS_A_SECOND


def _in_words(card: re.Match[str]) -> str:
    rank, suit = card[1], SUIT_SYMBOLS.index(card[2])
    if not rank:
        return _(_SUITS[suit])
    names = {
        "J": pgettext("card", "jack"),
        "Q": pgettext("card", "queen"),
        "K": pgettext("card", "king"),
        "A": pgettext("card", "ace"),
    }
    return _(_OF_SUIT[suit]).format(rank=names.get(rank, rank))
