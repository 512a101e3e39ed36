"""Whether a move is allowed, and if not, why."""

from collections.abc import Sequence

from game.engine.beating import chops_in, judge
from game.engine.cards import TWOS, Cards
from game.engine.moves import Kind, Move
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.engine.shapes import Play
from game.engine.state import State

# Every move asks for these, and Python 3.11 is slow to look up the members of an enum.
_PLAY, _PASS = Kind.PLAY, Kind.PASS


def is_stuck(hand: Cards, rules: Rules) -> bool:
    return not rules.finish_on_two and hand != 0 and not hand & ~TWOS


def finishes_on_two(hand: Cards, cards: Cards, rules: Rules) -> bool:
    """Whether playing these cards would go out on a 2 where that is forbidden."""
    return not rules.finish_on_two and cards == hand and bool(cards & TWOS)


def has_peeked(moves: Sequence[Move], seat: int) -> bool:
    return any(move.kind is Kind.PEEK and move.seat == seat for move in moves)


def has_jumped(moves: Sequence[Move], seat: int) -> bool:
    return any(move.jump and move.seat == seat for move in moves)


def can_be_called(state: State) -> bool:
    """Whether the previous move was an answer, which the cheating table may call out."""
    answered = len(state.pile) > 1 and state.moves[-1].kind is Kind.PLAY
    return state.rules.cheating and answered and not state.over


def check(state: State, move: Move) -> Play | Refusal | None:
    """The refusal that the move earns; otherwise its play, or None if it lays no cards."""
    seat = move.seat
    reason: Reason | None
    if state.turn is None:
        reason = Reason.GAME_OVER
    elif seat not in state.active:
        reason = Reason.NOT_ACTIVE if 0 <= seat < state.players else Reason.NO_SUCH_SEAT
    elif state.tribute and state.tribute_due:
        reason = Reason.TRIBUTE_DUE
    elif move.kind is _PLAY and (state.rules.cheating or not move.jump):
        verdict = _check_play(state, move)
        return verdict._replace(seat=seat) if isinstance(verdict, Refusal) else verdict
    elif move.kind is _PASS:
        reason = _pass_fault(state, move)
    elif move.kind is Kind.SAM:
        reason = _sam_fault(state)
    elif not state.rules.cheating:
        reason = Reason.CHEATING_OFF
    elif move.kind is Kind.PEEK:
        reason = _peek_fault(state, move)
    elif not can_be_called(state):
        reason = Reason.NOTHING_TO_CALL
    else:
        reason = Reason.OWN_PLAY if state.pile[-1].seat == seat else None
    return Refusal(reason, move.cards, table=state.table, seat=seat) if reason else None


def _pass_fault(state: State, move: Move) -> Reason | None:
    if move.seat != state.turn:
        return _off_turn(state, move.seat)
    if state.leading:
        return Reason.LEADER_MUST_PLAY
    return Reason.NOT_LAST_CARD if move.last else None


def _sam_fault(state: State) -> Reason | None:
    if not state.rules.offers_sam:
        return Reason.NO_SAM_CALL
    return Reason.SAM_TOO_LATE if state.moves else None


def _off_turn(state: State, seat: int) -> Reason:
    if state.leading:
        return Reason.NOT_YOUR_TURN
    if state.pile[-1].seat == seat:
        return Reason.OWN_PLAY
    locked = state.rules.pass_locks and seat in state.passed
    return Reason.LOCKED_OUT if locked else Reason.NOT_YOUR_TURN


def _check_play(state: State, move: Move) -> Play | Refusal:
    rules, hand, cards = state.rules, state.hands[move.seat], move.cards
    chopping = move.seat != state.turn and not move.jump
    reason = _jump_fault(state, move) if move.jump else None
    if chopping:
        reason = _chop_fault(state, move)
    if reason:
        return Refusal(reason, cards, table=state.table)
    if cards & ~hand:
        return Refusal(Reason.NOT_IN_HAND, cards & ~hand)
    table = state.pile[-1].play if chopping else state.table
    play = judge(cards, table, rules)
    if isinstance(play, Refusal):
        return play
    if state.opening_card & ~cards:
        return Refusal(Reason.MUST_INCLUDE, state.opening_card, play)
    if chopping and table and not chops_in(play, table, rules, passed=move.seat in state.passed):
        after_pass = move.seat in state.passed and rules.chops_after_pass
        reason = Reason.CHOP_NEEDS_TWOS if after_pass else Reason.CHOP_NEEDS_BIG_BOMB
    elif finishes_on_two(hand, cards, rules):
        reason = Reason.FINISH_ON_TWO
    elif move.last and (hand ^ cards).bit_count() != 1:
        reason = Reason.NOT_LAST_CARD
    return Refusal(reason, cards, play, table) if reason else play


def _chop_fault(state: State, move: Move) -> Reason | None:
    rules, could_be_bomb = state.rules, move.cards.bit_count() >= 4
    allowed = rules.big_bombs_interrupt or (rules.chops_after_pass and move.seat in state.passed)
    if not (allowed and state.pile and could_be_bomb):
        return _off_turn(state, move.seat)
    if state.pile[-1].seat == move.seat:
        return Reason.OWN_PLAY
    return None if state.fresh else Reason.CHOP_TOO_LATE


def _jump_fault(state: State, move: Move) -> Reason | None:
    left = state.hands[move.seat] & ~move.cards
    if has_jumped(state.moves, move.seat):
        return Reason.JUMP_USED
    if state.leading or move.seat == state.turn:
        return Reason.JUMP_NOT_DUE
    if state.pile[-1].seat == move.seat:
        return Reason.OWN_PLAY
    if move.seat in state.passed:
        return Reason.JUMP_AFTER_PASS
    return Reason.JUMP_TO_FINISH if not left or is_stuck(left, state.rules) else None


def _peek_fault(state: State, move: Move) -> Reason | None:
    if move.seat != state.turn:
        return Reason.NOT_YOUR_TURN
    if has_peeked(state.moves, move.seat):
        return Reason.PEEK_USED
    if move.target is None or move.target == move.seat or move.target not in state.active:
        return Reason.PEEK_TARGET
    hand = state.hands[move.target]
    if move.cards & ~hand or move.cards.bit_count() != min(2, hand.bit_count()):
        return Reason.PEEK_CARDS
    return None
