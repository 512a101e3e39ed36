"""Making, changing or removing one person's profile."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.cast import ZODIAC
from game.i18n.dates import today
from game.i18n.language import LANGUAGES, N_, _
from game.modes.seating import profile_named, removed_namesake, unused_avatar, unused_colour
from game.places import MergePerson, OfferBack, RemovePerson
from game.scenes.settings import TEXT_SIZES
from game.storage.profiles import NAME_LIMIT, Profile, Profiles, clean_name
from game.ui import art, paint
from game.ui.avatars import COLOURS, ringed
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.theme import BAD, GOLD, INK
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Grid,
    Heading,
    Icon,
    Label,
    Layers,
    NameField,
    Picture,
    Row,
    Spacer,
    Stepper,
    Tile,
    Widget,
    captioned,
)

_COLOUR_WORDS = (
    N_("Gold"), N_("Coral"), N_("Jade"), N_("Sky blue"),
    N_("Violet"), N_("Pink"), N_("Lime"), N_("Pearl"),
)  # fmt: skip
_YEARS = (
    N_("Year of the rat"), N_("Year of the buffalo"), N_("Year of the tiger"),
    N_("Year of the cat"), N_("Year of the dragon"), N_("Year of the snake"),
    N_("Year of the horse"), N_("Year of the goat"), N_("Year of the monkey"),
    N_("Year of the rooster"), N_("Year of the dog"), N_("Year of the pig"),
)  # fmt: skip
_YEAR_OF_THE_RAT = 1948


def _years_of(animal: int) -> str:
    return ", ".join(map(str, range(_YEAR_OF_THE_RAT + animal, today().year + 1, len(ZODIAC))))


class ProfileEditor(Modal):
    """Nothing is stored until Save."""

    default_focus = "name"
    width = 700

    def __init__(
        self,
        app: Shell,
        profiles: Profiles,
        profile: Profile | None,
        on_saved: Callable[[Profile], object] | None,
    ) -> None:
        super().__init__(app)
        self._profiles, self._profile, self._on_saved = profiles, profile, on_saved
        self.name = profile.name if profile else ""
        self.avatar = profile.avatar if profile else unused_avatar(profiles)
        self.colour = profile.colour if profile else unused_colour(profiles)
        self.language = profile.language if profile else ""
        self.text_size = profile.text_size if profile else 0

    def enter(self) -> None:
        super().enter()
        if self._profile and self._profiles.resolve(self._profile.id) != self._profile.id:
            self.app.pop()  # They were merged, and go on under the other's name.

    def content(self) -> Sequence[Child]:
        face = Picture(partial(ringed, self.avatar, COLOURS.get(self.colour, GOLD)), 96)
        title = Heading(_("Edit player") if self._profile else _("New player"))
        field = NameField(
            "name", self.name, self._setter("name"), _("Name"), NAME_LIMIT, self._save
        )
        taken = _("Another player has that name.") if self._name_is_taken() else ""
        name = Column(title, field, Label(taken, "caption", BAD, lines=1).announced(), gap=4)
        colours = map(self._colour_tile, COLOURS, _COLOUR_WORDS)
        return [
            Row(face, name.grow(), gap=20),
            self._pictures(),
            captioned(_("Colour"), Grid(*colours, across=len(COLOURS))),
            self._reading(),
            button_row(
                *self._changes_of_person(),
                Spacer(),
                Button("cancel", _("Cancel"), self.back),
                Button("save", _("Save"), self._save, "primary", enabled=self._can_save()),
            ),
        ]

    def _setter(self, field: str) -> Callable[[object], None]:
        return partial(setattr, self, field)

    def _pictures(self) -> Widget:
        zodiac = (
            self._picture_tile(avatar, _(name), _years_of(number))
            for number, (avatar, name) in enumerate(zip(ZODIAC, _YEARS, strict=True))
        )
        own = self._profile.avatar if self._profile else ""  # Version 2 offered other faces too.
        kept = own and own not in ZODIAC and self._picture_tile(own, _("Picture"))
        pictures = Grid(*zodiac, kept, across=7 if kept else 6, gap=4)
        return captioned(
            _("Picture: the animal of your birth year, or any that you like"), pictures
        )

    def _picture_tile(self, avatar: str, name: str, years: str = "") -> Tile:
        return Tile(
            f"avatar-{avatar}",
            partial(self._setter("avatar"), avatar),
            Picture(partial(art.portrait, avatar), 56, name),
            padding=4,
            selected=avatar == self.avatar,
            tooltip=years and f"{name}: {years}",
        )

    def _colour_tile(self, colour: str, word: str) -> Tile:
        def draw(surface: Surface, rect: Rect) -> None:
            paint.disc(surface, rect.center, rect.h / 2, COLOURS[colour])

        chosen, choose = colour == self.colour, partial(self._setter("colour"), colour)
        disc = Layers(Decoration(draw), chosen and Icon("check", 18, INK)).sized(height=30)
        return Tile(f"colour-{colour}", choose, disc, selected=chosen).named(_(word))

    def _reading(self) -> Widget:
        def stepper(field: str, name: str, options: Sequence[tuple[object, str]]) -> Widget:
            return captioned(
                name, Stepper(field, name, options, getattr(self, field), self._setter(field))
            )

        usual, sizes = _("As in Settings"), [(size, _(name)) for size, name in TEXT_SIZES]
        return Grid(
            stepper("language", _("Language on my turn"), [("", usual), *LANGUAGES.items()]),
            stepper("text_size", _("Text size on my turn"), [(0, usual), *sizes]),
            across=2,
            gap=12,
        )

    def _name_is_taken(self) -> bool:
        """Two who came from different computers may go on sharing one."""
        renamed = not self._profile or clean_name(self.name) != self._profile.name
        return renamed and profile_named(self._profiles, self.name) not in (None, self._profile)

    def _can_save(self) -> bool:
        return bool(clean_name(self.name)) and not self._name_is_taken()

    def _save(self) -> None:
        if not self._can_save():
            return
        away = None if self._profile else removed_namesake(self._profiles, self.name)
        if away:
            self.app.go(
                OfferBack(away.id, lambda back: self._close(away if back else self._stored()))
            )
        else:
            self._close(self._stored())

    def _stored(self) -> Profile:
        profiles = self._profiles
        profile = self._profile or profiles.add(self.name, self.avatar, self.colour)
        fields = ("name", "avatar", "colour", "language", "text_size")
        return profiles.update(replace(profile, **{name: getattr(self, name) for name in fields}))

    def _close(self, saved: Profile) -> None:
        self.app.pop()
        self.app.announce(_("{name} is saved.").format(name=saved.name))
        if self._on_saved:
            self._on_saved(saved)

    def _changes_of_person(self) -> list[Button]:
        if not self._profile:
            return []
        remove, merge = (
            partial(self.app.go, to(self._profile.id)) for to in (RemovePerson, MergePerson)
        )
        others = len(self._profiles.with_removed()) > 1
        return [
            Button("delete", _("Remove"), remove, icon="trash"),
            Button(
                "merge",
                _("Merge"),
                merge,
                icon="people",
                enabled=others,
                tooltip=_("Make this player and another one person"),
            ),
        ]
