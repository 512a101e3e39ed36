"""The router's part in an evening: its pages, its phones, and the table that the window follows."""

import sys
from collections.abc import Callable
from functools import partial

from game.evening.model import Evening, worked_out_once
from game.evening.standing import standing
from game.hosting import Hosting
from game.i18n.language import _
from game.modes.evening import LiveEvening
from game.modes.evening_words import name_of
from game.modes.knockout_words import is_just_decided, tie_breaks, who_is_through
from game.phones.addresses import fixed_address, networks, replacement_for
from game.phones.evening import PhoneEvening
from game.phones.guests import ANYONE
from game.scenes.evening.invitation import InvitationScene
from game.scenes.evening.podium import EveningCeremony
from game.scenes.evening.room import RoomScene
from game.scenes.evening.standings import StandingsScene
from game.scenes.phones.joining import LOOK_SECONDS
from game.session.table import Table
from game.session.window_seats import WindowSeats
from game.session.worker import Jobs
from game.storage.store import Store
from game.ui.scene import Scene, Shell
from game.ui.stage import Stage


class EveningHosting(Hosting):
    """It lasts while the room is open. The evening itself is on disk, and outlives it."""

    def __init__(
        self,
        app: Shell,
        stage: Stage,
        store: Store,
        worker: Jobs,
        evening: Evening,
        table_scene: Callable[[WindowSeats], Scene],
    ) -> None:
        super().__init__(app)
        self._stage, self._store, self._table_scene = stage, store, table_scene
        self.live = LiveEvening(store, worker, evening)
        self.activity = self.phones = PhoneEvening(self.room, self.live)
        self._followed: tuple[Table, Scene] | None = None
        self._networks_seen, self._evening_seen = app.time, evening
        self._announced = evening
        self._celebrated, self._was_ended = _medals(evening), evening.ended
        # Windows and macOS ask about the firewall at the first listen, so the room warns first.
        if evening.door.address or fixed_address() or sys.platform not in ("win32", "darwin"):
            self.phones.listen()
        self.scene = RoomScene(app, self.phones, self.follow)
        app.push(self.scene)
        if len(evening.tables) == 1 and self.live.evening.in_play:
            self.follow(0)

    @property
    def is_over(self) -> bool:
        return self.scene.closed

    @property
    def followed(self) -> Table | None:
        """The table that the window shows."""
        table, scene = self._followed or (None, None)
        return table if scene in self._stage.scenes else None

    def announce(self, tell: Callable[[str], object]) -> None:
        """Listen, whatever the firewall may ask, and tell a program the link."""
        if not self.room.address:
            self.phones.listen()
        if self.room.address:
            tell(self.room.link(ANYONE))

    def follow(self, number: int) -> None:
        self.show_room()
        table = self.live.tables[number]
        self._followed = table, self._table_scene(table.window_seats)
        self._app.push(self._followed[1])

    def show_room(self) -> None:
        self._stage.change(self._stage.scenes.index(self.scene) + 1)

    def show_phones(self) -> None:
        self._app.push(InvitationScene(self._app, self.phones))

    def show_standings(self) -> None:
        self._app.push(StandingsScene(self._app, self._store, self.live.evening, self.live))

    def update(self) -> None:
        live, followed = self.live, self.followed
        if followed and (followed.closed or live.evening.ended):
            self.show_room()
            self.show_standings()
        if live.evening is not self._announced:
            self._announce_knockout()
        self._celebrate()
        live.arrange(not self.followed)
        for table in live.tables.values():
            if table is not followed:  # A table that is played only here waits to be looked at.
                table.window_seats.hold(
                    bool(table.window_seats.people and not table.window_seats.elsewhere)
                )
        if self._app.time > self._networks_seen + LOOK_SECONDS and self.phones.wanted:
            self._follow_network()
        super().update()

    def advance(self, dt: float) -> None:
        super().advance(dt)
        self.live.advance(dt)

    def close(self) -> None:
        if not self.is_over:  # as when a file is dropped on it
            self._stage.change(self._stage.scenes.index(self.scene))
        super().close()
        self.live.close()

    def _is_due(self) -> bool:
        changed, self._evening_seen = self.live.evening is not self._evening_seen, self.live.evening
        return super()._is_due() or changed

    def _announce_knockout(self) -> None:
        """The room says all this by itself, but a table that the window follows would not."""
        before, evening = self._announced, self.live.evening
        self._announced, name = evening, partial(name_of, self.live.seat_for)
        if len(evening.games) == len(before.games):
            return
        if is_just_decided(evening) and not is_just_decided(before) and not self.followed:
            self.show_room()
            self.show_standings()
        elif self.followed and (through := who_is_through(evening, name)):
            self._app.toast(f"{through}. {tie_breaks(evening, name)}".rstrip())

    def _celebrate(self) -> None:
        """Once the evening is decided, its podium comes before the first look at its standings."""
        evening, scene = self.live.evening, self._app.scene
        if isinstance(scene, EveningCeremony) and not scene.is_true_of(evening):
            self._app.pop()
            self._celebrated = ()
        medals = _medals(evening)
        if not medals or (evening.ended and not self._was_ended):
            self._celebrated = ()
        self._was_ended = evening.ended
        if medals != self._celebrated and isinstance(self._app.scene, StandingsScene):
            self._celebrated = medals
            self._app.push(EveningCeremony(self._app, evening, self.live.seat_for))

    def _follow_network(self) -> None:
        """The host may have joined the Wi-Fi by now, or moved to another."""
        self._networks_seen, address = self._app.time, self.room.address
        if not address:
            self.phones.listen()
        elif isinstance(self._app.scene, RoomScene | InvitationScene) and (
            host := replacement_for(address.host, networks())
        ):
            self.phones.move_to(host)
            self._app.toast(_("The network has changed. Every phone will have to scan again."))


@worked_out_once
def _medals(evening: Evening) -> tuple[tuple[str, int], ...]:
    """The first three places, once the evening is decided."""
    decided = evening.ended or is_just_decided(evening)
    return tuple((r.person, r.place) for r in standing(evening) if decided and 0 < r.place <= 3)
