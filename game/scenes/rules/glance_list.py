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


def build_glance(scene: Scene, rect: Rect, rules: Rules, *, centre: bool = False) -> None:
    """Add the list from the top of `rect`, or with `centre` in the middle of its height."""
    theme = scene.theme

    def draw_bullet(surface: Surface, place: Rect) -> None:
        middle = (place.x + theme.xs, place.y + theme.body.line_height / 2)
        paint.disc(surface, middle, theme.px(2.5), GOLD)

    area = scene.add(ScrollArea("glance", rect))
    stack, indent = Stack(area.content(theme), theme.xs), theme.px(16)
    lines = at_a_glance(rules)
    heights = [text.height(line, theme.body, stack.rect.w - indent) for line in lines]
    if centre:
        stack.skip(max(0, stack.rect.h - sum(heights) - theme.xs * len(lines)) // 2)
    for line, height in zip(lines, heights, strict=True):
        bullet, words = columns(stack.take(height), [indent, FILL])
        area.add(Canvas(bullet, draw_bullet))
        area.add(Label(words, line, theme.body, valign="top", wrap=True))
