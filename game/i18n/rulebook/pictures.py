"""The example that shows each option and each instant win at work."""

from dataclasses import replace
from typing import Any

from game.engine.beating import beats, is_big_bomb
from game.engine.cards import format_cards, parse_cards
from game.engine.extras import rot
from game.engine.rules import Rules
from game.engine.shapes import classify
from game.i18n.bombs import bombs_of, effective_bombs
from game.i18n.options import changed_options, rule_sentence, why_no_effect
from game.i18n.rulebook.example import FACE_DOWN, Claim, Entry, Example

FOUR_NINES, FOUR_KINGS, FOUR_TWOS = "9S 9C 9D 9H", "KS KC KD KH", "2S 2C 2D 2H"
THREE_PAIRS = "4S 4H 5C 5D 6S 6H"
FOUR_PAIRS = f"{THREE_PAIRS} 7C 7D"
FIVE_PAIRS = f"{FOUR_PAIRS} 8S 8H"
FULL_HOUSE = "8S 8D 8H KS KC"
HIGHER_SUIT_FLUSH, HIGHER_CARD_FLUSH = "3H 5H 7H 9H JH", "4C 6C 8C 10C KC"
TWOS_TO_CHOP = ("2H", "2S 2H", "2S 2D 2H")

_PATTERNS = {
    "suited-dragon": "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH",
    "thirteen-ranks": "3S 4H 5C 6D 7S 8H 9C 10D JS QH KC AD 2S",
    "dragon": "3D 4S 5H 6C 7D 8S 9H 10C JD QS KH AC",
    "four-twos": FOUR_TWOS,
    "five-pair-run": FIVE_PAIRS,
    "three-triples": "4S 4C 4H 8S 8D 8H QC QD QH",
    "six-pairs": "3S 3H 5C 5D 8S 8H 10C 10D QS QH AC AD",
    "one-colour": "3D 4H 5D 5H 7D 8H 9D 9H JD QH KD AH 2D",
    "four-triples": "4S 4C 4H 8S 8D 8H 10S 10C 10D QC QD QH",
    "twelve-colour": "3D 4H 5D 5H 7D 8H 9D 9H JD QH KD AH",
    "four-threes": "3S 3C 3D 3H",
    "three-spades-pairs": "3S 3H 4C 4D 5S 5H",
}
_SHAPES = {
    "standard": Example(Claim.LEAD, "7S 8H 9D"),
    "extended": Example(Claim.LEAD, "KS KH AC AD 2S 2H"),
    "suited": Example(Claim.ANSWER, "JH", "9S", holds=False),
    "poker": Example(Claim.LEAD, FULL_HOUSE),
}
_BOMBS = {
    "anything": Example(Claim.ANSWER, FOUR_NINES, "KS"),
    "ladder": Example(Claim.ANSWER, FOUR_NINES, "2S 2H"),
    "stepped": Example(Claim.ANSWER, FOUR_PAIRS, "2S 2H"),
    "quad": Example(Claim.ANSWER, FOUR_NINES, "2H"),
    "slams": Example(Claim.ANSWER, FIVE_PAIRS, "2S 2H"),
    "none": Example(Claim.ANSWER, FOUR_NINES, "2H", holds=False),
}
_WHERE_IT_MATTERS: dict[str, dict[str, Any]] = {
    "flush_order": {"shapes": "poker", "bombs": "none"},
    "bomb_clears": {"shapes": "standard", "bombs": "ladder"},
    "interrupt": {"shapes": "standard", "bombs": "ladder"},
    "extras": {"scoring": "places"},
}


def pattern_example(pattern: str) -> Example:
    """A hand of 13, with the cards that play no part in the pattern face down."""
    needed = _PATTERNS[pattern].split()
    hand = [FACE_DOWN] * (13 - len(needed)) + needed
    return Example(Claim.INSTANT_WIN, " ".join(hand), pattern=pattern)


def where_it_matters(option: str, rules: Rules) -> Rules:
    """`rules`, changed just enough that the option has an effect."""
    return replace(rules, **_WHERE_IT_MATTERS[option]) if why_no_effect(option, rules) else rules


def option_example(option: str, rules: Rules) -> Example:
    """The example for the option's present value. It is true `where_it_matters`."""
    rules = where_it_matters(option, rules)
    if option == "interrupt":
        return _big_chop(rules)
    rank = "2" if rules.shapes == "suited" else "9"  # only 2s need not follow suit
    rotted = rot(parse_cards("2S 2H"), rules)[0]
    return {
        "suits": Example(Claim.ORDER, " ".join(rank + suit for suit in rules.suits)),
        "shapes": _SHAPES[rules.shapes],
        "flush_order": Example(
            Claim.ANSWER, HIGHER_SUIT_FLUSH, HIGHER_CARD_FLUSH, rules.flush_order == "suit-first"
        ),
        "bombs": _BOMBS[effective_bombs(rules)],
        "bomb_clears": Example(Claim.AFTER_BOMB, FOUR_KINGS, FOUR_NINES, not rules.bomb_clears),
        "pass_locks": Example(Claim.AFTER_PASS, "AS", "JS", not rules.pass_locks),
        "finish_on_two": Example(Claim.LAST_PLAY, "2H", holds=rules.finish_on_two),
        "last_card": Example(Claim.FINED, "KS", holds=rules.last_card == "declare"),
        "four_twos_redeal": Example(Claim.REDEAL, FOUR_TWOS, holds=rules.four_twos_redeal),
        "deal": Example(Claim.WHOLE_DECK, "? ? ?", holds=rules.deal == "all"),
        "later_opener": Example(Claim.WINNER_OPENS, "QD QH", holds=rules.later_opener == "winner"),
        "direction": Example(Claim.CLOCKWISE, "4D 7D 10D", holds=rules.direction == "clockwise"),
        "scoring": Example(
            Claim.LOSS, "5S 9D KC", points={"flat": 1, "places": 2}.get(rules.scoring, 3)
        ),
        "extras": Example(Claim.ROT, "2S 2H", holds=rules.extras, points=rotted),
        "cover": Example(Claim.COVER, "6S", "4S", rules.cover),
        "cheating": Example(Claim.JUMP, "JS", "9S", rules.cheating),
    }[option]


def option_entry(option: str, rules: Rules, *, pictured: bool = False, term: str = "") -> Entry:
    """The rule that an option makes, in the editor's own words."""
    examples = (option_example(option, rules),) if pictured else ()
    return Entry(rule_sentence(option, rules), examples, term, option in changed_options(rules))


def _big_chop(rules: Rules) -> Example:
    """The weakest big bomb on the fewest 2s that it can chop."""
    return next(
        Example(Claim.OUT_OF_TURN, format_cards(bomb.cards), twos, rules.interrupt)
        for twos in TWOS_TO_CHOP
        if (table := classify(parse_cards(twos), rules))
        for bomb in bombs_of(rules)
        if is_big_bomb(bomb, rules) and beats(bomb, table, rules)
    )
