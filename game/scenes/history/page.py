"""What History and Statistics share: waiting for the database, and having nothing to show."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.numbers import percent_text
from game.places import Place
from game.scenes.notices import notice_text
from game.storage.history import History
from game.storage.notices import Notice, Trouble
from game.storage.store import Store
from game.ui import art
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets import (
    Button,
    Child,
    Heading,
    Label,
    Panel,
    Picture,
    ProgressBar,
    Scroll,
    Spacer,
    Widget,
)

_UNNOTICED_WAIT = 0.3  # seconds
_RETRY = 1.0


class HistoryPage(Page):
    """Shows progress while stored games are brought up to date, and says so if they cannot be."""

    history: History

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self.store = store
        self.ready = False
        self._share: float | None = None
        self._trouble: Notice | None = None
        self._waited = 0.0

    def load(self) -> None:
        """Read what the page shows from `history`."""
        raise NotImplementedError

    def loaded_content(self) -> Widget:
        raise NotImplementedError

    def loaded_tools(self) -> Sequence[Child]:
        return ()

    def enter(self) -> None:
        self.ready, self._waited = False, 0.0
        self._poll()
        self.refresh()

    def update(self, dt: float) -> None:
        if self.ready:
            if self.history.trouble:  # It has been locked since, say.
                self.enter()
            return
        before, self._waited = self._waited, self._waited + dt
        if self._share is not None or self._waited // _RETRY > before // _RETRY:
            self._poll()
        if before < _UNNOTICED_WAIT <= self._waited:
            self.refresh()

    def tools(self) -> Sequence[Child]:
        return self.loaded_tools() if self.ready else ()

    def content(self) -> Widget:
        if self.ready:
            return self.loaded_content()
        if self._trouble and self._trouble.trouble is Trouble.BUSY:
            advice = _(
                "Another program has its file open. Your games appear as soon as it lets go."
            )
            return empty_state(_("History is busy"), advice)
        if self._trouble:
            return empty_state(_("History cannot be shown"), notice_text(self._trouble))
        if self._waited < _UNNOTICED_WAIT:
            return Panel()
        heading, share = _("Bringing your games up to date"), self._share or 0
        return empty_state(
            heading,
            _("You can leave at any time. It will go on from where it stopped."),
            ProgressBar(share, heading, thickness=12).sized(440),
            Label(percent_text(share), "strong"),
        )

    def invitation(self, advice: str) -> Widget:
        def set_up() -> None:
            self.app.pop()
            self.app.go(Place.SETUP)

        return empty_state(_("No games yet"), advice, remedy(_("Play a game"), set_up))

    def _poll(self) -> None:
        before, self._share = self._share, self.store.history_progress()
        if self._share is None:
            self.history = self.store.history
            self.history.players()  # Any answer that needs the counting shows what is wrong.
            trouble, self._trouble = self._trouble, self.history.trouble
            self.ready = self._trouble is None
            if self.ready:
                self.load()
            if self.ready or trouble is None:
                self.refresh()
        elif self._share != before:
            if self._share:
                self._trouble = None
            self.refresh()


def empty_state(heading: str, advice: str, *below: Child) -> Widget:
    """A lotus, what is missing, and anything that can be done about it."""
    return Panel(
        Picture(partial(art.ornament, "lotus"), 96, aspect=None),
        Heading(heading, elide=True),
        Scroll("advice", Label(advice, align="center")).grow(0).sized(460),
        Spacer(4),
        *below,
        align="center",
        justify="center",
    )


def remedy(label: str, act: Callable[[], object]) -> Button:
    return Button("remedy", label, act, "primary").sized(160)
