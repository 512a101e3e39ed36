"""What pygame does not offer, asked of the copy of SDL that it has loaded."""

import ctypes
import os
import sys
from types import ModuleType
from typing import Literal

import pygame
from pygame import Rect

_MINIMISED, _MAXIMISED = 0x40, 0x80
_STEREO = 2
_VIDEO = 0x20


def wake_video() -> None:
    """Unlike `pygame.display.init`, which must follow, this lets other threads run meanwhile."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows lists no candidates for a name
    sdl = _library("SDL2.dll", pygame.display)
    if not sdl.SDL_WasInit(_VIDEO):
        sdl.SDL_InitSubSystem(_VIDEO)


def open_audio_device(rate: int, buffer: int) -> bool:
    """Unlike `pygame.mixer.init`, this lets other threads run while the device wakes."""
    mixer = _library("SDL2_mixer.dll", pygame.mixer)
    return not mixer.Mix_OpenAudio(rate, pygame.AUDIO_S16, _STEREO, buffer)


def screens() -> list[Rect]:
    """Each screen's place on the desktop, less its task bar or dock. The main one is first."""
    sdl, bounds = _library("SDL2.dll", pygame.display), (ctypes.c_int * 4)()
    numbers = range(pygame.display.get_num_displays())
    return [Rect(*bounds) for n in numbers if not sdl.SDL_GetDisplayUsableBounds(n, bounds)]


def screen_of(window: pygame.Window) -> int:
    """The number of the screen that holds the window's centre."""
    sdl = _library("SDL2.dll", pygame.display)
    return max(0, int(sdl.SDL_GetWindowDisplayIndex(_handle(sdl, window))))


def window_state(window: pygame.Window) -> Literal["normal", "minimised", "maximised"]:
    """Whether the window has a size and place of its own just now."""
    sdl = _library("SDL2.dll", pygame.display)
    flags = sdl.SDL_GetWindowFlags(_handle(sdl, window))
    return "minimised" if flags & _MINIMISED else "maximised" if flags & _MAXIMISED else "normal"


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def _library(dll: str, user: ModuleType) -> ctypes.CDLL:
    """Windows finds a loaded library by its name, and other systems through a module using it."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL(dll, handle=find(dll))
    return ctypes.CDLL(user.__file__)
