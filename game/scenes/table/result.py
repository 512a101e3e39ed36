"""A game's result itemised: the places, the hands left, and each line of the points."""

from functools import partial

from pygame import Rect

from game.cast import short_names, told_apart
from game.engine.cards import in_order
from game.i18n.language import _
from game.i18n.learn.luck import luck_text
from game.i18n.numbers import points_text
from game.places import DealPage, Place, Review
from game.scenes.names import rules_name
from game.scenes.table.over_table import OverTable
from game.session.settling import itemised
from game.session.window_seats import WindowSeats
from game.session.words import match_progress, places_in, standing
from game.ui import text
from game.ui.avatars import name_within, seat_picture
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, Style, points_colour
from game.ui.widgets.buttons import Button, button_width, draw_plate
from game.ui.widgets.labels import Canvas, CardRow, Label, Panel, Picture
from game.ui.widgets.scrolling import ScrollArea


class ResultScene(OverTable, Page):
    default_focus = "next"

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        super().__init__(app, window_seats)
        self._view, self._progress = window_seats.view, window_seats.update.progress
        assert self._view.result
        self._result, self._names = self._view.result, short_names(self._progress.seats)

    def title(self) -> str:
        return _("{name} wins the game").format(name=self._names[self._result.winner])

    def build_page(self, body: Rect) -> None:
        theme, view = self.theme, self._view
        about = f"{match_progress(self._progress)} · {rules_name(self.app, view.rules)}"
        self.add(Label(self.header, about, theme.body, "right", elide=True))
        sheet, foot = rows(body, [FILL, theme.px(44)], theme.s)
        inner = inset(self.add(Panel(sheet)).rect, theme.s)
        heads, seats = rows(inner, [theme.caption.line_height, FILL])
        area = self.add(ScrollArea("scores", seats))
        stack = Stack(area.content(theme), theme.xs)
        labels = ("", _("Cards left"), _("Points"), _("This game"), _("Total"))
        cells = self._cells(Rect(stack.rect.x, heads.y, stack.rect.w, heads.h))
        for number, (label, cell) in enumerate(zip(labels, cells, strict=True)):
            self.add(Label(cell, label, theme.caption, "center" if number > 2 else "left"))
        ranking = sorted(range(view.players), key=places_in(view).__getitem__)
        items = [itemised(self._result, seat, self._names, view.rules) for seat in ranking]
        needed = [
            max(theme.text_px(66), sum(self._heights(own, cells[2])) + theme.s) for own in items
        ]
        spare = (stack.rect.h - sum(needed) - theme.xs * len(ranking)) // len(ranking)
        for seat, height, own in zip(ranking, needed, items, strict=True):
            self._build_row(area, stack.take(height + min(max(0, spare), theme.px(50))), seat, own)
        self._build_buttons(foot)

    @property
    def _small(self) -> Style:
        return self.theme.caption.tinted(EGGSHELL).sized(self.theme.text_px(13))

    def _cells(self, row: Rect) -> list[Rect]:
        theme, number = self.theme, self.theme.text_px(62)
        return columns(
            inset(row, theme.s, 0), [theme.text_px(190), 0.5, FILL, number, number], theme.s
        )

    def _heights(self, items: list[tuple[int, str]], cell: Rect) -> list[int]:
        return [
            text.height(words, self._small, cell.w - self.theme.text_px(40)) for _n, words in items
        ]

    def _build_row(
        self, area: ScrollArea, row: Rect, seat: int, items: list[tuple[int, str]]
    ) -> None:
        theme, view, sheet = self.theme, self._view, self._progress.sheet
        won = seat == self._result.winner
        area.add(Canvas(row, lambda surface, rect: draw_plate(surface, rect, theme, selected=won)))
        who, cards, lines, score, total = self._cells(row)
        self._build_player(area, who, seat)
        left = in_order(view.shown[seat] if view.shown else 0, view.rules.suits)
        area.add(CardRow(centred(cards, cards.w, theme.px(54)), left))
        heights = self._heights(items, lines)
        stack = Stack(centred(lines, lines.w, sum(heights)))
        for (points, words), height in zip(items, heights, strict=True):
            figure, told = columns(stack.take(height), [theme.text_px(32), FILL], theme.text_px(8))
            strong = self._small._replace(weight="bold", colour=points_colour(points))
            area.add(Label(figure, points_text(points), strong, "right", "top"))
            area.add(Label(told, words, self._small, valign="top", wrap=True))
        gain, large = self._result.scores[seat], theme.title.sized(theme.text_px(23))
        area.add(Label(score, points_text(gain), large.tinted(points_colour(gain)), "center"))
        area.add(
            Label(
                total,
                points_text(sheet.totals[sheet.seated[seat]]),
                large.tinted(EGGSHELL),
                "center",
            )
        )

    def _build_player(self, area: ScrollArea, room: Rect, seat: int) -> None:
        theme, player, luck = (
            self.theme,
            told_apart(self._progress.seats)[seat],
            self._progress.luck,
        )
        face, words = columns(room, [theme.px(54), FILL], theme.s)
        points = self._result.scores[seat]
        mood = "happy" if seat == self._result.winner else "sad" if points < 0 else "neutral"
        area.add(Picture(face, seat_picture(self.app, player, face.w, mood)))
        lines = [
            (name_within(player.name, theme.strong, words.w), theme.strong),
            (standing(self._view, seat), theme.caption.tinted(GOLD_LIGHT)),
            (luck_text(luck[seat]) if luck else "", theme.caption.sized(theme.text_px(11))),
        ]
        lines = [(said, style) for said, style in lines if said]
        stack = Stack(centred(words, words.w, sum(style.line_height for _said, style in lines)))
        for said, style in lines:
            area.add(Label(stack.take(style.line_height), said, style, elide=True))

    def _build_buttons(self, foot: Rect) -> None:
        theme, go, record = self.theme, self.app.go, self.window_seats.finished_record()
        entries = [("leave", _("Main menu"), partial(go, Place.MENU), "menu")]
        if record and self._view.moves:
            entries.append(("review", _("Review game"), partial(go, Review(record)), "chart"))
        if record:
            entries.append(
                (
                    "deal",
                    _("This deal"),
                    partial(go, DealPage(record, self.window_seats.bottom)),
                    "cards",
                )
            )
        widths = [button_width(theme, entry[1], icon=True) for entry in entries]
        *places, _gap, last = columns(foot, [*widths, FILL, theme.text_px(210)], theme.s)
        for (control, label, action, icon), place in zip(entries, places, strict=True):
            self.add(Button(control, place, label, action, icon=icon))
        self.add_way_on(last)
