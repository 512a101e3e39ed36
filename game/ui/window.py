"""The operating system's window: opening it, its size, full screen, and showing frames."""

import math
import os
import re
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import art, sdl
from game.ui.display import Position
from game.ui.reader.system import ReaderLink, SystemLink
from game.ui.theme import MINIMUM_SIZE

Size = tuple[int, int]
TITLE = "Tiến Lên"
_ICON = 512 if sys.platform == "darwin" else 64  # On macOS it takes the place of the Dock's.
_LARGEST = 16384
_TITLE_BAR = 32
# A tiling window manager ignores the minimum size. Below this, the whole picture is shrunk.
_SMALLEST_LAYOUT = (MINIMUM_SIZE[0] // 2, MINIMUM_SIZE[1] // 2)
# These count a window in real pixels. Others give it every pixel only when asked to.
_PIXEL_DRIVERS = ("windows", "x11")
_SCREENLESS_DRIVERS = ("offscreen", "dummy")


class NoWindowError(Exception):
    """No window can be opened. The message is one line for the player."""


def start_video() -> None:
    """Connect to the screen."""
    sdl.wake_video()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoWindowError(f"cannot open a window: {error}") from error
    driver = pygame.display.get_driver()
    if driver in _SCREENLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoWindowError("cannot open a window: no display was found")
    if driver == "x11":
        # Sending changed pixels straight to the server beats a texture, above all with no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def opening_place(size: Size, corner: str = "") -> tuple[Size, Position | None]:
    """The window's size and top left corner, which is None where the system should choose.

    It is TIENLEN_WINDOW, or else as much as still fits of what it was, or else most of the screen.
    """
    if asked := os.environ.get("TIENLEN_WINDOW", "").strip():
        parts = [part.strip() for part in asked.lower().replace("×", "x").split("x")]
        if len(parts) != 2 or not all(part.isdecimal() and len(part) < 6 for part in parts):
            raise NoWindowError(f"TIENLEN_WINDOW should look like 1280x720, not {asked[:40]!r}")
        width, height = (min(int(part), _LARGEST) for part in parts)
        return _at_least((width, height), MINIMUM_SIZE), None
    screens = sdl.screens() or [Rect((0, 0), MINIMUM_SIZE)]
    height = size[1] or screens[0].h * 3 // 4
    area = Rect(0, 0, size[0] or height * 16 // 10, height).move_to(center=screens[0].center)
    if numbers := re.fullmatch(r"\s*(-?\d{1,6})\s*,\s*(-?\d{1,6})\s*", corner):
        area.topleft = int(numbers[1]), int(numbers[2])
    screen = max(screens, key=lambda screen: math.prod(screen.clip(area).size))
    room = Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)
    area.size = _at_least((min(area.w, room.w), min(area.h, room.h)), MINIMUM_SIZE)
    area.clamp_ip(room)
    return area.size, (max(area.x, room.x), max(area.y, room.y))


def _at_least(size: Size, least: Size) -> Size:
    return max(size[0], least[0]), max(size[1], least[1])


class Window:
    """A resizable window with a software surface."""

    def __init__(self, size: Size, corner: Position | None = None, maximised: bool = False) -> None:
        self.full_screen = False
        self._in_points = pygame.display.get_driver() not in _PIXEL_DRIVERS
        self._canvas = Surface((0, 0))
        try:
            self._window = self._open(size)
        except pygame.error as error:
            raise NoWindowError(f"cannot open a window: {error}") from error
        self._window.minimum_size = MINIMUM_SIZE
        screenless = pygame.display.get_driver() in _SCREENLESS_DRIVERS
        self.reader_link = ReaderLink() if screenless else SystemLink(self._window.handle)
        self._place(corner)
        self._window.show()
        self._place(corner)  # X11 has put the title bar there, and only now knows its height
        if maximised:
            self._window.maximize()

    @property
    def surface(self) -> Surface:
        """What to draw on. Its size is in real pixels, and follows the window's unless tiny."""
        pixels = self._pixels
        size = _at_least(pixels.size, _SMALLEST_LAYOUT)
        if size == pixels.size:
            return pixels
        if size != self._canvas.size:
            self._canvas = Surface(size, 0, 32)
        return self._canvas

    @property
    def size(self) -> Size:
        """The size in the system's units, in which the pointer is reported too."""
        return self._window.size

    @property
    def corner(self) -> Position:
        """Where its top left corner is on the desktop."""
        return self._window.position

    @property
    def focused(self) -> bool:
        """Whether it has the keyboard."""
        return self._window.focused

    @property
    def state(self) -> str:
        """One of "normal", "minimised", "maximised" and "full screen"."""
        return "full screen" if self.full_screen else sdl.window_state(self._window)

    @property
    def refresh_rate(self) -> int:
        """Of the screen that it is on, in hertz, or 0 if the system does not say."""
        return pygame.display.get_desktop_refresh_rates()[sdl.screen_of(self._window)]

    @property
    def density(self) -> Vector2:
        """The surface's pixels to each of the system's units, across and down."""
        units = self.size if self._in_points else self._pixels.size
        return Vector2(self.surface.size).elementwise() / Vector2(_at_least(units, (1, 1)))

    def come_forward(self) -> None:
        if self.state == "minimised":
            self._window.restore()
        self._window.focus()

    def resize(self, size: Size) -> None:
        """Ask the system for another size, even one below the minimum."""
        self._window.minimum_size = (1, 1)
        self._window.size = size

    def set_full_screen(self, on: bool, else_maximised: bool = False) -> None:
        """Fill the desktop, or go back to a window. Raises pygame.error if the system refuses."""
        if on and not self.full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self.full_screen and not on:
            self._window.set_windowed()
            if else_maximised:  # X11 forgets that it was maximised
                self._window.maximize()
        self.full_screen = on

    def show(self, rects: Sequence[Rect]) -> None:
        """Put those parts of the surface on the screen."""
        pixels = self._pixels
        if self.surface is not pixels:
            rects = [pixels.blit(pygame.transform.smoothscale(self._canvas, pixels.size))]
        if self._in_points:
            self._window.flip()
        else:
            pygame.display.update(rects)

    def close(self) -> None:
        """Take the window off the screen for good."""
        if self._in_points:
            self._window.destroy()

    @property
    def _pixels(self) -> Surface:
        shared = None if self._in_points else pygame.display.get_surface()
        return shared or self._window.get_surface()

    def _place(self, corner: Position | None) -> None:
        if corner:
            with suppress(pygame.error):  # Wayland lets no program place its window
                self._window.position = corner

    def _open(self, size: Size) -> pygame.Window:
        if self._in_points:
            window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True, hidden=True)
            window.set_icon(art.icon(_ICON))
            return window
        # Only the display module can show part of a frame, which a 4K window needs to keep up.
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(art.icon(_ICON))
        pygame.display.set_mode(size, pygame.RESIZABLE | pygame.HIDDEN)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return pygame.Window.from_display_module()
