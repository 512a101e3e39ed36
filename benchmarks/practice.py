"""What finding a game's mistakes costs the worker, and how far the review agrees with it."""

import time
from random import Random
from statistics import fmean

from benchmarks.figure import Figure
from game.ai.arena.table import Bot, Table
from game.ai.coach.grades import Grade
from game.ai.coach.mistakes import findings_in
from game.ai.coach.review import choices_in, judge
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.record import Game
from game.engine.rules import PRESETS
from game.engine.view import legal_moves

GAMES = 60
WRONG = (Grade.MISTAKE, Grade.BLUNDER)


def measure() -> list[Figure]:
    """Easy and Normal stand in for the person, in Classic and Southern."""
    rng = Random(1)
    times, confirmed, best_accepted, sound = [], [], [], []
    for number in range(GAMES):
        rules = PRESETS[("classic", "southern")[number % 2]]
        bots = [Bot(("easy", "normal")[number // 2 % 2]), *[Bot("normal")] * 3]
        end = Table(start(rules, deal(rules, 4, rng)), bots, number).play()
        game, began = Game(end.dealt, None, end.moves), time.process_time()
        found = findings_in(rules, game, 0).mistakes
        times.append(time.process_time() - began)
        choices = {choice.position: choice for choice in choices_in(rules, game, 0)}
        for mistake in found:
            _position, view, move, _question = choices[mistake.position]
            verdict = judge(view, move)
            confirmed.append(verdict.grade in WRONG)
            best_accepted.append(verdict.best.move.cards in mistake.good)
            weakest = next(each for each in legal_moves(view) if each.cards == mistake.good[-1])
            sound.append(judge(view, weakest).grade not in WRONG)
    return [
        Figure("CPU time for a game, mean", fmean(times), "s"),
        Figure("CPU time for a game, slowest", max(times), "s", at_most=1),
        Figure(f"exercises from {GAMES} games", len(confirmed), ""),
        Figure("the review too calls the move a mistake", 100 * fmean(confirmed), "%"),
        Figure("the review's best move is accepted", 100 * fmean(best_accepted), "%", at_least=95),
        Figure("the last accepted move is no mistake", 100 * fmean(sound), "%", at_least=95),
    ]
