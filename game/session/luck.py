"""Has each deal rated in the worker, for the result screen and the statistics."""

from game.ai.coach.luck import deal_luck
from game.session.match import Match
from game.session.worker import Jobs

DEADLINE = 3.0


class LuckRating:
    def __init__(self, match: Match, worker: Jobs) -> None:
        self._match, game = match, match.game
        due = not game.luck and all(hand.bit_count() >= 13 for hand in game.hands)
        self._job = (
            worker.submit(deal_luck, match.rules, game.hands, deadline=DEADLINE) if due else None
        )

    def poll(self) -> bool:
        """Whether there is nothing more to wait for."""
        if self._job and self._job.done:
            if self._job.result:
                self._match.note_luck(self._job.result)
            self._job = None
        return self._job is None

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
