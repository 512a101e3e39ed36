"""A review under way: one decision at a time goes to the worker, so progress shows."""

from game.ai.coach.grades import Judgement, Option
from game.ai.coach.punishment import Punishment, punish_mistake
from game.ai.coach.review import Question, choices_in, expected_points, judge_decision, prospects
from game.ai.levels import playing_level
from game.engine.record import Record
from game.session.recording import Recording
from game.session.worker import Job, Jobs

DEADLINE = 30.0
ATTEMPTS = 3
_KEPT = 8


class Analysis:
    """Positions count the moves made, as in `Recording`."""

    def __init__(self, worker: Jobs, recording: Recording, seat: int) -> None:
        last = len(recording.game.moves)
        views = [recording.view(position, seat) for position in range(last + 1)]
        self._worker, self._failures = worker, 0
        self.lacks_weights = playing_level("expert", views[0].rules) != "expert"
        self.choices = choices_in(views[0].rules, recording.game, seat)
        self.judged: list[Judgement] = []
        """For as many of `choices` as have been studied."""
        self.in_points = views[0].rules.scoring != "flat"
        """Whether the curve is of expected points, since more than winning counts."""
        self._glanced: dict[int, float] | None = None
        self._views = {
            position: view
            for position, view in enumerate(views)
            if view.turn == seat or view.over or (position in (0, last) and not self.in_points)
        }
        self._glance: Job[list[float]] | None = None
        self._verdict: Job[Judgement] | None = None
        self._ask()

    @property
    def failed(self) -> bool:
        return self.lacks_weights or self._failures >= ATTEMPTS

    @property
    def done(self) -> bool:
        return self._glanced is not None and len(self.judged) == len(self.choices)

    def curve(self) -> dict[int, float]:
        """What the seat could expect at each of its turns, and after each graded move."""

        def worth(option: Option) -> float:
            return option.points if self.in_points else option.chance

        glanced, graded = self._glanced or {}, list(zip(self.choices, self.judged, strict=False))
        curve = glanced | {choice.position + 1: worth(judged.played) for choice, judged in graded}
        curve |= {choice.position: worth(judged.best) for choice, judged in reversed(graded)}
        curve |= {at: value for at, value in glanced.items() if self._views[at].over}
        return dict(sorted(curve.items()))

    def can_punish(self, number: int) -> bool:
        """Whether a decision's cost can be played out, which takes a move in the record."""
        return self.choices[number].question is Question.TURN and self.judged[number].grade.is_fault

    def poll(self) -> bool:
        """Collect what the worker has finished. True if there was anything."""
        job = self._glance or self._verdict
        if job is None or not job.done:
            return False
        if self._glance and self._glance.result is not None:
            self._glanced = dict(zip(self._views, self._glance.result, strict=True))
        elif self._verdict and self._verdict.result is not None:
            self.judged.append(self._verdict.result)
        else:
            self._failures += 1
        self._ask()
        return True

    def punish(self, record: Record, number: int) -> Job[Punishment | None]:
        """Look for a line of play that shows what a graded move can cost."""
        position, better = self.choices[number].position, self.judged[number].best.move
        return self._worker.submit(punish_mistake, record, position, better, deadline=DEADLINE)

    def retry(self) -> None:
        self._failures = 0
        self._ask()

    def _ask(self) -> None:
        self._glance = self._verdict = None
        if self.done or self.failed:
            return
        if self._glanced is None:
            rate, views = expected_points if self.in_points else prospects, self._views.values()
            self._glance = self._worker.submit(rate, list(views), deadline=DEADLINE)
        else:
            choice = self.choices[len(self.judged)]
            self._verdict = self._worker.submit(judge_decision, choice, deadline=DEADLINE)


class Studies:
    """The latest reviews, so that one that is opened again is not studied again."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, Analysis]] = []

    def of(self, worker: Jobs, recording: Recording, seat: int) -> Analysis:
        key = recording.view(0, seat).rules, recording.game, seat
        found = next((each for known, each in self._kept if known == key and each.done), None)
        analysis = found or Analysis(worker, recording, seat)
        others = [entry for entry in self._kept if entry[0] != key]
        self._kept = [(key, analysis), *others][:_KEPT]
        return analysis
