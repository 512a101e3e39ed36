"""How a phone is told of a player."""

from game.cast import portrait_for
from game.engine.record import Seat
from game.phones.mailbox import Json
from game.storage.store import Store


def person(store: Store, seat: Seat) -> Json:
    profile = store.profiles.get(seat.profile)
    portrait = profile.avatar if profile else seat.avatar
    return {
        "name": seat.name,
        "portrait": portrait or portrait_for(seat),
        "colour": profile.colour if profile else "gold",
    }
