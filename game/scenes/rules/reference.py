"""The rules in force, to read on screen or to print."""

from collections.abc import Sequence
from functools import partial
from itertools import starmap

from pygame import Rect

from game.engine.rules import Rules
from game.i18n.glance import LISTED
from game.i18n.language import _
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Entry
from game.places import RuleSheet
from game.scenes.names import rules_name
from game.scenes.rules.picture import with_caption_beside
from game.scenes.rules.places import picture_of
from game.storage.house_rules import HouseRules
from game.ui import paint
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import GOLD, GOLD_LIGHT
from game.ui.widgets import (
    Box,
    Button,
    Child,
    Column,
    Divider,
    Heading,
    Label,
    Layers,
    Panel,
    Row,
    Scroll,
    Spacer,
    Stepper,
    Widget,
)

_CARD, _LARGE_CARD = 60, 84
_FEW_ENTRIES = 4  # These leave room for large cards.
_AIR = 16  # the most that a short section adds above and below each rule


class RulesReference(Page):
    """One section at a time. Given the `saved` rules, others can be read too."""

    def __init__(self, app: Shell, rules: Rules, saved: HouseRules | None = None) -> None:
        super().__init__(app)
        self.rules, self.section = rules, 0
        others = [*LISTED.values(), *saved.all().values()] if saved else []
        self._rule_sets = list(dict.fromkeys([*others, rules]))

    def title(self) -> str:
        return _("Rules")

    def tools(self) -> Sequence[Child]:
        names = [(rules, rules_name(self.app, rules)) for rules in self._rule_sets]
        which: Widget = Label(names[0][1], "strong", elide=True)
        if len(names) > 1:
            which = Stepper("rules", _("Rules"), names, self.rules, self._turn_to).sized(320)
        return [which, Button("print", _("Print"), self._print, icon="print")]

    def content(self) -> Widget:
        sections = describe(self.rules)
        buttons = (
            Button(
                f"section-{n}",
                section.title,
                partial(setattr, self, "section", n),
                selected=n == self.section,
            )
            for n, section in enumerate(sections)
        )
        sheet = partial(self.app.go, RuleSheet(self.rules, large_print=True))
        large = Button("large-print", _("Large print"), sheet, icon="print")
        section = sections[self.section]
        size = _LARGE_CARD if len(section.entries) <= _FEW_ENTRIES else _CARD
        entries = (widget for entry in section.entries for widget in self._entry(entry, size))
        text = Scroll(f"text-{self.section}", Heading(section.title), *entries, gap=4)
        side = Column(*buttons, Illustration(picture_of(self.rules)).grow(), large, gap=6)
        return Row(side.sized(180), Panel(text).grow(), gap=12)

    def _entry(self, entry: Entry, size: int) -> list[Child]:
        words = Column(
            entry.term and Label(entry.term, "strong", GOLD_LIGHT),
            entry.text and Label(entry.text),
            entry.is_house_rule(self.rules) and Label(_("House rule"), "caption", GOLD),
            gap=0,
        )
        pictures = Row(*(with_caption_beside(example, size) for example in entry.examples), gap=20)
        rule = _Illustrated(words, pictures) if entry.examples else words
        return [
            Divider(),
            Spacer().grow(most=_AIR),
            rule,
            bool(entry.figures) and Row(*starmap(_figure, entry.figures)),
            Spacer().grow(most=_AIR),
        ]

    def _turn_to(self, rules: Rules) -> None:
        """Stay on the same subject, if the other rules have a section for it."""
        subject = describe(self.rules)[self.section].title
        titles = [section.title for section in describe(rules)]
        self.rules, self.section = rules, titles.index(subject) if subject in titles else 0

    def _print(self) -> None:
        self.app.go(RuleSheet(self.rules))


class _Illustrated(Layers):
    """Words with their pictures on the right if those are narrow, and below if not."""

    def measure_height(self, width: int) -> int:
        return self._layout(width).wanted_height(width)

    def place(self, rect: Rect) -> None:
        self.rect = Rect(rect)
        self._layout(rect.w).place(rect)

    def _layout(self, width: int) -> Box:
        words, pictures = self.children
        if pictures.wanted_width() <= 0.57 * width:
            box: Box = Row(words.grow(), pictures, gap=20)
        else:
            box = Column(words, pictures, gap=4)
        box.attach(self.scene, self.area)
        return box


def _figure(name: str, value: str) -> Widget:
    """A cell of a table of points. One with a longer name gets more of the row."""
    lines = (
        Label(name, "caption", align="center", lines=1),
        Label(value, "heading", align="center", lines=1),
    )
    return Column(*lines, gap=0, padding=4, ground=paint.plate).grow(len(name) + 5)
