"""A lesson of the strategy course, which ends on its rule of thumb."""

from game.ai.coach.puzzles import PUZZLE_FILES
from game.ai.coach.worth import measured
from game.engine.themes import Theme
from game.i18n.language import _
from game.i18n.learn.course import COURSE, StrategyLesson
from game.i18n.learn.themes import theme_name
from game.modes.lesson import ScriptedMode
from game.modes.puzzle_choice import game_for, next_puzzle
from game.modes.seating import usual_preset
from game.places import Place, PuzzleTable, StrategyTable
from game.session.messages import Ending, NextAction
from game.storage.progress import Progress
from game.storage.store import Store

_MUCH, _SOME = 0.2, 0.05  # points a game


def next_strategy_lesson(progress: Progress) -> StrategyLesson | None:
    return next((each for each in COURSE.values() if each.id not in progress.lessons), None)


def puzzle_game(store: Store, theme: Theme | None = None) -> str:
    """The game whose puzzles the person is offered first."""
    usual = usual_preset(store, list(PUZZLE_FILES))
    return game_for(theme, usual) if theme else usual


def puzzle_on(store: Store, theme: Theme | None) -> PuzzleTable | None:
    """The next unsolved one, in another game once the person's own has run out."""
    for preset in (puzzle_game(store, theme), *PUZZLE_FILES):
        if puzzle := next_puzzle(store.progress, preset, theme):
            return PuzzleTable(puzzle.id, theme)
    return None


def worth_text(theme: Theme) -> str:
    """How much the rule was measured to gain. The figures are in docs/course.md."""
    points = measured()[theme].points
    if points >= _MUCH:
        return _("Wins many points")
    return _("Wins points steadily") if points >= _SOME else _("Wins a point now and then")


class StrategyMode(ScriptedMode):
    def __init__(self, store: Store, lesson: StrategyLesson) -> None:
        super().__init__(store, lesson, lesson.begins)
        self.lesson = lesson

    def title(self) -> str:
        return theme_name(self.lesson.theme)

    def ending(self) -> Ending:
        theme = self.lesson.theme
        ways = [NextAction("leave", _("Stop for now"), Place.AWAY_FROM_TABLE)]
        if puzzle := puzzle_on(self._store, theme):
            ways.append(NextAction("puzzle", _("Try a puzzle"), puzzle))
        if following := next_strategy_lesson(self._store.progress):
            ways.append(NextAction("next", _("Next lesson"), StrategyTable(following.theme)))
        return Ending(tuple(ways), self.title(), _(self.lesson.rule))
