"""The review of a game: its graph, each decision's grade, and the better move on the table."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from game.ai.coach.grades import Grade, Judgement, Option
from game.ai.coach.punishment import Punishment
from game.engine.cards import in_order
from game.engine.moves import Move
from game.engine.record import Record
from game.i18n.language import _
from game.i18n.learn.grades import expected_points_text, grade_name
from game.i18n.learn.reasons import chance_text, explain_hint, percent
from game.i18n.plays import cards_text
from game.i18n.spoken import sentences
from game.places import Review, TryAgain, Watch
from game.scenes.history.playback import Playback
from game.scenes.names import seat_name
from game.scenes.review.graph import GRADE_COLOURS, Graph, badge
from game.session.analysis import Analysis
from game.session.worker import Job, Jobs
from game.ui import paint
from game.ui.board.tableau import Holding
from game.ui.dialog import Action, Dialog
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import shorten
from game.ui.theme import BAD, EGGSHELL, GOOD, INK, MUTED, WELL, Colour, Theme, mix
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Divider,
    Heading,
    IconButton,
    Label,
    Layers,
    Panel,
    ProgressBar,
    Row,
    Scroll,
    VirtualList,
    Widget,
)

_DECISION_KEYS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


def ask_whose_moves(app: Shell, record: Record) -> None:
    """Go on to the review, asking first if several people played."""
    people = {number: seat for number, seat in enumerate(record.seats) if not seat.bot}
    if len(people) < 2:
        app.go(Review(record, next(iter(people), 0)))
        return
    style, room = app.theme.strong, app.theme.px(150)
    names = {number: shorten(seat_name(app, seat), style, room) for number, seat in people.items()}
    choices = [Action(f"seat-{n}", names[n], partial(app.go, Review(record, n))) for n in people]
    app.push(Dialog(app, _("Review"), _("Whose moves should be reviewed?"), choices))


class ReviewScene(Page):
    """Reviews the record's last game."""

    arrows_move_focus = False
    widest = 1300

    def __init__(self, app: Shell, worker: Jobs, record: Record, seat: int) -> None:
        super().__init__(app)
        self.playback = Playback(self, record, -1)
        self.playback.seat = seat
        self.analysis = Analysis(worker, self.playback.recording, seat)
        self._positions = [choice.position for choice in self.analysis.choices]
        self.playback.position = self._positions[0] if self._positions else 0
        self._punishing: tuple[int, Job[Punishment | None]] | None = None
        self._unpunished: set[int] = set()

    def title(self) -> str:
        return _("Review")

    def tools(self) -> Sequence[Child]:
        shown, tip = self.playback.all_hands, _("Show all hands")
        show_all = partial(setattr, self.playback, "all_hands", not shown)
        return [*self._summary(), IconButton("all-hands", "eye", show_all, tip, selected=shown)]

    def content(self) -> Widget:
        playback, judged = self.playback, self._judged
        playback.raised = judged.best.move.cards if judged else 0
        table = Layers(playback.table(), judged and self._best_move_tag(judged.best.move))
        live = not playback.recording.view(playback.position, playback.seat).over
        label = _("Try again from here")
        side = Panel(
            (self._verdict(judged) if judged else self._story()).sized(height=214),
            Divider(),
            self._decisions(),
            judged and judged.grade not in (Grade.BEST, Grade.GOOD) and self._watch_button(),
            Button("again", label, self._try_again, "primary", "undo", enabled=live),
            padding=12,
        )
        return Row(Column(table.grow(), self._graph()).grow(), side.sized(264), gap=12)

    def build(self) -> None:
        """Once the board is laid out, light up the cards that the reason points at."""
        super().build()
        if judged := self._judged:
            playback, marked = self.playback, judged.motive.highlight
            view = playback.recording.view(playback.position, playback.seat)
            hand = (tuple(in_order(view.hand, view.rules.suits)),)
            playback.board.hold(Holding(hand, selected=playback.raised, marked=marked))

    def update(self, dt: float) -> None:
        self.playback.update(dt)
        if self.analysis.poll():
            self.refresh()
        if self._punishing and self._punishing[1].done:
            (position, job), self._punishing = self._punishing, None
            self._show_punishment(position, job.result)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in _DECISION_KEYS:
            at, step = self.playback.position, _DECISION_KEYS[event.key]
            onward = [p for p in self._positions[::step] if (p - at) * step > 0]
            self.playback.go(onward[0] if onward else at)
            return True
        return self.playback.handle(event)

    @property
    def _judged(self) -> Judgement | None:
        return self.analysis.judged.get(self.playback.position)

    def _summary(self) -> list[Widget]:
        analysis = self.analysis
        if analysis.lacks_weights:
            trouble = _("No review: a file of the bots is missing or damaged.")
            return [Label(trouble, ink=BAD, lines=1).announced()]
        if analysis.failed:
            failure = Label(_("The review could not be finished."), ink=BAD, lines=1).announced()
            return [failure, Button("retry", _("Try again"), analysis.retry)]
        if not analysis.done:
            done, total = len(analysis.judged), len(self._positions)
            words = _("Studying your decisions: {done} of {total}").format(done=done, total=total)
            return [
                Label(words, lines=1),
                ProgressBar(done / max(1, total), self.title()).sized(180),
            ]
        counts = Counter(judged.grade for judged in analysis.judged.values())
        style = self.theme.body.sized(self.theme.px(13))
        return [
            Row(
                badge(g, 20), Label(f"{counts[g]} × {grade_name(g).lower()}", style, lines=1), gap=4
            )
            for g in Grade
            if counts[g]
        ]

    def _graph(self) -> Widget:
        playback, at = self.playback, self.playback.position

        def step(ident: str, icon: str, tip: str, target: int) -> Widget:
            live = 0 <= target <= playback.last
            return IconButton(ident, icon, partial(playback.go, target), tip, enabled=live)

        grades = {position: judged.grade for position, judged in self.analysis.judged.items()}
        return Row(
            step("previous", "back", _("Previous move"), at - 1),
            Graph(self.analysis.curve(), grades, at, playback.last, playback.go).grow(),
            step("next", "next", _("Next move"), at + 1),
            align="stretch",
        ).sized(height=88)

    def _verdict(self, judged: Judgement) -> Widget:
        grade = judged.grade
        heading = Heading(grade_name(grade), ink=GRADE_COLOURS[grade])
        better = _("Slightly better") if grade is Grade.GOOD else _("Better")
        reason = explain_hint(judged.motive, self.playback.record.rules, self.playback.names)
        verdict = Column(
            Row(badge(grade, 24), heading.grow()),
            self._option(_("You played"), judged.played, EGGSHELL),
            grade is not Grade.BEST and self._option(better, judged.best, GOOD),
            Scroll("reason", Label(reason, size=14)),
            gap=2,
            padding=(4, 0),
        )
        return verdict.named(sentences(self.playback.heading(), verdict.words())).announced()

    def _option(self, caption: str, option: Option, ink: Colour) -> Widget:
        note, figure = _("to win"), percent(option.chance)
        if self.playback.record.rules.scoring != "flat":
            # Here a move is graded by its points, which the chance alone would not explain.
            note, figure = chance_text(option.chance), expected_points_text(option.points)
        move = Column(
            Label(caption, "caption", lines=1),
            Label(self._written(option.move), "strong", elide=True),
            gap=0,
        )
        worth = Column(Label(note, "caption"), Label(figure, "strong", ink), gap=0, align="end")
        return Row(move.grow(), worth)

    def _watch_button(self) -> Widget:
        position = self.playback.position

        def look() -> None:
            self._punishing = position, self.analysis.punish(self.playback.record, position)

        if position in self._unpunished:
            return Label(
                _("No deal was found to show the cost."), "caption", align="center"
            ).announced()
        label = _("Thinking…") if self._punishing else _("Watch what it costs")
        return Button("watch", label, look, icon="play", enabled=not self._punishing)

    def _show_punishment(self, position: int, found: Punishment | None) -> None:
        self.refresh()
        if found is None:
            self._unpunished.add(position)
            return
        words = _("For all you knew, the cards could have lain like this. Hard plays every seat.")
        if found.real:
            words = _("These are the cards as they really lay. Hard plays every seat.")
        self.app.go(Watch(found.punished, self.playback.seat, found.start, words, found.better))

    def _best_move_tag(self, best: Move) -> Widget:
        """Says on the table what the raised cards are, or that the best move raises none."""

        def pill(surface: Surface, rect: Rect, _theme: Theme) -> None:
            paint.rounded(surface, rect, GOOD, rect.h)

        words = _("Best move: the raised cards") if best.cards else _("Best move: pass")
        style = self.theme.strong.sized(self.theme.px(13))
        said = _("Best move: {cards}").format(cards=self._written(best)) if best.cards else words
        tag = Column(Label(words, style, INK).named(said), padding=(10, 3), ground=pill)
        return Column(tag, padding=12, align="start")

    def _story(self) -> Widget:
        playback, at = self.playback, self.playback.position
        if at in self._positions:
            note = _("This decision is still being studied.")
        elif self._positions:
            note = _("Pick a decision below. Each is judged only on what you could know then.")
        else:
            note = _("You had no choice to make in this game.")
        story = Scroll("story", Label(playback.tell(at), size=14).announced())
        return Column(Heading(playback.heading()), story, Label(note, "caption"), padding=(4, 0))

    def _decisions(self) -> Widget:
        positions, at = self._positions, self.playback.position
        selected = positions.index(at) if at in positions else None

        def go(row: int) -> None:
            self.playback.go(positions[row])

        name = _("Your decisions")
        return VirtualList("decisions", name, len(positions), 34, self._decision, go, go, selected)

    def _decision(self, row: int) -> Widget:
        def draw_waiting(surface: Surface, rect: Rect) -> None:
            paint.ring(
                surface, rect.center, self.theme.px(8), mix(WELL, MUTED, 0.4), self.theme.hairline
            )

        choice = self.analysis.choices[row]
        judged = self.analysis.judged.get(choice.position)
        return Row(
            Label(str(choice.position + 1), "caption", align="right", lines=1).sized(24),
            Label(self._written(choice.move), elide=True, size=14).grow(),
            badge(judged.grade, 20, named=True) if judged else Decoration(draw_waiting).sized(20),
            padding=(6, 0),
        )

    def _written(self, move: Move) -> str:
        return cards_text(move.cards, self.playback.record.rules) or _("Pass")

    def _try_again(self) -> None:
        self.app.go(TryAgain(self.playback.record, self.playback.seat, self.playback.position))
