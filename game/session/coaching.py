"""What the host has the coach work out in the worker: hints, and the luck of a deal."""

from game.ai.coach.hints import Hint, hints, quick_hints
from game.ai.coach.luck import deal_luck
from game.engine.view import View
from game.session.match import Match
from game.session.worker import Job, Jobs

DEADLINE = 3.0
_FEWEST_RATED = 10
"""Luck is not rated for smaller hands, since someone chose those cards."""


class Coaching:
    def __init__(self, worker: Jobs) -> None:
        self.hints: dict[int, tuple[Hint, ...]] = {}
        """For each seat that has asked in this position. They are empty until they arrive."""
        self._worker = worker
        self._asked: dict[int, tuple[View, bool, Job[list[Hint]]]] = {}
        self._luck: tuple[Match, Job[tuple[int, ...]]] | None = None

    def ask(self, view: View, sam: bool = False) -> None:
        """Ask for hints on the seat's move or, with `sam`, on whether to call Sâm."""
        self.hints[view.seat] = ()
        self._asked[view.seat] = view, sam, self._worker.submit(hints, view, sam, deadline=DEADLINE)

    def rate_luck(self, match: Match) -> None:
        hands = match.game.dealt
        if not match.game.luck and min(map(int.bit_count, hands)) >= _FEWEST_RATED:
            self._luck = (
                match,
                self._worker.submit(deal_luck, match.rules, hands, deadline=DEADLINE),
            )

    def poll(self) -> bool:
        """Whether anything has arrived."""
        arrived = [seat for seat, (*_, job) in self._asked.items() if job.done]
        for seat in arrived:
            view, sam, job = self._asked.pop(seat)
            self.hints[seat] = tuple(job.result or quick_hints(view, sam))
        if self._luck is None or not self._luck[1].done:
            return bool(arrived)
        (match, rating), self._luck = self._luck, None
        if rating.result:
            match.note_luck(rating.result)
        return True

    def drop_hints(self) -> None:
        for *_, job in self._asked.values():
            job.cancel()
        self.hints, self._asked = {}, {}

    def stop(self) -> None:
        self.drop_hints()
        if self._luck:
            self._luck[1].cancel()
        self._luck = None
