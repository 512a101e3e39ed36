"""The review of a game: its graph, each decision's grade, and the better move on the table."""

from collections import Counter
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
from game.places import Review, TryAgain, Watch
from game.scenes.history.playback import Playback
from game.scenes.learn.drawings import draw_progress
from game.scenes.names import seat_name
from game.scenes.review.graph import GRADE_COLOURS, Graph, draw_badge
from game.session.analysis import Analysis
from game.session.worker import Job, Jobs
from game.ui import paint
from game.ui.board.tableau import Holding
from game.ui.dialog import Action, Dialog
from game.ui.layout import FILL, Stack, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text, shorten, width
from game.ui.theme import BAD, EGGSHELL, GOOD, INK, MUTED, WELL, Colour, mix
from game.ui.widgets.buttons import Button, IconButton
from game.ui.widgets.labels import Canvas, Divider, Label, Panel
from game.ui.widgets.scrolling import VirtualList

_SIDE = 272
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
    """Of the record's last game."""

    arrows_move_focus = False
    widest = 1300

    def __init__(self, app: Shell, worker: Jobs, record: Record, seat: int) -> None:
        super().__init__(app)
        self.playback = Playback(self, record, -1)
        self.playback.seat = seat
        self.analysis = Analysis(worker, self.playback.recording, seat)
        self._positions = [choice.position for choice in self.analysis.choices]
        self.playback.position = self._positions[0] if self._positions else 0
        self._table = self.rect
        self._punishing: tuple[int, Job[Punishment | None]] | None = None
        self._unpunished: set[int] = set()

    def title(self) -> str:
        return _("Review")

    def build_page(self, body: Rect) -> None:
        theme, playback = self.theme, self.playback
        left, side = columns(body, [FILL, theme.px(_SIDE)], theme.m)
        self._table, strip = rows(left, [FILL, theme.px(92)], theme.s)
        judged = self.analysis.judged.get(playback.position)
        playback.raised = judged.best.move.cards if judged else 0
        playback.place(self._table)
        if judged:
            self._mark(judged)
        self._add_summary()
        self._add_graph(strip)
        room = inset(self.add(Panel(side)).rect, theme.m)
        heights = [theme.text_px(196), theme.xs, FILL, theme.control]
        verdict, line, decisions, again = rows(room, heights, theme.s)
        if judged:
            self._add_verdict(inset(verdict, theme.xs, 0), judged)
            self._add_tag(judged.best.move)
        if judged and judged.grade not in (Grade.BEST, Grade.GOOD):
            decisions, watch = rows(decisions, [FILL, theme.control], theme.s)
            self._add_watch(watch)
        if not judged:
            self._add_story(inset(verdict, theme.xs, 0))
        self.add(Divider(line))
        self._add_decisions(decisions)
        live = not playback.recording.view(playback.position, playback.seat).over
        label = _("Try again from here")
        self.add(Button("again", again, label, self._try_again, "primary", "undo", enabled=live))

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

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.playback.draw(surface)

    def _add_summary(self) -> None:
        theme, analysis, playback = self.theme, self.analysis, self.playback
        room, eye = columns(self.header, [FILL, self.header.h], theme.l)
        if analysis.lacks_weights:
            trouble = _("No review: a file of the bots is missing or damaged.")
            self.add(Label(room, trouble, theme.body.tinted(BAD), "right"))
        elif analysis.failed:
            words, button = columns(room, [FILL, theme.px(150)], theme.m)
            trouble = _("The review could not be finished.")
            self.add(Label(words, trouble, theme.body.tinted(BAD), "right"))
            self.add(Button("retry", button, _("Try again"), analysis.retry))
        else:
            self.add(Canvas(room, self._draw_tally if analysis.done else self._draw_progress))
        shown, tip = playback.all_hands, _("Show all hands")
        self.add(IconButton("all-hands", eye, "eye", self._show_all, tip, selected=shown))

    def _draw_progress(self, surface: Surface, rect: Rect) -> None:
        theme, done, total = self.theme, len(self.analysis.judged), len(self._positions)
        words, bar = columns(rect, [FILL, theme.px(220)], theme.m)
        label = _("Studying your decisions: {done} of {total}").format(done=done, total=total)
        draw_text(surface, label, theme.body, words, "right")
        draw_progress(surface, bar, theme, done / max(1, total))

    def _draw_tally(self, surface: Surface, rect: Rect) -> None:
        theme, counts = self.theme, Counter(j.grade for j in self.analysis.judged.values())
        style, radius = theme.body.sized(theme.px(13)), theme.px(10)
        labels = {g: f"{counts[g]} × {grade_name(g).lower()}" for g in Grade if counts[g]}
        widths = [2 * radius + theme.px(6) + width(label, style) for label in labels.values()]
        places = columns(rect, [FILL, *widths], theme.m)[1:]
        for (grade, label), place in zip(labels.items(), places, strict=True):
            draw_badge(surface, (place.x + radius, place.centery), radius, grade)
            draw_text(surface, label, style, place, "right")

    def _add_graph(self, strip: Rect) -> None:
        theme, playback, at = self.theme, self.playback, self.playback.position
        back, graph, forward = columns(strip, [theme.control, FILL, theme.control], theme.s)
        grades = {position: judged.grade for position, judged in self.analysis.judged.items()}
        self.add(Graph(graph, self.analysis.curve(), grades, at, playback.last, playback.go))
        for name, place, icon, tip, target in (
            ("previous", back, "back", _("Previous move"), at - 1),
            ("next", forward, "next", _("Next move"), at + 1),
        ):
            going, live = partial(playback.go, target), 0 <= target <= playback.last
            self.add(IconButton(name, place, icon, going, tip, enabled=live))

    def _add_verdict(self, room: Rect, judged: Judgement) -> None:
        theme, stack = self.theme, Stack(room, self.theme.px(3))
        badge, heading = columns(
            stack.take(theme.heading.line_height), [theme.px(24), FILL], theme.s
        )
        self.add(Canvas(badge, lambda on, at: draw_badge(on, at.center, at.w // 2, judged.grade)))
        style = theme.heading.tinted(GRADE_COLOURS[judged.grade])
        self.add(Label(heading, grade_name(judged.grade), style))
        self._add_move(stack, _("You played"), judged.played, EGGSHELL)
        if judged.grade is not Grade.BEST:
            label = _("Slightly better") if judged.grade is Grade.GOOD else _("Better")
            self._add_move(stack, label, judged.best, GOOD)
        stack.skip(theme.px(3))
        rest = stack.take(room.h - stack.used - theme.px(3))
        reason = explain_hint(judged.motive, self.playback.record.rules, self.playback.names)
        self.add(Label(rest, reason, theme.body.sized(theme.text_px(14)), valign="top", wrap=True))

    def _mark(self, judged: Judgement) -> None:
        """Light up the cards that the reason points at."""
        playback = self.playback
        view = playback.recording.view(playback.position, playback.seat)
        hand = (tuple(in_order(view.hand, view.rules.suits)),)
        playback.board.hold(Holding(hand, selected=playback.raised, marked=judged.motive.highlight))

    def _add_watch(self, rect: Rect) -> None:
        position = self.playback.position

        def look() -> None:
            self._punishing = position, self.analysis.punish(self.playback.record, position)

        if position in self._unpunished:
            note = _("No deal was found to show the cost.")
            self.add(Label(rect, note, self.theme.caption, "center", wrap=True))
        else:
            label = _("Thinking…") if self._punishing else _("Watch what it costs")
            self.add(Button("watch", rect, label, look, icon="play", enabled=not self._punishing))

    def _show_punishment(self, position: int, found: Punishment | None) -> None:
        self.refresh()
        if found is None:
            self._unpunished.add(position)
            return
        words = _("For all you knew, the cards could have lain like this. Hard plays every seat.")
        if found.real:
            words = _("These are the cards as they really lay. Hard plays every seat.")
        self.app.go(Watch(found.punished, self.playback.seat, found.start, words, found.better))

    def _add_tag(self, best: Move) -> None:
        """Say on the table what the raised cards are, or that the best move raises none."""
        theme = self.theme
        words = _("Best move: the raised cards") if best.cards else _("Best move: pass")
        style = theme.strong.sized(theme.px(13)).tinted(INK)
        tag = Rect(0, 0, width(words, style) + theme.l, theme.px(24))
        tag.topleft = inset(self._table, theme.m).topleft
        self.add(Canvas(tag, lambda surface, rect: paint.rounded(surface, rect, GOOD, rect.h)))
        self.add(Label(tag, words, style, "center"))

    def _add_move(self, stack: Stack, label: str, option: Option, ink: Colour) -> None:
        theme = self.theme
        row = stack.take(theme.caption.line_height + theme.strong.line_height)
        note, figure = _("to win"), percent(option.chance)
        if self.playback.record.rules.scoring != "flat":
            # Here a move is graded by its points, which the chance alone would not explain.
            note, figure = chance_text(option.chance), expected_points_text(option.points)
        top, bottom = rows(row, [theme.caption.line_height, FILL])
        for line, left, right, style, tint in (
            (top, label, note, theme.caption, MUTED),
            (bottom, self._written(option.move), figure, theme.strong, ink),
        ):
            first, second = columns(line, [FILL, width(right, style)], theme.s)
            self.add(Label(first, left, style, elide=line is bottom))
            self.add(Label(second, right, style.tinted(tint), "right"))

    def _add_story(self, room: Rect) -> None:
        theme, playback, at = self.theme, self.playback, self.playback.position
        small = theme.body.sized(theme.text_px(14))
        sizes = [theme.heading.line_height, FILL, 3 * theme.caption.line_height]
        heading, story, advice = rows(room, sizes, theme.xs)
        self.add(Label(heading, playback.heading(), theme.heading))
        self.add(Label(story, playback.tell(at), small, valign="top", wrap=True, elide=True))
        if at in self._positions:
            note = _("This decision is still being studied.")
        elif self._positions:
            note = _("Pick a decision below. Each is judged only on what you could know then.")
        else:
            note = _("You had no choice to make in this game.")
        self.add(Label(advice, note, theme.caption, valign="bottom", wrap=True))

    def _add_decisions(self, rect: Rect) -> None:
        positions, at = self._positions, self.playback.position
        selected = positions.index(at) if at in positions else None

        def go(row: int) -> None:
            self.playback.go(positions[row])

        height = self.theme.text_px(34)
        self.add(
            VirtualList("decisions", rect, len(positions), height, self._draw_row, go, go, selected)
        )

    def _draw_row(self, surface: Surface, rect: Rect, row: int) -> None:
        theme, choice = self.theme, self.analysis.choices[row]
        sizes = [theme.text_px(22), FILL, theme.px(22)]
        number, words, badge = columns(inset(rect, theme.px(6), 0), sizes, theme.s)
        style = theme.body.sized(theme.text_px(14))
        draw_text(surface, str(choice.position + 1), theme.caption, number, "right")
        draw_text(surface, self._written(choice.move), style, words, elide=True)
        if judged := self.analysis.judged.get(choice.position):
            draw_badge(surface, badge.center, theme.px(10), judged.grade)
        else:
            paint.ring(surface, badge.center, theme.px(8), mix(WELL, MUTED, 0.4), theme.hairline)

    def _written(self, move: Move) -> str:
        return cards_text(move.cards, self.playback.record.rules) or _("Pass")

    def _show_all(self) -> None:
        self.playback.all_hands = not self.playback.all_hands

    def _try_again(self) -> None:
        self.app.go(TryAgain(self.playback.record, self.playback.seat, self.playback.position))
