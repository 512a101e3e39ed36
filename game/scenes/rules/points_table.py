"""The editor's page of point values: one small table, and an example of the value in hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import pygame
from pygame import Event, Rect

from game.engine.rules import POINTS, Rules
from game.i18n.language import _
from game.i18n.options import PRICES, amount_paid, changed_options, option_title, rule_sentence
from game.i18n.rulebook.pictures import option_example
from game.i18n.rulebook.points import place_figures
from game.scenes.rules.picture import ExamplePicture
from game.ui import text
from game.ui.display import Position
from game.ui.layout import FILL, Stack, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD_LIGHT
from game.ui.widgets.buttons import draw_plate
from game.ui.widgets.choices import Stepper
from game.ui.widgets.labels import Canvas, Label
from game.ui.widgets.scrolling import ScrollArea


class AmountStepper(Stepper[int]):
    """A number that can be typed, as well as stepped."""

    keeps_focus = True
    _typed = ""

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        self._typed = old._typed

    def activate(self) -> None:
        """A click on the number itself only gets it ready to be typed over."""
        self._fire(lambda: self.on_change(self.value))

    def click(self, position: Position) -> None:
        self._typed = ""
        super().click(position)

    def key(self, event: Event) -> bool:
        digit = pygame.key.name(event.key).strip("[]")  # the keypad's are "[1]" and so on
        if not digit.isdecimal():
            self._typed = ""
            return super().key(event)
        labels = [label for _value, label in self.options]
        longer = self._typed + digit
        self._typed = longer if any(label.startswith(longer) for label in labels) else digit
        if self._typed in labels:
            self.choose(labels.index(self._typed))
        return True


def build_points(
    scene: Scene,
    room: Rect,
    rules: Rules,
    options: Sequence[str],
    shown: str,
    on_change: Callable[[str, int], object],
) -> None:
    """A row for each of `options`, and beside them what the one `shown` comes to."""
    theme, changed = scene.theme, changed_options(rules)
    left, right = columns(room, [1.0, 1.0], theme.l)
    area = scene.add(ScrollArea("amounts", left))
    stack = Stack(area.content(theme), theme.xs)
    for option in options:
        name, control = columns(stack.take(theme.control), [FILL, theme.px(132)], theme.m)
        title = option_title(option) + " ★" * (option in changed)
        area.add(
            Label(name, title, theme.strong.tinted(GOLD_LIGHT if option == shown else EGGSHELL))
        )
        amounts = [(value, str(amount_paid(option, value, rules))) for value in POINTS]
        change = partial(on_change, option)
        area.add(AmountStepper(option, control, amounts, getattr(rules, option), change))
    scene.add(Canvas(right, lambda surface, rect: draw_plate(surface, rect, theme)))
    _build_example(scene, inset(right, theme.l, theme.m), shown, rules)


def _build_example(scene: Scene, room: Rect, option: str, rules: Rules) -> None:
    theme, card_height = scene.theme, scene.theme.px(96)
    advice = _("Click the arrows, or click a number and type another.")
    if rules.scoring == "count" and option in PRICES:
        advice = _("When you count cards, 2s and bombs go up in twos.")
    sizes = [theme.caption.line_height, FILL, text.height(advice, theme.caption, room.w)]
    top, middle, foot = rows(room, sizes, theme.s)
    scene.add(Label(top, _("For example"), theme.caption, "center"))
    scene.add(Label(foot, advice, theme.caption, "center", wrap=True))
    words, stage = rows(middle, [3 * theme.heading.line_height, FILL], theme.s)
    scene.add(Label(words, rule_sentence(option, rules), theme.heading, "center", wrap=True))
    if option in ("points_first", "points_second"):
        lines = rows(stage, [theme.control] * 3, theme.xs)
        for (players, points), line in zip(place_figures(rules), lines, strict=True):
            count, figures = columns(line, [2.0, 3.0], theme.m)
            scene.add(Label(count, players, theme.body, "right"))
            scene.add(Label(figures, points, theme.heading))
    elif example := option_example(option, rules):
        stage.h = min(stage.h, card_height + theme.xs + 2 * theme.caption.line_height)
        scene.add(ExamplePicture(stage, example, card_height, "center"))
