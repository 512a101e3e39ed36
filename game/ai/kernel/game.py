"""A game that is played in place, and its score. A move is a set of cards; none is a pass.

Fines are left out, since no move of a bot can change them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import (
    BELOW_TWOS,
    DECK,
    FIRST_TWO,
    TWOS,
    at_most,
    count,
    lowest_suits,
    ranks_with,
)
from game.ai.kernel.plays import answers, leads, may_hold_bomb
from game.ai.kernel.shapes import (
    BIG_TWO,
    COUNT,
    FOUR_OF_A_KIND,
    FOUR_PAIRS,
    NO_BOMBS,
    PAIR,
    PLACES,
    QUAD_ONLY,
    RUN,
    SINGLE,
    SUITED,
    THREE_PAIRS,
    Ruleset,
    bomb_power,
    classify,
    higher_singles,
    shape_of,
    size_of,
    strength_of,
    twos_in,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


NOBODY: Final = -1
NEVER: Final = 13


class Seat:
    """One player. In a position built from a view, only the viewer's `hand` is filled in."""

    def __init__(self, number: i64) -> None:
        self.number: i64 = number
        self.hand: i64 = 0
        self.size: i64 = 0
        self.active = True
        self.passed = False
        self.has_played = False
        self.frozen = False
        self.place: i64 = NOBODY  # in the ranking, once out or stuck
        self.chop_points: i64 = 0
        # The lowest rank of single and pair, and the shortest run, let go by so far.
        self.passed_single: i64 = NEVER
        self.passed_pair: i64 = NEVER
        self.passed_run: i64 = NEVER

    def copy_from(self, other: Seat) -> None:
        self.hand = other.hand
        self.size = other.size
        self.active = other.active
        self.passed = other.passed
        self.has_played = other.has_played
        self.frozen = other.frozen
        self.place = other.place
        self.chop_points = other.chop_points
        self.passed_single = other.passed_single
        self.passed_pair = other.passed_pair
        self.passed_run = other.passed_run

    def note_pass(self, table: i64) -> None:
        shape = shape_of(table)
        if shape == SINGLE:
            self.passed_single = at_most(self.passed_single, strength_of(table) >> 2)
        elif shape == PAIR:
            self.passed_pair = at_most(self.passed_pair, strength_of(table) >> 2)
        elif shape >= RUN:
            self.passed_run = at_most(self.passed_run, size_of(table))


