"""The Print button: write the sheet, and hand it to the browser, which knows about printers."""

from pathlib import Path

from game.engine.rule_code import rules_to_code
from game.engine.rules import Rules
from game.i18n.language import _, current_language
from game.scenes.desktop import copy_text, open_outside
from game.storage.folder import export_folder, write_atomically
from game.ui.dialog import Action, Dialog, close_action
from game.ui.scene import Shell


def print_sheet(app: Shell, data_folder: Path, rules: Rules, large_print: bool = False) -> None:
    from game.i18n.rulebook.sheet import render_sheet  # Jinja2 is slow to import

    # It goes with the exports, since a sandboxed browser may not read the hidden data folder.
    name = f"tienlen-rules-{rules_to_code(rules)}-{current_language()}{'-large' * large_print}.html"
    path = export_folder(data_folder) / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, render_sheet(rules, app.saved_name(rules), large_print).encode())
    except OSError as error:
        message = f"{path}\n{error.strerror}"
        app.push(Dialog(app, _("The rule sheet could not be saved"), message, [close_action()]))
        return
    open_outside(path)
    message = _("Print it from your browser. If none has opened, open this file yourself:\n{path}")
    copy = Action("copy", _("Copy the path"), lambda: copy_text(app, str(path)))
    app.push(
        Dialog(app, _("The rule sheet is ready"), message.format(path=path), [copy, close_action()])
    )
