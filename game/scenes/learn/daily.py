"""The daily deal: today's game, the streak, and a result to pass on."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from game.engine.daily import DAILY_PRESETS, longest_streak
from game.i18n.dates import date_text, today
from game.i18n.language import _
from game.i18n.learn.daily import WEEKDAYS, outcome_text, shared_result
from game.i18n.names import preset_name
from game.modes import daily
from game.modes.seating import usual_preset
from game.places import TodaysDeal
from game.scenes.desktop import copy_text
from game.scenes.learn.drawings import add_figures, add_game_choice
from game.storage.store import Store
from game.ui import art, paint
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, grid, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, JADE, MUTED, WELL
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Canvas, Divider, Label, Panel

WEEKS = 5


class DailyScene(Page):
    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store, self._preset = store, usual_preset(store, DAILY_PRESETS)

    def title(self) -> str:
        return _("Daily deal")

    def build_page(self, body: Rect) -> None:
        self._day, self._results = today(), self._store.progress.daily_in(self._preset)
        add_game_choice(self, DAILY_PRESETS, self._preset, partial(setattr, self, "_preset"))
        left, right = (self.add(Panel(half)) for half in columns(body, 2, self.theme.px(16)))
        self._add_today(left.inner(self.theme))
        self._add_record(right.inner(self.theme))

    def update(self, dt: float) -> None:
        if self._day != today():
            self.refresh()

    def _add_today(self, room: Rect) -> None:
        theme, result = self.theme, self._results.get(self._day)
        heights = [theme.heading.line_height, FILL, theme.title.line_height]
        heights += [3 * theme.body.line_height, theme.px(48), theme.control]
        day, picture, headline, about, first, second = rows(room, heights, theme.s)
        self.add(Label(day, date_text(self._day), theme.heading, "center"))
        self.add(Canvas(picture, self._draw_emblem))
        if result:
            words = outcome_text(result.place, result.cards_left, self._preset)
            note = _("That is today’s result. A new deal comes at midnight.")
            self.add(Button("copy", first, _("Copy result"), self._copy, "primary", "copy"))
            self.add(Button("play", second, _("Play it again for practice"), self._play))
        else:
            words = _("Today’s deal is waiting")
            note = _("Everyone gets these cards today, against three Hard opponents.")
            begun = daily.begun(self._store, self._day, self._preset)
            label = _("Continue") if begun else _("Play today’s deal")
            self.add(Button("play", first, label, self._play, "primary", "play"))
            self.add(Label(second, _("Only your first game counts."), theme.caption, "center"))
        self.default_focus = "copy" if result else "play"
        self.add(Label(headline, words, theme.title.sized(theme.px(24)).tinted(EGGSHELL), "center"))
        self.add(Label(about, note, theme.body.tinted(MUTED), "center", "top", wrap=True))

    def _add_record(self, room: Rect) -> None:
        theme, results = self.theme, self._results
        played = self._store.progress.daily_days
        figures = {
            _("Day streak"): daily.current_streak(self._store),
            _("Longest streak"): longest_streak(played),
            _("Days won"): sum(result.place == 1 for result in results.values()),
        }
        heights = [theme.m, FILL, theme.caption.line_height]
        line, days, key = rows(add_figures(self, room, figures), heights, theme.s)
        self.add(Divider(line))
        self.add(Canvas(days, self._draw_calendar))
        self.add(Label(key, _("★ won     ✓ played"), theme.caption, "center"))

    def _draw_emblem(self, surface: Surface, rect: Rect) -> None:
        result = self._results.get(self._day)
        name = "drum" if result is None else "crown" if result.place == 1 else "lotus"
        picture = art.ornament(name, min(rect.h - self.theme.m, self.theme.px(190)))
        surface.blit(picture, picture.get_rect(center=rect.center))

    def _draw_calendar(self, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        heads, cells = rows(rect, [theme.caption.line_height, FILL], theme.xs)
        for name, head in zip(WEEKDAYS, columns(heads, 7, theme.xs), strict=True):
            draw_text(surface, _(name), theme.caption, head, "center")
        first = self._day - timedelta(days=self._day.weekday(), weeks=WEEKS - 1)
        for offset, cell in enumerate(grid(cells, 7, WEEKS, theme.xs)):
            if (day := first + timedelta(days=offset)) <= self._day:
                self._draw_day(surface, cell, day)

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