class Game:
    def __init__(self, ruleset: Ruleset, players: i64) -> None:
        self.ruleset = ruleset
        self.players: i64 = players
        self.seats = [Seat(number) for number in range(players)]
        self.turn: i64 = 0
        self.leading = True
        self.opening: i64 = 0  # the card that the first play must include
        # The latest play stays here when its trick ends, since a chop may reopen the trick.
        self.table: i64 = 0
        self.table_cards: i64 = 0
        self.owner: i64 = NOBODY
        self.unplayed: i64 = DECK
        self.active: i64 = players
        self.out: i64 = 0
        self.stuck: i64 = 0
        self.over = False
        self.chop_value: i64 = 0
        self.chop_victim: i64 = NOBODY
        self.higher_singles: i64 = 0  # what the single just played might have been instead
        self.coverer: i64 = NOBODY

    def copy_from(self, other: Game) -> None:
        for number in range(self.players):
            self.seats[number].copy_from(other.seats[number])
        self.turn = other.turn
        self.leading = other.leading
        self.opening = other.opening
        self.table = other.table
        self.table_cards = other.table_cards
        self.owner = other.owner
        self.unplayed = other.unplayed
        self.active = other.active
        self.out = other.out
        self.stuck = other.stuck
        self.over = other.over
        self.chop_value = other.chop_value
        self.chop_victim = other.chop_victim
        self.higher_singles = other.higher_singles
        self.coverer = other.coverer

    def copy(self) -> Game:
        twin = Game(self.ruleset, self.players)
        twin.copy_from(self)
        return twin

    def after(self, number: i64) -> i64:
        return number + 1 if number + 1 < self.players else 0

    def moves(self, wide: bool) -> list[i64]:
        """What the seat on turn may do. A pass comes last."""
        hand = self.seats[self.turn].hand
        if self.leading:
            found = leads(self.ruleset, hand, wide or self.opening != 0)
            if self.opening != 0:
                found = [cards for cards in found if cards & self.opening != 0]
            return self._allowed(found, hand)
        found = self._allowed(answers(self.ruleset, hand, self.table, self.table_cards, wide), hand)
        found.append(0)
        return found

    def chops(self, number: i64) -> list[i64]:
        """The big bombs with which a seat that is not on turn could chop the play just made."""
        ruleset = self.ruleset
        seat = self.seats[number]
        if not seat.active or number == self.owner or not may_hold_bomb(seat.hand):
            return []
        found = answers(ruleset, seat.hand, self.table, self.table_cards, True)
        big = [
            cards for cards in found if bomb_power(ruleset, classify(ruleset, cards)) >= FOUR_PAIRS
        ]
        return self._allowed(big, seat.hand)

    def _allowed(self, plays: list[i64], hand: i64) -> list[i64]:
        if self.ruleset.finish_on_two or hand & TWOS == 0:
            return plays
        return [cards for cards in plays if cards != hand]

    def chop(self, number: i64, cards: i64) -> None:
        """Play out of turn."""
        self._clear_passes()
        self.turn = number
        self.leading = False
        self.move(cards)

    def move(self, cards: i64) -> None:
        """Make a move for the seat on turn. It is taken to be legal."""
        seat = self.seats[self.turn]
        if cards == 0:
            seat.passed = True
            seat.note_pass(self.table)
            self.higher_singles = 0
            self._pass_turn(False)
            return
        code = classify(self.ruleset, cards)
        bomb = bomb_power(self.ruleset, code) != 0
        if self.leading:
            self.settle_chops()
            self.table_cards = 0
        elif bomb and self.ruleset.extras:
            self._note_chop()
        if self.leading or not self.ruleset.pass_locks:
            self._clear_passes()
        seat.hand &= ~cards
        seat.size -= size_of(code)
        seat.has_played = True
        if self.ruleset.cover:
            self._note_single(seat, code)
        self.unplayed &= ~cards
        self.table = code
        self.table_cards = cards
        self.owner = seat.number
        self.leading = False
        self.opening = 0
        if seat.size == 0:
            self._go_out(seat)
        elif not self.ruleset.finish_on_two and seat.hand & BELOW_TWOS == 0:
            self.stuck += 1
            self._retire(seat, self.players - self.stuck)
        if not self.over:
            self._pass_turn(bomb and self.ruleset.bomb_clears)

    def settle_chops(self) -> None:
        """Make the trick's one payment."""
        if self.chop_value != 0 and self.seats[self.chop_victim].size != 0:
            self.seats[self.chop_victim].chop_points -= self.chop_value
            self.seats[self.owner].chop_points += self.chop_value
        self.chop_value = 0

    def _note_chop(self) -> None:
        value = chop_worth(self.ruleset, self.table, self.table_cards)
        if value != 0:
            self.chop_value += value
            self.chop_victim = self.owner

    def _note_single(self, seat: Seat, code: i64) -> None:
        single = shape_of(code) == SINGLE
        first_out = single and seat.size == 0 and self.out == 0 and not self.leading
        if first_out and self.seats[self.owner].hand & self.higher_singles != 0:
            self.coverer = self.owner
        self.higher_singles = 0
        if single and self.opening == 0:
            self.higher_singles = higher_singles(self.ruleset, strength_of(code), self.table_cards)

    def _clear_passes(self) -> None:
        for seat in self.seats:
            seat.passed = False

    def _go_out(self, seat: Seat) -> None:
        self._retire(seat, self.out)
        self.out += 1
        if self.out == 1 and self.ruleset.extras:
            for other in self.seats:
                if other.active and not other.has_played:
                    other.frozen = True
                    self._retire(other, NOBODY)
        if self.ruleset.scoring != PLACES:
            self.over = True

    def _retire(self, seat: Seat, place: i64) -> None:
        seat.active = False
        seat.place = place
        self.active -= 1
        if self.active < 2:
            self.over = True

    def _pass_turn(self, cleared: bool) -> None:
        number = self.after(self.turn)
        while not cleared and number != self.turn:
            seat = self.seats[number]
            if seat.active and not seat.passed and number != self.owner:
                self.turn = number
                return
            number = self.after(number)
        number = self.owner
        while not self.seats[number].active:
            number = self.after(number)
        self.turn = number
        self.leading = True


