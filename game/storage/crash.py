"""The log and record that an unexpected error leaves behind."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.storage.folder import CURRENT, DataFolder, unused_name, write_atomically


class CrashFiles(NamedTuple):
    log: Path
    record: Path | None


def write_crash(folder: DataFolder, error: BaseException) -> CrashFiles | None:
    """Write into the data folder or, failing that, a temporary one. None if both fail."""
    about = f"Tiến Lên {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{about}\n\n{''.join(traceback.format_exception(error))}".encode(errors="replace")
    record = b""
    with suppress(ValueError):
        record = folder.read(CURRENT)
    try:
        return _write(folder.path / "crashes", report, record)
    except OSError:
        try:
            return _write(Path(tempfile.mkdtemp(prefix="tienlen-")), report, record)
        except OSError:
            return None


def _write(folder: Path, report: bytes, record: bytes) -> CrashFiles:
    log = unused_name(folder, "crash", ".log")
    write_atomically(log, report)
    if not record:
        return CrashFiles(log, None)
    write_atomically(log.with_suffix(".json"), record)
    return CrashFiles(log, log.with_suffix(".json"))
