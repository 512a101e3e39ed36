"""Every kind of reason is checked against the engine, in random games under many rules."""

from functools import cache
from random import Random

import pytest

from game.ai.coach.reasons import motive_for
from game.engine.beating import bomb_level, is_chop
from game.engine.cards import TWOS, cards_in, lowest, mask_of, parse_cards, strength
from game.engine.events import Happening
from game.engine.flow import apply, start
from game.engine.motives import Why
from game.engine.moves import pass_move, play_move
from game.engine.plays import answers, plays_in
from game.engine.refusals import Refusal
from game.engine.replay import advance
from game.engine.rules import parse_rules
from game.engine.shapes import classify
from game.engine.view import legal_moves, legal_plays, view_of
from game.i18n.language import speaking
from game.i18n.learn.reasons import explain_hint
from tests.engine.strategies import clumped_hands, random_game, redealt

RULES = ["classic", "southern", "northern", "viet-cong", "big-two", "classic,bomb_clears=true"]
PER_KIND = 8


@cache
def cases():
    """For each kind of reason, some (state, move, motive) that it was given for."""
    rng, found = Random(7), {why: [] for why in Why}
    for number in range(42):
        rules = parse_rules(RULES[number % len(RULES)] + ",instant=none")
        deck = rng.sample(range(52), 52)
        hands = [mask_of(deck[seat::4]) for seat in range(4)]
        if number % 4 == 3:
            hands = clumped_hands(rng.randint(2, 4), rng)
        for state in random_game(start(rules, hands, 0), rng)[:-1]:
            view = view_of(state, state.turn)
            move = rng.choice(legal_moves(view))
            motive = motive_for(view, move, legal_moves(view)[0])
            found[motive.why].append((state, move, motive))
    stuck = start(parse_rules("northern"), [parse_cards("4S 2H"), parse_cards("5S 6S")], 0)
    move = play_move(0, parse_cards("4S"))
    motive = motive_for(view_of(stuck, 0), move)
    found[motive.why].append((stuck, move, motive))
    # The latest positions are kept as well, because those can be checked exhaustively.
    return {
        why: kind[:PER_KIND] + sorted(kind, key=unseen_in)[:PER_KIND] for why, kind in found.items()
    }


def unseen_in(case):
    state, move, _ = case
    return view_of(state, move.seat).unseen.bit_count()


def holds(state, move):
    """Whether no rival could answer, even holding whichever unseen cards suit it best."""
    after, _ = advance(state, move)
    unseen = view_of(after, move.seat).unseen
    dealt = unseen if unseen.bit_count() <= 16 else None
    for seat in set(after.active) - {move.seat}:
        if after.over or (seat in after.passed and not after.rules.interrupt):
            continue
        count = after.hands[seat].bit_count()
        pools = (
            [dealt]
            if dealt
            else [redealt(after, move.seat, Random(n)).hands[seat] for n in range(8)]
        )
        for pool in pools:
            for reply in answers(pool, after.pile[-1].play, after.rules):
                spare = cards_in(unseen ^ reply.cards)[: count - reply.size]
                if reply.size <= count and _accepted(after, seat, reply.cards, mask_of(spare)):
                    return False
    return True


def _accepted(state, seat, cards, spare):
    hands = (*state.hands[:seat], cards | spare, *state.hands[seat + 1 :])
    waiting = not state.leading and seat not in state.passed
    turn = seat if waiting else state.turn
    return not isinstance(
        apply(state._replace(hands=hands, turn=turn), play_move(seat, cards)), Refusal
    )


def leading_again(state, move):
    state, _ = advance(state, move)
    while not state.leading:
        state, _ = advance(state, pass_move(state.turn))
    assert state.turn == move.seat
    return state


def runs_out(state, move):
    if move.cards == state.hands[move.seat]:
        return True
    if not holds(state, move) or move.seat in advance(state, move)[0].stuck:
        return False
    state = leading_again(state, move)
    return any(runs_out(state, each) for each in legal_moves(view_of(state, move.seat))[::-1])


def can_go_in(hand, plays, rules):
    if not hand or not plays:
        return not hand
    firsts = (play for play in plays_in(hand, rules)[::-1] if play.cards & hand & -hand)
    return any(can_go_in(hand ^ play.cards, plays - 1, rules) for play in firsts)


