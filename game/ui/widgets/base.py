"""What every widget has, and what every control adds to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol, Self

import pygame
from pygame import Event, Rect, Surface

from game.ui.display import Display, Position
from game.ui.theme import Theme
from game.ui.tween import approach

Painter = Callable[[Surface, Rect], object]
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Attention:
    """Which of a scene's controls has the pointer, and which the keyboard."""

    hovered: Control | None = None
    held: Control | None = None
    focus: Control | None = None
    awake = True  # whether any control may be changing; at rest they are not updated


class Owner(Protocol):
    """The scene, as its widgets see it."""

    default_focus: str | None
    arrows_move_focus: bool

    @property
    def app(self) -> Display: ...
    @property
    def controls(self) -> Attention: ...
    @property
    def theme(self) -> Theme: ...
    @property
    def rect(self) -> Rect: ...
    def build(self) -> None: ...
    def refresh(self) -> None: ...
    def invalidate(self, rect: Rect | None = None) -> None: ...


class Viewport(Protocol):
    """A scrolling area, as the widgets in it see it."""

    rect: Rect

    def reveal(self, rect: Rect) -> None: ...
    def scroll_lines(self, lines: float) -> bool: ...
    def key(self, event: Event) -> bool: ...


class Widget:
    """Something drawn in a rectangle of a scene."""

    id = ""
    scene: Owner
    area: Viewport | None = None  # the scrolling area that it lies in

    def __init__(self, rect: Rect) -> None:
        self.rect = Rect(rect)

    @property
    def theme(self) -> Theme:
        """The measures in force."""
        return self.scene.theme

    @property
    def children(self) -> Sequence[Widget]:
        """The widgets that it holds and draws."""
        return ()

    @property
    def reach(self) -> Rect:
        """All that it may draw on, with its shadow and focus ring."""
        return self.rect.inflate(2 * self.theme.m, 2 * self.theme.m)

    def draw(self, surface: Surface) -> None:
        """Paint it."""
        raise NotImplementedError

    def invalidate(self) -> None:
        """Ask for it to be drawn again, and keep it updated for as long as it asks."""
        self.scene.controls.awake = True
        self.scene.invalidate(self.reach)


class Control(Widget):
    """A widget that answers the pointer and the keyboard."""

    tooltip = ""
    keeps_focus = False  # whether a click leaves the keyboard with it
    takes_text = False

    def __init__(self, name: str, rect: Rect, enabled: bool = True) -> None:
        super().__init__(rect)
        self.id, self.enabled = name, enabled
        self.glow = 0.0  # eases to 1 under the pointer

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
        shown = self.area is None or self.area.rect.collidepoint(position)
        return shown and self.rect.collidepoint(position)

    def adopt(self, old: Self) -> None:
        """Take over from the control that had this id before the scene was rebuilt."""
        self.glow = old.glow

    def settle(self) -> None:
        """Finish laying itself out, once the whole scene is built."""

    def update(self, dt: float) -> None:
        """Let time pass."""
        self.glow = self._ease(self.glow, float(self.hovered), dt)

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
        self.scene.app.sound.play("click")
        self.scene.refresh()
        callback()

    def _ease(self, value: float, target: float, dt: float) -> float:
        if value == target:
            return value
        self.invalidate()
        return approach(value, target, 22, dt, snap=0.04)
