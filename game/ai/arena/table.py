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
from game.ai.position import kernel_knows, ruleset_of, to_kernel
from game.ai.protocol import MAX_LINE, reply_of, request_of
from game.ai.spec import BotSpec, spec_of_character
from game.characters import character_named
from game.engine.cards import Cards
from game.engine.dealing import give_back
from game.engine.flow import apply
from game.engine.move_json import NotationError, move_from_json
from game.engine.moves import Kind, Move, in_turn_after, pass_move
from game.engine.record import Game
from game.engine.refusals import Refusal
from game.engine.replay import advance, first_state
from game.engine.rules import Rules, quoted
from game.engine.state import State
from game.engine.view import ONLOOKER, View, announced, legal_moves, legal_plays, sam_offer, view_of

BUILT_IN = (*LEVELS, *BASELINES)
CHARACTER = "character:"
"""Comes before a character's id, to name it as a contestant."""
_MOST_TIMEOUTS = 3


class Forfeit(Exception):
    """A bot gave no usable move. The message says what it did instead."""


class Bot:
    """One of our levels, baselines or characters."""

    def __init__(self, name: str, effort: float | None = None) -> None:
        self.name, self.effort = name, effort
        character = character_named(name.partition(CHARACTER)[2])
        self.spec = spec_of_character(character) if character else BotSpec(name)

    def clock(self) -> float:
        return time.process_time()

    def move(self, view: View, seed: int, sam: bool = False) -> Move:
        return choose(self.spec, view, seed, self.effort, sam)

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

    def move(self, view: View, seed: int, sam: bool = False) -> Move:
        if self._timeouts >= _MOST_TIMEOUTS:
            raise Forfeit(f"was withdrawn after {_MOST_TIMEOUTS} timeouts")
        try:
            request = json.dumps(request_of(view, sam)).encode() + b"\n"
            return _move_in(self._ask(request), view)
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
        public = view_of(self.state, ONLOOKER)
        if public.tribute_due:
            self._settle_tribute()
        any(self._ask(seat, sam=True) for seat in sam_offer(public))
        while self.state.turn is not None:
            if not any(self._ask(seat) for seat in self._choppers()):
                self._ask(self.state.turn)
        return self.state

    def _settle_tribute(self) -> None:
        state = self.state
        assert state.tribute
        payer, payee, gave, _ = state.tribute
        hands = list(state.hands)
        hands[payer], hands[payee] = hands[payer] | gave, hands[payee] ^ gave
        game = Game(tuple(hands), state.leader, tribute=state.tribute)
        settled = give_back(game, self._answer(payee).cards)
        if isinstance(settled, Refusal):
            self.faults.setdefault(payee, Fault(payee, 1, settled))
            settled = give_back(game, gave)
        assert isinstance(settled, Game)
        self.state = first_state(state.rules, settled)

    def _choppers(self) -> list[int]:
        state, rules = self.state, self.state.rules
        if not (state.fresh and rules.chops_out_of_turn):
            return []
        return [
            seat
            for seat in in_turn_after(state.active, state.pile[-1].seat)
            if seat != state.turn
            and _may_hold_bomb(state.hands[seat], rules)
            and legal_plays(view_of(state, seat))
        ]

    def _ask(self, seat: int, sam: bool = False) -> bool:
        """Have the seat move. False if it only declined a chop, or Báo Sâm."""
        move, optional = self._answer(seat, sam), sam or seat != self.state.turn
        if move.kind is Kind.PASS and optional:
            return False
        outcome = apply(self.state, move)
        if isinstance(outcome, Refusal):
            self.faults[seat] = Fault(seat, len(self.state.moves) + 1, outcome)
            if optional:
                return False
            outcome = advance(self.state, self._answer(seat))
        self.state = outcome[0]
        return True

    def _answer(self, seat: int, sam: bool = False) -> Move:
        view, bot = view_of(self.state, seat), self._bots[seat]
        if seat not in self.faults:
            began = bot.clock()
            try:
                move = bot.move(view, self._seed, sam)
                if move.kind not in (Kind.PASS, Kind.SAM if sam else Kind.PLAY):
                    wanted = '"sam" or "pass"' if sam else "cards"
                    raise Forfeit(f"answered {quoted(reply_of(move)['move'])}, not {wanted}")
            except Forfeit as forfeit:
                self.faults[seat] = Fault(seat, len(view.moves) + 1, str(forfeit))
            else:
                self.times[seat].append(bot.clock() - began)
                return move
        must_lead = view.leading and seat == view.turn and not (sam or view.tribute_due)
        return legal_moves(view)[0] if must_lead else pass_move(seat)


def _may_hold_bomb(hand: Cards, rules: Rules) -> bool:
    """Far quicker than listing the hand's plays."""
    return not kernel_knows(rules) or may_hold_bomb(ruleset_of(rules), to_kernel(hand, rules))
