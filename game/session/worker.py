"""Runs thinking away from the frame loop: bots' moves, hints and reviews."""

import pickle
import subprocess
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from game.ai import readiness
from game.session.worker_process import WORKER_FLAG, Answer, answer, send

T = TypeVar("T")

# A job's deadline counts from when its modules are loaded, which on a cold disk takes a while.
START_ALLOWANCE = 10.0
# `multiprocessing` would start its resource tracker too, and cost 14 MiB more than this.
_BOOT = """\
import sys
sys.path[:] = sys.argv[1:]
from game.session.worker_process import serve
serve()
"""
_NO_BUSY_CURSOR = 0x80  # STARTF_FORCEOFFFEEDBACK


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

    @abstractmethod
    def another(self) -> "Jobs":
        """A second worker of this kind, for jobs that must not hold these up."""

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

    def another(self) -> Jobs:
        return InlineWorker()

    def poll(self) -> None:
        if self._queue:
            self._finish(pickle.loads(answer(self._queue[0].request, lambda: None)))


class Worker(Jobs):
    """Makes the calls in one low-priority process, replaced whenever a call goes wrong.

    No method waits for that process, and it ends when this one does, however that happens.
    """

    def __init__(self) -> None:
        super().__init__()
        self._link: _Relay | None = None
        self._running: Job[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link and self._link.process else None

    def another(self) -> Jobs:
        return Worker()

    def warm_up(self) -> None:
        if not self._running:
            self._ready_link()

    def poll(self) -> None:
        link, job = self._link, self._running
        if not (link and job and (link.outcome or time.monotonic() > link.began + job.deadline)):
            return
        self._finish(link.outcome or (None, f"no answer within {job.deadline:g} s"))
        if job.failed:  # The caller's fallback would otherwise hide a broken worker.
            with suppress(OSError):
                print("restarting the worker:", job.error.splitlines()[-1], file=sys.stderr)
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
        if self._running:
            # A search cannot be interrupted, and its answer must never be taken for another's.
            self._drop_link()
        self._running = first
        if first:
            self._ready_link().send(first.request)

    def _ready_link(self) -> "_Relay":
        """A process that began before the kernel was compiled is replaced."""
        if self._link and self._link.weakened != readiness.is_weakened():
            self._drop_link()
        self._link = self._link or _Relay()
        return self._link

    def _drop_link(self) -> None:
        if self._link:
            self._link.close()
            self._link = None


class _Relay:
    """A thread that starts a process, passes it one request at a time, and does all the waiting."""

    def __init__(self) -> None:
        self.weakened = readiness.is_weakened()
        self.began = 0.0
        self.outcome: Answer | None = None
        self.process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._relay, name="worker link", daemon=True).start()

    def send(self, request: bytes) -> None:
        """Hand over a request; `outcome` is None until it has been answered."""
        self.began, self.outcome = time.monotonic() + START_ALLOWANCE, None
        self._requests.put(request)

    def close(self) -> None:
        self._closed = True
        self._requests.put(b"")
        if self.process:
            self.process.kill()

    def _relay(self) -> None:
        with ExitStack() as cleanup:
            with suppress(OSError):  # The first request tries again, and reports why.
                self._pipes(cleanup)
            while (request := self._requests.get()) and not self._closed:
                try:
                    requests, replies = self._pipes(cleanup)
                    send(requests, request)
                    while not (reply := pickle.load(replies)):
                        self.began = time.monotonic()
                    self.outcome = pickle.loads(reply)
                except Exception as error:
                    self.outcome = None, f"the worker process was lost: {error!r}"

    def _pipes(self, cleanup: ExitStack) -> tuple[Any, Any]:
        """To and from the process, which is started again if it died while idle."""
        if self.process is None or self.process.poll() is not None:
            cleanup.close()
            self.process = _spawn()
            cleanup.callback(_reap, self.process)
        if self._closed:  # `close` came before there was a process to kill.
            self.process.kill()
        return self.process.stdin, self.process.stdout


def _spawn() -> subprocess.Popen[bytes]:
    options: dict[str, Any] = {"env": readiness.worker_environment()}
    if sys.platform == "win32":
        options |= {
            "creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS,
            "startupinfo": subprocess.STARTUPINFO(dwFlags=_NO_BUSY_CURSOR),
        }
    if hasattr(sys, "frozen"):
        command = [sys.executable, WORKER_FLAG]
    else:
        command = [sys.executable, "-S", "-c", _BOOT, *map(str, sys.path)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, **options)


def _reap(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
