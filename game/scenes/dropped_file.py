"""Opening a record that was dropped on the window."""

from collections.abc import Callable, Iterator
from pathlib import Path

from pygame import Rect

from game.engine.record_json import Checked, check_record, seats_to_json
from game.engine.replay import RecordError
from game.i18n.language import _
from game.i18n.refusals import explain_refusal
from game.i18n.verdicts import state_record_error
from game.scenes.learn.drawings import draw_progress
from game.scenes.notices import file_error_text
from game.storage.json_file import FileError, read_json
from game.ui.dialog import Dialog, Modal, close_action
from game.ui.layout import FILL, rows
from game.ui.scene import Shell
from game.ui.widgets.labels import Canvas, Label

_GAMES_A_FRAME = 20


class _Refused(Dialog):
    """Why the file was not opened."""


class _Opening(Modal):
    """Checks a record a few games at a time. A short one is through before it is ever drawn."""

    def __init__(self, app: Shell, path: str, play: Callable[[Checked], object]) -> None:
        super().__init__(app)
        self._name, self._play, self._share = Path(path).name, play, 0.0
        self._checking = _check(path)

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(440), self.theme.text_px(110)

    def build_modal(self, inner: Rect) -> None:
        theme = self.theme
        title, bar = rows(inner, [theme.heading.line_height, FILL])
        words = _("Opening {name}").format(name=self._name)
        self.add(Label(title, words, theme.heading, elide=True))
        self.add(Canvas(bar, lambda on, at: draw_progress(on, at, theme, self._share)))

    def update(self, dt: float) -> None:
        self.check_more()

    def check_more(self) -> bool:
        """Whether any is left."""
        try:
            progress = next(self._checking)
        except (FileError, RecordError) as error:
            self._close()
            title = _("Cannot open {name}").format(name=self._name)
            self.app.push(_Refused(self.app, title, _cause(error), [close_action()]))
            return False
        if isinstance(progress, Checked):
            self._close()
            self._play(progress)
            return False
        self._share = progress
        self.refresh()
        return True

    def _close(self) -> None:
        if self.app.scene is self:
            self.app.pop()


def open_dropped_file(app: Shell, path: str, play: Callable[[Checked], object]) -> None:
    # A folder's worth of files dropped at once must not bury the scene under dialogs.
    if isinstance(app.scene, _Refused | _Opening):
        app.pop()
    if (opening := _Opening(app, path, play)).check_more():
        app.push(opening)


def _check(path: str) -> Iterator[float | Checked]:
    """The share that has been checked so far, and last the match."""
    data = read_json(path)
    if not isinstance(data, dict) or not isinstance(games := data.get("games"), list):
        yield check_record(data)
        return
    record, results = check_record(data | {"games": games[:_GAMES_A_FRAME]})
    header = data | {"seats": seats_to_json(record.seats), "earlier": None}
    for done in range(_GAMES_A_FRAME, len(games), _GAMES_A_FRAME):
        yield done / len(games)
        try:
            more = check_record(header | {"games": games[done : done + _GAMES_A_FRAME]})
        except RecordError as error:
            error.game = done + (error.game or 1)
            raise
        record = record._replace(games=record.games + more.record.games)
        results += more.results
    yield Checked(record, results)


def _cause(error: FileError | RecordError) -> str:
    if isinstance(error, FileError):
        return file_error_text(error)
    if error.refusal and error.rules:
        reason = explain_refusal(error.refusal, error.rules)
        message = _("Move {move} of game {game} breaks the rules. {reason}.")
        return message.format(move=error.move, game=error.game, reason=reason)
    return _("It cannot be read as a game record: {cause}.").format(cause=state_record_error(error))
