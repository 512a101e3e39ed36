"""Plays casual games and keeps the endgames that have exactly one winning move."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.coach.puzzles import SOLVING_SEAT, Idea
from game.ai.coach.solver import Solver, TooDeep, can_solve, position_of
from game.engine.beating import bomb_level
from game.engine.cards import Cards, cards_in, mask_of
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.instant import instant_winner
from game.engine.moves import Move
from game.engine.plays import answers, plays_in
from game.engine.record import Game
from game.engine.replay import advance
from game.engine.rules import Rules
from game.engine.shapes import classify
from game.engine.state import State
from game.engine.view import View, legal_moves, legal_plays, view_of

HAND_SIZES = range(3, 10)
UNSEEN_SIZES = range(4, 13)
SHARINGS = 8
BOMB_EVERY = {"classic": 8, "southern": 2}
"""Bombs are what set Southern endgames apart."""
PROOF_LIMIT = 1500
"""Positions. The table judges a move by proving it afresh, which must not hold up the screen."""


class Find(NamedTuple):
    game: Game
    idea: Idea
    length: int
    """Moves that the win takes against the best defence."""
    options: int
    """Legal first moves."""
    likeness: tuple[object, ...]
    """Equal for puzzles that would feel like the same one."""
    source: int
    """Which casual game it came from."""


def finds(rules: Rules, rng: Random, games: int) -> Iterator[Find]:
    """Each late position is tried with its remaining cards shared out in several ways."""
    for number in range(games):
        for state in _endgames(rules, rng, number):
            for _ in range(SHARINGS):
                if find := _puzzle_at(_shared_afresh(state, rng), number):
                    yield find


def _endgames(rules: Rules, rng: Random, number: int) -> Iterator[State]:
    hands = deal(rules, 4, rng)
    while number % BOMB_EVERY[rules.preset] == 0 and not _bomb_in(hands[SOLVING_SEAT], rules):
        hands = deal(rules, 4, rng)
    state, hoard = start(rules, hands), _bomb_in(hands[SOLVING_SEAT], rules)
    while state.turn is not None and not state.out:
        view = view_of(state, state.turn)
        small = view.hand.bit_count() in HAND_SIZES and view.unseen.bit_count() in UNSEEN_SIZES
        if small and view.seat == SOLVING_SEAT:
            yield state
        state, _events = advance(state, _casual_move(view, hoard, rng))


def _bomb_in(hand: Cards, rules: Rules) -> Cards:
    return next((play.cards for play in plays_in(hand, rules) if bomb_level(play, rules)), 0)


def _casual_move(view: View, hoard: Cards, rng: Random) -> Move:
    """Mostly cheap plays. Short hands hold back, so that everyone comes to the end together."""
    moves = legal_moves(view)
    plays = [move for move in moves if move.cards and not move.cards & hoard]
    if not plays:
        return moves[-1]
    if view.leading:
        return rng.choices(plays, [move.cards.bit_count() for move in plays])[0]
    short = view.hand.bit_count() <= (6 if view.seat == SOLVING_SEAT else 3)
    if rng.random() < (0.8 if short else 0.05):
        return moves[-1]
    return plays[0] if rng.random() < 0.5 else rng.choice(plays)


def _shared_afresh(state: State, rng: Random) -> State:
    """The same history with the unplayed cards in other hands. A bomb stays where it is."""
    kept = _bomb_in(state.hands[SOLVING_SEAT], state.rules)
    pool = cards_in(sum(state.hands) ^ kept)
    rng.shuffle(pool)
    pool += cards_in(kept)
    hands = tuple(mask_of(pool.pop() for _ in cards_in(hand)) for hand in state.hands)
    return _holding(state, hands)


def _armed(state: State, line: list[Move]) -> State:
    """Give each defender the cards that the most stubborn defence plays."""
    needed = [sum(move.cards for move in line if move.seat == seat) for seat in state.active]
    spare = cards_in(sum(state.hands) ^ sum(needed))
    hands = tuple(
        cards | mask_of(spare.pop() for _ in range(hand.bit_count() - cards.bit_count()))
        for cards, hand in zip(needed, state.hands, strict=True)
    )
    return _holding(state, hands)


def _holding(state: State, hands: tuple[Cards, ...]) -> State:
    dealt = zip(state.dealt, state.hands, hands, strict=True)
    return state._replace(hands=hands, dealt=tuple(was ^ old | new for was, old, new in dealt))


def _puzzle_at(state: State, source: int) -> Find | None:
    view = view_of(state, SOLVING_SEAT)
    options, rules = legal_moves(view), state.rules
    if len(options) < 3 or any(move.cards == view.hand for move in options) or not can_solve(view):
        return None
    solver = Solver(view, PROOF_LIMIT)
    try:
        winning = solver.winning_moves(view)
        if len(winning) != 1:
            return None
        length = solver.length(position_of(view))
        state = _armed(state, solver.main_line(position_of(view)))
    except TooDeep:
        return None
    if instant_winner(state.dealt, rules):
        return None
    idea, first = _idea(view, winning[0]), classify(winning[0].cards, rules)
    likeness = (idea, view.leading, first and first.shape, view.hand.bit_count(), length)
    return Find(Game(state.dealt, None, state.moves), idea, length, len(options), likeness, source)


def _idea(view: View, move: Move) -> Idea:
    rules = view.rules
    play = classify(move.cards, rules)
    if play is None:
        return Idea.WAIT
    held = plays_in(view.hand, rules)
    if any(bomb_level(other, rules) for other in held):
        return Idea.BOMB
    beaters = answers(view.unseen, play, rules)
    waiting = (s for s in view.active if s != view.seat and (view.leading or s not in view.passed))
    room = max(view.counts[seat] for seat in waiting)
    if any(beater.size <= room for beater in beaters):
        return Idea.LOW_FIRST if view.leading else Idea.LURE
    left = plays_in(view.hand ^ play.cards, rules)
    larger = (other for other in held if other.cards & play.cards == play.cards)
    if any(other.size > max(play.size, left[-1].size) for other in larger):
        return Idea.SPLIT
    if not view.leading and play != legal_plays(view)[0]:
        return Idea.GO_HIGH
    return Idea.COUNT_THEIR_CARDS if beaters else Idea.KEEP_THE_LEAD
