"""A game that is played in place, move by move. A move is a set of cards; none is a pass."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import BELOW_TWOS, RANK_COUNT, TWO, TWOS, count, of_rank, rank_of
from game.ai.kernel.plays import answers, leads, may_hold_bomb
from game.ai.kernel.shapes import (
    FOUR_OF_A_KIND,
    FOUR_PAIRS,
    PAIR,
    PLACES,
    RUN,
    SINGLE,
    Ruleset,
    bomb_power,
    classify,
    higher_singles,
    is_prize,
    shape_of,
    size_of,
    strength_of,
    twos_in,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

NOBODY: Final = -1
NEVER: Final = RANK_COUNT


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
        # The codes of its latest lead and answer, and of the play that it last let go by.
        self.last_lead: i64 = 0
        self.last_answer: i64 = 0
        self.last_pass: i64 = 0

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
        self.last_lead = other.last_lead
        self.last_answer = other.last_answer
        self.last_pass = other.last_pass

    def note_play(self, code: i64, previous_owner: i64) -> None:
        """A lead taken over from a seat that has left passes for an answer."""
        if previous_owner == NOBODY or previous_owner == self.number:
            self.last_lead = code
        else:
            self.last_answer = code

    def note_pass(self, table: i64) -> None:
        shape = shape_of(table)
        self.last_pass = table
        if shape == SINGLE:
            self.passed_single = min(self.passed_single, rank_of(strength_of(table)))
        elif shape == PAIR:
            self.passed_pair = min(self.passed_pair, rank_of(strength_of(table)))
        elif shape >= RUN:
            self.passed_run = min(self.passed_run, size_of(table))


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
        self.beaten: i64 = 0  # the code of the play that it answered, if any
        self.owner: i64 = NOBODY
        self.unplayed: i64 = ruleset.deck
        self.active: i64 = players
        self.out: i64 = 0
        self.stuck: i64 = 0
        self.over = False
        self.winner: i64 = NOBODY
        self.winning_cards: i64 = 0
        self.caller: i64 = NOBODY  # of Báo Sâm
        self.chop_value: i64 = 0
        self.chop_victim: i64 = NOBODY
        self.higher_singles: i64 = 0  # what the single just played might have been instead
        self.coverer: i64 = NOBODY
        # Who passed, on what, before playing a card. Copies share it, so it is only replaced.
        self.early_passes: list[tuple[i64, i64]] | None = None

    def copy_from(self, other: Game) -> None:
        for number in range(self.players):
            self.seats[number].copy_from(other.seats[number])
        self.turn = other.turn
        self.leading = other.leading
        self.opening = other.opening
        self.table = other.table
        self.table_cards = other.table_cards
        self.beaten = other.beaten
        self.owner = other.owner
        self.unplayed = other.unplayed
        self.active = other.active
        self.out = other.out
        self.stuck = other.stuck
        self.over = other.over
        self.winner = other.winner
        self.winning_cards = other.winning_cards
        self.caller = other.caller
        self.chop_value = other.chop_value
        self.chop_victim = other.chop_victim
        self.higher_singles = other.higher_singles
        self.coverer = other.coverer
        self.early_passes = other.early_passes

    def copy(self) -> Game:
        twin = Game(self.ruleset, self.players)
        twin.copy_from(self)
        return twin

    def after(self, number: i64) -> i64:
        return number + 1 if number + 1 < self.players else 0

    def first_active(self, number: i64) -> i64:
        """This seat, or the next that is still in the game."""
        while not self.seats[number].active:
            number = self.after(number)
        return number

    def moves(self, wide: bool) -> list[i64]:
        """What the seat on turn may do. A pass comes last."""
        hand = self.seats[self.turn].hand
        if self.leading:
            found = leads(self.ruleset, hand, wide or self.opening != 0)
            if self.opening != 0:
                found = [cards for cards in found if cards & self.opening != 0]
            return self.allowed(found, hand)
        found = self.allowed(answers(self.ruleset, hand, self.table, self.table_cards, wide), hand)
        found.append(0)
        return found

    def chops(self, number: i64) -> list[i64]:
        """The bombs with which a seat that is not on turn could chop the play just made."""
        ruleset = self.ruleset
        seat = self.seats[number]
        any_bomb = ruleset.chop_after_pass and seat.passed and is_prize(ruleset, self.table)
        if not seat.active or number == self.owner or not (any_bomb or ruleset.interrupt):
            return []
        if not may_hold_bomb(ruleset, seat.hand):
            return []
        weakest: i64 = 1 if any_bomb else FOUR_PAIRS
        found = answers(ruleset, seat.hand, self.table, self.table_cards, True)
        found = [bomb for bomb in found if bomb_power(ruleset, classify(ruleset, bomb)) >= weakest]
        return self.allowed(found, seat.hand)

    def allowed(self, plays: list[i64], hand: i64) -> list[i64]:
        """Without a play that would finish on a 2, where that is forbidden."""
        if self.ruleset.finish_on_two or hand & TWOS == 0:
            return plays
        return [cards for cards in plays if cards != hand]

    def call_sam(self, number: i64) -> None:
        self.caller = number
        self.turn = number

    def chop(self, number: i64, cards: i64) -> None:
        """Play out of turn."""
        self._clear_passes()
        self.turn = number
        self.leading = False
        self.move(cards)

    def move(self, cards: i64) -> None:
        """Make a move for the seat on turn. It is taken to be legal."""
        ruleset = self.ruleset
        seat = self.seats[self.turn]
        if cards == 0:
            seat.passed = True
            seat.note_pass(self.table)
            if ruleset.frozen_cover and not seat.has_played:
                self.early_passes = [*(self.early_passes or []), (seat.number, self.table_cards)]
            self.higher_singles = 0
            self._pass_turn(False)
            return
        code = classify(ruleset, cards)
        bomb = bomb_power(ruleset, code) != 0
        if self.leading:
            self.settle_chops()
            self.table_cards = 0
        elif bomb and ruleset.pays_chops and is_prize(ruleset, self.table):
            self.chop_value = self.chop_pays()
            self.chop_victim = self.owner
        if self.leading or not ruleset.pass_locks:
            self._clear_passes()
        seat.hand &= ~cards
        seat.size -= size_of(code)
        seat.has_played = True
        seat.note_play(code, self.owner)
        if ruleset.cover:
            self._note_single(seat, code)
        self.unplayed &= ~cards
        self.beaten = 0 if self.leading else self.table
        self.table = code
        self.table_cards = cards
        self.owner = seat.number
        self.leading = False
        self.opening = 0
        if seat.size == 0:
            self._go_out(seat)
        elif not ruleset.finish_on_two and seat.hand & BELOW_TWOS == 0:
            self.stuck += 1
            self._retire(seat, self.players - self.stuck)
        if self.caller != NOBODY and (seat.number != self.caller or not seat.active):
            self.over = True
            stuck = seat.number == self.caller and seat.size != 0
            self.winner = self.first_active(seat.number) if stuck else seat.number
        if not self.over:
            self._pass_turn(bomb and ruleset.bomb_clears)

    def chop_pays(self) -> i64:
        """What the trick's chops would come to, if the play on the table were chopped."""
        if self.ruleset.chops_double and self.chop_value != 0:
            return 2 * self.chop_value
        return self.chop_value + chop_worth(self.ruleset, self.table, self.table_cards)

    def chops_among(self, moves: list[i64]) -> list[i64]:
        """Those of the moves that are bombs on 2s or on a bomb."""
        ruleset = self.ruleset
        if self.leading or not is_prize(ruleset, self.table):
            return []
        return [cards for cards in moves if bomb_power(ruleset, classify(ruleset, cards)) != 0]

    def banked(self, number: i64) -> i64:
        """What a seat has won or lost by chops in finished tricks."""
        points = self.seats[number].chop_points
        if self.leading and self.chop_value != 0 and self.seats[self.chop_victim].size != 0:
            points += self.chop_value if number == self.owner else 0
            points -= self.chop_value if number == self.chop_victim else 0
        return points

    def settle_chops(self) -> None:
        """Make the trick's one payment."""
        if self.chop_value != 0 and self.seats[self.chop_victim].size != 0:
            self.seats[self.chop_victim].chop_points -= self.chop_value
            self.seats[self.owner].chop_points += self.chop_value
        self.chop_value = 0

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
        if self.out == 0:
            self.winner = seat.number
            self.winning_cards = self.table_cards
            freezes = self.ruleset.freezes and self.caller == NOBODY
            for other in self.seats:
                if freezes and other.active and not other.has_played:
                    other.frozen = True
                    self._retire(other, NOBODY)
        self._retire(seat, self.out)
        self.out += 1
        if self.ruleset.scoring != PLACES:
            self.over = True

    def _retire(self, seat: Seat, place: i64) -> None:
        seat.active = False
        seat.place = place
        self.active -= 1
        if self.active < 2:
            self.over = True
            if self.winner == NOBODY:
                self.winner = self.first_active(seat.number)

    def _pass_turn(self, cleared: bool) -> None:
        number = self.after(self.turn)
        while not cleared and number != self.turn:
            seat = self.seats[number]
            if seat.active and not seat.passed and number != self.owner:
                self.turn = number
                return
            number = self.after(number)
        self.turn = self.first_active(self.owner)
        self.leading = True


def twos_worth(ruleset: Ruleset, cards: i64) -> i64:
    twos = of_rank(cards, TWO)
    reds = count(twos & ruleset.red_suits)
    return reds * ruleset.points_red_two + (count(twos) - reds) * ruleset.points_black_two


def bomb_worth(ruleset: Ruleset, power: i64) -> i64:
    if power >= FOUR_PAIRS:
        return ruleset.points_big_bomb
    return ruleset.points_quad if power == FOUR_OF_A_KIND else ruleset.points_three_pairs


def chop_worth(ruleset: Ruleset, code: i64, cards: i64) -> i64:
    """What it costs to have this bomb, or these 2s, chopped."""
    if twos_in(code) != 0:
        return twos_worth(ruleset, cards)
    return bomb_worth(ruleset, bomb_power(ruleset, code))
