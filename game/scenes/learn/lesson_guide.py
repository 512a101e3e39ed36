"""Leads the learner through one lesson at the table."""

import json
from functools import partial

from game.assets_path import ASSETS
from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.record import Record
from game.engine.record_json import record_from_json
from game.engine.view import View
from game.i18n.language import _
from game.i18n.learn.lessons import LESSONS, Lesson, Step
from game.scenes.learn.ending import Ending
from game.scenes.learn.seating import learner
from game.scenes.menu.routes import play
from game.scenes.table.guide import Guide
from game.scenes.table.launch import close_table, open_guided
from game.ui.dialog import Action
from game.ui.scene import AppLike

LEARNER = 0


def lesson_record(lesson: Lesson) -> Record:
    """The lesson's deals, each with every move that is to be made."""
    path = ASSETS / "lessons" / f"{lesson.id}.json"
    return record_from_json(json.loads(path.read_text(encoding="utf-8")))


def open_lesson(app: AppLike, lesson: Lesson, part: int = 0) -> None:
    record = lesson_record(lesson)
    dealt = record.games[part]._replace(moves=())
    table = record._replace(seats=(learner(app), *record.seats[1:]), games=(dealt,))
    open_guided(app, table, LessonGuide(lesson, record, part))


class LessonGuide(Guide):
    """Holds everyone to the moves of one of the lesson's deals."""

    def __init__(self, lesson: Lesson, record: Record, part: int) -> None:
        self.lesson, self._games, self._part = lesson, record.games, part
        self._script = record.games[part].moves
        self._read = False
        self._stumbled_at: int | None = None

    def title(self) -> str:
        number = LESSONS.index(self.lesson) + 1
        return _("Lesson {number}: {title}").format(number=number, title=_(self.lesson.title))

    def prompt(self, view: View) -> str:
        if not self._script:
            return _("Here is another deal. Count your pairs: there are six, so you have won.")
        if self.is_done(view):
            return _("Well played!")
        if view.turn == LEARNER:
            return _(self._step(view).prompt)
        moved = any(move.seat == LEARNER for move in view.moves)
        return (
            _("Good. Now watch what the others do.") if moved else _("Watch how the trick starts.")
        )

    def waiting(self, view: View) -> bool:
        """A deal with no moves in it stays on show until the learner has looked."""
        return not self._script and not self._read

    def proceed(self) -> None:
        self._read = True

    def objection(self, view: View, move: Move) -> str | None:
        if move.cards == self._script[len(view.moves)].cards:
            return None
        self._stumbled_at = len(view.moves)
        return _(self._step(view).correction)

    def highlight(self, view: View) -> Cards:
        """The right cards, for the very first move and once the learner has tried others."""
        first = self.lesson is LESSONS[0] and not view.moves
        needed = first or self._stumbled_at == len(view.moves)
        return self._script[len(view.moves)].cards if needed else 0

    def reply(self, view: View) -> Move | None:
        return None if self.is_done(view) else self._script[len(view.moves)]

    def suggestion(self, view: View) -> Move | None:
        return self.reply(view)

    def is_done(self, view: View) -> bool:
        return len(view.moves) >= len(self._script)

    def finish(self, app: AppLike, view: View) -> None:
        if self._part + 1 < len(self._games):
            open_lesson(app, self.lesson, self._part + 1)
            return
        app.store.progress.finish_lesson(self.lesson.id)
        following = LESSONS[LESSONS.index(self.lesson) + 1 :]
        leave = Action("leave", _("Stop for now"), partial(close_table, app))
        if following:
            title = _("Lesson finished")
            onward = Action("next", _("Next lesson"), partial(open_lesson, app, following[0]))
        else:
            title = _("You are ready to play")
            onward = Action("next", _("Play a game"), partial(_play_for_real, app))
        actions = [leave, onward._replace(kind="primary")]
        app.push(Ending(app, title, _(self.lesson.moral), actions))

    def _step(self, view: View) -> Step:
        earlier = [move for game in self._games[: self._part] for move in game.moves]
        return self.lesson.steps[sum(move.seat == LEARNER for move in (*earlier, *view.moves))]


def _play_for_real(app: AppLike) -> None:
    app.home()
    play(app)
