"""Devices that speak to the app's real server on loopback, without a browser."""

import json
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from game.engine.record import Record
from game.places import PlayOnPhones

PATIENCE = 30
_threads = ThreadPoolExecutor(32)


def until(driver: Any, condition: Callable[[], Any], dt: float = 0.0) -> Any:
    """Step the app until this holds. With no `dt`, no time passes at the table."""
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, f"still waiting, in {driver.scene}"
        driver.step(dt)
        time.sleep(0.002)
    return found


def open_table(driver: Any, record: Record) -> dict[int, str]:
    """As `--phones` does. Returns the link for each person's seat."""
    links = {}
    driver.go(PlayOnPhones(record, links.__setitem__))
    return links


def seat_everyone(driver, record):
    devices = {seat: Device(driver, link) for seat, link in open_table(driver, record).items()}
    for device in devices.values():
        assert device.join() == {}
    driver.step(0)
    return devices


class Device:
    def __init__(self, driver, link, language="en", source="") -> None:
        """With no driver, the app is running by itself. `source` is another loopback address."""
        self.source = (source, 0) if source else None
        self.driver, self.language = driver, language
        self.address, self.secret = urlsplit(link).netloc, urlsplit(link).fragment
        self.token, self.tag = secrets.token_hex(16), ""

    def exchange(self, path, body=None, **headers) -> tuple[int, bytes]:
        """The status and the body, with the app left alone. A header of None is left out."""
        usual = {"Origin": f"http://{self.address}", "Authorization": f"Bearer {self.token}"}
        headers = {name: value for name, value in (usual | headers).items() if value is not None}
        if isinstance(body, dict):
            body = json.dumps({"language": self.language} | body)
        connection = HTTPConnection(self.address, timeout=PATIENCE, source_address=self.source)
        try:
            connection.connect()
            # A request that is too large may be answered and cut off before all of it is sent.
            with suppress(BrokenPipeError, ConnectionResetError):
                connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            self.tag = response.getheader("Screen-Tag", self.tag)
            return response.status, response.read()
        finally:
            connection.close()

    def start(self, path, body=None, **headers):
        return _threads.submit(self.exchange, path, body, **headers)

    def request(self, path, body=None, **headers):
        answer = self.start(path, body, **headers)
        if self.driver:
            until(self.driver, answer.done)
        return answer.result()

    def send(self, act, **facts) -> Any:
        status, body = self.request("/send", {"act": act, **facts})
        assert status == 200, body
        return json.loads(body)

    def join(self) -> Any:
        return self.send("join", secret=self.secret)

    def pick(self, name) -> Any:
        """Tap that saved player's face."""
        known = next(each["known"] for each in self.screen["people"] if each["name"] == name)
        return self.send("sit", name=name, known=known)

    def raw_screen(self):
        if self.driver:
            self.driver.run(0.002, dt=0.001)
            while (hosting := self.driver.app.router.hosting) and hosting.room.is_behind:
                self.driver.step(0)
        status, body = self.request("/poll", {})
        assert status == 200, body
        return body

    @property
    def screen(self):
        return json.loads(self.raw_screen())

    @property
    def is_let_in(self):
        return self.request("/poll", {})[0] == 200

    def press(self, name, cards="") -> Any:
        """As the page does, with these cards raised."""
        return self.send("press", name=name, at=self.screen["at"], cards=cards)

    def select(self, cards):
        assert self.send("select", cards=cards) == {}
        return self.screen

    @property
    def hand(self):
        return self.screen["hand"]["groups"]

    def action(self, name):
        return next((each for each in self.screen["actions"] if each["name"] == name), None)

    def offers(self, slots=("main", "answer")):
        """The names of the actions that can be pressed."""
        actions = self.screen["actions"]
        return [each["name"] for each in actions if each["enabled"] and each["slot"] in slots]
