"""The end of a match: who stands where, and a few facts about it."""

import math

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import Place
from game.scenes.table.over_table import OverTable
from game.scenes.table.score_sheet import ScoreSheetScene
from game.session.match_facts import MatchFact, facts_of
from game.session.presenter.screen import MatchPlace, MatchStandings
from game.session.window_seats import WindowSeats
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_face, seat_picture
from game.ui.board.particles import Petal, confetti
from game.ui.board.plates import METALS, medal_picture
from game.ui.layout import FILL, centred, columns, inset
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_DARK, GOLD_LIGHT, PANEL, PANEL_LIGHT, mix, points_colour
from game.ui.tween import Tween, ease_out_back
from game.ui.widgets import (
    Button,
    Canvas,
    Column,
    Divider,
    Heading,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Widget,
)

_MOST_FACTS, _MOST_STEPS = 4, 6
_STEP_UNITS = (190, 140, 104, 76)


class PodiumScene(OverTable):
    def __init__(self, app: Shell, seats: WindowSeats, standings: MatchStandings) -> None:
        super().__init__(app, seats, seats.update.deal)
        self._standings, self._screen = standings, seats.onlooker.screen
        self._record, self._sheet = seats.finished_record(), seats.update.progress.sheet
        self._places = standings.places[:_MOST_STEPS]
        # The last comes up first, and the winner last.
        self._rises = [
            Tween(0, 1, 0.5, ease_out_back, delay=0.2 + 0.35 * number)
            for number in reversed(range(len(self._places)))
        ]
        self._petals: list[Petal] = []
        self._cheered = self._risen = False

    def title(self) -> str:
        return self._standings.title

    def content(self) -> Widget:
        places = self._standings.places
        spoken = "; ".join(f"{p.standing}: {p.player.name} {points_text(p.total)}" for p in places)
        self._stage = Canvas(self._draw_stage, spoken)
        facts = facts_of(self._record, self._sheet)[:_MOST_FACTS] if self._record else []
        rows = (widget for fact in facts for widget in (Divider(), self._fact(fact)))
        story = Panel(Heading(_("The story of the match")), Scroll("facts", *rows, gap=10))
        # Until the winner is up, a press hurries the podium and cannot deal a rematch.
        onward = self.next_button().sized(330).irreversible(("risen", self._risen))
        if not self._risen:
            onward.on_click = lambda: self._raise_steps(math.inf)
        foot = Row(
            Button("leave", _("Main menu"), lambda: self.app.go(Place.MENU), icon="menu"),
            Button("sheet", _("Score sheet"), self._open_sheet, icon="chart"),
            Spacer(),
            onward,
        )
        return Column(Row(self._stage.grow(), story.sized(330), gap=20).grow(), foot, gap=12)

    def _fact(self, fact: MatchFact) -> Row:
        words = Column(Label(fact.title, "strong", GOLD_LIGHT), Label(fact.words, size=13.5), gap=0)
        return Row(seat_face(self.app, fact.seat, 46, "happy"), words.grow(), gap=12)

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._raise_steps(math.inf)
        return False

    def update(self, dt: float) -> None:
        super().update(dt)
        still = self.app.settings.reduce_motion
        self._raise_steps(math.inf if still else dt)
        if not self._cheered and self._rises[0].value:
            self._cheered = True
            self.app.sound.play("win")
            self._petals = [] if still else confetti(self.theme, Vector2(self._stage.rect.center))
        for petal in self._petals:
            self.invalidate(petal.rect)
            petal.step(dt)
            self.invalidate(petal.rect)
        self._petals = [petal for petal in self._petals if petal.age < petal.life]

    def _raise_steps(self, dt: float) -> None:
        for rise in self._rises:
            if rise.step(dt):
                self.invalidate(self._stage.rect)
        if self._rises[0].done and not self._risen:
            self._risen = True
            self.refresh()

    def draw_over(self, surface: Surface) -> None:
        for petal in self._petals:
            petal.draw(surface)

    def _draw_stage(self, surface: Surface, stage: Rect) -> None:
        order = [1, 0, *range(2, len(self._places))]  # silver, gold, bronze
        wide = min(stage.w, len(order) * self.theme.px(170))
        cells = columns(centred(stage, wide, stage.h), len(order), self.theme.xs)
        for number, cell in zip(order, cells, strict=True):
            if risen := self._rises[number].value:
                self._draw_step(surface, cell, self._places[number], risen)

    def _draw_step(self, surface: Surface, cell: Rect, entry: MatchPlace, risen: float) -> None:
        theme, place, total = self.theme, entry.place, entry.total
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
        face = seat_picture(self.app, entry.player, side, mood)
        surface.blit(face, face.get_rect(midbottom=name.midtop))
        if place == 1:
            crown = art.ornament("crown", side // 2)
            surface.blit(crown, crown.get_rect(midbottom=(cell.centerx, name.y - side + theme.s)))
        style = theme.heading.tinted(EGGSHELL)
        shown = name_within(entry.player.name, style, name.w)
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
        self.app.push(ScoreSheetScene(self.app, self.window_seats, self._screen))
