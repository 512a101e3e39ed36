"""Handing things to the rest of the computer: text to the clipboard, a file to its program."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.i18n.language import _
from game.ui import clipboard
from game.ui.dialog import Action, Dialog, close_action
from game.ui.scene import Shell


def copy_text(app: Shell, text: str) -> None:
    """Put `text` on the clipboard, and say whether that worked."""
    app.toast(_("Copied") if clipboard.copy(text) else _("The clipboard is not available."))


def tell_where_saved(app: Shell, title: str, path: Path, advice: str = "") -> None:
    """Name a file that was just written, and offer the ways to it."""
    actions = [
        Action("show", _("Open the folder"), partial(open_outside, path.parent)),
        Action("copy", _("Copy the path"), partial(copy_text, app, str(path)), closes=False),
        close_action(),
    ]
    where = _("{file}\nin {folder}").format(file=path.name, folder=path.parent)
    app.push(Dialog(app, title, f"{advice}\n\n{where}" if advice else where, actions))


def open_outside(path: Path) -> None:
    """Show a page in the browser, or a folder in the file manager."""
    # Starting either can take seconds, and the window must go on drawing.
    threading.Thread(target=run_opener, args=(path.absolute(),), daemon=True).start()


def run_opener(path: Path) -> None:
    """A download has already kept its own libraries from what it starts, in `frozen_start.py`."""
    with suppress(OSError):  # Every caller shows the path too.
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            # In a session of its own, so that Ctrl+C in the game's terminal spares the browser.
            subprocess.call(
                [opener, path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
