"""A painted stage. It is dim until the last beat, when the title comes down among firecrackers."""

from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n.spoken import sentences
from game.scenes.journey.pictures import backdrop
from game.ui import art, festive, text
from game.ui.layout import centred
from game.ui.occasion import Beat, Occasion
from game.ui.scene import Shell
from game.ui.surface_cache import drawn_within
from game.ui.theme import EGGSHELL, GOLD_LIGHT, Style, Theme
from game.ui.tween import ease_out, ease_out_back
from game.ui.widgets import Canvas, clipped

CLIMAX = "climax"
FLOOR = 440
"""Where a podium stands, in design units from the top of the stage and of its painting."""
_INDOORS = ("occasions/hall", "kitchen", "teahouse", "hall", "quarter", "overseas")
_DIM = (112, 96, 122)
_DROP_SECONDS, _BURN_SECONDS = 0.5, 1.4
_STRING, _STUB = 292, 130  # how far down a string of firecrackers reaches, before and after
DRUM_ROLL = Beat("roll", 1.3, "drum_roll")


class Ceremony(Occasion):
    painting = "occasions/hall"
    music = False
    festive = True
    """Without it there are no firecrackers, and the title comes down quietly."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._dimmed: Surface | None = None
        self._title = self._note = ""

    def climax(self, title: str, note: str = "", words: str = "") -> Beat:
        """The last beat. `title` and `note` go on the board, and `words` are said before them."""
        self._title, self._note = title, note
        said = sentences(words, title, note)
        if not self.festive:
            return Beat(CLIMAX, _DROP_SECONDS, words=said)
        return Beat(CLIMAX, _BURN_SECONDS, "firecrackers", said, self._fire)

    def area(self, x: float, y: float, width: float, height: float) -> Rect:
        """Part of the stage, which is 960 by 600 design units in the middle of the window."""
        px = self.theme.px
        stage = centred(self.rect, px(960), px(600))
        return Rect(stage.x + px(x), stage.y + px(y), px(width), px(height))

    def build(self) -> None:
        if self.reached(CLIMAX):
            self.add(Canvas(self._draw_board, sentences(self._title, self._note)), self._board())

    def animate(self) -> None:
        if self.reached(CLIMAX):
            board = self._board()
            self.invalidate(Rect(board.x, 0, board.w, board.bottom + board.h // 4))
            for string in self._strings():
                self.invalidate(string)
        elif self.reached(DRUM_ROLL.name):
            self.invalidate(self.rect.move_to(h=self.area(0, FLOOR + 10, 0, 0).y))
        else:  # Drawn now, the board will not hold up the frame in which everything happens.
            drawn_within(0.001, partial(art.festive, "board", self._board().w))

    def leave(self) -> None:
        super().leave()
        self._dimmed = None

    def draw(self, surface: Surface) -> None:
        place = self._painting_place()
        picture = backdrop(self.painting, place.size)
        if not self.reached(CLIMAX):
            if self._dimmed is None or self._dimmed.size != picture.size:
                self._dimmed = _dimmed(picture)
            picture = self._dimmed
        surface.blit(picture, place)
        burnt = self.theme.px((_STRING - _STUB) * self.since(CLIMAX, _BURN_SECONDS))
        for string in self._strings():
            with clipped(surface, string.move(0, -burnt)):
                surface.blit(art.festive("firecrackers", string.w), string)
        self.draw_scenery(surface)
        self.particles.draw(surface)

    def occupied(self) -> list[tuple[Rect, float]]:
        """With the title's board and the stage below it, whoever is yet to stand there."""
        return [*super().occupied(), (self._board(), 4.0), (self.area(0, 104, 960, 336), 2.0)]

    def draw_spotlight(self, surface: Surface, step: Rect) -> None:
        """While the drum rolls, a beam opens on the step that is still empty."""
        if self.reached(DRUM_ROLL.name) and not self.reached(CLIMAX):
            beam = self._beam(step)
            with clipped(surface, beam.scale_by(ease_out(self.since(DRUM_ROLL.name, 0.5)), 1)):
                surface.blit(art.festive("beam", beam.w), beam)

    def _beam(self, step: Rect) -> Rect:
        return self.area(0, 0, 240, 480).move_to(
            midbottom=(step.centerx, step.bottom + self.theme.s)
        )

    def draw_scenery(self, surface: Surface) -> None:
        """Draw what stands on the stage."""

    def _painting_place(self) -> Rect:
        """It covers the window, with its floor under the podium."""
        if self.painting in art.PLACES:  # Its table is the floor.
            return self.rect
        floor, share, window = self.area(0, FLOOR, 0, 0).y, FLOOR / 600, self.rect
        high = round(max(floor / share, (window.h - floor) / (1 - share), window.w * 9 / 16))
        place = Rect(0, floor - round(high * share), max(window.w, high * 16 // 9), high)
        return place.move_to(centerx=window.centerx)

    def _board(self) -> Rect:
        return self.area(180, 6, 600, 98)

    def _strings(self) -> list[Rect]:
        return [self.area(x, 0, 64, 300).move_to(top=0) for x in (34, 862) if self.festive]

    def _draw_board(self, surface: Surface, rect: Rect) -> None:
        raised = rect.bottom * (1 - ease_out_back(self.since(CLIMAX, _DROP_SECONDS)))
        draw_board(surface, rect.move(0, -round(raised)), self._title, self._note, self.theme)

    def _fire(self) -> None:
        theme, sky = self.theme, self.area(0, 110, 960, 70)
        self.particles += festive.fountain(
            theme.unit, Vector2(self.area(480, 250, 0, 0).center), 24
        )
        self.particles += festive.shower(theme.unit, self.rect.move_to(h=self.rect.h * 0.8), 3.5)
        for string in self._strings():
            start, end = (Vector2(string.centerx, theme.px(y)) for y in (_STRING, _STUB))
            self.particles += festive.crackers(theme.unit, start, end, _BURN_SECONDS)
        if self.painting not in _INDOORS:
            self.particles += festive.fireworks(theme.unit, sky, 8)


def draw_board(surface: Surface, rect: Rect, title: str, note: str, theme: Theme) -> None:
    surface.blit(art.festive("board", rect.w), rect)
    room = rect.scale_by(0.82, 0.6)
    style = Style(round(rect.h * (0.29 if note else 0.35)), "bold", GOLD_LIGHT)
    if note:
        below = Rect(room.x, room.y + room.h * 0.62, room.w, room.h * 0.36)
        room.h -= below.h
        small = theme.strong.sized(round(rect.h * 0.15)).tinted(EGGSHELL)
        text.draw_text(surface, note, small, below, "center", elide=True)
    if text.width(title, style) * 0.8 > room.w:
        style = style.sized(round(style.size * 0.7))
    text.draw_text(surface, title, style, room, "center", elide=True)


def _dimmed(picture: Surface) -> Surface:
    shade = Surface(picture.size, 0, picture)
    shade.fill(_DIM)
    shade.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    return shade
