"""Which person each phone belongs to, and when the host has to agree to that."""

from functools import partial

from game.cast import AVATARS
from game.engine.record import Seat
from game.evening.model import MAX_GUESTS, Guest
from game.i18n.language import _
from game.modes import seating
from game.modes.evening import LiveEvening
from game.phones.guests import ANYONE, Knock, goodbye, removed, replaced
from game.phones.mailbox import Json, at_address, original_of
from game.phones.people import person
from game.phones.room import Room
from game.storage.profiles import Profile, clean_name, may_be_same

_MOST_OFFERED = 32


class Arrivals:
    """The evening says whose phone is whose, and `follow` has the room's guests agree with it."""

    def __init__(self, room: Room, live: LiveEvening) -> None:
        self._room, self._live, self._profiles = room, live, live.store.profiles
        self._portraits: dict[str, str] = {}
        """For each device that knocks as a newcomer."""
        self._unsure: dict[str, str] = {}
        """A name that a device has given, and that may be an existing player's."""
        self._vouched: set[str] = set()
        """Devices that the host has let in, and that have yet to say which player they are."""
        self._owners = {
            guest.device: guest.id
            for evening in reversed(live.store.evenings.all())
            for guest in evening.guests
            if guest.device
        }

    def follow(self) -> None:
        guests, mailbox, evening = self._room.guests, self._room.mailbox, self._live.evening
        guests.owner_of = self._owner_of
        wanted = {self._device_of(g): g for g in evening.guests if g.here and g.device}
        for device, player in list(guests.players.items()):
            if player == ANYONE or device in wanted:
                continue
            name = self._live.seat_for(player).name
            if evening.round and player not in evening.present:
                guests.see_off(device, partial(goodbye, name))
            elif any(guest.id == player for guest in wanted.values()):
                guests.see_off(device, partial(replaced, name))
            else:
                guests.see_off(device, removed)
        for device, guest in wanted.items():
            # While its owner was out of the room, the token may have scanned in from elsewhere.
            if device in guests.devices and guest.address not in ("", mailbox.address(device)):
                guests.remove(device)
            if device in guests.devices:
                guests.knocks.pop(device, None)
                guests.players[device] = guest.id
            else:
                guests.expect(device, guest.id, guest.address)

    def note_addresses(self) -> None:
        """A phone that was brought back from last time is tied to where it is first heard."""
        for guest in self._live.evening.guests:
            device = None if guest.address else self._room.guests.device_of(guest.id)
            if guest.here and device and (address := self._room.mailbox.address(device)):
                self._live.change_guest(guest.id, address=address)

    def recognise(self, device: str) -> None:
        """A phone that has just scanned in need not say again whose it was last time."""
        owner = self._profiles.get(self._owners.pop(device, ""))
        guest = owner and self._live.evening.guest(owner.id)
        if owner and not (guest and (guest.device or not guest.here)):
            self._claim(device, owner)

    def sit(self, device: str, data: Json) -> str:
        """The device says who it is. Returns why that will not do, or nothing."""
        name = clean_name(str(data.get("name", "")))
        self._unsure.pop(device, None)
        if not name:
            return _("Type a name first.")
        if data.get("known"):
            profile = self._picked(name, data.get("known"))
            return self._claim(device, profile) if profile else _("That player is no longer here.")
        if seating.profile_named(self._profiles, name) and data.get("new"):
            return _("Another player has that name. Add something to tell you apart.")
        if self._alike(name) and not data.get("new"):
            self._unsure[device] = name
            return ""
        self._portraits[device] = str(data.get("portrait"))
        if problem := self._no_room_for(""):
            return problem
        if self._live.evening.round and device not in self._vouched:
            self._knock(device, Knock(ANYONE, name))
        else:
            self._seat(device, self._enrol(device, name))
        return ""

    def stand(self, device: str) -> None:
        """It was the wrong person. Someone who has played stays, without this phone."""
        live, players = self._live, self._room.guests.players
        player, players[device] = players[device], ANYONE
        self._unsure.pop(device, None)
        if player != ANYONE:
            live.change_guest(player, device="", here=self._has_taken_part(player))
            self._owners.pop(original_of(device), None)
            live.store.evenings.forget_phone(original_of(device))

    def stand_words(self, player: str) -> str:
        """What `stand` would do."""
        words = _("If not, {name} is marked as not here, and you choose your own name.")
        if self._has_taken_part(player):
            words = _("If not, {name} stays without this phone, and you choose your own name.")
        return words.format(name=self._live.seat_for(player).name)

    def admit(self, device: str) -> None:
        guests = self._room.guests
        knock = guests.knocks.pop(device)
        guests.players[device] = ANYONE
        if profile := self._knocker(knock):
            self._seat(device, profile)
        elif knock.name and (device in self._portraits or not self._alike(knock.name)):
            if not self._no_room_for(""):
                self._seat(device, self._enrol(device, knock.name))
        else:
            self._vouched.add(device)
            self._unsure[device] = knock.name

    def knock_words(self, device: str) -> str:
        knock = self._room.guests.knocks[device]
        profile = self._knocker(knock)
        name = profile.name if profile else knock.name or _("Guest")
        if profile and self._live.holds_cards(profile.id):
            words = _(
                "A phone says that it is {name}’s, and will get their cards. Ask {name} first."
            )
        elif profile and self._is_in_play(profile):
            words = _("A phone says that it is {name}’s, and will play as them. Ask {name} first.")
        else:
            words = _("{name} would like to join. Let them in only if they are here with you.")
        return words.format(name=name)

    def facts(self, device: str) -> object:
        return self._unsure.get(device)

    def screen(self, device: str) -> Json:
        store, evening, typed = self._live.store, self._live.evening, self._unsure.get(device, "")
        profiles, numbered = self._profiles.all(), self._profiles.with_removed()
        seated = {guest.id for guest in evening.guests if guest.here and guest.device}
        offered = self._alike(typed) or sorted(profiles, key=lambda each: each.id in seated)
        people = (
            person(store, seating.seat_for(each)) | {"known": numbered.index(each) + 1}
            for each in offered[:_MOST_OFFERED]
        )
        return {
            "screen": "choose",
            "people": list(people),
            "typed": typed,
            "here": [person(store, self._live.seat_for(each)) for each in evening.present],
            "portraits": AVATARS,
            "portrait": seating.unused_avatar(self._profiles),
        }

    def _has_taken_part(self, player: str) -> bool:
        evening = self._live.evening
        return bool(evening.seat_of(player)) or any(player in g.finishers for g in evening.games)

    def _is_in_play(self, profile: Profile) -> bool:
        """Whether a phone in their name would see cards. A leaver's are still on the table."""
        return profile.id in self._live.evening.present or self._live.holds_cards(profile.id)

    def _device_of(self, guest: Guest) -> str:
        """The room knows a phone that has moved by its address as well as its token."""
        moved = at_address(guest.device, guest.address)
        return moved if moved in self._room.guests.devices else guest.device

    def _owner_of(self, device: str) -> Knock | None:
        owner = self._profiles.get(self._owners.get(device, ""))
        return Knock(owner.id, owner.name) if owner else None

    def _picked(self, name: str, number: object) -> Profile | None:
        """A phone is never told a profile's id, so it names one by its place in the list."""
        numbered = enumerate(self._profiles.with_removed(), 1)
        return next((each for n, each in numbered if (n, each.name) == (number, name)), None)

    def _alike(self, name: str) -> list[Profile]:
        """A Vietnamese name ends with the one that its owner goes by.

        Someone who was removed is offered only to a phone that gives their name.
        """

        def is_alike(other: str) -> bool:
            return may_be_same(name, other) or may_be_same(name, other.rpartition(" ")[2])

        alike = [profile for profile in self._profiles.all() if name and is_alike(profile.name)]
        away = seating.removed_namesake(self._profiles, name) if name else None
        return [*alike, away] if away else alike

    def _knocker(self, knock: Knock) -> Profile | None:
        if knock.player != ANYONE:
            return self._profiles.known(knock.player)
        named = seating.profile_named(self._profiles, knock.name)
        return named if len(self._alike(knock.name)) == 1 else None

    def _no_room_for(self, player: str) -> str:
        present = self._live.evening.present
        full = len(present) >= MAX_GUESTS and player not in present
        return _("An evening has room for {n} people.").format(n=MAX_GUESTS) if full else ""

    def _claim(self, device: str, profile: Profile) -> str:
        """Before the first deal, a person who has no phone in the room is anyone's to choose."""
        evening, room = self._live.evening, self._room
        if problem := self._no_room_for(profile.id):
            return problem
        other = room.guests.device_of(profile.id)
        taken = other and room.mailbox.address(
            other
        )  # Even if it is silent, it may only be locked.
        playing = evening.round and (self._is_in_play(profile) or device not in self._vouched)
        if taken or playing:
            self._knock(device, Knock(profile.id, profile.name))
        else:
            self._seat(device, profile)
        return ""

    def _knock(self, device: str, knock: Knock) -> None:
        self._vouched.discard(device)  # The host may turn it away this time.
        del self._room.guests.players[device]
        self._room.guests.knocks[device] = knock

    def _enrol(self, device: str, name: str) -> Profile:
        portrait = self._portraits.pop(device, "")
        seat = Seat(name, avatar=portrait * (portrait in AVATARS))
        named = seating.profile_named(self._profiles, name)
        return named or seating.newcomer(self._live.store, seat)

    def _seat(self, device: str, profile: Profile) -> None:
        self._vouched.discard(device)
        if profile.removed:
            self._profiles.bring_back(profile.id)
        token, address = original_of(device), self._room.mailbox.address(device)
        self._live.change_guest(profile.id, on_phone=True, device=token, address=address)
        self.follow()
