"""One row of the editor: a title, what the rule says now, its control, and its picture."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.i18n.option_words import Value
from game.i18n.rulebook.example import Example
from game.scenes.rules.picture import with_caption_below
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT
from game.ui.widgets import Button, Column, Grid, Label, Row, Segmented, Toggle, Widget
from game.ui.widgets.button import DISABLED_INK

_MOST_SEGMENTS = 4


class OptionRow(NamedTuple):
    id: str
    title: str
    sentence: str
    example: Example | None
    value: Value
    choices: Sequence[tuple[Value, str]]
    on_change: Callable[[Value], object]
    difference: str  # what the preset has instead, if the value is not the preset's
    no_effect: str  # why the row is dimmed, if it is

    @property
    def enabled(self) -> bool:
        """A change that has lost its effect can still be taken back."""
        return bool(self.difference) or not self.no_effect

    def widget(self, roomy: bool = False) -> Widget:
        """A `roomy` row is one of so few that its picture can be large."""
        live, is_switch = not self.no_effect, isinstance(self.value, bool)
        sentence = self.no_effect or self.sentence
        # The choices come before the sentence, so a longer one cannot move them from the pointer.
        words = Column(
            Label(self.title, "strong", GOLD_LIGHT if live else DISABLED_INK),
            not is_switch and self._choices().described(sentence),
            Label(sentence, ink=EGGSHELL if live else DISABLED_INK),
            self.difference and Label(f"★ {self.difference}", "caption", GOLD),
            gap=3,
        )
        switch = Toggle(self.id, "", bool(self.value), self.on_change, enabled=self.enabled)
        left = Row(
            is_switch and switch.named(self.title).described(sentence).sized(height=24),
            words.grow(),
            gap=12,
            align="start",
        )
        size, width = (96, 340) if roomy else (52, 260)
        picture = with_caption_below(self.example, size, not live) if self.example else Column()
        height = 168 if roomy else None
        return Row(left.grow(), picture.sized(width, height), gap=16, align="stretch")

    def _choices(self) -> Widget:
        if len(self.choices) <= _MOST_SEGMENTS:
            return Segmented(
                self.id, self.title, self.choices, self.value, self.on_change, enabled=self.enabled
            )
        buttons = (
            Button(
                f"{self.id}-{value}",
                label,
                partial(self.on_change, value),
                selected=value == self.value,
            )
            for value, label in self.choices
        )
        return Grid(*buttons, across=(len(self.choices) + 1) // 2, gap=4)
