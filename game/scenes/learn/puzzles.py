"""The list of puzzles, by difficulty."""

from functools import partial

from pygame import Rect, Surface

from game.ai.coach.puzzles import PUZZLE_FILES, Difficulty, all_puzzles
from game.i18n.language import N_, _
from game.modes.puzzle import next_puzzle
from game.places import PuzzleTable
from game.scenes.learn.drawings import add_game_choice, draw_done_badge
from game.storage.progress import Progress
from game.ui.layout import FILL, columns, grid, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text, width
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets.buttons import Tile
from game.ui.widgets.labels import Label, Panel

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

    def build_page(self, body: Rect) -> None:
        theme, due = self.theme, next_puzzle(self._progress, self._preset)
        self.default_focus = due.id if due else None
        rest = add_game_choice(self, PUZZLE_FILES, self._preset, partial(setattr, self, "_preset"))
        self.add(Label(rest, _("★ marks a puzzle solved at the first try."), theme.body, "right"))
        for difficulty, place in zip(Difficulty, rows(body, 3, theme.m), strict=True):
            self.add(Panel(place))
            self._add_group(difficulty, inset(place, theme.px(16), theme.m))

    def _add_group(self, difficulty: Difficulty, room: Rect) -> None:
        theme, solved = self.theme, self._progress.puzzles
        group = [
            (n, p) for n, p in enumerate(all_puzzles(self._preset), 1) if p.difficulty is difficulty
        ]
        name, about = map(_, _HEADINGS[difficulty])
        top, cells = rows(room, [theme.heading.line_height, FILL], theme.s)
        heading, middle, right = columns(top, [width(name, theme.heading), FILL, FILL], theme.m)
        done = sum(puzzle.id in solved for _number, puzzle in group)
        count = _("{done} of {total} solved").format(done=done, total=len(group))
        self.add(Label(heading, name, theme.heading))
        self.add(Label(middle, about, theme.body.tinted(MUTED)))
        self.add(Label(right, count, theme.body.tinted(MUTED), "right"))
        places = grid(cells, ACROSS, -(-len(group) // ACROSS), theme.px(6))
        for (number, puzzle), place in zip(group, places, strict=False):
            painter = partial(self._draw, number, solved.get(puzzle.id))
            opening = partial(self.app.go, PuzzleTable(puzzle.id))
            self.add(Tile(puzzle.id, place, opening, painter, puzzle.id == self.default_focus))

    def _draw(self, number: int, tries: int | None, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        if tries is None:
            draw_text(surface, str(number), theme.strong.tinted(EGGSHELL), rect, "center")
            return
        digits, badge = columns(inset(rect, theme.s, 0), 2)
        draw_text(surface, str(number), theme.strong.tinted(GOLD_LIGHT), digits, "center")
        draw_done_badge(surface, badge.center, theme.px(9), "star" if tries == 1 else "check")
