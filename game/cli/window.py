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
    if not _has_display():
        raise BadInput("cannot open a window: there is no display (DISPLAY is not set)")
    from game import app

    try:
        return app.main(record)
    except SystemExit as stop:
        if isinstance(stop.code, str):
            raise BadInput(stop.code.removeprefix("tienlen: ")) from None
        raise


def _has_display() -> bool:
    # Asked first, since the libraries that SDL would try print complaints of their own.
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)
