"""The list of puzzles, by difficulty."""

from collections.abc import Sequence
from functools import partial

from game.ai.coach.puzzles import PUZZLE_FILES, Difficulty, Puzzle, all_puzzles
from game.i18n.language import N_, _
from game.modes.puzzle import next_puzzle
from game.places import PuzzleTable
from game.scenes.learn.drawings import TaskTile, done_badge, game_choice
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets import Child, Grid, Heading, Label, Panel, Row, Tile, Widget

ACROSS = 12
_HEADINGS = {
    Difficulty.EASY: (N_("Easy"), N_("Win in two moves")),
    Difficulty.MEDIUM: (N_("Medium"), N_("Win in three moves")),
    Difficulty.HARD: (N_("Hard"), N_("Win in four moves or more")),
}


class PuzzlesScene(Page):
    def __init__(self, app: Shell, progress: Progress, preset: str) -> None:
        super().__init__(app)
        self._progress, self._preset = progress, preset

    def title(self) -> str:
        return _("Puzzles")

    def tools(self) -> Sequence[Child]:
        return [
            Label(_("★ marks a puzzle solved at the first try."), lines=1),
            game_choice(PUZZLE_FILES, self._preset, partial(setattr, self, "_preset")),
        ]

    def content(self) -> Widget:
        due = next_puzzle(self._progress, self._preset)
        self.default_focus = due.id if due else None
        return Grid(*map(self._group, Difficulty), across=1, gap=10)

    def _group(self, difficulty: Difficulty) -> Widget:
        numbered = enumerate(all_puzzles(self._preset), 1)
        group = {number: puzzle for number, puzzle in numbered if puzzle.difficulty is difficulty}
        name, about = map(_, _HEADINGS[difficulty])
        done = sum(puzzle.id in self._progress.puzzles for puzzle in group.values())
        count = _("{done} of {total} solved").format(done=done, total=len(group))
        heading = Row(
            Heading(name), Label(about, ink=MUTED).grow(), Label(count, ink=MUTED), gap=12
        )
        tiles = Grid(*map(self._tile, group, group.values()), across=ACROSS, gap=6)
        return Panel(heading, tiles.grow(), gap=6, padding=(16, 12))

    def _tile(self, number: int, puzzle: Puzzle) -> Tile:
        tries = self._progress.puzzles.get(puzzle.id)
        solved = _("Solved at the first try") if tries == 1 else _("Solved")
        face = Row(
            Label(str(number), "strong", GOLD_LIGHT if tries else EGGSHELL),
            bool(tries) and done_badge(solved, 18, starred=tries == 1),
            gap=6,
            justify="center",
        )
        opening, due = partial(self.app.go, PuzzleTable(puzzle.id)), puzzle.id == self.default_focus
        return TaskTile(puzzle.id, opening, face, padding=2, selected=due)
