"""Grades the decisions of a game, each from its seat's view, and shows what Expert would do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.coach.grades import Grade, Judgement, Option, grade_of
from game.ai.coach.hints import SEED, appraise, compare, explain
from game.ai.kernel.scoring import swing_of
from game.ai.levels import choose
from game.ai.network import winning_chance
from game.ai.position import kernel_knows, ruleset_of
from game.engine.moves import Kind, Move, pass_move, seats_after
from game.engine.record import Game
from game.engine.replay import advance, final_state, steps
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import ONLOOKER, View, announced, legal_moves, legal_plays, sam_offer, view_of


class PlayedDecision(NamedTuple):
    position: int
    """How many moves had been made before it."""
    view: View
    move: Move


def choices_in(rules: Rules, game: Game, seat: int) -> list[PlayedDecision]:
    """The seat's honest moves that were not forced. Cheating and Báo Sâm are not graded."""
    found: list[PlayedDecision] = []
    if not kernel_knows(rules):
        return found
    for position, ((state, _), move) in enumerate(
        zip(steps(rules, game), game.moves, strict=False)
    ):
        if move.seat == seat and move.kind in (Kind.PLAY, Kind.PASS) and not move.jump:
            view = view_of(state, seat)
            # A chop out of turn is always a choice, since it could have been declined.
            if seat != view.turn or len(legal_moves(view)) > 1:
                found.append(PlayedDecision(position, view, move))
    return found


def judge(view: View, move: Move, effort: float | None = None) -> Judgement:
    """Without `effort` the search is as deep as a hint's."""
    played = announced(view, move.cards) if move.cards else pass_move(view.seat)
    candidates = appraise(view, SEED, effort, [played])
    best, own = candidates[0], next(c for c in candidates if c.move.cards == move.cards)
    swing = swing_of(ruleset_of(view.rules), view.players)
    loss = (best.points - own.points) / swing
    if loss <= 0:
        best = own
    motive = explain(view, own, candidates) if best is own else compare(view, best, own)
    grade = Grade.BEST if best is own else grade_of(loss, own.gap_error / swing)
    made, better = (Option(each.move, each.chance, each.points) for each in (own, best))
    return Judgement(made, better, grade, max(loss, 0.0), motive)


def prospects(views: list[View]) -> list[float]:
    """The chance of winning in each view."""
    return [winning_chance(v) if kernel_knows(v.rules) else 1 / v.players for v in views]


def play_on(rules: Rules, game: Game, levels: Sequence[str]) -> Game:
    """The game up to and including Expert's next move, or to its end. Nobody cheats."""
    state = final_state(rules, game)
    while not state.over:
        move = next_move(state, levels)
        state, _ = advance(state, move)
        if levels[move.seat] == "expert":
            break
    return game._replace(moves=state.moves)


def next_move(state: State, levels: Sequence[str], seed: int = SEED) -> Move:
    """The first call of Sâm or chop that a bot accepts, or else the move of the seat on turn."""
    calling = sam_offer(view_of(state, ONLOOKER))
    chopping = seats_after(state.pile[-1].seat, state.players) if state.fresh else ()
    for seat in calling or chopping:
        view = view_of(state, seat)
        if calling or (seat != state.turn and legal_plays(view)):
            move = choose(levels[seat], view, seed, sam=bool(calling))
            if move.kind is not Kind.PASS:
                return move
    if state.turn is None:
        raise ValueError("the game is over")
    return choose(levels[state.turn], view_of(state, state.turn), seed)
