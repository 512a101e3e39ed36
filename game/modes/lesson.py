"""A lesson: everyone is held to the moves of its deals, and the learner is told each one."""

import json

from game.assets_path import ASSETS
from game.engine.cards import Cards
from game.engine.moves import Move, play_move
from game.engine.record import Game, Record
from game.engine.record_json import record_from_json
from game.engine.view import View
from game.i18n.glance import LISTED
from game.i18n.language import _
from game.i18n.learn.course import StrategyLesson
from game.i18n.learn.lessons import GAME_LESSONS, LESSONS, Lesson, Step
from game.modes.seating import learner, remembered_table, with_names
from game.places import LessonTable, NewMatch, Place
from game.session.match import Match
from game.session.messages import Ending, NextAction, Prompt
from game.session.mode import Mode
from game.storage.progress import Progress
from game.storage.store import Store

LEARNER = 0


def lesson_record(lesson: Lesson | StrategyLesson) -> Record:
    """The lesson's deals, each with every move that is to be made."""
    return record_from_json(json.loads((ASSETS / "lessons" / f"{lesson.id}.json").read_bytes()))


def lesson_script(game: Game) -> tuple[Move, ...]:
    """A deal's moves. The card given back for a tribute counts as the first."""
    tribute = game.tribute
    return (play_move(tribute.payee, tribute.back or 0), *game.moves) if tribute else game.moves


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in (*LESSONS, *GAME_LESSONS) if lesson.id == name)


def next_lesson(progress: Progress) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.id not in progress.lessons), None)


class ScriptedMode(Mode):
    """What the tutorial and the strategy course share."""

    _stumbled_at: int | None

    def __init__(self, store: Store, lesson: Lesson | StrategyLesson, begins: int = 0) -> None:
        """The first `begins` moves have been made when the learner sits down."""
        self._id, self._steps, self._store, self._begins = lesson.id, lesson.steps, store, begins
        record = lesson_record(lesson)
        self._whole = with_names(record._replace(seats=(learner(store), *record.seats[1:])))
        super().__init__(self._start_deal(0))

    def title(self) -> str:
        raise NotImplementedError

    def ending(self) -> Ending:
        raise NotImplementedError

    def prompt(self, view: View) -> Prompt:
        # A deal with no moves in it stays on show until the learner has looked.
        waiting = not self._script and not self._read
        return Prompt(
            self.title(),
            self._words(view),
            self._highlight(view),
            waiting,
            tracker=self._begins > 0,
        )

    def proceed(self) -> None:
        self._read = True

    def objection(self, view: View, move: Move) -> str | None:
        due = self._script[_made(view)]
        if (move.kind, move.cards) == (due.kind, due.cards):
            return None
        self._stumbled_at = _made(view)
        return _(self._step(view).correction)

    def reply(self, view: View) -> Move | None:
        return None if self.is_done(view) else self._script[_made(view)]

    def suggestion(self, view: View) -> Move | None:
        return self.reply(view)

    def is_done(self, view: View) -> bool:
        return _made(view) >= len(self._script)

    def finish(self, match: Match) -> Ending | None:
        if self._deal + 1 < len(self._whole.games):
            return None
        self._store.progress.finish_lesson(self._id)
        return self.ending()

    def following(self, match: Match) -> Record | None:
        return self._start_deal(self._deal + 1) if self._deal + 1 < len(self._whole.games) else None

    def _start_deal(self, number: int) -> Record:
        game = self._whole.games[number]
        self._deal, self._script, self._read = number, lesson_script(game), False
        self._stumbled_at = None
        due = game.tribute and game.tribute._replace(back=None)
        begun = game._replace(hands=game.dealt, moves=game.moves[: self._begins], tribute=due)
        return self._whole._replace(games=(begun,))

    def _words(self, view: View) -> str:
        if not self._script:
            return _("Here is another deal. Count your pairs: there are six, so you have won.")
        if self.is_done(view):
            return _("Well played!")
        if view.turn == LEARNER:
            return _(self._step(view).prompt)
        if any(move.seat == LEARNER for move in view.moves[self._begins :]):
            return _("Good. Now watch what the others do.")
        return _("Watch how the trick starts.")

    def _highlight(self, view: View) -> Cards:
        """The right cards, for the very first move and once the learner has tried others."""
        first = self._id == LESSONS[0].id and not view.moves
        needed = view.seat == LEARNER and (first or self._stumbled_at == _made(view))
        return self._script[_made(view)].cards if needed else 0

    def _step(self, view: View) -> Step:
        earlier = [move for game in self._whole.games[: self._deal] for move in lesson_script(game)]
        made = (*earlier, *self._script[self._begins : _made(view)])
        return self._steps[sum(move.seat == LEARNER for move in made)]


class LessonMode(ScriptedMode):
    def __init__(self, store: Store, lesson: Lesson, aside: bool = False) -> None:
        super().__init__(store, lesson)
        self.lesson, self._aside = lesson, aside

    def title(self) -> str:
        title = _(self.lesson.title)
        if self.lesson not in LESSONS:
            return title
        number = LESSONS.index(self.lesson) + 1
        return _("Lesson {number}: {title}").format(number=number, title=title)

    def ending(self) -> Ending:
        leave = NextAction("leave", _("Stop for now"), Place.AWAY_FROM_TABLE)
        title = _("You are ready to play")
        if self._aside:
            return Ending((leave._replace(label=_("Continue")),), title, _(self.lesson.moral))
        if self.lesson in GAME_LESSONS:
            table = remembered_table(self._store)
            game = NewMatch(LISTED[self.lesson.id], table.seats, table.goal)
            next_action = NextAction("next", _("Play a game"), game)
        elif following := LESSONS[LESSONS.index(self.lesson) + 1 :]:
            title = _("Lesson finished")
            next_action = NextAction("next", _("Next lesson"), LessonTable(following[0].id))
        else:
            next_action = NextAction("next", _("Play a game"), Place.LAST_TABLE)
        return Ending((leave, next_action), title, _(self.lesson.moral))


def _made(view: View) -> int:
    """How far through its script the deal is."""
    return len(view.moves) + (view.tribute is not None and not view.tribute_due)
