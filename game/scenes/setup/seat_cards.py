"""The row of seats in the set-up scene."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.kernel import is_compiled
from game.cast import BOT_NAMES
from game.characters import Character, character_at, roster
from game.engine.record import LEVELS, MAX_PLAYERS, MIN_PLAYERS, Seat
from game.i18n.characters import rating_text, words_of
from game.i18n.language import N_, _
from game.i18n.names import level_name
from game.modes.acquaintance import Acquaintance
from game.modes.seating import (
    free_bots,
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
from game.ui.scene import Scene
from game.ui.theme import Theme
from game.ui.widgets import (
    Button,
    Grid,
    Icon,
    IconButton,
    Label,
    Layers,
    NameField,
    Panel,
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
        self._unnamed: dict[int, Profile] = {}

    def row(self) -> Widget:
        cards = [self._card(index, seat) for index, seat in enumerate(self.seats)]
        empty = [self._empty_place(index) for index in range(len(cards), MAX_PLAYERS)]
        return Grid(*cards, *empty, across=MAX_PLAYERS, gap=10)

    def _card(self, index: int, seat: Seat) -> Widget:
        swap, tip = partial(self._swap, index), _("Change places with the seat before")
        earlier = index > 0 and IconButton(f"swap-{index}", "back", swap, tip, "quiet").sized(
            28, 28
        )
        drop, tip = partial(self.seats.pop, index), _("Remove this seat")
        remove = IconButton(f"remove-{index}", "close", drop, tip, "quiet").sized(28, 28)
        top = Layers(
            seat_face(self._scene.app, seat, 104),
            corner(earlier, "start"),
            len(self.seats) > MIN_PLAYERS and corner(remove),
        )
        if character := character_at(seat):
            chosen, (who, more, note) = "character", self._character_controls(index, character)
        elif seat.bot:
            chosen, (who, more, note) = "bot", self._bot_controls(index, seat)
        else:
            chosen, (who, more, note) = "person", self._person_controls(index, seat)
        kinds = [("person", _("Person")), ("bot", _("Bot")), ("character", _("Rival"))]
        set_kind = partial(self._set_kind, index)
        kind = Segmented(f"kind-{index}", _("Kind of player"), kinds, chosen, set_kind)
        return Panel(
            top.grow(),
            *(control.sized(height=32) for control in (kind, who, more)),
            Label(note, "caption", align="center", lines=3, size=11.5),
            gap=6,
            padding=(12, 10),
        ).named(_("Seat {n}").format(n=index + 1))

    def _bot_controls(self, index: int, seat: Seat) -> tuple[Widget, Widget, str]:
        bots = [(avatar, BOT_NAMES[avatar]) for avatar in free_bots(self._others(index))]
        if (seat.avatar, seat.name) not in bots:  # as in a table that was written by hand
            others = (bot for bot in bots if bot[0] != seat.avatar and bot[1] != seat.name)
            bots = [(seat.avatar, seat.name), *others]
        levels, chosen = [(level, level_name(level)) for level in LEVELS], seat.bot or LEVELS[0]
        note = _(_LEVEL_NOTES[chosen])
        if chosen == "expert" and not is_compiled():
            note = _("Weaker in this copy, which was set up without a C compiler.")
        return (
            Stepper(f"bot-{index}", _("Bot"), bots, seat.avatar, partial(self._set_bot, index)),
            Stepper(f"level-{index}", _("Level"), levels, chosen, partial(self._set_level, index)),
            note,
        )

    def _character_controls(self, index: int, character: Character) -> tuple[Widget, Widget, str]:
        free, sit = [character, *self._free_characters(index)], partial(self._seat, index)
        people = [(each, each.name) for each in roster().values() if each in free]
        return (
            Stepper(f"character-{index}", _("Rival"), people, character, sit),
            Button(f"cast-{index}", _("Characters"), partial(self._meet, index), icon="star"),
            f"{words_of(character).habit}\n{rating_text(character)}",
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

    def _usual_level(self) -> str:
        return next((seat.bot for seat in reversed(self.seats) if seat.bot), "normal")

    def _add(self) -> None:
        self.seats.append(new_bot(self.seats, self._usual_level()))

    def _swap(self, index: int) -> None:
        self.seats.insert(index - 1, self.seats.pop(index))

    def _set_kind(self, index: int, kind: str) -> None:
        others = self._others(index)
        if kind == "bot":
            self.seats[index] = new_bot(others, self._usual_level())
        elif kind == "person":
            self.seats[index] = new_person(self._profiles, others)
        elif free := self._free_characters(index):
            face = self.seats[index].avatar
            self._seat(index, next((each for each in free if each.portrait == face), free[0]))
        else:
            self._scene.app.toast(_("Everyone you have met is seated. The journey has more."))

    def _free_characters(self, index: int) -> list[Character]:
        seated = {seat.character for seat in self._others(index)}
        return [each for each in self._known().met if each.id not in seated]

    def _seat(self, index: int, character: Character) -> None:
        self.seats[:] = with_character(self.seats, character, index)

    def _meet(self, index: int) -> None:
        def sit(character: Character) -> None:
            self._seat(index, character)
            app.pop()

        app, seated = self._scene.app, [seat.character for seat in self._others(index)]
        app.push(CharactersScene(app, self._known, sit, self.seats[index].character, seated))

    def _set_bot(self, index: int, avatar: str) -> None:
        self.seats[index] = Seat(BOT_NAMES[avatar], self.seats[index].bot, avatar=avatar)

    def _set_level(self, index: int, level: str) -> None:
        self.seats[index] = self.seats[index]._replace(bot=level)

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
