"""The wait between one move and the next: who may act, for how long, and when the bots do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from game.ai.spec import BotSpec, spec_of
from game.engine.events import Event
from game.engine.moves import Kind, Move, pass_move
from game.engine.view import ONLOOKER, View, legal_plays, sam_offer
from game.session import pauses
from game.session.bots import Bots, ChosenMove
from game.session.match import Match
from game.session.messages import Ask
from game.session.worker import Jobs


class Preferences(Protocol):
    speed: float
    auto_pass: bool
    skip_beaten: bool
    allow_hints: bool
    chop_seconds: float


class Clock:
    """Made afresh for each position. It only says which moves fall due; the host makes them."""

    def __init__(
        self,
        match: Match,
        stand_ins: Mapping[int, str],
        worker: Jobs,
        preferences: Preferences,
        script: Callable[[View], Move | None],
        events: Sequence[Event],
        passing: Collection[int] | None,
        no_sam: Collection[int],
    ) -> None:
        """`passing` holds the people who have asked to be passed for. With None, nobody is."""
        self._preferences, self._passing = preferences, passing
        self._alone, self._watched = len(match.people) == 1, bool(match.people)
        self._people = people = [seat for seat in match.people if seat not in stand_ins]
        self._view = view = match.view(ONLOOKER)
        self.offered_sam = next((seat for seat in sam_offer(view) if seat not in no_sam), None)
        self._due = view.turn if self.offered_sam is None else self.offered_sam
        self._reading = pauses.reading_seconds(events)
        self._just_happened = bool(events)
        self._waited = self._window_waited = 0.0
        self.declined: set[int] = set()
        # A peek closed the chop window when it was made, and nothing can be called after one.
        peeked = any(move.kind is Kind.PEEK for move in match.game.moves[-1:])
        self.chop_window = (
            None if peeked else pauses.chop_window_after(view, people, preferences.chop_seconds)
        )
        self.stepping_in: int | None = None
        """A person out of turn who holds the chop window open until they move or let it go."""
        # With nobody to hide it from, one person is simply waited for when they can chop.
        if self.chop_window and len(people) == 1 and people != [view.turn]:
            self.stepping_in = people[0] if legal_plays(match.view(people[0])) else None
        answering = view.turn in people and not view.leading
        self._beaten = answering and not legal_plays(match.view(view.turn or 0))
        specs = {n: spec for n, seat in enumerate(match.seats) if (spec := spec_of(seat))}
        specs |= {seat: BotSpec(level) for seat, level in stand_ins.items()}
        self._bots = Bots(match, specs, worker, script, self.offered_sam)

    @property
    def chop_window_left(self) -> float:
        return 1 - self._window_waited / self.chop_window.seconds if self.chop_window else 0.0

    @property
    def swept(self) -> bool:
        """A finished trick stays on show for a moment, but only if it has just been won."""
        lingers = self._just_happened and not self._has_read()
        return self._view.leading and self.chop_window is None and not lingers

    @property
    def waiting_for(self) -> int | None:
        return (
            self._due
            if self._due in self._people and not (self.chop_window or self._passes)
            else None
        )

    @property
    def people_in(self) -> bool:
        return any(seat in self._view.active for seat in self._people)

    def ask(self, seat: int) -> Ask | None:
        if seat == self.stepping_in:
            return Ask.STEP_IN
        if seat != self._due or seat not in self._people:
            return None
        if self.offered_sam is not None or self._view.tribute_due:
            return Ask.TRIBUTE if self._view.tribute_due else Ask.SAM
        # Other people's chops come before the turn. At the cheating table it is a race.
        waits = self.chop_window and self.chop_window.people and seat not in self.chop_window.takers
        return None if waits else Ask.TURN

    def advance(self, dt: float) -> list[ChosenMove]:
        self._waited += dt
        if self.chop_window:
            return self._hold_chop_window(self.chop_window, dt)
        if self._due in self._people:
            due = self._passes and self._has_read()
            return [ChosenMove(pass_move(self._view.turn or 0))] if due else []
        bots = self._bots
        if not bots.ready or not self._has_read(pauses.SWEEP_SECONDS * self._view.leading):
            return []
        hasty = self._waited < pauses.SEARCH_SECONDS and bots.expert_passes and self.people_in
        return [] if hasty else bots.turn()

    def ahead_of(self, move: Move) -> ChosenMove | None:
        """A bot's move that is entitled to come before this person's."""
        if not self.chop_window or move.kind is Kind.CALL:
            return None
        on_turn = move.seat == self._view.turn
        return self._bots.interruption() if on_turn else self._bots.chop(before=move.seat)

    def step_in(self, seat: int) -> list[ChosenMove]:
        if self.chop_window and seat in self.chop_window.takers and self.stepping_in is None:
            if seat == self._view.turn:
                return self._close_chop_window()
            self.stepping_in = seat
        return []

    def decline(self, seat: int) -> list[ChosenMove]:
        if self.chop_window is None:
            return []
        people = self.chop_window.people
        self.declined.add(seat)
        if seat == self.stepping_in:
            # Anyone else gets the chop window's whole time again.
            self.stepping_in, self._window_waited = None, 0.0
        everyone = people <= self.declined and self.stepping_in is None
        return self._close_chop_window() if everyone else []

    def stop(self) -> None:
        self._bots.cancel()

    @property
    def _passes(self) -> bool:
        """Whether the person on turn is passed for, as they or the whole table have asked."""
        agreed = self._preferences.auto_pass if self._alone else self._preferences.skip_beaten
        wanted = self._view.turn in (self._passing or ()) or (self._beaten and agreed)
        return wanted and self._passing is not None

    def _hold_chop_window(self, chop_window: pauses.ChopWindow, dt: float) -> list[ChosenMove]:
        if chop_window.people and self.stepping_in is not None:
            return []
        self._window_waited = min(chop_window.seconds, self._window_waited + dt)
        if self._window_waited < chop_window.seconds:
            return []
        if self.stepping_in is None:
            return self._close_chop_window()
        return list(filter(None, [self._bots.chop(before=self.stepping_in)]))

    def _close_chop_window(self) -> list[ChosenMove]:
        self.chop_window = self.stepping_in = None
        return list(filter(None, [self._bots.interruption()]))

    def _has_read(self, extra: float = 0.0) -> bool:
        dull = self._watched and not self.people_in and self._reading < pauses.MOMENT_SECONDS
        hurry = pauses.HURRY if dull else 1
        return self._waited * self._preferences.speed * hurry >= self._reading + extra
