"""Hints for one position, worked out in the worker from that seat's view."""

from game.ai.coach.hints import Hint, hints, quick_hints
from game.engine.view import View
from game.session.worker import Jobs

DEADLINE = 3.0


class Adviser:
    def __init__(self, worker: Jobs, view: View) -> None:
        self.view = view
        self.choices: list[Hint] = []
        self.number = 0
        self._job = worker.submit(hints, view, deadline=DEADLINE)

    @property
    def hint(self) -> Hint | None:
        return self.choices[self.number] if self.choices else None

    def poll(self) -> bool:
        """Whether the first hint has just arrived."""
        if self.choices or not self._job.done:
            return False
        self.choices = self._job.result or quick_hints(self.view)
        return True

    def ask_again(self) -> None:
        if self.choices:
            self.number = (self.number + 1) % len(self.choices)

    def cancel(self) -> None:
        self._job.cancel()
