"""The way in to everything that teaches."""

from functools import partial
from typing import NamedTuple

from game.ai.coach.puzzles import PUZZLE_FILES, all_puzzles
from game.engine.cards import Card, cards_in, parse_cards
from game.i18n.dates import today
from game.i18n.language import _
from game.i18n.learn.daily import streak_text
from game.i18n.learn.lessons import LESSONS
from game.i18n.spoken import sentences
from game.i18n.standing import practice_text
from game.modes import daily
from game.modes.seating import learner
from game.places import Place, Review
from game.scenes.learn.drawings import fan
from game.storage.history import Filter
from game.storage.store import Store
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import Column, Grid, Icon, Label, ProgressBar, Row, Tile, Widget, with_note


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

    def content(self) -> Widget:
        posters = Row(
            self._tile("tutorial", self._tutorial(), Place.LESSONS),
            self._tile("puzzles", self._puzzles(), Place.PUZZLES),
            self._tile("daily", self._daily(), Place.DAILY),
            self._tile("practice", self._practice(), Place.PRACTICE),
            gap=12,
        )
        review = with_note(
            _("Review your last game"), _("See each decision graded, and what was better.")
        )
        code = with_note(
            _("Play a friend’s deal"), _("Enter a deal code to get the very same cards.")
        )
        enter_code = partial(self.app.go, Place.DEAL_CODE)
        others = Grid(
            Tile(
                "review",
                self._review,
                Row(Icon("chart", 26), review.grow(), gap=12),
                padding=(16, 4),
            ),
            Tile("code", enter_code, Row(Icon("cards", 26), code.grow(), gap=12), padding=(16, 4)),
            across=2,
            gap=12,
        )
        return Column(posters.grow(), others.sized(height=84), gap=12)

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

    def _tile(self, ident: str, poster: _Poster, to: Place) -> Widget:
        tile = Tile(
            ident,
            partial(self.app.go, to),
            fan(poster.cards, 140),
            Label(poster.title, self.theme.title.sized(self.theme.px(24)), align="center", lines=1),
            Column(Label(poster.blurb, ink=MUTED, align="center")).sized(height=96),
            ProgressBar(poster.share, poster.status),
            Label(poster.status, "caption", GOLD_LIGHT, align="center", lines=1),
            gap=8,
            padding=(12, 20),
        )
        return tile.named(sentences(poster.title, poster.blurb, poster.status)).grow()

    def _review(self) -> None:
        """Review the person's last game, or anyone's if none of theirs is known."""
        if self._store.history_progress(patience=2) is not None:
            self.app.go(Place.HISTORY)  # which shows how the rebuilding of the index is going
            return
        history, person = self._store.history, learner(self._store).profile
        career = history.career(person)
        latest = history.games(Filter(person if career.latest else None), limit=1)
        if record := latest and history.record_of(latest[0].id):
            self.app.go(Review(record))
        else:
            self.app.toast(_("Finish a game, and each of your decisions is graded here."))
