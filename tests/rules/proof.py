"""Puts an example's claim to the engine, by playing out the situation that it describes."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from game.engine.beating import judge
from game.engine.cards import DECK, cards_in, mask_of, parse_cards
from game.engine.dealing import deal, needs_redeal, next_game, next_leader
from game.engine.flow import apply, start
from game.engine.instant import pattern_of
from game.engine.moves import Kind, Move, pass_move, play_move
from game.engine.refusals import Refusal
from game.engine.replay import advance
from game.engine.scoring import result_of
from game.engine.shapes import classify
from game.engine.state import Charge
from game.i18n.rulebook.example import FACE_DOWN, Claim

# Cards that no example uses, to keep a hand from emptying.
SPARE = [parse_cards(pair) for pair in ("3S QS", "3C QC", "3D AD")]
THREE, OTHER_THREE = parse_cards("3S"), parse_cards("3C")


def position(rules, hands, *moves):
    """Seat 0 leads. A move is a seat and its cards, with no cards for a pass."""
    assert sum(hands).bit_count() == sum(hand.bit_count() for hand in hands), "a card is reused"
    state = start(replace(rules, instant=frozenset()), hands, 0)
    for seat, cards in moves:
        state, _ = advance(state, play_move(seat, cards) if cards else pass_move(seat))
    return state


def accepts(state, seat, cards, **notes):
    return not isinstance(apply(state, play_move(seat, cards, **notes)), Refusal)


def answers(cards, table, rules):
    assert not cards & table, "a card is reused"
    assert not table or classify(table, rules), "the table is not a play"
    return not isinstance(judge(cards, classify(table, rules), rules), Refusal)


def points(state, seat, *charges):
    lines = result_of(state).lines
    return sum(line.points for line in lines if line.seat == seat and line.charge in charges)


def is_true(example, rules):
    """Whether the engine does what the example says."""
    cards = parse_cards(example.cards.replace(FACE_DOWN, ""))
    table = parse_cards(example.table)
    if example.claim in _AMOUNTS:
        amount = _AMOUNTS[example.claim](cards, table, rules)
        return amount == example.points and bool(amount) == example.holds
    if example.claim is Claim.INSTANT_PAYS:
        return _instant_win_pays(example, cards, rules) == example.points
    if example.claim is Claim.INSTANT_WIN:
        return _wins_whatever_else_is_held(example, cards, rules)
    if example.claim in (Claim.ORDER, Claim.CLOCKWISE):
        steps = pairwise(map(parse_cards, example.cards.split()))
        climbs = all(answers(high, low, rules) for low, high in steps)
        said = example.claim is Claim.ORDER or rules.direction == "clockwise"
        return climbs and said == example.holds
    return bool(_FACTS[example.claim](cards, table, rules)) == example.holds


def _wins_whatever_else_is_held(example, cards, rules):
    alone = replace(rules, instant=frozenset({example.pattern}))
    rest = cards_in(DECK ^ cards)
    hands = (
        cards | mask_of(Random(seed).sample(rest, example.cards.count(FACE_DOWN)))
        for seed in range(3)
    )
    return all(pattern_of(hand, alone) == example.pattern for hand in hands)


def _instant_win_pays(example, cards, rules):
    rest, hidden = cards_in(DECK ^ cards)[::2], example.cards.count(FACE_DOWN)
    size = rules.description.instant_size
    hand = cards | mask_of(rest[:hidden])
    others = (mask_of(Random(seed).sample(cards_in(DECK ^ hand), size)) for seed in range(99))
    other = next(other for other in others if not pattern_of(other, rules))
    return -points(start(rules, [hand, other]), 1, Charge.INSTANT_WIN)


def _chop_after_pass(cards, table, rules):
    low = parse_cards("5S")
    hands = [low | SPARE[0], cards | SPARE[1], table | SPARE[2]]
    return accepts(position(rules, hands, (0, low), (1, 0), (2, table)), 1, cards)


def _frozen(cards, _table, rules):
    return -points(position(rules, [THREE, cards], (0, THREE)), 1, Charge.FROZEN)


def _doubles(rules, hands, charge):
    """Under `flat` there is always something to double."""
    flat = replace(rules, scoring="flat")
    return points(position(flat, hands, (0, hands[0])), 0, charge)


def _held_doubles(cards, _table, rules):
    if cards == THREE:
        return _doubles(rules, [OTHER_THREE, cards], Charge.THREE_SPADES_HELD)
    lost = _lost_holding(cards, rules)
    added = points(lost, 1, Charge.DOUBLED_FOR_TWOS, Charge.DOUBLED_AT_TEN)
    return added == points(lost, 1, Charge.CARDS)


def _tribute(cards, _table, rules):
    won = position(rules, [THREE, SPARE[1]], (0, THREE))
    games = (next_game(won, Random(seed)) for seed in range(99))
    game = next(game for game in games if game.hands[1] & cards)
    return game.tribute == (1, 0, cards, None)


def _after_bomb(cards, table, rules):
    return accepts(position(rules, [table | SPARE[0], cards | SPARE[1]], (0, table)), 1, cards)


def _after_pass(cards, table, rules):
    low = parse_cards("5S")
    hands = [low | SPARE[0], cards | SPARE[1], table | SPARE[2]]
    state = position(rules, hands, (0, low), (1, 0), (2, table), (0, 0))
    return accepts(state, 1, cards)


def _out_of_turn(cards, table, rules, **notes):
    state = position(rules, [table | SPARE[0], SPARE[1], cards | SPARE[2]], (0, table))
    return accepts(state, 2, cards, **notes)


def _winner_opens(cards, _table, rules):
    won = position(rules, [THREE, SPARE[1]], (0, THREE))
    return accepts(start(rules, [cards | parse_cards("KS"), SPARE[1]], next_leader(won)), 0, cards)


def _covers(cards, table, rules):
    hands = [table | parse_cards("KS"), cards]
    return position(rules, hands, (0, table), (1, cards)).coverer == 0


def _lost_holding(cards, rules):
    """Seat 1 plays once, so as not to be frozen, and is then left with the cards."""
    low, middle, high = map(parse_cards, ("3H", "JH", "AH"))
    hands = [low | high, middle | cards]
    return position(replace(rules, cover=False), hands, (0, low), (1, middle), (0, high))


def _loss(cards, _table, rules):
    system = (Charge.LOSS, Charge.PLACE, Charge.CARDS, Charge.PENALTY)
    return -points(_lost_holding(cards, rules), 1, *system)


def _rot(cards, _table, rules):
    return -points(_lost_holding(cards | THREE, rules), 1, Charge.ROT)


def _chop(cards, table, rules):
    state = position(rules, [table | SPARE[0], cards], (0, table), (1, cards))
    return points(state, 1, Charge.CHOP)


def _fine_of(seat, state, *moves):
    for move in moves:
        state, _ = advance(state, move)
    return sum(fine.points for fine in state.fines if fine.payer == seat)


def _noticed(cards, _table, rules):
    peek = Move(0, Kind.PEEK, cards, target=1, noticed=True)
    return _fine_of(0, position(rules, [SPARE[0], cards | SPARE[1]]), peek)


def _caught(cards, table, rules):
    state = position(rules, [table | SPARE[0], SPARE[1], cards | SPARE[2]], (0, table))
    return _fine_of(2, state, play_move(2, cards, jump=True), Move(1, Kind.CALL))


def _wrong_call(cards, table, rules):
    state = position(rules, [table | SPARE[0], cards | SPARE[1], SPARE[2]], (0, table), (1, cards))
    return _fine_of(2, state, Move(2, Kind.CALL))


_AMOUNTS = {
    Claim.LOSS: _loss,
    Claim.ROT: _rot,
    Claim.CHOP: _chop,
    Claim.FROZEN: _frozen,
    Claim.PEEK: _noticed,
    Claim.CAUGHT: _caught,
    Claim.WRONG_CALL: _wrong_call,
}
_FACTS = {
    Claim.LEAD: answers,
    Claim.ANSWER: answers,
    Claim.AFTER_BOMB: _after_bomb,
    Claim.AFTER_PASS: _after_pass,
    Claim.OUT_OF_TURN: _out_of_turn,
    Claim.JUMP: lambda cards, table, rules: _out_of_turn(cards, table, rules, jump=True),
    Claim.LAST_PLAY: lambda cards, _, rules: accepts(position(rules, [cards, SPARE[1]]), 0, cards),
    Claim.WINNER_OPENS: _winner_opens,
    Claim.FINED: lambda cards, _, rules: (
        position(rules, [cards | THREE, SPARE[1]], (0, THREE)).fines
    ),
    Claim.REDEAL: lambda cards, _, rules: needs_redeal(rules, [cards | THREE, OTHER_THREE]),
    Claim.WHOLE_DECK: lambda _cards, _table, rules: sum(deal(rules, 3, Random(1))) == DECK,
    Claim.COVER: _covers,
    Claim.CHOP_AFTER_PASS: _chop_after_pass,
    Claim.OUT_DOUBLES: lambda cards, _, rules: _doubles(
        rules, [cards, SPARE[1]], Charge.THREE_SPADES_OUT
    ),
    Claim.HELD_DOUBLES: _held_doubles,
    Claim.TRIBUTE: _tribute,
}
