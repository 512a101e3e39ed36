"""The list of players, to hand one the game, edit one, or pick one for a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.places import Person, Place
from game.scenes.profiles.editor import ProfileEditor
from game.storage.profiles import Profile, Profiles
from game.ui.avatars import empty_seat, person_face
from game.ui.page import Page
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Shell
from game.ui.theme import MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    Icon,
    Label,
    Layers,
    Panel,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
)

_FACE, _ACROSS = 92, 4


def _at_the_table(face: Widget) -> Widget:
    return Column(face, padding=7, ground=cloth("jade"))


class ProfilesScene(Page):
    """A tile for each person. A click hands them the game or, given `on_pick`, picks them."""

    widest = 860

    def __init__(
        self,
        app: Shell,
        profiles: Profiles,
        on_pick: Callable[[Profile], object] | None = None,
        playing: Profile | None = None,
    ) -> None:
        super().__init__(app)
        self._profiles, self._on_pick = profiles, on_pick
        self._playing = playing.id if playing else ""

    def title(self) -> str:
        return _("Who is playing?")

    def tools(self) -> Sequence[Child]:
        backups = partial(self.app.go, Place.BACKUPS)
        return [
            not self._on_pick
            and Button("backups", _("Back up and restore"), backups, icon="export")
        ]

    def content(self) -> Widget:
        note = _("Each player has a name, a picture and a colour, and statistics of their own.")
        people = [self._person(index, person) for index, person in enumerate(self._profiles.all())]
        plus = _at_the_table(Layers(empty_seat(_FACE), Icon("plus", 44)))
        label = Label(_("New player"), "strong", align="center")
        new = Tile("add", partial(self._edit, None), plus, label, gap=6, padding=7)
        foot = not self._on_pick and Spacer(0).sized(height=30)  # where the others have Edit
        removed = self._removed()
        tiles = Scroll(
            "people",
            Grid(*people, Column(new.grow(), foot, gap=2), across=_ACROSS, gap=12),
            *removed,
            gap=12,
        )
        roomy = len(people) < _ACROSS and not removed  # A thinner strip would behead the family.
        family = roomy and Illustration("menu/evening").grow()
        return Column(
            family, Panel(Label(note, ink=MUTED), tiles, gap=12), gap=12, justify="center"
        )

    def _person(self, index: int, person: Profile) -> Widget:
        name = Label(person.name, "strong", align="center", elide=True)
        tile = Tile(
            f"profile-{index}",
            partial(self._pick, person),
            _at_the_table(person_face(person, _FACE)),
            name,
            gap=6,
            padding=7,
            selected=None if self._on_pick else person.id == self._profiles.resolve(self._playing),
        )
        edit = Button(f"edit-{index}", _("Edit"), partial(self._edit, person), "quiet", "edit")
        edit.described(person.name).sized(height=30)
        return Column(tile.grow(), not self._on_pick and edit, gap=2)

    def _removed(self) -> list[Widget]:
        rows: list[Widget] = [
            Row(
                person_face(person, 40),
                Label(person.name, "strong", elide=True).grow(),
                Button(
                    f"back-{index}", _("Bring back"), partial(self._bring_back, person)
                ).described(person.name),
                gap=12,
            )
            for index, person in enumerate([] if self._on_pick else self._profiles.removed())
        ]
        return [Heading(_("Removed players")), *rows] if rows else []

    def _bring_back(self, person: Profile) -> None:
        self._profiles.bring_back(person.id)
        self.app.announce(_("{name} is back.").format(name=person.name))

    def _edit(self, profile: Profile | None) -> None:
        then = self._pick if self._on_pick else None
        self.app.push(ProfileEditor(self.app, self._profiles, profile, then))

    def _pick(self, profile: Profile) -> None:
        if self._on_pick:
            self._on_pick(profile)
            self.app.pop()
        else:
            self.app.go(Person(profile.id))
            self.app.announce(_("{name} is playing.").format(name=profile.name))
