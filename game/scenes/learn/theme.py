"""One theme: what it costs a person, its lesson, its puzzles and their own mistakes."""

from functools import partial

from game.ai.coach.puzzles import PUZZLE_FILES, SOLVING_SEAT, puzzle_named
from game.engine.cards import in_order
from game.engine.moves import Kind as MoveKind
from game.engine.record import Record
from game.engine.themes import Theme
from game.i18n.language import _, ngettext
from game.i18n.learn.course import COURSE
from game.i18n.learn.themes import cost_text, evidence_text, theme_advice, theme_name, trend_name
from game.i18n.spoken import sentences
from game.modes.course import puzzle_on
from game.modes.puzzle_choice import puzzles_about
from game.modes.seating import learner
from game.places import Destination, OwnMistakes, Place, StrategyTable
from game.scenes.learn.drawings import cards_on, fan
from game.standing.weak_spots import weak_spots
from game.storage.practice import Workbook
from game.storage.store import Store
from game.ui.page import Page
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Heading,
    Icon,
    Kind,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Widget,
)


class ThemeScene(Page):
    def __init__(self, app: Shell, store: Store, theme: Theme) -> None:
        super().__init__(app)
        self._store, self._about = store, theme

    def title(self) -> str:
        return theme_name(self._about)

    def content(self) -> Widget:
        book = self._store.practice.of(learner(self._store).profile)
        spot = next((each for each in weak_spots(book.games) if each.theme is self._about), None)
        cost = ""
        if spot:
            evidence = evidence_text(book.games)
            cost = sentences(cost_text(spot.points), trend_name(spot.trend), evidence)
        idea = Panel(
            Label(theme_advice(self._about), "strong"), cost and Label(cost, ink=GOLD_LIGHT), gap=4
        )
        ways = Row(self._lesson(), self._puzzles(), self._mistakes(book), gap=12)
        return Column(idea, ways.grow(), gap=12)

    def _lesson(self) -> Widget:
        lesson = COURSE.get(self._about)
        if lesson is None:
            none = _("No simple rule covers this, so it is best learnt from the puzzles.")
            return _way("learn", _("The lesson"), Illustration("menu/learn"), none)
        done = lesson.id in self._store.progress.lessons
        label = _("Take it again") if done else _("Take the lesson")
        button = self._button("lesson", label, StrategyTable(self._about), primary=not done)
        picture = cards_on("indigo", lesson.picture, 150)
        return _way("learn", _("The lesson"), picture, _(lesson.rule), button=button)

    def _puzzles(self) -> Widget:
        puzzles = [each for preset in PUZZLE_FILES for each in puzzles_about(preset, self._about)]
        if not puzzles:
            none = _("There are no puzzles on this theme.")
            return _way("puzzle", _("Puzzles"), Illustration("menu/daily"), none)
        solved, due = self._store.progress.puzzles, puzzle_on(self._store, self._about)
        done = sum(puzzle.id in solved for puzzle in puzzles)
        count = _("{done} of {total} solved").format(done=done, total=len(puzzles))
        note = _("The next one is chosen for your rating.") if due else ""
        button = due and self._button("puzzle", _("Next puzzle"), due)
        shown = puzzle_named(due[0]) if due else puzzles[0]
        picture = _hand_on("brocade", shown.record())
        return _way("puzzle", _("Puzzles"), picture, count, note, button)

    def _mistakes(self, book: Workbook) -> Widget:
        count = len(book.about(self._about))
        if not count:
            none = _("None is waiting. Clear mistakes on this theme come here from your games.")
            play = self._button("play", _("Play a game"), Place.LAST_TABLE)
            picture = Illustration("menu/waiting")
            return _way("target", _("Your mistakes"), picture, none, button=play)
        words = ngettext("{n} from your own games", "{n} from your own games", count)
        note = _("You see only what you could see then.")
        button = self._button("mistakes", _("Try them again"), OwnMistakes(self._about))
        picture = Illustration("menu/waiting")
        return _way("target", _("Your mistakes"), picture, words.format(n=count), note, button)

    def _button(self, ident: str, label: str, to: Destination, primary: bool = False) -> Widget:
        kind: Kind = "primary" if primary else "normal"
        return Button(ident, label, partial(self.app.go, to), kind).sized(height=48)


def _hand_on(table: str, puzzle: Record) -> Widget:
    """The hand that the puzzle begins with."""
    game = puzzle.games[-1]
    played = sum(move.cards for move in game.moves if move.kind is MoveKind.PLAY)
    cards = in_order(game.hands[SOLVING_SEAT] & ~played, puzzle.rules.suits)
    return Column(fan(cards, 130), padding=6, ground=cloth(table))


def _way(
    icon: str, heading: str, picture: Widget, words: str, note: str = "", button: Child = None
) -> Widget:
    """The three are cut alike, so that their pictures, words and buttons lie level."""
    about = Scroll(f"about-{icon}", Label(words), note and Label(note, ink=MUTED))
    return Panel(
        Row(Icon(icon, 22), Heading(heading).grow()),
        picture.grow(),
        about.grow(0).sized(height=114),
        button or Spacer(48),
        padding=14,
    ).grow()
