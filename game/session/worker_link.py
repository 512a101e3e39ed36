"""The window's end of the worker: a thread that does all the waiting on its process."""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from queue import SimpleQueue

from game.session.worker_process import WORKER_FLAG, Answer, read_message, write_message

# Plain pipes rather than multiprocessing, which would add a resource-tracker process.
_BOOT = """\
import sys
sys.path[:] = sys.argv[2:]
from game.session.worker_process import serve
serve(int(sys.argv[1]))
"""


class Link:
    """Starts a process and passes it one request at a time."""

    def __init__(self) -> None:
        self.sent_at = 0.0
        self.started_at: float | None = None
        self.outcome: Answer | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._relay, name="worker link", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def send(self, request: bytes) -> None:
        """Hand over a request; `outcome` is None until it has been answered."""
        self.sent_at, self.started_at, self.outcome = time.monotonic(), None, None
        self._requests.put(request)

    def close(self) -> None:
        self._closed = True
        self._requests.put(b"")
        if self._process:
            self._process.kill()

    def _relay(self) -> None:
        with ExitStack() as cleanup:
            with suppress(OSError):  # The first request tries again, and reports why.
                self._ready_process(cleanup)
            while (request := self._requests.get()) and not self._closed:
                try:
                    self.outcome = self._exchange(self._ready_process(cleanup), request)
                except Exception as error:
                    self.outcome = None, f"the worker process was lost: {error!r}"

    def _ready_process(self, cleanup: ExitStack) -> subprocess.Popen[bytes]:
        """The process, started again if it died while idle."""
        if self._process is None or self._process.poll() is not None:
            cleanup.close()
            self._process = _spawn(cleanup)
            cleanup.callback(_reap, self._process)
        if self._closed:  # `close` came before there was a process to kill.
            self._process.kill()
        return self._process

    def _exchange(self, process: subprocess.Popen[bytes], request: bytes) -> Answer:
        assert process.stdin is not None
        assert process.stdout is not None
        write_message(process.stdin, request)
        while not (reply := read_message(process.stdout)):
            self.started_at = time.monotonic()
        outcome: Answer = pickle.loads(reply)
        return outcome


def _spawn(cleanup: ExitStack) -> subprocess.Popen[bytes]:
    inherited: list[int]
    if sys.platform == "win32":
        lifeline, inherited = os.getpid(), []
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    else:
        lifeline, held = os.pipe()
        cleanup.callback(os.close, lifeline)
        cleanup.callback(os.close, held)
        inherited, flags = [lifeline], 0
    if hasattr(sys, "frozen"):
        arguments = [WORKER_FLAG, str(lifeline)]
    else:
        arguments = ["-S", "-c", _BOOT, str(lifeline), *map(str, sys.path)]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pass_fds=inherited,
        creationflags=flags,
    )


def _reap(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
