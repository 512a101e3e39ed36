"""The aims of a match, which stay in a corner of the table while it is played."""

from functools import partial

from pygame import Rect, Surface

from game.session.messages import AimLine, Aims
from game.ui import text
from game.ui.layout import FILL, Stack, centred, columns, inset
from game.ui.scene import Scene
from game.ui.stars import star_picture
from game.ui.theme import EGGSHELL, GOLD_LIGHT, GOOD, MUTED, Style, Theme
from game.ui.widgets.base import Painter
from game.ui.widgets.labels import Canvas, Label


def add_aims(scene: Scene, room: Rect, aims: Aims, draw_ground: Painter) -> None:
    theme = scene.theme
    small, chief = theme.caption.tinted(EGGSHELL), theme.strong.sized(theme.text_px(14))
    styles = [chief, *[small] * (len(aims.lines) - 1)]
    inner = inset(room, theme.m, theme.px(6))
    needed = small.line_height + sum(style.line_height for style in styles)
    note = min(text.height(aims.note, small, inner.w), inner.h - needed) if aims.note else 0
    room.h = needed + note + theme.m
    scene.add(Canvas(room, draw_ground))
    stack = Stack(inner)
    scene.add(Label(stack.take(small.line_height), aims.title, small.tinted(MUTED), elide=True))
    for line, style in zip(aims.lines, styles, strict=True):
        scene.add(Canvas(stack.take(style.line_height), partial(_draw_line, theme, line, style)))
    if note:
        ink = small.tinted(GOLD_LIGHT)
        scene.add(Label(stack.take(note), aims.note, ink, wrap=True, elide=True))


def _draw_line(theme: Theme, line: AimLine, style: Style, surface: Surface, row: Rect) -> None:
    strong = style._replace(weight="bold", colour=GOOD if line.met else GOLD_LIGHT)
    sizes = [theme.text_px(16), FILL, text.width(line.figure, strong)]
    mark, words, figure = columns(row, sizes, theme.px(6))
    star = star_picture(min(mark.w, style.size + theme.px(2)), line.met)
    surface.blit(star, centred(mark, *star.size))
    text.draw_text(surface, line.words, style.tinted(MUTED) if line.met is False else style, words)
    text.draw_text(surface, line.figure, strong, figure, "right")
