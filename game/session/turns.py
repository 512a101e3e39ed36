"""Who acts next and when, and whose hand may be on screen."""

from typing import Protocol

from game.engine.events import Event, Happening
from game.engine.moves import Kind, Move, pass_move
from game.engine.refusals import Refusal
from game.engine.view import ONLOOKER, View, legal_plays
from game.session.bot_seats import BotSeats, Script
from game.session.floor import Floor, floor_after
from game.session.match import Match
from game.session.worker import Jobs

READING_SECONDS = {
    Happening.PASSED: 0.55,
    Happening.LED: 0.95,
    Happening.PLAYED: 0.95,
    Happening.TRICK_WON: 0.95,
}
"""How long each happening stays before a bot moves on. Any other is a moment of its own."""
MOMENT_SECONDS, START_SECONDS, SWEEP_SECONDS = 1.7, 0.7, 0.45
HURRY = 2
"""How much faster the bots finish once every person is out."""
SEARCH_SECONDS = 0.55
"""At any speed Expert takes this long to pass, or a quick pass would show that it had no answer."""
CURTAIN_GUARD_SECONDS = 0.5
"""A new curtain cannot be lifted for this long, so a double-click cannot reach it."""


class Preferences(Protocol):
    speed: float
    auto_pass: bool
    skip_beaten: bool


