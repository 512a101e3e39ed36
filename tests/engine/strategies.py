"""Random rules and random games, shared by every package's property tests."""

from random import Random

from hypothesis import strategies as st

from game.engine.cards import cards_in, mask_of
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.moves import Kind, Move, play_move
from game.engine.replay import advance
from game.engine.rules import OPTIONS, PATTERNS, PRESETS, Rules
from game.engine.view import legal_jumps, legal_moves, may_call, may_peek, view_of


@st.composite
def any_rules(draw):
    chosen = {name: draw(st.sampled_from(values)) for name, values in OPTIONS.items()}
    chosen["instant"] = draw(st.frozensets(st.sampled_from(PATTERNS)))
    if chosen["shapes"] == "poker":
        chosen["bombs"] = "none"
    return Rules(draw(st.sampled_from(list(PRESETS))), **chosen)


@st.composite
def any_game(draw):
    """Every state of one game of random moves, under any rules."""
    rng = Random(draw(st.integers(0, 2**32)))
    rules, players = draw(any_rules()), draw(st.integers(2, 4))
    hands = deal(rules, players, rng) if draw(st.booleans()) else clumped_hands(players, rng)
    if rules.four_twos_redeal and any(hand >> 48 == 15 for hand in hands):
        hands = deal(rules, players, rng)
    return random_game(start(rules, hands, rng.choice([None, *range(players)])), rng)


def clumped_hands(players, rng):
    """Short hands from a barely shuffled deck, so that bombs and lone 2s are common."""
    deck = sorted(range(52), key=lambda card: card % 4 // 2 * 52 + card + rng.uniform(0, 3))
    cut = rng.randrange(52)
    deck = deck[cut:] + deck[:cut]
    return [mask_of(deck[13 * seat :][: rng.randint(1, 13)]) for seat in range(players)]


def every_move(state, rng):
    moves = []
    for seat in state.active:
        view = view_of(state, seat)
        moves += legal_moves(view)
        moves += [play_move(seat, play.cards, jump=True) for play in legal_jumps(view)[:1]]
        if may_call(view) and state.moves[-1].kind is Kind.PLAY:
            moves.append(Move(seat, Kind.CALL))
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
