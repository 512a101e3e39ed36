"""The person whose journey is on the screen."""

from game.engine.record import Seat
from game.engine.record_json import Checked
from game.journey.progress import JourneyProgress
from game.modes.journey import progress_of
from game.storage.store import Store


class Traveller:
    def __init__(self, seat: Seat, store: Store) -> None:
        self.seat, self.log, self._store = seat, store.journey, store

    @property
    def progress(self) -> JourneyProgress:
        return progress_of(self._store, self.seat.profile)

    def played(self, match_id: str) -> Checked | None:
        return self._store.matches.checked(match_id)
