"""The rules at a glance, as a bulleted list that scrolls if it must."""

from pygame import Rect, Surface

from game.engine.rules import Rules
from game.i18n.glance import at_a_glance
from game.ui import paint, text
from game.ui.layout import FILL, Stack, columns
from game.ui.scene import Scene
from game.ui.theme import GOLD
from game.ui.widgets.labels import Canvas, Label
from game.ui.widgets.scrolling import ScrollArea


def build_glance(scene: Scene, rect: Rect, rules: Rules) -> None:
    theme = scene.theme

    def draw_bullet(surface: Surface, place: Rect) -> None:
        centre = (place.x + theme.xs, place.y + theme.body.line_height / 2)
        paint.disc(surface, centre, theme.px(2.5), GOLD)

    area = scene.add(ScrollArea("glance", rect))
    stack, indent = Stack(area.content(theme), theme.xs), theme.px(16)
    for line in at_a_glance(rules):
        row = stack.take(text.height(line, theme.body, stack.rect.w - indent))
        bullet, words = columns(row, [indent, FILL])
        area.add(Canvas(bullet, draw_bullet))
        area.add(Label(words, line, theme.body, valign="top", wrap=True))
