"""The daily deal: today's game, the streak, and a result to pass on."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from game.engine.daily import DAILY_PRESETS
from game.i18n.dates import date_text, today
from game.i18n.language import _
from game.i18n.learn.daily import WEEKDAYS, outcome_text, shared_result
from game.i18n.names import preset_name
from game.i18n.spoken import sentences
from game.modes import daily
from game.modes.seating import usual_preset
from game.places import TodaysDeal
from game.scenes.desktop import copy_text
from game.scenes.learn.drawings import game_choice
from game.storage.store import Store
from game.ui import art, paint
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, JADE, MUTED, WELL
from game.ui.widgets import (
    Button,
    Canvas,
    Child,
    Column,
    Divider,
    Grid,
    Heading,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
    big_figure,
)

WEEKS = 5


class DailyScene(Page):
    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store, self._preset = store, usual_preset(store, DAILY_PRESETS)

    def title(self) -> str:
        return _("Daily deal")

    def tools(self) -> Sequence[Child]:
        return [game_choice(DAILY_PRESETS, self._preset, partial(setattr, self, "_preset"))]

    def content(self) -> Widget:
        self._day, self._results = today(), self._store.progress.daily_in(self._preset)
        return Grid(self._today(), self._record(), across=2, gap=16)

    def update(self, dt: float) -> None:
        if self._day != today():
            self.refresh()

    def _today(self) -> Widget:
        result = self._results.get(self._day)
        second: Widget
        if result:
            emblem = "crown" if result.place == 1 else "lotus"
            words = outcome_text(result.place, result.cards_left, self._preset)
            note = _("That is today’s result. A new deal comes at midnight.")
            first = Button("copy", _("Copy result"), self._copy, "primary", "copy")
            second = Button("play", _("Play it again for practice"), self._play)
        else:
            emblem, words = "drum", _("Today’s deal is waiting")
            note = _("Everyone gets these cards today, against three Hard opponents.")
            begun = daily.begun(self._store, self._day, self._preset)
            label = _("Continue") if begun else _("Play today’s deal")
            first = Button("play", label, self._play, "primary", "play")
            second = Label(
                _("Only your first try counts, and it is rated."), "caption", align="center"
            )
        self.default_focus = first.id
        return Panel(
            Heading(date_text(self._day), align="center"),
            Picture(partial(art.ornament, emblem), 190, aspect=None).grow(),
            Heading(words, self.theme.title.sized(self.theme.px(24)), EGGSHELL, align="center"),
            Column(Label(note, ink=MUTED, align="center")).sized(height=64),
            first.sized(height=46),
            second.sized(height=38),
        )

    def _record(self) -> Widget:
        results = self._results
        figures = Row(
            big_figure(_("Day streak"), str(daily.current_streak(self._store))),
            big_figure(_("Longest streak"), str(daily.best_streak(self._store))),
            big_figure(_("Days won"), str(sum(result.place == 1 for result in results.values()))),
        )
        played = (
            f"{date_text(day)}: {outcome_text(result.place, result.cards_left, self._preset)}"
            for day in reversed(self._days())
            if (result := results.get(day))
        )
        calendar = Canvas(self._draw_calendar, sentences(*played))
        return Panel(figures, Divider(), calendar.grow(), gap=12)

    def _days(self) -> list[date]:
        """Those on the calendar, from a Monday up to today."""
        count = 7 * (WEEKS - 1) + self._day.isoweekday()
        return [self._day - timedelta(days=ago) for ago in reversed(range(count))]

    def _draw_calendar(self, surface: Surface, rect: Rect) -> None:
        theme, small = self.theme, self.theme.caption
        heights = [small.line_height, *[FILL] * WEEKS, small.line_height + theme.xs]
        heads, *weeks, key = rows(rect, heights, theme.xs)
        for name, head in zip(WEEKDAYS, columns(heads, 7, theme.xs), strict=True):
            draw_text(surface, _(name), small, head, "center")
        cells = (cell for week in weeks for cell in columns(week, 7, theme.xs))
        for day, cell in zip(self._days(), cells, strict=False):
            self._draw_day(surface, cell, day)
        draw_text(surface, _("★ won     ✓ played"), small, key, "center", "bottom")

    def _draw_day(self, surface: Surface, cell: Rect, day: date) -> None:
        theme, result = self.theme, self._results.get(day)
        won = result is not None and result.place == 1
        ground, ink = (GOLD, INK) if won else (JADE, EGGSHELL) if result else (WELL, MUTED)
        edge = GOLD_LIGHT if day == self._day else None
        paint.rounded(surface, cell, ground, theme.px(7), edge, theme.px(2))
        number = centred(cell, cell.w, theme.body.line_height)
        if result:
            number.y -= theme.s
            mark = icon("star" if won else "check", theme.px(15), ink)
            surface.blit(mark, mark.get_rect(midtop=number.midbottom))
        draw_text(
            surface, str(day.day), theme.body.tinted(ink), inset(number, theme.xs, 0), "center"
        )

    def _play(self) -> None:
        self.app.go(TodaysDeal(self._preset))

    def _copy(self) -> None:
        result, days = self._results[self._day], daily.current_streak(self._store)
        day, outcome = (
            date_text(self._day),
            outcome_text(result.place, result.cards_left, self._preset),
        )
        if self._preset != DAILY_PRESETS[0]:
            day += f" ({preset_name(self._preset)})"
        text = shared_result(day, outcome, result.cards_left, result.assisted, days)
        copy_text(self.app, text)
