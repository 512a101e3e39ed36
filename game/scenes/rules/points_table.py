"""The editor's page of point values: one small table, and an example of the last one used."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import pygame
from pygame import Event

from game.engine.rules import POINTS, Rules
from game.i18n.language import _
from game.i18n.options import PRICES, amount_paid, changed_options, option_title, rule_sentence
from game.i18n.rulebook.pictures import option_example
from game.i18n.rulebook.points import place_figures
from game.scenes.rules.picture import with_caption_below
from game.ui import paint
from game.ui.display import Position
from game.ui.theme import EGGSHELL, GOLD_LIGHT
from game.ui.widgets import Column, Label, Row, Scroll, Spacer, Stepper, Widget


class AmountStepper(Stepper[int]):
    """A number that can be typed, as well as stepped. One that is not on offer is rounded down."""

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
        amounts = [int(label) for _value, label in self.options]
        typed = min(int(self._typed + digit), amounts[-1])
        self._typed = str(typed)
        self.choose(bisect(amounts, typed) - 1)
        return True


def points_table(
    rules: Rules, options: Sequence[str], shown: str, on_change: Callable[[str, int], object]
) -> Widget:
    """A row for each of `options`, and beside them an example of the one that is `shown`."""
    changed = changed_options(rules)

    def row(option: str) -> Widget:
        title = option_title(option) + " ★" * (option in changed)
        amounts = [(value, str(amount_paid(option, value, rules))) for value in POINTS]
        change = partial(on_change, option)
        return Row(
            Label(title, "strong", GOLD_LIGHT if option == shown else EGGSHELL, lines=1).grow(),
            AmountStepper(option, title, amounts, getattr(rules, option), change).sized(132),
        )

    table = Scroll("amounts", *map(row, options), gap=4)
    return Row(table, _example(shown, rules).grow(), gap=20)


def _example(option: str, rules: Rules) -> Widget:
    advice = _("Click the arrows, or click a number and type another.")
    if rules.scoring == "count" and option in PRICES:
        advice = _("When you count cards, 2s and bombs go up in twos.")
    advice += " " + _("The most is {n}.").format(n=amount_paid(option, POINTS[-1], rules))
    shown: list[Widget] = []
    if option in ("points_first", "points_second"):
        shown = [
            Row(Label(players, align="right").grow(2), Label(points, "heading").grow(3), gap=12)
            for players, points in place_figures(rules)
        ]
    elif example := option_example(option, rules):
        shown = [with_caption_below(example, 96).grow()]
    return Column(
        Label(_("For example"), "caption", align="center"),
        Label(rule_sentence(option, rules), "heading", align="center", lines=3).announced(),
        *shown,
        not any(each.share for each in shown) and Spacer(),
        Label(advice, "caption", align="center"),
        padding=(20, 12),
        ground=paint.plate,
    )
