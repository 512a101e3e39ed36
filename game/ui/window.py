"""The operating system's window: opening it, its size, full screen, and showing frames."""

import os
import sys
import warnings
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.ui import art
from game.ui.theme import MINIMUM_SIZE

Size = tuple[int, int]
_TITLE = "Tiến Lên"
_ICON = 512 if sys.platform == "darwin" else 64  # On macOS it takes the place of the Dock's.
_LARGEST = 16384
# These count a window in real pixels. Others give it every pixel only when asked to.
_PIXEL_DRIVERS = ("windows", "x11")


class NoWindowError(Exception):
    """No window can be opened. The message is one line for the player."""


def start_video() -> None:
    """Connect to the screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoWindowError(f"cannot open a window: {error}") from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoWindowError("cannot open a window: no display was found")
    if driver == "x11":
        # Sending changed pixels straight to the server beats a texture, above all with no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def opening_size(remembered: Size) -> Size:
    """TIENLEN_WINDOW, or else the last size if it still fits, or else most of the desktop."""
    if asked := os.environ.get("TIENLEN_WINDOW", "").strip():
        parts = [part.strip() for part in asked.lower().replace("×", "x").split("x")]
        if len(parts) != 2 or not all(part.isdecimal() and len(part) < 6 for part in parts):
            raise NoWindowError(f"TIENLEN_WINDOW should look like 1280x720, not {asked[:40]!r}")
        width, height = (min(int(part), _LARGEST) for part in parts)
    else:
        desktop = (pygame.display.get_desktop_sizes() or [MINIMUM_SIZE])[0]
        height = remembered[1] or desktop[1] * 3 // 4
        width = remembered[0] or height * 16 // 10
        width, height = min(width, desktop[0]), min(height, desktop[1])
    return max(width, MINIMUM_SIZE[0]), max(height, MINIMUM_SIZE[1])


class Window:
    """A resizable window with a software surface."""

    def __init__(self, size: Size) -> None:
        self.full_screen = False
        self._in_points = pygame.display.get_driver() not in _PIXEL_DRIVERS
        try:
            self._window = self._open(size)
        except pygame.error as error:
            raise NoWindowError(f"cannot open a window: {error}") from error
        self._window.minimum_size = MINIMUM_SIZE

    @property
    def surface(self) -> Surface:
        """What to draw on. Its size is in real pixels, and follows the window's."""
        shared = None if self._in_points else pygame.display.get_surface()
        return shared or self._window.get_surface()

    @property
    def size(self) -> Size:
        """The size in the system's units, in which the pointer is reported too."""
        return self._window.size

    @property
    def density(self) -> float:
        """Pixels to each of the system's units."""
        return self.surface.get_width() / max(1, self.size[0]) if self._in_points else 1.0

    def resize(self, size: Size) -> None:
        """Ask the system for another size."""
        self._window.size = size

    def set_full_screen(self, on: bool) -> None:
        """Fill the desktop, or go back to a window. Raises pygame.error if the system refuses."""
        if on and not self.full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self.full_screen and not on:
            self._window.set_windowed()
        self.full_screen = on

    def show(self, rects: Sequence[Rect]) -> None:
        """Put those parts of the surface on the screen."""
        if self._in_points:
            self._window.flip()
        else:
            pygame.display.update(rects)

    def close(self) -> None:
        """Take the window off the screen for good."""
        if self._in_points:
            self._window.destroy()

    def _open(self, size: Size) -> pygame.Window:
        if self._in_points:
            window = pygame.Window(_TITLE, size, resizable=True, allow_high_dpi=True)
            window.set_icon(art.icon(_ICON))
            return window
        # Only the display module can show part of a frame, which a 4K window needs to keep up.
        pygame.display.set_caption(_TITLE)
        pygame.display.set_icon(art.icon(_ICON))
        pygame.display.set_mode(size, pygame.RESIZABLE)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return pygame.Window.from_display_module()
