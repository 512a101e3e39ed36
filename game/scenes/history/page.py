"""What the pages that read past games share: waiting for the index, and having nothing to show."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.numbers import percent_text
from game.places import Place
from game.storage.history import History
from game.storage.store import Store
from game.ui import art
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Heading,
    Label,
    Panel,
    Picture,
    ProgressBar,
    Row,
    Scroll,
    Widget,
)

_UNNOTICED_WAIT = 0.3  # seconds
_PATIENCE = 2.0  # for the first batch of games, which is usually the only one


class HistoryPage(Page):
    """Shows progress while stored games are brought up to date."""

    history: History

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self.store = store
        self.ready = False
        self._share: float | None = None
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
        self.store.look_again()
        self._poll(_PATIENCE)
        self.refresh()

    def update(self, dt: float) -> None:
        if not self.ready:
            before, self._waited = self._waited, self._waited + dt
            self._poll(0)
            if before < _UNNOTICED_WAIT <= self._waited:
                self.refresh()
        elif not self.history.is_ready:  # An answer found damage, or a game has been saved.
            self.enter()

    def tools(self) -> Sequence[Child]:
        return self.loaded_tools() if self.ready else ()

    def content(self) -> Widget:
        if self.ready:
            return self.loaded_content()
        if self._waited < _UNNOTICED_WAIT:
            return Column()
        heading, share = _("Bringing your games up to date"), self._share or 0
        return empty_state(
            heading,
            _("You can leave at any time. It will go on from where it stopped."),
            ProgressBar(share, heading, thickness=12).sized(440),
            Label(percent_text(share), "strong"),
        )

    def invitation(self, advice: str) -> Widget:
        return empty_state(_("No games yet"), advice, remedy(_("Play a game"), self.set_up))

    def set_up(self) -> None:
        self.app.pop()
        self.app.go(Place.SETUP)

    def _poll(self, patience: float) -> None:
        before, self._share = self._share, self.store.history_progress(patience)
        if self._share is None:
            self.history, self.ready = self.store.history, True
            self.load()
        if self.ready or self._share != before:
            self.refresh()


def empty_state(heading: str, advice: str, *below: Child, picture: str = "waiting") -> Widget:
    """A picture, what is missing, and anything that can be done about it."""
    card = Panel(
        Illustration(f"menu/{picture}").grow(most=240),
        Heading(heading, align="center", elide=True),
        Scroll("advice", Label(advice, align="center")).grow(0),
        Column(*below, align="center"),
    )
    return Column(card.sized(500), align="center", justify="center")


def next_step(picture: str | Widget, heading: str, advice: str, *below: Child) -> Widget:
    """Fills the room under a short list with what would make it longer."""
    said = Heading(heading), advice and Label(advice)
    words = Column(*said, *below, gap=8, align="start", justify="center")
    shown = Illustration(f"menu/{picture}") if isinstance(picture, str) else picture
    return Row(shown.grow(), words.grow(1.1), gap=16, padding=4).grow()


def face_down(app: Shell, width: float) -> Widget:
    """A card that stands for a game still to be played."""
    return Picture(partial(art.card_back, app.settings.card_back), width, aspect=1.4)


def remedy(label: str, act: Callable[[], object]) -> Button:
    return Button("remedy", label, act, "primary").sized(160)
