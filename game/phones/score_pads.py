"""The score pad on the phones. Each phone has its own, so two can never garble one entry."""

import secrets
from collections.abc import Callable

from game.modes.evening import LiveEvening
from game.modes.score_pad.pad import ScorePad
from game.phones.mailbox import Json


class ScorePads:
    def __init__(self, live: LiveEvening, to_json: Callable[[object], Json]) -> None:
        self._live, self._to_json = live, to_json
        self._pads: dict[str, tuple[str, ScorePad]] = {}
        """By person, with the phone that it was opened on."""
        self._last_taps: dict[str, object] = {}
        self._opening = secrets.token_hex(4)
        """It differs after a break or a restart, so a page can tell that its entry was lost."""

    def facts(self, person: str) -> object:
        pad = self._pad_of(person)
        return pad and pad.facts

    def screen(self, person: str) -> Json | None:
        pad = self._pad_of(person)
        if not pad:
            return None
        return self._to_json(pad.screen) | {"opening": self._opening, "unsaved": pad.is_unsaved}

    def take(self, person: str, data: Json) -> Json:
        """A tap carries an id, so one that is sent again after a lost answer is made once."""
        name, tap, pad = data.get("name"), data.get("tap"), self._pad_of(person)
        if not (isinstance(name, str) and isinstance(tap, str)):
            raise ValueError("a tap on the score pad needs a name and an id")
        if self._last_taps.get(person) == tap:
            return {}
        self._last_taps[person] = tap
        return {} if pad and pad.tap(name) else {"stale": True}

    def _pad_of(self, person: str) -> ScorePad | None:
        """Phones keep the score only while some table plays with real cards."""
        live = self._live
        real, guest = live.real_tables, live.evening.guest(person)
        if not (real and guest and guest.here):
            self._pads.pop(person, None)
            return None
        if person not in self._pads or self._pads[person][0] != guest.device:
            self._pads[person] = guest.device, ScorePad(live.store, live, real[0], owner=person)
        return self._pads[person][1]
