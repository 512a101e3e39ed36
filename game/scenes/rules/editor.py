"""The house-rules editor: every option in plain words, beside a picture of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.rules import FIRST_OPTIONS, PATTERNS, PRESETS, Rules
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.names import pattern_name, pattern_summary, preset_name
from game.i18n.options import (
    GROUPS,
    Value,
    changed_options,
    option_title,
    rule_sentence,
    value_label,
    why_no_effect,
)
from game.i18n.rulebook.pictures import option_example, pattern_example
from game.scenes.rules.option_row import OptionRow, build_row
from game.ui.dialog import confirm
from game.ui.layout import FILL, Stack, columns, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.choices import Tabs
from game.ui.widgets.labels import Divider, Label, Panel
from game.ui.widgets.scrolling import ScrollArea


class RulesEditor(Page):
    """Leaving by any way hands the edited rules to `on_done`, so no work is lost."""

    default_focus = "done"

    def __init__(self, app: Shell, rules: Rules, on_done: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self.rules, self.on_done = rules, on_done
        self.group = next(iter(GROUPS))

    def title(self) -> str:
        return _("House rules")

    def back(self) -> None:
        self.app.pop()
        self.on_done(self.rules)

    def build_page(self, body: Rect) -> None:
        theme, changed = self.theme, set(changed_options(self.rules))
        self._build_header(bool(changed))
        top, rest = rows(self.add(Panel(body)).inner(theme), [theme.control, FILL], theme.s)
        tabs = [
            (group, f"{_(group)} ★" if changed.intersection(options) else _(group))
            for group, options in GROUPS.items()
        ]
        self.add(Tabs("group", top, tabs, self.group, self._open))
        area = self.add(ScrollArea(f"options-{self.group}", rest))
        stack = Stack(area.content(theme), theme.xs)
        stack.skip(theme.xs)
        for number, row in enumerate(self._rows()):
            if number:
                area.add(Divider(stack.take(theme.px(14))))
            build_row(area, stack, row, theme)

    def _build_header(self, changed: bool) -> None:
        theme = self.theme
        reset, done = _("Reset"), _("Done")
        widths = [button_width(theme, label, icon=True) for label in (reset, done)]
        name, left, right = columns(self.header, [FILL, *widths], theme.m)
        self.add(Label(name, rules_title(self.rules), theme.strong))
        self.add(Button("reset", left, reset, self._ask_reset, icon="undo", enabled=changed))
        self.add(Button("done", right, done, self.back, "primary", "check"))

    def _rows(self) -> list[OptionRow]:
        options = GROUPS[self.group]
        if "instant" in options:
            return [self._pattern_row(pattern) for pattern in PATTERNS]
        return [self._option_row(option) for option in options]

    def _option_row(self, option: str) -> OptionRow:
        rules = self.rules
        value, usual = getattr(rules, option), getattr(PRESETS[rules.preset], option)
        values: tuple[Value, ...] = FIRST_OPTIONS[option]
        return OptionRow(
            id=option,
            title=option_title(option),
            sentence=rule_sentence(option, rules),
            example=option_example(option, rules),
            value=value,
            choices=[(choice, value_label(option, choice)) for choice in values],
            on_change=partial(self._choose, option),
            difference=self._difference(value_label(option, usual)) if value != usual else "",
            no_effect=why_no_effect(option, rules),
        )

    def _pattern_row(self, pattern: str) -> OptionRow:
        rules = self.rules
        value, usual = pattern in rules.instant, pattern in PRESETS[rules.preset].instant
        return OptionRow(
            id=pattern,
            title=pattern_name(pattern),
            sentence=_("{holding}: wins as soon as it is dealt.").format(
                holding=pattern_summary(pattern)
            ),
            example=pattern_example(pattern),
            value=value,
            choices=[],
            on_change=lambda _on: self._change(instant=rules.instant ^ {pattern}),
            difference=self._difference(_("Yes") if usual else _("No")) if value != usual else "",
            no_effect=why_no_effect(pattern, rules),
        )

    def _difference(self, usual: str) -> str:
        return _("Changed. {preset}: {value}").format(
            preset=preset_name(self.rules.preset), value=usual
        )

    def _open(self, group: str) -> None:
        self.group = group

    def _choose(self, option: str, value: Value) -> None:
        """Make the change; where it clashes with another option, explain and offer a way out."""
        title = _("Poker hands have no bombs")
        if option == "shapes" and value == "poker" and self.rules.bombs != "none":
            why = _(
                "With poker hands, four of a kind is played as a five-card hand and there are "
                "no pairs in a row, so nothing is left to be a bomb."
            )
            resolve = partial(self._change, shapes=value, bombs="none")
            confirm(self.app, title, why, _("Turn bombs off"), resolve)
        elif option == "bombs" and value != "none" and self.rules.shapes == "poker":
            why = _(
                "Bombs are fours of a kind and pairs in a row, and neither is a play among "
                "poker hands. To have bombs, go back to the standard plays."
            )
            resolve = partial(self._change, shapes="standard", bombs=value)
            confirm(self.app, title, why, _("Use standard plays"), resolve)
        elif option == "shapes" and self.rules.shapes == "poker":
            self._change(shapes=value, bombs=PRESETS[self.rules.preset].bombs)
        else:
            self._change(**{option: value})

    def _change(self, **options: Any) -> None:
        self.rules = replace(self.rules, **options)
        self.refresh()

    def _ask_reset(self) -> None:
        question = _("Every option goes back to what it is in {preset}.")
        question = question.format(preset=preset_name(self.rules.preset))
        confirm(self.app, _("Undo all changes?"), question, _("Reset"), self._reset)

    def _reset(self) -> None:
        self.rules = PRESETS[self.rules.preset]
        self.refresh()
