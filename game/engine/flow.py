"""How a game starts and moves on. Pure: a state and a move give a new state and its events."""

from collections.abc import Iterator, Sequence

from game.engine.beating import beats, bomb_level, is_chop
from game.engine.cards import Cards, cards_in, lowest
from game.engine.events import Event, Happening
from game.engine.extras import prizes_of, stacked
from game.engine.instant import instant_winner
from game.engine.legality import check, finishes_on_two, is_stuck
from game.engine.moves import Kind, Move, in_turn_after
from game.engine.plays import answers
from game.engine.refusals import Refusal
from game.engine.rules import Rules
from game.engine.shapes import Play, classify
from game.engine.state import Charge, Laid, Payment, State, Tribute, exchanged

LAST_CARD_FINE, WRONG_CALL_FINE, CAUGHT_FINE = 1, 1, 2
_NOBODY: frozenset[int] = frozenset()
# Python 3.11 is slow to look up the members of an enum, and these are in nearly every move.
_PASS, _PASSED, _PLAYED = Kind.PASS, Happening.PASSED, Happening.PLAYED
_LED, _TRICK_WON = Happening.LED, Happening.TRICK_WON


def start(
    rules: Rules, hands: Sequence[Cards], leader: int | None = None, tribute: Tribute | None = None
) -> State:
    """The game as dealt. It may already be over, by an instant win or by stuck hands.

    While the `tribute` awaits its card back, the winner holds the card given and is on turn.
    """
    dealt, seats = tuple(hands), tuple(range(len(hands)))
    if tribute and tribute.back is None:
        dealt = exchanged(dealt, tribute)
        return State(rules, dealt, leader, seats, hands=dealt, turn=tribute.payee, tribute=tribute)
    state = State(rules, dealt, leader, seats, hands=dealt, tribute=tribute)
    if win := instant_winner(dealt, rules, leader):
        return state._replace(instant_win=win)
    stuck = tuple(seat for seat in seats if is_stuck(dealt[seat], rules))[: len(seats) - 1]
    active = tuple(seat for seat in seats if seat not in stuck)
    state = state._replace(stuck=stuck, active=active)
    if len(active) < 2:
        return state
    if leader is not None:
        return state._replace(turn=in_turn_after(active, leader - 1)[0])
    card = 1 << lowest(sum(dealt), rules.suits)
    opener = next(seat for seat in seats if dealt[seat] & card)
    return state._replace(turn=opener, opening_card=card * rules.description.opens_with_lowest)


def opening_events(state: State) -> list[Event]:
    """What the deal itself made happen, given the state from `start`."""
    events = [Event(Happening.STUCK, seat) for seat in state.stuck]
    if state.tribute:
        payer, payee, gave, back = state.tribute
        events.append(Event(Happening.TRIBUTE_PAID, payer, classify(gave, state.rules), payee))
        if back is not None:
            events.append(Event(Happening.TRIBUTE_RETURNED, payee, other=payer))
    if win := state.instant_win:
        events.append(Event(Happening.INSTANT_WIN, win.seat, pattern=win.pattern))
    if state.winner is not None:
        events.append(Event(Happening.GAME_OVER, state.winner))
    return events


def apply(state: State, move: Move) -> tuple[State, list[Event]] | Refusal:
    verdict = check(state, move)
    if isinstance(verdict, Refusal):
        return verdict
    events: list[Event] = []
    if verdict is not None:
        after = _play(state, move, verdict, events)
    elif move.kind is _PASS:
        after = _pass(state, move, events)
    elif move.kind is Kind.SAM:
        events.append(Event(Happening.SAM_CALLED, move.seat))
        after = state._replace(moves=(move,), turn=move.seat)
    elif move.kind is Kind.PEEK:
        after = _peek(state, move, events)
    else:
        after = _call(state, move, events)
    return after, events


def _pass(state: State, move: Move, events: list[Event]) -> State:
    events.append(Event(_PASSED, move.seat))
    passed = state.passed | {move.seat}
    turn, leading = _next_turn(state.active, passed, state.pile[-1].seat, move.seat, events)
    return state.moved(move, state.hands, state.pile, passed, turn, leading)


