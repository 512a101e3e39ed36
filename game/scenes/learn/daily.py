"""The daily deal: today's game, the streak, and a result to pass on."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from itertools import starmap
from math import inf

from pygame import Rect, Surface

from game.engine.daily import DAILY_PRESETS
from game.i18n.dates import date_text, today
from game.i18n.language import _
from game.i18n.learn.daily import WEEKDAYS, outcome_text, shared_result, with_help_text
from game.i18n.names import preset_name
from game.i18n.numbers import points_text
from game.i18n.spoken import sentences
from game.league.words import among_text, par_text, place_in_room
from game.modes import daily
from game.modes.seating import usual_preset
from game.places import TodaysDeal, TodaysField
from game.scenes.desktop import copy_text
from game.scenes.learn.drawings import game_choice
from game.scenes.standing.change import RatingLine
from game.standing.par import par_of
from game.storage.owed import begun_try
from game.storage.profiles import Profile
from game.storage.progress import DailyResult
from game.storage.store import Store
from game.ui import paint
from game.ui.avatars import person_face
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, JADE, MUTED, PANEL_LIGHT
from game.ui.widgets import (
    Button,
    Canvas,
    Child,
    Divider,
    Grid,
    Heading,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    big_figure,
)

WEEKS = 5

_FEW = 3  # So few players leave room for a picture.


class DailyScene(Page):
    def __init__(self, app: Shell, store: Store, preset: str = "") -> None:
        super().__init__(app)
        self._store, self._preset = store, preset or usual_preset(store, DAILY_PRESETS)
        self._rating = RatingLine(store)

    def title(self) -> str:
        return _("Today’s deal")

    def tools(self) -> Sequence[Child]:
        return [game_choice(DAILY_PRESETS, self._preset, partial(setattr, self, "_preset"))]

    def content(self) -> Widget:
        self._day, self._results = today(), self._store.progress.daily_in(self._preset)
        return Grid(self._today(), self._record(), across=2, gap=16)

    def update(self, dt: float) -> None:
        if self._day != today() or self._rating.follow(self._match_id if self._has_field else ""):
            self.refresh()

    def _today(self) -> Widget:
        self._match_id = begun_try(self._store, self._day, self._preset) or ""
        self._has_field = bool(self._store.matches.field(self._match_id))
        if result := self._results.get(self._day):
            return self._played(result)
        label = _("Continue") if self._match_id else _("Play today’s deal")
        note = _("Everyone gets these cards today, against three Hard opponents.")
        note += " " + _("Afterwards you see what a field of characters made of them.")
        terms = _("Only your first try counts, and it is rated.")
        if not daily.would_be_rated(self._store, self._preset):
            terms = _(
                "Only your first try counts. It is not rated: someone here has seen the cards."
            )
        wait = daily.held_up(self._store, self._preset)
        headline = _("Your game is in progress") if self._match_id else _("Today’s deal is waiting")
        self.default_focus = "play"
        return Panel(
            Heading(date_text(self._day), align="center"),
            Illustration("menu/daily").grow(),
            self._headline(headline),
            Label(note, ink=MUTED, align="center"),
            Button("play", label, self._play, "primary", "play", enabled=not wait).sized(height=46),
            Label(wait or terms, "caption", align="center"),
        )

    def _headline(self, words: str) -> Widget:
        return Heading(words, self.theme.title.sized(self.theme.px(24)), EGGSHELL, align="center")

    def _played(self, result: DailyResult) -> Widget:
        field = self._store.matches.field(self._match_id)
        place = place_in_room(result.points, [game.points for game in field])
        among = big_figure(among_text(len(field) + 1), place, "title")
        if {game.points for game in field} == {result.points}:  # A place that all share is none.
            note = _("all {n} scored the same").format(n=len(field) + 1)
            among = big_figure(note, _("A tie"), "title", EGGSHELL)
        figures = bool(field) and Row(
            big_figure(_("Your points"), points_text(result.points), "title"),
            big_figure(_("Others’ average"), par_text(par_of(field)), "title", EGGSHELL).grow(1.4),
            among.grow(1.7),
        )
        picture = Illustration("menu/league" if _is_won(result) else "menu/daily")
        household, crowded = self._household(), len(self._store.profiles.all()) > _FEW
        others = partial(self.app.go, TodaysField(self._match_id, slowly=not field))
        self.default_focus = "copy"
        return Panel(
            Heading(date_text(self._day), align="center"),
            self._headline(self._outcome(result)),
            figures,
            self._rating.words and Label(self._rating.words, "caption", GOLD_LIGHT, align="center"),
            household and household.grow(float(crowded)),
            not crowded and picture.grow(),
            Label(_("A new deal comes at midnight."), "caption", align="center"),
            Row(
                Button("copy", _("Copy result"), self._copy, "primary", "copy").grow(),
                self._match_id and Button("field", _("Compare"), others, icon="people").grow(),
                align="stretch",
            ).sized(height=44),
            Button("play", _("Play it again for practice"), self._play),
        )

    def _outcome(self, result: DailyResult) -> str:
        words = outcome_text(result.place, result.cards_left, self._preset)
        return with_help_text(words) if result.assisted else words

    def _household(self) -> Widget | None:
        """How everyone here did, unaided tries first. It would be a spoiler before one's own."""
        store = self._store
        results = {
            person: store.progress_of(person.id).daily_in(self._preset).get(self._day)
            for person in store.profiles.all()
        }

        def row(person: Profile, result: DailyResult | None) -> Widget:
            words = result and self._outcome(result)
            points = points_text(result.points) if result else ""
            return Row(
                person_face(person, 30),
                Label(person.name, "strong", elide=True).grow(),
                Label(words or _("Not played yet"), "caption", lines=1),
                Label(points, "strong", align="right", lines=1).sized(38),
                padding=(8, 3),
                ground=partial(paint.plate, selected=person == store.person),
            )

        def order(entry: tuple[Profile, DailyResult | None]) -> tuple[float, ...]:
            return (own.assisted, -own.points) if (own := entry[1]) else (inf,)

        best = sorted(results.items(), key=order)
        return Scroll("household", *starmap(row, best), gap=4) if len(results) > 1 else None

    def _record(self) -> Widget:
        results = self._results
        figures = Row(
            big_figure(_("Day streak"), str(daily.current_streak(self._store))),
            big_figure(_("Longest streak"), str(daily.best_streak(self._store))),
            big_figure(_("Days won"), str(sum(map(_is_won, results.values())))),
        )
        played = (
            f"{date_text(day)}: {self._outcome(result)}"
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
        won = result is not None and _is_won(result)
        ground, ink = (GOLD, INK) if won else (JADE, EGGSHELL) if result else (PANEL_LIGHT, MUTED)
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
        field = [game.points for game in self._store.matches.field(self._match_id)]
        copy_text(
            self.app, shared_result(day, outcome, result.points, field, days, result.assisted)
        )


def _is_won(result: DailyResult) -> bool:
    return result.place == 1 and not result.assisted
