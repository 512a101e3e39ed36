"""How near a simulated player's rating comes to its true strength, with and without luck taken out.

Each level plays a pool of real games against three Normals, who are 1000 by definition. Its true
strength is the rating that best explains the whole pool, with no regard to luck. Careers are then
drawn from the pool, and each is rated twice: with the luck of its deals, and with that withheld.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from math import exp, log, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.arena.table import Bot, Table
from game.ai.coach.luck import deal_luck
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.rules import Rules, parse_rules
from game.engine.scoring import result_of
from game.standing.rating import PER_POINT, Entrant, Rating, merit, rated

LEVELS = ("easy", "normal", "hard")
NORMAL = Rating(1000, 0)
MARKS = (10, 30, 100, 200)
NEAR = 50

Game = tuple[Entrant, ...]
"""The simulated player first."""


class Course(NamedTuple):
    """Over many careers, after each game."""

    mean: list[float]
    error: list[float]  # root mean square
    covered: list[float]  # the share of ratings that are within their shown margin of the truth


def play_pool(rules: Rules, level: str, games: int, rng: Random) -> list[Game]:
    """Each deal is played from every seat, so that the pool as a whole has no luck in it."""
    pool, bots = list[Game](), [Bot(level), *[Bot("normal")] * 3]
    while len(pool) < games:
        hands = deal(rules, len(bots), rng)
        luck = deal_luck(rules, hands)
        for turn in range(0 if start(rules, hands).over else len(bots)):
            dealt = start(rules, hands[turn:] + hands[:turn])
            result = result_of(Table(dealt, bots, rng.getrandbits(31)).play())
            assert result
            seats = zip(result.scores, luck[turn:] + luck[:turn], strict=True)
            pool.append(tuple(Entrant(NORMAL, points, own / 100) for points, own in seats))
    return pool


def true_strength(pool: Sequence[Game]) -> float:
    ahead = fmean(won for won, _cards in _comparisons(pool))
    return NORMAL.value + log(ahead / (1 - ahead)) / PER_POINT


def course(
    careers: Sequence[Sequence[Game]],
    rules: Rules,
    truth: float,
    with_luck: bool,
    fields: Sequence[Sequence[Game]] = (),
) -> Course:
    """With `fields`, each game of each career is rated against its own."""
    ratings, found = [Rating()] * len(careers), Course([], [], [])
    for number, games in enumerate(zip(*careers, strict=True)):
        known = [each[number] for each in fields] or [()] * len(games)
        ratings = [
            rated(Entrant(rating, me.points, me.luck if with_luck else None), others, rules, field)
            for rating, (me, *others), field in zip(ratings, games, known, strict=True)
        ]
        found.mean.append(fmean(rating.value for rating in ratings))
        found.error.append(sqrt(fmean((rating.value - truth) ** 2 for rating in ratings)))
        found.covered.append(fmean(abs(each.value - truth) <= each.margin for each in ratings))
    return found


def settled(error: Sequence[float]) -> int:
    """The game from which the error stays within `NEAR`."""
    return 1 + max((n for n, miss in enumerate(error, 1) if miss > NEAR), default=0)


def fit(pools: Sequence[Sequence[Game]]) -> tuple[float, float]:
    """The likeliest `Handicap`, each part in turn with the other held still."""
    rows = [
        (won, cards, lead)
        for pool in pools
        for lead in [PER_POINT * (true_strength(pool) - NORMAL.value)]
        for won, cards in _comparisons(pool)
    ]

    def gradient(cards: float, sharper: float, column: int) -> float:
        return sum(
            (row[0] - 1 / (1 + exp(-cards * row[1] - sharper * row[2]))) * row[column]
            for row in rows
        )

    cards = sharper = 1.0
    for _ in range(3):
        cards = _root(lambda value: gradient(value, sharper, 1))  # noqa: B023 - called at once
        sharper = _root(lambda value: gradient(cards, value, 2))  # noqa: B023
    return cards, sharper


def _comparisons(pool: Sequence[Game]) -> Iterator[tuple[bool, float]]:
    for me, *others in pool:
        for other in others:
            if other.points != me.points:
                yield me.points > other.points, merit(me.luck or 0) - merit(other.luck or 0)


def _root(falling: Callable[[float], float], low: float = 0, high: float = 4) -> float:
    for _ in range(10):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > 0 else (low, middle)
    return (low + high) / 2


def _report(rules: Rules, level: str, pool: Sequence[Game], count: int, rng: Random) -> None:
    truth = true_strength(pool)
    careers = [rng.choices(pool, k=MARKS[-1]) for _ in range(count)]
    print(f"  {level}: true strength {truth:.0f}")
    for name, with_luck in (("luck taken out", True), ("luck left in", False)):
        mean, error, covered = course(careers, rules, truth, with_luck)
        print(
            f"    {name:15} error {' '.join(f'{error[n - 1]:3.0f}' for n in MARKS)}"
            f" | within {NEAR} from game {settled(error):3} | ends at {mean[-1]:4.0f}"
            f" | inside its margin {fmean(covered):.0%}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.rating_check", description=__doc__)
    parser.add_argument("rules", nargs="*", default=["classic", "southern"])
    parser.add_argument("--games", type=int, default=2000, help="in each pool")
    parser.add_argument("--careers", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    for name in args.rules:
        print(f"{name}: root mean square error after {', '.join(map(str, MARKS))} games")
        rules = parse_rules(name)
        pools = [play_pool(rules, level, args.games, rng) for level in LEVELS]
        for level, pool in zip(LEVELS, pools, strict=True):
            _report(rules, level, pool, args.careers, rng)
        print("  these games fit Handicap({:.2f}, {:.2f})".format(*fit(pools)))


if __name__ == "__main__":
    main()
