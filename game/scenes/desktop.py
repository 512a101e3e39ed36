"""Handing things to the rest of the computer: text to the clipboard, a file to its program."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from game.i18n.language import _
from game.ui import clipboard
from game.ui.scene import Shell


def copy_text(app: Shell, text: str) -> None:
    """Put `text` on the clipboard, and say whether that worked."""
    app.toast(_("Copied") if clipboard.copy(text) else _("The clipboard is not available."))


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
