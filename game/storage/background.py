"""One thread for the disk work that is too slow for a frame."""

import threading
from collections.abc import Callable, Hashable


class Background:
    """Runs chores in order. A chore replaces a waiting one with the same key.

    The thread lives only while there is work, and is not a daemon, so the program cannot exit
    in the middle of a chore.
    """

    def __init__(self) -> None:
        self._chores: dict[Hashable, Callable[[], object]] = {}
        self._changed = threading.Condition()
        self._running = False
        self._error: Exception | None = None

    def do(self, key: Hashable, chore: Callable[[], object]) -> None:
        with self._changed:
            self._chores[key] = chore
            if not self._running:
                self._running = True
                threading.Thread(target=self._work, name="storage").start()

    def wait(self) -> None:
        """Block until every chore is done."""
        with self._changed:
            self._changed.wait_for(lambda: not self._running)
        self.check()

    def check(self) -> None:
        """Raise here whatever a chore raised. Chores handle disk trouble, so this is a bug."""
        error, self._error = self._error, None
        if error is not None:
            raise error

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._chores:
                    self._running = False
                    self._changed.notify_all()
                    return
                chore = self._chores.pop(next(iter(self._chores)))
            try:
                chore()
            except Exception as error:
                self._error = error
