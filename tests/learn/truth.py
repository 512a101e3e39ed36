"""Whether a reason is true of a move, worked out from the engine and not by the coach."""

from functools import cache
from random import Random

from game.engine.beating import beats, bomb_level
from game.engine.cards import ACE, TWOS, cards_in, lowest, mask_of, of_rank, rank_counts
from game.engine.events import Happening
from game.engine.extras import rot
from game.engine.flow import apply
from game.engine.motives import Why
from game.engine.moves import pass_move, play_move
from game.engine.plays import answers, plays_in
from game.engine.refusals import Refusal
from game.engine.replay import advance
from game.engine.shapes import Shape, classify
from game.engine.view import legal_moves, legal_plays, view_of

MEASURED = {Why.CLOSE, Why.DOES_BETTER, Why.DOES_WORSE, Why.PLAYS_SAFE}
"""These report the search, and claim no fact."""
CHANCES = {Why.AVOIDS_CHOP, Why.KEEPS_WINNER, Why.WAITS, Why.TAKES_LEAD, Why.HOLDS_OFTENER}
"""These give a chance, which only many positions can check: see `chances_in`."""
OPENINGS = {Why.CALLS_SAM, Why.NO_SAM, Why.GIVES_SPARE}


def holds(state, move):
    """Whether no rival could answer, even holding whichever unseen cards suit it best."""
    if not move.cards:
        return False
    after, _ = advance(state, move)
    unseen = view_of(after, move.seat).unseen
    for seat in () if after.over else set(after.active) - {move.seat}:
        count = after.hands[seat].bit_count()
        for reply in _replies(unseen, after.pile[-1].play, after.rules, count):
            spare = cards_in(unseen ^ reply.cards)[: count - reply.size]
            if _accepted(after, seat, reply.cards, mask_of(spare)):
                return False
    return True


def _replies(unseen, table, rules, most):
    """Every one from a small pool; from a large one, those in each few ranks and some samples."""
    pools = [unseen]
    if unseen.bit_count() > 16:
        cards = cards_in(unseen)
        pools = [unseen & 0xFFF << 4 * rank for rank in range(13)]
        pools += [mask_of(Random(seed).sample(cards, 16)) for seed in range(12)]
        thinned = [card for card in cards if (unseen >> card + 1 & 7 >> card % 4).bit_count() < 2]
        pools += [mask_of(thinned[start:][:16]) for start in range(0, len(thinned), 2)]
        pools.append(mask_of(card for card in cards if not unseen >> card + 1 & 7 >> card % 4))
    return (play for pool in pools for play in answers(pool, table, rules) if play.size <= most)


def _accepted(state, seat, cards, spare):
    hands = (*state.hands[:seat], cards | spare, *state.hands[seat + 1 :])
    waiting = not state.leading and seat not in state.passed
    turn = seat if waiting else state.turn
    return not isinstance(
        apply(state._replace(hands=hands, turn=turn), play_move(seat, cards)), Refusal
    )


def able_to_beat(state, move) -> dict[int, bool]:
    """The rivals whose real cards could answer the move, and for each whether with a bomb."""
    after, _ = advance(state, move)
    able = {}
    for seat in () if after.over else set(after.active) - {move.seat}:
        for reply in answers(after.hands[seat], after.pile[-1].play, after.rules):
            if _accepted(after, seat, reply.cards, after.hands[seat]):
                able[seat] = bool(bomb_level(reply, after.rules))
    return able


def leading_again(state, move):
    state, _ = advance(state, move)
    while not state.leading:
        state, _ = advance(state, pass_move(state.turn))
    assert state.turn == move.seat
    return state


def runs_out(state, move, plays):
    """Whether the hand is emptied in at most so many plays, with no answer possible."""
    if move.cards == state.hands[move.seat]:
        return True
    if plays < 2 or not holds(state, move) or move.seat in advance(state, move)[0].stuck:
        return False
    state = leading_again(state, move)
    onward = legal_moves(view_of(state, move.seat))[::-1]
    return any(runs_out(state, each, plays - 1) for each in onward)


