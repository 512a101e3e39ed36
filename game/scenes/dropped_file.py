"""Opening a record that was dropped on the window."""

from pathlib import Path

from game.engine.replay import RecordError
from game.i18n.language import _
from game.i18n.refusals import explain_refusal
from game.i18n.verdicts import state_record_error
from game.scenes.notices import file_error_text
from game.storage.json_file import FileError
from game.storage.record_file import read_record
from game.ui.dialog import Dialog, close_action
from game.ui.scene import AppLike


class _Refused(Dialog):
    """Why the file was not opened."""


def open_dropped_file(app: AppLike, path: str) -> None:
    """Play on from the record at `path`, or say why not."""
    try:
        record = read_record(path)
    except FileError as error:
        _refuse(app, path, file_error_text(error))
    except RecordError as error:
        _refuse(app, path, _record_error_text(error))
    else:
        from game.scenes.table.launch import open_record

        open_record(app, record)


def _record_error_text(error: RecordError) -> str:
    if error.refusal and error.rules:
        reason = explain_refusal(error.refusal, error.rules)
        message = _("Move {move} of game {game} breaks the rules. {reason}.")
        return message.format(move=error.move, game=error.game, reason=reason)
    return _("It cannot be read as a game record: {cause}.").format(cause=state_record_error(error))


def _refuse(app: AppLike, path: str, cause: str) -> None:
    title = _("Cannot open {name}").format(name=Path(path).name)
    dialog = _Refused(app, title, cause, [close_action()])
    # A folder's worth of files dropped at once must not bury the scene under dialogs.
    (app.replace if isinstance(app.scene, _Refused) else app.push)(dialog)
