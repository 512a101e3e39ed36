"""The house-rules editor: the options that act in this game, in plain words and pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.instant import FIRST_GAME_PATTERNS, wider_pattern
from game.engine.rules import PRESETS, Rules, acts
from game.i18n.language import _
from game.i18n.names import pattern_name, pattern_summary, preset_name
from game.i18n.option_words import GROUPS
from game.i18n.options import (
    changed_options,
    is_points,
    offered_values,
    option_title,
    rule_sentence,
    value_label,
    why_no_effect,
)
from game.i18n.rulebook.pictures import option_example, pattern_example
from game.scenes.rules.option_row import OptionRow
from game.scenes.rules.points_table import points_table
from game.ui.dialog import confirm
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets import Button, Child, Column, Divider, Label, Panel, Scroll, Tabs, Widget


def pages_for(rules: Rules) -> dict[str, list[str]]:
    """The options to show, by group: those that act, and any change that has lost its effect."""

    def shown(option: str) -> bool:
        if option == "instant" or is_points(option):
            return acts(option, rules)
        has_choice = len(offered_values(option, rules)) > 1
        return has_choice and (acts(option, rules) or option in changed)

    changed = changed_options(rules)
    pages = {group: list(filter(shown, options)) for group, options in GROUPS.items()}
    return {group: options for group, options in pages.items() if options}


class RulesEditor(Page):
    """Leaving by any way hands the edited rules to `on_done`, so no work is lost."""

    default_focus = "done"

    def __init__(self, app: Shell, rules: Rules, on_done: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self.rules, self.on_done = rules, on_done
        self.group = next(iter(pages_for(rules)))
        self.amount = "points_red_two"  # the one that the table of points has an example of

    def title(self) -> str:
        return _("House rules")

    def back(self) -> None:
        self.app.pop()
        self.on_done(self.rules)

    def tools(self) -> Sequence[Child]:
        changed = bool(changed_options(self.rules))
        return [
            Label(preset_name(self.rules.preset), "strong", lines=1),
            Button("reset", _("Reset"), self._ask_reset, icon="undo", enabled=changed),
            Button("done", _("Done"), self.back, "primary", "check"),
        ]

    def content(self) -> Widget:
        changed, pages = set(changed_options(self.rules)), pages_for(self.rules)
        tabs = [
            (g, _(g) + " ★" * bool(changed.intersection(options))) for g, options in pages.items()
        ]
        self.group = self.group if self.group in pages else next(iter(pages))
        panel = Panel(
            Tabs("group", self.title(), tabs, self.group, partial(setattr, self, "group")),
            self._page(pages[self.group]).grow(),
            gap=12,
        )
        return panel if is_points(pages[self.group][0]) else Column(panel)

    def _page(self, options: list[str]) -> Widget:
        if is_points(options[0]):
            shown = self.amount if self.amount in options else options[0]
            return points_table(self.rules, options, shown, self._set_amount)
        rows = self._rows(options)
        divided = [part for row in rows for part in (Divider(), row.widget(len(rows) <= 2))]
        return Scroll(f"options-{self.group}", *divided[1:], gap=10)

    def _rows(self, options: list[str]) -> list[OptionRow]:
        if "instant" in options:
            return list(map(self._pattern_row, self.rules.description.patterns))
        return list(map(self._option_row, options))

    def _option_row(self, option: str) -> OptionRow:
        rules = self.rules
        value, usual = getattr(rules, option), getattr(PRESETS[rules.preset], option)
        sentence = rule_sentence(option, rules)
        return OptionRow(
            id=option,
            title=option_title(option),
            sentence=f"{value_label(option, value)}. {sentence}"
            if isinstance(value, bool)
            else sentence,
            example=option_example(option, rules),
            value=value,
            choices=[(v, value_label(option, v)) for v in offered_values(option, rules)],
            on_change=partial(self._change, option),
            difference=self._difference(value_label(option, usual)) if value != usual else "",
            no_effect=why_no_effect(option, rules),
        )

    def _pattern_row(self, pattern: str) -> OptionRow:
        rules = self.rules
        value, usual = pattern in rules.instant, pattern in PRESETS[rules.preset].instant
        sentence, wider = _("{holding}: played like any other hand."), wider_pattern(pattern, rules)
        if value:
            sentence = _("{holding}: wins as soon as it is dealt.")
        elif wider:
            sentence = _("{holding}: still wins, under “{other}”.")
        sentence = sentence.format(
            holding=pattern_summary(pattern), other=wider and pattern_name(wider)
        )
        if value and pattern in FIRST_GAME_PATTERNS:
            sentence += " " + _("Only in a game that the lowest card opens.")
        return OptionRow(
            id=pattern,
            title=pattern_name(pattern),
            sentence=sentence,
            example=pattern_example(pattern, rules),
            value=value,
            choices=[],
            on_change=lambda _on: self._change("instant", rules.instant ^ {pattern}),
            difference=self._difference(_("Yes") if usual else _("No")) if value != usual else "",
            no_effect=why_no_effect(pattern, rules),
        )

    def _difference(self, usual: str) -> str:
        return _("Changed. {preset}: {value}").format(
            preset=preset_name(self.rules.preset), value=usual
        )

    def _set_amount(self, option: str, value: int) -> None:
        self.amount = option
        self._change(option, value)

    def _change(self, option: str, value: Any) -> None:
        self.rules = replace(self.rules, **{option: value})
        self.refresh()

    def _ask_reset(self) -> None:
        question = _("Every option goes back to what it is in {preset}.")
        question = question.format(preset=preset_name(self.rules.preset))
        confirm(self.app, _("Undo all changes?"), question, _("Reset"), self._reset)

    def _reset(self) -> None:
        self.rules = PRESETS[self.rules.preset]
        self.refresh()
