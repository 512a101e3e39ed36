"""Phones that join whatever is open, and press things at random, over the real server."""

import json
from http import HTTPStatus
from random import Random
from typing import Any

from game.engine.cards import format_cards
from game.engine.view import legal_plays
from tests.driver import Driver
from tests.phones.devices import Device
from tools.soak.checks import expect

_ACTS = [
    "press",
    "select",
    "arrange",
    "explain",
    "guide",
    "sit",
    "sit",
    "stand",
    "watch",
    "device",
    "no-such-act",
]
_MOST_DEVICES = 6


class Phones:
    def __init__(self, driver: Driver, rng: Random, texts: list[str]) -> None:
        self._driver, self._rng, self._texts = driver, rng, texts
        self._devices: list[Any] = []

    def act(self) -> bool:
        """One request, if the table is open to phones. Says whether it was."""
        hosting, rng = self._driver.app.router.hosting, self._rng
        if not (hosting and hosting.room.address):
            return False
        room = hosting.room
        self._devices = [each for each in self._devices if each.address == str(room.address)]
        invited = list(room.guests.invitations)
        if invited and (not self._devices or rng.random() < 0.3):
            device = Device(self._driver, room.link(rng.choice(invited)), rng.choice(("en", "vi")))
            self._devices = [device, *self._devices[: _MOST_DEVICES - 1]]
            self._exchange(device, "/send", {"act": "join", "secret": device.secret})
        elif self._devices:
            device = rng.choice(self._devices)
            self._exchange(device, "/send", self._request(device))
        return bool(self._devices)

    def _request(self, device: Any) -> dict[str, object]:
        rng = self._rng
        self._driver.run(0.002, dt=0.001)  # Phones hear of a move in the step after it.
        screen = self._exchange(device, "/poll", {})
        request = {"act": rng.choice(_ACTS), "at": screen.get("at"), "game": rng.randrange(5)}
        request["name"] = rng.choice(self._texts)
        if pad := screen.get("pad"):
            keys = [*pad["actions"], *(key for group in pad["groups"] for key in group["keys"])]
            names = [key["name"] for key in keys if key["enabled"]] or [""]
            name = "save" if "save" in names else rng.choice(names)
            request |= {"act": "pad", "name": name, "tap": str(rng.randrange(20))}
        if "actions" in screen and (host := self._driver.app.router.host):
            view = host.match.view(rng.choice(host.match.people))
            actions = [*screen["actions"], *(screen["question"] or {}).get("answers", ())]
            moves = [each for each in actions if each["slot"] in ("main", "answer")]
            sensible = [each["name"] for each in moves if each["enabled"]]
            request["name"] = rng.choice([request["name"], *(each["name"] for each in actions)])
            if sensible and rng.random() < 0.8:
                request |= {"act": "press", "name": sensible[0]}
                view = view if view.turn is None else host.match.view(view.turn)
            plays = [play.cards for play in legal_plays(view)] or [view.hand & -view.hand]
            request["cards"] = request["groups"] = format_cards(rng.choice(plays))
        return request

    def _exchange(self, device: Any, path: str, request: dict[str, object]) -> Any:
        try:
            status, body = device.request(path, request)
        except ConnectionError:
            hosting = self._driver.app.router.hosting
            expect(not hosting or str(hosting.room.address) != device.address, "the server is down")
            return {}
        expect(status < HTTPStatus.INTERNAL_SERVER_ERROR, f"{request} got {status}: {body}")
        return json.loads(body) if status == HTTPStatus.OK else {}