@cache
def plays_needed(hand, rules):
    firsts = [play for play in plays_in(hand, rules) if play.cards & hand & -hand]
    alike = {tuple(rank_counts(play.cards)): play for play in firsts}.values()
    firsts = firsts if rules.description.follow_suit or len(firsts) < 40 else alike
    return 1 + min(plays_needed(hand ^ play.cards, rules) for play in firsts) if hand else 0


def outranking(view, move):
    """The unseen cards that would beat the single that the move leaves on the table."""
    top = classify(move.cards, view.rules) or view.pile[-1].play
    singles = (classify(1 << card, view.rules) for card in cards_in(view.unseen))
    return sum(single.cards for single in singles if beats(single, top, view.rules))


def fits_nothing(hand, cards, rules):
    return not any(play.cards & cards for play in plays_in(hand, rules) if play.size > 1)


def chances_in(state, move, motive) -> list[tuple[float, bool]]:
    """Each chance that the reason gives, and whether the real cards bear it out."""
    other = motive.against
    match motive.why:
        case Why.AVOIDS_CHOP:
            return [(motive.chance, any(able_to_beat(state, other).values()))]
        case Why.WAITS:
            return [(motive.chance, bool(able_to_beat(state, other)))]
        case Why.TAKES_LEAD:
            return [(motive.chance, not able_to_beat(state, move))]
        case Why.HOLDS_OFTENER:
            pairs = (motive.chance, move), (motive.other_chance, other)
            return [(chance, not able_to_beat(state, each)) for chance, each in pairs]
        case Why.KEEPS_WINNER:
            leading = state._replace(turn=move.seat, leading=True, passed=frozenset())
            return [(motive.chance, not able_to_beat(leading, play_move(move.seat, motive.cards)))]
    return []