def _play(state: State, move: Move, play: Play, events: list[Event]) -> State:
    rules, seat, before = state.rules, move.seat, state
    chopping_in = seat != state.turn and not move.jump
    beaten = state.pile[-1] if chopping_in or not state.leading else None
    if beaten is None:
        events.append(Event(_LED, seat, play))
        state = _new_trick(state)
    else:
        events.append(Event(_PLAYED, seat, play, beaten.seat, beaten.play))
        if chopping_in:
            events.append(Event(Happening.CHOPPED_IN, seat, play))
        if is_chop(play, beaten.play, rules):
            state = _chop(state, Laid(seat, play), beaten, events)

    left = state.hands[seat] ^ play.cards
    if not left:
        state = _go_out(state, seat, play, beaten, events)
    elif is_stuck(left, rules):
        events.append(Event(Happening.STUCK, seat))
        state = state._replace(stuck=(*state.stuck, seat), active=_without(state.active, seat))
    elif left.bit_count() == 1:
        state = _last_card(state, move, events)

    passed = state.passed if rules.pass_locks and not chopping_in else _NOBODY
    caller = state.caller if rules.scoring == "sam" else None
    call_failed = caller is not None and (seat != caller or seat in state.stuck)
    turn: int | None
    if len(state.active) < 2 or (state.out and rules.scoring != "places") or call_failed:
        turn, leading = None, False
    else:
        cleared = rules.bomb_clears and bomb_level(play, rules)
        silent = frozenset(state.active) if cleared else passed
        turn, leading = _next_turn(state.active, silent, seat, seat, events)
    hands = (*state.hands[:seat], left, *state.hands[seat + 1 :])
    pile = (*state.pile, Laid(seat, play))
    held_back = rules.cover and _could_go_higher(before, seat, play)
    before_jump = before if move.jump else None
    state = state.moved(move, hands, pile, passed, turn, leading, held_back, before_jump)
    if turn is None:
        events += _closing_events(state)
    return state


def _closing_events(state: State) -> Iterator[Event]:
    caller, winner = state.caller, state.winner
    assert winner is not None
    if caller == winner:
        yield Event(Happening.SAM_WON, winner, points=state.rules.points_sam_call)
    elif caller is not None:
        last, beating = state.pile[-1]
        yield Event(Happening.SAM_FAILED, caller, beating if last == winner else None, winner)
    yield Event(Happening.GAME_OVER, winner)


def _next_turn(
    active: tuple[int, ...], passed: frozenset[int], owner: int, mover: int, events: list[Event]
) -> tuple[int, bool]:
    """Who moves next, and whether they lead."""
    for seat in in_turn_after(active, mover):
        if seat != owner and seat not in passed:
            return seat, False
    leader = in_turn_after(active, owner - 1)[0]
    events.append(Event(_TRICK_WON, leader, other=owner))
    return leader, True


def _without(seats: tuple[int, ...], *gone: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in gone)


def _new_trick(state: State) -> State:
    chops = (*state.chops, state.stake) if state.stake else state.chops
    return state._replace(
        pile=(), earlier_pile=state.pile, passed=_NOBODY, opening_card=0, stake=None, chops=chops
    )


def _chop(state: State, chop: Laid, victim: Laid, events: list[Event]) -> State:
    so_far = state.stake or Payment(victim.seat, chop.seat, 0, Charge.CHOP)
    points = stacked(so_far.points, prizes_of(victim.play, state.rules), state.rules)
    stack = so_far._replace(
        payer=victim.seat,
        payee=chop.seat,
        points=points if state.caller is None else 0,
        cards=so_far.cards | victim.play.cards,
        number=so_far.number + 1,
    )
    if victim.seat in state.out:
        # Nobody pays, but the stack stands in case the chop is chopped in its turn.
        stack = stack._replace(payer=chop.seat)
    points = stack.points if stack.payer != stack.payee else 0
    events.append(Event(Happening.CHOPPED, chop.seat, chop.play, victim.seat, victim.play, points))
    return state._replace(stake=stack)


