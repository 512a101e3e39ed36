"""The router's part in playing with phones. It is loaded, with the server, when first needed."""

import gc
import time
from contextlib import ExitStack
from functools import partial

from wakepy import keep

from game.phones.room import Activity, Room
from game.phones.table import PhoneTable
from game.places import Announce
from game.scenes.phones.knock import KnockDialog
from game.scenes.phones.seats import SeatsScene
from game.session.messages import Update
from game.session.table import Table
from game.storage.store import Store
from game.ui.scene import Shell

_LOOK_SECONDS = 0.5
"""Between looks for a phone that has gone quiet."""
_READING_SECONDS, _WRITING_SECONDS = 0.002, 0.009
"""How far into a step another request, or another screen, may be begun, so frames keep time."""


class Hosting:
    """Keeps a room's phones in step with whatever is played in it."""

    activity: Activity

    def __init__(self, app: Shell) -> None:
        self._app, self.room = app, Room()
        # Nobody touches the computer all evening, and if it sleeps every phone stops.
        self._meanwhile = ExitStack()
        self._meanwhile.enter_context(keep.presenting(on_fail="pass"))
        # A full collection would otherwise walk every module and picture, and drop two frames.
        gc.freeze()
        self._meanwhile.callback(gc.unfreeze)
        self._step_began = 0.0
        self._publics: list[Update] = []
        self._change_count, self._looked = 0, 0.0

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def show_phones(self) -> None:
        """The page that lets a phone join."""
        raise NotImplementedError

    def update(self) -> None:
        """Before the window draws."""
        activity, guests = self.activity, self.room.guests
        self._step_began = time.perf_counter()
        self.room.read_requests(activity, self._step_began + _READING_SECONDS)
        if not self._is_due():
            return
        activity.follow()
        self.room.note_change()
        if guests.knocks and not isinstance(self._app.scene, KnockDialog):
            device = next(iter(guests.knocks))
            admit, words = partial(activity.admit, device), activity.knock_words(device)
            self._app.push(KnockDialog(self._app, guests, device, words, admit))

    def advance(self, dt: float) -> None:
        """After the window has drawn, the phones get what is left of the frame."""
        self.room.show(self.activity, self._step_began + _WRITING_SECONDS)

    def sleep(self, seconds: float) -> None:
        """Sleep, but not through a tap, nor while a phone waits for its screen."""
        if not self.room.is_behind:
            self.room.mailbox.wait_for_a_request(seconds)

    def close(self) -> None:
        self.room.close()
        self._meanwhile.close()

    def _is_due(self) -> bool:
        """Whether to attend to the phones in this step. Most steps of an evening change nothing."""
        publics, now = self.activity.publics, self._app.time
        change_count = self.room.mailbox.change_count
        # Any seat's change makes a new update for the onlooker too, though it may be an equal one.
        same = list(map(id, publics)) == list(map(id, self._publics))
        if same and change_count == self._change_count and now < self._looked + _LOOK_SECONDS:
            return False
        self._publics, self._change_count, self._looked = publics, change_count, now
        return True


class MatchHosting(Hosting):
    """One match that is no part of an evening, with some of its hands on phones."""

    def __init__(self, app: Shell, store: Store, table: Table) -> None:
        super().__init__(app)
        self.activity = self.table = PhoneTable(self.room, store, table.host, table.window_seats)
        if earlier := store.gatherings.of(table.host.match.record.id):
            self.table.resume(earlier)
        self.table.follow()

    @property
    def is_over(self) -> bool:
        return self.table.closed

    def invite_everyone(self, announce: Announce) -> None:
        for seat, link in self.table.invite_everyone().items():
            announce(seat, link)
        self.table.follow()

    def show_phones(self) -> None:
        self._app.push(SeatsScene(self._app, self.table))
