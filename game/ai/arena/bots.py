"""The contestants: our own levels, and outside programs that speak the bot protocol."""

import contextlib
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
from typing import IO

from game.ai.levels import BASELINES, LEVELS, choose
from game.ai.protocol import MAX_LINE, request_of
from game.engine.move_json import NotationError, move_from_json
from game.engine.moves import Kind, Move
from game.engine.rules import quoted
from game.engine.view import View, announced

BUILT_IN = (*LEVELS, *BASELINES)
_MOST_TIMEOUTS = 3


class Forfeit(Exception):
    """A bot gave no usable move. The message says what it did instead."""


class Bot:
    """One of our levels or baselines."""

    def __init__(self, name: str, effort: float | None = None) -> None:
        self.name, self.effort = name, effort

    def clock(self) -> float:
        return time.process_time()

    def move(self, view: View, seed: int) -> Move:
        return choose(self.name, view, seed, self.effort)

    def close(self) -> None:
        """Let go of anything that the bot holds."""


class OutsideBot(Bot):
    """A program that is started when first needed, and again after it has failed."""

    def __init__(self, command: str, timeout: float) -> None:
        super().__init__(command)
        self._timeout, self._timeouts = timeout, 0
        self._process: subprocess.Popen[bytes] | None = None
        self._complaints: IO[bytes] | None = None

    def clock(self) -> float:
        return time.perf_counter()

    def move(self, view: View, seed: int) -> Move:
        if self._timeouts >= _MOST_TIMEOUTS:
            raise Forfeit(f"was withdrawn after {_MOST_TIMEOUTS} timeouts")
        try:
            return _move_in(self._ask(json.dumps(request_of(view)).encode() + b"\n"), view)
        except Forfeit:
            self.close()
            raise

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            _kill(process)
            # In a thread, since a pipe cannot close while an abandoned read still holds it.
            threading.Thread(target=_close_pipes, args=(process,), daemon=True).start()
        if self._complaints:
            self._complaints.close()

    def _start(self) -> subprocess.Popen[bytes]:
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            return subprocess.Popen(
                words_of(self.name),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                start_new_session=True,
            )
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None

    def _ask(self, request: bytes) -> bytes:
        self._process = process = self._process or self._start()
        replies: list[bytes] = []
        talk = threading.Thread(target=_exchange, args=(process, request, replies), daemon=True)
        talk.start()
        talk.join(self._timeout)
        if not replies:
            self._timeouts += 1
            raise Forfeit(f"gave no answer in {self._timeout:g} s")
        if not replies[0]:
            raise Forfeit(f"stopped without answering{self._last_words()}")
        return replies[0]

    def _last_words(self) -> str:
        if self._complaints is None:
            return ""
        self._complaints.seek(max(0, self._complaints.seek(0, os.SEEK_END) - 1000))
        lines = self._complaints.read().decode(errors="replace").strip().splitlines()
        return f": {lines[-1][:200]}" if lines else ""


def words_of(command: str) -> list[str]:
    """A command split as a shell would, though no shell runs it."""
    if sys.platform == "win32":
        return [word.strip('"') for word in shlex.split(command, posix=False)]
    return shlex.split(command)


def _exchange(process: subprocess.Popen[bytes], request: bytes, replies: list[bytes]) -> None:
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(request)
        process.stdin.flush()
        replies.append(process.stdout.readline(MAX_LINE))
    except (OSError, ValueError):
        replies.append(b"")


def _kill(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:  # with whatever it started, as when the bot is a script round a program
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _close_pipes(process: subprocess.Popen[bytes]) -> None:
    for pipe in (process.stdin, process.stdout):
        with contextlib.suppress(OSError):
            if pipe:
                pipe.close()


def _move_in(line: bytes, view: View) -> Move:
    text = line.decode("utf-8-sig", errors="replace").strip()
    try:
        reply = json.loads(text)
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and "move" not in reply and "error" in reply:
        raise Forfeit(f"refused the request: {quoted(reply['error'])}")
    if not isinstance(reply, dict) or not isinstance(reply.get("move"), str):
        raise Forfeit(f'answered {quoted(text)}, not {{"move": "CARDS"}}')
    try:
        move = move_from_json([view.seat, reply["move"]])
    except NotationError as error:
        raise Forfeit(f"answered {quoted(reply['move'])}: {error}") from None
    return announced(view, move.cards) if move.kind is Kind.PLAY else move
