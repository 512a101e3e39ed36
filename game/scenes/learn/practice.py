"""Practice: how many of a person's own mistakes are waiting, and the way to them."""

from functools import partial

from pygame import Rect

from game.i18n.dates import date_text, today
from game.i18n.language import N_, _, ngettext
from game.places import Place
from game.scenes.history.page import HistoryPage
from game.scenes.learn.drawings import add_figures
from game.session.mistake_finder import MistakeFinder
from game.storage.practice import INTERVALS, Workbook
from game.storage.store import Store
from game.ui import art
from game.ui.icons import icon
from game.ui.layout import FILL, columns, rows
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD, MUTED
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Divider, Label, Panel, Picture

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

    def build_loaded(self, body: Rect) -> None:
        book = self.store.practice.of(self._profile)
        left, right = (self.add(Panel(half)) for half in columns(body, 2, self.theme.px(16)))
        self._add_today(left.inner(self.theme), book)
        self._add_record(right.inner(self.theme), book)

    def _add_today(self, room: Rect, book: Workbook) -> None:
        theme, due = self.theme, len(book.due(today()))
        heights = [FILL, theme.title.line_height, 3 * theme.body.line_height, theme.px(48)]
        picture, headline, about, foot = rows(room, heights, theme.s)
        emblem = art.ornament("drum" if due else "lotus", min(picture.h - theme.m, theme.px(190)))
        self.add(Picture(picture, emblem))
        words = ngettext("{n} exercise for today", "{n} exercises for today", due).format(n=due)
        style = theme.title.sized(theme.px(24)).tinted(EGGSHELL)
        self.add(Label(headline, words if due else _("Nothing is waiting"), style, "center"))
        self.add(Label(about, self._note(book), theme.body.tinted(MUTED), "center", "top", True))
        if due:
            start = partial(self.app.go, Place.NEXT_EXERCISE)
            self.add(Button("start", foot, _("Start"), start, "primary", "play"))
        elif not self._waiting:
            self.add(Button("play", foot, _("Play a game"), partial(self.app.go, Place.LAST_TABLE)))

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

    def _add_record(self, room: Rect, book: Workbook) -> None:
        theme, due = self.theme, len(book.due(today()))
        figures = {
            _("For today"): due,
            _("For later"): len(book.exercises) - due,
            _("Learnt"): book.learnt,
        }
        heights = [theme.s, theme.heading.line_height, FILL]
        line, heading, rest = rows(add_figures(self, room, figures), heights, theme.s)
        self.add(Divider(line))
        self.add(Label(heading, _("How it works"), theme.heading))
        for (picture, point), row in zip(_POINTS.items(), rows(rest, len(_POINTS)), strict=True):
            left, place = columns(row, [theme.px(26), FILL], theme.m)
            words = _(point).format(first=INTERVALS[1], second=INTERVALS[2])
            self.add(Picture(left, icon(picture, left.w, GOLD)))
            self.add(Label(place, words, theme.body, wrap=True))
