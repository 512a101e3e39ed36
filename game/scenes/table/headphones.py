"""Whose hand may be spoken at a shared laptop, where the voice may be in someone else's ears."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.record import Seat
from game.engine.view import ONLOOKER
from game.i18n.language import _
from game.i18n.spoken import sentences
from game.session.presenter.screen import SeatScreen
from game.session.window_seats import WindowSeats
from game.ui.reader.node import Node
from game.ui.scene import Shell
from game.ui.widgets import IconButton


class Headphones:
    """A hand is spoken only if its holder has asked. Any other is heard as an onlooker would."""

    def __init__(self, app: Shell, seats: WindowSeats) -> None:
        self._app, self._seats = app, seats
        self._lifted_at: object = None
        self._told_how: set[str] = set()

    @property
    def withheld(self) -> str:
        """What is said in place of the hand on show, and nothing if that may be spoken."""
        if not (self._is_secret and self._has_cards):
            return ""
        return _("{name}’s cards are on show, and are not read out.").format(name=self._seat.name)

    def heard(self, screen: SeatScreen) -> SeatScreen:
        """The screen that may be spoken while this one is on show."""
        return self._seats.onlooker.screen if self._is_secret else screen

    def notice(self, in_full: bool = False) -> str:
        """How to ask for a withheld hand is added on each person's first turn."""
        if not self.withheld:
            return ""
        in_full |= self._person not in self._told_how
        self._told_how.add(self._person)
        how = _("If you are {name}, press V to hear them.").format(name=self._seat.name)
        return sentences(self.withheld, how * in_full)

    def key(self, key: int) -> bool:
        """Enter is no sign of who is listening, since everyone lifts the curtain with it."""
        if not (key == pygame.K_v and self._app.has_reader):
            return False
        if self._has_cards and self._has_company:
            self._toggle()
        elif self._has_cards:
            self._app.announce(_("You are the only person here, so your cards are read out."))
        elif self._seats.curtain is not None:
            self._app.announce(_("Lift the curtain with Enter, and then press V."))
        else:
            self._app.announce(_("No hand is on show."))
        return True

    @property
    def is_offering(self) -> bool:
        return self._app.has_reader and bool(self.withheld)

    def offer(self) -> IconButton | None:
        """The button that stands in place of a withheld hand, while a reader is on."""
        if not self.is_offering:
            return None
        name = _("I am {name}: read my cards").format(name=self._seat.name) + " (V)"
        return IconButton("listen", "sound", self._toggle, name)

    def notice_lifting(self, page: Node) -> None:
        """Whoever lifts the curtain through the reader itself is listening, for that turn."""
        for node in page.walk():
            if node.key == "lift" and node.click:
                node.click = partial(self._lift, node.click)

    def _lift(self, press: Callable[[], object]) -> None:
        press()
        self._lifted_at = self._showing

    def _toggle(self) -> None:
        listeners, self._lifted_at = self._app.listeners, None
        listeners ^= {self._person}
        words = _("{name}’s cards will be read out from now on.").format(name=self._seat.name)
        self._app.announce(words if self._person in listeners else "")

    @property
    def _has_cards(self) -> bool:
        view = self._seats.view
        return bool(view.seat != ONLOOKER and view.hand and not view.over)

    @property
    def _is_secret(self) -> bool:
        if self._seats.view.seat == ONLOOKER or self._lifted_at == self._showing:
            return False
        return self._person not in self._app.listeners and self._has_company

    @property
    def _has_company(self) -> bool:
        """Whether anyone else could have the headphones on, even with no cards to play here.

        They may be on a phone or the bench, have handed their seat to a bot, or have left it.
        """
        progress = self._seats.update.progress
        listening = progress.saved and self._app.listeners - {self._person}
        everyone = progress.seats, self._seats.onlooker.screen.sheet.players
        several = any(sum(not seat.bot for seat in seats) > 1 for seats in everyone)
        return bool(several or progress.in_evening or listening)

    @property
    def _showing(self) -> object:
        public = self._seats.onlooker.update
        return self._seats.on_show, public.deal, public.revision

    @property
    def _seat(self) -> Seat:
        return self._seats.update.progress.seats[self._seats.on_show]

    @property
    def _person(self) -> str:
        return self._seat.profile or self._seat.name
