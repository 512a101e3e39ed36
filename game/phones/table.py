"""One match outside an evening: whether each hand is on a phone, here or with a bot."""

from collections.abc import Sequence
from enum import Enum, auto

from game.engine.record import STAND_IN_LEVEL, Seat
from game.engine.rules import Rules
from game.engine.view import ONLOOKER
from game.i18n.language import _
from game.phones.addresses import Address, first_choices, parse_address, ports_at
from game.phones.guests import players_in
from game.phones.mailbox import Json
from game.phones.room import Room
from game.phones.seat import PhoneSeat
from game.session.host import Host
from game.session.messages import Act, Ask, Intent, Update
from game.session.window_seats import WindowSeats
from game.storage.gatherings import Gathering
from game.storage.store import Store


class Where(Enum):
    """Who holds a person's hand."""

    HERE = auto()
    PHONE = auto()
    AWAY = auto()  # a phone that has gone quiet
    OPEN = auto()  # whichever phone claims it
    BOT = auto()


def note_absent(host: Host, away: Sequence[int], awaited: Sequence[int] = ()) -> None:
    host.note_absent(away, awaited)
    for seat in away:  # Whoever stepped in and then left must not hold up the rest.
        if len(host.people) > 1 and (update := host.update_for(seat)).asked is Ask.STEP_IN:
            host.send(Intent(seat, update.revision, Act.DECLINE))


class PhoneTable:
    def __init__(self, room: Room, store: Store, host: Host, window_seats: WindowSeats) -> None:
        self.room, self._store, self._host, self._window_seats = room, store, host, window_seats
        self.gathering = False
        """Whether play waits for the open seats to be claimed."""
        self._remembered: object = None
        self._phone_seats: dict[str, PhoneSeat] = {}
        """By player, so that a selection outlasts a reload or a change of phone."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._host.match.seats

    @property
    def players(self) -> list[str]:
        return players_in(self.seats)

    @property
    def closed(self) -> bool:
        return self._host.closed

    @property
    def publics(self) -> list[Update]:
        return [self._host.update_for(ONLOOKER)]

    def whereabouts(self) -> dict[int, Where]:
        """Where each person's hand is, by seat."""
        guests, playing, players = self.room.guests, self._host.people, self.players
        mailbox, found = self.room.mailbox, {}
        for seat in self._host.match.people:
            if seat not in playing:
                found[seat] = Where.BOT
            elif (device := guests.device_of(players[seat])) and not mailbox.is_away(device):
                found[seat] = Where.PHONE
            elif players[seat] in guests.invitations:
                found[seat] = Where.OPEN
            else:
                found[seat] = Where.AWAY if device else Where.HERE
        return found

    def follow(self) -> None:
        """Tell the table who is where, and save that so that phones can rejoin after a restart."""
        where, host = self.whereabouts(), self._host
        self._window_seats.elsewhere = {seat for seat in where if where[seat] is not Where.HERE}
        away = [seat for seat in where if where[seat] in (Where.AWAY, Where.OPEN)]
        unclaimed = [seat for seat in where if where[seat] is Where.OPEN]
        self.gathering &= bool(unclaimed)
        note_absent(host, away, unclaimed if self.gathering else ())
        self.room.guests.names = dict(zip(self.players, (s.name for s in self.seats), strict=True))
        self._remember()

    # What the host does.

    def hand_to_phone(self, seat: int) -> None:
        """Invite a new phone to the seat, and remove the one that had it."""
        self.hand_to_computer(seat)
        self.room.guests.invite(self.players[seat])
        self.listen()
        self.follow()

    def hand_to_computer(self, seat: int) -> None:
        guests, player = self.room.guests, self.players[seat]
        guests.remove(guests.device_of(player))
        guests.withdraw(player)
        self.take_back(seat)
        self.follow()

    def hand_to_bot(self, seat: int) -> None:
        """The seat's phone stays connected, and can take the seat back."""
        self.room.guests.withdraw(self.players[seat])
        self._host.stand_in(seat, STAND_IN_LEVEL)

    def take_back(self, seat: int) -> None:
        if seat not in self._host.people:
            self._host.stand_in(seat, None)

    def joined(self, device: str) -> None:
        """A seat's link has already said whose it is."""

    def knock_words(self, device: str) -> str:
        guests = self.room.guests
        words = _("A phone says that it is {name}’s, and will get their cards. Ask {name} first.")
        return words.format(name=guests.names.get(guests.knocks[device].player) or _("Guest"))

    def admit(self, device: str) -> None:
        self.room.guests.admit(device)

    def listen(self, last: Address | None = None) -> None:
        if not self.room.address:
            self.room.listen(first_choices(last))

    def move_to(self, host: str) -> None:
        players = [*self.room.guests.players.values(), *self.room.guests.invitations]
        self.room.move(ports_at(host))
        for player in players:
            self.room.guests.invite(player)

    def resume(self, gathering: Gathering) -> None:
        """Expect the match's phones back. Their tokens work only at the old address."""
        try:
            last = parse_address(gathering.address)
        except ValueError:
            last = None
        self.listen(last)
        for player, device in gathering.devices.items():
            if device and last and self.room.address == last:
                self.room.guests.expect(device, player, gathering.seen_at.get(player, ""))
            elif player in self.players:
                self.room.guests.invite(player)
        self.gathering = True

    def invite_everyone(self) -> dict[int, str]:
        """A link for each person's seat. One that is claimed displaces the seat's old device."""
        self.listen()
        self.gathering, players = True, self.players
        for seat in self._host.people:
            self.room.guests.invite(players[seat])
        invited = self._host.people if self.room.address else ()
        return {seat: self.room.link(players[seat]) for seat in invited}

    def _remember(self) -> None:
        guests, match_id = self.room.guests, self._host.match.record.id
        devices = dict.fromkeys(guests.invitations, "") | {p: d for d, p in guests.players.items()}
        seen_at = {p: self.room.mailbox.address(d) for d, p in guests.players.items()}
        gathering = Gathering(str(self.room.address or ""), devices, seen_at)
        if (match_id, gathering) != self._remembered and (devices or self._remembered):
            self._remembered = match_id, gathering
            self._store.gatherings.remember(match_id, gathering)

    # What a device does and sees.

    def rules_for(self, device: str) -> Rules:
        return self._host.match.rules

    def take(self, device: str, data: Json) -> Json:
        seat = self._seat_of(device)
        return seat.take(data) if seat else {}

    def facts(self, device: str) -> object:
        seat = self._seat_of(device)
        return seat is None or seat.facts()

    def screen(self, device: str) -> Json:
        seat = self._seat_of(device)
        return seat.screen() if seat else {"screen": "resting"}

    def _seat_of(self, device: str) -> PhoneSeat | None:
        """None for someone who is sitting this game out."""
        player, players = self.room.guests.players[device], self.players
        number = players.index(player) if player in players else None
        if number is None or number not in self._host.match.people:
            self._phone_seats.pop(player, None)
            return None
        if player not in self._phone_seats:
            self._phone_seats[player] = PhoneSeat(self._store, self._host, number)
        self._phone_seats[player].player.seat = number
        return self._phone_seats[player]
