"""History's list of evenings."""

from functools import partial

from game.engine.record import MAX_PLAYERS
from game.evening.model import Evening
from game.i18n.language import _
from game.modes.evening import seat_in
from game.modes.evening_words import standing_rows, verdict
from game.places import Place
from game.scenes.evening.at_table import gathering
from game.scenes.evening.podium import about_evening, draw_small_podium
from game.scenes.evening.standings import StandingsScene
from game.scenes.history.page import remedy
from game.storage.store import Store
from game.ui.avatars import seat_face
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets import (
    Column,
    Decoration,
    Heading,
    Label,
    Panel,
    Row,
    VirtualList,
    Widget,
    with_note,
)

_MOST_FACES = 4
_FEW = 3  # These leave room for an invitation.


class PastEveningsScene(Page):
    default_focus = "evenings"

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store
        self._evenings: list[Evening] = []
        self._staged = 0  # whose podium is on show

    def title(self) -> str:
        return _("Evenings")

    def update(self, dt: float) -> None:
        if self._marked() != self._staged:
            self.refresh()

    def _marked(self) -> int:
        rows = self.find("evenings")
        marked = (rows.selected or 0) if isinstance(rows, VirtualList) else 0
        return marked if marked < len(self._evenings) else 0

    def content(self) -> Widget:
        self._evenings = [evening for evening in self._store.evenings.all() if evening.games]
        self._staged = self._marked()
        kept = _("Each family evening is kept here, with its podium.")
        another = remedy(_("Family evening"), partial(self.app.go, Place.EVENING))
        if not self._evenings:
            words = Row(Column(Heading(_("No evenings yet")), Label(kept), gap=0).grow(), another)
            return Panel(gathering(self.app, []).grow(), words, padding=14)
        count, staged = len(self._evenings), self._evenings[self._staged]
        evenings = VirtualList("evenings", self.title(), count, 60, self._row, self._open)
        rows = standing_rows(staged, partial(seat_in, self._store, staged))
        stage = Column(
            Decoration(partial(draw_small_podium, self.app, rows)).grow(),
            Label(about_evening(staged), "caption", align="center", lines=1),
        )
        side: list[Widget] = [evenings]
        if count <= _FEW:
            here = [row.player for row in rows[:MAX_PLAYERS]]
            words = Row(with_note(_("One more?"), kept).grow(), another)
            side = [evenings.grow(0), gathering(self.app, here).grow(), words]
        return Row(stage.grow(0.75), Panel(*side, padding=14).grow(), gap=12)

    def _row(self, index: int) -> Widget:
        evening = self._evenings[index]
        seat_for = partial(seat_in, self._store, evening)
        rows = standing_rows(evening, seat_for)
        shown = rows if len(rows) <= _MOST_FACES else rows[: _MOST_FACES - 1]
        faces: list[Widget] = [seat_face(self.app, row.player, 32) for row in shown]
        if others := len(rows) - len(shown):
            more = _("and {n} more").format(n=others)
            faces.append(Label(more, "caption", align="center", lines=1))
        words = with_note(verdict(evening, seat_for), about_evening(evening), elide=True)
        return Row(words.grow(), *faces, gap=4, padding=(12, 4))

    def _open(self, index: int) -> None:
        self.app.push(StandingsScene(self.app, self._store, self._evenings[index]))
