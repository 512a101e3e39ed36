"""Which devices are let in, and whose hand each of them holds."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.record import Seat
from game.i18n.language import _
from game.phones.limits import ALL_CODES_RATE, CODE_RATE, MAX_DEVICES, Allowance, allowance_for_each
from game.phones.mailbox import Json, Mailbox, Request, original_of
from game.storage.profiles import clean_name

ANYONE = ""
"""Stands for the player in the evening's invitation, and for a device that has no seat yet."""
CODE_DIGITS = 4
ASKING, FOR_ANYONE = "ask.", "join."
"""Marks before a link's secret. With either, a phone uses its one token, and so holds one seat."""


class Invitation(NamedTuple):
    secret: str
    """In the link. It admits whoever has it."""
    code: str
    """For typing. It is short enough to guess, so the host admits its holder."""


class Knock(NamedTuple):
    """Someone waits for the host."""

    player: str
    name: str


class Guests:
    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self.players: dict[str, str] = {}
        """The player of each device that has been let in."""
        self.knocks: dict[str, Knock] = {}
        self.invitations: dict[str, Invitation] = {}
        """By player. A player's is for one device, and the evening's for any number."""
        self.names: dict[str, str] = {}
        """Of the players who have an invitation of their own."""
        self.owner_of: Callable[[str], Knock | None] = lambda _device: None
        """Whose phone it was at an earlier evening."""
        self._seen_off: dict[tuple[str, str], Callable[[], Json]] = {}
        """By device and address, what to tell one that was removed."""
        self._seen_elsewhere: set[str] = set()
        self._came_back: set[str] = set()
        self._tries, self._all_tries = allowance_for_each(*CODE_RATE), Allowance(*ALL_CODES_RATE)

    @property
    def devices(self) -> list[str]:
        return [*self.players, *self.knocks]

    def device_of(self, player: str) -> str | None:
        return next((device for device, own in self.players.items() if own == player), None)

    def invite(self, player: str) -> None:
        """Any earlier invitation to that place stops working."""
        taken = {invitation.code for invitation in self.invitations.values()}
        while (code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}") in taken:
            pass
        self.invitations[player] = Invitation(secrets.token_urlsafe(16), code)

    def withdraw(self, player: str) -> None:
        self.invitations.pop(player, None)
        for device in [device for device, knock in self.knocks.items() if knock.player == player]:
            self.remove(device)

    def remove(self, device: str | None) -> None:
        if device in self.devices:
            self.players.pop(device, None)
            self.knocks.pop(device, None)
            self._mailbox.disconnect(device)

    def see_off(self, device: str, why: Callable[[], Json]) -> None:
        """Remove it, and say why until it asks to join again."""
        self._seen_off[original_of(device), self._mailbox.address(device)] = why
        self.remove(device)

    def expect(self, device: str, player: str, address: str) -> None:
        """Let in a device that was here before the game was closed, at the address that it had."""
        self._seen_off.pop((device, address), None)
        self._mailbox.connect(device, address, expected=True)
        self.players[device] = player

    def join(self, request: Request) -> Json:
        """Let the sender in, or reply with why not. Asking twice does no harm."""
        device, data = request.device, request.data
        if device in self.devices or self._knocks_from_elsewhere(request):
            return {}
        typed = "code" in data
        if typed or data.get("sure"):
            self._seen_off.pop((device, request.address), None)
        elif why := self._seen_off.get((device, request.address)):
            return why()
        if typed and not (self._tries(request.address).spend() and self._all_tries.spend()):
            return _refusal(_("Too many tries. Wait a little, or scan the code on the big screen."))
        given = "".join(str(data.get("code" if typed else "secret")).split())
        player = self._invited(typed, given if typed else given.rpartition(".")[2])
        if player is None and typed and self.invitations:
            return _refusal(_("That is not the code on the big screen."))
        if player is None and self.invitations and (owner := self._returning(device)):
            return self._knock_as(owner, request)
        if player is None and self.invitations:
            return _refusal(
                _("That link is mistyped or no longer open. Scan again, or type the code.")
            )
        if player is None:
            return _refusal(_("That invitation is no longer open. Ask the host for a seat."))
        if given.startswith(ASKING) and not data.get("sure"):
            return {"question": _("Are you {name}?").format(name=self.names.get(player, ""))}
        if not self._make_room():
            return _refusal(_("The table is full."))
        self._mailbox.connect(device, request.address)
        if typed:
            self.knocks[device] = Knock(player, clean_name(str(data.get("name", ""))))
        else:
            self._let_in(device, player)
        return {}

    def _returning(self, device: str) -> Knock | None:
        return None if device in self._came_back else self.owner_of(device)

    def _knock_as(self, owner: Knock, request: Request) -> Json:
        """A known phone needs no new code to knock. It can do so once, and the host decides."""
        if not request.data.get("sure"):
            question = _("Are you {name}?").format(name=owner.name)
            return {"question": question, "note": _("If not, scan the code on the big screen.")}
        if not self._make_room():
            return _refusal(_("The table is full."))
        self._came_back.add(request.device)
        self._mailbox.connect(request.device, request.address)
        self.knocks[request.device] = owner
        return {}

    def _knocks_from_elsewhere(self, request: Request) -> bool:
        """A token that is in use at another address may have been overheard. It can knock once."""
        device = request.device
        player = self.players.get(original_of(device))
        if not player or device in self._seen_elsewhere or not self._make_room():
            return False
        self._seen_elsewhere.add(device)
        self._mailbox.connect(device, request.address)
        self.knocks[device] = Knock(player, "")
        return True

    def admit(self, device: str) -> None:
        self._let_in(device, self.knocks.pop(device).player)

    def _let_in(self, device: str, player: str) -> None:
        if player != ANYONE:
            self.remove(self.device_of(player))
            self.withdraw(player)
        self.players[device] = player

    def _invited(self, typed: bool, given: str) -> str | None:
        for player, (secret, code) in self.invitations.items():
            if secrets.compare_digest(
                given.encode(errors="replace"), (code if typed else secret).encode()
            ):
                return player
        return None

    def _make_room(self) -> bool:
        """Whether another device fits. At the limit, a quiet one without a seat is removed."""
        if len(self.devices) >= MAX_DEVICES:
            idle = (device for device in self.devices if not self.players.get(device))
            self.remove(next(filter(self._mailbox.is_away, idle), None))
        return len(self.devices) < MAX_DEVICES


def goodbye(name: str) -> Json:
    return {
        "question": _("Goodbye, {name}").format(name=name),
        "note": _("Thank you for playing. You keep your score."),
        "answer": _("Join again"),
    }


def replaced(name: str) -> Json:
    return {
        "question": _("{name} now plays on another phone").format(name=name),
        "note": _("If that is a mistake, join again and tell the host."),
        "answer": _("Join again"),
    }


def removed() -> Json:
    return {
        "question": _("The host has removed this phone"),
        "note": _("If that is a mistake, join again and tell the host."),
        "answer": _("Join again"),
    }


def _refusal(text: str) -> Json:
    return {"text": text, "tone": "bad"}


def players_in(seats: Sequence[Seat]) -> list[str]:
    """Each seat's player, by an id that survives a change of seats."""
    names = [seat.identity for seat in seats]
    return [f"{name}/{names[:number].count(name)}" for number, name in enumerate(names)]
