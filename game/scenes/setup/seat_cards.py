"""The row of seats in the set-up scene."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai import readiness
from game.characters import Character, character_at, level_shown
from game.engine.record import LEVELS, MAX_PLAYERS, MIN_PLAYERS, Seat
from game.i18n.characters import rating_text, words_of
from game.i18n.language import N_, _
from game.i18n.names import level_name
from game.modes.acquaintance import Acquaintance
from game.modes.seating import (
    is_numbered,
    new_bot,
    new_person,
    profile_named,
    seat_for,
    unused_avatar,
    with_character,
)
from game.scenes.characters import CharactersScene
from game.scenes.profiles.scene import ProfilesScene
from game.storage.profiles import NAME_LIMIT, Profile, Profiles
from game.ui.avatars import empty_seat, seat_face
from game.ui.paintings import cloth
from game.ui.scene import Scene
from game.ui.theme import Theme
from game.ui.widgets import (
    Button,
    Column,
    Grid,
    Icon,
    IconButton,
    Label,
    Layers,
    NameField,
    Panel,
    Row,
    Segmented,
    Stepper,
    Tile,
    Widget,
    corner,
)

_LEVEL_NOTES = {
    "easy": N_("Plays like a beginner, mistakes and all."),
    "normal": N_("Plans its hand, and keeps its runs and bombs whole."),
    "hard": N_("Taught itself by playing game after game."),
    "expert": N_("Plays out many possible deals before each move."),
}


def deal_button(theme: Theme, deal: Callable[[], object], enabled: bool) -> Button:
    style = theme.heading.sized(theme.px(20))
    button = Button("deal", _("Deal"), deal, "primary", "cards", style=style, enabled=enabled)
    return button.sized(180, 48)


class SeatCards:
    """A card for each seat, in turn order, and a tile for each empty place."""

    def __init__(
        self,
        scene: Scene,
        profiles: Profiles,
        seats: Sequence[Seat],
        known: Callable[[], Acquaintance],
    ) -> None:
        self.seats = list(seats)
        self._scene, self._profiles, self._known = scene, profiles, known
        self._offered = list(filter(None, map(character_at, seats)))  # who may not be met yet
        self._unnamed: dict[int, Profile] = {}

    def row(self) -> Widget:
        cards = [self._card(index, seat) for index, seat in enumerate(self.seats)]
        empty = [self._empty_place(index) for index in range(len(cards), MAX_PLAYERS)]
        return Grid(*cards, *empty, across=MAX_PLAYERS, gap=10)

    def _card(self, index: int, seat: Seat) -> Widget:
        swap, tip = partial(self._swap, index), _("Move {name} one seat earlier")
        earlier = IconButton(f"swap-{index}", "back", swap, tip.format(name=seat.name), "quiet")
        drop, tip = partial(self._remove, index), _("Remove {name}")
        remove = IconButton(f"remove-{index}", "close", drop, tip.format(name=seat.name), "quiet")
        meet = partial(self._meet, index)
        everyone = IconButton(f"cast-{index}", "people", meet, _("Characters")).sized(32, 32)
        top = Layers(
            seat_face(self._scene.app, seat, 104),
            index > 0 and corner(earlier.sized(28, 28), "start"),
            len(self.seats) > MIN_PLAYERS and corner(remove.sized(28, 28)),
            padding=4,
            ground=cloth("deck" if seat.bot else "jade"),
        )
        who, more, note = (self._bot_controls if seat.bot else self._person_controls)(index, seat)
        if seat.bot:
            more = Row(more.sized(height=32).grow(), everyone, gap=4)
        kinds, chosen = (
            [("person", _("Person")), ("bot", _("Bot"))],
            "bot" if seat.bot else "person",
        )
        set_kind = partial(self._set_kind, index)
        kind = Segmented(f"kind-{index}", _("Kind of player"), kinds, chosen, set_kind)
        return Panel(
            top.grow(),
            *(control.sized(height=32) for control in (kind, who, more)),
            Column(Label(note, "caption", align="center", lines=3, size=11.5), padding=(4, 0)),
            gap=6,
            padding=8,
        ).named(_("Seat {n}").format(n=index + 1))

    def _bot_controls(self, index: int, seat: Seat) -> tuple[Widget, Widget, str]:
        """A level, and then who plays at it: its own bot, or a character of about its strength."""
        level, character = level_shown(seat), character_at(seat)
        plain = new_bot(self._others(index), level) if character else seat
        near = [each for each in self._free_characters(index) if level_shown(each.seat) == level]
        if character:
            near = [character, *(each for each in near if each.id != character.id)]
        bots = [plain, *(each.seat for each in sorted(near, key=lambda c: (c.rating, c.id)))]
        note = _(_LEVEL_NOTES[level])
        if seat.bot == "expert" and readiness.in_use() is readiness.Kernel.COMING:
            note = _("Weaker, and rated lower, for the first minute or so.")
        elif seat.bot == "expert" and readiness.is_weakened():
            note = _("Weaker, and rated lower: this copy was set up without a C compiler.")
        elif character:
            note = f"{words_of(character).habit}\n{rating_text(character)}"
        names, sit = [(bot, bot.name) for bot in bots], partial(self.seats.__setitem__, index)
        levels = [(each, level_name(each)) for each in LEVELS]
        return (
            Stepper(f"level-{index}", _("Level"), levels, level, partial(self._set_level, index)),
            Stepper(
                f"bot-{index}", _("Who plays"), names, character.seat if character else seat, sit
            ),
            note,
        )

    def _person_controls(self, index: int, seat: Seat) -> tuple[Widget, Widget, str]:
        rename, browse = partial(self._set_name, index), partial(self._browse, index)
        field = NameField(f"name-{index}", seat.name, rename, _("Name"), NAME_LIMIT)
        field.suggested = is_numbered(seat.name)
        note = _("Type a name, or choose a saved player.")
        if self._profiles.get(seat.profile):
            note = _("Games count towards this player’s statistics.")
        return field, Button(f"profile-{index}", _("Saved players"), browse, icon="people"), note

    def _empty_place(self, index: int) -> Widget:
        mark = Layers(empty_seat(64), Icon("plus", 32))
        return Tile(
            f"add-{index}",
            self._add,
            mark,
            Label(_("Add a seat"), "strong", align="center"),
            gap=10,
        )

    def _others(self, index: int) -> list[Seat]:
        return self.seats[:index] + self.seats[index + 1 :]

    def _new_bot(self, others: Sequence[Seat]) -> Seat:
        level = next((level_shown(seat) for seat in reversed(self.seats) if seat.bot), "normal")
        return new_bot(others, level)

    def _add(self) -> None:
        self.seats.append(self._new_bot(self.seats))
        self._tell_seats()

    def _remove(self, index: int) -> None:
        del self.seats[index]
        self._tell_seats()

    def _swap(self, index: int) -> None:
        self.seats.insert(index - 1, self.seats.pop(index))
        self._tell_seats()

    def _tell_seats(self) -> None:
        names = ", ".join(seat.name for seat in self.seats)
        self._scene.app.announce(_("At the table: {names}").format(names=names))

    def _set_kind(self, index: int, kind: str) -> None:
        others = self._others(index)
        is_bot = kind == "bot"
        self.seats[index] = self._new_bot(others) if is_bot else new_person(self._profiles, others)
        if is_numbered(self.seats[index].name):
            self._scene.focus_on(f"name-{index}")

    def _free_characters(self, index: int) -> list[Character]:
        seated = {seat.character for seat in self._others(index)}
        known = {each.id: each for each in (*self._known().met, *self._offered)}
        return [each for each in known.values() if each.id not in seated]

    def _seat(self, index: int, character: Character) -> None:
        self.seats[:] = with_character(self.seats, character, index)

    def _meet(self, index: int) -> None:
        def sit(character: Character) -> None:
            self._seat(index, character)
            app.pop()

        app, seated = self._scene.app, [seat.character for seat in self._others(index)]
        app.push(CharactersScene(app, self._known, sit, self.seats[index].character, seated))

    def _set_level(self, index: int, level: str) -> None:
        self.seats[index] = new_bot(self._others(index), level)

    def _set_name(self, index: int, name: str) -> None:
        """A saved player's name seats that player. Any other name is a new player, unless it is
        typed over a name like "Player 1", whose owner it renames."""
        seat = self.seats[index]
        before = self._profiles.get(seat.profile)
        if before and is_numbered(before.name):
            self._unnamed[index] = before
        if profile := profile_named(self._profiles, name):
            self.seats[index] = seat_for(profile)._replace(name=name)
        elif (unnamed := self._unnamed.get(index)) and unnamed.id not in (
            s.profile for s in self._others(index)
        ):
            self.seats[index] = seat_for(unnamed)._replace(name=name)
        elif seat.profile:
            self.seats[index] = Seat(
                name, avatar=unused_avatar(self._profiles, self._others(index))
            )
        else:
            self.seats[index] = seat._replace(name=name)

    def _browse(self, index: int) -> None:
        def sit(profile: Profile) -> None:
            for other, seat in enumerate(self.seats):
                if seat.profile == profile.id:  # already seated, so the two change places
                    self.seats[other] = self.seats[index]
            self.seats[index] = seat_for(profile)

        self._scene.app.push(ProfilesScene(self._scene.app, self._profiles, sit))
