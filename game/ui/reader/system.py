"""The window's link to the system's screen reader, through AccessKit."""

import re
import sys
from collections import deque
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import accesskit
from accesskit import Action, Role
from pygame import Rect

ROLES = {
    "window": Role.WINDOW,
    "page": Role.REGION,  # On entering a pane, Orca would read all its labels in a heap.
    "dialog": Role.DIALOG,
    "group": Role.GROUP,
    "heading": Role.HEADING,
    "text": Role.LABEL,
    "image": Role.IMAGE,
    "button": Role.BUTTON,  # one that is checked or unchecked is a toggle button
    "toggle": Role.CHECK_BOX,
    "choice": Role.RADIO_GROUP,
    "radio": Role.RADIO_BUTTON,
    "tabs": Role.TAB_LIST,
    "tab": Role.TAB,
    "list": Role.LIST_BOX,
    "item": Role.LIST_BOX_OPTION,
    "slider": Role.SLIDER,
    "field": Role.TEXT_INPUT,
    "announcement": Role.LABEL,
}
ROOT = 0
_TEXT_RUN = 1 << 32  # added to a field's id, for the node that holds its letters
_SLIDER_STEP = 5  # percent


class SystemNode(NamedTuple):
    """A node as the system is told of it. It is sent again only when it differs."""

    role: str
    name: str
    children: tuple[int, ...] = ()
    description: str = ""
    bounds: tuple[int, ...] | None = None
    enabled: bool = True
    checked: bool | None = None
    value: str | float | None = None
    selection: tuple[int, int] = (0, 0)
    clickable: bool = False
    focusable: bool = False


class Command(NamedTuple):
    """What a reader asks: "on", "off", or to "click", "focus", "set" or "raise" a node."""

    verb: str
    target: int = ROOT
    amount: float = 0.0


class ReaderLink:
    """The link of a window that is on no screen, where no reader ever asks for anything."""

    def commands(self) -> Sequence[Command]:
        """What has been asked since the last call."""
        return ()

    def show(self, changed: dict[int, SystemNode], focus: int) -> None:
        """Tell the reader of the nodes that are new or have changed, and which has the focus."""

    def follow_window(self, focused: bool, frame: Rect) -> None:
        """Say whether the window has the keyboard, and where it is."""

    def hears_announcements(self) -> bool:
        """Whether the reader speaks a live node that does not have the focus."""
        return True


class SystemLink(ReaderLink):
    """Made while the window is still hidden, as Windows and macOS require."""

    def __init__(self, handle: int) -> None:
        # AccessKit calls its handlers on its own thread, and holds a lock that `show` needs.
        # A handler written in Python could lose the interpreter there, and deadlock with `show`.
        self._inbox: deque[Any] = deque()
        on, off = (partial(self._inbox.append, Command(verb)) for verb in ("on", "off"))
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(handle, on, self._inbox.append)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            subclass = accesskit.macos.SubclassingAdapter.for_window
            self._adapter = subclass(handle, on, self._inbox.append)
        else:
            self._adapter = accesskit.unix.Adapter(on, self._inbox.append, off)

    def commands(self) -> Sequence[Command]:
        return [_command(self._inbox.popleft()) for _ in range(len(self._inbox))]

    def show(self, changed: dict[int, SystemNode], focus: int) -> None:
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(ROOT)
        for number, entry in changed.items():
            node = _native(entry)
            if isinstance(entry.value, str):
                update.nodes.append(_add_letters(node, number, entry.value, entry.selection))
            update.nodes.append((number, node))
        _raise(self._adapter.update_if_active(lambda: update))

    def follow_window(self, focused: bool, frame: Rect) -> None:
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(focused))
        elif sys.platform != "win32":  # Windows knows by itself.
            bounds = accesskit.Rect(*frame.topleft, *frame.bottomright)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(focused)

    def hears_announcements(self) -> bool:
        return not _has_old_orca()


@cache
def _has_old_orca() -> bool:
    """Orca before 45.2, as on Debian 12, speaks only of the node that has the focus."""
    import shutil
    import subprocess

    if not (orca := shutil.which("orca")):
        return False
    said = subprocess.run([orca, "--version"], capture_output=True, text=True, check=False)
    version = re.match(r"(\d+)\.(\d+)", said.stdout)
    return version is not None and tuple(map(int, version.groups())) < (45, 2)


def _command(request: Any) -> Command:
    if isinstance(request, Command):
        return request
    action, target = request.action, request.target
    if action == Action.SET_VALUE and isinstance(level := request.data[1], float):
        return Command("set", target, level / 100)
    if action in (Action.INCREMENT, Action.DECREMENT):
        step = _SLIDER_STEP if action == Action.INCREMENT else -_SLIDER_STEP
        return Command("raise", target, step / 100)
    return Command("click" if action == Action.CLICK else "focus", target)


def _native(entry: SystemNode) -> Any:
    node = accesskit.Node(ROLES[entry.role])
    (node.set_value if ROLES[entry.role] == Role.LABEL else node.set_label)(entry.name)
    node.set_children(list(entry.children))
    if entry.description:
        node.set_description(entry.description)
    if entry.bounds:
        node.set_bounds(accesskit.Rect(*entry.bounds))
    if not entry.enabled:
        node.set_disabled()
    if entry.role in ("tab", "item"):
        node.set_selected(bool(entry.checked))
    elif entry.checked is not None:
        node.set_toggled(accesskit.Toggled.TRUE if entry.checked else accesskit.Toggled.FALSE)
    if entry.role == "announcement":
        node.set_live(accesskit.Live.POLITE)
    if entry.clickable:
        node.add_action(Action.CLICK)
    if entry.focusable:
        node.add_action(Action.FOCUS)
    if isinstance(entry.value, float):
        _add_level(node, entry.value)
    return node


def _add_level(node: Any, level: float) -> None:
    node.set_numeric_value(round(100 * level))
    node.set_min_numeric_value(0)
    node.set_max_numeric_value(100)
    node.set_numeric_value_step(_SLIDER_STEP)
    for action in (Action.SET_VALUE, Action.INCREMENT, Action.DECREMENT):
        node.add_action(action)


def _add_letters(field: Any, number: int, text: str, selection: tuple[int, int]) -> tuple[int, Any]:
    """With a run of text inside it, a reader can follow a field's caret and echo its typing."""
    run, number = accesskit.Node(Role.TEXT_RUN), number + _TEXT_RUN
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    field.set_children([number])
    ends = (accesskit.TextPosition(number, index) for index in selection)
    field.set_text_selection(accesskit.TextSelection(*ends))
    return number, run


def _raise(events: Any) -> None:
    """Windows and macOS hand back their events, to be raised once the tree is let go of."""
    if events is not None:
        events.raise_events()
