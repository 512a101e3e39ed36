"""The rules in force, to read on screen or to print."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.rules import Rules
from game.i18n.glance import LISTED
from game.i18n.language import _
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Entry, Section
from game.places import RuleSheet
from game.scenes.names import rules_name
from game.scenes.rules.picture import ExamplePicture, natural_width
from game.storage.house_rules import HouseRules
from game.ui import text
from game.ui.layout import FILL, Stack, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD, GOLD_LIGHT
from game.ui.widgets.buttons import Button, button_width, draw_plate
from game.ui.widgets.choices import Stepper
from game.ui.widgets.labels import Canvas, Divider, Label, Panel
from game.ui.widgets.scrolling import ScrollArea


class RulesReference(Page):
    """One section at a time. Given the `saved` rules, others can be read too."""

    def __init__(self, app: Shell, rules: Rules, saved: HouseRules | None = None) -> None:
        super().__init__(app)
        self.rules, self.section = rules, 0
        others = [*LISTED.values(), *saved.all().values()] if saved else []
        self.shelf = list(dict.fromkeys([*others, rules]))

    def title(self) -> str:
        return _("Rules")

    def build_page(self, body: Rect) -> None:
        theme, sections = self.theme, describe(self.rules)
        label = _("Print")
        name, button = columns(self.header, [FILL, button_width(theme, label, True)], theme.m)
        names = [(rules, rules_name(self.app, rules)) for rules in self.shelf]
        if len(names) > 1:
            name = columns(name, [FILL, theme.text_px(300)])[1]
            self.add(Stepper("rules", name, names, self.rules, self._turn_to))
        else:
            self.add(Label(name, names[0][1], theme.strong, elide=True))
        self.add(Button("print", button, label, self._print, icon="print"))

        left, right = columns(body, [theme.text_px(160), FILL], theme.m)
        contents = Stack(left, theme.s)
        for number, section in enumerate(sections):
            self.add(
                Button(
                    f"section-{number}",
                    contents.take(theme.control + theme.xs),
                    section.title,
                    partial(self._open, number),
                    selected=number == self.section,
                )
            )
        large = rows(left, [FILL, theme.control])[1]
        sheet = partial(self.app.go, RuleSheet(self.rules, large_print=True))
        self.add(Button("large-print", large, _("Large print"), sheet, icon="print"))
        self._build_section(self.add(Panel(right)).inner(theme), sections[self.section])

    def _build_section(self, room: Rect, section: Section) -> None:
        theme = self.theme
        area = self.add(ScrollArea(f"text-{self.section}", room))
        stack = Stack(area.content(theme), theme.xs)
        area.add(Label(stack.take(theme.heading.line_height), section.title, theme.heading))
        for entry in section.entries:
            area.add(Divider(stack.take(theme.m)))
            self._build_entry(area, stack, entry)
            if entry.figures:
                self._build_figures(area, stack, entry.figures)

    def _build_entry(self, area: ScrollArea, stack: Stack, entry: Entry) -> None:
        """The words, with their pictures on the right if those are narrow and below if not."""
        theme, card_height = self.theme, self.theme.px(52)
        widths = [natural_width(example, theme, card_height) for example in entry.examples]
        total = sum(widths) + theme.l * len(widths)
        beside = total <= stack.rect.w * 0.6
        room = stack.rect.w - total if beside else stack.rect.w
        lines = [
            (words, style, text.height(words, style, room))
            for words, style in (
                (entry.term, theme.strong.tinted(GOLD_LIGHT)),
                (entry.text, theme.body),
                (
                    _("House rule") if entry.is_house_rule(self.rules) else "",
                    theme.caption.tinted(GOLD),
                ),
            )
            if words
        ]
        tall = sum(height for _words, _style, height in lines)
        row = stack.take(max(tall, card_height) if beside and widths else tall)
        words_stack = Stack(Rect(row.x, row.centery - tall // 2, room, tall))
        for words, style, height in lines:
            area.add(Label(words_stack.take(height), words, style, wrap=True))
        if not widths:
            return
        if beside:
            strip = Rect(row.x + room + theme.l, row.centery - card_height // 2, 0, card_height)
            strip.w = total - theme.l
        else:
            strip = stack.take(card_height)
            strip.w = min(strip.w, total - theme.l)
        places = columns(strip, [float(width) for width in widths], theme.l)
        for example, place in zip(entry.examples, places, strict=True):
            area.add(ExamplePicture(place, example, card_height))

    def _build_figures(
        self, area: ScrollArea, stack: Stack, figures: Sequence[tuple[str, str]]
    ) -> None:
        theme = self.theme
        line = stack.take(theme.caption.line_height + theme.heading.line_height + theme.m)
        shares = [float(text.width(name, theme.caption) + theme.xl) for name, _value in figures]
        for (name, value), cell in zip(figures, columns(line, shares, theme.s), strict=True):
            area.add(Canvas(cell, lambda surface, rect: draw_plate(surface, rect, theme)))
            top, bottom = rows(inset(cell, theme.xs), [theme.caption.line_height, FILL])
            area.add(Label(top, name, theme.caption, "center"))
            area.add(Label(bottom, value, theme.heading, "center"))

    def _open(self, number: int) -> None:
        self.section = number

    def _turn_to(self, rules: Rules) -> None:
        """Stay on the same subject, if the other rules have a section for it."""
        subject = describe(self.rules)[self.section].title
        titles = [section.title for section in describe(rules)]
        self.rules, self.section = rules, titles.index(subject) if subject in titles else 0

    def _print(self) -> None:
        self.app.go(RuleSheet(self.rules))