def is_true(state, move, motive):  # noqa: C901
    rules, view = state.rules, view_of(state, move.seat)
    play, options, left = classify(move.cards, rules), legal_plays(view), view.hand ^ move.cards
    after, events = advance(state, move)
    held = state.hands[motive.seat].bit_count() if motive.seat in state.active else None
    rival_holds = motive.seat != move.seat and held == motive.number
    match motive.why:
        case Why.GOES_OUT:
            return move.seat in after.out
        case Why.OUT_NEXT:
            last, _ = advance(leading_again(state, move), play_move(move.seat, motive.play.cards))
            return holds(state, move) and move.seat in last.out
        case Why.RUNS_OUT:
            return runs_out(state, move)
        case Why.UNBEATABLE:
            return holds(state, move) and leading_again(state, move)
        case Why.CHOPS:
            return any(
                e.kind is Happening.CHOPPED and e.beaten.cards == motive.cards for e in events
            )
        case Why.SHUTS_OUT:
            return rival_holds and held < min(play.size, 4)
        case Why.BLOCKS:
            return held == 1 and play.power == max(o.power for o in options if o.size == 1)
        case Why.THAWS:
            return rival_holds and rules.pays_extras and not state.has_played(move.seat)
        case Why.DUMPS_TWO:
            return rival_holds and rules.pays_extras and move.cards & TWOS
        case Why.WAY_BACK:
            return not motive.cards & ~left and holds(state, play_move(move.seat, motive.cards))
        case Why.FEW_BEAT_IT:
            higher = (c for c in cards_in(view.unseen) if strength(c, rules.suits) > play.power)
            return play.size == 1 and mask_of(higher) == motive.cards
        case Why.STRAY:
            return [p for p in plays_in(view.hand, rules) if p.cards & move.cards] == [play]
        case Why.SHEDS_MANY:
            return play.size == motive.number
        case Why.CHEAPEST:
            return state.table and all(
                o.power >= play.power for o in options if o.shape is play.shape
            )
        case Why.LOWEST_OUT:
            return state.leading and motive.cards == move.cards & 1 << lowest(
                view.hand, rules.suits
            )
        case Why.LEAVES_PLAYS:
            return can_go_in(left, motive.number, rules)
        case Why.FEWER_PLAYS:
            other = view.hand ^ options[0].cards
            fewest = can_go_in(other, motive.instead, rules) and not can_go_in(
                other, motive.instead - 1, rules
            )
            return (
                fewest and motive.number < motive.instead and can_go_in(left, motive.number, rules)
            )
        case Why.LEAVES_TWOS:
            return move.seat in after.stuck
        case Why.NO_ANSWER:
            return legal_moves(view) == [move]
        case Why.KEEPS_BOMB:
            return options and all(bomb_level(option, rules) for option in options)
        case Why.KEEPS_TWOS:
            return options and all(option.cards & TWOS for option in options)
        case Why.KEEPS_COMBINATION:
            spared = {(p.shape, p.size) for p in plays_in(view.hand ^ options[0].cards, rules)}
            whole = motive.play in plays_in(view.hand, rules)
            return whole and (motive.play.shape, motive.play.size) not in spared
        case Why.KEEPS_CARDS:
            return motive.cards == options[0].cards


@pytest.mark.parametrize("why", list(Why))
def test_each_kind_of_reason_is_true_of_its_position(why):
    assert cases()[why], "no position gave this reason"
    for state, move, motive in cases()[why]:
        assert is_true(state, move, motive), (state, move)


def test_each_kind_has_a_sentence_in_both_languages():
    for kind in cases().values():
        state, _, motive = kind[0]
        english = explain_hint(motive, state.rules, "ABCD")
        with speaking("vi"):
            vietnamese = explain_hint(motive, state.rules, "ABCD")
        assert english != vietnamese
        assert "{" not in english + vietnamese


def test_the_top_two_is_not_called_unbeatable_while_a_bomb_could_be_out():
    def why(rival):
        state = start(parse_rules("classic"), [parse_cards("4S 2H"), parse_cards(rival)], 0)
        return motive_for(view_of(state, 0), play_move(0, parse_cards("2H"))).why

    assert why("5S 6S 8S") is Why.OUT_NEXT
    assert why("5S 6S 8S 9S") is Why.STRAY


def test_a_chop_out_of_turn_has_a_reason_either_way():
    bomb = parse_cards("5S 5C 6S 6C 7S 7C 8S 8C")
    hands = [parse_cards("2H 3S"), parse_cards("4S 4C"), bomb | parse_cards("3H 9D 10D KD")]
    state, _ = advance(start(parse_rules("southern"), hands, 0), play_move(0, parse_cards("2H")))
    view = view_of(state, 2)
    assert is_chop(classify(bomb, state.rules), state.table, state.rules)
    assert motive_for(view, play_move(2, bomb)).why is Why.CHOPS
    assert motive_for(view, pass_move(2)).why is Why.KEEPS_BOMB
