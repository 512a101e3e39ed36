"""What the bots mean to do about one position. They think in the worker, each from its own view."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.levels import choose, fallback
from game.engine.moves import Kind, Move
from game.engine.view import ONLOOKER, View, legal_plays, may_call
from game.session import mischief
from game.session.floor import seats_after
from game.session.match import Match
from game.session.worker import Job, Jobs

Script = Callable[[View], Move | None]
"""A lesson's own move for a bot, where it has one."""

DEADLINE = 4.0


class _Thought(NamedTuple):
    view: View
    seed: int
    job: Job[Move] | None = None
    scripted: Move | None = None


class BotSeats:
    """Made afresh for each position, so an answer can never be taken for a later one."""

    def __init__(self, match: Match, worker: Jobs, script: Script | None = None) -> None:
        self._match, self._worker, self._script = match, worker, script
        self._chops: dict[int, _Thought] = {}
        self._turn: _Thought | None = None
        self._peek: Move | None = None
        public = match.view(ONLOOKER)
        bots = [seat for seat in public.active if match.seats[seat].bot and not public.over]
        for seat in bots:
            if seat != public.turn and legal_plays(view := match.view(seat)):
                self._chops[seat] = self._think(view)
        if public.turn in bots:
            view = match.view(public.turn)
            if (target := mischief.peek_target(view, match.rng)) is not None:
                # The peek is made together with the move: a second pause would give it away.
                self._peek = match.peek_at(view.seat, target)
                view = match.view_after(self._peek)
            self._turn = self._think(view)

    @property
    def ready(self) -> bool:
        """Whether the seat on turn is a bot that has made up its mind."""
        return self._turn is not None and (self._turn.job is None or self._turn.job.done)

    @property
    def expert_passes(self) -> bool:
        """Whether the seat on turn has decided to pass, and is one that takes time to decide."""
        move = self._turn.job.result if self._turn and self._turn.job else None
        return bool(
            move and move.kind is Kind.PASS and self._match.seats[move.seat].bot == "expert"
        )

    def turn_moves(self) -> list[Move]:
        if self._turn is None:
            return []
        return [*filter(None, [self._peek]), self._conclusion(self._turn)]

    def chop(self, before: int | None = None) -> Move | None:
        """The first bot's chop in turn order from the owner, up to the seat `before`."""
        for seat in self._waiting():
            if seat == before:
                break
            if seat in self._chops:
                move = self._conclusion(self._chops.pop(seat))
                if move.kind is Kind.PLAY:
                    return move
        return None

    def interruption(self) -> Move | None:
        """What a bot does when the floor closes, if anything: a call, a chop or a jump."""
        match = self._match
        cheats = self._waiting() if match.rules.cheating else []
        views = [match.view(seat) for seat in cheats if match.seats[seat].bot]
        for view in views:
            if may_call(view) and mischief.calls(match.game.moves[-1], match.rng):
                return Move(view.seat, Kind.CALL)
        jumps = (mischief.jump(view, match.rng) for view in views)
        return self.chop() or next(filter(None, jumps), None)

    def cancel(self) -> None:
        # Last first, or the worker would start on each as the one before it is withdrawn.
        for thought in (self._turn, *reversed(self._chops.values())):
            if thought and thought.job:
                thought.job.cancel()

    def _waiting(self) -> list[int]:
        public = self._match.view(ONLOOKER)
        return seats_after(public.pile[-1].seat, public.players) if public.pile else []

    def _think(self, view: View) -> _Thought:
        seed = self._match.bot_seed()
        if self._script and (move := self._script(view)):
            return _Thought(view, seed, scripted=move)
        level = self._match.seats[view.seat].bot
        if level == "expert" and view.seat != view.turn:
            level = "hard"  # a search would hold up the next move, and so give the bomb away
        job = self._worker.submit(choose, level, view, seed, deadline=DEADLINE)
        return _Thought(view, seed, job)

    def _conclusion(self, thought: _Thought) -> Move:
        """The bot's answer or, if that is missing or illegal, a quick one from the same view."""
        move = thought.scripted
        if thought.job:
            thought.job.cancel()
            move = thought.job.result
        declines = move and move.kind is Kind.PASS and thought.view.turn != move.seat
        if move and (declines or not self._match.refusal(move)):
            return move
        return fallback(thought.view, thought.seed)
