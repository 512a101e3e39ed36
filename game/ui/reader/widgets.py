"""A scene's widgets as a screen reader's nodes."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, groupby, pairwise

from game.i18n.language import _, ngettext
from game.i18n.spoken import sentences
from game.ui.controls import Controls
from game.ui.reader.node import Node
from game.ui.widgets import Control, Row, Slider, TextField, VirtualList, Widget
from game.ui.widgets.choice import OneOf

_LONGEST_LINE = 160  # letters
_MOST_ROWS = 60  # that are read with the whole page


def page_of(role: str, key: str, controls: Controls) -> Node:
    """All of a scene's widgets, in a node that is named after their first heading or widget."""
    nodes = []
    for widget in controls.widgets:
        for node in _nodes(widget, controls):
            node.panel = widget.rect
            nodes.append(node)
    page = Node(role, "", _without_repeats(nodes), key, rect=controls.scene.rect)
    headings = (node for node in page.walk() if node.role == "heading")
    page.name = next((node.name for node in chain(headings, page.children)), "")
    for parent in page.walk():
        for kind, run in groupby(parent.children, lambda node: node.role):
            if kind == "radio" and parent.role != "choice" and len(radios := list(run)) == 1:
                radios[0].role = "toggle"  # By itself, a button that stays lit is a switch.
    return page


def _nodes_of(widgets: Iterable[Widget], controls: Controls) -> list[Node]:
    """In reading order, without decoration."""
    return _without_repeats([node for widget in widgets for node in _nodes(widget, controls)])


def _without_repeats(nodes: list[Node]) -> list[Node]:
    """Leave out a label that only repeats its control's name."""
    repeats = {
        id(label)
        for pair in pairwise(nodes)
        for label, control in (pair, pair[::-1])
        if label.role == "text" and control.focus and control.name == label.name
    }
    return [node for node in nodes if id(node) not in repeats]


def _nodes(widget: Widget, controls: Controls) -> list[Node]:
    role = widget.role
    if widget.is_one_line:
        text = Node("text", widget.name, rect=widget.rect, live=widget.live)
        return [text] if widget.name else []
    if role == "decoration":
        return []
    if isinstance(widget, Control) and role != "scroll":
        return [_control(widget, controls)]
    inside = _nodes_of(widget.children, controls)
    if role == "scroll" and inside and controls.focus is widget:
        inside[0].focused = True
    if isinstance(widget, Row) and role == "layout" and _is_one_line(inside):
        cells = [_nodes(child, controls) for child in widget.children]
        # A row of captioned figures is read a figure at a time, and any other in one breath.
        lines = cells if sum(len(cell) > 1 for cell in cells) > 1 else [inside]
        return [_joined(line) for line in lines if line]
    if role in ("layout", "scroll"):
        return inside
    name = f"{widget.name}: {widget.value_text}" if widget.value_text else widget.name
    kind = "image" if role == "progress" else role
    return [Node(kind, name, inside, "", widget.description, widget.rect, live=widget.live)]


def _joined(nodes: list[Node]) -> Node:
    rects = [node.rect for node in nodes if node.rect]
    name, live = ", ".join(node.name for node in nodes), any(node.live for node in nodes)
    return Node("text", name, rect=rects[0].unionall(rects) if rects else None, live=live)


def _is_one_line(nodes: list[Node]) -> bool:
    """Lines that are announced stay apart, or each would be said again when another changed."""
    plain = all(node.role in ("text", "image") for node in nodes)
    plain &= sum(node.live for node in nodes) < 2
    return plain and len(nodes) > 1 and sum(len(node.name) for node in nodes) <= _LONGEST_LINE


def _control(control: Control, controls: Controls) -> Node:
    node = Node(
        control.role,
        control.name,
        key=control.id,
        deed=control.deed,
        description=control.description,
        rect=control.rect,
        enabled=control.enabled,
        focused=control.focused,
        checked=control.checked,
        live=control.live,
        focus=partial(controls.set_focus, control) if control.focusable else None,
    )
    if isinstance(control, OneOf):
        _hold(node, _options(control, node))
        node.description = ""  # The chosen option has it.
    elif isinstance(control, VirtualList):
        _hold(node, _rows(control, controls))
        node.all_items = partial(_all_rows, control)
    elif isinstance(control, TextField):
        node.value, node.selection, node.click = control.text, control.selection, node.focus
    elif isinstance(control, Slider):
        node.value, node.set_level = float(control.value), control.set
    else:
        node.click = partial(_press, control, controls)
    return node


def _press(control: Control, controls: Controls) -> None:
    """A reader names the node that it presses, so the press was not meant for anything else."""
    controls.guard.drop()
    control.activate()


def _hold(node: Node, items: list[Node]) -> None:
    """The arrow keys move among the items, so the chosen one is what has the focus."""
    node.children = items
    if chosen := next((item for item in items if item.checked), None):
        chosen.focused, node.focused = node.focused, False


def _options(choice: OneOf[object], group: Node) -> list[Node]:
    return [
        Node(
            "tab" if group.role == "tabs" else "radio",
            label,
            enabled=choice.enabled,
            description=choice.description if index == choice.index else "",
            checked=index == choice.index,
            click=partial(choice.choose, index),
            focus=group.focus,
        )
        for index, (_value, label) in enumerate(choice.options)
    ]


def _all_rows(rows: VirtualList) -> str:
    """A very long list is read from where it is in view, and says how much it leaves out."""
    first = max(0, min(rows.in_view().start, rows.count - _MOST_ROWS))
    read = range(first, min(rows.count, first + _MOST_ROWS))
    left = rows.count - len(read)
    rest = ngettext("The list has {n} more row.", "The list has {n} more rows.", left)
    return sentences(*(rows.row(index).words() for index in read), rest.format(n=left) * bool(left))


def _rows(rows: VirtualList, controls: Controls) -> list[Node]:
    """Those in view and one more at each end, since a list may have thousands."""

    def focus(index: int) -> None:
        controls.set_focus(rows)
        rows.select(index)

    def click(index: int) -> None:
        focus(index)
        rows.activate()

    shown = rows.in_view()
    return [
        Node(
            "item",
            rows.row(index).words(),
            key=f"{rows.id}-{index}",
            description=_("{number} of {count}").format(number=index + 1, count=rows.count),
            rect=rows.row_rect(index),
            checked=index == rows.selected,
            click=partial(click, index),
            focus=partial(focus, index),
        )
        for index in range(max(0, shown.start - 1), min(rows.count, shown.stop + 1))
    ]
