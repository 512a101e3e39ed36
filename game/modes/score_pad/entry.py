"""One game as far as it has been typed in: what is still missing, what it scores, and its JSON."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.engine.extras import Prize
from game.engine.record import Seat
from game.engine.rules import Rules
from game.engine.state import Charge
from game.engine.typed import (
    FINES,
    SAM_CALL,
    Mark,
    TypedGame,
    counts_cards,
    dealt_sizes,
    priced,
    priced_game,
    ranking_of,
)
from game.engine.view import Unplaced
from game.evening.model import ScoredGame

NEEDS_NOBODY = (Charge.INSTANT_WIN, Charge.THREE_SPADES_OUT)
NEEDS_TWO = (Charge.CHOP, Charge.PEEK_FINE, Charge.JUMP_FINE, Charge.WRONG_CALL_FINE)
NEEDS_PRIZES = (Charge.CHOP, Charge.ROT)
_THREE_OF_SPADES = (Charge.THREE_SPADES_OUT, Charge.THREE_SPADES_HELD)
_FEWEST_CARDS = {Prize.THREE_PAIRS: 6, Prize.QUAD: 4, Prize.BIG_BOMB: 8}
_MOST_OF_A_KIND = {Prize.BLACK_TWO: 2, Prize.RED_TWO: 2}


class Entry(NamedTuple):
    seats: tuple[Seat, ...]
    rules: Rules
    typed: TypedGame
    plain: bool = False
    """Scored 3-2-1-0 by place, whatever the rules say."""

    @staticmethod
    def blank(seats: tuple[Seat, ...], rules: Rules, plain: bool = False) -> "Entry":
        return Entry(seats, rules, TypedGame((), (0,) * len(seats)), plain)

    def told(self, **changes: Any) -> "Entry":
        return self._replace(typed=self.typed._replace(**changes))

    @property
    def everyone(self) -> range:
        return range(len(self.seats))

    @property
    def marks(self) -> tuple[Mark, ...]:
        return () if self.plain else self.typed.marks

    @property
    def frozen(self) -> tuple[int, ...]:
        return () if self.plain else self.typed.seats(Charge.FROZEN)

    @property
    def is_instant_win(self) -> bool:
        return any(mark.charge is Charge.INSTANT_WIN for mark in self.marks)

    @property
    def ended_early(self) -> bool:
        return self.typed.ended_early and not self.plain

    @property
    def asks_for_cards(self) -> bool:
        return counts_cards(self.rules) and not (self.plain or self.ended_early)

    @property
    def losers(self) -> list[int]:
        return [seat for seat in self.everyone if seat not in self.typed.order[:1]]

    @property
    def untold(self) -> list[int]:
        """Those whose place or cards are still to be told. The last place tells itself."""
        if not self.typed.order:
            return list(self.everyone)
        losers = [] if self.ended_early else [s for s in self.losers if s not in self.frozen]
        if self.asks_for_cards:
            return [seat for seat in losers if not self.typed.left[seat]]
        unplaced = [seat for seat in losers if seat not in self.typed.order]
        return unplaced if len(unplaced) > 1 else []

    @property
    def is_whole(self) -> bool:
        """Where the winner takes all, the order of the others is optional."""
        winner_is_enough = self.rules.scoring == "flat" and not self.plain
        return bool(self.typed.order) and (winner_is_enough or not self.untold)

    @property
    def ranking(self) -> tuple[int, ...]:
        if self.plain:
            return tuple(dict.fromkeys((*self.typed.order, *self.everyone)))
        return ranking_of(self.typed, self.rules)

    def unplaced(self, seat: int) -> Unplaced | None:
        """As `View.unplaced` says of a game that was dealt."""
        winner, caller = self.typed.order[:1], self.typed.seats(SAM_CALL)
        if not self.ended_early or seat in (*winner, *caller):
            return None
        if caller:
            return Unplaced.SAM_MADE if caller == winner else Unplaced.SAM_FAILED
        return Unplaced.INSTANT_WIN

    # Marks

    def could_be(self, charge: Charge) -> list[int]:
        """The seats that such a thing could have happened to, by what has been told."""
        rules, frozen = self.rules, self.frozen
        if charge in (Charge.ROT, Charge.THREE_SPADES_HELD):
            all_go_out = rules.scoring == "places" and rules.finish_on_two and self.is_whole
            last = [seat for seat in self.ranking if seat not in frozen][-1:]
            return [s for s in self.losers if not all_go_out or s in (*last, *frozen)]
        if charge is Charge.COVER:
            return [s for s in self.losers if (rules.frozen_cover if s in frozen else rules.cover)]
        if charge is Charge.CHOP:
            return [seat for seat in self.everyone if seat not in frozen]
        return self.losers if charge is Charge.FROZEN else list(self.everyone)

    def may_add(self, charge: Charge) -> bool:
        """Whether there can be another such mark beside those that there are."""
        have = {mark.charge for mark in self.marks}
        if charge not in priced(self.rules, len(self.seats)) or Charge.INSTANT_WIN in have:
            return False
        if charge in _THREE_OF_SPADES and have.intersection(_THREE_OF_SPADES):
            return False
        return charge in FINES or not have & {SAM_CALL, charge} - {*NEEDS_PRIZES, Charge.FROZEN}

    def most(self, prize: Prize) -> int:
        """How many more of them the deck could hold."""
        used = sum(mark.prizes.count(prize) for mark in self.marks) if prize.is_two else 0
        return _MOST_OF_A_KIND.get(prize, 4) - used

    def with_mark(self, mark: Mark) -> "Entry":
        """A hand rots once, and is frozen once."""
        once = mark.charge in (Charge.ROT, Charge.FROZEN)
        others = (each for each in self.typed.marks if not (once and each[:2] == mark[:2]))
        entry = self.told(marks=(*others, mark))
        if mark.charge is Charge.FROZEN and mark.seat is not None:
            dealt = dealt_sizes(self.rules, len(self.seats))
            return entry if entry.typed.left[mark.seat] in dealt else entry._left(mark.seat, 0)
        return entry

    def without_mark(self, index: int) -> "Entry":
        marks = list(self.typed.marks)
        charge, seat, *_rest = marks.pop(index)
        entry = self.told(marks=tuple(marks))
        return entry._left(seat, 0) if charge is Charge.FROZEN and seat is not None else entry

    def with_cards_left(self, seat: int, count: int) -> "Entry":
        """A whole hand left is a frozen one."""
        dealt, frozen = dealt_sizes(self.rules, len(self.seats)), Mark(Charge.FROZEN, seat)
        entry = self._left(seat, count)
        if count == dealt[-1] and self.may_add(Charge.FROZEN):
            return entry.with_mark(frozen)
        if count not in dealt:
            return entry.told(marks=tuple(mark for mark in self.typed.marks if mark != frozen))
        return entry

    @property
    def misfit(self) -> Mark | None:
        """A mark that cannot be true of this result, as when the winner is frozen."""
        marks = enumerate(self.marks) if self.is_whole else ()
        return next((mark for n, mark in marks if not self._fits(n, mark)), None)

    def _fits(self, index: int, mark: Mark) -> bool:
        others = self.told(marks=self.marks[:index] + self.marks[index + 1 :])
        named = {mark.seat, mark.other} - {None}
        if not (others.may_add(mark.charge) and named <= set(self.could_be(mark.charge))):
            return False
        if mark.charge is Charge.ROT and mark.seat is not None and self.asks_for_cards:
            needed = sum(_FEWEST_CARDS.get(prize, 1) for prize in mark.prizes)
            return mark.seat in self.frozen or needed <= self.typed.left[mark.seat]
        return True

    def _left(self, seat: int, count: int) -> "Entry":
        left = self.typed.left
        return self.told(left=(*left[:seat], count, *left[seat + 1 :]))

    # As a line of the evening's score

    def scored(self) -> ScoredGame:
        if self.plain:
            places = tuple(self.ranking.index(seat) + 1 for seat in self.everyone)
            points = tuple(len(places) - place for place in places)
        else:
            result, places = priced_game(self.typed, self.rules)
            points = result.scores
        marks = [mark._asdict() | {"prizes": list(mark.prizes)} for mark in self.marks]
        order, left = list(self.typed.order), list(self.typed.left)
        typed = {"plain": self.plain, "order": order, "left": left, "marks": marks}
        frozen = self.frozen if self.rules.freezes else ()
        return ScoredGame(self.seats, points, places, self.rules, typed=typed, frozen=frozen)


def entry_in(game: ScoredGame) -> Entry | None:
    """What was typed in for this game, if anything was and it can still be read."""
    try:
        entry = _parsed(game, game.typed or {})
    except (KeyError, TypeError, ValueError):
        return None
    return entry if len(entry.typed.left) == len(game.seats) else None


def _parsed(game: ScoredGame, fields: Mapping[str, Any]) -> Entry:
    seat_number = range(len(game.seats)).index  # It refuses anything else.

    def mark(each: Mapping[str, Any]) -> Mark:
        charge = Charge(each["charge"])
        if charge not in priced(game.rules, len(game.seats)):
            raise ValueError(charge)
        return Mark(
            charge,
            None if charge in NEEDS_NOBODY else seat_number(each["seat"]),
            seat_number(each["other"]) if charge in NEEDS_TWO else None,
            tuple(map(Prize, each["prizes"])),
        )

    typed = TypedGame(
        tuple(dict.fromkeys(map(seat_number, fields["order"]))),
        tuple(map(range(game.rules.description.largest_hand + 1).index, fields["left"])),
        tuple(map(mark, fields["marks"])),
    )
    return Entry(game.seats, game.rules, typed, fields["plain"] is True)
