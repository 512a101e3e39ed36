"""Who is here: a face to tap for each player, and what belongs to each of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.cast import short_names
from game.engine.record import STAND_IN_LEVEL
from game.evening.model import MAX_GUESTS, Guest
from game.i18n.language import LANGUAGES, _
from game.i18n.numbers import points_text
from game.modes.seating import seat_for
from game.phones.evening import PhoneEvening
from game.scenes.evening.at_table import gathering
from game.scenes.profiles.editor import ProfileEditor
from game.scenes.settings import TEXT_SIZES
from game.storage.profiles import Profile
from game.ui.avatars import person_face
from game.ui.dialog import Modal, button_row, confirm
from game.ui.scene import Scene, Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED, Colour
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    IconButton,
    Label,
    Panel,
    Row,
    Scroll,
    Segmented,
    Spacer,
    Stepper,
    Tile,
    Toggle,
    Widget,
    captioned,
)
from game.ui.widgets.base import Role

_BESIDE_A_PICTURE = 6  # people
_HEAD_STARTS = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 100)


def device_words(phones: PhoneEvening, guest: Guest | None) -> tuple[str, Colour]:
    if not (guest and guest.here):
        return _("Not here"), MUTED
    if not guest.on_phone:
        return _("On the laptop"), EGGSHELL
    if not guest.device:
        return _("Yet to scan"), GOLD_LIGHT
    return (_("Away"), BAD) if guest.id in phones.away() else (_("On a phone"), GOOD)


class _Presence(Tile):
    """Any number of people can be here, so each face is a switch."""

    @property
    def role(self) -> Role:
        return "toggle"


class People:
    def __init__(self, scene: Scene, phones: PhoneEvening) -> None:
        self._app, self._phones, self._live = scene.app, phones, phones.live
        self._last_time = self._live.last_time()

    def panel(self) -> Widget:
        live, last = self._live, self._last_time
        profiles = live.store.profiles.all()
        again = None
        if (
            last
            and not live.evening.round
            and {g.id for g in last.guests} - {*live.evening.present}
        ):
            label = _("Same people as last time ({n})").format(n=len(last.guests))
            names = ", ".join(short_names([live.seat_for(guest.id) for guest in last.guests]))
            again = Button(
                "again", label, live.bring_back_everyone, "primary", "people", tooltip=names
            )
        words = _("Tap whoever is here, or let them scan in.")
        if not profiles:
            words = _("Add each player here, or let them scan in.")
        cells = [self._cell(number, profile) for number, profile in enumerate(profiles)]
        here = [live.seat_for(person) for person in live.evening.present]
        crowded = len(cells) + 3 * bool(again) > _BESIDE_A_PICTURE
        return Panel(
            Row(
                Label(words, ink=MUTED).grow(),
                Button("add", _("New player"), self._add, icon="plus"),
            ),
            again,
            bool(cells) and Scroll("people", Grid(*cells, across=3, gap=8)).grow(float(crowded)),
            not crowded and gathering(self._app, here).grow(),
            padding=12,
        )

    def _cell(self, number: int, profile: Profile) -> Widget:
        guest = self._live.evening.guest(profile.id)
        here, (words, ink) = bool(guest and guest.here), device_words(self._phones, guest)
        name = Label(
            short_names([seat_for(profile)])[0], "strong", None if here else MUTED, elide=True
        )
        about = Column(name, Label(words, "caption", ink, elide=True), gap=0)
        tile = _Presence(
            f"person-{number}",
            partial(self._toggle, profile),
            Row(person_face(profile, 40), about.grow(), gap=6),
            padding=(6, 8),
            selected=here,
        )
        tip = _("Device, help and head start for {name}").format(name=profile.name)
        edit = IconButton(f"edit-{number}", "edit", partial(self._edit, profile), tip, "quiet")
        return Row(tile.grow(), edit.sized(28, 40) if here else Spacer(28), gap=0)

    def _toggle(self, profile: Profile) -> None:
        live, evening = self._live, self._live.evening
        leave = partial(live.change_guest, profile.id, here=False)
        if profile.id not in evening.present:
            self._welcome(profile)
        elif words := self._if_they_leave(profile.id):
            title = _("Is {name} leaving?").format(name=short_names([seat_for(profile)])[0])
            confirm(self._app, title, words, _("Yes"), leave)
        else:
            leave()

    def _if_they_leave(self, person: str) -> str:
        """Nothing if no game can be waiting for them."""
        live = self._live
        if live.holds_cards(person):
            return _("A bot finishes their hand. They keep their score.")
        tables = range(len(live.evening.tables)) if live.deals_itself else ()
        if any(seat.profile == person for number in tables for seat in live.awaited_at(number)):
            return _("They give up their seat. If their last game is not saved yet, save it first.")
        return ""

    def _welcome(self, profile: Profile) -> None:
        self._live.change_guest(profile.id)
        if profile.id not in self._live.evening.present:
            self._app.toast(_("An evening has room for {n} people.").format(n=MAX_GUESTS))

    def _add(self) -> None:
        self._app.push(ProfileEditor(self._app, self._live.store.profiles, None, self._welcome))

    def _edit(self, profile: Profile) -> None:
        self._app.push(GuestScene(self._app, self._phones, profile.id))


class GuestScene(Modal):
    """Each change takes effect at once, in the middle of a game too."""

    default_focus = "close"
    width = 680

    def __init__(self, app: Shell, phones: PhoneEvening, person: str) -> None:
        super().__init__(app)
        self._phones, self._live, self._person = phones, phones.live, person

    def content(self) -> Sequence[Child]:
        live, person = self._live, self._person
        profile, guest = (
            live.store.profiles.value[person],
            live.evening.guest(person) or Guest(person),
        )
        words, ink = device_words(self._phones, guest)

        def keep(field: str, value: object) -> None:
            live.store.profiles.update(replace(profile, **{field: value}))  # type: ignore[arg-type]
            live.refresh()
            self.app.change_settings()

        def set_own(field: str, value: object) -> None:
            live.change_guest(person, here=person in live.evening.present, **{field: value})

        def move_hand(to_phone: bool) -> None:
            if problem := live.move_hand(person, to_phone):
                self.app.toast(problem)

        def switch(field: str, text: str, note: str) -> Widget:
            return Toggle(field, text, getattr(profile, field), partial(keep, field), note=note)

        def choice(field: str, name: str, options: Sequence[tuple[object, str]]) -> Widget:
            return captioned(
                name, Stepper(field, name, options, getattr(profile, field), partial(keep, field))
            )

        devices = [(False, _("Laptop")), (True, _("Phone"))]
        starts = [(n, points_text(n)) for n in sorted({*_HEAD_STARTS, guest.head_start})]
        plays_on, head_start, usual = _("Plays on"), _("Head start tonight"), _("As in Settings")
        return [
            Row(
                person_face(profile, 56),
                Column(Heading(profile.name, elide=True), Label(words, ink=ink), gap=0).grow(),
                gap=12,
            ),
            Grid(
                captioned(
                    plays_on,
                    Segmented("device", plays_on, devices, guest.on_phone, move_hand),
                ),
                captioned(
                    head_start,
                    Stepper(
                        "head-start",
                        head_start,
                        starts,
                        guest.head_start,
                        partial(set_own, "head_start"),
                    ),
                ),
                choice("language", _("Language"), [("", usual), *LANGUAGES.items()]),
                choice(
                    "text_size",
                    _("Text size"),
                    [(0, usual), *((n, _(name)) for n, name in TEXT_SIZES)],
                ),
                across=2,
                gap=12,
            ),
            Scroll(
                "aids",
                switch("large_cards", _("Large cards"), _("On the laptop and on their phone.")),
                switch(
                    "hints",
                    _("Hints"),
                    _("Only they get the button. The table sees when it is used."),
                ),
                switch(
                    "card_help",
                    _("Help with playable cards"),
                    _("Dims cards that cannot be played, and completes a play."),
                ),
                gap=4,
            ),
            button_row(
                self._stand_in(),
                bool(guest.device)
                and Button("forget", _("Remove this phone"), partial(set_own, "device", "")),
                Spacer(),
                Button("close", _("Close"), self.back, "primary"),
            ),
        ]

    def _stand_in(self) -> Child:
        host, seat = self._live.host_of(self._person) or (None, 0)
        if not host or host.finished_record():
            return None
        if seat in host.people:
            return Button(
                "bot", _("Hand to a bot"), partial(host.stand_in, seat, STAND_IN_LEVEL), icon="bot"
            )

        def give_back() -> None:
            guest = self._live.evening.guest(self._person)
            if problem := self._live.move_hand(self._person, bool(guest and guest.on_phone)):
                self.app.toast(problem)
            else:
                host.stand_in(seat, None)

        return Button("bot", _("Give the hand back"), give_back)
