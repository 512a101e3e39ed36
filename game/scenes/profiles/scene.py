"""The list of players, to hand one the game, edit one, or pick one for a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.standing import rank_text
from game.journey.progress import JourneyProgress, most_stars
from game.places import Person, Place
from game.scenes.profiles.editor import ProfileEditor
from game.standing.rating import Rating
from game.storage.profiles import Profile, Profiles
from game.storage.store import Store
from game.ui.avatars import empty_seat, person_face
from game.ui.page import Page
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Shell
from game.ui.stars import star_picture
from game.ui.theme import EGGSHELL, GOLD_LIGHT
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    Icon,
    IconButton,
    Label,
    Layers,
    Panel,
    Picture,
    ProgressBar,
    Row,
    Scroll,
    Spacer,
    Tile,
    Widget,
)

_FACE, _ACROSS = 72, 2
_MOST_UNDER_PAINTING = 5  # With more, the strip that is left would behead the family.


def _at_the_table(face: Widget) -> Widget:
    return Column(face, padding=4, justify="center", ground=cloth("jade"))


class ProfilesScene(Page):
    """A tile for each person. A click hands them the game or, given `on_pick`, picks them."""

    widest = 920

    def __init__(
        self,
        app: Shell,
        profiles: Profiles,
        on_pick: Callable[[Profile], object] | None = None,
        playing: Profile | None = None,
        store: Store | None = None,
    ) -> None:
        """Given the `store`, each tile says how far its person has got."""
        super().__init__(app)
        self._store = store
        self._ratings: dict[str, Rating | None] = {}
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

    def update(self, dt: float) -> None:
        """The ratings are read in the background, and follow a merge or a restore by a moment."""
        store = self._store
        careers = {p.id: store.career(p.id) for p in self._profiles.all()} if store else {}
        ratings = {key: career.rating for key, career in careers.items() if career}
        if ratings != self._ratings:
            self._ratings = ratings
            self.refresh()

    def content(self) -> Widget:
        people = [self._person(index, person) for index, person in enumerate(self._profiles.all())]
        plus = _at_the_table(Layers(empty_seat(_FACE), Icon("plus", 36)))
        title, note = _("New player"), _("With a rating and a journey of their own")
        words = Column(Label(title, "heading", lines=1), Label(note, "caption", lines=2), gap=0)
        new = Tile("add", partial(self._edit, None), Row(plus, words.grow(), gap=12), padding=6)
        new.named(title).described(note)
        removed = self._removed()
        tiles = Scroll("people", Grid(*people, new, across=_ACROSS, gap=10), *removed, gap=12)
        roomy = len(people) <= _MOST_UNDER_PAINTING and not removed
        family = roomy and Illustration("menu/evening").grow()
        return Column(family, Panel(tiles, padding=14), gap=12)

    def _person(self, index: int, person: Profile) -> Widget:
        name = Label(person.name, "heading", elide=True)
        about = Column(name, *self._progress(person), gap=0)
        is_playing = person.id == self._profiles.resolve(self._playing)
        tile = Tile(
            f"profile-{index}",
            partial(self._pick, person),
            Row(_at_the_table(person_face(person, _FACE)), about.grow(), gap=12),
            padding=6,
            selected=None if self._on_pick else is_playing,
        )
        edit = IconButton(f"edit-{index}", "edit", partial(self._edit, person), _("Edit"))
        edit.described(person.name)
        return Row(tile.grow(), not self._on_pick and edit, gap=3, align="stretch")

    def _progress(self, person: Profile) -> list[Widget]:
        if not self._store:
            return []
        rating, standing = self._ratings.get(person.id), ""
        if rating:
            standing = _("Rating {value}").format(value=round(rating.value))
            standing += f" · {rank_text(rating)}"
        elif person.id in self._ratings:
            standing = _("No rated games")
        stars, most = JourneyProgress(self._store.journey.attempts, person.id).stars, most_stars()
        count = _("{n} of {total}").format(n=stars, total=most)
        journey = Row(
            Picture(partial(star_picture, met=True), 16),
            Label(count, "caption", GOLD_LIGHT, lines=1),
            ProgressBar(stars / most, _("The journey")).grow(),
            Spacer(0),
            gap=6,
        )
        return [
            Label(standing, "caption", EGGSHELL, lines=1, size=13),
            journey.read_as(_("The journey") + ": " + count),
        ]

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
