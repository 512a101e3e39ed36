"""A second launch asks the window that has the data folder to come forward, and then ends."""

import os
import time
from contextlib import suppress

from game.storage.folder import DataFolder, present, write_atomically

_REQUEST = "come-forward"
_PATIENCE = 3.0  # seconds


def hand_over(folder: DataFolder, file: str) -> bool:
    """Whether a window took the request, with the file to open if there is one.

    If whoever had the folder lets go of it meanwhile, it is claimed instead.
    """
    request, deadline = folder.path / _REQUEST, time.monotonic() + _PATIENCE
    with suppress(OSError):
        write_atomically(request, os.fsencode(file))
        while not folder.is_ours and time.monotonic() < deadline:
            time.sleep(0.05)
            if not present(request):
                return True
            folder.claim()
        request.unlink()
    return False


def take_request(folder: DataFolder) -> str | None:
    """The file that a second launch was given, or "" if it was given none."""
    with suppress(OSError):
        file = (folder.path / _REQUEST).read_bytes()
        (folder.path / _REQUEST).unlink()
        return os.fsdecode(file)
    return None
