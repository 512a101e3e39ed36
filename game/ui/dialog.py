"""Panels that stand over a scene and ask something."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.i18n.language import _
from game.ui import art
from game.ui.layout import centred, inset
from game.ui.scene import Scene, Shell
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Heading,
    Kind,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Spacer,
    Widget,
)


class Modal(Scene):
    """A panel in the middle of the dimmed window, as high as its content needs."""

    overlay = True
    music = None
    width: float = 470  # design units, which grow with the text

    def content(self) -> Sequence[Child]:
        """What stands on the panel, from the top down."""
        raise NotImplementedError

    def build(self) -> None:
        room = inset(self.rect, self.theme.m)
        panel = Panel(*self.content(), gap=12)
        panel.attach(self)
        width = min(room.w, self._panel_width(panel))
        self.add(panel, centred(room, width, min(room.h, panel.wanted_height(width))))

    def _panel_width(self, panel: Panel) -> int:
        return self.theme.text_px(self.width)


def button_row(*children: Child) -> Row:
    """The buttons at the foot of a panel, kept to the right and none of them narrow."""
    for child in children:
        if isinstance(child, Button) and child.text and child.width is None:
            child.sized(104)
    return Row(*children, gap=12, justify="end")


class Action(NamedTuple):
    """One of a dialog's buttons."""

    id: str
    text: str
    callback: Callable[[], object] | None = None
    kind: Kind = "normal"
    closes: bool = True
    irreversible: bool = False


class Dialog(Modal):
    """A title, a message and buttons. It closes before it calls back; Esc only closes it."""

    def __init__(self, app: Shell, title: str, text: str, actions: Sequence[Action]) -> None:
        super().__init__(app)
        self.title, self.text, self.actions = title, text, actions
        primary = [action for action in actions if action.kind == "primary"]
        self.default_focus = (primary or actions)[0].id if actions else None

    def content(self) -> Sequence[Child]:
        buttons = (
            Button(a.id, a.text, partial(self._do, a), a.kind).irreversible(a.irreversible)
            for a in self.actions
        )
        ornament = Picture(partial(art.ornament, "divider"), 170, aspect=None)
        return [
            Column(Heading(self.title, align="center", elide=True), ornament, gap=0),
            self.message(),
            Spacer(0),
            button_row(*buttons),
        ]

    def message(self) -> Widget:
        """What stands between the title and the buttons."""
        return Scroll("message", Label(self.text))

    def _panel_width(self, panel: Panel) -> int:
        buttons = panel.children[-1].wanted_width() + 2 * panel.margins[0]
        return max(super()._panel_width(panel), buttons)

    def _do(self, action: Action) -> None:
        if action.closes:
            self.app.pop()
        if action.callback:
            action.callback()


def close_action() -> Action:
    return Action("close", _("Close"), kind="primary")


def confirm(
    app: Shell,
    title: str,
    text: str,
    yes_text: str,
    on_yes: Callable[[], object],
    danger: bool = False,
) -> None:
    """Ask before doing something. If it is dangerous, Enter declines."""
    yes = Action("yes", yes_text, on_yes, "danger" if danger else "primary")
    app.push(Dialog(app, title, text, [Action("no", _("Cancel")), yes]))
