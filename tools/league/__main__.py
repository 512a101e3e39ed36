"""Play a pool of duplicate deals, and draw careers in the League and ratings from it."""

import argparse
from pathlib import Path
from random import Random

from game.engine.record import LEVELS
from game.engine.rules import parse_rules
from tools.league import cost, pool, rating, seasons


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.league", description=__doc__)
    parser.add_argument("task", choices=("play", "seasons", "rating", "cost"))
    parser.add_argument(
        "--pool", type=Path, default=Path("league-pool.jsonl"), help="a file, to which `play` adds"
    )
    parser.add_argument("--rules", default="southern")
    parser.add_argument("--parts", nargs="+", choices=pool.PARTS, default=pool.PARTS)
    parser.add_argument("--seconds", type=float, default=300, help="of CPU, for each part")
    parser.add_argument("--careers", type=int, default=100)
    parser.add_argument("--deals", type=int, default=4, help="for the cost of each division")
    parser.add_argument("--resample", action="store_true", help="to see the pool's own error")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.task == "play":
        for part in args.parts:
            pool.play(args.pool, args.rules, part, args.seconds)
        return
    rng, rules = Random(args.seed), parse_rules(args.rules)
    if args.task == "cost":
        cost.report(rules, args.deals, rng)
        return
    pools = {part: pool.read(args.pool, args.rules, part) for part in pool.PARTS}
    if missing := [
        part for part in pool.PARTS[: 1 if args.task == "rating" else 3] if not pools[part]
    ]:
        parser.error(f"first play these parts of the pool: {', '.join(missing)}")
    print(", ".join(f"{len(deals)} deals in {part}" for part, deals in pools.items()))
    if args.resample:
        pools = pool.resampled(pools, rng)
    if args.task == "rating":
        rating.report(pools["normal"], rules, args.careers, rng)
    else:
        for level in LEVELS:
            seasons.report(pools, rules, level, args.careers, rng)


if __name__ == "__main__":
    main()
