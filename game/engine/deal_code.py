"""A deal as a code to send to a friend: the hands, who leads, the sender's seat and the rules.

An ordinary deal takes 24 characters, and one with jokers or with hands of other sizes 29. Any rules
but the first five presets add their own code after it.
"""

from typing import NamedTuple

from game.engine.cards import DECK, JOKERS, Cards, cards_in
from game.engine.codes import (
    ALPHABET,
    CHECK_LENGTH,
    MAX_TYPED,
    CodeError,
    CodeFault,
    plain_code,
    read_code,
    write_code,
)
from game.engine.dealing import needs_redeal
from game.engine.layouts import layout_at, layout_count, layout_number
from game.engine.record import MAX_PLAYERS, MIN_PLAYERS
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import FIRST_PRESETS, PRESETS, Rules

# The first character is the form, which doubles as the version. A later form has to start with a
# checked word of one of these lengths, so that this game can tell it from a slip of the pen.
_ORDINARY, _ANY_SIZES, _WITH_JOKERS = map(ALPHABET.index, "12J")
_BODY = {_ORDINARY: 21, _ANY_SIZES: 26, _WITH_JOKERS: 26}
_ORDINARY_SIZES = ((13,) * 4, (13,) * 3, (13,) * 2, (18, 17, 17), (17, 18, 17), (17, 17, 18))
# Part of the format: any other preset is spelled as house rules are.
_PRESETS = tuple(PRESETS[name] for name in FIRST_PRESETS)
_HOUSE_RULES = len(_PRESETS)
_HOLDERS = MAX_PLAYERS + 1  # a seat, or nobody


class Deal(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]
    leader: int | None = None
    seat: int = 0
    """Where the sender sat."""


def deal_code(deal: Deal) -> str:
    sizes = tuple(hand.bit_count() for hand in deal.hands)
    if sum(deal.hands) & JOKERS:
        form, number = _WITH_JOKERS, _holders_number(deal.hands)
    elif sizes in _ORDINARY_SIZES:
        earlier = _ORDINARY_SIZES[: _ORDINARY_SIZES.index(sizes)]
        form, number = _ORDINARY, sum(map(layout_count, earlier)) + layout_number(deal.hands)
    else:
        form, number = _ANY_SIZES, _holders_number(deal.hands)
    preset = _PRESETS.index(deal.rules) if deal.rules in _PRESETS else _HOUSE_RULES
    number = number * _HOLDERS + (0 if deal.leader is None else deal.leader + 1)
    number = number * MAX_PLAYERS + deal.seat
    if form != _WITH_JOKERS:  # which has no room for it, and no use
        number = number * (_HOUSE_RULES + 1) + preset
    code = write_code(form * 32 ** _BODY[form] + number, 1 + _BODY[form])
    return f"{code}-{rules_to_code(deal.rules)}" if preset == _HOUSE_RULES else code


def read_deal_code(text: str) -> Deal:
    """The deal that a code spells. Raises `CodeError`."""
    if len(text) > MAX_TYPED:
        raise CodeError(CodeFault.LENGTH, "it is far too long")
    characters = plain_code(text)
    form = ALPHABET.find(characters[:1])
    if form not in _BODY:
        raise _unknown_form(characters)
    length = 1 + _BODY[form] + CHECK_LENGTH
    deal_text, rules_text = characters[:length], characters[length:]
    number = read_code(deal_text, 1 + _BODY[form]) % 32 ** _BODY[form]
    preset = _HOUSE_RULES
    if form != _WITH_JOKERS:
        number, preset = divmod(number, _HOUSE_RULES + 1)
    number, seat = divmod(number, MAX_PLAYERS)
    number, leader = divmod(number, _HOLDERS)
    if bool(rules_text) != (preset == _HOUSE_RULES):
        raise CodeError(CodeFault.LENGTH, "its ending is missing or does not belong to it")
    rules = rules_from_code(rules_text) if rules_text else _PRESETS[preset]
    hands = _ordinary_hands(number) if form == _ORDINARY else _held_hands(number)
    game = rules.description
    sized = all(0 < hand.bit_count() <= game.largest_hand for hand in hands)
    dealable = len(hands) >= MIN_PLAYERS and sized and not sum(hands) & ~game.deck
    seated = max(seat, leader - 1) < len(hands)
    if not dealable or not seated or needs_redeal(rules, hands):
        raise CodeError(CodeFault.CONTENT, "it does not spell a deal")
    return Deal(rules, hands, leader - 1 if leader else None, seat)


def _unknown_form(characters: str) -> CodeError:
    faults = []
    for body in sorted(set(_BODY.values())):
        try:
            read_code(characters[: 1 + body + CHECK_LENGTH], 1 + body)
        except CodeError as fault:
            faults.append(fault)
        else:
            return CodeError(CodeFault.VERSION, "it comes from a newer version of the game")
    return faults[0]


def _ordinary_hands(number: int) -> tuple[Cards, ...]:
    for sizes in _ORDINARY_SIZES:
        if number < layout_count(sizes):
            return layout_at(number, sizes)
        number -= layout_count(sizes)
    return ()


def _holders_number(hands: tuple[Cards, ...]) -> int:
    """One digit for each card: 0 if it is undealt, or one more than the seat that holds it."""
    held = ((seat, card) for seat, hand in enumerate(hands) for card in cards_in(hand))
    return sum((seat + 1) * pow(_HOLDERS, card) for seat, card in held)


def _held_hands(number: int) -> tuple[Cards, ...]:
    hands = [0] * _HOLDERS
    for card in cards_in(DECK | JOKERS):
        number, holder = divmod(number, _HOLDERS)
        hands[holder] |= 1 << card
    while len(hands) > 1 and not hands[-1]:
        hands.pop()
    return () if number else tuple(hands[1:])
