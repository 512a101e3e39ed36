"""Careers in the League, with each season's deals drawn from the pool."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, median, quantiles, stdev

from game.characters import FULL_STRENGTH
from game.engine.record import LEVELS
from game.engine.rules import Rules
from game.league.career import first_season, next_season
from game.league.divisions import DIVISIONS, members_of
from game.league.season import (
    ME,
    champion,
    division_of,
    is_over,
    next_division,
    position,
    share,
    table_deals,
)
from game.standing.par import FIELD_SIZE, STANDARD_FIELD
from game.storage.league import TOP_DIVISION, Season
from tools.league.pool import Pools, Table, resampled

CAREERS, TOP_SEASONS, RESAMPLES = 30, 600, 20
SEASONS, SETTLING = 25, 5
"""In a career, and how many of its first are left out of where it settles."""


def _searches(key: str) -> bool:
    return key == "expert" or key.endswith(FULL_STRENGTH) or key == "ba-hai"


def _draw(pools: Pools, season: Season, level: str, rng: Random) -> tuple[int, ...]:
    """A champion who did not play the deal takes the result of one who did, chosen at random."""
    part, players = division_of(season).opponents, (level, *season.members)
    if part == "normal" or not any(map(_searches, players)):
        # Nobody who searches is in this pool. Hard stands in, which can only slow Expert's climb.
        scores = rng.choice(pools[part]).scores
        return tuple(scores["hard" if _searches(key) else key][0] for key in players)
    number = rng.randrange(min(len(pools["champions"]), len(pools["hard"])))
    scores = pools["hard"][number].scores | pools["champions"][number].scores
    champions = [key for key in pools["champions"][number].scores if key != "expert"]
    return tuple(scores[key if key in scores else rng.choice(champions)][0] for key in players)


def played(pools: Pools, season: Season, level: str, rng: Random) -> Season:
    def more(count: int) -> Season:
        deals = (_draw(pools, season, level, rng) for _ in range(count))
        return season._replace(deals=(*season.deals, *deals))

    season = more(table_deals(season))
    while not is_over(season):
        season = more(6)
    return season


def career(pools: Pools, rules: Rules, level: str, rng: Random) -> list[Season]:
    """From the bottom division."""
    seasons = [played(pools, first_season("", rules, STANDARD_FIELD, False), level, rng)]
    while len(seasons) < SEASONS:
        seasons.append(
            played(pools, next_season((seasons[-1],), "", rules, FIELD_SIZE), level, rng)
        )
    return seasons


def tables(pools: Pools, rules: Rules, rng: Random) -> Iterator[Table]:
    lives = {level: [career(pools, rules, level, rng) for _ in range(CAREERS)] for level in LEVELS}
    names = [division.name.removeprefix("The ").title() for division in DIVISIONS]
    head = "Player", *names, "Seasons before it gets there", "Placed in"
    yield [head, *(_settling(pools, rules, level, lives[level], rng) for level in LEVELS)]
    others = [resampled(pools, rng) for _ in range(RESAMPLES)]
    top = "In the nation", "League points", "First in the table", "Wins the Tết cup", "Relegated"
    yield [
        (*top, "Points a game over the champions"),
        *(_at_the_top(pools, others, rules, level, rng) for level in LEVELS[1:]),
    ]


def _settling(
    pools: Pools, rules: Rules, level: str, lives: Sequence[list[Season]], rng: Random
) -> Sequence[object]:
    settled = Counter(season.division for life in lives for season in life[SETTLING:])
    ((home, _seasons),) = settled.most_common(1)
    waits = [next((n for n, s in enumerate(life) if s.division == home), SEASONS) for life in lives]
    start = first_season("", rules, STANDARD_FIELD, placed=True)
    placed = Counter(next_division(played(pools, start, level, rng)) for _ in range(10 * CAREERS))
    return level.title(), *_shares(settled), f"{median(waits):g}", ", ".join(_shares(placed)[:-1])


def _at_the_top(
    pools: Pools, others: Sequence[Pools], rules: Rules, level: str, rng: Random
) -> Sequence[object]:
    """`others` are resampled pools, which show how far the pool's own luck moves the cup."""
    members = members_of(TOP_DIVISION, FIELD_SIZE)

    def some(pool: Pools, count: int) -> list[Season]:
        start = Season("", 1, TOP_DIVISION, rules, members)
        return [played(pool, start, level, rng) for _ in range(count)]

    def cups(seasons: Sequence[Season]) -> float:
        return fmean(champion(season) == ME for season in seasons)

    seasons = some(pools, TOP_SEASONS)
    low, *_between, high = quantiles((cups(some(each, TOP_SEASONS // 10)) for each in others), n=10)
    leads = [
        (plain.scores | searching.scores)[level][0]
        - fmean(scores[0] for key, scores in searching.scores.items() if key != "expert")
        for plain, searching in zip(pools["hard"], pools["champions"], strict=False)
    ]
    return (
        level.title(),
        f"{fmean(map(share, seasons)):.0%}",
        f"{fmean(position(season) == 1 for season in seasons):.0%}",
        f"{cups(seasons):.0%} ({100 * low:.0f}–{high:.0%})",
        f"{fmean(next_division(season) < TOP_DIVISION for season in seasons):.0%}",
        f"{fmean(leads):+.2f} ± {stdev(leads) / len(leads) ** 0.5:.2f}".replace("-", "−"),
    )


def _shares(counts: Counter[int]) -> list[str]:
    return [f"{counts[n] / counts.total():.0%}" for n in range(len(DIVISIONS))]
