"""Plays the matches behind the strength tables of docs/bots.md, each one bot against three."""

import argparse
import os
from collections.abc import Iterator
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple

from game.ai.arena.rules import BENCHMARK
from game.ai.arena.tournament import Mean, Showing, Tournament, play_tournament
from game.engine.record import LEVELS
from game.engine.rules import PRESETS

_RULES = PRESETS | {"benchmark": BENCHMARK}
_TIMEOUT = 300
OLD = "old "
"""Comes before a level of an earlier release."""


class Match(NamedTuple):
    bot: str
    rival: str
    rules: str
    deals: int
    beside: str = ""
    """A bot that plays the same deals against the same rivals. Its results are taken off."""

    @property
    def name(self) -> str:
        beside = f" beside {self.beside}" if self.beside else ""
        return f"{self.bot}{beside} against {self.rival}, {self.rules}"


def matches() -> Iterator[Match]:
    yield Match("expert", OLD + "hard", "southern", 250)
    yield Match("expert", OLD + "hard", "classic", 200)
    yield Match("hard", OLD + "hard", "southern", 1000)
    yield Match("expert", "flat", "benchmark", 80)
    for level, deals in (("hard", 30), ("expert", 8)):
        for rules, rival in product(PRESETS, LEVELS[:2]):
            yield Match(level, rival, rules, deals, OLD + level)
    for (below, level), rules in product(pairwise(LEVELS), PRESETS):
        yield Match(level, below, rules, 100)


def games_of(bot: str, match: Match, old: str, seed: int, jobs: int) -> list[list[Showing]]:
    """For each deal in order, every seat's showing in every game, with the bot's own named ""."""
    own, rival = (
        f"{old} bot --level {name.removeprefix(OLD)} --seed {seed}" if OLD in name else name
        for name in (bot, match.rival)
    )
    bots = (own, rival, rival, rival)
    tournament = Tournament(_RULES[match.rules], bots, match.deals, seed, 1.0, _TIMEOUT)
    return [
        [each._replace(bot="") if each.bot == own else each for each in dealt.showings]
        for dealt in sorted(play_tournament(tournament, jobs))
    ]


def play(match: Match, old: str, seed: int, jobs: int) -> str:
    deals = games_of(match.bot, match, old, seed, jobs)
    others = games_of(match.beside, match, old, seed, jobs) if match.beside else [[]] * len(deals)
    wins, points = Mean(), Mean()
    for deal, other in zip(deals, others, strict=True):
        ours, theirs = ([each for each in games if not each.bot] for games in (deal, other))
        wins.add((sum(e.won for e in ours) - sum(e.won for e in theirs)) / len(ours))
        points.add((sum(e.points for e in ours) - sum(e.points for e in theirs)) / len(ours))
    times = sorted(1000 * t for deal in deals for each in deal if not each.bot for t in each.times)
    forfeits = sum(each.fault is not None for deal in deals + others for each in deal)
    return (
        f"{match.name}, {len(deals)} deals: "
        f"{100 * wins.value:.1f} ± {100 * wins.error:.1f}% won, "
        f"{points.value:+.3f} ± {points.error:.3f} points a game, {forfeits} forfeits; "
        f"{len(times)} moves, mean {fmean(times):.1f} ms, "
        f"99% under {times[len(times) * 99 // 100]:.0f}, slowest {times[-1]:.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    add = parser.add_argument
    add("--only", default="", metavar="TEXT", help='only matches named so, as in "easy, sam"')
    add("--old", metavar="COMMAND", help="an earlier release's `tienlen`, to play its bots too")
    add("--deals", type=int, help="for every match, in place of its own number")
    add("--seed", type=int, default=3131)
    add("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    for match in matches():
        if args.only in match.name and (args.old or OLD not in match.name):
            sized = match._replace(deals=args.deals or match.deals)
            print(play(sized, args.old, args.seed, args.jobs), flush=True)


if __name__ == "__main__":
    main()
