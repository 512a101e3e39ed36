"""One player's statistics, read from totals in a time that does not grow with their games."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.rules import Rules
from game.storage.database import rule_sets
from game.storage.tallies import PAR_UNITS, RUNNING_COLUMNS, Running, Topic, gave_up, latest_totals

POINT_SAMPLES = 120
FORM_STRETCHES = 20
SHORTEST_STRETCH = 5
RECENT_GAMES = 10


class Tally(NamedTuple):
    """Games of one kind. Against a rival, a win is finishing ahead of them."""

    games: int
    wins: int
    losses: int
    par: float  # the wins that an even share at each table would give


class Form(NamedTuple):
    """Cards against results over a stretch of games, both from 0 to 1 with 0.5 average."""

    games: int  # the player's game count at the end of the stretch
    luck: float
    finish: float


class Statistics(NamedTuple):
    total: Running
    by_rules: dict[Rules, Tally]
    by_level: dict[str, Tally]  # a game counts once for each level among the opponents
    places: dict[str, int]  # "1", "2", "3" and "last"
    rivals: dict[str, Tally]
    points: list[tuple[int, int]]  # (games played, points so far), from (0, 0)
    form: list[Form]
    recent: list[bool]  # won or not, oldest first
    facts: Mapping[str, int] = {}  # how often each `Fact` has been true of the player
    abandoned: int = 0  # games that are in none of the above, and ended a streak

    @property
    def begun(self) -> int:
        return self.total.games + self.abandoned

    @property
    def win_rate(self) -> float:
        """An abandoned game was not won."""
        return self.total.wins / max(1, self.begun)


NO_GAMES = Statistics(Running(), {}, {}, {}, {}, [], [], [])


def read_statistics(db: Connection, player: str, assisted: bool) -> Statistics:
    total = latest_totals(db, player, assisted)
    tallies: defaultdict[str, dict[str, Tally]] = defaultdict(dict)
    for topic, key, games, wins, losses, par in db.execute(
        "SELECT topic, key, games, wins, losses, par FROM tallies"
        " WHERE player = ? AND assisted = ? ORDER BY games DESC",
        (player, assisted),
    ):
        tallies[topic][key] = Tally(games, wins, losses, par / PAR_UNITS)

    def totals_at(counts: range | set[int]) -> list[Running]:
        rows = db.execute(
            f"SELECT {RUNNING_COLUMNS} FROM running WHERE player = ? AND assisted = ?"
            f" AND games IN ({', '.join('?' * len(counts))}) ORDER BY games",
            (player, assisted, *counts),
        )
        return [Running(), *(Running(*row) for row in rows)]

    rules = rule_sets(db)
    abandoned = "SELECT count(*) FROM abandoned WHERE player = ? AND assisted = ?"
    stretches = max(1, min(FORM_STRETCHES, total.games // SHORTEST_STRETCH))
    latest = totals_at(range(total.games - RECENT_GAMES, total.games + 1))[1:]
    return Statistics(
        total=total._replace(streak=0) if gave_up(db, player, assisted, total.game) else total,
        by_rules={rules[int(key)]: tally for key, tally in tallies[Topic.RULES].items()},
        by_level=tallies[Topic.LEVEL],
        places={place: tally.games for place, tally in tallies[Topic.PLACE].items()},
        rivals=tallies[Topic.RIVAL],
        points=[(at.games, at.points) for at in totals_at(spread(total.games, POINT_SAMPLES))],
        form=_form(totals_at(spread(total.games, stretches))),
        recent=[at.streak > 0 for at in latest[-RECENT_GAMES:]],
        facts={fact: tally.games for fact, tally in tallies[Topic.FACT].items()},
        abandoned=db.execute(abandoned, (player, assisted)).fetchone()[0],
    )


def spread(games: int, parts: int) -> set[int]:
    return {games * part // parts for part in range(1, parts + 1)}


def _form(totals: list[Running]) -> list[Form]:
    return [
        Form(end.games, (end.luck - start.luck) / rated, (end.finish - start.finish) / rated)
        for start, end in pairwise(totals)
        if (rated := end.rated - start.rated)
    ]
