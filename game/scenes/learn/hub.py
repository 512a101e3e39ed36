"""The way in to everything that teaches."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.ai.coach.puzzles import PUZZLE_FILES, all_puzzles
from game.engine.cards import Card, cards_in, parse_cards
from game.i18n.dates import today
from game.i18n.language import _
from game.i18n.learn.daily import streak_text
from game.i18n.learn.lessons import LESSONS
from game.i18n.standing import practice_text
from game.modes import daily
from game.modes.seating import learner
from game.places import Place, Review
from game.scenes.learn.drawings import draw_fan, draw_progress
from game.storage.history import Filter
from game.storage.store import Store
from game.ui.layout import FILL, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets.buttons import Choice, Tile


class _Poster(NamedTuple):
    title: str
    blurb: str
    cards: list[Card]
    status: str
    share: float


class LearnScene(Page):
    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store

    def title(self) -> str:
        return _("Learn")

    def build_page(self, body: Rect) -> None:
        theme, app = self.theme, self.app
        top, foot = rows(body, [FILL, theme.text_px(84)], theme.px(16))
        posters = (
            ("tutorial", self._tutorial(), Place.LESSONS),
            ("puzzles", self._puzzles(), Place.PUZZLES),
            ("daily", self._daily(), Place.DAILY),
            ("practice", self._practice(), Place.PRACTICE),
        )
        for (name, poster, to), place in zip(posters, columns(top, 4, theme.m), strict=True):
            opening = partial(app.go, to)
            self.add(Tile(name, place, opening, partial(self._draw_poster, poster)))
        left, right = columns(foot, 2, theme.px(16))
        about = _("See each decision graded, and what was better.")
        title = _("Review your last game")
        self.add(Choice("review", left, title, about, self._review, "chart"))
        title, about = _("Play a friend’s deal"), _("Enter a deal code to get the very same cards.")
        self.add(Choice("code", right, title, about, partial(app.go, Place.DEAL_CODE), "cards"))

    def _tutorial(self) -> _Poster:
        done = sum(lesson.id in self._store.progress.lessons for lesson in LESSONS)
        return _Poster(
            _("Tutorial"),
            _("Eight short lessons at the table. Ten minutes, and you can play."),
            cards_in(parse_cards("3S 4D 5C 6H")),
            _("{done} of {total} finished").format(done=done, total=len(LESSONS)),
            done / len(LESSONS),
        )

    def _puzzles(self) -> _Poster:
        puzzles = [puzzle for preset in PUZZLE_FILES for puzzle in all_puzzles(preset)]
        solved = self._store.progress.puzzles
        done = sum(puzzle.id in solved for puzzle in puzzles)
        return _Poster(
            _("Puzzles"),
            _("Endgames in which one move wins, whatever the others hold."),
            cards_in(parse_cards("7D KS 2H")),
            _("{done} of {total} solved").format(done=done, total=len(puzzles)),
            done / len(puzzles),
        )

    def _daily(self) -> _Poster:
        done = today() in self._store.progress.daily_days
        days = daily.current_streak(self._store)
        status = _("Played today") if done else _("Not played yet")
        return _Poster(
            _("Daily deal"),
            _("One deal a day, the same for everyone. Keep your streak going."),
            cards_in(parse_cards("AS AC AD AH")),
            f"{status} · {streak_text(days)}" if days else status,
            float(done),
        )

    def _practice(self) -> _Poster:
        book = self._store.practice.of(learner(self._store).profile)
        total = book.learnt + len(book.exercises)
        return _Poster(
            _("Practice"),
            _("Mistakes from your own games come back until you get them right."),
            cards_in(parse_cards("9C QH")),
            practice_text(len(book.due(today())), bool(total)),
            book.learnt / max(1, total),
        )

    def _draw_poster(self, poster: _Poster, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        heights = [FILL, theme.title.line_height, 4 * theme.body.line_height, theme.m]
        picture, title, blurb, bar, status = rows(
            inset(rect, theme.m, theme.l), [*heights, theme.caption.line_height], theme.s
        )
        picture = inset(picture, 0, max(0, picture.h - theme.px(140)) // 2)
        draw_fan(surface, picture, poster.cards, self.app.settings.four_colour)
        draw_text(surface, poster.title, theme.title.sized(theme.px(24)), title, "center")
        draw_text(surface, poster.blurb, theme.body.tinted(MUTED), blurb, "center", "top", True)
        draw_progress(surface, bar, theme, poster.share)
        draw_text(surface, poster.status, theme.caption.tinted(GOLD_LIGHT), status, "center")

    def _review(self) -> None:
        """The person's own, or anyone's while theirs is not known."""
        history, person = self._store.history, learner(self._store).profile
        career = self._store.career(person)
        latest = history.games(Filter(person if career and career.latest else None), limit=1)
        if record := latest and history.record_of(latest[0].id):
            self.app.go(Review(record))
        else:
            self.app.toast(_("Finish a game, and each of your decisions is graded here."))
