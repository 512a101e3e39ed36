"""One row of the editor: a title, what the rule says now, its control, and its picture."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.i18n.option_words import Value
from game.i18n.rulebook.example import Example
from game.scenes.rules.picture import ExamplePicture
from game.ui import text
from game.ui.layout import FILL, Stack, columns, grid
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, Theme
from game.ui.widgets.buttons import DISABLED_INK, Button, Kind
from game.ui.widgets.choices import Segmented, Toggle
from game.ui.widgets.labels import Label
from game.ui.widgets.scrolling import ScrollArea

_MOST_SEGMENTS = 4


class OptionRow(NamedTuple):
    id: str
    title: str
    sentence: str
    example: Example | None
    value: Value
    choices: Sequence[tuple[Value, str]]
    on_change: Callable[[Value], object]
    difference: str
    """What the preset has instead, if the value is not the preset's."""
    no_effect: str
    """Why the row is dimmed, if it is."""

    @property
    def enabled(self) -> bool:
        """A change that has lost its effect can still be taken back."""
        return bool(self.difference) or not self.no_effect


def build_row(area: ScrollArea, stack: Stack, row: OptionRow, theme: Theme) -> None:
    """Add the row at the stack's next place."""
    picture_width, card_height = theme.px(262), theme.px(52)
    room = stack.rect.w - picture_width - theme.l
    is_switch, live = isinstance(row.value, bool), not row.no_effect
    switch_room = theme.px(46) + theme.m if is_switch else 0
    sentence, style = (
        row.no_effect or row.sentence,
        theme.body.tinted(EGGSHELL if live else DISABLED_INK),
    )
    # Changing a choice must not move the control from under the pointer, so it comes first.
    control_rows = 0 if is_switch else 1 + (len(row.choices) > _MOST_SEGMENTS)
    control_height = control_rows * (theme.control + theme.xs)
    sentence_height = text.height(sentence, style, room - switch_room)
    caption = row.example.caption if row.example else ""
    below = text.height(caption, theme.caption, picture_width) + theme.xs if caption else 0
    picture_height = card_height + below if row.example else 0
    title_height = theme.strong.line_height + theme.xs
    note_height = theme.caption.line_height * bool(row.difference)
    whole = stack.take(
        max(title_height + control_height + sentence_height + note_height, picture_height)
    )
    left, right = columns(whole, [FILL, picture_width], theme.l)

    words = Stack(Rect(left.x + switch_room, left.y, left.w - switch_room, left.h))
    heading = theme.strong.tinted(GOLD_LIGHT if live else DISABLED_INK)
    area.add(Label(words.take(title_height), row.title, heading))
    if isinstance(row.value, bool):
        switch = Rect(left.x, left.y, theme.px(46), title_height)
        area.add(Toggle(row.id, switch, "", row.value, row.on_change, row.enabled))
    else:
        control = words.take(control_height - theme.xs)
        _build_choices(area, control, row, theme)
        words.skip(theme.xs)
    area.add(Label(words.take(sentence_height), sentence, style, valign="top", wrap=True))
    if row.difference:
        area.add(Label(words.take(note_height), f"★ {row.difference}", theme.caption.tinted(GOLD)))
    place = Rect(right.x, right.centery - picture_height // 2, right.w, picture_height)
    if row.example:
        area.add(ExamplePicture(place, row.example, card_height, "center", dimmed=not live))


def _build_choices(area: ScrollArea, room: Rect, row: OptionRow, theme: Theme) -> None:
    if len(row.choices) <= _MOST_SEGMENTS:
        area.add(Segmented(row.id, room, row.choices, row.value, row.on_change, row.enabled))
        return
    cells = grid(room, (len(row.choices) + 1) // 2, 2, theme.xs)
    for (value, label), cell in zip(row.choices, cells, strict=False):
        kind: Kind = "primary" if value == row.value else "normal"
        area.add(Button(f"{row.id}-{value}", cell, label, partial(row.on_change, value), kind))
