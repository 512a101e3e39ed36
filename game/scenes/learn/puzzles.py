"""The puzzles by theme, a person's puzzle rating, and the one that suits them next."""

from collections.abc import Sequence
from functools import partial

from game.ai.coach.puzzles import PUZZLE_FILES, Puzzle
from game.engine.daily import streak
from game.engine.themes import Theme
from game.i18n.dates import today
from game.i18n.language import _
from game.i18n.learn.themes import theme_name
from game.modes.puzzle_choice import hand_in, next_puzzle, puzzle_rating, puzzles_about
from game.modes.puzzle_words import goal_name, puzzle_name, themes_text
from game.places import PuzzleTable
from game.scenes.learn.drawings import done_badge, game_choice
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Label,
    Panel,
    ProgressBar,
    Row,
    Spacer,
    VirtualList,
    Widget,
    big_figure,
    with_note,
)


class PuzzlesScene(Page):
    default_focus = "next"

    def __init__(self, app: Shell, progress: Progress, preset: str) -> None:
        super().__init__(app)
        self._progress, self._preset = progress, preset
        self._about: Theme | None = None

    def title(self) -> str:
        return _("Puzzles")

    def tools(self) -> Sequence[Child]:
        return [game_choice(PUZZLE_FILES, self._preset, self._choose_game)]

    def content(self) -> Widget:
        due = next_puzzle(self._progress, self._preset, self._about)
        lists = Row(self._themes().grow(), self._puzzles(due).grow(1.55), gap=12)
        return Column(self._standing(due), lists.grow(), gap=12)

    def _choose_game(self, preset: str) -> None:
        self._preset = preset
        if not puzzles_about(preset, self._about):
            self._about = None

    def _standing(self, due: Puzzle | None) -> Widget:
        progress = self._progress
        days = streak(progress.puzzle_days, today(), progress.flown_over(today()))
        onward: Widget = Label(_("You have solved them all."), "strong", align="center")
        if due:
            onward = Button("next", _("Next puzzle"), partial(self._open, due), "primary", "play")
        figures = Row(
            big_figure(_("Puzzle rating"), str(puzzle_rating(progress)), "title", GOLD_LIGHT),
            big_figure(_("Solved"), str(len(progress.puzzles)), "title"),
            big_figure(_("Days in a row"), str(days), "title"),
            onward.sized(260, 48),
        )
        return Panel(figures, padding=(16, 8))

    def _themes(self) -> Widget:
        themes = [theme for theme in (None, *Theme) if puzzles_about(self._preset, theme)]
        solved = self._progress.puzzles

        def row(index: int) -> Widget:
            theme = themes[index]
            puzzles = puzzles_about(self._preset, theme)
            done = sum(puzzle.id in solved for puzzle in puzzles)
            name = Label(theme_name(theme) if theme else _("All themes"), lines=1, elide=True)
            count = Label(f"{done}/{len(puzzles)}", ink=MUTED, align="right", lines=1)
            bar = ProgressBar(done / len(puzzles), _("Solved"), 3)
            both = Column(Row(name.grow(), count), bar, gap=2, padding=(12, 0), justify="center")
            return both.read_as(f"{name.text}, {count.text}")

        def choose(index: int) -> None:
            self._about = themes[index]
            self.refresh()

        chosen = themes.index(self._about)
        return Panel(
            _column_names(_("Themes"), _("Solved")),
            VirtualList("themes", _("Themes"), len(themes), 40, row, choose, choose, chosen).grow(),
            gap=3,
            padding=12,
        )

    def _puzzles(self, due: Puzzle | None) -> Widget:
        puzzles, solved = puzzles_about(self._preset, self._about), self._progress.puzzles

        def row(index: int) -> Widget:
            """A puzzle's themes would give it away, so they show once it is solved."""
            puzzle = puzzles[index]
            tries = solved.get(puzzle.id)
            name = " · ".join((puzzle_name(puzzle), goal_name(puzzle.goal)))
            note = themes_text(puzzle) if tries else _("Up next") if puzzle is due else ""
            badge = _("Solved at the first try") if tries == 1 else _("Solved")
            return Row(
                Column(with_note(name, note, elide=True), justify="center").grow(),
                CardRow(hand_in(puzzle), 44, "right", overlap=True).sized(150),
                done_badge(badge, 20, starred=tries == 1) if tries else Spacer(20),
                Label(str(puzzle.rating), ink=MUTED, align="right", lines=1).sized(40),
                padding=(12, 0),
            )

        names = _column_names(_("Puzzles"), _("Difficulty"))
        listed = VirtualList(
            f"puzzles-{self._preset}-{self._about}",
            _("Puzzles"),
            len(puzzles),
            58,
            row,
            lambda index: self._open(puzzles[index]),
            selected=puzzles.index(due) if due else None,
        )
        return Panel(names, listed.grow(), gap=3, padding=12)

    def _open(self, puzzle: Puzzle) -> None:
        self.app.go(PuzzleTable(puzzle.id, self._about))


def _column_names(first: str, last: str) -> Widget:
    names = Label(first, "caption", lines=1).grow(), Label(last, "caption", lines=1)
    return Row(*names, padding=(16, 0))
