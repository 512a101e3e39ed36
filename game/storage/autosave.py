"""The match in progress: its file, rewritten after every move, and its way into history."""

import json
import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from game import __version__
from game.engine.record import FORMAT, Game, Goal, Length, Record
from game.engine.record_json import Checked, check_record
from game.engine.replay import final_state
from game.engine.scoring import Line, Result, result_of
from game.engine.state import Charge
from game.storage.archive import count_latest, games_stored, is_behind, reach_of, store_match
from game.storage.careers import Career, Careers
from game.storage.database import Database, Work
from game.storage.guarded_file import GuardedFile, versioned
from game.storage.history import History, UnfinishedMatch, summarise
from game.storage.home import Home, Postponed, export_folder, present, unused_name, write_atomically
from game.storage.notices import Subject
from game.storage.record_file import (
    GAME_LINE,
    RecordWriter,
    all_games,
    unchanged_games,
    write_record,
)


class Autosave:
    """Only the match's own file is written before a move is shown.

    The database follows in the background, from that file and from those in outgoing/, where a
    match that has been replaced waits for it. So a kill in between loses nothing.
    """

    def __init__(self, home: Home) -> None:
        self._home, self._database, self._writer = home, Database(home), RecordWriter()
        self._swapping = threading.Lock()
        self._noted = crc32(b"")  # of the games whose results are on disk
        self._sealed: list[Game] = []  # those that were read with their results
        while True:
            self._file = GuardedFile(home, home.match_path, Subject.MATCH)
            found = self._file.load(self._parse_own, undelete=home.slot == 1)
            if found or not self._file.hands_off or not present(self._file.path):
                break
            home.take_next_slot()
        self._scored, self.record = found, found.record if found else None
        self.data = self._file.data
        self._mark = self._file.path.with_suffix(".finished")
        self._finished = present(self._mark)
        self._saved_at = _modified(self._file.path)
        self._held = reach_of(found.record, any(found.results[-1:])) if found else (0, 0)
        self._replaced: list[tuple[Path, bytes, int]] = []
        self._archived: Checked | None = None
        self._not_ours: set[Path] = set()
        self._share: float | None = None
        self._careers = Careers(home, self._database)

    def current(self) -> Checked | None:
        if self.record and not self._finished and present(self._home.folder / "locks" / "2.lock"):
            self._follow_other_copies(self.record)
        resumable = self.record and self.record.games and not self._finished
        return self._score(self.record) if self.record and resumable else None

    def save(self, record: Record) -> None:
        self._home.check()
        if not record.id:
            raise ValueError("a match needs an id to be saved")
        with self._swapping:
            if not self.record or self.record.id != record.id:
                self._send_out()
                self._held = reach_of(record, over=True)
            self._held = max(self._held, reach_of(record))
            self.record, self.data = record, self._writer.encode(record)
            self._finished, self._saved_at = False, int(time.time())
            self._home.save(self._write)
        self._home.later(self._catch_up)
        self._home.later(self._note_results)

    def finish(self) -> None:
        self._finished = True
        if self.record:
            self._home.save(self._write)

    def history(self) -> History:
        self._home.save()
        self._home.later(self._catch_up)
        self._careers.fill_in()
        self._home.wait()
        self._database.report_lock()
        return History(self._database)

    def history_progress(self) -> float | None:
        if self._share is None:
            self._share = 0
            self._home.later(self._catch_up)
            self._home.later(self._count_more)
            # A small history is ready sooner than a progress bar could be read.
            self._home.wait(0.05 if self._database.is_large else 2)
        if not self._home.working:
            self._home.check()
            if self._share == 1:
                self._share = None
            else:
                self._home.later(self._count_more)
        return self._share

    def career(self, player: str) -> Career | None:
        if not self._careers.follows(player):
            self._home.later(self._catch_up)
        return self._careers.of(player)

    def unfinished(self) -> list[UnfinishedMatch]:
        current, shelved = self.current(), self.history().unfinished()
        if current is None:
            return shelved
        others = [match for match in shelved if match.id != current.record.id]
        return [summarise(current, self._saved_at), *others]

    def export(self, record: Record) -> Path:
        path = unused_name(export_folder(self._home.folder), "tienlen", ".json")
        write_record(path, record._replace(id=""))
        return path

    def _send_out(self) -> None:
        if self.record:
            name = f"{time.time_ns()}-{os.urandom(3).hex()}{'.finished' * self._finished}.json"
            self._replaced.append(
                (self._home.folder / "outgoing" / name, self.data, self._saved_at)
            )

    def _write(self) -> None:
        """In this order, so that no match is overwritten before it is safe elsewhere."""
        if self._file.hands_off:
            raise Postponed
        while self._replaced:
            path, data, saved_at = self._replaced[0]
            write_atomically(path, data)
            with suppress(OSError):
                os.utime(path, (saved_at, saved_at))
            del self._replaced[0]
        if not self._finished:
            self._mark.unlink(missing_ok=True)
        self._file.write(self.data)
        if self._finished:
            self._mark.touch()

    def _score(self, record: Record) -> Checked:
        """The record with its results, replaying only the games not scored before."""
        known = self._scored
        if known is None or known.record.id != record.id:
            known = Checked(record._replace(games=()), ())
        kept = unchanged_games(known.record.games, record.games)
        fresh = (result_of(final_state(record.rules, game)) for game in record.games[kept:])
        self._scored = match = Checked(record, (*known.results[:kept], *fresh))
        return match

    def _follow_other_copies(self, record: Record) -> None:
        """Two copies of the game may have resumed one match. The further one is the match."""
        history, match = self.history(), self._score(record)
        if self._database.ask(lambda db: is_behind(db, match, self._saved_at, self._held)):
            stored = self._database.ask(lambda db: games_stored(db, record.id)) or 0
            if further := history.unfinished_record(record.id):
                self.save(further)
            elif stored > record.games_dealt or record.goal == Goal(Length.GAMES, stored):
                self.finish()

    def _catch_up(self) -> None:
        """Store the matches that are waiting, in order, and then the current one."""
        with self._swapping:
            waiting = sorted((self._home.folder / "outgoing").glob("*.json"))
            record, saved_at, held = self.record, self._saved_at, self._held
        for path in waiting:
            self._take_in(path)
        for path in self._left_by_other_copies():
            self._take_in(path)
        if record is None:
            return
        match, before = self._score(record), self._archived
        first, changed = 0, True
        if before and before.record.id == record.id:
            first = unchanged_games(all_games(before.record), all_games(record))
            # Most moves neither end a game nor reopen one, and leave the database alone.
            changed = any(_results(before)[first:]) or any(_results(match)[first:])
        if changed:
            store = partial(store_match, match=match, saved=saved_at, first=first, held=held)
            self._store(partial(store, trusted=unchanged_games(self._sealed, all_games(record))))
        self._archived = match

    def _left_by_other_copies(self) -> Iterator[Path]:
        """Each is yielded while its slot is locked."""
        for path in sorted(self._home.folder.glob("current-*.json")):
            slot = path.stem.removeprefix("current-")
            later = slot.isdecimal() and int(slot) > self._home.slot
            if later and (lock := self._home.lock_slot(int(slot))):
                with lock:
                    yield path

    def _take_in(self, path: Path) -> None:
        if path in self._not_ours:
            return
        file, mark = GuardedFile(self._home, path, Subject.MATCH), path.with_suffix(".finished")
        match = file.load(_parse, undelete=False)
        if match is None:
            self._not_ours.add(path)
            return
        self._archived, shelve = None, ".finished" not in path.suffixes and not present(mark)
        store = partial(store_match, match=match, saved=_modified(path), shelve=shelve)
        self._store(partial(store, replaced=path.parent.name == "outgoing"))
        for done in (file.backup, path, mark, path.with_suffix(".results")):
            done.unlink(missing_ok=True)

    def _store(self, work: Work[None]) -> None:
        self._database.run(work)
        self._database.run(count_latest, twin=False)
        self._careers.refresh()

    def _count_more(self) -> None:
        share = History(self._database).count_more()
        self._share = 1 if share is None else share

    def _note_results(self) -> None:
        """Keep the results of all games but the last, so that Continue need not replay them."""
        with self._swapping:
            record, earlier = self.record, self.data.rpartition(GAME_LINE)[0]
        if record and crc32(earlier) != self._noted:
            # One at a time, or the pieces of a long match would take megabytes that stay taken.
            spell = partial(json.dumps, separators=(",", ":"))
            results = f"[{','.join(map(spell, _results(self._score(record))[:-1]))}]".encode()
            with suppress(OSError):
                path = self._file.path.with_suffix(".results")
                write_atomically(path, b"%b\n%b" % (_seal(earlier, results), results))
                self._noted = crc32(earlier)

    def _parse_own(self, data: bytes) -> Checked:
        seal = results = b""
        with suppress(OSError):
            seal, _, results = self._file.path.with_suffix(".results").read_bytes().partition(b"\n")
        if seal != _seal(earlier := data.rpartition(GAME_LINE)[0], results):
            return _parse(data)
        match = _parse(data, [entry and _result(*entry) for entry in json.loads(results)])
        self._writer.resume(match.record, data)
        self._noted, self._sealed = crc32(earlier), all_games(match.record)[:-1]
        return match


def _parse(data: bytes, known: Sequence[Result | None] = ()) -> Checked:
    match = check_record(versioned(data, FORMAT)[0], known)
    return match._replace(record=match.record._replace(id=match.record.id or os.urandom(8).hex()))


def _results(match: Checked) -> list[Result | None]:
    return [result for sitting in match.sittings for result in sitting.results]


def _result(winner: int, ranking: list[int], scores: list[int], lines: list[list[Any]]) -> Result:
    items = (Line(seat, points, Charge(charge), *rest) for seat, points, charge, *rest in lines)
    return Result(winner, tuple(ranking), tuple(scores), tuple(items))


def _seal(games: bytes, results: bytes) -> bytes:
    """Any change to the games, to their results or to the program has them replayed."""
    return f"{__version__} {crc32(games)} {crc32(results)}".encode()


def _modified(path: Path) -> int:
    try:
        return int(path.stat().st_mtime)
    except OSError:
        return int(time.time())
