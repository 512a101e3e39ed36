"""The window's place at the table. Where several people share it, a curtain falls between them."""

from collections.abc import Collection, Sequence
from typing import Any

from game.engine.cards import Cards
from game.engine.record import Record, Seat
from game.engine.refusals import Refusal
from game.engine.view import ONLOOKER, View
from game.session.host import Host
from game.session.messages import Act, Ask, Intent, Reply, Update

CURTAIN_GUARD_SECONDS = 0.5
"""A new curtain cannot be lifted for this long, so a double-click cannot reach it."""


class WindowSeats:
    """Holds one seat's update at a time: an onlooker's, unless a person has the screen."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.elsewhere: Collection[int] = ()
        """The people who hold their cards on another device."""
        self.on_show = ONLOOKER
        self.bottom = next(iter(host.people), 0)
        """The seat that the table is turned to."""
        self.curtain: int | None = None
        """The person who is asked to lift the curtain."""
        self._position: object = None
        self._guarded = 0.0
        self.follow()

    @property
    def update(self) -> Update:
        """All that the screen may know."""
        self.follow()
        return self._host.update_for(self.on_show)

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def people(self) -> list[int]:
        """Those who play at this screen."""
        return [seat for seat in self._host.people if seat not in self.elsewhere]

    @property
    def shared(self) -> bool:
        """Whether anyone could see a hand here that is not theirs."""
        return len(self._host.people) > 1

    @property
    def chop_window_left(self) -> float:
        return self._host.chop_window_left

    @property
    def can_lift(self) -> bool:
        return self.curtain is not None and not self._guarded

    @property
    def may_pass_unseen(self) -> bool:
        """Whether the person behind the curtain could pass, going by what everyone knows."""
        update, view = self.update, self.view
        answering = view.turn == self.curtain and not (view.leading or view.tribute_due)
        due = update.offered_sam == self.curtain or (answering and not update.chop_window)
        return self.curtain is not None and due

    @property
    def at_rest(self) -> bool:
        """Whether time alone changes nothing here, until there is another update."""
        chop_window = self.update.chop_window
        return not self._guarded and not (
            chop_window and chop_window.people and self.curtain is None
        )

    def send(self, act: Act, seat: int | None = None, **facts: Any) -> Reply:
        """For the person on show, unless another seat is named."""
        seat = self.update.view.seat if seat is None else seat
        reply = self._host.send(Intent(seat, self._host.update_for(seat).revision, act, **facts))
        self.follow()
        return reply

    def refusal(self, cards: Cards) -> Refusal | None:
        return self._host.refusal(self.on_show, cards)

    def follow(self) -> None:
        """Catch up with the host: every move drops the curtain, and names whoever is next."""
        public, people = self._host.update_for(ONLOOKER), self.people
        if (public.revision, people) != self._position:
            self._position, self._guarded = (public.revision, people), 0.0
            self.curtain = None
            self.on_show = people[0] if people and not self.shared else ONLOOKER
            if self.bottom not in people and (people or self.bottom >= public.view.players):
                self.bottom = next(iter(people), 0)
            if public.chop_window:
                self._guarded = CURTAIN_GUARD_SECONDS
        if public.waiting_for in people and public.waiting_for not in (self.on_show, self.curtain):
            self._drop_curtain(public.waiting_for or 0)

    def advance(self, dt: float) -> None:
        self._guarded = max(0.0, self._guarded - dt)

    def hold(self, held: bool) -> None:
        """Stop the table's clock, or let it run."""
        self._host.held = held

    def lift(self) -> None:
        if self.curtain is not None and self.can_lift:
            self.on_show, self.curtain = self.curtain, None

    def pass_unseen(self, act: Act = Act.PASS) -> None:
        if self.can_lift and self.may_pass_unseen:
            self.send(act if self.update.offered_sam is None else Act.DECLINE, self.curtain)

    def cover(self) -> None:
        """Put the curtain back over a hand on show, as when the game is paused."""
        if self.shared:
            self._guarded = CURTAIN_GUARD_SECONDS  # or a double press on Resume would lift it
            if self.on_show != ONLOOKER:
                self._drop_curtain(self.on_show)

    def step_in(self, seat: int) -> None:
        """A person asks for the screen while the chop window is open."""
        self.send(Act.STEP_IN, seat)
        if self._host.update_for(seat).asked is Ask.STEP_IN:
            self._drop_curtain(seat)

    def let_go(self) -> None:
        """The person who stepped in does nothing after all."""
        self.send(Act.DECLINE)
        if self.shared:
            self.on_show, self._guarded = ONLOOKER, CURTAIN_GUARD_SECONDS

    def carry_on(self) -> None:
        """Nobody here wants the chop window. A stray second press cannot say so."""
        for seat in () if self._guarded else self.people:
            if self.update.chop_window:
                self.send(Act.DECLINE, seat)

    def finished_record(self) -> Record | None:
        return self._host.finished_record()

    def play_on(self, seats: Sequence[Seat] | None = None) -> None:
        self._host.play_on(seats)

    def end_match(self) -> None:
        self.send(Act.END, ONLOOKER)

    def stand_in(self, seat: int, level: str | None) -> None:
        self._host.stand_in(seat, level)

    def close(self) -> None:
        self._host.close()

    def _drop_curtain(self, seat: int) -> None:
        self.curtain = self.bottom = seat
        self.on_show, self._guarded = ONLOOKER, CURTAIN_GUARD_SECONDS
