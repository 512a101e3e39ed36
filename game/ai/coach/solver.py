"""Proves that a seat reaches a goal, whatever the others hold and however they defend.

The defence is never dealt any cards. A defender may play anything that the unseen cards can make
and that its hand is large enough to hold, and may always pass. Every such line of play fits some
layout, and every layout's lines are among them, so this is exactly the worst case. It also means
that the winning strategy cannot depend on hidden cards: there are none to depend on.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache, partial
from itertools import islice, takewhile
from typing import NamedTuple

from game.engine.beating import beats, can_be_chopped, is_big_bomb, is_chop
from game.engine.cards import Cards
from game.engine.extras import rot
from game.engine.moves import Move, pass_move, play_move
from game.engine.plays import plays_in
from game.engine.shapes import Play, classify
from game.engine.view import View, legal_moves


class Goal(StrEnum):
    FIRST = "first"
    SECOND = "second"
    ROT = "rot"  # be rid of every 2 and bomb before the game ends, and never be chopped
    FREEZE = "freeze"  # play before anyone goes out, and still come second or better


class Failure(StrEnum):
    OUTRUN = "outrun"
    CHOPPED = "chopped"
    ROTTED = "rotted"
    FROZEN = "frozen"


class TooDeep(Exception):
    """The proof needs more positions than the solver was allowed."""


class Position(NamedTuple):
    """What the solving seat knows, without the history."""

    hand: Cards
    unseen: Cards
    counts: tuple[int, ...]
    turn: int
    table: Play | None
    owner: int
    passed: int
    """One bit for each seat."""
    chopped: bool = False
    """Noted only where the goal forbids it."""


def can_solve(view: View) -> bool:
    """Whether turns will run in order as the solver assumes."""
    rules = view.rules
    if view.frozen or rules.chops_after_pass or rules.bomb_clears or rules.cheating:
        return False
    interrupting = rules.big_bombs_interrupt and any(
        is_big_bomb(play, rules)
        for cards in (view.hand, view.unseen)
        for play in plays_in(cards, rules)
    )
    return rules.pass_locks and rules.finish_on_two and not interrupting


class Solver:
    """Solves the positions that follow from one view, remembering what it has proved."""

    def __init__(self, view: View, goal: Goal = Goal.FIRST, limit: int | None = None) -> None:
        rival_may_freeze = any(not view.played[seat] for seat in view.active if seat != view.seat)
        if not can_solve(view) or (rival_may_freeze and goal is not Goal.FIRST):
            raise ValueError("the solver does not know these rules, or this position under them")
        self._rules, self._seat = view.rules, view.seat
        self._goal, self._limit = goal, limit
        self._worst_place = {Goal.FIRST: 1, Goal.ROT: view.players - 1}.get(goal, 2)
        self._unplayed = view.hand if goal is Goal.FREEZE and not view.played[view.seat] else None
        self._rot = cache(partial(rot, rules=view.rules))
        self._plays: dict[tuple[bool, Play | None], Sequence[Play]] = {
            (True, None): plays_in(view.hand, view.rules)[::-1],
            (False, None): plays_in(view.unseen, view.rules)[::-1],
        }
        self._proved: dict[Position, bool] = {}
        self._lengths: dict[Position, int] = {}

    def winning_moves(self, view: View) -> list[Move]:
        return [move for move in legal_moves(view) if self.wins(self.after(view, move))]

    def best_move(self, view: View) -> Move | None:
        """The winning move that takes the fewest turns, if any move wins."""
        moves = self.winning_moves(view)
        return min(moves, key=lambda move: self.length(self.after(view, move)), default=None)

    def after(self, view: View, move: Move) -> Position:
        """The position once the seat on turn, whichever that is, has made this move."""
        return self._make(position_of(view), classify(move.cards, self._rules))

    def has_won(self, position: Position) -> bool:
        if self._goal is not Goal.ROT or not position.hand:
            return not position.hand
        table = position.table
        exposed = position.owner == self._seat and table and can_be_chopped(table, self._rules)
        return not (position.chopped or exposed or self._rot(position.hand)[0])

    def failure(self, position: Position) -> Failure | None:
        """How the goal has been missed already, if it has."""
        if position.chopped:
            return Failure.CHOPPED
        out = position.counts.count(0)
        if out and position.hand == self._unplayed:
            return Failure.FROZEN
        if out < self._worst_place or self.has_won(position):
            return None
        return Failure.ROTTED if self._goal is Goal.ROT else Failure.OUTRUN

    def wins(self, position: Position) -> bool:
        known = self._proved.get(position)
        if known is None:
            if self.failure(position):
                return False
            if self.has_won(position):
                return True
            if self._limit is not None and len(self._proved) > self._limit:
                raise TooDeep
            outcomes = (self.wins(after) for _, after in self._branches(position))
            known = any(outcomes) if position.turn == self._seat else all(outcomes)
            self._proved[position] = known
        return known

    def length(self, position: Position) -> int:
        """How many moves of its own a won position takes the seat against the best defence."""
        if self.has_won(position):
            return 0
        if position not in self._lengths:
            won = (after for _, after in self._branches(position) if self.wins(after))
            own = position.turn == self._seat
            # A full hand has too many ways to win to compare them all, so the first is taken.
            lengths = map(self.length, islice(won, 1 if own and self._unplayed else None))
            self._lengths[position] = 1 + min(lengths) if own else max(lengths)
        return self._lengths[position]

    def main_line(self, position: Position) -> list[Move]:
        """The quickest win from a won position, against the defence that holds out longest."""
        line = []
        while not self.has_won(position):
            won = [branch for branch in self._branches(position) if self.wins(branch[1])]
            choose = min if position.turn == self._seat else max
            play, after = choose(won, key=lambda branch: self.length(branch[1]))
            line.append(_move(position.turn, play))
            position = after
        return line

    def losing_line(self, position: Position) -> list[Move]:
        """From a lost position until the goal is missed, with the seat playing all that it can."""
        line = []
        while not self.failure(position):
            lost = [branch for branch in self._branches(position) if not self.wins(branch[1])]
            ending = [b for b in lost if b[1].chopped or not b[1].counts[position.turn]]
            playing = [branch for branch in lost if branch[0]]
            play, after = (ending or playing or lost)[0 if position.turn == self._seat else -1]
            line.append(_move(position.turn, play))
            position = after
        return line

    def how_it_fails(self, position: Position) -> Failure | None:
        """What that line ends in."""
        for move in self.losing_line(position):
            position = self._make(position, classify(move.cards, self._rules))
        return self.failure(position)

    def refutation(self, position: Position) -> list[Move]:
        """The defenders' plays in that line before the seat's next turn; none if they pass."""
        replies = takewhile(lambda move: move.seat != self._seat, self.losing_line(position))
        return [move for move in replies if move.cards]

    def _branches(self, position: Position) -> Iterator[tuple[Play | None, Position]]:
        """Each move and where it leads: the biggest play first, and the pass (None) last."""
        own = position.turn == self._seat
        missing = ~(position.hand if own else position.unseen)
        room, table = position.counts[position.turn], position.table
        if table is not None and (own, table) not in self._plays:
            leads = self._plays[own, None]
            self._plays[own, table] = [play for play in leads if beats(play, table, self._rules)]
        for play in self._plays[own, table]:
            if not play.cards & missing and play.size <= room:
                yield play, self._make(position, play)
        if table is not None:
            yield None, self._make(position, None)

    def _make(self, position: Position, play: Play | None) -> Position:
        hand, unseen, counts, mover, table, owner, passed, chopped = position
        if play is None:
            passed |= 1 << mover
        else:
            if self._goal is Goal.ROT and table and owner == self._seat:
                chopped = is_chop(play, table, self._rules)
            hand, unseen = hand & ~play.cards, unseen & ~play.cards
            counts = (*counts[:mover], counts[mover] - play.size, *counts[mover + 1 :])
            table, owner = play, mover
        for step in range(1, len(counts)):
            seat = (mover + step) % len(counts)
            if counts[seat] and seat != owner and not passed >> seat & 1:
                return Position(hand, unseen, counts, seat, table, owner, passed, chopped)
        while not counts[owner]:  # The lead of someone who is out goes to the next seat.
            owner = (owner + 1) % len(counts)
        return Position(hand, unseen, counts, owner, None, owner, 0, chopped)


def position_of(view: View) -> Position:
    if view.turn is None:
        raise ValueError("the game is over")
    passed = 0 if view.leading else sum(1 << seat for seat in view.passed)
    owner = view.turn if view.owner is None else view.owner
    return Position(view.hand, view.unseen, view.counts, view.turn, view.table, owner, passed)


def _move(seat: int, play: Play | None) -> Move:
    return play_move(seat, play.cards) if play else pass_move(seat)
