"""`tienlen` and `tienlen FILE`: the only commands that load pygame."""

import os
import sys

from game.cli.errors import BadInput

_WARNING_ICON = 0x30


def open_window(file: str | None) -> int:
    """Open the game, at the table of the record in `file` if there is one."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return _play(file)
    except BadInput as error:
        if sys.platform == "win32" and sys.__stderr__ is None:
            # Started by a double-click or a dropped file, with no console to complain to.
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, str(error), "Tiến Lên", _WARNING_ICON)
        raise


def _play(file: str | None) -> int:
    record = None
    if file is not None:
        from game.cli.replay import read_record_file

        record = read_record_file(file)
    _choose_display()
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
