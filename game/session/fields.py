"""Plays the field's games of a duplicate deal, and keeps them once the person's game is over."""

from typing import NamedTuple

from game.ai.field import field_game
from game.engine.record import Record
from game.league.divisions import member
from game.session.worker import Job, Jobs
from game.standing.par import FieldGame
from game.storage.store import Store

SEAT = 0
"""The person's, and so the field's."""
DEADLINE = 120.0


class FieldProgress(NamedTuple):
    finished: int
    failed: bool


class Fields:
    """Has a worker of its own, so that no opponent's move waits behind a member's game.

    Nothing is written or handed out until the person has finished, and after a kill the games
    are simply played again.
    """

    def __init__(self, store: Store, worker: Jobs) -> None:
        self._store, self._worker = store, worker
        self._match_id = ""
        self._jobs: dict[str, Job[FieldGame]] = {}

    def start(self, record: Record, members: tuple[str, ...]) -> None:
        """Begin those members' games, unless they are kept or under way."""
        kept = self._kept(record.id)
        wanted = [key for key in members if key not in kept]
        if wanted and (record.id, wanted) != (self._match_id, list(self._jobs)):
            self.close()
            self._match_id = record.id
            self._jobs = {
                key: self._worker.submit(
                    field_game, record, SEAT, key, member(key).seat, deadline=DEADLINE
                )
                for key in wanted
            }

    def poll(self) -> None:
        if self._worker.busy:
            self._worker.poll()
            if not self._worker.busy:
                self._worker.close()  # Its memory is not needed again until the next deal.
                self.keep()

    def keep(self) -> None:
        """Put the games into the match's file, if they and the person's own are all over."""
        games = [job.result for job in self._jobs.values() if job.result]
        ready = games and len(games) == len(self._jobs)
        if ready and self._store.matches.add_field(self._match_id, games):
            self._jobs = {}

    def games(self, match_id: str, members: tuple[str, ...]) -> tuple[FieldGame, ...] | None:
        """In the members' order, once all are kept."""
        kept = self._kept(match_id)
        return tuple(kept[key] for key in members) if kept.keys() >= set(members) else None

    @property
    def progress(self) -> FieldProgress:
        jobs = self._jobs.values()
        return FieldProgress(sum(bool(job.result) for job in jobs), any(job.failed for job in jobs))

    def close(self) -> None:
        self._worker.close()
        self._jobs = {}

    def _kept(self, match_id: str) -> dict[str, FieldGame]:
        return {game.member: game for game in self._store.matches.field(match_id)}
