"""The log and record that an unexpected error leaves behind."""

import platform
import tempfile
import traceback
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.engine.record import Record
from game.storage.disk import unused_name, write_atomically
from game.storage.record_file import record_bytes


class CrashFiles(NamedTuple):
    log: Path
    record: Path | None


def write_crash(folder: Path, error: BaseException, record: Record | None) -> CrashFiles | None:
    """Write into the data folder or, failing that, a temporary one. None if both fail."""
    about = f"Tiến Lên {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{about}\n\n{''.join(traceback.format_exception(error))}".encode(errors="replace")
    try:
        return _write(folder / "crashes", report, record)
    except OSError:
        try:
            return _write(Path(tempfile.mkdtemp(prefix="tienlen-")), report, record)
        except OSError:
            return None


def _write(folder: Path, report: bytes, record: Record | None) -> CrashFiles:
    folder.mkdir(parents=True, exist_ok=True)
    log = unused_name(folder, "crash", ".log")
    write_atomically(log, report)
    if record is None:
        return CrashFiles(log, None)
    write_atomically(log.with_suffix(".json"), record_bytes(record))
    return CrashFiles(log, log.with_suffix(".json"))
