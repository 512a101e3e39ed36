"""Where matches lie on disk: one in each running copy's slot, others on their way to history."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.disk import present
from game.storage.guarded_file import Fields, GuardedFile
from game.storage.home import Home
from game.storage.json_file import MIB
from game.storage.notices import Subject

if TYPE_CHECKING:
    from game.engine.record_json import Checked

# An endless match may outgrow the limit on other people's files.
_MAX_OWN_BYTES = 1024 * MIB
_FINISHED = ".finished"


def slot_path(home: Home) -> Path:
    return home.folder / ("current.json" if home.slot == 1 else f"current-{home.slot}.json")


def finished_mark(path: Path) -> Path:
    """An empty file whose presence says that the match beside it is not to be resumed."""
    return path.with_suffix(_FINISHED)


def match_file(home: Home, path: Path) -> "GuardedFile[Checked]":
    from game.engine.record import FORMAT

    return GuardedFile(home, path, Subject.MATCH, _parse, version=FORMAT, max_bytes=_MAX_OWN_BYTES)


def send_out(home: Home, path: Path) -> bool:
    """Move a slot's match to outgoing/, where it waits until the database has it.

    A move needs no free space, so a full disk cannot cost the match that is being replaced.
    """
    mark = finished_mark(path)
    name = f"{time.time_ns()}-{os.urandom(3).hex()}{_FINISHED if present(mark) else ''}.json"
    if not home.move(path, home.folder / "outgoing" / name):
        return False
    home.remove(mark)
    return True


def send_out_abandoned(home: Home) -> None:
    """Collect the matches of second copies that are no longer running."""
    for path in _listed(home.folder, "current-*.json"):
        number = path.stem.removeprefix("current-")
        with suppress(OSError, ValueError):
            if int(number) > home.slot and (lock := home.lock_slot(int(number))):
                with lock:
                    send_out(home, path)


def outgoing(home: Home) -> list[Path]:
    """Oldest first."""
    return _listed(home.folder / "outgoing", "*.json")


def was_finished(sent_out: Path) -> bool:
    return _FINISHED in sent_out.suffixes


def _listed(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _parse(fields: Fields) -> "Checked":
    from game.engine.record_json import check_record

    match = check_record(fields)
    if match.record.id:
        return match
    return match._replace(record=match.record._replace(id=os.urandom(8).hex()))
