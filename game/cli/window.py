"""`tienlen` and `tienlen FILE`: the only commands that load pygame."""

import os
import sys

from game.cli.errors import BadInput


def open_window(file: str | None) -> int:
    """Open the game, at the table of the record in `file` if there is one."""
    record = None
    if file is not None:
        from game.cli.replay import read_record_file

        record = read_record_file(file)
    if not _has_display():
        raise BadInput("there is no display to open a window on (DISPLAY is not set)")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game import app

    return app.main(record) or 0


def _has_display() -> bool:
    # Left to itself, SDL would run the game on a screen that nobody can see.
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)
