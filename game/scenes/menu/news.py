"""What the menu says. It has no news in its first frame, which is drawn before any file is read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.places import Destination, Place

if TYPE_CHECKING:
    from game.storage.profiles import Profile


class Status(NamedTuple):
    words: str = ""
    is_waiting: bool = False
    """A game was left unfinished there."""


class News(NamedTuple):
    next: Destination = Place.LAST_TABLE
    """Where the main button leads."""
    about_next: str = ""
    person: Profile | None = None
    record: str = ""
    owed: str = ""
    """The id of an unfinished rated match that the main button does not lead to."""
    doors: Mapping[str, Status] = {}
