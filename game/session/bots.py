"""What the bots mean to do about one position. They think in the worker, each from its own view."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from game.ai.levels import FALLBACK, choose, fallback, playing_level
from game.ai.spec import BotSpec
from game.engine.moves import Kind, Move, seats_after
from game.engine.view import (
    ONLOOKER,
    View,
    announced,
    legal_jumps,
    legal_plays,
    may_call,
    may_peek,
)
from game.session.match import Match
from game.session.worker import Job, Jobs

DEADLINE = 4.0
# At the cheating table. The odds of a call are the rules' own, for a player who half watches.
CALLS_A_JUMP, CALLS_AN_HONEST_ANSWER = 1 / 4, 1 / 100
PEEKS, JUMPS = 0.12, 0.15


class ChosenMove(NamedTuple):
    move: Move
    level: str | None = None
    """The level of the bot that really chose the move, or None if a person did."""


class _Thought(NamedTuple):
    view: View
    seed: int
    job: Job[ChosenMove] | None = None
    scripted: Move | None = None


class Bots:
    """Made afresh for each position, so a late answer is never used in a later position."""

    def __init__(
        self,
        match: Match,
        specs: Mapping[int, BotSpec],
        worker: Jobs,
        script: Callable[[View], Move | None],
        offered_sam: int | None,
    ) -> None:
        self._match, self._specs, self._worker, self._script = match, specs, worker, script
        self._chops: dict[int, _Thought] = {}
        self._turn: _Thought | None = None
        self._peek: list[ChosenMove] = []
        public = match.view(ONLOOKER)
        self._opening = offered_sam is not None or public.tribute_due
        self._waiting = seats_after(public.pile[-1].seat, public.players) if public.pile else ()
        due = public.turn if offered_sam is None else offered_sam
        bots = [seat for seat in public.active if seat in specs and not public.over]
        for seat in bots:
            if seat != public.turn and legal_plays(view := match.view(seat)):
                self._chops[seat] = self._think(view)
        if due in bots:
            view = match.view(due)
            if (target := _peek_target(view, match.rng)) is not None:
                # The peek is made together with the move: a second pause would give it away.
                self._peek = [self._own(match.peek_at(view.seat, target))]
                view = match.view_after(self._peek[0].move)
            self._turn = self._think(view)

    @property
    def ready(self) -> bool:
        """Whether the seat on turn is a bot that has made up its mind."""
        return self._turn is not None and (self._turn.job is None or self._turn.job.done)

    @property
    def expert_passes(self) -> bool:
        """Whether the seat on turn is an Expert that has decided to pass."""
        choice = self._turn.job.result if self._turn and self._turn.job else None
        return bool(choice and choice.move.kind is Kind.PASS and choice.level == "expert")

    def turn(self) -> list[ChosenMove]:
        return [*self._peek, self._conclusion(self._turn)] if self._turn else []

    def chop(self, before: int | None = None) -> ChosenMove | None:
        """The first bot's chop in turn order from the owner, up to the seat `before`."""
        for seat in self._waiting:
            if seat == before:
                break
            if seat in self._chops:
                choice = self._conclusion(self._chops.pop(seat))
                if choice.move.kind is Kind.PLAY:
                    return choice
        return None

    def interruption(self) -> ChosenMove | None:
        """What a bot does when the chop window closes, if anything: a call, a chop or a jump."""
        match = self._match
        cheats = self._waiting if match.rules.cheating else ()
        views = [match.view(seat) for seat in cheats if seat in self._specs]
        for view in filter(may_call, views):
            odds = CALLS_A_JUMP if match.game.moves[-1].jump else CALLS_AN_HONEST_ANSWER
            if match.rng.random() < odds:
                return self._own(Move(view.seat, Kind.CALL))
        jumps = filter(None, (_jump(view, match.rng) for view in views))
        return self.chop() or next(map(self._own, jumps), None)

    def cancel(self) -> None:
        # Last first, or the worker would start on each as the one before it is withdrawn.
        for thought in (self._turn, *reversed(self._chops.values())):
            if thought and thought.job:
                thought.job.cancel()

    def _own(self, move: Move) -> ChosenMove:
        return ChosenMove(move, self._specs[move.seat].level)

    def _think(self, view: View) -> _Thought:
        seed = self._match.bot_seed()
        if move := self._script(view):
            return _Thought(view, seed, scripted=move)
        spec, task = self._specs[view.seat], decide_opening if self._opening else decide
        job = self._worker.submit(task, spec, view, seed, deadline=DEADLINE)
        return _Thought(view, seed, job)

    def _conclusion(self, thought: _Thought) -> ChosenMove:
        """The bot's answer or, if that is missing or illegal, a quick one from the same view."""
        choice = thought.scripted and self._own(thought.scripted)
        if thought.job:
            thought.job.cancel()
            choice = thought.job.result
        if self._opening:
            return choice or decide_opening(BotSpec(FALLBACK), thought.view, thought.seed)
        if choice:
            declines = choice.move.kind is Kind.PASS and thought.view.turn != choice.move.seat
            if declines or not self._match.refusal(choice.move):
                return choice
        return ChosenMove(fallback(thought.view, thought.seed), FALLBACK)


def decide(spec: BotSpec, view: View, seed: int) -> ChosenMove:
    """Runs in the worker. If a level's weights are missing, it names the level that played."""
    level = playing_level(spec.level, view.rules)
    # A long search for a chop would hold up the next move, and so give the bomb away.
    quick = "hard" if level == "expert" and view.seat != view.turn else level
    return ChosenMove(choose(spec._replace(level=quick), view, seed), level)


def decide_opening(spec: BotSpec, view: View, seed: int) -> ChosenMove:
    """Give back a card for tribute, or answer the offer of Sâm. A pass declines the offer."""
    level = playing_level(spec.level, view.rules)
    return ChosenMove(
        choose(spec._replace(level=level), view, seed, sam=not view.tribute_due), level
    )


def _peek_target(view: View, rng: Random) -> int | None:
    """Peek at the shortest hand, since two cards tell most about that one."""
    if not may_peek(view):
        return None
    target = min((seat for seat in view.active if seat != view.seat), key=view.counts.__getitem__)
    return target if view.counts[target] <= 4 and rng.random() < PEEKS else None


def _jump(view: View, rng: Random) -> Move | None:
    """Now and then, slip in the answer that the bot would give on its turn."""
    jumps = legal_jumps(view)
    if not jumps or rng.random() >= JUMPS:
        return None
    cards = fallback(view._replace(turn=view.seat), rng.getrandbits(31)).cards
    if all(play.cards != cards for play in jumps):
        return None
    return announced(view, cards)._replace(jump=True)
