"""What the League's pages are handed: whose seasons they show, and who does their thinking."""

from typing import NamedTuple

from game.engine.record import Seat
from game.league.divisions import member
from game.league.season import ME
from game.modes.seating import seat_for
from game.session.fields import Fields
from game.session.worker import Jobs
from game.storage.league import Season, Seasons
from game.storage.profiles import Profile
from game.storage.store import Store


class Visit(NamedTuple):
    store: Store
    person: Profile
    worker: Jobs
    fields: Fields

    @property
    def seasons(self) -> Seasons:
        return self.store.league.of(self.person.id)

    def seat(self, season: Season, player: int) -> Seat:
        return seat_for(self.person) if player == ME else member(season.members[player - 1]).seat
