"""Careers in the League, with each season's deals drawn from the pool."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, median

from game.characters import FULL_STRENGTH
from game.engine.rules import Rules
from game.league.career import first_season, next_season
from game.league.divisions import DIVISIONS, member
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
from tools.league.pool import Deal

Pools = dict[str, list[Deal]]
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


def report(pools: Pools, rules: Rules, level: str, careers: int, rng: Random) -> None:
    lives = [career(pools, rules, level, rng) for _ in range(careers)]
    settled = Counter(season.division for life in lives for season in life[SETTLING:])
    start = first_season("", rules, STANDARD_FIELD, placed=True)
    placed = Counter(next_division(played(pools, start, level, rng)) for _ in range(10 * careers))
    print(f"{level}:\n  seasons in each division {_shares(settled)}\n  placed in {_shares(placed)}")
    for division in range(1, len(DIVISIONS)):
        waits = [
            next((n for n, season in enumerate(life) if season.division == division), SEASONS)
            for life in lives
        ]
        wait = f"{median(waits):g}" if median(waits) < SEASONS else f"over {SEASONS - 1}"
        print(f"  reaches division {division + 1} after a median of {wait} seasons")
    if top := [season for life in lives for season in life if season.division == TOP_DIVISION]:
        _report_top(top)


def _report_top(seasons: Sequence[Season]) -> None:
    def rate(happened: Callable[[Season], object]) -> str:
        return f"{fmean(bool(happened(season)) for season in seasons):.1%}"

    champions = fmean(sum(member(key).champion for key in each.members) for each in seasons)
    print(
        f"  in {len(seasons)} seasons at the top, beside {champions:.1f} champions:"
        f" {fmean(map(share, seasons)):.1%} of the league points,"
        f" first in the table {rate(lambda season: position(season) == 1)},"
        f" Tết cup {rate(lambda season: champion(season) == ME)},"
        f" relegated {rate(lambda season: next_division(season) < TOP_DIVISION)}"
    )


def _shares(counts: Counter[int]) -> str:
    return " ".join(f"{counts[n] / counts.total():4.0%}" for n in range(len(DIVISIONS)))
