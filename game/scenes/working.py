"""A task that is too long for a frame, run in a thread behind a progress bar."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import Generic, TypeVar

from game.i18n.language import _
from game.storage.folder import Report
from game.ui.dialog import Modal
from game.ui.scene import Shell
from game.ui.widgets import Child, Heading, Label, ProgressBar

T = TypeVar("T")
Done = Callable[[Callable[[], T]], object]
"""Is given a function that returns the task's result, or raises its error."""


class Working(Modal, Generic[T]):
    """Closing it stops the task at its next report, so a task must be safe to stop there."""

    width = 440

    def __init__(
        self, app: Shell, title: str, task: Callable[[Report], T], done: Done[T], *, escapable: bool
    ) -> None:
        super().__init__(app)
        self._title, self._task, self._done, self._escapable = title, task, done, escapable
        self._result: Future[T] = Future()
        self._share: float | None = None
        self._shown: float | None = None
        self._closed = False
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def content(self) -> Sequence[Child]:
        waiting = Label(_("One moment…"))
        bar = waiting if self._share is None else ProgressBar(self._share, self._title, 12)
        return [Heading(self._title, elide=True), bar]

    def update(self, dt: float) -> None:
        if self._result.done():
            self.app.pop()
            self._done(self._result.result)
        elif self._share != self._shown:
            self._shown = self._share
            self.refresh()

    def back(self) -> None:
        if self._escapable:
            super().back()

    def close(self) -> None:
        self._closed = True
        self._thread.join(0 if self._escapable else None)

    def _report(self, share: float) -> None:
        if self._closed:
            raise CancelledError
        self._share = round(share, 2)

    def _run(self) -> None:
        try:
            self._result.set_result(self._task(self._report))
        except Exception as error:
            self._result.set_exception(error)


def work(app: Shell, title: str, task: Callable[[Report], T], done: Done[T], *, long: bool) -> None:
    """For a task that only reads. A short one is simply done now."""
    if long:
        app.push(Working(app, title, task, done, escapable=True))
    else:
        done(lambda: task(float))
