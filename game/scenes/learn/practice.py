"""Practice: how many of a person's own mistakes are waiting, and the way to them."""

from functools import partial

from game.i18n.dates import date_text, today
from game.i18n.language import N_, _, ngettext
from game.i18n.learn.practice import exercises_due_text
from game.places import Place
from game.scenes.history.page import HistoryPage
from game.session.mistake_finder import MistakeFinder
from game.storage.practice import INTERVALS, Workbook
from game.storage.store import Store
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, MUTED
from game.ui.widgets import (
    Button,
    Divider,
    Grid,
    Heading,
    IconDisc,
    Label,
    Panel,
    Row,
    Spacer,
    Widget,
    big_figure,
)

_POINTS = {
    "eye": N_("You see only what you could see then. Any move about as good as the best is right."),
    "check": N_("Get it right at once, and it comes back in {first} days, then in {second}."),
    "undo": N_("Miss it, and it comes back the next day."),
    "star": N_("Get it right three times running, and it is learnt."),
}


class PracticeScene(HistoryPage):
    default_focus = "start"

    def __init__(self, app: Shell, store: Store, mistake_finder: MistakeFinder) -> None:
        super().__init__(app, store)
        self._mistake_finder, self._waiting = mistake_finder, 0
        self._profile = store.person.id if store.person else ""

    def title(self) -> str:
        return _("Practice")

    def load(self) -> None:
        self._waiting = self._mistake_finder.waiting(self._profile)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.ready:
            self._mistake_finder.look([self._profile])
            if self._waiting != self._mistake_finder.waiting(self._profile):
                self.load()
                self.refresh()

    def loaded_content(self) -> Widget:
        book = self.store.practice.of(self._profile)
        return Grid(self._today(book), self._record(book), across=2, gap=16)

    def _today(self, book: Workbook) -> Widget:
        due, go = len(book.due(today())), self.app.go
        words = exercises_due_text(due)
        style = self.theme.title.sized(self.theme.px(24))
        foot: Widget = Spacer(0)
        if due:
            foot = Button("start", _("Start"), partial(go, Place.NEXT_EXERCISE), "primary", "play")
        elif not self._waiting:
            foot = Button("play", _("Play a game"), partial(go, Place.LAST_TABLE))
        return Panel(
            Illustration("menu/learn").grow(),
            Heading(words if due else _("Nothing is waiting"), style, EGGSHELL, align="center"),
            Label(self._note(book), ink=MUTED, align="center", lines=2),
            foot.sized(height=48),
        )

    def _note(self, book: Workbook) -> str:
        if games := self._waiting:
            looking = ngettext(
                "Looking through {n} more game…", "Looking through {n} more games…", games
            )
            return looking.format(n=games)
        if book.due(today()):
            return _("Each is one decision from a game that you played.")
        if book.exercises:
            day = min(exercise.due for exercise in book.exercises)
            return _("The next one comes back on {date}.").format(date=date_text(day))
        return _("Play some games. Your clearest mistakes will come here by themselves.")

    def _record(self, book: Workbook) -> Widget:
        def point(icon: str, words: str) -> Widget:
            told = Label(_(words).format(first=INTERVALS[1], second=INTERVALS[2]))
            return Row(IconDisc(icon, 40), told.grow(), gap=12).grow()

        due = len(book.due(today()))
        figures = Row(
            big_figure(_("For today"), str(due)),
            big_figure(_("For later"), str(len(book.exercises) - due)),
            big_figure(_("Learnt"), str(book.learnt)),
        )
        points = map(point, _POINTS, _POINTS.values())
        return Panel(figures, Divider(), Heading(_("How it works")), *points)
