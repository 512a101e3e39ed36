"""Looks through people's latest games for their mistakes, while the worker is idle."""

import json
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from game.ai.coach.mistakes import Findings, Mistake, findings_in
from game.engine.record import Game, Record
from game.engine.record_json import record_to_json
from game.engine.themes import Theme
from game.i18n.dates import today
from game.session.worker import Job, Jobs
from game.standing.weak_spots import GameCosts
from game.storage.matches import GameKey
from game.storage.practice import Exercise
from game.storage.store import Store

DEADLINE = 15.0


class _RunningCheck(NamedTuple):
    profile: str
    checksum: int
    record: Record
    played: float
    job: Job[Findings]


class MistakeFinder:
    """A game is marked as seen only with its exercises, so after a kill it is looked at again."""

    def __init__(self, store: Store, worker: Jobs) -> None:
        self._store, self._worker = store, worker
        self._search: _RunningCheck | None = None
        self._failed: set[int] = set()

    def waiting(self, profile: str) -> int:
        """How many of the person's games are still to be looked through."""
        return len(self._store.unseen_games(profile).keys() - self._failed)

    def look(self, profiles: Iterable[str], most: int | None = None) -> None:
        """Start on one game, from among each person's latest `most`, unless there is other work."""
        if self._search or self._worker.busy:
            return
        for profile in profiles:
            for checksum, game in self._store.unseen_games(profile, most).items():
                if checksum not in self._failed:
                    self._start(profile, checksum, game)
                    return

    def poll(self) -> None:
        if self._search and self._search.job.done:
            (profile, checksum, record, played, job), self._search = self._search, None
            if job.result is None:
                self._failed.add(checksum)
            else:
                mistakes, points = job.result
                found = [_exercise(record, mistake) for mistake in mistakes]
                deal = crc32(repr(record.games[0].dealt).encode())
                costs = (
                    None if points is None else GameCosts(checksum, played, _rounded(points), deal)
                )
                self._store.practice.add(profile, checksum, found, costs)

    def _start(self, profile: str, checksum: int, game: GameKey) -> None:
        match, record = self._store.matches.read(game.match), self._store.matches.game(game)
        profiles = [seat.profile for seat in record.seats] if record else []
        if match and record and profile in profiles:
            arguments = record.rules, record.games[0], profiles.index(profile)
            job = self._worker.submit(findings_in, *arguments, deadline=DEADLINE)
            played = match.games[game.number - 1].stamp.played
            self._search = _RunningCheck(profile, checksum, record, played, job)
        else:
            self._failed.add(checksum)


def _rounded(costs: dict[Theme, float]) -> dict[Theme, float]:
    return {theme: round(points, 3) for theme, points in costs.items()}


def _exercise(record: Record, mistake: Mistake) -> Exercise:
    (game,) = record.games
    before = Game(game.hands, game.leader, game.moves[: mistake.position], tribute=game.tribute)
    text = json.dumps(record_to_json(Record(record.rules, record.seats, (before,))))
    name = f"{crc32(text.encode()):08x}"
    loss = round(mistake.loss, 3)
    return Exercise(name, text, mistake.played, mistake.good, loss, today(), theme=mistake.theme)