class Turns:
    """Runs a match against the clock that `update` is given."""

    def __init__(
        self, match: Match, worker: Jobs, preferences: Preferences, script: Script | None = None
    ) -> None:
        self.match = match
        self.shared = len(match.people) > 1
        self.bottom = match.people[0] if match.people else 0
        """The seat that the table is turned to."""
        self.on_show = self.bottom if len(match.people) == 1 else ONLOOKER
        self.curtain: int | None = None
        """The person who is asked to lift the curtain."""
        self.floor: Floor | None = None
        self.stepping_in: int | None = None
        """A person out of turn who holds the floor open until they move or let it go."""
        self._worker, self._preferences, self._script = worker, preferences, script
        self._bots: BotSeats | None = None
        self._news: list[Event] = []
        self._waited = self._floor_waited = self._curtain_waited = self._reading = 0.0
        self._forced_pass = False
        self.begin(None if match.game.moves else list(match.events))

    @property
    def view(self) -> View:
        """All that the screen may know."""
        return self._view

    @property
    def swept(self) -> bool:
        """Whether a finished trick has been on show for long enough."""
        return self._view.leading and self.floor is None and self._has_read()

    @property
    def floor_left(self) -> float:
        return 1 - self._floor_waited / self.floor.seconds if self.floor else 0.0

    @property
    def can_lift(self) -> bool:
        return self.curtain is not None and self._curtain_waited >= CURTAIN_GUARD_SECONDS

    @property
    def at_rest(self) -> bool:
        """Whether `update` can change nothing until a person acts."""
        turn = self._view.turn
        if self.curtain is not None and not self.can_lift:
            return False
        if self.floor:
            return self.stepping_in is not None and (self.shared or not self.floor_left)
        summoned = turn in (self.on_show, self.curtain) and not self._passes_for_person
        return (turn is None or summoned) and self._has_read()

    def take_news(self) -> list[Event]:
        news, self._news = self._news, []
        return news

    def begin(self, events: list[Event] | None = None) -> None:
        """Start on the match's position: after a move and its events, a deal or an undo."""
        self.stop()
        self.curtain = self.stepping_in = None
        self._show(ONLOOKER if self.shared else self.on_show)
        self._waited = self._floor_waited = 0.0
        pauses = [READING_SECONDS.get(event.kind, MOMENT_SECONDS) for event in events or ()]
        self._reading = max(pauses, default=START_SECONDS)
        self._news += events or ()
        view = self._view
        self.match.undo_skips_forced = not self.shared or self._preferences.skip_beaten
        # A peek closed the floor when it was made, and nothing can be called after one.
        peeked = any(move.kind is Kind.PEEK for move in self.match.game.moves[-1:])
        self.floor = None if peeked else floor_after(self.match.view(ONLOOKER), self.match.people)
        if self.floor and view.seat != view.turn and legal_plays(view):
            self.stepping_in = view.seat
        answering = view.turn in self.match.people and not view.leading
        self._forced_pass = answering and not legal_plays(self.match.view(view.turn or 0))
        self._bots = BotSeats(self.match, self._worker, self._script)

    def stop(self) -> None:
        """Cancel whatever the bots are thinking."""
        if self._bots:
            self._bots.cancel()
            self._bots = None

    def update(self, dt: float) -> None:
        self._waited += dt
        self._curtain_waited += dt
        turn = self._view.turn
        if turn is None or self._bots is None:
            return
        if self.floor:
            self._hold_floor(self.floor, dt)
        elif turn in self.match.people:
            self._await_person(turn)
        elif self._bot_may_move(self._bots):
            self._make(*self._bots.turn_moves())

    def offer(self, move: Move) -> Refusal | None:
        """A person's move. A bot that was entitled to act first may do so instead."""
        if refusal := self.match.refusal(move):
            return refusal
        first = None
        if self.floor and self._bots and move.kind is not Kind.CALL:
            on_turn = move.seat == self._view.turn
            first = self._bots.interruption() if on_turn else self._bots.chop(before=move.seat)
        if first:
            pile = self._view.pile
            self._make(first)
            # A wrong call changes nothing on the table, so the person's move still stands.
            if not self.shared and self._view.pile == pile:
                return self.offer(move)
        elif move.kind is not Kind.PEEK:
            self._make(move)
        else:
            # The turn goes on: the hand stays on show, and the floor does not open again.
            self._news += self._commit(move)
            self.floor = None
            self._show(self.on_show)
        return None

    def step_in(self, seat: int) -> None:
        """At a shared screen, a person asks for it while the floor is open."""
        if seat == self._view.turn and self._close_floor():
            return
        self.stepping_in = None if seat == self._view.turn else seat
        self._drop_curtain(seat)

    def let_go(self) -> None:
        """Nobody steps in after all."""
        if self.shared and self.stepping_in is not None:
            self.curtain = self.stepping_in = None
            self._floor_waited = 0.0
            self._show(ONLOOKER)
        elif self.floor:
            self._close_floor()

    def carry_on(self) -> None:
        """The people at a shared screen close the floor early. A stray second press cannot."""
        if self._floor_waited >= CURTAIN_GUARD_SECONDS:
            self.let_go()

    def lift(self) -> None:
        if self.curtain is not None and self.can_lift:
            self._show(self.curtain)
            self.curtain = None

    def cover(self) -> None:
        """Put the curtain back over a hand on show, as when the game is paused."""
        self._curtain_waited = 0.0  # or a double press on Resume would lift one that was down
        if self.shared and self.on_show != ONLOOKER:
            self._drop_curtain(self.on_show)

    def _hold_floor(self, floor: Floor, dt: float) -> None:
        if self.shared and self.stepping_in is not None:
            return
        self._floor_waited = min(floor.seconds, self._floor_waited + dt)
        if self._floor_waited < floor.seconds:
            return
        if self.stepping_in is None:
            self._close_floor()
        elif self._bots and (chop := self._bots.chop(before=self.stepping_in)):
            self._make(chop)

    def _close_floor(self) -> bool:
        """Returns whether a bot interrupted."""
        self.floor = self.stepping_in = None
        move = self._bots.interruption() if self._bots else None
        if move:
            self._make(move)
        return move is not None

    def _await_person(self, seat: int) -> None:
        if self._passes_for_person:
            if self._has_read():
                self._make(pass_move(seat))
        elif self.on_show != seat and self.curtain is None:
            self._drop_curtain(seat)

    @property
    def _passes_for_person(self) -> bool:
        agreed = self._preferences.skip_beaten if self.shared else self._preferences.auto_pass
        return self._forced_pass and agreed and not self._script

    def _bot_may_move(self, bots: BotSeats) -> bool:
        if not bots.ready or not self._has_read(SWEEP_SECONDS if self._view.leading else 0):
            return False
        return self._waited >= SEARCH_SECONDS or not (bots.expert_passes and self._people_in)

    @property
    def _people_in(self) -> bool:
        return any(seat in self._view.active for seat in self.match.people)

    def _has_read(self, extra: float = 0.0) -> bool:
        hurry = HURRY if self.match.people and not self._people_in else 1
        return self._waited * self._preferences.speed * hurry >= self._reading + extra

    def _drop_curtain(self, seat: int) -> None:
        self.curtain = self.bottom = seat
        self._curtain_waited = 0.0
        self._show(ONLOOKER)

    def _show(self, seat: int) -> None:
        self.on_show = seat
        self._view = self.match.view(seat)

    def _make(self, *moves: Move) -> None:
        self.begin([event for move in moves for event in self._commit(move)])

    def _commit(self, move: Move) -> list[Event]:
        events = self.match.make(move)
        if isinstance(events, Refusal):
            raise RuntimeError(f"{move} was checked, yet refused: {events.reason}")
        return events
