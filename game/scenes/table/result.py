"""After a game: the places, the hands left, each line of the points, and the running score."""

from functools import partial

from pygame import Rect, Surface

from game.cast import short_names, told_apart
from game.engine.cards import in_order
from game.engine.record import Goal, Length
from game.engine.scoring import Line
from game.i18n.language import _
from game.i18n.learn.luck import luck_text
from game.i18n.names import pattern_name, place_name
from game.i18n.scores import explain_line, signed
from game.places import DealPage, Place, Review
from game.scenes.names import rules_name
from game.scenes.table.corners import match_progress
from game.session.messages import Onward
from game.session.turns import Turns
from game.ui import art, text
from game.ui.avatars import name_within, seat_picture
from game.ui.dialog import Action, Dialog
from game.ui.layout import FILL, Stack, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, Colour, points_colour
from game.ui.tween import Tween
from game.ui.widgets.buttons import Button, button_width, draw_plate
from game.ui.widgets.labels import Canvas, CardRow, Label, Panel, Picture
from game.ui.widgets.scrolling import ScrollArea

COUNT_SECONDS = 0.9


def go_on(app: Shell, turns: Turns, way: Onward) -> None:
    """From a screen that stands over the table."""
    if way.destination:
        app.go(way.destination)
    else:
        turns.play_on()
        app.pop()


class EndingDialog(Dialog):
    """A mode's last words. Nothing is left to do at the table below, so Esc closes that too."""

    def __init__(self, app: Shell, turns: Turns) -> None:
        ending = turns.update.ending
        assert ending
        actions = [
            Action(way.id, way.label, partial(go_on, app, turns, way), closes=False)
            for way in ending.ways
        ]
        actions[-1] = actions[-1]._replace(kind="primary")
        super().__init__(app, ending.title, ending.words, actions)

    def back(self) -> None:
        self.app.go(Place.AWAY_FROM_TABLE)


