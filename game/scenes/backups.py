"""Backing up the data folder, restoring a backup, and saving elsewhere when the disk refuses."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.i18n.dates import when_text
from game.i18n.language import _, ngettext
from game.i18n.numbers import number_text
from game.places import AtTheMenu, DroppedFile
from game.scenes.desktop import tell_where_saved
from game.scenes.dropped_file import FileRefused
from game.scenes.notices import file_error_text
from game.scenes.profiles.merging import ask_about_namesakes
from game.scenes.working import Working
from game.storage.backup import back_up_into, backups_within_reach
from game.storage.folder import export_folder
from game.storage.history import Filter, History
from game.storage.json_file import FileError
from game.storage.profiles import Profile
from game.storage.restore import Restored, restore
from game.storage.store import Store
from game.ui import paint
from game.ui.dialog import Dialog, Modal, button_row, close_action, confirm
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import BAD, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Heading,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    TextField,
    Widget,
    captioned,
)

_LONGEST_PATH = 500


class BackupsScene(Page):
    default_focus = "back-up"
    widest = 900

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store, self.folder, self.file = store, str(export_folder(store.folder)), ""

    def title(self) -> str:
        return _("Back up and restore")

    def content(self) -> Widget:
        holds = _(
            "A backup is one zip file with every player, game, star and setting. "
            "Keep it somewhere else, or take it to another computer."
        )
        merges = _(
            "Restoring adds a backup to what is here. Nothing is removed or counted twice. "
            "Drop the zip file on this window, or choose one below."
        )
        back_up = Panel(
            Illustration("menu/keeping").grow(),
            Heading(_("Back up")),
            Label(holds),
            captioned(
                _("Save it in this folder"), _path_field(self, "folder", _("Folder"), self._back_up)
            ),
            Button("back-up", _("Back up now"), self._back_up, "primary", icon="export"),
            gap=10,
        )
        found = backups_within_reach(self._store.data, _typed(self.folder))
        rows = [self._row(number, *backup) for number, backup in enumerate(found)]
        typed = Row(
            _path_field(self, "file", _("Or type a zip file’s path"), self._restore_typed).grow(),
            Button("restore", _("Restore"), self._restore_typed, enabled=bool(self.file.strip())),
        )
        nothing = not rows and Label(_("No backups were found on this computer."), ink=MUTED)
        daily = _("The game also backs up by itself about once a day, and keeps the last five.")
        listed = Scroll("backups", *rows, nothing, Label(daily, "caption"))
        roomy = len(rows) <= 1 and self.theme.text_scale == 1
        bring_in = Panel(
            roomy and Illustration("journey/pictures/overseas").grow(),
            Heading(_("Restore")),
            Label(merges),
            listed.grow(not roomy),
            typed,
            gap=12,
        )
        return Row(back_up.grow(), bring_in.grow(), gap=12)

    def _row(self, number: int, path: Path, made: float) -> Widget:
        kinds = {"automatic": _("Made by the game"), "before": _("From before version 3")}
        kind = kinds.get(path.name.partition("-")[0], path.name)
        words = Column(
            Label(when_text(int(made)), "strong"), Label(kind, "caption", elide=True), gap=0
        )
        restore = partial(self.app.go, DroppedFile(str(path)))
        return Row(
            Icon("history", 26),
            words.grow(),
            Button(f"restore-{number}", _("Restore"), restore).described(words.words()),
            gap=12,
            padding=(12, 6),
            ground=paint.plate,
        )

    def _restore_typed(self) -> None:
        if self.file.strip():
            ask_to_restore(self.app, self._store, _typed(self.file))

    def _back_up(self) -> None:
        app = self.app

        def written(result: Callable[[], Path]) -> None:
            try:
                path = result()
            except OSError as error:
                app.push(Dialog(app, _("Not backed up"), _not_written(error), [close_action()]))
                return
            tell_where_saved(app, _("Backed up"), path)

        task = partial(back_up_into, self._store.data, _typed(self.folder))
        app.push(Working(app, _("Backing up"), task, written, escapable=True))


class UnsavedDialog(Modal):
    """Stands in the way of quitting while some games are only in memory."""

    default_focus = "save"
    width = 560

    def __init__(self, app: Shell, store: Store, stop: Callable[[], object]) -> None:
        super().__init__(app)
        self._store, self._stop, self._problem, self.folder = store, stop, "", str(Path.home())

    def content(self) -> Sequence[Child]:
        words = _(
            "The game cannot write to {path}, so your latest games will be lost if you quit. "
            "Make room and quit again, or save a backup in another folder, such as on a USB "
            "stick, and restore it later."
        )
        return [
            Heading(_("Some games are not saved")),
            Label(words.format(path=self._store.folder)),
            _path_field(self, "folder", _("Folder"), self._save),
            bool(self._problem) and Label(self._problem, "caption", BAD).announced(),
            button_row(
                Button("quit", _("Quit anyway"), self._stop, "danger"),
                Spacer(),
                Button("cancel", _("Cancel"), self.back),
                Button("save", _("Save and quit"), self._save, "primary"),
            ),
        ]

    def _save(self) -> None:
        try:
            back_up_into(self._store.data, _typed(self.folder))
        except OSError as error:
            self._problem = _not_written(error)
        else:
            self._stop()


class _RestoredDialog(Dialog):
    """It follows the answers about namesakes and the index, and so does the menu behind it."""

    def __init__(self, app: Shell, store: Store, added: Restored) -> None:
        super().__init__(app, _("Restored"), "", [close_action()])
        self._store, self._added = store, added
        self._read_for: object = None

    def enter(self) -> None:
        super().enter()
        self.text, self._read_for = _summary(self._store, self._added), None

    def update(self, dt: float) -> None:
        super().update(dt)
        state = self._store.careers_read(), self._store.history_progress() is None
        if state != self._read_for:
            self.text, self._read_for = _summary(self._store, self._added), state
            self.app.reread()


def ask_to_restore(app: Shell, store: Store, path: Path) -> None:
    def start() -> None:
        store.save_settings()
        app.push(
            Working(app, _("Restoring"), partial(restore, store, path), restored, escapable=False)
        )

    def restored(result: Callable[[], Restored]) -> None:
        try:
            added = result()
        except FileError as error:
            app.push(FileRefused(app, path, file_error_text(error)))
        except OSError as error:
            words = _("Nothing here was harmed. Make room on the disk, and restore it again.")
            app.push(FileRefused(app, path, f"{_not_written(error)} {words}"))
        else:
            app.change_settings()
            app.push(_RestoredDialog(app, store, added))
            pairs = [added.gone_and_kept(*two) for two in added.namesakes]
            ask_about_namesakes(app, store, pairs, added.merged_there)

    words = _("Its players and games will be added to those here. Nothing is removed.")
    leave = partial(app.go, AtTheMenu(start))  # No table may be saving a match that is merged.
    confirm(app, _("Restore {name}?").format(name=path.name), words, _("Restore"), leave)


def _summary(store: Store, added: Restored) -> str:
    count = ngettext(
        "{n} match is new, or has gone further.",
        "{n} matches are new, or have gone further.",
        added.matches,
    )
    lines = [
        count.format(n=added.matches) if added.matches else _("Every match in it was already here.")
    ]
    if added.matches and store.history_progress() is None:
        lines.append(_in_history(store.history))
    if names := list(map(_named, added.newcomers(store.profiles))):
        lines.append(_("New players: {names}.").format(names=", ".join(names)))
    if added.house_rules:
        lines.append(_("New house rules: {names}.").format(names=", ".join(added.house_rules)))
    if added.spare_deals:
        sentence = ngettext(
            "{n} League deal was begun on both computers. The season counts one try. The other is "
            "now an ordinary rated game under History.",
            "{n} League deals were begun on both computers. The season counts one try at each. The "
            "others are now ordinary rated games under History.",
            added.spare_deals,
        )
        lines.append(sentence.format(n=added.spare_deals))
    if added.to_finish:
        sentence = ngettext(
            "{n} such game is unfinished, and counts as last place until it is finished.",
            "{n} such games are unfinished, and count as last place until they are finished.",
            added.to_finish,
        )
        lines.append(sentence.format(n=added.to_finish))
    if added.second_tries:
        sentence = ngettext(
            "{n} League deal was finished on both computers. Only one result counts for the season "
            "and the rating. The other is now a casual game under History.",
            "{n} League deals were finished on both computers. Only one result of each counts for "
            "the season and the rating. The others are now casual games under History.",
            added.second_tries,
        )
        lines.append(sentence.format(n=added.second_tries))
    if added.split:
        sentence = ngettext(
            "{n} match was played differently on the two computers. History has both versions.",
            "{n} matches were played differently on the two computers. History has both versions.",
            added.split,
        )
        lines.append(sentence.format(n=added.split))
    if added.skipped:
        sentence = ngettext(
            "{n} damaged file was left out.", "{n} damaged files were left out.", added.skipped
        )
        lines.append(sentence.format(n=added.skipped))
    return "\n".join(lines)


def _in_history(history: History) -> str:
    """The figures on History's tabs, which do not add up to the number of matches."""
    played, waiting = history.count_matches(Filter()), len(history.unfinished())
    sentence = ngettext(
        "History now has {n} match with a finished game, and {waiting} unfinished.",
        "History now has {n} matches with a finished game, and {waiting} unfinished.",
        played,
    ).format(n=number_text(played), waiting=number_text(waiting))
    overlap = _("A match can be in both lists.")
    return f"{sentence} {overlap}" if played and waiting else sentence


def _named(person: Profile) -> str:
    removed = _("{name} (removed, and waiting under Players)")
    return removed.format(name=person.name) if person.removed else person.name


def _path_field(
    scene: BackupsScene | UnsavedDialog, field: str, name: str, submit: Callable[[], object]
) -> Widget:
    change = partial(setattr, scene, field)
    return TextField(field, getattr(scene, field), change, name, _LONGEST_PATH, submit)


def _typed(text: str) -> Path:
    """Windows puts quotes around a path that is copied."""
    return Path(os.path.expanduser(text.strip().strip('"'))).absolute()  # noqa: PTH111 - never raises


def _not_written(error: OSError) -> str:
    return _("The file could not be written: {reason}.").format(reason=error.strerror or error)
