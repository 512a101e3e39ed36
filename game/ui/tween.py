"""Easing curves and values that move with time. All of them end, whatever the frame times."""

import math
from collections.abc import Callable

Ease = Callable[[float], float]


def ease_out(t: float) -> float:
    """Ends slowly."""
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    """Starts and ends slowly."""
    return t * t * (3 - 2 * t)


def ease_out_back(t: float) -> float:
    """Overshoots a little, then settles."""
    return 1 + 2.2 * (t - 1) ** 3 + 1.2 * (t - 1) ** 2


def lerp(start: float, end: float, share: float) -> float:
    """The value that lies `share` of the way from `start` to `end`."""
    return start + (end - start) * share


def approach(value: float, target: float, rate: float, dt: float, snap: float = 0.01) -> float:
    """Chase `target`, faster at a higher `rate`, and land on it exactly once within `snap`."""
    value = lerp(value, target, 1 - math.exp(-rate * max(dt, 0.0)))
    return target if abs(target - value) <= snap else value


class Tween:
    """A number on its way from `start` to `end`."""

    def __init__(
        self, start: float, end: float, seconds: float, ease: Ease = ease_out, delay: float = 0.0
    ) -> None:
        self.start, self.end, self.seconds, self.ease = start, end, max(seconds, 0.0), ease
        self._elapsed = -delay

    @property
    def done(self) -> bool:
        """Whether it has arrived."""
        return self._elapsed >= self.seconds

    @property
    def value(self) -> float:
        """Where it is now: exactly `end` once done."""
        if self.done:
            return self.end
        if self._elapsed <= 0:
            return self.start
        return lerp(self.start, self.end, self.ease(self._elapsed / self.seconds))

    def step(self, dt: float) -> bool:
        """Let `dt` seconds pass. True if it was still under way, so that a redraw is due."""
        if self.done:
            return False
        self._elapsed += max(dt, 0.0)
        return True

    def finish(self) -> None:
        """Jump to the end."""
        self._elapsed = self.seconds

    def retarget(self, end: float) -> None:
        """Head for another end from where it is now."""
        if end != self.end:
            self.start, self.end, self._elapsed = self.value, end, 0.0
