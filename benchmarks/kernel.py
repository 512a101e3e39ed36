"""The search kernel's pace, and how long the bots take over a move, compiled and not."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from benchmarks.figure import Figure
from game.ai.arena.rules import BENCHMARK
from game.ai.arena.table import Bot
from game.ai.arena.tournament import play_deal
from game.ai.kernel import is_compiled
from game.ai.kernel.deals import Rng
from game.ai.kernel.playout import greedy_playout
from game.ai.position import Decision
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.rules import PRESETS
from game.engine.view import view_of


def measure() -> list[Figure]:
    if not is_compiled():
        return _figures("plain Python", _timings())
    script = f"import json, {__name__} as k; print(json.dumps(k._timings()))"
    plain = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"TIENLEN_KERNEL": "python"},
    )
    return _figures("compiled", _timings()) + _figures("plain Python", json.loads(plain))


def _figures(kernel: str, timings: dict[str, float]) -> list[Figure]:
    pace = 70_000 if kernel == "compiled" else None
    return [
        Figure(f"Greedy playouts, {kernel}", timings["playouts"], "a second", at_least=pace),
        Figure(f"Hard's mean move, {kernel}", timings["hard"], "ms"),
        Figure(f"Expert's mean move, {kernel}", timings["expert"], "ms"),
        Figure(f"Expert's move, 99th percentile, {kernel}", timings["slow"], "ms", at_most=1000),
        Figure(f"Expert's slowest move, {kernel}", timings["slowest"], "ms", at_most=2000),
    ]


def _timings() -> dict[str, float]:
    """Processor time, over one deal of each preset at each table size, from every seat."""
    times: dict[str, list[float]] = {"expert": [], "hard": []}
    for rules in PRESETS.values():
        for players in (2, 3, 4):
            for showing in play_deal(rules, [Bot("expert")] + [Bot("hard")] * (players - 1), "1"):
                times[showing.bot] += showing.times
    expert = sorted(times["expert"])
    means = {bot: 1000 * sum(each) / len(each) for bot, each in times.items()}
    slow = {"slow": 1000 * expert[len(expert) * 99 // 100], "slowest": 1000 * expert[-1]}
    return means | slow | {"playouts": _playout_pace()}


def _playout_pace() -> float:
    """Whole four-player games, each dealt afresh."""
    view = view_of(start(BENCHMARK, deal(BENCHMARK, 4, Random(1)), 0), 0)
    dealer, rng, games, began = Decision(view).dealer, Rng(1), 0, time.process_time()
    while (spent := time.process_time() - began) < 1:
        for _ in range(200):
            greedy_playout(dealer.deal(rng), rng, 0)
        games += 200
    return games / spent
