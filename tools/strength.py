"""Plays the matches behind the strength tables of docs/bots.md, each one bot against three."""

import argparse
import os
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.ai.arena.rules import BENCHMARK
from game.ai.arena.tournament import Standings, Tournament, play_tournament
from game.engine.record import LEVELS
from game.engine.rules import FIRST_PRESETS, PRESETS

_RULES = PRESETS | {"benchmark": BENCHMARK}
_MAIN = ("classic", "southern")
_TIMEOUT = 300


class Match(NamedTuple):
    level: str
    rival: str
    rules: str
    deals: int
    release: str = ""
    """Whose level the rival is: "first" or "second", or else this version's."""

    @property
    def name(self) -> str:
        return f"{self.level} against {f'{self.release} {self.rival}'.strip()}, {self.rules}"


def matches() -> Iterator[Match]:
    for below, level in pairwise(LEVELS):
        for rules in PRESETS:
            yield Match(level, below, rules, 200 if level == "expert" else 400)
    yield Match("expert", "flat", "benchmark", 500)
    for rules in FIRST_PRESETS:
        yield Match("hard", "hard", rules, 800, "first")
    for rules in _MAIN:
        yield Match("expert", "hard", rules, 300, "first")
        yield Match("expert", "expert", rules, 400 if rules == "classic" else 300, "first")
        yield Match("expert", "hard", rules, 300, "second")
    yield Match("hard", "hard", "southern", 1500, "second")


def play(match: Match, command: str, seed: int, jobs: int) -> str:
    rival = match.rival
    if match.release:
        rival = f"{command} bot --level {rival} --seed {seed}"
    bots = (match.level, rival, rival, rival)
    standings = Standings(bots)
    tournament = Tournament(_RULES[match.rules], bots, match.deals, seed, 1.0, _TIMEOUT)
    for dealt in play_tournament(tournament, jobs):
        standings.add_deal(dealt.showings)
    own = standings[match.level]
    return (
        f"{match.name}, {match.deals} deals: "
        f"{100 * own.wins.value:.1f} ± {100 * own.wins.error:.1f}% won, "
        f"{own.points.value:+.2f} ± {own.points.error:.2f} points a game, "
        f"slowest move {own.slowest:.2f} s, "
        f"{sum(each.forfeits for each in standings.values())} forfeits"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    add = parser.add_argument
    add("--level", choices=LEVELS[1:], help="only this one")
    add("--only", default="", metavar="TEXT", help='only matches named so, as in "hard, sam"')
    add("--first-release", metavar="COMMAND", help="release 1's `tienlen`, to play its bots too")
    add("--second-release", metavar="COMMAND", help="the same for release 2")
    add("--seed", type=int, default=2028)
    add("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    for match in matches():
        wanted = args.level in (None, match.level) and args.only in match.name
        command = match.release and getattr(args, f"{match.release}_release")
        if wanted and command is not None:
            print(play(match, command, args.seed, args.jobs), flush=True)


if __name__ == "__main__":
    main()
