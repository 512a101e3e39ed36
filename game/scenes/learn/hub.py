"""The one place for everything that teaches: what to do next, and a person's weak spots."""

from functools import partial

from game.i18n.dates import today
from game.i18n.language import _, ngettext
from game.i18n.learn.course import COURSE
from game.i18n.learn.lessons import LESSONS
from game.i18n.learn.themes import cost_text, evidence_text, theme_name, trend_name
from game.i18n.spoken import sentences
from game.i18n.standing import practice_text
from game.modes.puzzle_choice import puzzle_rating
from game.modes.seating import learner
from game.modes.suggestion import suggestion_for
from game.places import Place, Review, ThemePage
from game.scenes.learn.drawings import cards_on
from game.session.mistake_finder import MistakeFinder
from game.standing.weak_spots import FEWEST_GAMES, SHOWN, Trend, WeakSpot, games_needed, weak_spots
from game.storage.history import Filter
from game.storage.practice import Workbook
from game.storage.store import Store
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets import (
    Button,
    Column,
    Grid,
    Heading,
    Icon,
    Label,
    Panel,
    ProgressBar,
    Row,
    Spacer,
    Tile,
    Widget,
)

_CLOTHS = {"tutorial": "jade", "course": "indigo", "puzzles": "brocade", "practice": "deck"}


class LearnScene(Page):
    default_focus = "suggested"

    def __init__(self, app: Shell, store: Store, mistake_finder: MistakeFinder) -> None:
        super().__init__(app)
        self._store, self._mistake_finder = store, mistake_finder
        self._profile = learner(store).profile
        self._unread = mistake_finder.waiting(self._profile)

    def title(self) -> str:
        return _("Learn")

    def update(self, dt: float) -> None:
        """Games that have not been looked through are, while the page is open."""
        self._mistake_finder.look([self._profile])
        before, self._unread = self._unread, self._mistake_finder.waiting(self._profile)
        if self._unread != before:
            self.refresh()

    def content(self) -> Widget:
        book, go = self._store.practice.of(self._profile), self.app.go
        middle = Row(self._ways(book).grow(4), self._weak_spots(book).grow(3), gap=12)
        others = Grid(
            Button("review", _("Review your last game"), self._review, icon="chart"),
            Button("code", _("Play a friend’s deal"), partial(go, Place.DEAL_CODE), icon="cards"),
            across=2,
            gap=12,
        )
        return Column(self._suggested(book), middle.grow(), others.sized(height=44), gap=12)

    def _suggested(self, book: Workbook) -> Widget:
        title, reason, to = suggestion_for(self._store, len(book.seen) + self._unread)
        words = Column(
            Label(_("Up next"), "caption", lines=1),
            Heading(title, elide=True),
            Label(reason, ink=MUTED, lines=1, elide=True),
            gap=0,
        )
        start = Button("suggested", _("Start"), partial(self.app.go, to), "primary", "play")
        return Panel(Row(words.grow(), start.described(title).sized(160, 48)), padding=(16, 8))

    def _ways(self, book: Workbook) -> Widget:
        progress = self._store.progress

        def finished(lessons: list[str]) -> str:
            done = len(progress.lessons.intersection(lessons))
            return _("{done} of {total} finished").format(done=done, total=len(lessons))

        rules = finished([lesson.id for lesson in LESSONS])
        strategy = finished([lesson.id for lesson in COURSE.values()])
        puzzles = _("Find the sure win")
        if progress.first_tries:
            puzzles = _("Your rating: {rating}").format(rating=puzzle_rating(progress))
        practice = practice_text(len(book.due(today())), bool(book.learnt or book.exercises))
        return Grid(
            self._way("tutorial", "3S 4D 5C 6H", _("Tutorial"), rules, Place.LESSONS),
            self._way("course", "JS JH 2C", _("Strategy"), strategy, Place.COURSE),
            self._way("puzzles", "7D KS 2H", _("Puzzles"), puzzles, Place.PUZZLES),
            self._way("practice", "9C QH", _("Practice"), practice, Place.PRACTICE),
            across=2,
            gap=12,
        )

    def _way(self, ident: str, cards: str, title: str, status: str, to: Place) -> Widget:
        return Tile(
            ident,
            partial(self.app.go, to),
            cards_on(_CLOTHS[ident], cards, 120),
            Label(title, "heading", align="center", lines=1),
            Label(status, "caption", align="center", lines=1),
            padding=5,
        )

    def _weak_spots(self, book: Workbook) -> Widget:
        heading = Heading(_("My weak spots"))
        if spots := weak_spots(book.games):
            room = [Spacer() for _each in range(SHOWN - len(spots))]
            listed = Grid(*map(self._spot, spots), *room, across=1, gap=4)
            evidence = Label(evidence_text(book.games), "caption", lines=1)
            return Panel(Column(heading, evidence, gap=0), listed.grow(), gap=4, padding=12)
        needed = games_needed(book.games)
        if self._unread:
            count = self._unread
            words = ngettext(
                "Looking through {n} more game…", "Looking through {n} more games…", count
            )
        elif needed:
            count = needed
            words = ngettext(
                "Play {n} more game, and the ideas that cost you most will show here.",
                "Play {n} more games, and the ideas that cost you most will show here.",
                count,
            )
        else:
            count, words = 0, _("No mistake has come up twice in your recent games.")
        words = words.format(n=count)
        picture = Illustration("menu/learn").grow()
        so_far = _("{n} of {total}").format(n=FEWEST_GAMES - needed, total=FEWEST_GAMES)
        bar = needed > 0 and ProgressBar(1 - needed / FEWEST_GAMES, so_far).read_as(so_far)
        return Panel(picture, heading, Label(words, ink=MUTED), bar, padding=16)

    def _spot(self, spot: WeakSpot) -> Widget:
        name, cost, trend = theme_name(spot.theme), cost_text(spot.points), trend_name(spot.trend)
        words = Column(
            Label(name, "strong", GOLD_LIGHT, lines=1),
            Label(cost, "caption", lines=1),
            Label(trend, "caption", GOOD if spot.trend is Trend.BETTER else MUTED, lines=1),
            gap=-1,
            justify="center",
        )
        opening = partial(self.app.go, ThemePage(spot.theme))
        lesson = COURSE.get(spot.theme)
        cards = cards_on("indigo", lesson.picture if lesson else "2H", 70).grow(0).sized(92)
        row = Row(cards, words.grow(), Icon("next", 16))
        tile = Tile(spot.theme, opening, row.grow(), padding=4)
        return tile.named(sentences(name, cost, trend))

    def _review(self) -> None:
        """Review the person's last game, or anyone's if none of theirs is known.

        One that was won on the deal has nothing to review.
        """
        if self._store.history_progress(patience=2) is not None:
            self.app.go(Place.HISTORY)  # which shows how the rebuilding of the index is going
            return
        history, person = self._store.history, learner(self._store).profile
        career = history.career(person)
        latest = history.games(Filter(person if career.latest else None), limit=10)
        records = filter(None, (history.record_of(game.id) for game in latest))
        if record := next((each for each in records if each.games[-1].moves), None):
            self.app.go(Review(record))
        else:
            self.app.toast(_("Finish a game, and each of your decisions is graded here."))
