"""Before the deal: who sits where, and by which rules they will play."""

from dataclasses import dataclass, replace

from game.cast import AVATARS
from game.engine.record import MAX_PLAYERS, MIN_PLAYERS, Seat
from game.engine.rule_code import rules_to_code
from game.i18n.glance import at_a_glance
from game.i18n.language import _
from game.modes import seating
from game.phones.addresses import ports_at
from game.phones.guests import ANYONE, players_in
from game.phones.mailbox import Json
from game.phones.people import person, rules_name
from game.phones.room import Room
from game.places import NewMatch
from game.storage.profiles import clean_name
from game.storage.store import Store

_MOST_OFFERED = 24


@dataclass
class Chair:
    seat: Seat
    device: str = ""
    """Empty for a bot, or for a person who plays at this computer."""


class Lobby:
    def __init__(self, room: Room, store: Store) -> None:
        self.room, self.store = room, store
        self.rules, _seats, self.goal = seating.remembered_table(store)
        self.chairs: list[Chair] = []
        self.dealt = self.closed = False
        room.guests.invite(ANYONE)

    @property
    def seats(self) -> list[Seat]:
        return [chair.seat for chair in self.chairs]

    @property
    def problem(self) -> str:
        """Why the cards cannot be dealt yet, or nothing."""
        if len(self.chairs) < MIN_PLAYERS:
            return _("It takes at least two to play.")
        return seating.seating_problem(self.seats)

    def is_away(self, chair: Chair) -> bool:
        return bool(chair.device) and self.room.mailbox.is_away(chair.device)

    # What the host does.

    def add_bot(self) -> None:
        level = next((seat.bot for seat in reversed(self.seats) if seat.bot), "normal")
        self.chairs.append(Chair(seating.new_bot(self.seats, level)))

    def add_person(self) -> None:
        self.chairs.append(Chair(seating.new_person(self.store.profiles, self.seats)))

    def swap(self, one: int, other: int) -> None:
        self.chairs[one], self.chairs[other] = self.chairs[other], self.chairs[one]

    def remove(self, number: int) -> None:
        if device := self.chairs.pop(number).device:
            self.room.guests.remove(device)
            self.room.guests.invite(ANYONE)  # A new link, so that it cannot simply rejoin.

    def admit(self, device: str) -> None:
        """Seat them by the name that they knocked with. If it is refused, they are asked again."""
        name = self.room.guests.knocks[device].name
        self.room.guests.admit(device)
        self._sit(device, name, "")

    def move_to(self, host: str) -> None:
        self.chairs = [chair for chair in self.chairs if not chair.device]
        self.room.move(ports_at(host))
        self.room.guests.invite(ANYONE)

    def deal(self) -> NewMatch:
        """Joining closes, and each device is tied to its player."""
        guests, self.dealt = self.room.guests, True
        seats = tuple(s if s.bot else seating.enrolled(self.store, s) for s in self.seats)
        guests.withdraw(ANYONE)
        held = dict(zip((chair.device for chair in self.chairs), players_in(seats), strict=True))
        for device in guests.devices:
            if device in held:
                guests.players[device] = held[device]
            else:
                guests.remove(device)
        return NewMatch(self.rules, seats, self.goal)

    # What a device does and sees.

    def take(self, device: str, data: Json) -> Json:
        if data.get("act") == "stand":
            self.chairs = [chair for chair in self.chairs if chair.device != device]
            self.room.guests.players[device] = ANYONE
        elif data.get("act") == "sit" and not self._chair_of(device):
            problem = self._sit(device, str(data.get("name", "")), str(data.get("portrait")))
            return {"text": problem, "tone": "bad"} if problem else {}
        return {}

    def facts(self, device: str) -> object:
        return [replace(chair) for chair in self.chairs], self.rules

    def screen(self, device: str) -> Json:
        if not self._chair_of(device):
            free = (seating.seat_for(profile) for profile in self.store.profiles.all())
            offered = [seat for seat in free if not seating.seating_problem([*self.seats, seat])]
            return {
                "screen": "choose",
                "people": [person(self.store, seat) for seat in offered[:_MOST_OFFERED]],
                "portraits": AVATARS,
                "portrait": seating.unused_avatar(self.store.profiles, self.seats),
            }
        return {
            "screen": "lobby",
            "people": [
                person(self.store, c.seat) | {"own": c.device == device} for c in self.chairs
            ],
            "places": MAX_PLAYERS,
            "title": rules_name(self.store, self.rules),
            "code": rules_to_code(self.rules),
            "rules": at_a_glance(self.rules),
        }

    def _chair_of(self, device: str) -> Chair | None:
        return next((chair for chair in self.chairs if chair.device == device), None)

    def _sit(self, device: str, name: str, portrait: str) -> str:
        """At a full table, a bot gives up its seat."""
        profiles, name = self.store.profiles, clean_name(name)
        if not name:
            return _("Type a name first.")
        profile = seating.profile_named(profiles, name)
        avatar = portrait if portrait in AVATARS else seating.unused_avatar(profiles, self.seats)
        chair = Chair(seating.seat_for(profile) if profile else Seat(name, avatar=avatar), device)
        if any(seating.seating_problem([seat, chair.seat]) for seat in self.seats if seat.name):
            return _("{name} is at the table already.").format(name=name)
        bots = [number for number, seat in enumerate(self.seats) if seat.bot]
        if len(self.chairs) < MAX_PLAYERS:
            self.chairs.append(chair)
        elif bots:
            self.chairs[bots[-1]] = chair
        else:
            return _("The table is full.")
        self.room.guests.players[device] = chair.seat.identity
        return ""
