"""A deal as a code to send to a friend: the hands, who leads, the sender's seat and the rules.

An ordinary deal takes 24 characters, and one with hands of other sizes 29. House rules add their
own code after it.
"""

from typing import NamedTuple

from game.engine.cards import DECK_SIZE, Cards, cards_in
from game.engine.codes import (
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
from game.engine.record import MAX_HAND, MAX_PLAYERS, MIN_PLAYERS
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import PRESETS, Rules

# The first character is the form, which doubles as the version.
_ORDINARY, _ANY_SIZES = 1, 2
_BODY = {_ORDINARY: 21, _ANY_SIZES: 26}
_ORDINARY_SIZES = ((13,) * 4, (13,) * 3, (13,) * 2, (18, 17, 17), (17, 18, 17), (17, 17, 18))
# Part of the format: any other preset is spelled as house rules are.
_PRESETS = tuple(
    map(PRESETS.__getitem__, ("classic", "southern", "northern", "viet-cong", "big-two"))
)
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
    if sizes in _ORDINARY_SIZES:
        earlier = _ORDINARY_SIZES[: _ORDINARY_SIZES.index(sizes)]
        form, number = _ORDINARY, sum(map(layout_count, earlier)) + layout_number(deal.hands)
    else:
        form, number = _ANY_SIZES, _holders_number(deal.hands)
    preset = _PRESETS.index(deal.rules) if deal.rules in _PRESETS else _HOUSE_RULES
    number = number * _HOLDERS + (0 if deal.leader is None else deal.leader + 1)
    number = (number * MAX_PLAYERS + deal.seat) * (_HOUSE_RULES + 1) + preset
    code = write_code(form * 32 ** _BODY[form] + number, 1 + _BODY[form])
    return f"{code}-{rules_to_code(deal.rules)}" if preset == _HOUSE_RULES else code


def read_deal_code(text: str) -> Deal:
    """The deal that a code spells. Raises `CodeError`."""
    if len(text) > MAX_TYPED:
        raise CodeError(CodeFault.LENGTH, "it is far too long")
    characters = plain_code(text)
    form = _ANY_SIZES if characters.startswith(str(_ANY_SIZES)) else _ORDINARY
    length = 1 + _BODY[form] + CHECK_LENGTH
    deal_text, rules_text = characters[:length], characters[length:]
    version, number = divmod(read_code(deal_text, 1 + _BODY[form]), 32 ** _BODY[form])
    if version > _ANY_SIZES:
        raise CodeError(CodeFault.VERSION, "it comes from a newer version of the game")
    number, preset = divmod(number, _HOUSE_RULES + 1)
    number, seat = divmod(number, MAX_PLAYERS)
    number, leader = divmod(number, _HOLDERS)
    if bool(rules_text) != (preset == _HOUSE_RULES):
        raise CodeError(CodeFault.LENGTH, "its ending is missing or does not belong to it")
    rules = rules_from_code(rules_text) if rules_text else _PRESETS[preset]
    hands = _ordinary_hands(number) if form == _ORDINARY else _held_hands(number)
    dealable = len(hands) >= MIN_PLAYERS and all(0 < h.bit_count() <= MAX_HAND for h in hands)
    seated = max(seat, leader - 1) < len(hands)
    if version != form or not dealable or not seated or needs_redeal(rules, hands):
        raise CodeError(CodeFault.CONTENT, "it does not spell a deal")
    return Deal(rules, hands, leader - 1 if leader else None, seat)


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
    for card in range(DECK_SIZE):
        number, holder = divmod(number, _HOLDERS)
        hands[holder] |= 1 << card
    while len(hands) > 1 and not hands[-1]:
        hands.pop()
    return () if number else tuple(hands[1:])
