"""What a person would learn most from next."""

from typing import NamedTuple

from game.i18n.dates import today
from game.i18n.language import _
from game.i18n.learn.course import COURSE, StrategyLesson
from game.i18n.learn.practice import exercises_due_text
from game.i18n.learn.themes import theme_advice, theme_name
from game.modes.course import next_strategy_lesson, puzzle_on
from game.modes.lesson import next_lesson
from game.modes.seating import learner
from game.places import Destination, LessonTable, Place, StrategyTable
from game.standing.weak_spots import weak_spots
from game.storage.store import Store

_KNOWS_THE_RULES, _HAS_OUTGROWN_IT = 3, 30
"""After so many games nobody is sent to the tutorial, or back to one that they began."""


class Suggestion(NamedTuple):
    title: str
    reason: str
    to: Destination


def suggestion_for(store: Store, games_played: int) -> Suggestion:
    """Mistakes that are due, then the rules, the weak spots, the course and a puzzle a day."""
    progress, book = store.progress, store.practice.of(learner(store).profile)
    if due := len(book.due(today())):
        title = exercises_due_text(due)
        reason = _("Each is one decision from a game that you played.")
        return Suggestion(title, reason, Place.NEXT_EXERCISE)
    begun = any(lesson.id in progress.lessons for lesson in COURSE.values())
    enough = _HAS_OUTGROWN_IT if progress.lessons else _KNOWS_THE_RULES
    if games_played < enough and not begun and (lesson := next_lesson(progress)):
        return Suggestion(_lesson(_(lesson.title)), _(lesson.summary), LessonTable(lesson.id))
    wants_puzzle, weak = today() not in progress.puzzle_days, _("This is one of your weak spots.")
    for theme in (spot.theme for spot in weak_spots(book.games)):
        if theme in COURSE and COURSE[theme].id not in progress.lessons:
            return _strategy(COURSE[theme], weak)
        if wants_puzzle and (puzzle := puzzle_on(store, theme)):
            return Suggestion(_("A puzzle: {theme}").format(theme=theme_name(theme)), weak, puzzle)
    if strategy := next_strategy_lesson(progress):
        return _strategy(strategy, theme_advice(strategy.theme))
    if wants_puzzle and (puzzle := puzzle_on(store, None)):
        return Suggestion(_("A puzzle at your level"), _("You have not solved one today."), puzzle)
    reason = _("You are up to date. Try what you have learnt at the table.")
    return Suggestion(_("Play a game"), reason, Place.LAST_TABLE)


def _strategy(lesson: StrategyLesson, reason: str) -> Suggestion:
    return Suggestion(_lesson(theme_name(lesson.theme)), reason, StrategyTable(lesson.theme))


def _lesson(title: str) -> str:
    return _("Lesson: {title}").format(title=title)
