"""After the deal: where each person's hand is, and what their phones ask of the host."""

from contextlib import AbstractContextManager
from enum import Enum, auto
from functools import lru_cache

from game.engine.cards import Cards
from game.engine.move_json import cards_from_json
from game.engine.record import Groups, Seat
from game.engine.rules import Rules
from game.engine.view import ONLOOKER
from game.i18n.language import N_, _, speaking
from game.phones import buttons, saved, screens
from game.phones.addresses import Address, first_choices, parse_address, ports_at
from game.phones.guests import players_in
from game.phones.mailbox import Json
from game.phones.room import Room
from game.session.arrangement import Arrangement
from game.session.host import Host
from game.session.messages import Act, Ask, Intent, Update, intent_from_json
from game.session.window_seats import WindowSeats
from game.session.words import Message, refused, selection
from game.storage.store import Store

STAND_IN_LEVEL = "normal"
_SORTED = {
    "rank": N_("Sorted from low to high"),
    "suit": N_("Sorted by suit"),
    "combination": N_("Sorted by combination"),
    "descending": N_("Sorted from high to low"),
}
_ASIDES = (Act.ARRANGE, Act.REACT)
"""These mean the same in any position, so they are never stale."""


class Where(Enum):
    """Who holds a person's hand."""

    HERE = auto()
    PHONE = auto()
    AWAY = auto()  # a phone that has gone quiet
    OPEN = auto()  # whichever phone claims it
    BOT = auto()


class PhoneTable:
    def __init__(self, room: Room, store: Store, host: Host, window_seats: WindowSeats) -> None:
        self.room, self._store, self._host, self._window_seats = room, store, host, window_seats
        self.gathering = False
        """Whether play waits for the open seats to be claimed."""
        self._remembered: object = None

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
    def public(self) -> Update:
        return self._host.update_for(ONLOOKER)

    def whereabouts(self) -> dict[int, Where]:
        """By seat, for each person."""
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
        """Tell the table who is where, and keep that for coming back to."""
        where, host = self.whereabouts(), self._host
        self._window_seats.elsewhere = {seat for seat in where if where[seat] is not Where.HERE}
        host.away = tuple(seat for seat in where if where[seat] in (Where.AWAY, Where.OPEN))
        self.gathering &= Where.OPEN in where.values()
        for seat in host.away:  # Whoever stepped in and then left must not hold up the rest.
            if len(host.people) > 1 and (update := host.update_for(seat)).asked is Ask.STEP_IN:
                host.send(Intent(seat, update.revision, Act.DECLINE))
        self._remember()

    # What the host does.

    def hand_to_phone(self, seat: int) -> None:
        """The phone that had it, if any, is removed."""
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
        """Its phone stays, and can take it back."""
        self.room.guests.withdraw(self.players[seat])
        self._host.stand_in(seat, STAND_IN_LEVEL)

    def take_back(self, seat: int) -> None:
        if seat not in self._host.people:
            with self._as_the_table():
                self._host.stand_in(seat, None)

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

    def resume(self, gathering: saved.Gathering) -> None:
        """If the old address is gone, so are the tokens that the phones kept for it."""
        try:
            last = parse_address(gathering.address)
        except ValueError:
            last = None
        self.listen(last)
        for player, device in gathering.devices.items():
            if device and last and self.room.address == last:
                self.room.guests.expect(device, player)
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
        gathering = saved.Gathering(str(self.room.address or ""), devices)
        if (match_id, gathering) != self._remembered and (devices or self._remembered):
            self._remembered = match_id, gathering
            saved.remember(self._store.folder, match_id, gathering)

    # What a device does and sees.

    def take(self, device: str, data: Json) -> Json:
        seat, act = self._seat_of(device), data.get("act")
        if seat is None or act in (
            "sit",
            "stand",
        ):  # the lobby's, sent just as the cards were dealt
            return {}
        update = self._host.update_for(seat)
        if act == "name":
            cards = cards_from_json(data.get("cards")) & update.view.hand
            due = buttons.may_play(update)
            refusal = self._host.refusal(seat, cards) if due and cards else None
            return selection(update.view, cards, refusal)._asdict()
        if act == "sort":
            return self._sort(update)._asdict()
        if act == buttons.TAKE_BACK:
            self.take_back(seat)
            return {}
        intent = intent_from_json(seat, data | {"revision": update.revision})
        stale = self.gathering or data.get("at") != screens.position(update)
        if stale and intent.act not in _ASIDES:
            return {"stale": True}
        with self._as_the_table():
            reply = self._host.send(intent)
        if isinstance(reply, str):
            return Message(reply, tone="bad")._asdict()
        return refused(reply, update.view.rules)._asdict() if reply else {}

    def facts(self, device: str) -> object:
        seat = self._seat_of(device)
        return seat is None or (self._host.update_for(seat), self.gathering)

    def screen(self, device: str) -> Json:
        seat = self._seat_of(device)
        if seat is None:
            return {"screen": "resting"}
        update = self._host.update_for(seat)
        return screens.table(self._store, update, self._groups(update), self.gathering)

    def _as_the_table(self) -> AbstractContextManager[None]:
        """Words that the host keeps, as at the end of a game, are for the big screen."""
        return speaking(self._store.settings.language)

    def _seat_of(self, device: str) -> int | None:
        """None for someone who is sitting this game out."""
        player, players = self.room.guests.players[device], self.players
        seat = players.index(player) if player in players else None
        return seat if seat in self._host.match.people else None

    def _groups(self, update: Update) -> Groups:
        """Until it is arranged, a hand stays as it was sorted at the deal while cards leave it."""
        view, profile = update.view, self._store.profiles.get(self.seats[update.view.seat].profile)
        dealt, mode = view.hand | view.played[view.seat], profile.sort_mode if profile else ""
        kept = update.groups or _sorted(dealt, view.rules, mode)
        return Arrangement(view.hand, view.rules, mode, kept).groups(view.hand)

    def _sort(self, update: Update) -> Message:
        """Each press goes on to the next order that looks different."""
        view, now = update.view, self._groups(update)
        orders: dict[Groups, str] = {}
        for mode in _SORTED:
            orders.setdefault(_sorted(view.hand, view.rules, mode), mode)
        cycle = list(orders)
        groups = cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else cycle[0]
        self._host.send(Intent(view.seat, update.revision, Act.ARRANGE, groups=groups))
        return Message(_(_SORTED[orders[groups]]))


@lru_cache(maxsize=32)
def _sorted(hand: Cards, rules: Rules, mode: str) -> Groups:
    return Arrangement(hand, rules, mode).groups(hand)
