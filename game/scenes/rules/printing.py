"""The Print button: write the sheet, and hand it to the browser, which knows about printers."""

import threading
import webbrowser

from game.engine.rule_code import rules_to_code
from game.engine.rules import Rules
from game.i18n.language import _, current_language
from game.storage.disk import write_atomically
from game.ui import clipboard
from game.ui.dialog import Action, Dialog
from game.ui.scene import AppLike


def print_sheet(app: AppLike, rules: Rules, name: str | None) -> None:
    from game.i18n.rulebook.sheet import render_sheet  # Jinja2 is slow to import

    path = app.store.folder / "sheets" / f"rules-{rules_to_code(rules)}-{current_language()}.html"
    close = Action("close", _("Close"), kind="primary")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, render_sheet(rules, name).encode())
    except OSError as error:
        message = f"{path}\n{error.strerror}"
        app.push(Dialog(app, _("The rule sheet could not be saved"), message, [close]))
        return
    # Starting a browser can take seconds, and the window must go on drawing.
    threading.Thread(target=webbrowser.open, args=(path.absolute().as_uri(),), daemon=True).start()
    message = _("Print it from your browser. If none has opened, open this file yourself:\n{path}")
    copy = Action("copy", _("Copy the path"), lambda: clipboard.copy(str(path)))
    app.push(Dialog(app, _("The rule sheet is ready"), message.format(path=path), [copy, close]))
