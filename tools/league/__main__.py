"""Play a pool of duplicate deals, and draw careers in the League and ratings from it."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.engine.rules import parse_rules
from tools.league import cost, pool, rating, seasons
from tools.league.pool import Pools, Table

PAGE = Path(__file__).parents[2] / "docs" / "league.md"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.league", description=__doc__)
    add = parser.add_argument
    add("--minutes", type=float, default=6, help="of CPU for playing; the rest takes about one")
    add("--pool", type=Path, help="a file that keeps the deals, and to which each run adds")
    add("--rules", default="southern")
    add("--rating-only", action="store_true", help="play only the deals that the rating needs")
    add("--write", action="store_true", help=f"put the tables into docs/{PAGE.name}")
    add("--seed", type=int, default=1, help="of the careers")
    args = parser.parse_args()
    if args.write and (args.rules != "southern" or args.rating_only):
        parser.error("the page has all the tables, for southern")
    shares = {"normal": 1.0} if args.rating_only else pool.PARTS
    with TemporaryDirectory() as folder:
        path = args.pool or Path(folder, "pool.jsonl")
        for part, share in shares.items():
            pool.play(path, args.rules, part, 60 * args.minutes * share)
        pools = {part: pool.read(path, args.rules, part) for part in shares}
    if min(map(len, pools.values())) < pool.FEWEST:
        parser.error("that is too few deals to measure anything: give more --minutes")
    for table in _tables(pools, args.rules, Random(args.seed)):
        print(text := _markdown(table), flush=True)
        if args.write:
            _write(text)


def _tables(pools: Pools, rules_name: str, rng: Random) -> Iterator[Table]:
    rules = parse_rules(rules_name)
    yield pool.sizes(pools)
    yield from rating.tables(pools["normal"], rules, rng)
    if len(pools) > 1:
        yield from seasons.tables(pools, rules, rng)
        yield cost.table(rules_name)


def _markdown(table: Table) -> str:
    head, *rows = (f"| {' | '.join(map(str, row))} |\n" for row in table)
    return "".join([head, "|---" * len(table[0]) + "|\n", *rows])


def _write(table: str) -> None:
    """In place of the table that has the same first line."""
    head = table.partition("\n")[0]
    old = re.compile(f"^{re.escape(head)}\n(\\|.*\n)*", re.MULTILINE)
    page, found = old.subn(lambda _match: table, PAGE.read_text("utf-8"))
    if found != 1:
        raise SystemExit(f"{PAGE} should have one table that begins: {head}")
    PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
