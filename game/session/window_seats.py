"""The seats that are played at this window. Between several people, a curtain falls."""

from collections.abc import Collection, Sequence

from game.engine.record import Record
from game.engine.view import ONLOOKER, View
from game.guard import Guard
from game.session.host import Host
from game.session.messages import Act, Ask, Intent, Update
from game.session.player import Player

_CURTAIN = "curtain"


class WindowSeats:
    """Shows one seat at a time: the onlooker's, unless a person has the screen."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.elsewhere: Collection[int] = ()
        """The people who hold their cards on another device."""
        self.on_show = ONLOOKER
        self.bottom = next(iter(host.people), 0)
        """The seat that the table is turned to."""
        self.curtain: int | None = None
        """The person who is asked to lift the curtain."""
        self.onlooker = Player(host, ONLOOKER, keeps_results=False)
        """Has the actions that the table takes as a whole, such as undo and the next game."""
        self._reader = Player(host, ONLOOKER, keeps_results=False)
        self._players = {ONLOOKER: self.onlooker}
        self._position: object = None
        self._time = 0.0
        self._guard = Guard(lambda: self._time)
        self.follow()

    @property
    def player(self) -> Player:
        """Of the seat on show."""
        self.follow()
        if self.on_show not in self._players:
            self._players[self.on_show] = Player(self._host, self.on_show, keeps_results=False)
        return self._players[self.on_show]

    @property
    def update(self) -> Update:
        """All that the window may know."""
        self.follow()
        return self._host.update_for(self.on_show)

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def people(self) -> list[int]:
        """Those who play at this window."""
        return [seat for seat in self._host.people if seat not in self.elsewhere]

    @property
    def just_dealt(self) -> bool:
        return self._host.just_dealt

    @property
    def shared(self) -> bool:
        """Whether anyone could see a hand here that is not theirs."""
        return len(self._host.people) > 1

    @property
    def audience(self) -> Sequence[str]:
        """The profiles of those who read this screen while no hand is on show."""
        return [self._host.match.seats[seat].profile for seat in self._host.people]

    @property
    def chop_window_left(self) -> float:
        return self._host.chop_window_left

    @property
    def can_lift(self) -> bool:
        return self.curtain is not None and self._guard.allows(_CURTAIN)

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
        window = self.update.chop_window
        counting_down = window and window.people and self.curtain is None
        return self._guard.allows(_CURTAIN) and not counting_down

    def message_for_onlookers(self) -> str:
        """In the current language, whichever the window's own screens are in."""
        return self._reader.screen.message.text

    def follow(self) -> None:
        """Catch up with the host: every move hides the hand, and names whoever is next."""
        public, people = self._host.update_for(ONLOOKER), self.people
        if (public.revision, people) != self._position:
            self._position, self.curtain = (public.revision, people), None
            self.on_show = people[0] if people and not self.shared else ONLOOKER
            if self.bottom not in people and (people or self.bottom >= public.view.players):
                self.bottom = next(iter(people), 0)
            self._guard.show(())
            if public.chop_window:
                self._hide(None)
        elif self.on_show != ONLOOKER and self.shared and not self._is_asked(self.on_show):
            self._hide(None)  # They have let their chop go.
        if public.waiting_for in people and public.waiting_for not in (self.on_show, self.curtain):
            self._hide(public.waiting_for)

    def advance(self, dt: float) -> None:
        self._time += dt

    # The curtain.

    def lift(self) -> None:
        if self.curtain is not None and self.can_lift:
            self.on_show, self.curtain = self.curtain, None

    def cover(self) -> None:
        """Put the curtain back over a hand on show, as when the game is paused."""
        if self.shared:
            self._hide(self.curtain if self.on_show == ONLOOKER else self.on_show)

    def pass_unseen(self, act: Act = Act.PASS) -> None:
        if self.curtain is not None and self.can_lift and self.may_pass_unseen:
            self.send(act if self.update.offered_sam is None else Act.DECLINE, self.curtain)

    def step_in(self, seat: int) -> None:
        """A person asks for the screen while the chop window is open."""
        if seat not in self.people:
            return
        self.send(Act.STEP_IN, seat)
        if self._host.update_for(seat).asked is Ask.STEP_IN:
            self._hide(seat)

    def carry_on(self) -> None:
        """Nobody here wants to chop."""
        for seat in self.people if self._guard.allows(_CURTAIN) else ():
            if self.update.chop_window:
                self.send(Act.DECLINE, seat)

    def send(self, act: Act, seat: int) -> None:
        """Act for someone whose hand is not on show."""
        self._host.send(Intent(seat, self._host.update_for(seat).revision, act))
        self.follow()

    def _is_asked(self, seat: int) -> bool:
        return self._host.update_for(seat).asked is not None

    def _hide(self, next_person: int | None) -> None:
        """Show no hand, and ask `next_person` to lift the curtain. What appears is guarded."""
        self.curtain = next_person
        if self.shared:
            self.on_show = ONLOOKER
        if next_person is not None:
            self.bottom = next_person
        self._guard.show(())
        self._guard.show([_CURTAIN])

    # What the window decides for the table.

    def hold(self, held: bool) -> None:
        """Stop the table's clock, or let it run. People can still move."""
        self._host.held = held

    def pause(self, paused: bool) -> None:
        self._host.pause(paused)

    def finished_record(self) -> Record | None:
        return self._host.finished_record()

    def stand_in(self, seat: int, level: str | None) -> None:
        self._host.stand_in(seat, level)

    def close(self) -> None:
        self._host.close()
