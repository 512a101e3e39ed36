"""Every match that anyone has begun on the journey. All progress is worked out from these."""

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.storage.document import Document, Fields, field, list_field
from game.storage.folder import DataFolder
from game.storage.notices import Subject
from game.storage.profiles import Profiles


class Attempt(NamedTuple):
    person: str
    challenge: str
    """The id of the journey's match that was attempted."""
    stars: tuple[int, ...] | None = None
    """The aims that were met, counted from 0. Empty for a loss, and None until it is decided."""
    luck: int | None = None
    """The per cent of hands that the person's were better than, on average."""
    shown: bool = False
    """Whether the person has seen the result."""
    when: float = 0
    """The time at which it was decided or, until then, begun."""
    failed_calls: int = 0
    """The person's calls of Sâm that were stopped."""


Attempts = Mapping[str, Attempt]
"""By the id of the match's record."""


class JourneyLog(Document[Attempts]):
    name, subject, format = "journey.json", Subject.JOURNEY, 2

    def __init__(self, folder: DataFolder, profiles: Profiles) -> None:
        super().__init__(folder)
        self._profiles = profiles

    @property
    def attempts(self) -> Attempts:
        """In the order in which they were decided, and then those that are still open."""
        ordered = sorted(self.value.items(), key=lambda kept: (kept[1].stars is None, kept[1].when))
        return {key: a._replace(person=self._profiles.resolve(a.person)) for key, a in ordered}

    def is_open(self, match_id: str) -> bool:
        """Whether this is a match of the journey that has yet to be decided."""
        return match_id in self.value and self.value[match_id].stars is None

    def first_wins(self, person: str) -> dict[str, str]:
        """For each match that the person has won, the id of the record that first won it."""
        latest_first = reversed(list(self.attempts.items()))
        return {a.challenge: key for key, a in latest_first if a.person == person and a.stars}

    def begin(self, match_id: str, person: str, challenge: str) -> None:
        self.change(lambda was: {**was, match_id: Attempt(person, challenge, when=self._now())})

    def decide(
        self, match_id: str, stars: tuple[int, ...], luck: int | None, failed_calls: int = 0
    ) -> None:
        """The first result stands, whichever copy of the record gives another."""
        if self.is_open(match_id):
            self._amend(
                match_id, stars=stars, luck=luck, failed_calls=failed_calls, when=self._now()
            )

    def mark_shown(self, match_id: str) -> None:
        self._amend(match_id, shown=True)

    def merged(self, ours: Attempts, theirs: Attempts) -> Attempts:
        decided = {key: each for key, each in ours.items() if each.stars is not None}
        return {**ours, **theirs, **decided}

    def parse(self, fields: Fields) -> Attempts:
        entries = enumerate(field(fields, "attempts", dict, {}).items())
        return {key: _attempt(entry, place) for place, (key, entry) in entries}

    def dump(self, value: Attempts) -> Fields:
        return {"attempts": {key: attempt._asdict() for key, attempt in value.items()}}

    def _amend(self, match_id: str, **changes: Any) -> None:
        self.change(lambda was: {**was, match_id: was[match_id]._replace(**changes)})

    def _now(self) -> float:
        """Never before an earlier attempt, even if the clock was put back."""
        return max([round(time.time()), *(attempt.when + 1 for attempt in self.value.values())])


def _attempt(entry: Fields, place: int) -> Attempt:
    """Format 1 had no times, and went by an attempt's `place` in the file."""
    person, challenge = field(entry, "person", str), field(entry, "challenge", str)
    stars = None if entry.get("stars") is None else list_field(entry, "stars", int)
    luck = None if entry.get("luck") is None else field(entry, "luck", int)
    shown, when = field(entry, "shown", bool, False), field(entry, "when", float, place)
    return Attempt(
        person, challenge, stars, luck, shown, when, field(entry, "failed_calls", int, 0)
    )
