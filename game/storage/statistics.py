"""One player's statistics. Each is worked out when it is first shown."""

import json
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

from game.engine.rules import Rules
from game.storage.index import Index
from game.storage.rows import rules_of
from game.storage.standings import Fact

T = TypeVar("T")
POINT_SAMPLES = 120
FORM_STRETCHES = 20
SHORTEST_STRETCH = 5
RECENT_GAMES = 10
_OWN = "FROM results WHERE player = ? AND rated >= ?"
DUELS = """SELECT other, count(*), sum(lead > 0), sum(lead < 0), 0 FROM duels
WHERE player = ? AND rated >= ? AND is_character = ? GROUP BY other"""


class Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0


class Tally(NamedTuple):
    """Games of one kind. Against a rival, a win is finishing ahead of them."""

    games: int
    wins: int
    losses: int
    par: float  # the wins that an even share at each table would give


class Form(NamedTuple):
    """Cards against results over a stretch of games, both from 0 to 1 with 0.5 average."""

    games: int  # those with a known luck, up to the end of the stretch
    luck: float
    finish: float
    edge: float = 0.0
    """What weak opponents would add to an ordinary player's `finish`. Strong ones take away."""


class Statistics:
    def __init__(self, index: Index, player: str, rated_only: bool) -> None:
        self._index, self._whose = index, (player, rated_only)

    @cached_property
    def total(self) -> Totals:
        """Any loss ends a streak, and so does a rated game that was left."""
        runs, points = self._story.replace("-", "0").split("0"), self._points
        wins = self._story.count("1")
        return Totals(len(points), wins, sum(points), len(runs[-1]), max(map(len, runs)))

    @property
    def abandoned(self) -> int:
        """Rated games that are unfinished. They are not among `total.games`."""
        return self._story.count("-")

    @property
    def begun(self) -> int:
        return len(self._story)

    @property
    def win_rate(self) -> float:
        return self.total.wins / max(1, self.begun)

    @property
    def recent(self) -> list[bool]:
        """Won or not, oldest first."""
        return [mark == "1" for mark in self._story[-RECENT_GAMES:]]

    @cached_property
    def points(self) -> list[tuple[int, int]]:
        """Games played and points so far, from (0, 0)."""
        sums = [0, *accumulate(self._points)]
        return [(games, sums[games]) for games in spread(len(sums) - 1, POINT_SAMPLES)]

    @cached_property
    def places(self) -> dict[str, int]:
        """Under "1", "2", "3", `LAST` and `UNPLACED`."""
        return dict(Counter(self._joined("ending", " ", str.split)))

    @cached_property
    def by_rules(self) -> dict[Rules, Tally]:
        return self._tallies("rules", rules_of)

    @cached_property
    def by_level(self) -> dict[str, Tally]:
        """A game counts once for each level among the opponents."""
        found: dict[str, list[Tally]] = {}
        for levels, tally in self._tallies("levels", str).items():
            for level in levels.split():
                found.setdefault(level, []).append(tally)
        return {level: Tally(*map(sum, zip(*each, strict=True))) for level, each in found.items()}

    @cached_property
    def rivals(self) -> dict[str, Tally]:
        return self._by(str, DUELS, False)

    @cached_property
    def characters(self) -> dict[str, Tally]:
        return self._by(str, DUELS, True)

    @cached_property
    def facts(self) -> dict[Fact, int]:
        """How often each has been true of the player."""
        query = f"SELECT {', '.join(f'total({fact.name})' for fact in Fact)} {_OWN}"
        found = self._index.rows(lambda *sums: list(map(int, sums)), query, *self._whose)
        return dict(zip(Fact, found[0] if found else (), strict=False))

    @cached_property
    def form(self) -> list[Form]:
        """Stretch by stretch."""
        games = len(self._luck[0])
        ends = spread(games, max(1, min(FORM_STRETCHES, games // SHORTEST_STRETCH)))
        return [self._form(start, end) for start, end in pairwise(ends)]

    @property
    def overall_form(self) -> Form:
        return self._form(0, len(self._luck[0]))

    def _form(self, start: int, end: int) -> Form:
        return Form(end, *(sum(each[start:end]) / 100 / max(1, end - start) for each in self._luck))

    @cached_property
    def _story(self) -> str:
        """A mark for each game: 1 for a win, 0 for a loss, and - for one that was left."""
        return self._joined("CASE WHEN finished THEN won ELSE '-' END", "", str)

    @cached_property
    def _points(self) -> list[int]:
        return self._numbers("points")

    @cached_property
    def _luck(self) -> list[list[float]]:
        columns = "luck", "ahead", "edge"
        return [self._numbers(f"CASE WHEN luck NOT NULL THEN {column} END") for column in columns]

    def _numbers(self, value: str) -> list[Any]:
        return self._joined(value, ",", lambda text: list(json.loads(f"[{text}]")))

    def _joined(self, value: str, between: str, make: Callable[[str], T]) -> T:
        """In the order of play, without NULLs. One string is many times quicker than its rows."""
        every = f"SELECT {value} AS value {_OWN} ORDER BY played"
        query = f"SELECT ifnull(group_concat(value, '{between}'), '') FROM ({every})"
        return (self._index.rows(make, query, *self._whose) or [make("")])[0]

    def _tallies(self, column: str, key: Callable[[str], T]) -> dict[T, Tally]:
        query = f"SELECT {column}, count(*), sum(won), sum(NOT won), sum(1.0 / seats) {_OWN}"
        return self._by(key, f"{query} AND finished GROUP BY 1")

    def _by(self, key: Callable[[str], T], query: str, *more: object) -> dict[T, Tally]:
        def entry(name: str, *sums: Any) -> tuple[T, Tally]:
            return key(name), Tally(*sums)

        return dict(self._index.rows(entry, f"{query} ORDER BY 2 DESC, 1", *self._whose, *more))


def spread(games: int, parts: int) -> list[int]:
    """From 0 to `games`, at even intervals."""
    return sorted({games * part // parts for part in range(parts + 1)})
