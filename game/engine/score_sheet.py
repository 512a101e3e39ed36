"""A match's points, game by game, for everyone who has sat at its table."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.record import Seat, Sitting


class Row(NamedTuple):
    """One finished game. Players are counted as on the sheet, not by their seats."""

    scores: tuple[int | None, ...]
    """None for a player who sat the game out."""
    winner: int


class ScoreSheet(NamedTuple):
    players: tuple[Seat, ...]
    """In the order in which they first sat down."""
    rows: tuple[Row, ...]
    seated: tuple[int, ...]
    """The player in each seat now."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row.scores[n] or 0 for row in self.rows) for n in range(len(self.players)))

    @property
    def places(self) -> tuple[int, ...]:
        """From 1. Equal totals share a place."""
        totals = self.totals
        return tuple(1 + sum(other > total for other in totals) for total in totals)


def score_sheet(sittings: Iterable[Sitting]) -> ScoreSheet:
    players: dict[tuple[str, int], Seat] = {}
    games: list[tuple[dict[int, int], int]] = []
    seated: list[int] = []
    for seats, _games, results in sittings:
        # A record written by hand may give two seats one name, or none.
        names = [seat.identity for seat in seats]
        keys = [(name, names[:number].count(name)) for number, name in enumerate(names)]
        players |= zip(keys, seats, strict=True)
        seated = [list(players).index(key) for key in keys]
        games += [
            (dict(zip(seated, result.scores, strict=True)), seated[result.winner])
            for result in filter(None, results)
        ]
    rows = (Row(tuple(map(scores.get, range(len(players)))), winner) for scores, winner in games)
    return ScoreSheet(tuple(players.values()), tuple(rows), tuple(seated))
