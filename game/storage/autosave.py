"""The match in progress, rewritten after every move."""

import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.record_json import Checked
from game.engine.replay import final_state
from game.engine.scoring import result_of
from game.storage.disk import present
from game.storage.home import Home
from game.storage.match_files import finished_mark, match_file, outgoing, send_out, slot_path
from game.storage.record_file import RecordWriter, unchanged_games

if TYPE_CHECKING:
    from game.storage.archivist import Archivist


class Autosave:
    """Only the match's own file is written before a move is shown.

    The database and the last good copy follow in the background. Both can be brought up to date
    from that file, so a kill in between loses nothing.
    """

    def __init__(self, home: Home) -> None:
        self._home = home
        self._writer = RecordWriter()
        self._swapping = threading.Lock()
        self._archivist: Archivist | None = None
        self._file = match_file(home, slot_path(home))
        stored = self._file.load()
        while stored is None and self._file.hands_off and present(self.path):
            home.take_next_slot()
            self._file = match_file(home, slot_path(home))
            stored = self._file.load()
        self._scored = stored
        self.record = stored.record if stored else None
        self.finished = present(finished_mark(self.path))
        self.saved_at = _modified(self.path)
        # The file may lag behind `record` while the disk refuses it.
        self._match_on_disk = stored.record.id if stored else None

    @property
    def path(self) -> Path:
        return self._file.path

    def save(self, record: Record) -> None:
        self._home.background.check()
        if not record.id:
            raise ValueError("a match needs an id to be saved")
        with self._swapping:
            self.record, self.saved_at = record, int(time.time())
            has_room = self._make_way_for(record)
        data = self._writer.encode(record)
        if has_room and self._home.write(self.path, data):
            self._match_on_disk = record.id
            self._home.background.do(self.path, lambda: self._file.back_up(data))
        self.finished = False
        self.archive()

    def finish(self) -> None:
        if self.record and self._match_on_disk == self.record.id and not self._file.hands_off:
            self._home.write(finished_mark(self.path), b"")
        self.finished = True

    def scored(self, record: Record) -> Checked:
        """The record with its results, replaying only the games not scored before."""
        known = self._scored
        if known is None or known.record.id != record.id:
            known = Checked(record._replace(games=()), ())
        kept = unchanged_games(known.record.games, record.games)
        fresh = (result_of(final_state(record.rules, game)) for game in record.games[kept:])
        self._scored = Checked(record, (*known.results[:kept], *fresh))
        return self._scored

    def archive(self) -> None:
        """Have the database catch up with this match and any that came before."""
        self._home.background.do("archive", lambda: self.archivist.catch_up(self._matches))

    @property
    def archivist(self) -> "Archivist":
        if self._archivist is None:
            from game.storage.archivist import Archivist  # SQLite is slow to import

            self._archivist = Archivist(self._home)
        return self._archivist

    def _matches(self) -> tuple[list[Path], Record | None]:
        """Those sent out and the current one, never caught halfway through changing places."""
        with self._swapping:
            return outgoing(self._home), self.record

    def _make_way_for(self, record: Record) -> bool:
        if self._file.hands_off:
            return False
        if self._match_on_disk not in (None, record.id):
            if present(self.path) and not send_out(self._home, self.path):
                return False
            self._match_on_disk = None
        if self.finished:
            self._home.remove(finished_mark(self.path))
        return True


def _modified(path: Path) -> int:
    try:
        return int(path.stat().st_mtime)
    except OSError:
        return int(time.time())
