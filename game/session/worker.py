"""Runs thinking away from the frame loop: bots' moves, hints and reviews."""

import pickle
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.session.worker_link import Link
from game.session.worker_process import Answer, answer

T = TypeVar("T")

# A job's deadline counts from when its modules are loaded, which on a cold disk takes a while.
START_ALLOWANCE = 10.0


class Job(Generic[T]):
    """One call. Its fields change only inside the worker's `poll`, or on `cancel`."""

    def __init__(self, worker: "Jobs", request: bytes, deadline: float) -> None:
        self.request = request
        self.deadline = deadline
        self.done = False
        self.result: T | None = None
        self.error = ""
        self._worker = worker

    @property
    def failed(self) -> bool:
        """Whether the call raised, ran late or lost its process."""
        return bool(self.error)

    def cancel(self) -> None:
        """Stop the call at once. It is then done, with no result and no error."""
        if not self.done:
            self.done = True
            self._worker.withdraw(self)


class Jobs(ABC):
    """A queue of calls that are made one at a time, in order."""

    def __init__(self) -> None:
        self._queue: deque[Job[Any]] = deque()
        self.recent_errors: deque[str] = deque(maxlen=20)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def pid(self) -> int | None:
        """The id of the process that makes the calls, while there is one."""
        return None

    def submit(self, function: Callable[..., T], *args: object, deadline: float = 60.0) -> Job[T]:
        """Queue a call of a top-level function, which may run for `deadline` seconds."""
        job: Job[T] = Job(self, pickle.dumps((function, args)), deadline)
        self._queue.append(job)
        self._queue_changed()
        return job

    def withdraw(self, job: Job[Any]) -> None:
        self._queue.remove(job)
        self._queue_changed()

    def close(self) -> None:
        """Cancel everything. A later `submit` starts afresh."""
        while self._queue:
            self._queue[-1].cancel()

    @abstractmethod
    def poll(self) -> None:
        """Collect a finished call, and start the next."""

    def warm_up(self) -> None:  # noqa: B027
        """Get ready for a call that is expected soon."""

    def _queue_changed(self) -> None:  # noqa: B027
        pass

    def _finish(self, outcome: Answer) -> None:
        job = self._queue.popleft()
        job.result, job.error = outcome
        job.done = True
        if job.failed:
            self.recent_errors.append(job.error)


class InlineWorker(Jobs):
    """Makes one call in each `poll`, in this process and with no deadline, for exact tests."""

    def poll(self) -> None:
        if self._queue:
            self._finish(pickle.loads(answer(self._queue[0].request, lambda: None)))


class Worker(Jobs):
    """Makes the calls in one low-priority process, replaced whenever a call goes wrong.

    No method waits for that process, and it ends when this one does, however that happens.
    """

    def __init__(self) -> None:
        super().__init__()
        self._link: Link | None = None
        self._running: Job[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._link.pid if self._link else None

    def warm_up(self) -> None:
        self._open_link()

    def poll(self) -> None:
        if self._link is None or self._running is None:
            return
        outcome = self._link.outcome
        if outcome is None and _is_late(self._link, self._running.deadline):
            outcome = None, f"no answer within {self._running.deadline:g} s"
        if outcome is not None:
            self._finish(outcome)
            if self._running.failed:
                _warn(self._running.error)
                self._drop_link()
            self._running = None
            self._queue_changed()

    def close(self) -> None:
        super().close()
        self._drop_link()

    def _queue_changed(self) -> None:
        first = self._queue[0] if self._queue else None
        if first is self._running:
            return
        if self._running is not None:
            # A search cannot be interrupted, and its answer must never be taken for another's.
            self._drop_link()
        self._running = first
        if first is not None:
            self._open_link().send(first.request)

    def _open_link(self) -> Link:
        if self._link is None:
            self._link = Link()
        return self._link

    def _drop_link(self) -> None:
        if self._link is not None:
            self._link.close()
            self._link = None


def _is_late(link: Link, deadline: float) -> bool:
    return time.monotonic() > (link.started_at or link.sent_at + START_ALLOWANCE) + deadline


def _warn(error: str) -> None:
    """Leave a trace, since the caller's fallback would otherwise hide a broken worker."""
    import logging

    logging.getLogger(__name__).warning("restarting the worker: %s", error.splitlines()[-1])
