"""Panels that stand over a scene and ask something."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.i18n.language import _
from game.ui import text
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.widgets.buttons import Button, Kind, button_width
from game.ui.widgets.labels import Label, Panel
from game.ui.widgets.scrolling import ScrollArea


class Modal(Scene):
    """A panel in the middle of the dimmed window."""

    overlay = True
    music = None

    def modal_size(self) -> tuple[int, int]:
        """The size wanted for the panel, padding included, in pixels."""
        raise NotImplementedError

    def build_modal(self, inner: Rect) -> None:
        """Add the widgets that stand on the panel."""
        raise NotImplementedError

    def build(self) -> None:
        room = inset(self.rect, self.theme.m)
        panel = self.add(Panel(centred(room, *self.modal_size()).clip(room)))
        self.build_modal(panel.inner(self.theme))


class Action(NamedTuple):
    """One of a dialog's buttons."""

    id: str
    text: str
    callback: Callable[[], object] | None = None
    kind: Kind = "normal"
    closes: bool = True


class Dialog(Modal):
    """A title, a message and buttons. It closes before it calls back; Esc only closes it."""

    def __init__(self, app: Shell, title: str, text: str, actions: Sequence[Action]) -> None:
        super().__init__(app)
        self.title, self.text, self.actions = title, text, actions
        primary = [action for action in actions if action.kind == "primary"]
        self.default_focus = (primary or actions)[0].id if actions else None

    def modal_size(self) -> tuple[int, int]:
        theme = self.theme
        buttons = sum(self._widths()) + theme.m * len(self.actions) + 2 * theme.l
        width = min(max(theme.text_px(470), buttons), self.rect.w - 2 * theme.m)
        message = text.height(self.text, theme.body, width - theme.px(60))
        return width, message + theme.heading.line_height + theme.control + theme.px(76)

    def build_modal(self, inner: Rect) -> None:
        theme = self.theme
        top, middle, foot = rows(inner, [theme.heading.line_height, FILL, theme.control], theme.s)
        self.add(Label(inset(top, theme.xs, 0), self.title, theme.heading, elide=True))
        area = self.add(ScrollArea("message", middle))
        room = area.content(theme)
        room.h = text.height(self.text, theme.body, room.w)
        area.add(Label(room, self.text, theme.body, valign="top", wrap=True))
        places = columns(foot, [FILL, *self._widths()], theme.m)[1:]
        for action, place in zip(self.actions, places, strict=True):
            self.add(Button(action.id, place, action.text, partial(self._do, action), action.kind))

    def _widths(self) -> list[int]:
        return [max(self.theme.px(104), button_width(self.theme, a.text)) for a in self.actions]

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
