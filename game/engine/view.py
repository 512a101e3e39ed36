"""What one seat may know. Bots, hints and the screen get this and never the `State`."""

from typing import NamedTuple

from game.engine.beating import is_big_bomb
from game.engine.cards import Cards
from game.engine.instant import InstantWin
from game.engine.legality import can_be_called, finishes_on_two, has_jumped, has_peeked, is_stuck
from game.engine.moves import Kind, Move, pass_move, play_move
from game.engine.plays import answers, plays_in
from game.engine.rules import Rules
from game.engine.scoring import Result, result_of
from game.engine.shapes import Play
from game.engine.state import Laid, Payment, State

ONLOOKER = -1
"""The seat of someone who holds no cards, and so knows only what is public."""


class View(NamedTuple):
    rules: Rules
    seat: int
    hand: Cards
    dealt: tuple[int, ...]
    """How many cards each seat was dealt."""
    counts: tuple[int, ...]
    leader: int | None
    moves: tuple[Move, ...]
    """Without other seats' unnoticed peeks, what they saw, or the marks on uncalled jumps."""
    played: tuple[Cards, ...]
    """The cards that each seat has laid."""
    known: tuple[Cards, ...]
    """Cards known to be in each other hand, from this seat's peek or an undone jump."""
    turn: int | None
    opening_card: Cards
    """The card that this seat's opening play must include, if any."""
    pile: tuple[Laid, ...]
    """The latest trick. It is over, though a chop might reopen it, when `leading`."""
    earlier_pile: tuple[Laid, ...]
    leading: bool
    passed: frozenset[int]
    fresh: bool
    """The top of the pile was the previous move."""
    callable: bool
    active: tuple[int, ...]
    out: tuple[int, ...]
    stuck: tuple[int, ...]
    frozen: tuple[int, ...]
    stake: Payment | None
    """The latest trick's chops so far. Nothing is owed if payer and payee are the same."""
    chops: tuple[Payment, ...]
    fines: tuple[Payment, ...]
    coverer: int | None
    """Who let the winner out, which is announced as it happens."""
    instant_win: InstantWin | None
    result: Result | None
    shown: tuple[Cards, ...] | None
    """Every remaining hand, once the game is over."""

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def table(self) -> Play | None:
        """The play to beat."""
        return None if self.leading else self.pile[-1].play

    @property
    def owner(self) -> int | None:
        return None if self.leading else self.pile[-1].seat

    @property
    def unseen(self) -> Cards:
        """The cards in other hands or never dealt."""
        return self.rules.description.deck ^ self.hand ^ sum(self.played)


def view_of(state: State, seat: int) -> View:
    """List what the seat may know; nothing is copied whole and then censored."""
    seated = seat != ONLOOKER
    moves = state.moves
    played = tuple(dealt ^ hand for dealt, hand in zip(state.dealt, state.hands, strict=True))
    known = [0] * state.players
    if state.rules.cheating and not state.over:
        moves = _moves_seen(moves, seat)
        for move in moves:
            holder = move.seat if move.target is None else move.target
            if holder != seat:
                known[holder] |= move.cards & ~played[holder]
    return View(
        rules=state.rules,
        seat=seat,
        hand=state.hands[seat] if seated else 0,
        dealt=tuple(hand.bit_count() for hand in state.dealt),
        counts=tuple(hand.bit_count() for hand in state.hands),
        leader=state.leader,
        moves=moves,
        played=played,
        known=tuple(known),
        turn=state.turn,
        opening_card=state.opening_card if seat == state.turn else 0,
        pile=state.pile,
        earlier_pile=state.earlier_pile,
        leading=state.leading,
        passed=state.passed,
        fresh=state.fresh,
        callable=can_be_called(state._replace(moves=moves)) if state.rules.cheating else False,
        active=state.active,
        out=state.out,
        stuck=state.stuck,
        frozen=state.frozen,
        stake=state.stake,
        chops=state.chops,
        fines=state.fines,
        coverer=state.coverer,
        instant_win=state.instant_win,
        result=result_of(state),
        shown=state.hands if state.over else None,
    )


def _moves_seen(moves: tuple[Move, ...], seat: int) -> tuple[Move, ...]:
    seen = []
    for move, following in zip(moves, (*moves[1:], None), strict=False):
        if move.seat == seat or (following and following.kind is Kind.CALL):
            seen.append(move)
        elif move.kind is not Kind.PEEK:
            seen.append(Move(move.seat, move.kind, move.cards, move.last))
        elif move.noticed:
            seen.append(Move(move.seat, Kind.PEEK, target=move.target, noticed=True))
    return tuple(seen)


def may_chop(view: View) -> bool:
    """Whether this seat could chop out of turn now, if it held the cards. This much is public."""
    waiting = not view.over and view.seat in view.active and view.seat != view.turn
    return (
        waiting and view.rules.chops_out_of_turn and view.fresh and view.pile[-1].seat != view.seat
    )


def may_jump(view: View) -> bool:
    """Whether this seat could jump the queue now, if it held an answer."""
    waiting = not view.over and view.seat in view.active and view.seat != view.turn
    in_trick = view.owner not in (None, view.seat) and view.seat not in view.passed
    return view.rules.cheating and waiting and in_trick and not has_jumped(view.moves, view.seat)


def may_peek(view: View) -> bool:
    return view.rules.cheating and view.turn == view.seat and not has_peeked(view.moves, view.seat)


def may_call(view: View) -> bool:
    return view.callable and view.seat in view.active and view.pile[-1].seat != view.seat


def legal_plays(view: View) -> list[Play]:
    """The seat's plays on its turn or, off turn, its out-of-turn chops. Cheapest first."""
    rules, hand = view.rules, view.hand
    if view.seat != view.turn:
        chops = answers(hand, view.pile[-1].play, rules) if may_chop(view) else []
        plays = [play for play in chops if is_big_bomb(play, rules)]
    elif view.table:
        plays = answers(hand, view.table, rules)
    else:
        plays = [play for play in plays_in(hand, rules) if not view.opening_card & ~play.cards]
    return [play for play in plays if not finishes_on_two(hand, play.cards, rules)]


def legal_jumps(view: View) -> list[Play]:
    if not (may_jump(view) and view.table):
        return []
    plays = answers(view.hand, view.table, view.rules)
    return [
        p for p in plays if p.cards != view.hand and not is_stuck(view.hand ^ p.cards, view.rules)
    ]


def announced(view: View, cards: Cards) -> Move:
    """The move that plays these cards and, where it has to be said, announces a last card."""
    last = view.rules.last_card == "declare" and (view.hand & ~cards).bit_count() == 1
    return play_move(view.seat, cards, last=last)


def legal_moves(view: View) -> list[Move]:
    """The seat's honest moves: `legal_plays`, then a pass if it is due to answer."""
    moves = [announced(view, play.cards) for play in legal_plays(view)]
    if view.seat == view.turn and not view.leading:
        moves.append(pass_move(view.seat))
    return moves
