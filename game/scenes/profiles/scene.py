"""The list of players, to edit one or to pick one for a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.places import Place
from game.scenes.profiles.editor import ProfileEditor
from game.storage.profiles import Profile, Profiles
from game.ui.avatars import person_face
from game.ui.page import Page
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
    Tile,
    Widget,
    corner,
)


class ProfilesScene(Page):
    """A tile for each person. A click edits them or, given `on_pick`, chooses them."""

    widest = 860

    def __init__(
        self, app: Shell, profiles: Profiles, on_pick: Callable[[Profile], object] | None = None
    ) -> None:
        super().__init__(app)
        self._profiles, self._on_pick = profiles, on_pick

    def title(self) -> str:
        return _("Who is playing?") if self._on_pick else _("Players")

    def tools(self) -> Sequence[Child]:
        backups = partial(self.app.go, Place.BACKUPS)
        return [
            not self._on_pick
            and Button("backups", _("Back up and restore"), backups, icon="export")
        ]

    def content(self) -> Widget:
        note = _("Each player has a name, a picture and a colour, and statistics of their own.")
        people = [self._tile(index, person) for index, person in enumerate(self._profiles.all())]
        plus = Icon("plus", 48).sized(height=92)
        label = Label(_("New player"), "strong", align="center")
        new = Tile("add", partial(self._open, None), plus, label, gap=12, padding=(12, 16))
        tiles = Scroll("people", Grid(*people, new, across=4, gap=12), *self._removed(), gap=12)
        return Column(Panel(Label(note, ink=MUTED), tiles, gap=12))

    def _tile(self, index: int, person: Profile) -> Tile:
        pencil = not self._on_pick and corner(Icon("edit", 16, MUTED))
        face = Layers(person_face(person, 92).sized(height=92), pencil)
        name = Label(person.name, "strong", align="center", elide=True)
        edit = partial(self._open, person)
        return Tile(f"profile-{index}", edit, face, name, gap=12, padding=(12, 16))

    def _removed(self) -> list[Widget]:
        rows: list[Widget] = [
            Row(
                person_face(person, 40),
                Label(person.name, "strong", elide=True).grow(),
                Button(
                    f"back-{index}", _("Bring back"), partial(self._profiles.bring_back, person.id)
                ),
                gap=12,
            )
            for index, person in enumerate([] if self._on_pick else self._profiles.removed())
        ]
        return [Heading(_("Removed players")), *rows] if rows else []

    def _open(self, profile: Profile | None) -> None:
        if profile and self._on_pick:
            self._pick(profile)
        else:
            self.app.push(ProfileEditor(self.app, self._profiles, profile, self._pick))

    def _pick(self, profile: Profile) -> None:
        if self._on_pick:
            self._on_pick(profile)
            self.app.pop()
