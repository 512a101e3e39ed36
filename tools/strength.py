"""Plays the matches behind the strength tables of docs/bots.md: `python -m tools.strength`."""

import argparse
import os
from dataclasses import replace

from game.ai.arena.rules import BENCHMARK
from game.ai.arena.tournament import Standing, Standings, Tournament, play_tournament
from game.engine.rules import PRESETS, Rules

# The deals played on the benchmark, by level and opponent.
_BENCHMARK_DEALS = {
    "easy": {"greedy": 1000, "flat": 140, "hard": 500},
    "normal": {"greedy": 1000, "flat": 140, "hard": 500},
    "hard": {"greedy": 2000, "flat": 200},
    "expert": {"hard": 400, "flat": 200, "greedy": 300},
}
_TABLES = {
    **PRESETS,
    "southern,scoring=count": replace(PRESETS["southern"], scoring="count"),
}
# Against `normal`: the games played, and Expert's effort, which is what it has uncompiled.
_TABLE_GAMES = {"hard": 1200, "expert": 240}
_TABLE_EFFORT = 0.02


class Matches:
    def __init__(self, seed: int, jobs: int) -> None:
        self._seed, self._jobs = seed, jobs

    def play(self, rules: Rules, bots: tuple[str, ...], deals: int, effort: float) -> Standing:
        """How the first bot does."""
        standings = Standings(bots)
        tournament = Tournament(rules, bots, deals, self._seed, effort)
        for dealt in play_tournament(tournament, self._jobs):
            standings.add_deal(dealt.showings)
        return standings[bots[0]]

    def benchmark(self, level: str) -> None:
        for rival, deals in _BENCHMARK_DEALS[level].items():
            wins = self.play(BENCHMARK, (level, rival, rival, rival), deals, 1.0).wins
            figure = f"{100 * wins.value:.1f} ± {100 * wins.error:.1f}"
            print(f"{level} against three {rival}, {deals} deals: {figure}% of games", flush=True)

    def against_normal(self, level: str) -> None:
        for name, rules in _TABLES.items():
            cells = []
            for players in (2, 3, 4):
                bots = (level, *["normal"] * (players - 1))
                points = self.play(
                    rules, bots, _TABLE_GAMES[level] // players, _TABLE_EFFORT
                ).points
                cells.append(f"{points.value:+.2f} ± {points.error:.2f}")
            print(f"{level} against normal, {name}: {' | '.join(cells)} points a game", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    parser.add_argument("--level", choices=_BENCHMARK_DEALS, help="only this one")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    matches, levels = (
        Matches(args.seed, args.jobs),
        [args.level] if args.level else _BENCHMARK_DEALS,
    )
    for level in levels:
        matches.benchmark(level)
        if level in _TABLE_GAMES:
            matches.against_normal(level)


if __name__ == "__main__":
    main()
