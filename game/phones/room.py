"""A server and its guests, from the moment that the host asks for phones until the table closes."""

import math
import time
from collections.abc import Iterable
from http import HTTPStatus
from typing import Protocol

from game.engine.rules import Rules
from game.i18n.language import speaking
from game.phones.addresses import Address
from game.phones.guests import ANYONE, ASKING, FOR_ANYONE, Guests
from game.phones.guide import guide
from game.phones.limits import Refused
from game.phones.mailbox import Json, Mailbox, Request
from game.phones.server import Server
from game.session.messages import Update

_FEWEST_SCREENS = 2
"""In each step but the one that made the change, however long the window took to draw."""


class Activity(Protocol):
    """An evening, or one match. Each call for a device is made in that device's language."""

    @property
    def publics(self) -> list[Update]:
        """What an onlooker is told at each table."""

    def follow(self) -> None:
        """Tell the tables who is where."""

    def joined(self, device: str) -> None:
        """The device has been let in by a link."""

    def knock_words(self, device: str) -> str:
        """What the host is asked about a device that knocks."""

    def admit(self, device: str) -> None: ...

    def rules_for(self, device: str) -> Rules: ...

    def take(self, device: str, data: Json) -> Json:
        """Do what the device asks, and reply. Raises ValueError for what no page would send."""

    def facts(self, device: str) -> object:
        """A cheap value that changes whenever the device's screen would."""

    def screen(self, device: str) -> Json: ...


class Room:
    """Only the window's thread may use it."""

    def __init__(self) -> None:
        self.mailbox = Mailbox()
        self.guests = Guests(self.mailbox)
        self.trouble: OSError | None = None
        """Why the last address that was tried could not be used."""
        self._server: Server | None = None
        self._shown: dict[str, object] = {}
        self._due: dict[str, None] = {}
        """The devices whose screens may be out of date, longest waiting first."""
        self._overdue = False

    @property
    def address(self) -> Address | None:
        return self._server.address if self._server else None

    def listen(self, choices: Iterable[Address]) -> None:
        """Listen at the first of these addresses that works."""
        for address in choices:
            try:
                self._server, self.trouble = Server(address, self.mailbox), None
            except OSError as error:
                self.trouble = error
            else:
                return

    def move(self, choices: Iterable[Address]) -> None:
        """No device can follow to another address, so each has to be invited again."""
        self.close()
        self.mailbox = Mailbox()
        self.guests, self._shown = Guests(self.mailbox), {}
        self.listen(choices)

    def close(self) -> None:
        self.mailbox.close()
        if self._server:
            self._server.close()
        self._server = None

    def link(self, player: str, *, on_screen: bool = False) -> str:
        """The secret is in the fragment, which a browser never sends or passes on by itself.

        A seat's code on the screen can be scanned by a neighbour, so it asks who they are first.
        """
        mark = ASKING if on_screen else FOR_ANYONE if player == ANYONE else ""
        return f"http://{self.address}/#{mark}{self.guests.invitations[player].secret}"

    def read_requests(self, activity: Activity, until: float = math.inf) -> None:
        """At least one, and more until that `perf_counter` time."""
        for request in self.mailbox.requests():
            try:
                with speaking(request.language):
                    request.reply.set_result(self._reply(activity, request))
            except Refused as refusal:
                request.reply.set_exception(refusal)
            except ValueError as error:
                request.reply.set_exception(Refused(HTTPStatus.BAD_REQUEST, str(error)))
            if time.perf_counter() >= until:
                return

    @property
    def is_behind(self) -> bool:
        return bool(self._due)

    def note_change(self) -> None:
        """Any device's screen may now be different."""
        devices = self.guests.devices
        self._shown = {device: self._shown[device] for device in devices if device in self._shown}
        self._due |= dict.fromkeys(devices)

    def show(self, activity: Activity, until: float) -> None:
        """Write screens until that `perf_counter` time. Sixteen take longer than a frame."""
        written, fewest = 0, _FEWEST_SCREENS * self._overdue
        while self._due and (written < fewest or time.perf_counter() < until):
            del self._due[device := next(iter(self._due))]
            written += device in self.guests.devices and self._show(activity, device)
        self._overdue = self.is_behind

    def _show(self, activity: Activity, device: str) -> bool:
        """Whether it needed a new screen. One that has not polled yet has no language."""
        language, let_in = self.mailbox.language(device), device in self.guests.players
        if not language:
            return False
        with speaking(language):
            facts = language, let_in and activity.facts(device)
            if is_new := facts != self._shown.get(device):
                self._shown[device] = facts
                screen = activity.screen(device) if let_in else {"screen": "knocking"}
                self.mailbox.publish(device, language, screen)
        return is_new

    def _reply(self, activity: Activity, request: Request) -> Json:
        if request.data.get("act") == "join":
            is_new, reply = request.device not in self.guests.devices, self.guests.join(request)
            if is_new and request.device in self.guests.players:
                activity.joined(request.device)
            return reply
        if request.device not in self.guests.players:
            raise Refused(HTTPStatus.FORBIDDEN, "This device is not at the table")
        if request.data.get("act") == "guide":
            return guide(activity.rules_for(request.device))
        return activity.take(request.device, request.data)
