"""Check the review against bot games: its chances, its grades and its reasons."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.arena.table import Bot, Table
from game.ai.coach.grades import Grade, Judgement
from game.ai.coach.review import PlayedDecision, Question, choices_in, judge, prospects
from game.ai.levels import LEVELS, choose
from game.cli.rules_argument import add_rules_argument
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.record import Game
from game.engine.replay import steps
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View, view_of
from tests.learn.truth import MEASURED, tells_apart

PLAYERS = 4
ENOUGH_CASES = 400
"""With fewer, a tenth's standard error can pass 2.5 points."""
TENTHS = tuple(tenth / 10 for tenth in range(11))


class Played(NamedTuple):
    winner: int | None
    choices: list[PlayedDecision]
    forced: list[View]
    states: list[State]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.review_check", description=__doc__)
    add_rules_argument(parser)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--share", type=float, default=0.4, help="of decisions, to calibrate")
    parser.add_argument("--effort", type=float, default=0.025, help="of the search, for those")
    parser.add_argument("--positions", type=int, default=800, help="graded at full effort")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    searched: list[tuple[float, bool]] = []
    glanced: list[tuple[float, bool]] = []
    positions: list[State] = []
    for game in _games(args.rules, args.games, rng):
        winners = (view.seat == game.winner for view in game.forced)
        glanced += zip(prospects(game.forced), winners, strict=True)
        # A fixed number from each game would favour short games, which hints at the outcome.
        chosen = [choice for choice in game.choices if rng.random() < args.share]
        for _, view, move, _ in chosen:
            searched.append(
                (judge(view, move, args.effort).played.chance, view.seat == game.winner)
            )
        if len(positions) < args.positions and game.choices:
            choice = rng.choice(game.choices)
            if choice.view.turn == choice.view.seat:
                positions.append(game.states[choice.position])
    print_calibration(f"Chances at decisions (search at effort {args.effort})", searched)
    print_calibration("Chances at forced moves (network)", glanced)
    _print_grades(positions)


def sample_games(
    rules: Rules, levels: Sequence[str], count: int, rng: Random
) -> Iterator[tuple[Game, list[State]]]:
    """Each with the state before every move, and after the last."""
    for _ in range(count):
        dealt = start(rules, deal(rules, len(levels), rng))
        end = Table(dealt, list(map(Bot, levels)), rng.getrandbits(31)).play()
        game = Game(end.dealt, None, end.moves)
        yield game, [state for state, _ in steps(rules, game)]


def _games(rules: Rules, count: int, rng: Random) -> Iterator[Played]:
    """Between four Hard bots, which play almost as Expert does in a fraction of the time."""
    for game, states in sample_games(rules, ["hard"] * PLAYERS, count, rng):
        choices = [choice for seat in range(PLAYERS) for choice in choices_in(rules, game, seat)]
        choices = [choice for choice in choices if choice.question is Question.TURN]
        chosen = {choice.position for choice in choices}
        forced = [
            view_of(state, state.turn)
            for position, state in enumerate(states)
            if state.turn is not None and not state.out and position not in chosen
        ]
        yield Played(
            states[-1].winner, [choice for choice in choices if not choice.view.out], forced, states
        )


def print_calibration(
    title: str, cases: Sequence[tuple[float, bool]], bands: Sequence[float] = TENTHS
) -> None:
    print(f"{title}\n  Band     Cases  Predicted  Actual    Gap")
    gaps = []
    for low, high in pairwise(bands):
        inside = [case for case in cases if low <= case[0] < high or case[0] == high == 1]
        if inside:
            predicted, actual = (100 * fmean(column) for column in zip(*inside, strict=True))
            few = len(inside) < ENOUGH_CASES
            gaps += [] if few else [abs(actual - predicted)]
            print(
                f"  {100 * low:2.0f}-{100 * high:<3.0f} {len(inside):7} {predicted:10.1f}"
                f" {actual:7.1f} {actual - predicted:+6.1f}{'  too few to tell' * few}"
            )
    print(f"  Largest gap: {max(gaps):.1f} points\n" if gaps else "", flush=True)


def _print_grades(positions: Sequence[State]) -> None:
    """Every level moves in the same positions, which makes their losses comparable."""
    verdicts = defaultdict[str, list[Judgement]](list)
    reasons, untrue = Counter[str](), 0
    for number, state in enumerate(positions):
        view = view_of(state, state.turn or 0)
        # Not the review's own seed, or Expert would be graded on the very deals that it tried.
        moves = {level: choose(level, view, number + 1, 1.0) for level in LEVELS}
        judged = {move: judge(view, move, 1.0) for move in set(moves.values())}
        for each in judged.values():
            reasons[each.motive.why] += 1
            untrue += each.motive.why not in MEASURED and not tells_apart(
                state, each.best.move, each.motive
            )
        for level, move in moves.items():
            verdicts[level].append(judged[move])
    print(
        f"Grades in {len(positions)} positions\n  Level   Mean loss        Above Expert's   ",
        *Grade,
        sep="  ",
    )
    for level, own in verdicts.items():
        losses, grades = [each.loss for each in own], Counter(each.grade for each in own)
        above = [a.loss - b.loss for a, b in zip(own, verdicts["expert"], strict=True)]
        counts = (f"{grades[grade]:{len(grade)}}" for grade in Grade)
        print(f"  {level:7} {_mean(losses)}  {_mean(above)}  ", *counts, sep="  ")
    print(f"\nOf {reasons.total()} reasons, {untrue} are untrue, or as true of the other move")
    print("  " + ", ".join(f"{why} {count}" for why, count in reasons.most_common()))


def _mean(values: Sequence[float]) -> str:
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
    return f"{fmean(values):.4f} ± {error:.4f}"


if __name__ == "__main__":
    main()
