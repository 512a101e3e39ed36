"""The people who play on this computer."""

import os
import unicodedata
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from game.storage.guarded_file import Document, Fields, field
from game.storage.home import Home
from game.storage.notices import Subject

NAME_LIMIT = 40
_JOINERS = "\u200c\u200d"  # invisible, but part of some emoji and spellings


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    avatar: str
    colour: str
    # Preferences that follow the person. Empty or zero: as in the settings.
    language: str = ""
    text_size: float = 0
    sort_mode: str = ""


def clean_name(text: str) -> str:
    """A name as it is stored: NFC, on one line, without control characters, of bounded length."""
    spaced = " ".join(text[: NAME_LIMIT * 100].split())
    visible = "".join(
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(visible.split()))[:NAME_LIMIT].rstrip()


class Profiles:
    def __init__(self, home: Home, before_adding: Callable[[], None]) -> None:
        self._before_adding = before_adding
        self._file = Document(home, "profiles.json", Subject.PROFILES, _parse, _dump)

    def all(self) -> list[Profile]:
        """In the order they were made."""
        return list(self._file.value.values())

    def get(self, profile_id: str | None) -> Profile | None:
        return self._file.value.get(profile_id or "")

    def add(self, name: str, avatar: str, colour: str) -> Profile:
        self._before_adding()
        return self.update(Profile(os.urandom(6).hex(), name, avatar, colour))

    def update(self, profile: Profile) -> Profile:
        cleaned = replace(profile, name=clean_name(profile.name))
        self._file.change(lambda profiles: profiles | {cleaned.id: cleaned})
        return cleaned

    def remove(self, profile_id: str) -> None:
        """Their games stay in history, under the name they played with."""
        self._file.change(lambda profiles: {k: p for k, p in profiles.items() if k != profile_id})


def _parse(fields: Fields) -> dict[str, Profile]:
    return {profile.id: profile for profile in map(_profile, field(fields, "profiles", list, []))}


def _profile(entry: object) -> Profile:
    id_, name, avatar, colour = (field(entry, k, str) for k in ("id", "name", "avatar", "colour"))
    language, order = field(entry, "language", str, ""), field(entry, "sort_mode", str, "")
    size = field(entry, "text_size", float, 0)
    return Profile(
        id_, clean_name(name), avatar, colour, language, size and min(max(size, 0.75), 2), order
    )


def _dump(profiles: dict[str, Profile]) -> Fields:
    return {"profiles": [asdict(profile) for profile in profiles.values()]}
