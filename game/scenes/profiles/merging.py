"""Removing a person, bringing one back, and making two people one."""

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from functools import cache, partial

from game.i18n.language import _, ngettext
from game.i18n.numbers import number_text
from game.journey.progress import JourneyProgress
from game.scenes.working import Working
from game.storage.league import PLACEMENT
from game.storage.profiles import Profile, bare_name, takes_the_name
from game.storage.store import Store
from game.ui import paint
from game.ui.avatars import person_face
from game.ui.dialog import Action, Dialog, Modal, button_row
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import BAD, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    Label,
    Row,
    Stepper,
    Widget,
    captioned,
)


def belongings(store: Store, person: Profile) -> str:
    """Such as "12 games, a rating of 1014, 5 stars". It is empty for a newcomer."""
    games, rating, badges = 0, None, 0
    if store.history_progress(patience=1) is None:  # Otherwise the index is being rebuilt.
        career = store.history.career(person.id)
        games = store.history.statistics(person.id).total.games
        rating, badges = career.rating, len(career.earned)
    stars = JourneyProgress(store.journey.attempts, person.id).stars
    progress = store.progress_of(person.id)
    lessons, puzzles = len(progress.lessons), len(progress.puzzles)
    seasons = sum(season.division != PLACEMENT for season in store.league.of(person.id))
    value = round(rating.value) if rating else 0
    counts = [
        (ngettext("{n} game", "{n} games", games), games),
        (_("a rating of {n}").format(n=value), value),
        (ngettext("{n} star", "{n} stars", stars), stars),
        (ngettext("{n} achievement", "{n} achievements", badges), badges),
        (ngettext("{n} lesson", "{n} lessons", lessons), lessons),
        (ngettext("{n} puzzle", "{n} puzzles", puzzles), puzzles),
        (ngettext("{n} League season", "{n} League seasons", seasons), seasons),
    ]
    return ", ".join(words.format(n=number_text(n)) for words, n in counts if n)


class _AboutPerson(Dialog):
    """A question about someone, below their face and what they have."""

    def __init__(
        self,
        app: Shell,
        title: str,
        text: str,
        actions: Sequence[Action],
        card: Callable[[], Widget],
    ) -> None:
        super().__init__(app, title, text, actions)
        self._card = card

    def message(self) -> Widget:
        return Column(self._card(), super().message(), gap=12)


def _plate(person: Profile, has: str) -> Widget:
    words = Column(
        Label(person.name, "strong", elide=True),
        Label(has or _("No games yet"), ink=MUTED, size=13.5),
        gap=0,
    )
    return Row(person_face(person, 64), words.grow(), gap=14, padding=10, ground=paint.plate)


def ask_to_remove(app: Shell, store: Store, person: Profile) -> None:
    def remove() -> None:
        store.profiles.remove(person.id)
        if store.person:  # Otherwise bringing them back would hand the game to them again.
            store.choose_person(store.person.id)
        app.pop()  # the editor

    words = _("Nothing is deleted. You can bring {name} back at any time, under Players.")
    title = _("Remove {name}?").format(name=person.name)
    actions = [Action("no", _("Cancel")), Action("yes", _("Remove"), remove, "danger")]
    card = partial(_plate, person, belongings(store, person))
    app.push(_AboutPerson(app, title, words.format(name=person.name), actions, card))


def offer_back(app: Shell, store: Store, person: Profile, then: Callable[[bool], object]) -> None:
    """For a newcomer with a removed person's name."""

    def bring_back() -> None:
        store.profiles.bring_back(person.id)
        then(True)

    words = _("A player of that name was removed, and can come back with all that they had.")
    actions = [
        Action("cancel", _("Cancel")),
        Action("new", _("Someone new"), partial(then, False)),
        Action("back", _("Bring back"), bring_back, "primary"),
    ]
    title = _("Is this the same {name}?").format(name=person.name)
    card = partial(_plate, person, belongings(store, person))
    app.push(_AboutPerson(app, title, words, actions, card))


