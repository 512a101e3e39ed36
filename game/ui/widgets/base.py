"""What every widget has, and what every control adds to it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, Protocol, Self

import pygame
from pygame import Event, Rect, Surface

from game.guard import Guard
from game.ui.display import Display, Position
from game.ui.theme import Theme
from game.ui.tween import approach

# What a widget is to a screen reader. A "decoration" is left out with all that it holds, and a
# "layout" is replaced by its children.
Role = Literal[
    "decoration", "layout", "group", "text", "heading", "image", "progress",
    "button", "radio", "toggle", "choice", "tabs", "slider", "field", "list", "scroll",
]  # fmt: skip
Painter = Callable[[Surface, Rect], object]
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class FocusState:
    """Which of a scene's controls has the pointer, and which the keyboard."""

    hovered: Control | None = None
    held: Control | None = None
    focus: Control | None = None
    awake = True  # whether any control may be changing; at rest they are not updated
    guard: Guard


class Owner(Protocol):
    """The scene, as its widgets see it."""

    default_focus: str | None
    arrows_move_focus: bool
    lends_keys: bool
    see_through: bool

    @property
    def app(self) -> Display: ...
    @property
    def controls(self) -> FocusState: ...
    @property
    def theme(self) -> Theme: ...
    @property
    def rect(self) -> Rect: ...
    def build(self) -> None: ...
    def refresh(self) -> None: ...
    def invalidate(self, rect: Rect | None = None) -> None: ...


class Viewport(Protocol):
    """A scrolling area, as the widgets in it see it."""

    @property
    def view(self) -> Rect: ...
    def reveal(self, rect: Rect) -> None: ...
    def scroll_lines(self, lines: float) -> bool: ...
    def key(self, event: Event) -> bool: ...


class Widget:
    """Something in a scene. It says how much room it wants, and its parent gives it a rectangle.

    A subclass overrides `measure_width`, `measure_height` and `draw`, and says what it is
    with `role` and `default_name`.
    """

    id = ""
    scene: Owner
    area: Viewport | None = None  # the scrolling area that it lies in
    children: Sequence[Widget] = ()  # in reading order, which is also the order of Tab
    share = 0.0  # of its row's or column's spare room
    most: float | None = None
    shrinks = False  # whether it is among the first to be narrowed when a row is too long
    width: float | None = None  # in layout units, if set by `sized`
    height: float | None = None
    live = False  # set by `announced`
    is_one_line = False  # set by `read_as`

    def __init__(self) -> None:
        self.rect = Rect()
        self._name = self._description = ""
        self._wanted_width: int | None = None
        self._wanted_heights: dict[int, int] = {}

    def grow(self, share: float = 1.0, most: float | None = None) -> Self:
        """Take a share of the room left along its row or column, up to `most` layout units."""
        self.share, self.most = share, most
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        """Ask for this width or height, in layout units, instead of the measured one."""
        self.width, self.height = width, height
        return self

    def named(self, name: str) -> Self:
        """Set what a screen reader calls it."""
        self._name = name
        return self

    def read_as(self, words: str) -> Self:
        """Have a screen reader meet one line of text, in place of all that it holds."""
        self.is_one_line = True
        return self.named(words)

    def described(self, description: str) -> Self:
        """Set what a screen reader adds after the name."""
        self._description = description
        return self

    def announced(self) -> Self:
        """Have a screen reader say its name when it appears, and whenever that changes."""
        self.live = True
        return self

    @property
    def role(self) -> Role:
        return "image" if self.name else "decoration"

    @property
    def name(self) -> str:
        """What a screen reader calls it."""
        return self._name or self.default_name()

    @property
    def description(self) -> str:
        """What a screen reader adds after the name."""
        return self._description

    @property
    def value_text(self) -> str | None:
        """The value that it holds, in words."""
        return None

    @property
    def checked(self) -> bool | None:
        """Whether it is on or chosen. None if it cannot be either."""
        return None

    def default_name(self) -> str:
        return ""

    def words(self) -> str:
        """Its name, or else the names of all that it holds."""
        return self.name or ", ".join(filter(None, (child.words() for child in self.children)))

    def walk(self) -> Iterator[Widget]:
        """Itself and all that it holds, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def attach(self, scene: Owner, area: Viewport | None = None) -> None:
        """Join a scene, whose theme it needs before it can be measured."""
        self.scene, self.area = scene, area
        for child in self.children:
            child.attach(scene, area)

    @property
    def theme(self) -> Theme:
        return self.scene.app.theme

    @property
    def fills(self) -> bool:
        """Whether it makes use of any height. If so, it is as high as the row that it is in."""
        return False

    def measure_width(self) -> int:
        """The width in pixels at which nothing in it wraps."""
        return 0

    def measure_height(self, width: int) -> int:
        """The height in pixels that it needs at that width."""
        return 0

    def wanted_width(self) -> int:
        if self._wanted_width is None:
            given = self.width
            self._wanted_width = self.measure_width() if given is None else self.theme.span(given)
        return self._wanted_width

    def wanted_height(self, width: int) -> int:
        if self.height is not None:
            return self.theme.span(self.height)
        if width not in self._wanted_heights:
            self._wanted_heights[width] = self.measure_height(width)
        return self._wanted_heights[width]

    def place(self, rect: Rect) -> None:
        """Take this rectangle, and place its children in it."""
        self.rect = Rect(rect)

    def move(self, down: int) -> None:
        for widget in self.walk():
            widget.rect.y += down

    @property
    def reach(self) -> Rect:
        """All that it may draw on, with its shadow and focus ring."""
        margin = 2 * self.theme.m
        return self.rect.inflate(margin, margin)

    def draw(self, surface: Surface) -> None:
        """Paint it. By default, paint those of its children that touch the surface's clip."""
        shown = surface.get_clip()
        for child in self.children:
            if child.reach.colliderect(shown):
                child.draw(surface)

    def invalidate(self) -> None:
        """Ask for it to be drawn again, and keep the controls updating for another frame."""
        self.scene.controls.awake = True
        self.scene.invalidate(self.reach)


