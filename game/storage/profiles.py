"""The people who play on this computer, and the files that hold something for each of them."""

import os
import unicodedata
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import reduce
from typing import TypeVar

from game.storage.document import Document, Fields, field
from game.storage.folder import DataFolder
from game.storage.notices import Subject
from game.storage.settings import language_code

T = TypeVar("T")
NAME_LIMIT = 40
_JOINERS = "\u200c\u200d"  # invisible, but part of some emoji and spellings
_AND = "+"  # joins the ids of people who share one entry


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
    removed: bool = False
    """Everything of theirs is kept, so that they can come back."""
    merged_into: str = ""
    """The id that this one is now another name for. No match file has to change for that."""
    large_cards: bool = False
    hints: bool = False
    """Whether they may take hints in an evening."""
    card_help: bool = True
    """Whether, in an evening, cards that fit no answer are dimmed and answers are completed."""


Everyone = dict[str, Profile]


def clean_name(text: str) -> str:
    """A name as it is stored: NFC, on one line, without control characters, of bounded length."""
    spaced = " ".join(text[: NAME_LIMIT * 100].split())
    visible = "".join(
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(visible.split()))[:NAME_LIMIT].rstrip()


def bare_name(name: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFD", clean_name(name).casefold().replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def may_be_same(name: str, other: str) -> bool:
    return bare_name(name) == bare_name(other)


def takes_the_name(games: int, kept_games: int) -> bool:
    """In a merge, whether someone has played so much more that their name and face stay instead."""
    return games > 2 * kept_games


class Profiles(Document[Everyone]):
    name, subject, format = "profiles.json", Subject.PROFILES, 2

    def __init__(self, folder: DataFolder, before_change: Callable[[], None]) -> None:
        super().__init__(folder)
        self._before_change = before_change

    def all(self) -> list[Profile]:
        """In the order they were made."""
        return [p for p in self.value.values() if not (p.removed or p.merged_into)]

    def removed(self) -> list[Profile]:
        return [p for p in self.value.values() if p.removed and not p.merged_into]

    def with_removed(self) -> list[Profile]:
        return self.all() + self.removed()

    def get(self, profile_id: str | None) -> Profile | None:
        """None for someone who was removed, too."""
        profile = self.known(profile_id or "")
        return None if profile and profile.removed else profile

    def known(self, profile_id: str) -> Profile | None:
        return self.value.get(self.resolve(profile_id))

    def resolve(self, profile_id: str) -> str:
        """The id that a person goes by, after any merges."""
        return _resolved(self.value, profile_id)

    def add(self, name: str, avatar: str, colour: str) -> Profile:
        return self.update(Profile(os.urandom(6).hex(), name, avatar, colour))

    def update(self, profile: Profile) -> Profile:
        self._before_change()
        cleaned = replace(profile, name=clean_name(profile.name))
        self.change(lambda everyone: everyone | {cleaned.id: cleaned})
        return cleaned

    def remove(self, profile_id: str) -> None:
        self.update(replace(self.value[profile_id], removed=True))

    def bring_back(self, profile_id: str) -> Profile:
        return self.update(replace(self.value[profile_id], removed=False))

    def merge(self, profile_id: str, into: str) -> None:
        """Make two people one, under the name and face of the second."""
        gone, kept = self.value[self.resolve(profile_id)], self.value[self.resolve(into)]
        if gone != kept:
            self.update(replace(kept, removed=kept.removed and gone.removed))
            self.update(replace(gone, merged_into=kept.id))

    def merged(self, ours: Everyone, theirs: Everyone) -> Everyone:
        """Someone who is here keeps their name and face, and is not merged with another here."""
        both = ours | {k: replace(p, merged_into="") for k, p in theirs.items() if k not in ours}
        for profile in theirs.values():
            gone, kept = _resolved(both, profile.id), _resolved(both, profile.merged_into)
            if gone in ours:
                gone, kept = kept, gone
            if gone in both and kept in both and gone != kept and gone not in ours:
                both[gone] = replace(both[gone], merged_into=kept)
        return both

    def parse(self, fields: Fields) -> Everyone:
        return {p.id: p for p in map(_profile, field(fields, "profiles", list, []))}

    def dump(self, value: Everyone) -> Fields:
        return {"profiles": [asdict(profile) for profile in value.values()]}


class PerPerson(Document[dict[str, T]]):
    """A file with an entry for each profile. People who were merged read as one."""

    nothing: T

    def __init__(self, folder: DataFolder, profiles: Profiles) -> None:
        super().__init__(folder)
        self._profiles = profiles

    def combined(self, ours: T, theirs: T) -> T:
        raise NotImplementedError

    def owner(self, key: str) -> str:
        """An entry that several people share is nobody's, until they are merged."""
        return _AND.join(sorted(set(map(self._profiles.resolve, key.split(_AND)))))

    def sharers(self, key: str) -> list[str]:
        """Everyone whose things may be in that entry, since an edit pools those who were merged."""
        pooled = (each for each in self._profiles.value if each not in self.value)
        return [key, *(each for each in pooled if key and self.owner(each) == self.owner(key))]

    def take_in(self, other: Document[dict[str, T]]) -> None:
        """People who are one over there may be two here. Neither may get the other's things."""
        assert isinstance(other, PerPerson)
        theirs = {_AND.join(other.sharers(key)): entry for key, entry in other.value.items()}
        self.change(lambda ours: self.merged(ours, theirs))

    def of(self, person: str) -> T:
        own = [entry for key, entry in self.value.items() if self.owner(key) == self.owner(person)]
        return reduce(self.combined, own) if own else self.nothing

    def edit(self, person: str, edit: Callable[[T], T]) -> None:
        def change(entries: dict[str, T]) -> dict[str, T]:
            owner = self.owner(person)
            others = {key: entry for key, entry in entries.items() if self.owner(key) != owner}
            return others | {owner: edit(self.of(person))}

        self.change(change)

    def merged(self, ours: dict[str, T], theirs: dict[str, T]) -> dict[str, T]:
        both: dict[str, T] = {}
        for key, entry in [*ours.items(), *theirs.items()]:
            owner = self.owner(key)
            both[owner] = self.combined(both[owner], entry) if owner in both else entry
        return both


def _resolved(everyone: Everyone, profile_id: str) -> str:
    for _ in everyone:  # Bounded, in case a file that was edited by hand merges in a circle.
        profile = everyone.get(profile_id)
        if not (profile and profile.merged_into in everyone):
            break
        profile_id = profile.merged_into
    return profile_id


def _profile(entry: object) -> Profile:
    id_, name, avatar, colour = (field(entry, k, str) for k in ("id", "name", "avatar", "colour"))
    size = field(entry, "text_size", float, 0)
    return Profile(
        id_,
        clean_name(name),
        avatar,
        colour,
        language_code(field(entry, "language", str, "")),
        size and min(max(size, 0.75), 2),
        field(entry, "sort_mode", str, ""),
        field(entry, "removed", bool, False),
        field(entry, "merged_into", str, ""),
        field(entry, "large_cards", bool, False),
        field(entry, "hints", bool, False),
        field(entry, "card_help", bool, True),
    )
