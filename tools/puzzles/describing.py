"""Proves a position as a puzzle, and works out its idea, its themes, its rating and its trick."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import log10, prod
from typing import NamedTuple

from game.ai.coach.puzzles import SOLVING_SEAT, Idea
from game.ai.coach.solver import Goal, Solver, position_of
from game.ai.plain import plain_move
from game.engine.beating import bomb_level
from game.engine.cards import TWOS, cards_in, mask_of
from game.engine.moves import Move
from game.engine.plays import answers, plays_in
from game.engine.replay import advance
from game.engine.shapes import Play, classify
from game.engine.state import State
from game.engine.themes import Theme
from game.engine.view import View, legal_moves, legal_plays, view_of

_OBVIOUS = 0.35
"""How often the guesser that sets the ratings makes the plain bot's move. Its others are random."""
_GUESSER_RATING = 800
_GOAL_THEMES = {Goal.SECOND: Theme.SECOND, Goal.ROT: Theme.ROT, Goal.FREEZE: Theme.FREEZE}


class Find(NamedTuple):
    position: State
    """The unseen cards lie as the most stubborn defence needs them."""
    goal: Goal
    idea: Idea
    themes: tuple[Theme, ...]
    rating: int
    trick: tuple[object, ...]
    """The solution without its ranks and suits. Equal for the same puzzle in other cards."""


def described(state: State, goal: Goal, limit: int | None = None) -> Find | None:
    """None unless exactly one first move is sure of the goal.

    A full hand has many cards that do the same work, so to avoid freezing up to half may be.
    """
    view = view_of(state, SOLVING_SEAT)
    solver = Solver(view, goal, limit)
    winning = (move for move in legal_moves(view) if solver.wins(solver.after(view, move)))
    most = len(legal_moves(view)) // 2 if goal is Goal.FREEZE else 1
    if not 1 <= len(list(islice(winning, most + 1))) <= most:
        return None
    line = solver.main_line(position_of(view))
    state = _armed(state, line)
    turns = list(_own_turns(state, line))
    idea = _idea(view, line[0])
    themes = _themes(view, goal, idea, [move for _, move in turns])
    trick = goal, idea, *(_outline(*turn) for turn in turns)
    return Find(state, goal, idea, themes, _rating(solver, [each for each, _ in turns]), trick)


def _armed(state: State, line: Sequence[Move]) -> State:
    """Give each defender the cards that it plays in the line."""
    needed = [sum(m.cards for m in line if m.seat == seat) for seat in range(state.players)]
    needed[SOLVING_SEAT] = state.hands[SOLVING_SEAT]
    spare = cards_in(sum(state.hands) ^ sum(needed))
    hands = tuple(
        cards | mask_of(spare.pop() for _ in range(hand.bit_count() - cards.bit_count()))
        for cards, hand in zip(needed, state.hands, strict=True)
    )
    dealt = zip(state.dealt, state.hands, hands, strict=True)
    return state._replace(hands=hands, dealt=tuple(was ^ old | new for was, old, new in dealt))


def _own_turns(state: State, line: Sequence[Move]) -> Iterator[tuple[View, Move]]:
    for move in line:
        if move.seat == SOLVING_SEAT:
            yield view_of(state, SOLVING_SEAT), move
        state, _events = advance(state, move)


def _outline(view: View, move: Move) -> tuple[object, ...]:
    """Whether it leads, what it plays, and whether anyone could beat that."""
    play = classify(move.cards, view.rules)
    if play is None:
        return ()
    return view.leading, play.shape, play.size, play.cards != view.hand and _may_fall(view, play)


def _rating(solver: Solver, turns: Sequence[View]) -> int:
    """On Elo's scale, from the chance that a guesser gets every move of the main line right."""

    def chance(view: View) -> float:
        right = solver.winning_moves(view)
        by_luck = len(right) / len(legal_moves(view))
        return _OBVIOUS * (plain_move(view) in right) + (1 - _OBVIOUS) * by_luck

    solved = prod(map(chance, turns))
    return 10 * round((_GUESSER_RATING + 400 * log10((1 - solved) / solved)) / 10)


def _rivals_to_move(view: View) -> list[int]:
    return [s for s in view.active if s != view.seat and (view.leading or s not in view.passed)]


def _may_fall(view: View, play: Play) -> bool:
    room = max((view.counts[seat] for seat in _rivals_to_move(view)), default=0)
    return any(beater.size <= room for beater in answers(view.unseen, play, view.rules))


def _idea(view: View, move: Move) -> Idea:
    rules = view.rules
    play = classify(move.cards, rules)
    if play is None:
        return Idea.WAIT
    held = plays_in(view.hand, rules)
    if any(bomb_level(other, rules) for other in held):
        return Idea.BOMB
    if _may_fall(view, play):
        return Idea.LOW_FIRST if view.leading else Idea.LURE
    left = plays_in(view.hand ^ play.cards, rules)
    larger = (other for other in held if other.cards & play.cards == play.cards)
    if any(other.size > max(play.size, left[-1].size) for other in larger):
        return Idea.SPLIT
    if not view.leading and play != legal_plays(view)[0]:
        return Idea.GO_HIGH
    return Idea.COUNT_THEIR_CARDS if answers(view.unseen, play, rules) else Idea.KEEP_THE_LEAD


def _themes(view: View, goal: Goal, idea: Idea, own: Sequence[Move]) -> tuple[Theme, ...]:
    """The goal's, and then those that the first move turns on. Three at most."""
    first, plays = own[0].cards, legal_plays(view)
    combinations = [play.cards for play in plays_in(view.hand, view.rules) if play.size > 1]
    later = [move.cards for move in own[1:] if move.cards.bit_count() > 1]
    cheapest = plays[0].cards
    beatable = idea in (Idea.LOW_FIRST, Idea.LURE)
    last_card = any(view.counts[seat] == 1 for seat in _rivals_to_move(view))
    lets_out = any(play.size == 1 and view.unseen > play.cards for play in plays)
    spares_one = any(cards & cheapest and cards & ~cheapest for cards in later)
    applies = {
        Theme.CHOP: idea is Idea.BOMB,
        Theme.TWOS: any(play.cards & TWOS for play in plays) and goal is not Goal.ROT,
        Theme.SPLIT: idea is Idea.SPLIT,
        Theme.COMBINATIONS: not view.leading and first != cheapest and spares_one,
        Theme.RUBBISH: beatable and not any(cards & first for cards in combinations),
        Theme.WAY_BACK: beatable or idea is Idea.WAIT,
        Theme.LEAD: idea is Idea.GO_HIGH,
        Theme.BLOCK: last_card and lets_out and (first.bit_count() > 1 or first > view.unseen),
        Theme.COUNTING: idea in (Idea.KEEP_THE_LEAD, Idea.COUNT_THEIR_CARDS),
    }
    themes = [_GOAL_THEMES.get(goal), *(theme for theme in applies if applies[theme])]
    return tuple(filter(None, themes))[:3]
