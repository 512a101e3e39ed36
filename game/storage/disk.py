"""File operations that leave either the old contents or the new, whenever they are cut off."""

import os
import sys
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path

_WINDOWS_RETRIES = 5


def write_atomically(path: Path, data: bytes, *, tag: object = "", sync: bool = False) -> None:
    """Replace a file in one step. Writers that may overlap pass different tags.

    That alone survives a killed process. `sync` also survives a power cut, but waits for the disk.
    """
    draft = path.with_name(f"{path.name}{tag}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while another program, typically a virus scanner, has the file open.
    for attempt in range(_WINDOWS_RETRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.002 * 2**attempt)
    draft.replace(path)


def present(path: Path) -> bool:
    """Unlike `Path.exists`, never raises, even in a folder that may not be read."""
    return os.path.lexists(path)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    """A dated path in `folder` that no file has yet."""
    dated = f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, count = folder / f"{dated}{suffix}", 1
    while present(path):
        count += 1
        path = folder / f"{dated}-{count}{suffix}"
    return path


def try_lock(path: Path) -> FileIO | None:
    """Take a lock that ends when the file is closed or the process dies; None if another has it."""
    file = FileIO(path, "a")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    except OSError:
        pass  # Some network drives have no locks; saving unguarded beats not saving.
    return file
