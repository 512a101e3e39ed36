"""The row of seats in the set-up scene."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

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
from game.ui import paint
from game.ui.avatars import seat_picture
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.text import draw_text
from game.ui.theme import GOLD, GOLD_DARK
from game.ui.widgets.buttons import Button, IconButton, Tile
from game.ui.widgets.choices import Segmented, Stepper
from game.ui.widgets.field import NameField
from game.ui.widgets.labels import Label, Panel, Picture

_LEVEL_NOTES = {
    "easy": N_("Plays like a beginner, mistakes and all."),
    "normal": N_("Plans its hand, and keeps its runs and bombs whole."),
    "hard": N_("Taught itself by playing game after game."),
    "expert": N_("Plays out many possible deals before each move."),
}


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

    def build(self, room: Rect) -> None:
        """Add the cards to the scene."""
        for index, place in enumerate(columns(room, MAX_PLAYERS, self._scene.theme.m)):
            if index < len(self.seats):
                self._build_seat(index, place)
            else:
                self._scene.add(Tile(f"add-{index}", place, self._add, self._draw_empty))

    def _build_seat(self, index: int, place: Rect) -> None:
        scene, theme, seat = self._scene, self._scene.theme, self.seats[index]
        scene.add(Panel(place))
        line = theme.px(34)
        sizes = [theme.px(76), line, line, line, FILL]
        face, kind, name, extra, note = rows(
            inset(place, theme.px(14), theme.m), sizes, theme.px(7)
        )
        scene.add(Picture(face, seat_picture(scene.app, seat, face.h)))
        corner = Rect(face.topleft, (theme.px(28), theme.px(28)))
        if index:
            swap, tip = partial(self._swap, index), _("Change places with the seat before")
            scene.add(IconButton(f"swap-{index}", corner, "back", swap, tip, "quiet"))
        if len(self.seats) > MIN_PLAYERS:
            corner.right = face.right
            remove, tip = partial(self.seats.pop, index), _("Remove this seat")
            scene.add(IconButton(f"remove-{index}", corner, "close", remove, tip, "quiet"))
        character = character_at(seat)
        kinds = [("person", _("Person")), ("bot", _("Bot")), ("character", _("Rival"))]
        chosen = "character" if character else "bot" if seat.bot else "person"
        scene.add(Segmented(f"kind-{index}", kind, kinds, chosen, partial(self._set_kind, index)))
        if character:
            words = self._build_character(index, character, name, extra)
        else:
            words = (self._build_bot if seat.bot else self._build_person)(index, name, extra)
        scene.add(Label(note, words, theme.caption, "center", wrap=True))

    def _build_bot(self, index: int, name: Rect, level: Rect) -> str:
        seat, add = self.seats[index], self._scene.add
        bots = [(avatar, BOT_NAMES[avatar]) for avatar in free_bots(self._others(index))]
        if (seat.avatar, seat.name) not in bots:  # as in a table that was written by hand
            others = (bot for bot in bots if bot[0] != seat.avatar and bot[1] != seat.name)
            bots = [(seat.avatar, seat.name), *others]
        add(Stepper(f"bot-{index}", name, bots, seat.avatar, partial(self._set_bot, index)))
        levels = [(level, level_name(level)) for level in LEVELS]
        chosen = seat.bot or LEVELS[0]
        add(Stepper(f"level-{index}", level, levels, chosen, partial(self._set_level, index)))
        if chosen == "expert" and not is_compiled():
            return _("Weaker in this copy, which was set up without a C compiler.")
        return _(_LEVEL_NOTES[chosen])

    def _build_character(self, index: int, character: Character, name: Rect, button: Rect) -> str:
        add, free = self._scene.add, [character, *self._free_characters(index)]
        people = [(each, each.name) for each in roster().values() if each in free]
        add(Stepper(f"character-{index}", name, people, character, partial(self._seat, index)))
        add(
            Button(
                f"cast-{index}", button, _("Characters"), partial(self._meet, index), icon="star"
            )
        )
        return f"{words_of(character).habit}\n{rating_text(character)}"

    def _build_person(self, index: int, name: Rect, button: Rect) -> str:
        seat, add = self.seats[index], self._scene.add
        rename = partial(self._set_name, index)
        field = add(NameField(f"name-{index}", name, seat.name, rename, _("Name"), NAME_LIMIT))
        field.suggested = is_numbered(seat.name)
        browse = partial(self._browse, index)
        add(Button(f"profile-{index}", button, _("Saved players"), browse, icon="people"))
        if self._profiles.get(seat.profile):
            return _("Games count towards this player’s statistics.")
        return _("Type a name, or choose a saved player.")

    def _draw_empty(self, surface: Surface, rect: Rect) -> None:
        theme = self._scene.theme
        mark, words = rows(centred(rect, rect.w, theme.px(104)), [theme.px(64), FILL])
        paint.ring(surface, mark.center, mark.h / 2, GOLD_DARK, theme.px(2))
        plus = icon("plus", theme.px(32), GOLD)
        surface.blit(plus, plus.get_rect(center=mark.center))
        draw_text(surface, _("Add a seat"), theme.strong, words, "center")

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
        """A name that a profile has seats that person. Any other is somebody new, unless it is
        typed over a name that the game made up."""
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
