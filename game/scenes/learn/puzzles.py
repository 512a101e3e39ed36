"""The puzzle that suits a person next, their puzzle rating, and all the others by theme."""

from collections.abc import Sequence
from functools import partial

from game.ai.coach.puzzles import PUZZLE_FILES, Puzzle
from game.engine.daily import streak
from game.engine.themes import Theme
from game.i18n.dates import today
from game.i18n.language import _
from game.i18n.learn.themes import theme_name
from game.i18n.plays import card_text
from game.modes.puzzle_choice import (
    HARDEST,
    difficulty,
    hand_in,
    next_puzzle,
    puzzle_rating,
    puzzles_about,
)
from game.modes.puzzle_words import goal_name, goal_task, puzzle_name, puzzle_number, themes_text
from game.places import PuzzleTable
from game.scenes.learn.drawings import TaskTile, cards_on, done_badge, fan, game_choice
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import GOLD, GOLD_LIGHT, MUTED, WELL, mix
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Icon,
    Label,
    Panel,
    ProgressBar,
    Row,
    Spacer,
    Stepper,
    Widget,
    big_figure,
)

_ACROSS, _PER_PAGE = 5, 25
_UNLIT = mix(WELL, MUTED, 0.3)


class PuzzlesScene(Page):
    default_focus = "next"

    def __init__(self, app: Shell, progress: Progress, preset: str) -> None:
        super().__init__(app)
        self._progress, self._preset = progress, preset
        self._about: Theme | None = None
        self._page: int | None = None  # None is the page of the next puzzle.

    def title(self) -> str:
        return _("Puzzles")

    def tools(self) -> Sequence[Child]:
        return [game_choice(PUZZLE_FILES, self._preset, self._choose_game)]

    def content(self) -> Widget:
        due = next_puzzle(self._progress, self._preset, self._about)
        featured = Column(self._featured(due).grow(), self._standing(), gap=12)
        return Row(featured.grow(), self._collection(due).grow(1.1), gap=12)

    def _choose_game(self, preset: str) -> None:
        self._preset, self._page = preset, None
        if not puzzles_about(preset, self._about):
            self._about = None

    def _choose_theme(self, theme: Theme | None) -> None:
        self._about, self._page = theme, None

    def _featured(self, due: Puzzle | None) -> Widget:
        if due is None:
            words = Label(_("You have solved them all."), "heading", align="center")
            return Panel(cards_on("jade", "2S 2C 2D 2H", 220), words, padding=12)
        cards = hand_in(due)
        hand = fan(cards, 260).named(" ".join(map(card_text, cards)))
        top = Row(Label(puzzle_name(due), "strong").grow(), _stars(due, 20))
        return Panel(
            Column(top, hand, padding=(12, 8), gap=2, ground=cloth("jade")).grow(),
            Label(goal_name(due.goal), "heading", align="center"),
            Label(goal_task(due.goal), size=14, align="center"),
            Button("next", _("Next puzzle"), partial(self._open, due), "primary", "play"),
            padding=12,
            gap=6,
        )

    def _standing(self) -> Widget:
        progress = self._progress
        days = streak(progress.puzzle_days, today(), progress.flown_over(today()))
        figures = Row(
            big_figure(_("Puzzle rating"), str(puzzle_rating(progress)), "title", GOLD_LIGHT),
            big_figure(_("Solved"), str(len(progress.puzzles)), "title"),
            big_figure(_("Days in a row"), str(days), "title"),
        )
        return Panel(figures, padding=8)

    def _collection(self, due: Puzzle | None) -> Widget:
        themes = [
            (theme, theme_name(theme) if theme else _("All themes"))
            for theme in (None, *Theme)
            if puzzles_about(self._preset, theme)
        ]
        puzzles = puzzles_about(self._preset, self._about)
        done = sum(puzzle.id in self._progress.puzzles for puzzle in puzzles)
        count = -(-len(puzzles) // _PER_PAGE)
        pages = [(page, f"{page + 1}/{count}") for page in range(count)]
        page = self._page
        if page is None:
            page = puzzles.index(due) // _PER_PAGE if due else 0
        marks = [self._mark(each, each is due) for each in puzzles[page * _PER_PAGE :][:_PER_PAGE]]
        tally = Column(
            Row(Label(_("Solved"), "caption").grow(), Label(f"{done}/{len(puzzles)}", "caption")),
            ProgressBar(done / len(puzzles), _("Solved")),
            gap=3,
        ).read_as(_("Solved") + f", {done}/{len(puzzles)}")
        turner = Stepper("page", _("Page"), pages, page, partial(setattr, self, "_page"))
        blanks = (Spacer() for _missing in range(_PER_PAGE - len(marks)))
        return Panel(
            Stepper("themes", _("Themes"), themes, self._about, self._choose_theme),
            Grid(*marks, *blanks, across=_ACROSS, gap=6).grow(),
            Row(tally.grow(), count > 1 and turner.sized(170), gap=16),
            padding=12,
        )

    def _mark(self, puzzle: Puzzle, due: bool) -> Widget:
        """A puzzle's themes would give it away, so they are told once it is solved."""
        tries = self._progress.puzzles.get(puzzle.id)
        solved = _("Solved at the first try") if tries == 1 else _("Solved")
        about = goal_name(puzzle.goal) + (f" · {themes_text(puzzle)}" if tries else "")
        number = Label(str(puzzle_number(puzzle)), "strong", GOLD_LIGHT if tries or due else None)
        badge = done_badge(solved, 22, starred=tries == 1) if tries else None
        stars = _stars(puzzle, 13)
        tile = TaskTile(
            f"puzzle-{puzzle.id}",
            partial(self._open, puzzle),
            Row(number, badge, gap=4, justify="center"),
            stars,
            gap=3,
            padding=2,
            selected=due,
            tooltip=about,
        )
        words = puzzle_name(puzzle), about, stars.name, solved if tries else ""
        return tile.named(", ".join(filter(None, words)))

    def _open(self, puzzle: Puzzle) -> None:
        self.app.go(PuzzleTable(puzzle.id, self._about))


def _stars(puzzle: Puzzle, size: float) -> Widget:
    lit = difficulty(puzzle)
    stars = (Icon("star", size, GOLD if n < lit else _UNLIT) for n in range(HARDEST))
    words = _("Difficulty {n} of {most}").format(n=lit, most=HARDEST)
    return Row(*stars, gap=0, justify="center").read_as(words)