class _Merge(Modal):
    """Shows both people with what each has, since a merge cannot be undone."""

    default_focus = "apart"
    width = 600

    def __init__(
        self, app: Shell, store: Store, kept: Profile, others: Sequence[Profile], why: str = ""
    ) -> None:
        super().__init__(app)
        self._why = why
        self._store, self._kept, self._others, self.other = store, kept, others, others[0]
        self._belongings = cache(partial(belongings, store))
        self._gone_and_kept = cache(self._choose_name)

    def content(self) -> Sequence[Child]:
        names = [(other, other.name) for other in self._others]
        choice = Stepper(
            "other", _("The other player"), names, self.other, partial(setattr, self, "other")
        )
        words = _(
            "Merging makes them one player, {name}, with the games, stars and lessons of both. "
            "Ratings are then worked out again. It cannot be undone."
        )
        met = self._games_together(self.other)
        warning = ngettext(
            "They sat at one table in {n} game, so they are probably two people. "
            "Only one of their two results would be kept.",
            "They sat at one table in {n} games, so they are probably two people. "
            "Only one result from each would be kept.",
            met,
        )
        shared = self._matches_together(self.other)
        unfinished = ngettext(
            "They have an unfinished match together, which would end for everyone in it.",
            "They have {n} unfinished matches together, which would end for everyone in them.",
            shared,
        ).format(n=number_text(shared))
        merge = Button("merge", _("Same person: merge"), self._merge, "danger").irreversible(
            self.other.id
        )
        return [
            Heading(_("Are these the same person?")),
            bool(self._why) and Label(self._why),
            len(names) > 1 and captioned(_("The other player"), choice),
            Grid(self._card(self._kept), self._card(self.other), across=2, gap=12),
            Label(words.format(name=self._gone_and_kept(self.other)[1].name)),
            bool(met) and Label(warning.format(n=number_text(met)), "strong", BAD).announced(),
            bool(shared) and Label(unfinished, "strong", BAD).announced(),
            button_row(Button("apart", _("Keep them apart"), self.back), merge),
        ]

    def _choose_name(self, other: Profile) -> tuple[Profile, Profile]:
        """Who goes and who stays. It is asked once, so that the merge does what was shown."""
        if self._store.history_progress(patience=1) is None:
            games = self._store.history.games_begun
            if takes_the_name(games(other.id), games(self._kept.id)):
                return self._kept, other
        return other, self._kept

    def _games_together(self, other: Profile) -> int:
        if self._store.history_progress(patience=1) is not None:
            return 0
        tally = self._store.history.statistics(self._kept.id).rivals.get(other.id)
        return tally.games if tally else 0

    def _matches_together(self, other: Profile) -> int:
        store, both = self._store, {self._kept.id, other.id}
        matches = store.history.unfinished() if store.history_progress(patience=1) is None else []
        ordinary = (match for match in matches if match.id not in store.evenings.on_the_tables)
        return sum(both <= {each.player for each in match.standings} for match in ordinary)

    def _card(self, person: Profile) -> Widget:
        name = Label(person.name, "strong", align="center", elide=True)
        has = Label(self._belongings(person) or _("No games yet"), "caption", align="center")
        face = Column(person_face(person, 64), padding=4, ground=cloth("jade"))
        return Column(face, name, has, gap=2, padding=6, ground=paint.plate)

    def _merge(self) -> None:
        gone, kept = self._gone_and_kept(self.other)

        def merge(_report: object) -> None:
            self._store.merge_people(gone.id, into=kept.id)

        def merged(result: Callable[[], None]) -> None:
            result()
            self.app.pop()
            self.app.toast(_("They are now one player, {name}.").format(name=kept.name))

        if self._store.has_long_merge():
            self.app.push(Working(self.app, _("Merging"), merge, merged, escapable=False))
        else:
            merged(partial(merge, float))


def ask_whom_to_merge(app: Shell, store: Store, person: Profile) -> None:
    """Likely ones come first."""
    others = [p for p in store.profiles.with_removed() if p.id != person.id]
    likeness = partial(SequenceMatcher, None, bare_name(person.name))
    others.sort(key=lambda other: -likeness(bare_name(other.name)).ratio())
    app.push(_Merge(app, store, person, others))


def ask_about_namesakes(
    app: Shell,
    store: Store,
    pairs: Sequence[tuple[Profile, Profile]],
    merged_there: Collection[tuple[str, str]],
) -> None:
    why = _(
        "They were merged on the other computer. "
        "The lessons, puzzles and exercises that they share there are added only if you merge them."
    )
    for gone, kept in reversed(pairs):
        app.push(_Merge(app, store, kept, [gone], why * ((gone.id, kept.id) in merged_there)))