def is_true(state, move, motive):  # noqa: C901
    rules, view = state.rules, view_of(state, move.seat)
    play, options, left = classify(move.cards, rules), legal_plays(view), view.hand ^ move.cards
    lets_go = not move.cards and move.seat != state.turn  # of a chop, which is no move
    after, events = (state, []) if lets_go else advance(state, move)
    held = state.hands[motive.seat].bit_count() if motive.seat in state.active else None
    rival_holds = motive.seat != move.seat and held == motive.number
    size, keeps = move.cards.bit_count(), motive.cards and not motive.cards & ~left
    match motive.why:
        case Why.GOES_OUT:
            return move.seat in after.out
        case Why.OUT_NEXT:
            return left == motive.play.cards and runs_out(state, move, 2)
        case Why.RUNS_OUT:
            return runs_out(state, move, 18)
        case Why.SETS_UP:
            rest = motive.cards | motive.play.cards
            return view.hand ^ move.cards == rest and not motive.against.cards
        case Why.WINS_SOONER:
            return runs_out(state, move, motive.number)
        case Why.LEAVES_TWOS:
            return move.seat in after.stuck
        case Why.NOT_STUCK:
            return move.seat not in after.stuck
        case Why.STOPS_SAM:
            return state.caller == motive.seat and after.winner == move.seat
        case Why.UNBEATABLE:
            return holds(state, move) and leading_again(state, move)
        case Why.CHOPS:
            return any(
                e.kind is Happening.CHOPPED and e.beaten.cards == motive.cards for e in events
            )
        case Why.SHUTS_OUT:
            return rival_holds and held < min(size, 4)
        case Why.BLOCKS:
            highest = max(option.power for option in options if option.size == 1)
            return held == 1 and size == 1 and play.power == highest
        case Why.HINDERS:
            return held == 1 and outranking(view, move).bit_count() == motive.number
        case Why.THAWS:
            opens = after.has_played(move.seat) and not state.has_played(move.seat)
            return rival_holds and rules.freezes and opens
        case Why.DUMPS_TWO:
            sheds = not motive.cards & ~move.cards and rot(motive.cards, rules)[1] == motive.cards
            return rival_holds and rules.pays_rot and sheds
        case Why.DENIES:
            return rival_holds and view.owner == motive.seat and play
        case Why.UNDER_TEN:
            left = (view.hand ^ move.cards).bit_count()
            doubles = rules.scoring == "big-two" or rules.double_at_ten
            return rival_holds and doubles and left == motive.instead < 10
        case Why.CUTS_LOSS:
            more = size - motive.against.cards.bit_count()
            return (
                rival_holds and rules.scoring not in ("flat", "places") and more == motive.instead
            )
        case Why.AWAITS_TWO | Why.BAITS:
            twos = [classify(1 << card, rules) for card in cards_in(view.unseen & TWOS)]
            chops = keeps and all(beats(classify(motive.cards, rules), two, rules) for two in twos)
            ace = size == 1 and move.cards & of_rank(ACE)
            return chops and len(twos) == motive.number > 0 and (ace or motive.why is not Why.BAITS)
        case Why.AVOIDS_CHOP:
            return not move.cards & TWOS
        case Why.WAITS:
            return not play
        case Why.TAKES_LEAD:
            return play and not state.leading
        case Why.HOLDS_OFTENER:
            return move != motive.against and motive.chance > motive.other_chance
        case Why.KEEPS_WINNER:
            return keeps and classify(motive.cards, rules)
        case Why.LOW_FIRST:
            return keeps and state.leading and beats(classify(motive.cards, rules), play, rules)
        case Why.LESS_RUBBISH:
            stray = [1 << card for card in cards_in(motive.cards)]
            return not all(card & left and fits_nothing(left, card, rules) for card in stray)
        case Why.SPARE_CARD:
            whole = classify(motive.cards, rules).shape is Shape.RUN is motive.play.shape
            return whole and motive.cards ^ move.cards == motive.play.cards
        case Why.TWO_FIRST:
            return not rules.finish_on_two and move.cards & TWOS
        case Why.KEEPS_BOMB:
            return any(bomb_level(kept, rules) for kept in plays_in(left, rules))
        case Why.KEEPS_COMBINATION:
            return keeps and classify(motive.cards, rules) == motive.play
        case Why.TOO_SOON:
            needed = plays_needed(view.hand ^ motive.against.cards, rules)
            return keeps and not motive.cards & ~TWOS and needed == motive.number
        case Why.KEEPS_TWOS:
            return keeps and not motive.cards & ~TWOS
        case Why.KEEPS_CARDS | Why.KEEPS_TOP:
            above = outranking(view, play_move(move.seat, motive.cards)).bit_count()
            unseen = motive.why is Why.KEEPS_TOP or motive.instead == view.unseen.bit_count()
            return keeps and above == motive.number and unseen
        case Why.WAY_BACK:
            kept = classify(motive.cards, rules)
            alike = keeps and state.leading and kept.size == size and beats(kept, play, rules)
            return alike and holds(state, play_move(move.seat, motive.cards))
        case Why.FEW_BEAT_IT:
            return size == 1 and outranking(view, move) == motive.cards
        case Why.FEWER_BEAT_IT:
            return size == 1 and outranking(view, move).bit_count() == motive.number
        case Why.STRAY:
            figures = size == 1 and (outranking(view, move).bit_count(), view.unseen.bit_count())
            alone = fits_nothing(view.hand, move.cards, rules)
            return alone and figures == (motive.number, motive.instead)
        case Why.SHEDS_MANY:
            return size >= motive.number
        case Why.CHEAPEST:
            alike = [option for option in options if play and option.size == size]
            return alike and not any(beats(play, option, rules) for option in options)
        case Why.LOWEST_OUT:
            return motive.cards == move.cards & 1 << lowest(view.hand, rules.suits)
        case Why.LEAVES_PLAYS:
            return plays_needed(left, rules) <= motive.number
        case Why.FEWER_PLAYS:
            return plays_needed(left, rules) == motive.number
        case Why.NO_ANSWER:
            return legal_moves(view) == [move]


def tells_apart(state, move, motive) -> bool:
    """Whether the reason is true of its move, and not of the one that it is set against."""
    other = motive.against
    rules, left = state.rules, state.hands[move.seat] ^ move.cards
    if motive.split:
        whole = classify(motive.split, rules) and not motive.split & ~state.hands[move.seat]
        if not (whole and motive.split & move.cards and motive.split & left):
            return False
    if motive.then and not (classify(motive.then, rules) and not motive.then & ~left):
        return False
    return bool(is_true(state, move, motive)) and not (other and is_true(state, other, motive))
