"""The rules at a glance, as a bulleted list that scrolls if it must."""

from pygame import Rect, Surface

from game.engine.rules import Rules
from game.i18n.glance import at_a_glance
from game.ui import paint
from game.ui.theme import GOLD, Theme
from game.ui.widgets import Label, Row, Scroll, Spacer


def glance_list(rules: Rules) -> Scroll:
    lines = (Label(line).grow() for line in at_a_glance(rules))
    return Scroll("glance", *(Row(Spacer(8), line, ground=_bullet) for line in lines), gap=4)


def _bullet(surface: Surface, row: Rect, theme: Theme) -> None:
    paint.disc(surface, (row.x + theme.xs, row.y + theme.body.line_height / 2), theme.px(2.5), GOLD)
