"""Opening a record that was dropped on the window, or named on the command line."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.record_json import Checked, check_record
from game.engine.replay import RecordError
from game.i18n.language import _
from game.i18n.refusals import explain_refusal
from game.i18n.verdicts import state_record_error
from game.modes import opening
from game.modes.seating import first_person, with_names
from game.places import Destination, OpenRecord, PlayOn, Replay
from game.scenes.names import rules_name
from game.scenes.notices import file_error_text
from game.scenes.working import work
from game.storage.json_file import MAX_BYTES, FileError, read_json, size_of
from game.storage.store import Store
from game.ui.dialog import Dialog, Modal, button_row, close_action
from game.ui.scene import Shell
from game.ui.widgets import Button, Child, Heading, Label, Stepper, captioned

_LONG_FILE = 40_000  # bytes: about 40 games


class FileRefused(Dialog):
    def __init__(self, app: Shell, path: Path, cause: str) -> None:
        super().__init__(
            app, _("Cannot open {name}").format(name=path.name), cause, [close_action()]
        )


class SomeoneElses(Modal):
    """A record from another computer can be watched, or played from any seat as oneself."""

    default_focus = "play"
    width = 520

    def __init__(self, app: Shell, store: Store, match: Checked) -> None:
        super().__init__(app)
        self._store, self._record = store, with_names(match.record)
        self._finished = match.results[-1] is not None
        self.seat = first_person(self._record.seats) or 0

    def content(self) -> Sequence[Child]:
        record, me = self._record, self._store.person
        play = _("Play as {name}").format(name=me.name) if me else _("Play as myself")
        people = ", ".join(seat.name for seat in record.seats if not seat.bot)
        about = _("{names} played this game on another computer, under {rules}.")
        terms = _("If you play, the computer takes the other seats, and the game is not rated.")
        seats = [(number, seat.name) for number, seat in enumerate(record.seats)]
        whose = Stepper("seat", _("Whose cards"), seats, self.seat, partial(setattr, self, "seat"))
        return [
            Heading(_("Someone else’s game")),
            Label(about.format(names=people, rules=rules_name(self.app, record.rules))),
            Label(terms),
            captioned(_("Whose cards"), whose),
            button_row(
                Button("cancel", _("Cancel"), self.back),
                Button("watch", _("Watch it"), lambda: self._go(Replay(record, self.seat))),
                Button("play", play, self._play, "primary"),
            ),
        ]

    def _play(self) -> None:
        self._go(PlayOn(opening.as_myself(self._store, self._record, self.seat, self._finished)))

    def _go(self, to: Destination) -> None:
        self.app.pop()
        self.app.go(to)


def open_file(app: Shell, path: Path) -> None:
    def opened(result: Callable[[], Checked]) -> None:
        try:
            match = result()
        except (FileError, RecordError) as error:
            app.push(FileRefused(app, path, _cause(error)))
        else:
            app.go(OpenRecord(match))

    long, title = False, _("Opening {name}").format(name=path.name)
    with suppress(FileError):
        long = size_of(path, MAX_BYTES) > _LONG_FILE
    work(app, title, lambda _report: check_record(read_json(path)), opened, long=long)


def open_record(app: Shell, store: Store, match: Checked) -> None:
    if match.record.games and opening.is_someone_elses(store, match.record):
        app.push(SomeoneElses(app, store, match))
    else:
        app.go(PlayOn(opening.with_household(store, match.record), match.results))


def _cause(error: FileError | RecordError) -> str:
    if isinstance(error, FileError):
        return file_error_text(error)
    if error.refusal and error.rules:
        reason = explain_refusal(error.refusal, error.rules)
        message = _("Move {move} of game {game} breaks the rules. {reason}.")
        return message.format(move=error.move, game=error.game, reason=reason)
    return _("It cannot be read as a game record: {cause}.").format(cause=state_record_error(error))
