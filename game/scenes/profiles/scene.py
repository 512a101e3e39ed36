"""The list of players, to hand one the game, edit one, or pick one for a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.standing import rank_text
from game.journey.progress import JourneyProgress, most_stars
from game.places import Person, Place
from game.scenes.profiles.editor import ProfileEditor
from game.scenes.profiles.seated import Seated
from game.standing.rating import Rating
from game.storage.profiles import Profile, Profiles
from game.storage.store import Store
from game.ui import paint
from game.ui.avatars import empty_seat, person_face
from game.ui.page import Page
from game.ui.paintings import cloth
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
    IconDisc,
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

_ACROSS, _CARD, _STRIP = 2, 156, 60
_MOST_SEATED = 4  # More would leave no room for their names.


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
        self._read_for: object = None
        self._read_ratings()  # Those that are known already spare the page a second build.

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
        if self._read_ratings():
            self.refresh()

    def _read_ratings(self) -> bool:
        """Whether any has changed. They are asked for only when a career or a person has."""
        store, before = self._store, self._ratings
        if store and self._read_for != (facts := (store.careers_read(), self._profiles.value)):
            careers = {each.id: store.career(each.id) for each in self._profiles.all()}
            self._ratings = {key: career.rating for key, career in careers.items() if career}
            self._read_for = facts
        return self._ratings != before

    def content(self) -> Widget:
        everyone, removed = self._profiles.all(), self._removed()
        self._is_seated = len(everyone) <= _MOST_SEATED
        few = 7 if self.theme.text_scale == 1 else 5
        self._face = 104 if len(everyone) <= few else 72
        people = [self._person(index, person) for index, person in enumerate(everyone)]
        title, note = _("New player"), _("With a rating and a journey of their own")
        words = Column(Label(title, "heading", lines=1), Label(note, "caption", lines=3), gap=0)
        if self._is_seated:
            words = Column(Row(IconDisc("plus", 40)), words, gap=4)
        plus = Layers(empty_seat(self._face), Icon("plus", 36))
        new = Tile("add", partial(self._edit, None), self._beside(plus, words), padding=6)
        new.named(title).described(note)
        if not self._is_seated:
            tiles = Scroll("people", Grid(*people, new, across=_ACROSS, gap=10).grow())
            return Column(Panel(tiles, padding=14).grow(), removed)
        seats = [
            (person.avatar, self._is_playing(person), card.sized(height=_CARD))
            for person, card in zip(everyone, people, strict=True)
        ]
        seats.append(("", False, new.sized(height=_CARD)))
        return Column(Seated(seats, 0).grow(), removed) if removed else Seated(seats)

    def _beside(self, face: Widget, words: Widget) -> Widget:
        if self._is_seated:
            return Column(words, padding=(6, 0))
        return Row(_at_the_table(face), words.grow(), gap=12)

    def _is_playing(self, person: Profile) -> bool:
        return person.id == self._profiles.resolve(self._playing)

    def _person(self, index: int, person: Profile) -> Widget:
        name = Label(person.name, "heading", elide=True)
        about = Column(name, *self._progress(person), gap=0)
        tile = Tile(
            f"profile-{index}",
            partial(self._pick, person),
            self._beside(person_face(person, self._face), about),
            padding=6,
            selected=None if self._on_pick else self._is_playing(person),
        )
        name_of, act = f"edit-{index}", partial(self._edit, person)
        if self._is_seated:
            button = Button(name_of, _("Edit"), act, icon="edit").described(person.name)
            return Column(tile.grow(), not self._on_pick and button.sized(height=34), gap=4)
        edit = IconButton(name_of, "edit", act, _("Edit")).described(person.name)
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
            Label(standing, "caption", EGGSHELL, lines=2, size=13),
            journey.read_as(_("The journey") + ": " + count),
        ]

    def _removed(self) -> Child:
        """A strip under the others, which scrolls if they are many."""
        rows: list[Widget] = [
            Row(
                person_face(person, 32),
                Label(person.name, "strong", elide=True).grow(),
                Button(
                    f"back-{index}", _("Bring back"), partial(self._bring_back, person)
                ).described(person.name),
                gap=8,
                padding=(8, 0),
                ground=paint.plate,
            )
            for index, person in enumerate([] if self._on_pick else self._profiles.removed())
        ]
        if not rows:
            return None
        title = Heading(_("Removed players"), "strong", GOLD_LIGHT)
        listed = Scroll("removed", Grid(*rows, across=_ACROSS, gap=12))
        strip = Panel(Row(title, listed.grow(), gap=20).grow(), padding=(16, 8))
        return strip.sized(height=_STRIP if len(rows) <= _ACROSS else 1.6 * _STRIP)

    def _bring_back(self, person: Profile) -> None:
        self._profiles.bring_back(person.id)
        self.app.announce(_("{name} is back.").format(name=person.name))

    def _edit(self, profile: Profile | None) -> None:
        then = self._pick if self._on_pick else self._say_who_plays
        self.app.push(ProfileEditor(self.app, self._profiles, profile, then))

    def _say_who_plays(self, saved: Profile) -> None:
        if (playing := self._profiles.get(self._playing)) and playing.id != saved.id:
            self.app.announce(_("{name} is playing.").format(name=playing.name))

    def _pick(self, profile: Profile) -> None:
        if self._on_pick:
            self._on_pick(profile)
            self.app.pop()
        else:
            self.app.go(Person(profile.id))
            self.app.announce(_("{name} is playing.").format(name=profile.name))