# A false child is left out, so that a page can write `ready and Button(...)`.
Child = Widget | Literal[False, "", 0] | None


class Control(Widget):
    """A widget that answers the pointer and the keyboard."""

    tooltip = ""
    keeps_focus = False  # whether a click leaves the keyboard with it
    takes_text = False
    deed: Hashable = None  # set by `irreversible`

    def __init__(self, ident: str, enabled: bool = True) -> None:
        """`ident` is unique in the scene, and is how a control is recognised after a rebuild."""
        super().__init__()
        self.id, self.enabled = ident, enabled
        self.glow = 0.0  # eases to 1 under the pointer

    def irreversible(self, deed: Hashable = True) -> Self:
        """Ignore presses for a moment after it appears or moves, or after `deed` changes.

        `deed` says what a press does, where the id alone does not: whom it removes, for example.
        """
        self.deed = deed
        return self

    @property
    def guard_key(self) -> Hashable:
        return self.id, self.deed, self.rect.topleft

    @property
    def guarded(self) -> bool:
        """Whether a press now could have been meant for what lay here before."""
        return not self.scene.controls.guard.allows(self.guard_key)

    @property
    def role(self) -> Role:
        return "button"

    @property
    def description(self) -> str:
        return self._description or ("" if self.name.startswith(self.tooltip) else self.tooltip)

    def default_name(self) -> str:
        return self.tooltip

    def measure_height(self, width: int) -> int:
        return self.theme.control

    @property
    def focusable(self) -> bool:
        """Whether the keyboard can reach it."""
        return self.enabled

    @property
    def hovered(self) -> bool:
        """Whether the pointer is over it."""
        return self.enabled and self.scene.controls.hovered is self

    @property
    def pressed(self) -> bool:
        """Whether the mouse button is being held on it."""
        return self.hovered and self.scene.controls.held is self

    @property
    def focused(self) -> bool:
        """Whether keys go to it."""
        return self.scene.controls.focus is self

    def contains(self, position: Position) -> bool:
        """Whether `position` is on a part of it that shows."""
        shown = self.area is None or self.area.view.collidepoint(position)
        return shown and self.rect.collidepoint(position)

    def adopt(self, old: Self) -> None:
        """Take over from the control that had this id before the scene was rebuilt."""
        self.glow = old.glow

    def settle(self) -> None:
        """Finish laying itself out, once the whole scene is built."""

    def update(self, dt: float) -> None:
        """Let time pass."""
        self.glow = self._ease(self.glow, float(self.hovered), dt)

    def gain_focus(self) -> None:
        """The focus has just moved here."""

    def hover(self, position: Position) -> None:
        """The pointer moved over it."""

    def press(self, position: Position, clicks: int) -> None:
        """The mouse button went down on it."""

    def drag(self, position: Position) -> None:
        """The pointer moved, anywhere, with the button held."""

    def click(self, position: Position) -> None:
        """The button came up with the pointer still on it."""
        self.activate()

    def activate(self) -> None:
        """Do what a click, Enter or Space does."""

    def key(self, event: Event) -> bool:
        """Take a key press while focused. True if it was used."""
        if event.key not in (*ENTER_KEYS, pygame.K_SPACE):
            return False
        self.activate()
        return True

    def type(self, event: Event) -> None:
        """Take typed or half-composed text, if `takes_text`."""

    def _fire(self, callback: Callable[[], object]) -> None:
        if self.guarded:
            return
        self.scene.app.sound.play("click")
        self.scene.refresh()
        callback()

    def _ease(self, value: float, target: float, dt: float) -> float:
        if value == target:
            return value
        self.invalidate()
        return approach(value, target, 22, dt, snap=0.04)


@contextmanager
def clipped(surface: Surface, rect: Rect) -> Iterator[None]:
    """Draw only inside `rect` for the length of a `with` block."""
    before = surface.get_clip()
    surface.set_clip(before.clip(rect))
    try:
        yield
    finally:
        surface.set_clip(before)
