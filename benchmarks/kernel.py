"""How long Expert takes over a move, compiled and not."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.figure import Figure
from game.ai.arena.table import Bot
from game.ai.arena.tournament import play_deal
from game.ai.kernel import FORM_VARIABLE, is_compiled
from game.engine.rules import PRESETS


def measure() -> list[Figure]:
    """The two forms run side by side, since the figures are processor time."""
    if not is_compiled():
        return _figures("plain Python", _timings())
    command = [sys.executable, "-c", f"import {__name__} as k; print(*k._timings())"]
    root, environment = Path(__file__).parents[1], os.environ | {FORM_VARIABLE: "python"}
    with subprocess.Popen(command, cwd=root, env=environment, stdout=subprocess.PIPE) as plain:
        figures = _figures("compiled", _timings())
        return figures + _figures("plain Python", list(map(float, plain.communicate()[0].split())))


def _figures(kernel: str, times: list[float]) -> list[Figure]:
    slow = times[len(times) * 99 // 100]
    return [
        Figure(f"Expert's mean move, {kernel}", sum(times) / len(times), "ms"),
        Figure(f"Expert's move, 99th percentile, {kernel}", slow, "ms", at_most=1000),
        Figure(f"Expert's slowest move, {kernel}", times[-1], "ms", at_most=2000),
    ]


def _timings() -> list[float]:
    """In order, over one deal of each preset at each table size, from every seat."""
    times: list[float] = []
    for rules in PRESETS.values():
        for players in (2, 3, 4):
            for showing in play_deal(rules, [Bot("expert")] + [Bot("hard")] * (players - 1), "1"):
                times += showing.times if showing.bot == "expert" else ()
    return sorted(1000 * each for each in times)
