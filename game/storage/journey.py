"""Every match that anyone has begun on the journey. All progress is worked out from these."""

from collections.abc import Mapping
from typing import NamedTuple

from game.storage.guarded_file import Document, Fields, field
from game.storage.home import Home
from game.storage.notices import Subject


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


Attempts = Mapping[str, Attempt]
"""By the id of the match's record, in the order in which they were decided."""


class JourneyLog:
    def __init__(self, home: Home) -> None:
        self._file = Document(home, "journey.json", Subject.JOURNEY, _parse, _dump)

    @property
    def attempts(self) -> Attempts:
        return self._file.value

    def is_open(self, match_id: str) -> bool:
        """Whether this is a match of the journey that has yet to be decided."""
        return match_id in self.attempts and self.attempts[match_id].stars is None

    def begin(self, match_id: str, person: str, challenge: str) -> None:
        self._file.change(lambda was: {**was, match_id: Attempt(person, challenge)})

    def decide(self, match_id: str, stars: tuple[int, ...], luck: int | None) -> None:
        """The first result stands, whichever copy of the game or of the record gives another."""
        if not self.is_open(match_id):
            return
        decided = self.attempts[match_id]._replace(stars=stars, luck=luck)

        def keep(was: Attempts) -> Attempts:
            if match_id in was and was[match_id].stars is not None:
                return was
            return {key: each for key, each in was.items() if key != match_id} | {match_id: decided}

        self._file.change(keep)

    def mark_shown(self, match_id: str) -> None:
        self._file.change(
            lambda was: {
                key: each._replace(shown=each.shown or key == match_id) for key, each in was.items()
            }
        )


def _parse(fields: Fields) -> Attempts:
    return {key: _attempt(entry) for key, entry in field(fields, "attempts", dict, {}).items()}


def _attempt(entry: Fields) -> Attempt:
    person, challenge = field(entry, "person", str), field(entry, "challenge", str)
    stars = luck = None
    if entry.get("stars") is not None:
        stars = tuple(field({"stars": star}, "stars", int) for star in field(entry, "stars", list))
    if entry.get("luck") is not None:
        luck = field(entry, "luck", int)
    return Attempt(person, challenge, stars, luck, field(entry, "shown", bool, False))


def _dump(attempts: Attempts) -> Fields:
    return {"attempts": {key: attempt._asdict() for key, attempt in attempts.items()}}