def twos_worth(ruleset: Ruleset, cards: i64) -> i64:
    twos = cards >> FIRST_TWO
    worth = count(twos) + count(twos & ruleset.red_suits)
    return 2 * worth if ruleset.scoring == COUNT else worth


def bomb_worth(ruleset: Ruleset, power: i64) -> i64:
    worth: i64 = 6 if power >= FOUR_PAIRS else 4 if power == FOUR_OF_A_KIND else 3
    return 2 * worth if ruleset.scoring == COUNT else worth


def chop_worth(ruleset: Ruleset, code: i64, cards: i64) -> i64:
    """What it costs to have this play chopped."""
    if twos_in(code) != 0:
        return twos_worth(ruleset, cards)
    power = bomb_power(ruleset, code)
    return bomb_worth(ruleset, power) if power != 0 else 0


def winner_of(game: Game) -> i64:
    for seat in game.seats:
        if seat.place == 0 or (game.out == 0 and seat.active):
            return seat.number
    return NOBODY


def scores_of(game: Game) -> list[i64]:
    game.settle_chops()
    ruleset = game.ruleset
    winner = winner_of(game)
    scores = [seat.chop_points for seat in game.seats]
    if ruleset.scoring == PLACES:
        _score_places(game, scores, winner)
    for seat in game.seats:
        if seat.number == winner or ruleset.scoring == PLACES:
            continue
        if ruleset.scoring == BIG_TWO:
            for other in game.seats:
                _pay(scores, seat.number, other.number, _penalty(seat))
        elif ruleset.scoring == COUNT:
            owed = 2 * seat.size if seat.frozen else seat.size
            _pay(scores, seat.number, winner, owed + rot(ruleset, seat.hand))
        else:
            _pay(scores, seat.number, winner, 1)
    if game.coverer != NOBODY:
        for seat in game.seats:
            if scores[seat.number] < 0:
                _pay(scores, game.coverer, seat.number, -scores[seat.number])
    return scores


def rot(ruleset: Ruleset, hand: i64) -> i64:
    if not ruleset.extras:
        return 0
    return twos_worth(ruleset, hand) + _bombs_worth(ruleset, hand & BELOW_TWOS)


def _pay(scores: list[i64], payer: i64, payee: i64, amount: i64) -> None:
    scores[payer] -= amount
    scores[payee] += amount


def _penalty(seat: Seat) -> i64:
    if not seat.has_played:
        return 3 * seat.size
    return 2 * seat.size if seat.size >= 10 else seat.size


def _score_places(game: Game, scores: list[i64], winner: i64) -> None:
    ranking: list[Seat] = []
    for place in range(game.players):
        for seat in game.seats:
            if seat.place == place or (seat.active and place == game.out):
                ranking.append(seat)
    if len(ranking) == game.players:
        _pay(scores, ranking[-1].number, winner, 2)
    if len(ranking) >= 3 and game.players == 4:
        _pay(scores, ranking[2].number, ranking[1].number, 1)
    for index in range(1, len(ranking)):
        seat = ranking[index]
        _pay(scores, seat.number, ranking[index - 1].number, rot(game.ruleset, seat.hand))
    for seat in game.seats:
        if seat.frozen:
            _pay(scores, seat.number, winner, 4 + rot(game.ruleset, seat.hand))


def _bombs_worth(ruleset: Ruleset, hand: i64) -> i64:
    """The most that bombs made from these cards are worth, using no card twice."""
    pairs = ranks_with(hand, 2)
    if pairs == 0 or ruleset.bombs == NO_BOMBS:
        return 0
    rank = pairs & -pairs
    rest = hand & ~(rank * 15)
    best = _bombs_worth(ruleset, rest)
    if hand & rank * 15 == rank * 15:
        best += bomb_worth(ruleset, FOUR_OF_A_KIND)
    if ruleset.bombs == QUAD_ONLY or ruleset.shapes == SUITED:
        return best
    span = rank * 0x111
    power: i64 = THREE_PAIRS
    while pairs & span == span:
        left = hand ^ (lowest_suits(hand, 2) & span * 15)
        worth = bomb_worth(ruleset, power) + _bombs_worth(ruleset, left)
        if worth > best:
            best = worth
        span |= span << 4
        power = FOUR_PAIRS
    return best
