"""Random rules and random games, shared by every package's property tests."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from game.engine.beating import bomb_level, can_be_chopped
from game.engine.cards import TWOS, cards_in, mask_of
from game.engine.dealing import deal, needs_redeal
from game.engine.flow import start
from game.engine.moves import Kind, Move, play_move, sam_move
from game.engine.replay import advance
from game.engine.rules import FIRST_OPTIONS, FIRST_PRESETS, OPTIONS, PRESETS, Rules, choices
from game.engine.shapes import classify
from game.engine.view import legal_jumps, legal_moves, may_call, may_call_sam, may_peek, view_of


@cache
def any_rules(first=False):
    """Any valid rules; with `first`, only those that version 1 of the formats can spell.

    Built once, since Hypothesis takes longer to check a new strategy than a game takes to play.
    """
    options = FIRST_OPTIONS if first else OPTIONS
    presets = st.sampled_from(FIRST_PRESETS if first else list(PRESETS))

    def values(name, shapes):
        allowed = [value for value in choices(name, shapes) if value in options[name]]
        if name == "instant":
            return st.frozensets(st.sampled_from(allowed)) if allowed else st.just(frozenset())
        return st.sampled_from(allowed)

    def with_shapes(shapes):
        chosen = {name: values(name, shapes) for name in options if name != "shapes"}
        return st.builds(Rules, presets, shapes=st.just(shapes), **chosen)

    return st.one_of(*map(with_shapes, options["shapes"]))


@st.composite
def any_game(draw, rules=None):
    """Every state of one game of random moves, under any rules or those of a strategy."""
    rng = Random(draw(st.integers(0, 2**32)))
    rules, players = draw(any_rules() if rules is None else rules), draw(st.integers(2, 4))
    hands = deal(rules, players, rng) if draw(st.booleans()) else clumped_hands(players, rng, rules)
    if needs_redeal(rules, hands):
        hands = deal(rules, players, rng)
    return random_game(start(rules, hands, rng.choice([None, *range(players)])), rng)


@st.composite
def eventful_game(draw, rules):
    """The end of a game of whole hands, with more chops, rot and frozen players than is usual."""
    rng, rules = Random(draw(st.integers(0, 2**32))), draw(rules)
    players = rng.choice((2, 3, 4, 4))
    hands = deal(rules, players, rng)
    if rng.random() < 0.7:
        size = rng.choice((4, 6))
        cards = cards_in(sum(hands))
        clumps = [cards[first : first + size] for first in range(0, len(cards), size)]
        rng.shuffle(clumps)
        deck = (card for clump in clumps for card in clump)
        clumped = [mask_of(next(deck) for _ in cards_in(hand)) for hand in hands]
        at_once = start(rules, clumped).over and rng.random() < 0.8
        hands = hands if needs_redeal(rules, clumped) or at_once else clumped
    state = start(rules, hands, rng.choice([None, *range(players)]))
    shyness = rng.choice((0, 0, 0.3, 0.7))
    timid = {seat for seat in range(players) if rng.random() < shyness}

    def weight(move):
        if move.kind is not Kind.PLAY:
            return 10**6 if move.kind is Kind.PASS and move.seat in timid else 1
        play, table = classify(move.cards, rules), state.table
        if bomb_level(play, rules):
            return 1000 if table and can_be_chopped(table, rules) else 0.05
        return 100 if play.size == 1 and move.cards & TWOS else 1 + play.size**2

    while not state.over:
        moves = every_move(state, rng)
        (move,) = rng.choices(moves, list(map(weight, moves)))
        state, _ = advance(state, move._replace(last=move.last and rng.random() < 0.7))
    return state


def clumped_hands(players, rng, rules=PRESETS["classic"]):
    """Short hands from a barely shuffled deck, so that bombs and lone 2s are common."""
    game = rules.description
    deck = sorted(
        cards_in(game.deck), key=lambda card: card % 4 // 2 * 52 + card + rng.uniform(0, 3)
    )
    cut, most = rng.randrange(len(deck)), min(13, game.largest_hand)
    deck = deck[cut:] + deck[:cut]
    return [mask_of(deck[13 * seat :][: rng.randint(1, most)]) for seat in range(players)]


def every_move(state, rng):
    moves = []
    for seat in state.active:
        view = view_of(state, seat)
        moves += legal_moves(view)
        moves += [play_move(seat, play.cards, jump=True) for play in legal_jumps(view)[:1]]
        if may_call(view) and state.moves[-1].kind is Kind.PLAY:
            moves.append(Move(seat, Kind.CALL))
        if may_call_sam(view):
            moves += [sam_move(seat)] * 8
        if may_peek(view):
            target = rng.choice([other for other in state.active if other != seat])
            held = cards_in(state.hands[target])
            saw = mask_of(rng.sample(held, min(2, len(held))))
            moves.append(Move(seat, Kind.PEEK, saw, target=target, noticed=rng.random() < 0.4))
    return moves


def random_game(state, rng):
    states = [state]
    while not state.over:
        moves = every_move(state, rng)
        move = rng.choices(moves, [1 + move.cards.bit_count() ** 2 for move in moves])[0]
        state, _ = advance(state, move._replace(last=move.last and rng.random() < 0.7))
        states.append(state)
    return states


def cards_seen(state, seat):
    """What the seat has seen of each dealt hand, from the deal and the moves, not from a view."""
    seen = [dealt if holder == seat else 0 for holder, dealt in enumerate(state.dealt)]
    for move in state.moves:
        if move.kind is Kind.PLAY:
            seen[move.seat] |= move.cards
        elif move.kind is Kind.PEEK and move.seat == seat:
            seen[move.target] |= move.cards
    return seen


def redealt(state, seat, rng):
    """The same position with the cards that the seat cannot see dealt afresh."""
    seen = cards_seen(state, seat)
    pool = cards_in(state.rules.description.deck ^ sum(seen))
    rng.shuffle(pool)
    fresh = [
        mask_of(pool.pop() for _ in range((hand & ~shown).bit_count()))
        for hand, shown in zip(state.hands, seen, strict=True)
    ]
    hands = tuple(
        new | old & shown for new, old, shown in zip(fresh, state.hands, seen, strict=True)
    )
    dealt = tuple(new | shown for new, shown in zip(fresh, seen, strict=True))
    opening = state.opening_card if seat == state.turn else 0
    return state._replace(hands=hands, dealt=dealt, opening_card=opening)
