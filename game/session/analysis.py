"""A review under way: one decision at a time goes to the worker, so progress shows."""

from game.ai.coach.grades import Judgement
from game.ai.coach.punishment import Punishment, punish_mistake
from game.ai.coach.review import choices_in, judge, prospects
from game.ai.levels import playing_level
from game.engine.record import Record
from game.session.recording import Recording
from game.session.worker import Job, Jobs

DEADLINE = 30.0
ATTEMPTS = 3


class Analysis:
    """Positions count the moves made, as in `Recording`."""

    def __init__(self, worker: Jobs, recording: Recording, seat: int) -> None:
        last = len(recording.game.moves)
        views = [recording.view(position, seat) for position in range(last + 1)]
        self._worker, self._failures = worker, 0
        self.lacks_weights = playing_level("expert", views[0].rules) != "expert"
        self.choices = choices_in(views[0].rules, recording.game, seat)
        self.judged: dict[int, Judgement] = {}
        self._glanced: dict[int, float] = {}
        self._views = {
            position: view
            for position, view in enumerate(views)
            if view.turn == seat or view.out or position in (0, last)
        }
        self._glance: Job[list[float]] | None = None
        self._verdict: Job[Judgement] | None = None
        self._ask()

    @property
    def failed(self) -> bool:
        return self.lacks_weights or self._failures >= ATTEMPTS

    @property
    def done(self) -> bool:
        return bool(self._glanced) and len(self.judged) == len(self.choices)

    def curve(self) -> dict[int, float]:
        """The chance of winning at each of the seat's turns, and after each graded move."""
        chances = dict(self._glanced)
        chances |= {at + 1: judged.played.chance for at, judged in self.judged.items()}
        chances |= {at: judged.best.chance for at, judged in self.judged.items()}
        settled = (at for at, view in self._views.items() if view.over or view.out)
        chances |= {at: self._glanced[at] for at in settled if at in self._glanced}
        return dict(sorted(chances.items()))

    def poll(self) -> bool:
        """Collect what the worker has finished. True if there was anything."""
        job = self._glance or self._verdict
        if job is None or not job.done:
            return False
        if self._glance and self._glance.result is not None:
            self._glanced = dict(zip(self._views, self._glance.result, strict=True))
        elif self._verdict and self._verdict.result is not None:
            self.judged[self.choices[len(self.judged)].position] = self._verdict.result
        else:
            self._failures += 1
        self._ask()
        return True

    def punish(self, record: Record, position: int) -> Job[Punishment | None]:
        """Look for a line of play that shows what a graded move can cost."""
        better = self.judged[position].best.move
        return self._worker.submit(punish_mistake, record, position, better, deadline=DEADLINE)

    def retry(self) -> None:
        self._failures = 0
        self._ask()

    def _ask(self) -> None:
        self._glance = self._verdict = None
        if self.done or self.failed:
            return
        if not self._glanced:
            views = list(self._views.values())
            self._glance = self._worker.submit(prospects, views, deadline=DEADLINE)
        else:
            _position, view, move = self.choices[len(self.judged)]
            self._verdict = self._worker.submit(judge, view, move, deadline=DEADLINE)
