"""History's list of evenings."""

from functools import partial

from game.evening.model import Evening
from game.i18n.language import _
from game.modes.evening import seat_in
from game.modes.evening_words import standing_rows, verdict
from game.places import Place
from game.scenes.evening.podium import about_evening
from game.scenes.evening.standings import StandingsScene
from game.scenes.history.page import empty_state, next_step, remedy
from game.storage.store import Store
from game.ui.avatars import seat_face
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.widgets import Label, Panel, Row, VirtualList, Widget, with_note

_MOST_FACES = 6
_FEW = 3  # These leave room for an invitation.


class PastEveningsScene(Page):
    default_focus = "evenings"

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store
        self._evenings: list[Evening] = []

    def title(self) -> str:
        return _("Evenings")

    def content(self) -> Widget:
        self._evenings = [evening for evening in self._store.evenings.all() if evening.games]
        kept = _("Each family evening is kept here, with its podium.")
        if not self._evenings:
            return empty_state(_("No evenings yet"), kept, picture="evening")
        count = len(self._evenings)
        evenings = VirtualList("evenings", self.title(), count, 60, self._row, self._open)
        if count <= _FEW:
            another = remedy(_("Family evening"), partial(self.app.go, Place.EVENING))
            invitation = next_step("evening", _("One more?"), kept, another)
            return Panel(evenings.grow(0), invitation, padding=14)
        picture = Illustration("menu/evening")
        return Panel(Row(picture.grow(0.6), evenings, gap=12).grow(), padding=14)

    def _row(self, index: int) -> Widget:
        evening = self._evenings[index]
        seat_for = partial(seat_in, self._store, evening)
        rows = standing_rows(evening, seat_for)
        shown = rows if len(rows) <= _MOST_FACES else rows[: _MOST_FACES - 1]
        faces: list[Widget] = [seat_face(self.app, row.player, 36) for row in shown]
        if others := len(rows) - len(shown):
            more = _("and {n} more").format(n=others)
            faces.append(Label(more, "caption", align="center", lines=1))
        words = with_note(verdict(evening, seat_for), about_evening(evening), elide=True)
        return Row(words.grow(), *faces, gap=4, padding=(12, 4))

    def _open(self, index: int) -> None:
        self.app.push(StandingsScene(self.app, self._store, self._evenings[index]))