class ResultScene(Page):
    default_focus = "next"

    def __init__(self, app: Shell, turns: Turns) -> None:
        super().__init__(app)
        self._turns, self._view, self._match = turns, turns.view, turns.update.progress
        self._names = short_names(self._match.seats)
        if self._view.result is None:
            raise ValueError("the game is not over")
        self._result, self._finished = self._view.result, self._match.finished
        self._totals = [self._match.sheet.totals[player] for player in self._match.sheet.seated]
        self._by_totals = self._finished and self._match.goal != Goal(Length.GAMES, 1)
        """At the end of a match, the places are the match's and not its last game's."""
        self._count = Tween(0, 1, COUNT_SECONDS / app.settings.speed, delay=0.2)

    def title(self) -> str:
        totals = self._totals
        if not self._by_totals:
            return _("{name} wins the game").format(name=self._names[self._result.winner])
        best = [
            name for name, total in zip(self._names, totals, strict=True) if total == max(totals)
        ]
        if len(best) > 1:
            return _("The match is a draw")
        return _("{name} wins the match").format(name=best[0])

    def build_page(self, body: Rect) -> None:
        theme, match = self.theme, self._match
        about = f"{match_progress(match)} · {rules_name(self.app, self._view.rules)}"
        self.add(Label(self.header, about, theme.body, "right", elide=True))
        sheet, foot = rows(body, [FILL, theme.px(44)], theme.m)
        inner = inset(self.add(Panel(sheet)).rect, theme.m, theme.s)
        heads, seats = rows(inner, [theme.caption.line_height + theme.xs, FILL])
        area = self.add(ScrollArea("scores", seats))
        stack = Stack(area.content(theme), theme.px(6))
        labels = (
            "",
            _("Hand dealt") * bool(match.luck),
            _("Cards left"),
            _("Points"),
            _("This game"),
            _("Total"),
        )
        cells = self._cells(Rect(stack.rect.x, heads.y, stack.rect.w, heads.h), 0)
        for number, (label, cell) in enumerate(zip(labels, cells, strict=True)):
            self.add(Label(cell, label, theme.caption, "center" if number > 3 else "left"))
        ranking = sorted(self._result.ranking, key=self._place)
        lines = [[line for line in self._result.lines if line.seat == seat] for seat in ranking]
        needed = [max(theme.text_px(76), self._lines_height(own, cells[3].w)) for own in lines]
        spare = (stack.rect.h - sum(needed) - theme.px(7) * len(ranking)) // len(ranking)
        for seat, height, own in zip(ranking, needed, lines, strict=True):
            row = stack.take(height + min(max(0, spare), theme.px(40)))
            self._build_row(area, row, self._place(seat), seat, own)
        self._build_buttons(foot)

    def _place(self, seat: int) -> int:
        """How many are ahead of the seat."""
        if self._by_totals:
            totals = self._totals
            return sum(total > totals[seat] for total in totals)
        return self._result.ranking.index(seat)

    def _cells(self, row: Rect, margin: int) -> list[Rect]:
        theme, number = self.theme, self.theme.text_px(64)
        luck = theme.text_px(92) * bool(self._match.luck)
        sizes = [theme.px(176), luck, 0.6, FILL, number, number]
        return columns(inset(row, theme.s, margin), sizes, theme.s)

    def _line_text(self, line: Line) -> str:
        return str(explain_line(line, self._names, self._view.rules))

    def _line_height(self, line: Line, width: int) -> int:
        style = self.theme.caption.sized(self.theme.text_px(13))
        return text.height(self._line_text(line), style, width - self.theme.text_px(40))

    def _lines_height(self, lines: list[Line], width: int) -> int:
        return sum(self._line_height(line, width) for line in lines) + self.theme.m

    def _build_row(
        self, area: ScrollArea, row: Rect, place: int, seat: int, lines: list[Line]
    ) -> None:
        theme, match, view = self.theme, self._match, self._view
        area.add(Canvas(row, lambda s, rect: draw_plate(s, rect, theme, selected=place == 0)))
        who, dealt, cards, items, score, total = self._cells(row, theme.px(6))
        self._build_player(area, who, place, seat)

        left = in_order(view.shown[seat] if view.shown else 0, self._view.rules.suits)
        area.add(CardRow(cards.inflate(0, theme.px(54) - cards.h), left))
        if match.luck:
            luck = luck_text(match.luck[seat])
            dealt.w -= theme.s
            area.add(Label(dealt, luck, theme.caption.tinted(EGGSHELL), wrap=True))

        style = theme.caption.tinted(EGGSHELL).sized(theme.text_px(13))
        stack = Stack(items.inflate(0, self._lines_height(lines, items.w) - theme.m - items.h))
        for line in lines:
            taken = stack.take(self._line_height(line, items.w))
            points, words = columns(taken, [theme.text_px(32), FILL], theme.text_px(8))
            strong = style._replace(weight="bold", colour=points_colour(line.points))
            area.add(Label(points, signed(line.points), strong, "right", "top"))
            area.add(Label(words, self._line_text(line), style, valign="top", wrap=True))
        gain = self._result.scores[seat]
        area.add(Canvas(score, partial(self._draw_points, 0, gain, points_colour(gain))))
        area.add(
            Canvas(total, partial(self._draw_points, match.totals_before[seat], gain, EGGSHELL))
        )

    def _build_player(self, area: ScrollArea, room: Rect, place: int, seat: int) -> None:
        theme, player, view = self.theme, told_apart(self._match.seats)[seat], self._view
        face, words = columns(room, [theme.px(58), FILL], theme.s)
        mood = "neutral" if place else "happy"
        area.add(Picture(face, seat_picture(self.app, player, face.w, mood)))
        if not place:
            crown = art.ornament("crown", theme.px(24))
            area.add(Picture(face.move(theme.px(16), -theme.px(25)), crown))
        ranked = view.rules.scoring == "places" and not view.instant_win
        standing = place_name(place + 1, view.players) if ranked or not place else ""
        if self._by_totals:
            standing = place_name(place + 1, view.players)
        elif view.instant_win and not place:
            standing = pattern_name(view.instant_win.pattern)
        elif seat in view.frozen:
            standing = _("Frozen")
        tall = theme.strong.line_height
        name, under = rows(words.inflate(0, tall * (1 + bool(standing)) - words.h), [tall, FILL])
        area.add(
            Label(name, name_within(player.name, theme.strong, name.w), theme.strong, elide=True)
        )
        area.add(Label(under, standing, theme.caption.tinted(GOLD_LIGHT), elide=True))

    def _draw_points(
        self, start: int, gain: int, ink: Colour, surface: Surface, rect: Rect
    ) -> None:
        points = start + round(gain * self._count.value)
        style = self.theme.title.tinted(ink).sized(self.theme.px(24))
        text.draw_text(surface, signed(points), style, rect, "center")

    def _build_buttons(self, foot: Rect) -> None:
        theme = self.theme
        entries = [
            ("leave", _("Main menu"), self.back, "menu"),
            ("review", _("Review game"), self._review, "chart"),
            ("deal", _("This deal"), self._open_deal, "cards"),
        ]
        if not self._view.moves:
            del entries[1]
        widths = [button_width(theme, entry[1], icon=True) for entry in entries]
        *places, _gap, last = columns(foot, [*widths, FILL, theme.text_px(210)], theme.s)
        for (control, label, action, icon), place in zip(entries, places, strict=True):
            self.add(Button(control, place, label, action, icon=icon))
        if ending := self._turns.update.ending:
            onward = partial(go_on, self.app, self._turns, ending.ways[-1])
            self.add(Button("next", last, ending.ways[-1].label, onward, "primary", "play"))

    def update(self, dt: float) -> None:
        most = max(map(abs, self._result.scores))
        before = round(min(most, 8) * self._count.value)
        if self._count.step(dt):
            self.invalidate(Rect(self.body.right - self.theme.px(240), 0, self.rect.w, self.rect.h))
            if round(min(most, 8) * self._count.value) != before:
                self.app.sound.play("tick")

    def back(self) -> None:
        self.app.go(Place.MENU)

    def _review(self) -> None:
        if record := self._turns.finished_record():
            self.app.go(Review(record))

    def _open_deal(self) -> None:
        if record := self._turns.finished_record():
            self.app.go(DealPage(record, self._turns.bottom))
