"""The one door to everything the game keeps on disk."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.disk import present, unused_name
from game.storage.guarded_file import GuardedFile
from game.storage.home import Home, default_folder, export_folder
from game.storage.match_files import finished_mark, slot_path
from game.storage.notices import Notice, Subject
from game.storage.settings import Settings, settings_from_json

if TYPE_CHECKING:
    from game.engine.record import Goal, Record, Seat
    from game.engine.rules import Rules
    from game.storage.autosave import Autosave
    from game.storage.crash import CrashFiles
    from game.storage.history import History, UnfinishedMatch
    from game.storage.house_rules import HouseRules
    from game.storage.last_table import Table
    from game.storage.profiles import Profiles
    from game.storage.progress import Progress


class Store:
    """Trouble with the disk never raises: it becomes a notice, and play goes on.

    Opening reads the settings alone. Everything else is imported and read on first use.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.folder = home or default_folder()
        self._home = Home(self.folder)
        self._settings_file = GuardedFile(
            self._home, self.folder / "settings.json", Subject.SETTINGS, settings_from_json
        )
        self.settings = self._settings_file.load() or Settings()
        self._saved_settings = dict(vars(self.settings))
        self._table: Table | None = None
        self._opened_autosave: Autosave | None = None

    def close(self) -> None:
        """Finish writing, and give up this copy's slot."""
        try:
            self._home.background.wait()
        finally:
            self._home.release()

    def take_notices(self) -> list[Notice]:
        return self._home.notices.take()

    def save_settings(self) -> None:
        """A second copy keeps its changes to itself, rather than undo those of the first."""
        fields = dict(vars(self.settings))
        changed = fields != self._saved_settings and not self._home.is_second_copy
        if changed and self._settings_file.save(fields):
            self._saved_settings = fields

    def last_table(self) -> Table | None:
        self._table = self._table or self._table_file.load()
        return self._table

    def remember_table(self, rules: Rules, seats: Sequence[Seat], goal: Goal) -> None:
        from game.storage.last_table import Table, table_to_json

        table = Table(rules, tuple(seats), goal)
        if table != self.last_table():
            self._table = table
            self._table_file.save(table_to_json(table))

    @cached_property
    def profiles(self) -> Profiles:
        from game.storage.profiles import Profiles

        return Profiles(self._home)

    @cached_property
    def house_rules(self) -> HouseRules:
        from game.storage.house_rules import HouseRules

        return HouseRules(self._home)

    @cached_property
    def progress(self) -> Progress:
        from game.storage.progress import Progress

        return Progress(self._home)

    def has_match(self) -> bool:
        """Whether there seems to be a match to continue, without reading it."""
        if self._opened_autosave:
            return self.current_match() is not None
        path = slot_path(self._home)
        return present(path) and not present(finished_mark(path))

    def current_match(self) -> Record | None:
        record = self._autosave.record
        return record if record and record.games and not self._autosave.finished else None

    def save_match(self, record: Record) -> None:
        """Call after every move, before it is shown. A new `id` shelves the match before."""
        self._autosave.save(record)

    def finish_match(self) -> None:
        """The match is over, and is no longer offered for continuing."""
        self._autosave.finish()

    @property
    def history(self) -> History:
        """Up to date with the last move saved."""
        from game.storage.history import History

        self._autosave.archive()
        self._home.background.wait()
        return History(self._autosave.archivist.database)

    def unfinished_matches(self) -> list[UnfinishedMatch]:
        """The match in progress, if there is one, and then those that were shelved."""
        from game.storage.history import summarise

        shelved = self.history.unfinished()
        current = self.current_match()
        if current is None:
            return shelved
        others = [match for match in shelved if match.id != current.id]
        return [summarise(self._autosave.scored(current), self._autosave.saved_at), *others]

    def unfinished_record(self, match_id: str) -> Record | None:
        current = self.current_match()
        if current and current.id == match_id:
            return current
        return self.history.unfinished_record(match_id)

    def discard_match(self, match_id: str) -> None:
        """Stop offering an unfinished match. Its finished games stay in history."""
        current = self.current_match()
        if current and current.id == match_id:
            self.finish_match()
        self.history.discard(match_id)

    def export(self, record: Record) -> Path:
        """Write a record where the player will find it. Unlike the rest, this raises OSError."""
        from game.storage.record_file import write_record

        folder = export_folder(self.folder)
        folder.mkdir(parents=True, exist_ok=True)
        path = unused_name(folder, "tienlen", ".json")
        write_record(path, record._replace(id=""))
        return path

    def write_crash(self, error: BaseException) -> CrashFiles | None:
        """Write a log, with the match as last saved."""
        from game.storage.crash import write_crash

        record = self._opened_autosave.record if self._opened_autosave else None
        return write_crash(self.folder, error, record)

    @property
    def _autosave(self) -> Autosave:
        if self._opened_autosave is None:
            from game.storage.autosave import Autosave

            self._opened_autosave = Autosave(self._home)
        return self._opened_autosave

    @cached_property
    def _table_file(self) -> GuardedFile[Table]:
        from game.storage.last_table import table_from_json

        path = self.folder / "last-table.json"
        return GuardedFile(self._home, path, Subject.LAST_TABLE, table_from_json)
