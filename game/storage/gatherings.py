"""Which phones played each of the latest matches, so that they can come back to it."""

from typing import NamedTuple

from game.storage.document import Document, Fields, field
from game.storage.notices import Subject

_MOST_MATCHES = 20


class Gathering(NamedTuple):
    address: str
    devices: dict[str, str]
    """For each player on a phone: the digest of its token, or nothing if none has claimed it."""
    seen_at: dict[str, str] = {}  # noqa: RUF012 - it is never changed
    """The address of each player's phone. Its token from anywhere else has to knock."""


ByMatch = dict[str, Gathering]


class Gatherings(Document[ByMatch]):
    name, subject = "phones.json", Subject.PHONES

    def of(self, match_id: str) -> Gathering | None:
        gathering = self.value.get(match_id)
        return gathering if gathering and gathering.devices else None

    def remember(self, match_id: str, gathering: Gathering) -> None:
        self.change(lambda was: self.merged({match_id: gathering}, was))

    def merged(self, ours: ByMatch, theirs: ByMatch) -> ByMatch:
        others = [(key, entry) for key, entry in theirs.items() if key not in ours]
        return dict([*others, *ours.items()][-_MOST_MATCHES:])

    def parse(self, fields: Fields) -> ByMatch:
        return {
            match_id: Gathering(
                field(entry, "address", str),
                {player: str(device) for player, device in field(entry, "devices", dict).items()},
                {player: str(at) for player, at in field(entry, "seen_at", dict, {}).items()},
            )
            for match_id, entry in field(fields, "matches", dict, {}).items()
        }

    def dump(self, value: ByMatch) -> Fields:
        return {"matches": {match_id: entry._asdict() for match_id, entry in value.items()}}
