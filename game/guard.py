"""Keeps an action that cannot be taken back from firing on a press meant for something else.

A button often appears where another has just been: Call Sâm under Next game, or the next person's
✕ under the one just pressed. The second half of a double press, or a press already on its way when
the screen changed, must not reach it.
"""

import math
from collections.abc import Callable, Hashable, Iterable

GUARD_SECONDS = 0.5
"""The usual limit of a double click."""


class Guard:
    """Each screen has one. It is told what is on show, and asked before each press."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since: dict[Hashable, float] = {}

    def show(self, irreversible: Iterable[Hashable]) -> None:
        """Name the irreversible actions on show. Those that were there before keep their age."""
        now = self._now()
        self._since = {action: self._since.get(action, now) for action in irreversible}

    def allows(self, action: Hashable) -> bool:
        return self._now() - self._since.get(action, -math.inf) >= GUARD_SECONDS

    def drop(self) -> None:
        """The person has shown that they see this screen, as by picking a card from it."""
        self._since = dict.fromkeys(self._since, -math.inf)
