"""How a phone is told of a player, and of the rules' name."""

from game.cast import portrait_for
from game.engine.record import Seat
from game.engine.rules import Rules
from game.i18n.glance import rules_title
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


def rules_name(store: Store, rules: Rules, in_evening: bool) -> str:
    return store.house_rules.name_of(rules, in_evening) or rules_title(rules)
