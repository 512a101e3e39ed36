"""Draws decisions from games against people-like bots, and says what each bot's choices cost.

The positions and their prices are kept in a file. Run again with the same file, it asks the bots
about the same positions, so that a change can be compared with what went before.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from game.ai.arena.tournament import contestant
from game.ai.protocol import request_of
from game.cli.rules_argument import read_rules
from game.engine.moves import Kind, Move
from game.engine.rules import PRESETS
from tools.audit.decisions import KINDS, decisions
from tools.audit.prices import Position


def drawn(args: argparse.Namespace) -> Iterator[Position]:
    tables = args.rules or list(PRESETS.values())
    for rules in tables:
        with closing(contestant(args.watch, effort=1.0, timeout=300)) as bot:
            met = list(decisions(rules, args.games, args.seed, args.declined_chops, bot))
        if args.declined_chops:
            met = [each for each in met if each.kind == "chop" and each.move.kind is Kind.PASS]
        for kind in KINDS:
            views = [each.view for each in met if each.kind == kind]
            chosen = Random(args.seed).sample(views, min(args.each, len(views)))
            for view in chosen:
                per_game = len(views) / len(chosen) / args.games / len(tables)
                yield Position(kind, request_of(view, kind == "sam"), per_game, args.layouts)


def report(positions: Sequence[Position], moves: Sequence[Move], weights: Path | None) -> str:
    """Costs are in hundredths of a swing, which is about what lies between winning and losing."""
    costs, verdicts = defaultdict(list), []
    for position, move in zip(positions, moves, strict=True):
        costs[position.kind].append((position.per_game, 100 * position.cost(move, weights)))
        if position.kind == "chop":
            verdicts.append(position.chops_rightly(move, weights))
    lines = ["| Decision | Priced | In a game | Cost of one | Cost a game |", "|---" * 5 + "|"]
    for kind in (kind for kind in KINDS if len(costs[kind]) > 1):
        shares, each = zip(*costs[kind], strict=True)
        weighted, root = [len(each) * share * cost for share, cost in costs[kind]], sqrt(len(each))
        figures = (f"{fmean(x):.2f} ± {stdev(x) / root:.2f}" for x in (each, weighted))
        lines.append(f"| {KINDS[kind]} | {len(each)} | {sum(shares):.2f} | {' | '.join(figures)} |")
    clear = [verdict for verdict in verdicts if verdict is not None]
    return "\n".join(
        [*lines, f"Right in {sum(clear)} of {len(clear)} clear chop-or-wait positions"]
    )


def save(positions: Sequence[Position], file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(".partial")
    partial.write_text("".join(json.dumps(asdict(each)) + "\n" for each in positions), "utf-8")
    partial.replace(file)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audit", description=__doc__)
    add = parser.add_argument
    add("bots", nargs="*", default=["hard", "expert"], help="as the arena takes them")
    add("--file", type=Path, default=Path("build/audit.jsonl"), help="default: %(default)s")
    add("--weights", type=Path, metavar="FOLDER", help="to price with; default: the game's")
    add = parser.add_argument_group("for a new file").add_argument
    add("--rules", type=read_rules, action="append", help="default: every preset")
    add("--games", type=int, default=300, help="under each set of rules")
    add("--each", type=int, default=25, help="positions of each kind, under each set of rules")
    add("--layouts", type=int, default=200, help="for each position")
    add("--watch", default="hard", metavar="BOT", help="whose decisions; default: %(default)s")
    add("--declined-chops", action="store_true", help="only where it passes and could chop")
    add("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.file.exists():
        lines = args.file.read_text("utf-8").splitlines()
        positions = [Position(**json.loads(line)) for line in lines]
    else:
        positions = list(drawn(args))
    try:
        for name in args.bots:
            with closing(contestant(name, effort=1.0, timeout=300)) as bot:
                moves = [bot.move(each.view, args.seed, each.kind == "sam") for each in positions]
            print(f"\n{name}\n{report(positions, moves, args.weights)}", flush=True)
    finally:
        save(positions, args.file)


if __name__ == "__main__":
    main()
