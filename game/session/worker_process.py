"""The worker process itself: answers pickled calls over its standard input and output.

It is apart from `worker.py` so that the process imports only what it needs.
"""

import _thread
import os
import pickle
import sys
from collections.abc import Callable
from typing import IO, Any, NoReturn

WORKER_FLAG = "--worker"
NICENESS = 5
_LENGTH_BYTES = 4

# A call's result, and the text of its error or "".
Answer = tuple[Any, str]


def write_message(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def read_message(pipe: IO[bytes]) -> bytes:
    header = pipe.read(_LENGTH_BYTES)
    length = int.from_bytes(header)
    message = pipe.read(length)
    if len(header) + len(message) < _LENGTH_BYTES + length:
        raise EOFError("its pipe closed")
    return message


def answer(request: bytes, on_start: Callable[[], None]) -> bytes:
    """Make a pickled call and pickle its `Answer`."""
    try:
        function, args = pickle.loads(request)
        on_start()
        return pickle.dumps((function(*args), ""))
    except Exception:
        import traceback

        return pickle.dumps((None, traceback.format_exc()))


def serve(lifeline: int) -> NoReturn:
    """Answer requests until the parent is gone. An empty message says that a call has begun."""
    try:
        requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # A stray print must not reach the pipe.
        _follow_parent(lifeline)
        while True:
            request = read_message(requests)
            write_message(replies, answer(request, lambda: write_message(replies, b"")))
    finally:
        os._exit(0)


def _follow_parent(lifeline: int) -> None:
    """Give way to the parent, and end with it even in the middle of a search.

    The lifeline is the parent's id on Windows, and elsewhere a pipe that only it holds open.
    """
    if sys.platform != "win32":
        import fcntl

        os.nice(NICENESS)
        # Compiled code can keep the thread below from running; Linux's SIGIO needs no thread.
        if sys.platform == "linux":
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    _thread.start_new_thread(_exit_with_parent, (lifeline,))


def _exit_with_parent(lifeline: int) -> None:
    if sys.platform == "win32":
        import _winapi

        parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, lifeline)
        _winapi.WaitForSingleObject(parent, _winapi.INFINITE)
    else:
        os.read(lifeline, 1)
    os._exit(0)
