"""What the networks are shown: a position, and each move in it, as a few numbered facts.

Only the hand of the seat on turn is read. Changing a fact means retraining the weights. A new
kind of fact goes last, and means nothing to a network until it has been trained on it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import (
    BELOW_TWOS,
    JOKERS,
    RANK_COUNT,
    RANKS,
    SUITS,
    TWO,
    TWOS,
    above,
    bit,
    count,
    highest,
    lowest_suits,
    of_rank,
    rank_counts,
    rank_of,
    ranks_with,
    run_tops,
)
from game.ai.kernel.game import NEVER, NOBODY, Game, Seat
from game.ai.kernel.plan import lone_cards, loose_in, plan_of, singles_in, turns_in
from game.ai.kernel.scoring import doublings, swing_of
from game.ai.kernel.shapes import (
    COUNT,
    FIVE,
    PAIR_RUN,
    PLACES,
    QUAD,
    ROCKET,
    RUN,
    SAM,
    TRIPLE_RUN,
    Ruleset,
    bomb_power,
    classify,
    following,
    higher_singles,
    is_prize,
    row_of,
    shape_of,
    size_of,
    strength_of,
    width_of,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


class Fact:
    """A kind of fact, told by up to three numbers. One past its range counts as the last in it."""

    def __init__(self, name: str, first: i64, second: i64 = 1, third: i64 = 1) -> None:
        self.name = name
        self.first: i64 = first
        self.second: i64 = second
        self.third: i64 = third
        self.start: i64 = _KINDS[-1].end if _KINDS else 0
        self.end: i64 = self.start + first * second * third
        _KINDS.append(self)


_KINDS: Final[list[Fact]] = []
_RIVALS: Final = 3
_PLAYS: Final = 17  # see `kind_of`
_STEPS: Final = 9  # see `scaled`

_SCORING: Final = Fact("scoring, players, extras", 5, 3, 2)
_BOMBS: Final = Fact("bombs", 6)
_OPTION: Final = Fact("option", 20)
_PRICE: Final = Fact("point value, its weight", 4, 7)
_STANDING: Final = Fact("rivals, seats out, scoring", _RIVALS + 1, 3, 5)
_CALL: Final = Fact("caller of sam", 2)
_UNSEEN: Final = Fact("rank, unseen", RANK_COUNT, 5)
_UNSEEN_SUITS: Final = Fact("rank, unseen suits", TWO + 1, 16)
_UNSEEN_BOMBS: Final = Fact("unseen quads, unseen pair runs", 5, 4)
_RIVAL: Final = Fact("rival, cards, role", _RIVALS, 17, 3)
_UNOPENED: Final = Fact("seat yet to play", _RIVALS + 1)
_PASSED_SINGLE: Final = Fact("rival, lowest single passed", _RIVALS, RANK_COUNT)
_PASSED_PAIR: Final = Fact("rival, lowest pair passed", _RIVALS, TWO + 1)
_PASSED_RUN: Final = Fact("rival, shortest run passed", _RIVALS, 3)
_LAST_LEAD: Final = Fact("rival, last lead's size and rank", _RIVALS, 3, TWO + 1)
_LAST_ANSWER: Final = Fact("rival, last answer's size and rank", _RIVALS, 3, TWO + 1)
_LAST_PASS: Final = Fact("rival, last pass's size and rank", _RIVALS, 3, TWO + 1)
_SMALLEST: Final = Fact("fewest cards, rivals with under 3", 14, _RIVALS + 1)
_TABLE: Final = Fact("table, answerers", _PLAYS, _RIVALS + 1)
_TABLE_RANK: Final = Fact("table's rank", RANK_COUNT)
_CHOPPED: Final = Fact("chopped: self, worth", 2, 4)
_MOVE: Final = Fact("play, rank", _PLAYS, RANK_COUNT)
_PASS: Final = Fact("pass: size, threats, answerers", 3, _STEPS, _RIVALS)
_THREATS: Final = Fact("play: size, threats, answerers", 5, _STEPS, _RIVALS + 1)
_TEMPO: Final = Fact("turns left, threats or pass", 7, _STEPS + 1)
_BLOCK: Final = Fact("next rival's cards, size or pass, threats", 4, 5, 4)
_BOMBING: Final = Fact("bomb: a chop", 2)
_EXPOSED: Final = Fact("may cover: to the next rival", 2)
_HELD: Final = Fact("rank, held and loose", RANK_COUNT, 14)
_HELD_SUITS: Final = Fact("rank, held suits", TWO + 1, 16)
_HELD_THREE: Final = Fact("3 of spades: alone", 2)
_HELD_SIZE: Final = Fact("cards held", 19)
_HELD_BOMB: Final = Fact("bomb held", 4)
_HELD_FLUSH: Final = Fact("longest suit, its top", 3, 7)
_PLAN: Final = Fact("turns, singles", 10, 8)
_LOSERS: Final = Fact("plays that may fall, plays that hold", 9, 5)
_BEST_CARD: Final = Fact("nth best card, threats, loose", 4, _STEPS, 2)
_WORST_SINGLE: Final = Fact("nth worst single, threats", 4, _STEPS)
_SET: Final = Fact("best pair, next, worst, triple; threats", 4, _STEPS)
_RUN: Final = Fact("nth run, length, threats", 2, 4, _STEPS)
_PRIZE: Final = Fact("a chop would pay", 13)
_PRIZE_ON: Final = Fact("what the prize answered, its player's cards", 6, 4)
_CHOP: Final = Fact("chop: pays, bomb", 13, 3)
_VARIANT: Final = Fact("variant", 7)
_SAM_PRICE: Final = Fact("sam's price, its weight", 3, 7)
_DOUBLED: Final = Fact("doublings held, fewest cards", 4, 5)
_COSTLY_TWOS: Final = Fact("sam: 2s held, their weight", 2, 7)
_WIDE_RUN: Final = Fact("variant run: two pairs or triples, rank", 2, TWO)

FACTS: Final[int] = _KINDS[-1].end
MOST_FACTS: Final = 128

# A number of threats on a scale of nine steps.
_SCALE: Final = b"\0\1\2\3\4\4\5\5\5\6\6\6\6\6\7\7\7\7\7\7\7\10"
_MANY: Final = 21


def description(facts: int) -> str:
    """The kinds and ranges of the first so many facts. Weights hold a hash of this."""
    kinds = [kind for kind in _KINDS if kind.start < facts]
    return "\n".join([f"{kind.name} {kind.first} {kind.second} {kind.third}" for kind in kinds])


def scaled(threats: i64) -> i64:
    return _SCALE[min(threats, _MANY)]


def kind_of(code: i64) -> i64:
    """Sets 1 to 4, runs by length 5 to 8, pair runs, the rows of five-card hands, the rocket."""
    shape = shape_of(code)
    if shape <= QUAD:
        return shape
    if shape == RUN:
        return min(size_of(code), 6) + 2
    if shape == FIVE:
        return 11 + row_of(code)
    return 16 if shape == ROCKET else 9 if size_of(code) <= 6 else 10


def _rule_facts(ruleset: Ruleset, players: i64) -> list[i64]:
    """What never changes in a game."""
    extras = ruleset.pays_chops or ruleset.pays_rot or ruleset.freezes
    facts = [
        _number(_SCORING, ruleset.scoring, players - 2, 1 if extras else 0),
        _number(_BOMBS, ruleset.bombs, 0, 0),
    ]
    options = [
        ruleset.quad_runs,
        ruleset.straights and not ruleset.flushes,
        ruleset.suit_first,
        ruleset.shortest_run > 3,
        ruleset.low_runs,
        ruleset.full_houses and not ruleset.straights,
        ruleset.bomb_clears,
        ruleset.interrupt,
        ruleset.chop_after_pass,
        not ruleset.pass_locks,
        not ruleset.finish_on_two,
        extras and not ruleset.pays_chops,
        extras and not ruleset.pays_rot,
        extras and not ruleset.freezes,
        ruleset.cover,
        ruleset.frozen_cover,
        ruleset.three_spades_out,
        ruleset.three_spades_held,
        ruleset.failed_call_pays_winner,
    ]
    facts += [_number(_OPTION, index, 0, 0) for index, chosen in enumerate(options) if chosen]
    if ruleset.scoring == PLACES or (extras and ruleset.scoring == COUNT):
        frozen = ruleset.points_frozen * (13 if ruleset.scoring == COUNT else 1)
        prices = [
            2 * ruleset.points_second,
            2 * ruleset.points_red_two,
            ruleset.points_quad,
            frozen,
        ]
        for index, price in enumerate(prices if extras else prices[:1]):
            facts.append(_number(_PRICE, index, _weight(price, swing_of(ruleset, players)), 0))
    return facts + _variant_facts(ruleset, players)


def _variant_facts(ruleset: Ruleset, players: i64) -> list[i64]:
    variants = [
        ruleset.triples and ruleset.straights and not ruleset.flushes,
        ruleset.wheel_high,
        ruleset.double_per_two,
        ruleset.double_at_ten,
        ruleset.shortest_pair_run == 2,
        ruleset.triple_runs,
        ruleset.chops_double,
    ]
    facts = [_number(_VARIANT, index, 0, 0) for index, chosen in enumerate(variants) if chosen]
    if ruleset.scoring == SAM:
        prices = [4 * ruleset.points_held_two, ruleset.points_frozen, ruleset.points_call]
        for index, price in enumerate(prices):
            facts.append(_number(_SAM_PRICE, index, _weight(price, swing_of(ruleset, players)), 0))
    return facts


def _weight(points: i64, swing: float) -> i64:
    """Points on a doubling scale, which reaches 1 at an eighth of a swing."""
    return highest(int(8 * float(points) / swing)) + 1


def _number(fact: Fact, first: i64, second: i64, third: i64) -> i64:
    at = min(first, fact.first - 1) * fact.second + min(second, fact.second - 1)
    return fact.start + at * fact.third + min(third, fact.third - 1)


class Outlook:
    """Writes a position's facts in `facts[:shared]`, two bytes each, and a move's up to `end`."""

    def __init__(self, ruleset: Ruleset, players: i64) -> None:
        self.ruleset = ruleset
        self.facts = bytearray(2 * MOST_FACTS)
        self.end: i64 = 0
        self.fixed: i64 = 0
        self.shared: i64 = 0
        self.hand: i64 = 0
        self.unseen: i64 = 0
        self.smallest: i64 = 0
        self.largest: i64 = 0  # of all the other hands
        self.largest_answerer: i64 = 0
        self.answerers: i64 = 0
        self.next_size: i64 = 0
        self.swing = swing_of(ruleset, players)
        self.prize: i64 = 0  # in fifths of a swing, what a chop would pay
        for number in _rule_facts(ruleset, players):
            self._write(number)
        self.fixed = self.end

    def _note(self, fact: Fact, first: i64, second: i64 = 0, third: i64 = 0) -> None:
        self._write(_number(fact, first, second, third))

    def _write(self, number: i64) -> None:
        self.facts[self.end] = number & 255
        self.facts[self.end + 1] = number >> 8
        self.end += 2

    def describe_position(self, game: Game) -> None:
        seat = game.seats[game.turn]
        self.end = self.fixed
        self.hand = seat.hand
        self.unseen = game.unplayed & ~seat.hand
        self._describe_rivals(game)
        self._describe_unseen()
        if not seat.has_played:
            self._note(_UNOPENED, _RIVALS)
        if game.caller != NOBODY:
            self._note(_CALL, 1 if game.caller == game.turn else 0)
        self._note(_TABLE, 0 if game.leading else kind_of(game.table), self.answerers)
        if not game.leading:
            self._note(_TABLE_RANK, rank_of(strength_of(game.table)))
            if game.chop_value != 0:
                self._note(
                    _CHOPPED, 1 if game.chop_victim == game.turn else 0, game.chop_value >> 2
                )
            if self.ruleset.pays_chops and is_prize(self.ruleset, game.table):
                self._describe_prize(game)
        self.shared = self.end

    def _describe_prize(self, game: Game) -> None:
        """A 2 that is thrown on a low card may be bait for a chop, or only a beginner's."""
        left = game.seats[game.owner].size
        self.prize = int(5 * float(game.chop_pays()) / self.swing + 0.5) if left != 0 else 0
        self._note(_PRIZE, self.prize)
        beaten = 0 if game.beaten == 0 else 1 + rank_of(strength_of(game.beaten)) // 3
        self._note(_PRIZE_ON, beaten, left // 3)

    def _describe_rivals(self, game: Game) -> None:
        self.smallest = MOST_FACTS
        self.largest = self.largest_answerer = self.answerers = self.next_size = 0
        order: i64 = 0
        nearly_out: i64 = 0
        number = game.after(game.turn)
        while number != game.turn:
            rival = game.seats[number]
            number = game.after(number)
            if not rival.active:
                continue
            passed = rival.passed and not game.leading
            owner = rival.number == game.owner and not game.leading
            self._note(_RIVAL, order, rival.size - 1, 1 if passed else 2 if owner else 0)
            self._describe_past(rival, order)
            order += 1
            nearly_out += 1 if rival.size < 3 else 0
            self.smallest = min(self.smallest, rival.size)
            self.largest = max(self.largest, rival.size)
            if not passed or not self.ruleset.pass_locks:
                self.answerers += 1
                self.largest_answerer = max(self.largest_answerer, rival.size)
                if self.next_size == 0:
                    self.next_size = rival.size
        self._note(_SMALLEST, self.smallest - 1, nearly_out)
        self._note(_STANDING, order, game.out, self.ruleset.scoring)

    def _describe_past(self, rival: Seat, order: i64) -> None:
        if not rival.has_played:
            self._note(_UNOPENED, order)
        if rival.passed_single != NEVER:
            self._note(_PASSED_SINGLE, order, rival.passed_single)
        if rival.passed_pair != NEVER:
            self._note(_PASSED_PAIR, order, rival.passed_pair)
        if rival.passed_run != NEVER:
            self._note(_PASSED_RUN, order, max(rival.passed_run - 3, 0))
        self._describe_recent(_LAST_LEAD, order, rival.last_lead)
        self._describe_recent(_LAST_ANSWER, order, rival.last_answer)
        self._describe_recent(_LAST_PASS, order, rival.last_pass)

    def _describe_recent(self, fact: Fact, order: i64, code: i64) -> None:
        if code != 0:
            self._note(fact, order, size_of(code) - 1, rank_of(strength_of(code)))

    def _describe_unseen(self) -> None:
        unseen = self.unseen
        counts = rank_counts(unseen)
        rank: i64 = 0
        while self.ruleset.deck >> (4 * rank) != 0:
            if self._suits_matter(rank):
                self._note(_UNSEEN_SUITS, rank, of_rank(unseen, rank))
            if rank != TWO or not self._suits_matter(rank):
                self._note(_UNSEEN, rank, of_rank(counts, rank))
            rank += 1
        quads = count(ranks_with(unseen, 4)) if self.largest >= 4 else 0
        three_pairs = run_tops(ranks_with(unseen & BELOW_TWOS, 2), 3) if self.largest >= 6 else 0
        self._note(_UNSEEN_BOMBS, quads, (count(three_pairs) + 2) // 3)

    def _suits_matter(self, rank: i64) -> bool:
        return self.ruleset.follows_suit or (rank == TWO and self.ruleset.equal_suits == 0)

    def describe_move(self, game: Game, cards: i64) -> None:
        ruleset = self.ruleset
        self.end = self.shared
        hand = self.hand ^ cards
        turns = self._describe_hand(hand)
        if cards == 0:
            threats = self._threats(game.table, game.table_cards)
            self._note(_PASS, size_of(game.table) - 1, threats, max(self.answerers - 1, 0))
            self._note(_TEMPO, turns, _STEPS)
            self._note(_BLOCK, self.smallest - 1, _BLOCK.second, 0)
            return
        code = classify(ruleset, cards)
        threats = self._threats(code, cards)
        size = size_of(code)
        self._note(_MOVE, kind_of(code), rank_of(strength_of(code)))
        self._note(_THREATS, size - 1, threats, 0 if game.leading else max(self.answerers, 1))
        self._note(_TEMPO, turns, threats)
        if self.next_size != 0:
            self._note(_BLOCK, self.next_size - 1, min(size, 4) - 1, (threats + 2) // 3)
        if not game.leading and bomb_power(ruleset, code) != 0:
            self._note(_BOMBING, 1 if is_prize(ruleset, game.table) else 0)
            if ruleset.pays_chops and is_prize(ruleset, game.table):
                self._note(_CHOP, self.prize, bomb_power(ruleset, code) - 1)
        if shape_of(code) == TRIPLE_RUN or (shape_of(code) == PAIR_RUN and size == 4):
            self._note(_WIDE_RUN, 0 if size == 4 else 1, rank_of(strength_of(code)))
        if ruleset.cover and size == 1 and self.smallest == 1 and game.out == 0:
            answered: i64 = 0 if game.leading else game.table_cards
            if hand & higher_singles(ruleset, strength_of(code), answered) != 0:
                self._note(_EXPOSED, 1 if self.next_size == 1 else 0)

    def _threats(self, code: i64, cards: i64) -> i64:
        """Roughly how many unseen plays of the same shape beat this one, scaled."""
        size = size_of(code)
        shape = shape_of(code)
        if size > self.largest_answerer or shape == ROCKET:
            return 0
        if shape == FIVE:
            return scaled(_MANY >> row_of(code))
        usable = self.unseen & following(self.ruleset, cards)
        if shape <= QUAD:
            return _higher(usable, strength_of(code), size, 1)
        width = width_of(shape)
        return _higher(usable & BELOW_TWOS, strength_of(code), width, size // width)

    def _threats_to_kept(self, cards: i64, width: i64, length: i64) -> i64:
        """The same for a set or a run that stays in the hand."""
        if width * length > self.largest:
            return 0
        usable = self.unseen & following(self.ruleset, cards)
        top = highest(cards) | self.ruleset.equal_suits
        return _higher(usable if length == 1 else usable & BELOW_TWOS, top, width, length)

    def _describe_hand(self, hand: i64) -> i64:
        """Returns the number of plays that the hand needs."""
        ruleset = self.ruleset
        plan = plan_of(ruleset, hand)
        loose = loose_in(plan) | (hand & JOKERS)
        counts = rank_counts(hand)
        loose_counts = rank_counts(loose)
        rank: i64 = 0
        while hand >> (4 * rank) != 0:
            held = of_rank(counts, rank)
            if held != 0:
                if self._suits_matter(rank):
                    self._note(_HELD_SUITS, rank, of_rank(hand, rank))
                if rank != TWO or held != of_rank(loose_counts, TWO) or ruleset.equal_suits != 0:
                    first_split = (held * (held + 1) >> 1) - 1
                    self._note(_HELD, rank, first_split + of_rank(loose_counts, rank))
            rank += 1
        self._note(_HELD_SIZE, count(hand))
        self._describe_specials(hand)
        lone = lone_cards(ruleset, loose)
        winners = self._describe_singles(hand, lone)
        winners += self._describe_sets(loose ^ lone) + self._describe_runs(hand ^ loose)
        turns = turns_in(plan)
        self._note(_PLAN, turns, singles_in(plan))
        self._note(_LOSERS, max(turns - winners, 0), winners)
        return turns

    def _describe_specials(self, hand: i64) -> None:
        ruleset = self.ruleset
        pairs = ranks_with(hand & BELOW_TWOS, 2)
        if ranks_with(hand, 4) != 0:
            self._note(_HELD_BOMB, 0)
        if ruleset.shortest_pair_run != 0 and run_tops(pairs, 3) != 0:
            self._note(_HELD_BOMB, 1 if run_tops(pairs, 4) == 0 else 2)
        doubled = doublings(ruleset, hand)
        if doubled != 0:
            self._note(_DOUBLED, doubled - 1, self.smallest >> 1)
        if ruleset.scoring == SAM and hand & TWOS != 0:
            weight = _weight(4 * ruleset.points_held_two, self.swing)
            self._note(_COSTLY_TWOS, count(hand & TWOS) - 1, weight)
        three = ruleset.three_of_spades
        if (ruleset.three_spades_out or ruleset.three_spades_held) and hand & three != 0:
            self._note(_HELD_THREE, 1 if hand & SUITS == three else 0)
        if ruleset.straights and run_tops(hand & BELOW_TWOS, 5) != 0:
            self._note(_HELD_BOMB, 3)
        suit: i64 = 0
        while ruleset.flushes and suit < 4:
            cards = hand & (RANKS << suit)
            if count(cards) >= 5:
                self._note(_HELD_FLUSH, count(cards) - 5, max(rank_of(highest(cards)) - 6, 0))
            suit += 1

    # Each of the next three returns how many of its plays nothing unseen of their shape beats.

    def _describe_singles(self, hand: i64, lone: i64) -> i64:
        winners: i64 = 0
        index: i64 = 0
        while index < _BEST_CARD.first and hand != 0:
            card = bit(highest(hand))
            hand ^= card
            threats = self._threats_to_kept(card, 1, 1)
            self._note(_BEST_CARD, index, threats, 1 if lone & card != 0 else 0)
            winners += 1 if threats == 0 and (lone & card != 0 or card >= bit(4 * TWO)) else 0
            index += 1
        index = 0
        while index < _WORST_SINGLE.first and lone != 0:
            self._note(_WORST_SINGLE, index, self._threats_to_kept(lone & -lone, 1, 1))
            lone &= lone - 1
            index += 1
        return winners

    def _describe_sets(self, sets: i64) -> i64:
        winners: i64 = 0
        pairs: i64 = 0
        sets &= BELOW_TWOS
        while sets != 0:
            cards = sets & (SUITS << (4 * rank_of(highest(sets))))
            sets ^= cards
            size = count(cards)
            threats = self._threats_to_kept(cards, size, 1)
            winners += 1 if threats == 0 else 0
            if size > 2:
                self._note(_SET, 3, threats)
            elif pairs < 2 or sets == 0:
                self._note(_SET, pairs, threats)
                pairs += 1
        return winners

    def _describe_runs(self, tied: i64) -> i64:
        """The plan does not keep its runs, so these are the longest that its cards make."""
        winners: i64 = 0
        index: i64 = 0
        suited = self.ruleset.follows_suit
        while index < _RUN.first and tied != 0:
            members = tied if suited else ranks_with(tied, 1)
            span = members & -members
            while (span << 4) & ~members == 0:
                span |= span << 4
            run = span if suited else lowest_suits(tied, 1) & span * SUITS
            tied ^= run
            length = count(span)
            if length >= 3:
                threats = self._threats_to_kept(run, 1, length)
                self._note(_RUN, index, length - 3, threats)
                winners += 1 if threats == 0 else 0
                index += 1
        return winners


def _higher(usable: i64, top: i64, width: i64, length: i64) -> i64:
    """How many usable cards could top a set or run that beats this one, scaled."""
    higher = usable & above(top)
    if width * length > 1:
        higher &= run_tops(ranks_with(usable, width), length) * SUITS
    return scaled(count(higher))
