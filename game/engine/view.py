"""What one seat may know. Bots, hints and the screen get this and never the `State`."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.beating import beats, can_be_chopped, chops_in, strongest_bombs
from game.engine.cards import Cards
from game.engine.instant import InstantWin
from game.engine.legality import can_be_called, finishes_on_two, has_jumped, has_peeked, is_stuck
from game.engine.moves import Kind, Move, caller_in, in_turn_after, pass_move, play_move
from game.engine.plays import answers, plays_in
from game.engine.rules import Rules
from game.engine.scoring import Result, places_of, result_of
from game.engine.shapes import Play
from game.engine.state import Laid, Payment, State, Tribute

ONLOOKER = -1
"""The seat of someone who holds no cards, and so knows only what is public."""


class Unplaced(StrEnum):
    INSTANT_WIN = "instant-win"
    SAM_MADE = "sam-made"
    SAM_FAILED = "sam-failed"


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
    tribute: Tribute | None = None
    """Until the game is over, its `back` is 0 for all but the two who exchanged."""

    @property
    def caller(self) -> int | None:
        """Who called Sâm."""
        return caller_in(self.moves)

    @property
    def tribute_due(self) -> bool:
        """The seat on turn has to give a card back before anyone can move."""
        return self.tribute is not None and self.tribute.back is None

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place from 1, which puts a finished game's seats in order."""
        assert self.result
        return places_of(self.result, self.counts, self.frozen, self.stuck)

    @property
    def earned_places(self) -> tuple[int, ...]:
        """As `places`, but a hand that was frozen, lost to an instant win or beat none is last."""
        places = self.places
        worst = 2 if self.instant_win else max(places)
        return tuple(
            self.players if seat in self.frozen or place >= worst else place
            for seat, place in enumerate(places)
        )

    def unplaced(self, seat: int) -> Unplaced | None:
        """Why the seat's place says only that it did not win, if the game was never played out."""
        assert self.result
        if seat in (self.result.winner, self.caller):
            return None
        if self.caller is not None:
            return Unplaced.SAM_MADE if self.caller == self.result.winner else Unplaced.SAM_FAILED
        return Unplaced.INSTANT_WIN if self.instant_win else None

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
    tribute = state.tribute
    if tribute and tribute.back and seat not in (tribute.payer, tribute.payee) and not state.over:
        tribute = Tribute(tribute.payer, tribute.payee, tribute.gave, 0)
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
        tribute=tribute,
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


def sam_offer(view: View) -> tuple[int, ...]:
    """The seats to ask about Báo Sâm, in order, or none once the offer has closed. It is public."""
    if view.moves or view.turn is None or not view.rules.offers_sam:
        return ()
    return in_turn_after(view.active, view.turn - 1)


def may_call_sam(view: View) -> bool:
    return view.seat in sam_offer(view)


def may_chop(view: View) -> bool:
    """Whether this seat could chop out of turn now, if it held the cards. This much is public."""
    return _may_chop(view, view.seat)


def could_chop(view: View, seat: int) -> bool:
    """Whether any hand of that seat's size could chop out of turn now. Every view agrees on it."""
    return _may_chop(view, seat) and any(
        bomb.size <= view.counts[seat]
        and beats(bomb, view.pile[-1].play, view.rules)
        and _chops_in(view, seat, bomb)
        for bomb in strongest_bombs(view.rules)
    )


def _may_chop(view: View, seat: int) -> bool:
    waiting = not view.over and seat in view.active and seat != view.turn
    if not (waiting and view.fresh and view.pile[-1].seat != seat):
        return False
    rules, table = view.rules, view.pile[-1].play
    after_pass = rules.chops_after_pass and seat in view.passed and can_be_chopped(table, rules)
    return rules.big_bombs_interrupt or after_pass


def _chops_in(view: View, seat: int, play: Play) -> bool:
    return chops_in(play, view.pile[-1].play, view.rules, passed=seat in view.passed)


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
    if view.tribute_due:
        return []
    if view.seat != view.turn:
        chops = answers(hand, view.pile[-1].play, rules) if may_chop(view) else []
        plays = [play for play in chops if _chops_in(view, view.seat, play)]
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
