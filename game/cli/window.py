"""`tienlen` and `tienlen FILE`: the only commands that load pygame."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.errors import BadInput

_WARNING_ICON = 0x30
# pygame imports these only if it can, and they are about a fifth of its import time.
_SPARED_MODULES = ("importlib.resources", "pygame._debug")


def open_window(file: str | None) -> int:
    """Open the game, at the table of the record in `file` if there is one."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The menu entry names this class. Importing pygame would set it to the script's name.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tienlen")
    try:
        return _play(file)
    except BadInput as error:
        if sys.platform == "win32" and sys.__stderr__ is None:
            # Started by a double-click or a dropped file, with no console to complain to.
            ctypes.windll.user32.MessageBoxW(None, str(error), "Tiến Lên", _WARNING_ICON)
        raise


def _play(file: str | None) -> int:
    record = None
    if file is not None:
        from game.cli.replay import read_record_file

        record = read_record_file(file)
    _choose_display()
    _choose_audio()
    with _quick_imports():
        from game import app

    try:
        return app.main(record)
    except SystemExit as stop:
        if isinstance(stop.code, str):
            raise BadInput(stop.code.removeprefix("tienlen: ")) from None
        raise


def _choose_display() -> None:
    """Keep SDL from trying Wayland in vain, whose library prints complaints of its own."""
    if sys.platform != "linux" or os.getenv("SDL_VIDEODRIVER") or os.getenv("WAYLAND_DISPLAY"):
        return
    if not os.getenv("DISPLAY"):
        raise BadInput("cannot open a window: there is no display (DISPLAY is not set)")
    os.environ["SDL_VIDEODRIVER"] = "x11"


def _choose_audio() -> None:
    """On Windows with no audio device, SDL would wait 8 s for one, and hold up quitting."""
    if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


@contextmanager
def _quick_imports() -> Iterator[None]:
    """Spare the launch work that it has no use for."""
    hidden = [name for name in _SPARED_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    gc.disable()
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
        gc.freeze()  # Modules last as long as the game, so no collection need look at them again.
        gc.enable()
