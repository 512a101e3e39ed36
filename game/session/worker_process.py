"""The worker process itself: answers pickled calls over its standard input and output.

It is apart from `worker.py` so that the process imports only what it needs.
"""

import os
import pickle
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, NoReturn

WORKER_FLAG = "--worker"
NICENESS = 5

# A call's result, and the text of its error or "".
Answer = tuple[Any, str]


def send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def answer(request: bytes, on_start: Callable[[], None]) -> bytes:
    """Make a pickled call and pickle its `Answer`."""
    try:
        function, args = pickle.loads(request)
        on_start()
        return pickle.dumps((function(*args), ""))
    except Exception:
        import traceback

        return pickle.dumps((None, traceback.format_exc()))


def serve() -> NoReturn:
    """Answer requests until the game is gone. An empty message says that a call has begun."""
    try:
        incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        for standard in (0, 1):  # Nothing else, such as a stray print, may touch the pipes.
            os.dup2(os.open(os.devnull, os.O_RDWR), standard)
        if sys.platform != "win32":
            os.nice(NICENESS)
        requests: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_receive, args=[incoming, requests]).start()
        while True:
            send(replies, answer(requests.get(), lambda: send(replies, b"")))
    finally:
        os._exit(0)


def _receive(pipe: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """The pipe closes when the game ends, even by a kill. This process then ends, even mid-call."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)
