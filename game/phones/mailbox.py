"""All that the server's threads share with the window's: requests come in, and screens go out.

A device is known here and everywhere else by the digest of its token, never by the token.
"""

import json
import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from hashlib import sha256
from http import HTTPStatus
from typing import Any, NamedTuple

from game.phones.limits import DEVICE_RATE, STRANGER_RATE, Allowance, Refused, allowance_for_each

Json = dict[str, Any]

POLL_SECONDS = 5.0
"""A device that has seen the latest screen is kept waiting this long for another."""
AWAY_SECONDS = POLL_SECONDS + 3
_REPLY_SECONDS = 2.0
_MOST_REQUESTS = 128


class Request(NamedTuple):
    device: str
    address: str
    language: str
    data: Json
    reply: Future[Json]


@dataclass
class _Line:
    """One device's connection."""

    heard: float
    address: str
    changed: threading.Condition
    """Its own, so that one table's move does not wake every phone's thread."""
    language: str = ""
    """The language of the device's latest poll. It is empty until the first."""
    polls: int = 0
    screen: bytes = b""
    written_in: str = ""
    tag: str = ""
    allowance: Allowance = field(default_factory=lambda: Allowance(*DEVICE_RATE))


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def at_address(device: str, address: str) -> str:
    """What a device is called when its token is used from a second address."""
    return f"{device}@{address}"


def original_of(device: str) -> str:
    """The device whose token this one has used from a second address, or else itself."""
    return device.partition("@")[0]


def to_bytes(data: Json) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


class Mailbox:
    def __init__(self) -> None:
        self._lines: dict[str, _Line] = {}
        self._requests = deque[Request]()
        self._lock = threading.RLock()
        self._requested = threading.Condition(self._lock)
        self._strangers = allowance_for_each(*STRANGER_RATE)
        self._closed = False
        self.change_count = 0
        """Counts what may call for a new screen: a request, an arrival, another language."""

    # For the server's threads. Each may raise `Refused`.

    def identify(self, device: str, address: str) -> str:
        """A token at a second address is another device, however long the first has been quiet.

        A locked phone is silent for minutes, so silence does not show that it has moved.
        """
        other = at_address(device, address)
        with self._lock:
            line = self._lines.get(device)
            if other in self._lines or (line and line.address not in ("", address)):
                return other
            if line:
                line.address = address
            return device

    def count(self, device: str, address: str) -> None:
        """A device at the table has an allowance of its own, which nobody else can use up."""
        line = self._lines.get(device)
        if not (line.allowance if line else self._strangers(address)).spend():
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS)

    def poll(self, device: str, language: str, seen: str) -> tuple[str, bytes] | None:
        """Wait for a screen whose tag is not `seen`, and return both. None if none comes."""
        with self._lock:
            line = self._line(device)
            is_news = language != line.language or self.is_away(device)
            line.heard, line.language, line.polls = time.monotonic(), language, line.polls + 1
            self.change_count += is_news  # Last, since the window reads these without the lock.
            number = line.polls
            line.changed.notify_all()  # This ends the device's earlier poll, and frees its thread.

            def has_news() -> bool:
                if self._line(device).polls != number:
                    raise Refused(HTTPStatus.CONFLICT, "This device has asked again")
                return line.written_in == language and line.tag != seen

            fresh = line.changed.wait_for(has_news, POLL_SECONDS)
            return (line.tag, line.screen) if fresh else None

    def post(self, device: str, address: str, language: str, data: Json) -> Json:
        """The table's reply. If the window is too busy to give one, the request is still done."""
        request = Request(device, address, language, data, Future())
        with self._lock:
            if self._closed or len(self._requests) >= _MOST_REQUESTS:
                raise Refused(HTTPStatus.SERVICE_UNAVAILABLE)
            self._requests.append(request)
            self._requested.notify_all()
        try:
            return request.reply.result(_REPLY_SECONDS)
        except TimeoutError:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "The table is busy") from None

    def _line(self, device: str) -> _Line:
        if self._closed:
            raise Refused(HTTPStatus.GONE, "The table has closed")
        if device not in self._lines:
            raise Refused(HTTPStatus.FORBIDDEN, "This device is not at the table")
        return self._lines[device]

    # For the window's thread.

    def wait_for_a_request(self, seconds: float) -> None:
        with self._lock:
            self._requested.wait_for(lambda: self._requests, seconds)

    def requests(self) -> Iterator[Request]:
        for _ in range(len(self._requests)):
            self.change_count += 1
            yield self._requests.popleft()

    def connect(self, device: str, address: str, *, expected: bool = False) -> None:
        """One that is `expected` has yet to be heard from. With no address, it takes the first."""
        heard = -math.inf if expected else time.monotonic()
        with self._lock:
            self._lines[device] = _Line(heard, address, threading.Condition(self._lock))

    def disconnect(self, device: str) -> None:
        with self._lock:
            self._lines.pop(device).changed.notify_all()
            self.change_count += 1

    def language(self, device: str) -> str:
        return self._lines[device].language

    def address(self, device: str) -> str:
        return self._lines[device].address

    def is_away(self, device: str) -> bool:
        return time.monotonic() - self._lines[device].heard >= AWAY_SECONDS

    def publish(self, device: str, language: str, screen: Json) -> None:
        """The tag is a hash of the screen, so a change that a seat cannot see does not show."""
        line, data = self._lines[device], to_bytes(screen)
        with self._lock:
            line.screen, line.written_in, line.tag = data, language, digest(data)[:16]
            line.changed.notify_all()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for line in self._lines.values():
                line.changed.notify_all()
        for request in self.requests():
            request.reply.set_exception(Refused(HTTPStatus.GONE, "The table has closed"))
