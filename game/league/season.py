"""What a season's deals add up to: its table, its knock-out, and who goes up or down."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.league.divisions import DIVISIONS, PLACED_FROM, Division, member
from game.standing.par import BEATEN, league_points
from game.storage.league import PLACEMENT, TOP_DIVISION, Season

ME = 0
ROUNDS, ROUND = 5, 6
TABLE_DEALS = ROUNDS * ROUND
QUALIFIERS = 4


class TableLine(NamedTuple):
    player: int
    points: int
    """League points."""
    scored: int
    """The points of their games, which settle a tie."""


class Tie(NamedTuple):
    """Two players of the knock-out, the higher in the table first, and the deals that each won."""

    players: tuple[int, int]
    won: tuple[int, int]
    is_decided: bool

    @property
    def winner(self) -> int:
        return self.players[self.won[1] > self.won[0]]

    @property
    def loser(self) -> int:
        return self.players[self.won[1] <= self.won[0]]


class Trophy(NamedTuple):
    division: int
    place: int
    is_tet: bool = False
    """It is for the knock-out, and not for the table."""


def division_of(season: Season) -> Division:
    """Placement is played at the lowest division's tables."""
    return DIVISIONS[max(0, season.division)]


@lru_cache(maxsize=4096)
def awards(deal: tuple[int, ...]) -> tuple[int, ...]:
    """Each player's league points for one deal."""
    return tuple(league_points(own, deal[:n] + deal[n + 1 :]) for n, own in enumerate(deal))


def most_points(season: Season) -> int:
    """For one deal."""
    return BEATEN * len(season.members)


def table_deals(season: Season) -> int:
    return ROUND if season.division == PLACEMENT else TABLE_DEALS


def table(season: Season, after: int = TABLE_DEALS) -> list[TableLine]:
    """Best first, after so many deals. The person wins a dead heat."""
    deals = season.deals[: min(after, table_deals(season))]
    awarded = list(map(awards, deals))
    lines = (
        TableLine(player, sum(each[player] for each in awarded), sum(d[player] for d in deals))
        for player in range(len(season.members) + 1)
    )

    def merit(line: TableLine) -> tuple[int, ...]:
        return line.points, line.scored, line.player == ME, line.player

    return sorted(lines, key=merit, reverse=True)


def position(season: Season, player: int = ME, after: int = TABLE_DEALS) -> int:
    """From 1."""
    return 1 + [line.player for line in table(season, after)].index(player)


def shown_places(season: Season, after: int = TABLE_DEALS) -> dict[int, int]:
    """By player. Those in a dead heat share a place, until the table's last deal settles it."""
    lines = table(season, after)
    merits = [(line.points, line.scored) for line in lines]
    is_open = min(after, len(season.deals)) < table_deals(season)
    return {
        line.player: 1 + (merits.index(merits[row]) if is_open else row)
        for row, line in enumerate(lines)
    }


def is_joint(places: Mapping[int, int], player: int) -> bool:
    return list(places.values()).count(places[player]) > 1


def rises_in_table(season: Season, after: int) -> dict[int, int]:
    """The places that the last of those deals gained. Nobody has a place before the first."""
    now = shown_places(season, after)
    before = shown_places(season, after - 1) if after > 1 else now
    return {player: before[player] - place for player, place in now.items()}


def own_points(season: Season, after: int = TABLE_DEALS) -> int:
    return next(line.points for line in table(season, after) if line.player == ME)


def placing_points(season: Season) -> list[int]:
    """The league points that each division asks of a placement, from the lowest."""
    return [ceil(least * most_points(season) * ROUND) for least in PLACED_FROM]


def share(season: Season) -> float:
    """Of the league points that the person could have had so far. The average is a half."""
    played = min(len(season.deals), table_deals(season))
    return own_points(season) / (most_points(season) * played) if played else 0.5


def knock_out(season: Season) -> list[Tie]:
    """The two semi-finals, once the top division's table is complete, and then the final.

    The person plays a round for each tie that they reach. Once they are out, the ties that are
    left go by the last round that was played, in which everyone held the same cards.
    """
    if season.division != TOP_DIVISION or len(season.deals) < TABLE_DEALS:
        return []
    order = [line.player for line in table(season)[:QUALIFIERS]]
    start = TABLE_DEALS if ME in order else TABLE_DEALS - ROUND
    deals = season.deals[start : start + ROUND]
    semis = [_tie(order[0], order[3], deals), _tie(order[1], order[2], deals)]
    if not semis[0].is_decided:
        return semis
    first, second = sorted((tie.winner for tie in semis), key=order.index)
    if ME in (first, second):
        deals = season.deals[start + ROUND : start + 2 * ROUND]
    return [*semis, _tie(first, second, deals)]


def own_tie(season: Season) -> Tie | None:
    """The one that the next deal belongs to, if it is a deal of the knock-out."""
    return next((t for t in knock_out(season) if ME in t.players and not t.is_decided), None)


def is_over(season: Season) -> bool:
    complete = len(season.deals) >= table_deals(season)
    return complete and all(tie.is_decided for tie in knock_out(season))


def champion(season: Season) -> int:
    """Of a season that is over."""
    ties = knock_out(season)
    return ties[-1].winner if ties else table(season)[0].player


def move_at(season: Season, place: int) -> int:
    """1 if that place in the table goes up, −1 if it goes down, and otherwise 0."""
    if season.division == PLACEMENT:
        return 0
    up, down = division_of(season).moves(len(season.members))
    return 1 if place <= up else -1 if place > len(season.members) + 1 - down else 0


def is_seeded(season: Season, player: int) -> bool:
    """The champions keep their places in the nation, wherever they finish."""
    is_top = season.division == TOP_DIVISION
    return is_top and player != ME and member(season.members[player - 1]).champion


def next_division(season: Season) -> int:
    if season.division == PLACEMENT:
        return sum(own_points(season) >= least for least in placing_points(season)) - 1
    return season.division + move_at(season, position(season))


def trophies(season: Season) -> list[Trophy]:
    """The person's, the greater first."""
    if season.division == PLACEMENT or not is_over(season):
        return []
    won = [
        Trophy(season.division, 1 if final.winner == ME else 2, is_tet=True)
        for final in knock_out(season)[-1:]
        if ME in final.players
    ]
    return won + [Trophy(season.division, position(season))] * (position(season) <= 3)


def _tie(first: int, second: int, deals: Sequence[tuple[int, ...]]) -> Tie:
    won = sum(d[first] > d[second] for d in deals), sum(d[second] > d[first] for d in deals)
    return Tie((first, second), won, len(deals) == ROUND)
