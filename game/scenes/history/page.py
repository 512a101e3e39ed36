"""What History and Statistics share: waiting for the database, and having nothing to show."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.i18n.language import _
from game.i18n.numbers import percent_text
from game.places import Place
from game.scenes.history.charts import draw_bar
from game.scenes.notices import notice_text
from game.storage.history import History
from game.storage.notices import Notice, Trouble
from game.storage.store import Store
from game.ui import art, text
from game.ui.layout import FILL, centred, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Canvas, Label, Panel, Picture

Remedy = tuple[str, Callable[[], object]]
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
        self._bar: Canvas | None = None

    def load(self) -> None:
        """Read what the page shows from `history`."""
        raise NotImplementedError

    def build_loaded(self, body: Rect) -> None:
        raise NotImplementedError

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

    def build_page(self, body: Rect) -> None:
        self._bar = None
        if self.ready:
            self.build_loaded(body)
        elif self._trouble and self._trouble.trouble is Trouble.BUSY:
            advice = _(
                "Another program has its file open. Your games appear as soon as it lets go."
            )
            self.add_empty_state(body, _("History is busy"), advice)
        elif self._trouble:
            self.add_empty_state(body, _("History cannot be shown"), notice_text(self._trouble))
        elif self._waited < _UNNOTICED_WAIT:
            self.add(Panel(body))
        else:
            advice = _("You can leave at any time. It will go on from where it stopped.")
            foot = self.add_empty_state(body, _("Bringing your games up to date"), advice)
            self._bar = self.add(Canvas(foot, self._draw_progress))

    def add_empty_state(
        self, rect: Rect, heading: str, advice: str, remedy: Remedy | None = None
    ) -> Rect:
        """A lotus, what is missing, and a button that does something about it, or room for one."""
        theme = self.theme
        inner = self.add(Panel(rect)).inner(theme)
        lotus = art.ornament("lotus", theme.px(96))
        column = centred(inner, min(inner.w, theme.text_px(440)), inner.h)
        words = min(text.height(advice, theme.body, column.w) + theme.m, inner.h // 2)
        sizes = [FILL, lotus.height, theme.heading.line_height, words, theme.control, FILL]
        picture, top, middle, foot = rows(column, sizes, theme.s)[1:-1]
        self.add(Picture(picture, lotus))
        self.add(Label(top, heading, theme.heading, "center", elide=True))
        self.add(Label(middle, advice, theme.body, "center", "top", wrap=True, elide=True))
        if remedy:
            label, act = remedy
            place = centred(foot, max(theme.px(160), button_width(theme, label)), foot.h)
            self.add(Button("remedy", place, label, act, "primary"))
        return foot

    def add_invitation(self, rect: Rect, advice: str) -> None:
        def set_up() -> None:
            self.app.pop()
            self.app.go(Place.SETUP)

        self.add_empty_state(rect, _("No games yet"), advice, (_("Play a game"), set_up))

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
            if self._share and self._trouble:
                self._trouble = None
                self.refresh()
            if self._bar:
                self._bar.invalidate()

    def _draw_progress(self, surface: Surface, rect: Rect) -> None:
        theme, share = self.theme, self._share or 0
        bar, figure = rows(rect, [theme.px(12), FILL], theme.xs)
        draw_bar(surface, bar, [(share, GOLD)])
        text.draw_text(surface, percent_text(share), theme.strong, figure, "center")
