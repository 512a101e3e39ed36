"""Handing things to the rest of the computer: text to the clipboard, a file to its program."""

import threading
import webbrowser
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
    threading.Thread(target=webbrowser.open, args=(path.absolute().as_uri(),), daemon=True).start()