def _go_out(state: State, seat: int, play: Play, beaten: Laid | None, events: list[Event]) -> State:
    events.append(Event(Happening.WENT_OUT, seat, place=len(state.out) + 1))
    active = _without(state.active, seat)
    if not state.out and state.caller is None:
        if beaten and state.held_back and play.size == 1:
            events.append(Event(Happening.COVERED, beaten.seat, other=seat))
            state = state._replace(coverer=beaten.seat)
        if state.rules.freezes:
            frozen = tuple(other for other in active if not state.has_played(other))
            events.extend(Event(Happening.FROZEN, other) for other in frozen)
            state, active = state._replace(frozen=frozen), _without(active, *frozen)
            all_frozen = state.rules.frozen_cover and 2 <= len(frozen) == state.players - 1
            if all_frozen and (coverer := _first_to_hold_back(state, seat)) is not None:
                events.append(Event(Happening.COVERED_FROZEN, coverer, other=seat))
                state = state._replace(coverer=coverer)
    return state._replace(out=(*state.out, seat), active=active)


def _first_to_hold_back(state: State, winner: int) -> int | None:
    """Who first passed with an answer, when only the winner's plays have stood."""
    rules, table = state.rules, None
    for move in state.moves:
        hand = state.hands[move.seat]
        if move.kind is Kind.PLAY:
            if move.seat != winner:
                return move.seat  # a jump that was undone
            table = classify(move.cards, rules)
        elif move.kind is Kind.PASS and table:
            plays = answers(hand, table, rules)
            if any(not finishes_on_two(hand, play.cards, rules) for play in plays):
                return move.seat
    return None


def _last_card(state: State, move: Move, events: list[Event]) -> State:
    if move.last or state.rules.last_card == "auto":
        events.append(Event(Happening.LAST_CARD, move.seat))
        return state
    events.append(Event(Happening.FORGOT_LAST_CARD, move.seat, points=LAST_CARD_FINE))
    others = _without(tuple(range(state.players)), move.seat)
    fines = (Payment(move.seat, other, LAST_CARD_FINE, Charge.LAST_CARD_FINE) for other in others)
    return state._replace(fines=(*state.fines, *fines))


def _could_go_higher(state: State, seat: int, play: Play) -> bool:
    if play.size != 1 or state.opening_card:
        return False
    rules, table = state.rules, state.table
    singles = filter(None, (classify(1 << card, rules) for card in cards_in(state.hands[seat])))
    return any(
        single.power > play.power and (table is None or beats(single, table, rules))
        for single in singles
    )


def _peek(state: State, move: Move, events: list[Event]) -> State:
    state = state._replace(moves=(*state.moves, move))
    if not move.noticed or move.target is None:
        return state
    events.append(Event(Happening.PEEK_NOTICED, move.seat, other=move.target, points=CAUGHT_FINE))
    fine = Payment(move.seat, move.target, CAUGHT_FINE, Charge.PEEK_FINE)
    return state._replace(fines=(*state.fines, fine))


def _call(state: State, move: Move, events: list[Event]) -> State:
    accused, play = state.pile[-1]
    moves, before = (*state.moves, move), state.before_jump
    if before is None:
        events.append(Event(Happening.WRONG_CALL, move.seat, other=accused, points=WRONG_CALL_FINE))
        fine = Payment(move.seat, accused, WRONG_CALL_FINE, Charge.WRONG_CALL_FINE)
        return state._replace(moves=moves, fines=(*state.fines, fine))
    events.append(Event(Happening.JUMP_CAUGHT, accused, play, move.seat, points=CAUGHT_FINE))
    return before._replace(
        moves=moves,
        passed=before.passed | {accused},
        fresh=False,
        held_back=False,
        fines=(*before.fines, Payment(accused, move.seat, CAUGHT_FINE, Charge.JUMP_FINE)),
        before_jump=None,
    )
