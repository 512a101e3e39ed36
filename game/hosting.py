"""The router's part in playing with phones. It is loaded, with the server, when first needed."""

from contextlib import ExitStack
from functools import partial

from wakepy import keep

from game.phones.addresses import first_choices
from game.phones.lobby import Lobby
from game.phones.room import Room
from game.phones.table import PhoneTable
from game.places import Announce
from game.scenes.phones.knock import KnockDialog
from game.scenes.phones.lobby import LobbyScene
from game.scenes.phones.seats import SeatsScene
from game.session.table import Table
from game.storage.gatherings import Gathering
from game.storage.store import Store
from game.ui.scene import Shell
from game.ui.stage import Stage

_LOOK_SECONDS = 0.5
"""Between looks for a phone that has gone quiet."""


class Hosting:
    """One room, in the lobby and then at the table."""

    def __init__(self, app: Shell, stage: Stage, store: Store) -> None:
        self._app, self._stage, self._store = app, stage, store
        self.room = Room()
        self.lobby: Lobby | None = None
        self.table: PhoneTable | None = None
        # Nobody touches the computer all evening, and if it sleeps every phone stops.
        self._awake = ExitStack()
        self._awake.enter_context(keep.presenting(on_fail="pass"))
        self._put_off = False
        self._public: object = None
        self._revision, self._change_count, self._looked = 0, 0, 0.0

    @property
    def is_over(self) -> bool:
        return self.table.closed if self.table else bool(self.lobby and self.lobby.closed)

    @property
    def is_dealing(self) -> bool:
        """Whether the next table to open is the lobby's."""
        return bool(self.lobby and self.lobby.dealt)

    @property
    def is_gathering(self) -> bool:
        """Whether play waits for phones to claim their seats."""
        return bool(self.table and self.table.gathering)

    def open_lobby(self) -> None:
        if not self.lobby:
            self.room.listen(first_choices(None))
            self.lobby = Lobby(self.room, self._store)
            self._app.push(LobbyScene(self._app, self.lobby))

    def sit_at(self, table: Table, earlier: Gathering | None = None) -> PhoneTable:
        self.lobby = None
        self.table = PhoneTable(self.room, self._store, table.host, table.window_seats)
        if earlier:
            self.table.resume(earlier)
        self.table.follow()
        return self.table

    def invite_everyone(self, announce: Announce) -> None:
        assert self.table
        for seat, link in self.table.invite_everyone().items():
            announce(seat, link)
        self.table.follow()

    def show_seats(self) -> None:
        assert self.table
        self._app.push(SeatsScene(self._app, self.table))

    def update(self) -> None:
        activity = self.table or self.lobby
        assert activity
        self.room.read_requests(activity)
        if self.table:
            if not self._is_due(self.table):
                return
            self.table.follow()
        self.room.show(activity)
        guests = self.room.guests
        if guests.knocks and not isinstance(self._app.scene, KnockDialog):
            device = next(iter(guests.knocks))
            self._app.push(KnockDialog(self._app, guests, device, partial(activity.admit, device)))

    def close(self) -> None:
        kinds = [type(scene) for scene in self._stage.scenes]
        if LobbyScene in kinds:  # as when a file is dropped on it
            self._stage.change(kinds.index(LobbyScene))
        self.room.close()
        self._awake.close()

    def _is_due(self, table: PhoneTable) -> bool:
        """Whether to attend to the phones in this step. Most steps of an evening change nothing."""
        public, change_count, now = table.public, self.room.mailbox.change_count, self._app.time
        moved, self._revision = public.revision != self._revision, public.revision
        # The frame that first draws a move is the busiest, so the phones get the next one.
        self._put_off = moved and not self._put_off
        still = public is self._public and change_count == self._change_count
        if self._put_off or (still and now < self._looked + _LOOK_SECONDS):
            return False
        self._public, self._change_count, self._looked = public, change_count, now
        return True
