"""What the player sees after an unexpected error."""

from game.i18n.language import _
from game.scenes.desktop import copy_text
from game.storage.crash import CrashFiles
from game.ui.dialog import Action, Dialog
from game.ui.scene import Shell


class CrashScene(Dialog):
    """Says where the log and the record are. The menu waits underneath."""

    conceal = True

    def __init__(self, app: Shell, files: CrashFiles | None) -> None:
        actions = [
            Action("quit", _("Quit"), app.quit),
            Action("menu", _("Back to the menu"), kind="primary"),
        ]
        message = _("The game met an error that it did not expect. No report could be written.")
        if files:
            paths = "\n".join(str(path) for path in files if path)
            message = _(
                "The game met an error that it did not expect. Your match is saved up to its "
                "last move. If you report the problem, please send:"
            )
            message += f"\n\n{paths}"
            actions.insert(
                0, Action("copy", _("Copy"), lambda: copy_text(app, paths), closes=False)
            )
        super().__init__(app, _("Something went wrong"), message, actions)


def last_words(error: Exception, files: CrashFiles | None) -> str:
    """One line for the terminal, when even this scene cannot be shown."""
    where = f"; the log is {files.log}" if files else ""
    return f"tienlen: stopped by an unexpected {type(error).__name__}{where}"
