"""Which devices played each of the latest matches, so that they can come back to it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.home import write_atomically
from game.storage.json_file import MIB, read_json

FILE = "phones.json"
_FORMAT, _MOST_MATCHES = 1, 20


class Gathering(NamedTuple):
    address: str
    devices: dict[str, str]
    """For each player on a phone: the digest of its token, or nothing if none has claimed it."""


def gathering_of(folder: Path, match_id: str) -> Gathering | None:
    """A damaged file costs only a scan, since the host can hand every seat out again."""
    match _matches(folder).get(match_id):
        case {"address": str(address), "devices": dict(devices)} if devices:
            return Gathering(address, {player: str(device) for player, device in devices.items()})
    return None


def remember(folder: Path, match_id: str, gathering: Gathering) -> None:
    others = [(key, entry) for key, entry in _matches(folder).items() if key != match_id]
    matches = dict([*others, (match_id, gathering._asdict())][-_MOST_MATCHES:])
    with suppress(OSError):  # The store says so when the disk is full, as it saves the match.
        write_atomically(
            folder / FILE, json.dumps({"format": _FORMAT, "matches": matches}).encode()
        )


def _matches(folder: Path) -> dict[str, Any]:
    with suppress(ValueError):
        match read_json(folder / FILE, MIB):
            case {"format": int(version), "matches": dict(matches)} if version == _FORMAT:
                return matches
    return {}
