"""How much a device may ask of the table."""

import threading
import time
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus

MAX_DEVICES = 24
"""For sixteen people, and some phones that are knocking or being replaced."""
MAX_CONNECTIONS = 192
MAX_HEADER_BYTES, MAX_BODY_BYTES = 8192, 1024
REQUEST_SECONDS = 3
"""For a request to arrive whole, from its first byte."""
IDLE_SECONDS = 20
# Each rate is a burst of requests, and then a number a second.
DEVICE_RATE = 60, 30.0
STRANGER_RATE = 20, 5.0
CODE_RATE, ALL_CODES_RATE = (6, 0.1), (32, 0.3)


class Refused(Exception):
    def __init__(self, status: HTTPStatus, cause: str = "") -> None:
        super().__init__(cause or status.phrase)
        self.status = status


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted = float(burst), time.monotonic()
        self._lock = threading.Lock()

    def spend(self) -> bool:
        with self._lock:
            now = time.monotonic()
            left = min(self._burst, self._left + (now - self._counted) * self._per_second)
            self._left, self._counted = left - (left >= 1), now
            return left >= 1


def allowance_for_each(burst: int, per_second: float) -> Callable[[str], Allowance]:
    """A separate allowance for each of the 256 addresses that were heard from last."""
    return lru_cache(maxsize=256)(lambda _address: Allowance(burst, per_second))
