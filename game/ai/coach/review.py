"""Grades the decisions of a game, each from its seat's view, and shows what Expert would do."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.ai.coach.before_play import stake_of_call, weigh_call, weigh_gifts
from game.ai.coach.grades import Grade, Judgement, Option, grade_of
from game.ai.coach.hints import SEED, appraise, compare, explain
from game.ai.coach.odds import Odds
from game.ai.coach.reasons import motive_for_gift, obvious_move
from game.ai.kernel.scoring import swing_of
from game.ai.levels import choose
from game.ai.network import rate_moves, winning_chance
from game.ai.position import kernel_knows, ruleset_of
from game.ai.search import Candidate
from game.engine.cards import rank_counts
from game.engine.motives import Motive
from game.engine.moves import Kind, Move, pass_move, play_move, seats_after
from game.engine.record import Game
from game.engine.replay import advance, final_state, first_state, steps
from game.engine.rules import Rules
from game.engine.state import State, exchanged
from game.engine.view import ONLOOKER, View, announced, legal_moves, legal_plays, sam_offer, view_of


class Question(StrEnum):
    """What a seat had to decide."""

    TURN = "turn"
    CHOP = "chop"  # out of turn; a pass lets it go
    SAM = "sam"  # a pass declines
    TRIBUTE = "tribute"  # the move is a play of the card given back


class PlayedDecision(NamedTuple):
    position: int
    """How many moves had been made before it. Those before the first play are all at 0."""
    view: View
    move: Move
    question: Question = Question.TURN


def choices_in(rules: Rules, game: Game, seat: int) -> list[PlayedDecision]:
    """The seat's honest decisions that were not forced, in order. Cheating is not graded."""
    if not kernel_knows(rules):
        return []
    found = list(_before_play(rules, game, seat))
    for position, ((state, _), move) in enumerate(
        zip(steps(rules, game), game.moves, strict=False)
    ):
        if move.kind not in (Kind.PLAY, Kind.PASS) or move.jump:
            continue
        view = view_of(state, seat)
        if seat == view.turn == move.seat:
            found += [PlayedDecision(position, view, move)] * (len(legal_moves(view)) > 1)
        elif seat == move.seat:
            found.append(PlayedDecision(position, view, move, Question.CHOP))
        elif move.seat == view.turn and legal_plays(view):
            # A record does not hold a chop that was let go: play simply went on in turn.
            found.append(PlayedDecision(position, view, pass_move(seat), Question.CHOP))
    return found


def _before_play(rules: Rules, game: Game, seat: int) -> Iterator[PlayedDecision]:
    tribute = game.tribute
    if tribute and tribute.back and tribute.payee == seat:
        due = Game(exchanged(game.hands, tribute), game.leader, tribute=tribute._replace(back=None))
        view = view_of(first_state(rules, due), seat)
        yield PlayedDecision(0, view, play_move(seat, tribute.back), Question.TRIBUTE)
    view = view_of(first_state(rules, game), seat)
    caller = game.moves[0].seat if game.moves and game.moves[0].kind is Kind.SAM else None
    for asked in sam_offer(view) if game.moves else ():
        if asked == seat:
            move = game.moves[0] if seat == caller else pass_move(seat)
            yield PlayedDecision(0, view, move, Question.SAM)
        if asked == caller:
            break


def judge_decision(decision: PlayedDecision, effort: float | None = None) -> Judgement:
    _position, view, move, question = decision
    if question is Question.SAM:
        candidates, motive, _plays = weigh_call(view, SEED)
        own = next(each for each in candidates if each.move.kind is move.kind)
        return _verdict(view, own, candidates[0], motive)
    if question is Question.TRIBUTE:
        gifts = weigh_gifts(view)
        twin = next(c for c in gifts if rank_counts(c.move.cards) == rank_counts(move.cards))
        own = twin._replace(move=move)
        best = own if own.points >= gifts[0].points else gifts[0]
        other = next((c for c in gifts if c is not twin), own) if best is own else own
        return _verdict(view, own, best, motive_for_gift(view, best.move, other.move))
    return judge(view, move, effort)


def judge(view: View, move: Move, effort: float | None = None) -> Judgement:
    """A play or a pass. Without `effort` the search is as deep as a hint's."""
    played = announced(view, move.cards) if move.cards else pass_move(view.seat)
    return judge_among(view, appraise(view, SEED, effort, [played]), move)


def judge_among(view: View, candidates: Sequence[Candidate], move: Move) -> Judgement:
    """`candidates` are from `appraise`, and the move is among them."""
    best, own = candidates[0], next(c for c in candidates if c.move.cards == move.cards)
    if own.points < best.points or own.chance < best.chance == 1:
        return _verdict(view, own, best, compare(Odds(view), best, own))
    obvious = obvious_move(view).cards
    plain = next((each for each in candidates if each.move.cards == obvious), own)
    verdict = _verdict(view, own, own, explain(Odds(view), own, candidates))
    return verdict._replace(gain=(own.points - plain.points) / swing_in(view))


def _verdict(view: View, own: Candidate, best: Candidate, motive: Motive) -> Judgement:
    loss = (best.points - own.points) / swing_in(view)
    grade = Grade.BEST if best is own else grade_of(loss, own.gap_error / swing_in(view))
    made, better = (Option(each.move, each.chance, each.points) for each in (own, best))
    return Judgement(made, better, grade, loss, motive)


def swing_in(view: View) -> float:
    return swing_of(ruleset_of(view.rules), view.players)


def prospects(views: list[View]) -> list[float]:
    """The chance of winning in each view."""
    return [winning_chance(v) if kernel_knows(v.rules) else 1 / v.players for v in views]


def expected_points(views: list[View]) -> list[float]:
    """For each view of a seat that is on turn, or of a finished game."""
    return [
        view.result.scores[view.seat] if view.result else _points_on_turn(view) for view in views
    ]


def _points_on_turn(view: View) -> float:
    if not kernel_knows(view.rules):
        return 0.0
    _move, points, chance = rate_moves(view)[0]
    return stake_of_call(view) * (2 * chance - 1) if view.caller == view.seat else points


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
