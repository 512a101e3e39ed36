"""One thing that a screen reader can find on a page, as a plain value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect


@dataclass(slots=True, eq=False)
class Node:
    """Cards may be written as on the screen, such as "10♥". They are put into words later."""

    role: str  # a key of `system.ROLES`
    name: str
    children: Sequence[Node] = ()
    key: str = ""  # what makes it the same node after a change; otherwise that is its position
    description: str = ""
    rect: Rect | None = None
    panel: Rect | None = None  # of the scene's outermost widget that holds it
    enabled: bool = True
    focused: bool = False
    checked: bool | None = None
    value: str | float | None = None  # a field's text, or a slider's level from 0 to 1
    selection: tuple[int, int] = (0, 0)  # a field's anchor and caret
    deed: object = None  # what an irreversible press does; with another, it is another node
    live: bool = False  # its name is announced whenever it changes
    all_items: Callable[[], str] | None = None  # a list's words, with the rows out of view
    click: Callable[[], object] | None = None
    focus: Callable[[], object] | None = None
    set_level: Callable[[float], object] | None = None

    def walk(self) -> Iterator[Node]:
        """It and all that it holds, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()
