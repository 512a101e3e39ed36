"""One game between contestants, our own or outside programs, with the engine as referee."""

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
from collections.abc import Sequence
from typing import IO, NamedTuple

from game.ai.kernel.plays import may_hold_bomb
from game.ai.levels import BASELINES, LEVELS, choose
from game.ai.protocol import MAX_LINE, request_of
from game.engine.flow import apply
from game.engine.move_json import NotationError, move_from_json
from game.engine.moves import Kind, Move, pass_move
from game.engine.refusals import Refusal
from game.engine.replay import advance
from game.engine.rules import quoted
from game.engine.state import State
from game.engine.view import View, announced, legal_moves, legal_plays, view_of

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


class Fault(NamedTuple):
    """Why a seat forfeited: in words, or the engine's refusal of its move."""

    seat: int
    move: int
    cause: str | Refusal


class Table:
    """A seat that forfeits passes for the rest of the game, and leads its lowest card."""

    def __init__(self, state: State, bots: Sequence[Bot], seed: int) -> None:
        self.state, self._bots, self._seed = state, bots, seed
        self.times: list[list[float]] = [[] for _ in bots]
        self.faults: dict[int, Fault] = {}

    def play(self) -> State:
        while self.state.turn is not None:
            if not any(self._ask(seat) for seat in self._choppers()):
                self._ask(self.state.turn)
        return self.state

    def _choppers(self) -> list[int]:
        state = self.state
        if not (state.fresh and state.rules.chops_out_of_turn):
            return []
        order = sorted(state.active, key=lambda seat: (seat - state.pile[-1].seat) % state.players)
        holders = [
            seat for seat in order if seat != state.turn and may_hold_bomb(state.hands[seat])
        ]
        return [seat for seat in holders if legal_plays(view_of(state, seat))]

    def _ask(self, seat: int) -> bool:
        """Have the seat move. False if it only declined a chop."""
        move = self._answer(seat)
        if move.kind is Kind.PASS and seat != self.state.turn:
            return False
        outcome = apply(self.state, move)
        if isinstance(outcome, Refusal):
            self.faults[seat] = Fault(seat, len(self.state.moves) + 1, outcome)
            if seat != self.state.turn:
                return False
            outcome = advance(self.state, self._answer(seat))
        self.state = outcome[0]
        return True

    def _answer(self, seat: int) -> Move:
        view, bot = view_of(self.state, seat), self._bots[seat]
        if seat not in self.faults:
            began = bot.clock()
            try:
                move = bot.move(view, self._seed)
            except Forfeit as forfeit:
                self.faults[seat] = Fault(seat, len(view.moves) + 1, str(forfeit))
            else:
                self.times[seat].append(bot.clock() - began)
                return move
        return legal_moves(view)[0] if view.leading and seat == view.turn else pass_move(seat)
