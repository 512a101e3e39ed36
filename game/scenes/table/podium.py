"""The end of a match: who stands where, and a few facts of the evening."""

from pygame import Rect, Surface, Vector2

from game.cast import short_names, told_apart
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import Place
from game.scenes.table.over_table import OverTable
from game.scenes.table.score_sheet import ScoreSheetScene
from game.session.match_facts import facts_of
from game.session.window_seats import WindowSeats
from game.session.words import match_verdict
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.board.particles import Petal, confetti
from game.ui.board.plates import METALS, medal_picture
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import (
    EGGSHELL,
    GOLD_DARK,
    GOLD_LIGHT,
    PANEL,
    PANEL_LIGHT,
    mix,
    points_colour,
)
from game.ui.tween import Tween, ease_out_back
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Canvas, Divider, Label, Panel, Picture

_MOST_FACTS, _MOST_STEPS = 4, 6
_STEP_UNITS = (190, 140, 104, 76)


class PodiumScene(OverTable, Page):
    default_focus = "next"

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        super().__init__(app, window_seats)
        self._progress = window_seats.update.progress
        self._sheet, self._players = self._progress.sheet, told_apart(self._progress.sheet.players)
        self._ranking = sorted(range(len(self._players)), key=self._sheet.places.__getitem__)
        del self._ranking[_MOST_STEPS:]
        # The last comes up first, and the winner last.
        self._rises = {
            player: Tween(0, 1, 0.5, ease_out_back, delay=0.2 + 0.35 * number)
            for number, player in enumerate(reversed(self._ranking))
        }
        self._petals: list[Petal] = []
        self._stage, self._cheered = Rect(), False

    def title(self) -> str:
        return match_verdict(self._progress, short_names(self._players))

    def build_page(self, body: Rect) -> None:
        theme, record = self.theme, self.window_seats.finished_record()
        top, foot = rows(body, [FILL, theme.px(44)], theme.m)
        self._stage, side = columns(top, [FILL, theme.text_px(300)], theme.l)
        self.add(Canvas(self._stage, self._draw_stage))
        room = self.add(Panel(side)).inner(theme)
        heading, rest = rows(room, [theme.heading.line_height, FILL], theme.xs)
        self.add(Label(heading, _("The story of the match"), theme.heading))
        facts = facts_of(record, self._sheet)[:_MOST_FACTS] if record else []
        for fact, row in zip(facts, rows(rest, max(3, len(facts))), strict=False):
            self.add(Divider(Rect(row.topleft, (row.w, 1))))
            face, words = columns(inset(row, 0, theme.px(6)), [theme.px(46), FILL], theme.m)
            self.add(Picture(face, seat_picture(self.app, fact.seat, face.w, "happy")))
            style = theme.body.sized(theme.text_px(13.5))
            below = min(text.height(fact.words, style, words.w), words.h - theme.strong.line_height)
            title, told = rows(
                centred(words, words.w, theme.strong.line_height + below), [FILL, below]
            )
            self.add(Label(title, fact.title, theme.strong.tinted(GOLD_LIGHT)))
            self.add(Label(told, fact.words, style, valign="top", wrap=True, elide=True))
        labels = _("Main menu"), _("Score sheet")
        widths = [button_width(theme, label, icon=True) for label in labels]
        menu, sheet, _gap, onward = columns(foot, [*widths, FILL, side.w], theme.s)
        self.add(Button("leave", menu, labels[0], lambda: self.app.go(Place.MENU), icon="menu"))
        self.add(Button("sheet", sheet, labels[1], self._open_sheet, icon="chart"))
        self.add_way_on(onward)

    def update(self, dt: float) -> None:
        super().update(dt)
        still = self.app.settings.reduce_motion
        for rise in self._rises.values():
            if rise.step(9.0 if still else dt):
                self.invalidate(self._stage)
        if not self._cheered and self._rises[self._ranking[0]].value:
            self._cheered = True
            self.app.sound.play("win")
            self._petals = [] if still else confetti(self.theme, Vector2(self._stage.center))
        for petal in self._petals:
            self.invalidate(petal.rect)
            petal.step(dt)
            self.invalidate(petal.rect)
        self._petals = [petal for petal in self._petals if petal.age < petal.life]

    def draw_over(self, surface: Surface) -> None:
        for petal in self._petals:
            petal.draw(surface)

    def _draw_stage(self, surface: Surface, stage: Rect) -> None:
        theme, ranking = self.theme, self._ranking
        order = [*ranking[1:2], ranking[0], *ranking[2:]]  # silver, gold, bronze
        wide = min(stage.w, len(order) * theme.px(170))
        for player, cell in zip(
            order, columns(centred(stage, wide, stage.h), len(order), theme.xs), strict=True
        ):
            if risen := self._rises[player].value:
                self._draw_step(surface, cell, player, risen)

    def _draw_step(self, surface: Surface, cell: Rect, player: int, risen: float) -> None:
        theme, place, total = self.theme, self._sheet.places[player], self._sheet.totals[player]
        step = Rect(
            cell.x, 0, cell.w, max(1, round(theme.px(_STEP_UNITS[min(place, 4) - 1]) * risen))
        )
        step.bottom = cell.bottom
        metal = METALS[place - 1] if place <= len(METALS) else GOLD_DARK
        paint.rounded(
            surface, step, mix(PANEL_LIGHT, metal, 0.16), theme.radius, metal, theme.px(2), PANEL
        )
        side = min(cell.w - theme.m, theme.px(128 if place == 1 else 96))
        name = Rect(
            cell.x, step.y - theme.heading.line_height - theme.xs, cell.w, theme.heading.line_height
        )
        mood = "happy" if place == 1 else "sad" if total < 0 else "neutral"
        face = seat_picture(self.app, self._players[player], side, mood)
        surface.blit(face, face.get_rect(midbottom=name.midtop))
        if place == 1:
            crown = art.ornament("crown", side // 2)
            surface.blit(crown, crown.get_rect(midbottom=(cell.centerx, name.y - side + theme.s)))
        style = theme.heading.tinted(EGGSHELL)
        shown = name_within(self._players[player].name, style, name.w)
        text.draw_text(surface, shown, style, name, "center", elide=True)
        if step.h >= theme.px(60):
            medal = medal_picture(place, theme.px(40))
            medal_room, points = columns(inset(step, theme.s, 0), [medal.width, FILL])
            points.h = medal_room.h = theme.px(68)
            surface.blit(medal, medal.get_rect(center=medal_room.center))
            text.draw_text(
                surface,
                points_text(total),
                theme.title.tinted(points_colour(total)),
                points,
                "center",
            )

    def _open_sheet(self) -> None:
        self.app.push(ScoreSheetScene(self.app, self.window_seats))
