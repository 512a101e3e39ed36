"""How long a hint, a game's review and a deal's luck take, in CPU time, under each preset."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks.figure import Figure
from game.ai.arena.table import Bot, Table
from game.ai.coach.hints import hints
from game.ai.coach.luck import deal_luck
from game.ai.coach.review import choices_in, judge_decision
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.record import Game
from game.engine.rules import PRESETS

PLAYERS = (4, 2)


def measure() -> list[Figure]:
    rng = Random(1)
    hint_times, review_times, luck_times = [], [], []
    for rules in PRESETS.values():
        for players in PLAYERS:
            hands = deal(rules, players, rng)
            end = Table(start(rules, hands), [Bot("normal")] * players, 1).play()
            choices = choices_in(rules, Game(hands, None, end.moves), 0)
            asked = [(choice.view, choice.question == "sam") for choice in choices[::3]]
            luck_times.append(_seconds(partial(deal_luck, rules, hands)))
            hint_times += [_seconds(partial(hints, view, sam)) for view, sam in asked]
            review_times.append(
                sum(_seconds(partial(judge_decision, choice)) for choice in choices)
            )
    return [
        Figure("hint, median", median(hint_times), "s"),
        Figure("hint, slowest", max(hint_times), "s", at_most=1),
        Figure("review of a game, median", median(review_times), "s"),
        Figure("review of a game, slowest", max(review_times), "s", at_most=10),
        Figure("luck of the first deal, slowest", max(luck_times), "s"),
    ]


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began
