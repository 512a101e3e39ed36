"""What the networks are shown: a position, and each move in it, as a few numbered facts.

Only the hand of the seat on turn is read. Changing a fact means retraining the weights.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Generic, TypeVar

from game.ai.kernel.bits import (
    BELOW_TWOS,
    TWOS,
    above,
    at_most,
    bit,
    count,
    highest,
    lowest,
    rank_counts,
    ranks_with,
    run_tops,
)
from game.ai.kernel.game import NEVER, Game, Seat
from game.ai.kernel.plays import lone_cards, loose_in, may_hold_bomb, plan_of, singles_in, turns_in
from game.ai.kernel.shapes import (
    FIVE,
    PAIR_RUN,
    QUAD,
    RUN,
    SINGLE,
    SUITED,
    bomb_power,
    classify,
    following,
    higher_singles,
    shape_of,
    size_of,
    strength_of,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

# Each family of facts starts where the one before it ends.
_SCORING: Final = 0
_SHAPES: Final = _SCORING + 4 * 3 * 2
_BOMBS: Final = _SHAPES + 4
_OPTIONS: Final = _BOMBS + 6
_STANDING: Final = _OPTIONS + 5
_UNSEEN_COUNT: Final = _STANDING + 4 * 3 * 4
_UNSEEN_SUITS: Final = _UNSEEN_COUNT + 13 * 5
_RIVAL: Final = _UNSEEN_SUITS + 13 * 16
_RIVAL_UNOPENED: Final = _RIVAL + 3 * 15 * 3
_RIVAL_SINGLE: Final = _RIVAL_UNOPENED + 3
_RIVAL_PAIR: Final = _RIVAL_SINGLE + 3 * 13
_RIVAL_RUN: Final = _RIVAL_PAIR + 3 * 13
_SMALLEST: Final = _RIVAL_RUN + 3 * 3
_TABLE: Final = _SMALLEST + 15
_TABLE_RANK: Final = _TABLE + 16 * 4
_CHOPPED: Final = _TABLE_RANK + 13
_MOVE: Final = _CHOPPED + 8
_PASS: Final = _MOVE + 16 * 13
_THREATS: Final = _PASS + 9 * 2
_TEMPO: Final = _THREATS + 5 * 9 * 3
_BLOCK: Final = _TEMPO + 7 * 10
_BOMBING: Final = _BLOCK + 4 * 4 * 5
_EXPOSED: Final = _BOMBING + 2
_HELD_COUNT: Final = _EXPOSED + 2
_HELD_SUITS: Final = _HELD_COUNT + 13 * 14
_HELD_SIZE: Final = _HELD_SUITS + 13 * 16
_HELD_BOMB: Final = _HELD_SIZE + 19
_PLAN: Final = _HELD_BOMB + 3
_LOSERS: Final = _PLAN + 10 * 8
_BEST_CARDS: Final = _LOSERS + 9 * 5
_WORST_CARDS: Final = _BEST_CARDS + 4 * 9
_PAIRS: Final = _WORST_CARDS + 3 * 9
FACTS: Final = _PAIRS + 2 * 9

# A number of threats, from 0 to 52, on a scale of nine steps.
_SCALE: Final = b"\0\1\2\3\4\4\5\5\5\6\6\6\6\6\7\7\7\7\7\7\7"
_MANY: Final = 8

Row = TypeVar("Row")


class Facts:
    """Takes facts as they are found."""

    def add(self, fact: i64) -> None:
        raise NotImplementedError


class _Picker(Facts, Generic[Row]):
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.items: list[Row] = []

    def add(self, fact: i64) -> None:
        self.items.append(self.rows[fact])


def scaled(threats: i64) -> i64:
    if threats > 20:
        return _MANY
    return _SCALE[threats]


def kind_of(code: i64) -> i64:
    """One of 16 kinds of play: sets, runs by length, pair runs, and rows of five-card hands."""
    shape = shape_of(code)
    if shape <= QUAD:
        return shape
    if shape == RUN:
        return at_most(size_of(code), 6) + 2
    if shape == FIVE:
        return 11 + (strength_of(code) >> 6)
    return 9 if size_of(code) == 6 else 10


class Outlook:
    """The position as the seat on turn sees it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ruleset = game.ruleset
        self.seat = game.seats[game.turn]
        self.unseen: i64 = game.unplayed & ~self.seat.hand
        self.smallest: i64 = 14
        self.largest: i64 = 0  # of the hands that may answer this move
        self.answerers: i64 = 0
        self.next_size: i64 = 0

    def describe_position(self, facts: Facts) -> None:
        """Call this before `describe_move`."""
        game = self.game
        self._describe_rules(facts)
        order: i64 = 0
        number = game.after(game.turn)
        while number != game.turn:
            if game.seats[number].active:
                self._describe_rival(facts, game.seats[number], order)
                order += 1
            number = game.after(number)
        facts.add(_SMALLEST + self.smallest)
        facts.add(_STANDING + (order * 3 + game.out) * 4 + self.ruleset.scoring)
        counts = rank_counts(self.unseen)
        rank: i64 = 0
        while rank < 13:
            facts.add(_UNSEEN_COUNT + rank * 5 + ((counts >> (4 * rank)) & 7))
            if rank == 12 or self.ruleset.shapes == SUITED:
                facts.add(_UNSEEN_SUITS + rank * 16 + ((self.unseen >> (4 * rank)) & 15))
            rank += 1
        if game.leading:
            facts.add(_TABLE + self.answerers)
            return
        facts.add(_TABLE + kind_of(game.table) * 4 + self.answerers)
        facts.add(_TABLE_RANK + (highest(game.table_cards) >> 2))
        if game.chop_value != 0:
            mine: i64 = 4 if game.chop_victim == game.turn else 0
            facts.add(_CHOPPED + mine + at_most(game.chop_value >> 2, 3))

    def _describe_rules(self, facts: Facts) -> None:
        ruleset = self.ruleset
        extras: i64 = 1 if ruleset.extras else 0
        facts.add(_SCORING + (ruleset.scoring * 3 + self.game.players - 2) * 2 + extras)
        facts.add(_SHAPES + ruleset.shapes)
        facts.add(_BOMBS + ruleset.bombs)
        if ruleset.bomb_clears:
            facts.add(_OPTIONS)
        if ruleset.interrupt:
            facts.add(_OPTIONS + 1)
        if not ruleset.pass_locks:
            facts.add(_OPTIONS + 2)
        if not ruleset.finish_on_two:
            facts.add(_OPTIONS + 3)
        if ruleset.cover:
            facts.add(_OPTIONS + 4)

    def _describe_rival(self, facts: Facts, rival: Seat, order: i64) -> None:
        game = self.game
        role: i64 = 0
        if not game.leading:
            role = 1 if rival.passed else 2 if rival.number == game.owner else 0
        facts.add(_RIVAL + (order * 15 + at_most(rival.size, 14)) * 3 + role)
        if not rival.has_played:
            facts.add(_RIVAL_UNOPENED + order)
        if rival.passed_single != NEVER:
            facts.add(_RIVAL_SINGLE + order * 13 + rival.passed_single)
        if rival.passed_pair != NEVER:
            facts.add(_RIVAL_PAIR + order * 13 + rival.passed_pair)
        if rival.passed_run != NEVER:
            facts.add(_RIVAL_RUN + order * 3 + at_most(rival.passed_run, 5) - 3)
        self.smallest = at_most(self.smallest, rival.size)
        if role != 1 or not self.ruleset.pass_locks:
            self.answerers += 1
            if self.next_size == 0:
                self.next_size = rival.size
            if rival.size > self.largest:
                self.largest = rival.size

    def describe_move(self, facts: Facts, cards: i64) -> None:
        hand = self.seat.hand ^ cards
        turns = self._describe_hand(facts, hand)
        game = self.game
        if cards == 0:
            unopened: i64 = 0 if self.seat.has_played else 9
            facts.add(_PASS + unopened + scaled(self._threats(game.table, game.table_cards)))
            facts.add(_TEMPO + at_most(turns, 6) * 10 + 9)
            facts.add(_BLOCK + (at_most(self.smallest, 4) - 1) * 20 + 4)
            return
        code = classify(self.ruleset, cards)
        threats = scaled(self._threats(code, cards))
        size = at_most(size_of(code), 5) - 1
        facts.add(_MOVE + kind_of(code) * 13 + (highest(cards) >> 2))
        crowd: i64 = 0 if game.leading else 1 if self.answerers == 1 else 2
        facts.add(_THREATS + (size * 9 + threats) * 3 + crowd)
        facts.add(_TEMPO + at_most(turns, 6) * 10 + threats)
        if self.next_size != 0:
            danger: i64 = 0 if threats == 0 else 1 + threats // 3
            facts.add(
                _BLOCK + ((at_most(self.next_size, 4) - 1) * 4 + at_most(size, 3)) * 5 + danger
            )
        if not game.leading and bomb_power(self.ruleset, code) != 0:
            prize = game.table_cards & TWOS != 0 or bomb_power(self.ruleset, game.table) != 0
            facts.add(_BOMBING + 1 if prize else _BOMBING)
        if self.ruleset.cover and size == 0 and self.smallest == 1 and game.out == 0:
            answered: i64 = 0 if game.leading else game.table_cards
            if hand & higher_singles(self.ruleset, strength_of(code), answered) != 0:
                facts.add(_EXPOSED + 1 if self.next_size == 1 else _EXPOSED)

    def _threats(self, code: i64, cards: i64) -> i64:
        """Roughly how many unseen plays of the same shape beat this one."""
        size = size_of(code)
        shape = shape_of(code)
        if size > self.largest:
            return 0
        if shape == FIVE:
            return 21 >> (strength_of(code) >> 6)
        usable = self.unseen & following(self.ruleset, cards)
        higher = usable & above(strength_of(code))
        if shape == SINGLE:
            return count(higher)
        if shape <= QUAD:
            return count(higher & ranks_with(usable, size) * 15)
        width: i64 = 1 if shape == RUN else 2 if shape == PAIR_RUN else 4
        return count(higher & run_tops(ranks_with(usable & BELOW_TWOS, width), size // width) * 15)

    def _over(self, card: i64) -> i64:
        """How many unseen cards beat this one as a single."""
        return count(self.unseen & above(card) & following(self.ruleset, bit(card)))

    def _describe_hand(self, facts: Facts, hand: i64) -> i64:
        """Returns the number of plays that the hand needs."""
        plan = plan_of(self.ruleset, hand)
        loose = loose_in(plan)
        counts = rank_counts(hand)
        loose_counts = rank_counts(loose)
        rank: i64 = 0
        while hand >> (4 * rank) != 0:
            held = (counts >> (4 * rank)) & 7
            if held != 0:
                split = (held * (held + 1) >> 1) - 1 + ((loose_counts >> (4 * rank)) & 7)
                facts.add(_HELD_COUNT + rank * 14 + split)
                if rank == 12 or self.ruleset.shapes == SUITED:
                    facts.add(_HELD_SUITS + rank * 16 + ((hand >> (4 * rank)) & 15))
            rank += 1
        facts.add(_HELD_SIZE + count(hand))
        if may_hold_bomb(hand & BELOW_TWOS):
            four_pairs = run_tops(ranks_with(hand & BELOW_TWOS, 2), 4) != 0
            facts.add(_HELD_BOMB + (2 if four_pairs else 1 if ranks_with(hand, 4) != 0 else 0))
        turns = turns_in(plan)
        facts.add(_PLAN + at_most(turns, 9) * 8 + at_most(singles_in(plan), 7))
        winners = self._describe_strength(facts, hand, loose)
        losers = turns - winners if turns > winners else 0
        facts.add(_LOSERS + at_most(losers, 8) * 5 + at_most(winners, 4))
        return turns

    def _describe_strength(self, facts: Facts, hand: i64, loose: i64) -> i64:
        """The best cards, the worst singles and the pairs. Returns how many plays should hold."""
        winners: i64 = 0
        index: i64 = 0
        while index < 4 and hand != 0:
            card = highest(hand)
            hand ^= bit(card)
            over = self._over(card)
            facts.add(_BEST_CARDS + index * 9 + scaled(over))
            if over == 0 and loose & bit(card) != 0:
                winners += 1
            index += 1
        lone = lone_cards(self.ruleset, loose)
        pairs = (loose ^ lone) & BELOW_TWOS
        index = 0
        while index < 3 and lone != 0:
            facts.add(_WORST_CARDS + index * 9 + scaled(self._over(lowest(lone))))
            lone &= lone - 1
            index += 1
        if pairs != 0:
            rivals = self.unseen & ranks_with(self.unseen, 2) * 15 if self.largest > 1 else 0
            facts.add(_PAIRS + scaled(count(rivals & above(highest(pairs)))))
            facts.add(_PAIRS + 9 + scaled(count(rivals & above(lowest(pairs) | 3))))
        return winners


def describe(game: Game, moves: list[i64], rows: list[Row]) -> list[list[Row]]:
    """The row for each fact of the position, then the same for each move."""
    outlook = Outlook(game)
    facts = _Picker(rows)
    outlook.describe_position(facts)
    described = [facts.items]
    for cards in moves:
        facts.items = []
        outlook.describe_move(facts, cards)
        described.append(facts.items)
    return described
