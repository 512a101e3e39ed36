"""The review of a game: its graph, each decision's grade, and the better move on the table."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from game.ai.coach.grades import Judgement, costs_by_theme, key_moments
from game.ai.coach.punishment import Punishment
from game.engine.cards import in_order
from game.engine.moves import Kind, Move
from game.engine.record import Record
from game.i18n.language import _
from game.i18n.learn.review import decision_text
from game.i18n.spoken import sentences
from game.places import Review, ThemePage, TryAgain, Watch
from game.scenes.history.playback import Playback, PlaybackPage
from game.scenes.names import seat_name
from game.scenes.review.graph import Graph, badge
from game.scenes.review.verdict import summing_up, verdict
from game.session.analysis import Studies
from game.session.worker import Job, Jobs
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.board.tableau import Holding
from game.ui.dialog import Action, Dialog
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Shell
from game.ui.text import shorten
from game.ui.theme import BAD, GOOD, INK, MUTED, WELL, Theme, mix
from game.ui.widgets import (
    Button,
    CardRow,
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
    Spacer,
    VirtualList,
    Widget,
)

_FEW = 3  # decisions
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


class ReviewScene(PlaybackPage):
    """Reviews the record's last game."""

    default_focus = "onward"

    def __init__(
        self, app: Shell, worker: Jobs, studies: Studies, record: Record, seat: int
    ) -> None:
        super().__init__(app)
        self.playback = Playback(self, record, -1)
        self.playback.seat = seat
        self.analysis = studies.of(worker, self.playback.recording, seat)
        self._positions = [choice.position for choice in self.analysis.choices]
        self._picked: int | None = 0
        """Which decision is meant where a position has several. None is the summing up."""
        self._has_picked = False
        self.playback.position = self._opened_at = self._positions[0] if self._positions else 0
        self._punishing: tuple[int, Job[Punishment | None]] | None = None
        self._unpunished: set[int] = set()
        if self.analysis.done and self._positions:
            self._pick(next(iter(self._moments), None))

    def title(self) -> str:
        return _("Review")

    def tools(self) -> Sequence[Child]:
        shown, tip = self.playback.all_hands, _("Show all hands")
        show_all = partial(setattr, self.playback, "all_hands", not shown)
        playback, number = self.playback, self._number
        live = not playback.recording.view(playback.position, playback.seat).over
        return [
            self._judged and number is not None and self._watch_button(number),
            live and Button("again", _("Try again from here"), self._try_again, icon="undo"),
            IconButton("all-hands", "eye", show_all, tip, selected=shown),
        ]

    def content(self) -> Widget:
        playback, judged = self.playback, self._judged
        playback.raised = judged.best.move.cards if judged else 0
        table = Layers(playback.table(), judged and self._best_move_tag(judged.best.move))
        said = self._summing_up() if self._is_summing_up else self._verdict() or self._story()
        if len(self._positions) > _FEW:
            said.sized(height=244)
        else:  # The picture has only what the words leave.
            said = Column(said, Illustration("menu/waiting").grow(), gap=4).sized(height=0).grow()
        # Its height is the same for every decision, so that the list stays under the pointer.
        side = Panel(
            said,
            Divider(),
            self._decisions(),
            self._progress() or self._onward_button(),
            padding=12,
            gap=6,
        )
        return Row(Column(table.grow(), self._graph()).grow(), side.sized(284), gap=12)

    def build(self) -> None:
        """Once the board is laid out, light up the best move."""
        super().build()
        if self._judged:
            playback, best = self.playback, self.playback.raised
            view = playback.recording.view(playback.position, playback.seat)
            hand = (tuple(in_order(view.hand, view.rules.suits)),)
            playback.board.hold(Holding(hand, selected=best, marked=best))

    def update(self, dt: float) -> None:
        self.playback.update(dt)
        if self.analysis.poll():
            if self.analysis.done and self._is_untouched and self._positions:
                self._pick(next(iter(self._moments), None))
            self.refresh()
        if self._punishing and self._punishing[1].done:
            (number, job), self._punishing = self._punishing, None
            self._show_punishment(number, job.result)

    def handle(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in _DECISION_KEYS:
            return self.playback.handle(event)
        step, at, number = _DECISION_KEYS[event.key], self.playback.position, self._number
        places = list(enumerate(self._positions))[::step]
        onward = [n for n, p in places if (p - at if number is None else n - number) * step > 0]
        if onward or (step > 0 and self.analysis.done):
            self._pick(onward[0] if onward else None)
        return True

    @property
    def _is_untouched(self) -> bool:
        """It then moves to its key moment once all is judged, and gives no verdict till then."""
        return not self._has_picked and self.playback.position == self._opened_at

    def _pick(self, number: int | None) -> None:
        self._picked, self._has_picked = number, True
        self.playback.go(self.playback.last if number is None else self._positions[number])

    @property
    def _number(self) -> int | None:
        """Of the decision on show."""
        here = [n for n, at in enumerate(self._positions) if at == self.playback.position]
        return self._picked if self._picked in here else next(iter(here), None)

    @property
    def _judged(self) -> Judgement | None:
        number, judged = self._number, self.analysis.judged
        if number is None or number >= len(judged) or self._is_untouched:
            return None
        return judged[number]

    @property
    def _moments(self) -> list[int]:
        """In the order of play."""
        return sorted(key_moments(self.analysis.judged)) if self.analysis.done else []

    @property
    def _is_summing_up(self) -> bool:
        at_the_end = self.playback.position == self.playback.last
        return at_the_end and self.analysis.done and bool(self._positions)

    def _summing_up(self) -> Widget:
        summary = summing_up(self.analysis.judged, self.analysis.in_points)
        return summary.named(summary.words()).announced()

    def _onward_button(self) -> Widget | None:
        """Through the key moments to the summing up, and from there to the theme's lesson."""
        if not (self.analysis.done and self._positions):
            return None
        if self._is_summing_up:
            for theme in costs_by_theme(self.analysis.judged):  # the costliest comes first
                study = partial(self.app.go, ThemePage(theme))
                return Button("study", _("Work on it"), study, "primary")
            return None
        here = self.playback.position, self._number or 0
        later = [n for n in self._moments if (self._positions[n], n) > here]
        label = _("Next key moment") if later else _("Sum it up")
        return Button("onward", label, partial(self._pick, next(iter(later), None)), "primary")

    def _progress(self) -> Widget | None:
        """How far the study has got, or why it has stopped."""
        analysis = self.analysis
        if analysis.lacks_weights:
            trouble = _("No review: a file of the bots is missing or damaged.")
            return Label(trouble, ink=BAD, size=14).announced()
        if analysis.failed:
            failure = Label(_("The review could not be finished."), ink=BAD, size=14).announced()
            return Column(failure, Button("retry", _("Try again"), analysis.retry), gap=4)
        if analysis.done:
            return None
        done, total = len(analysis.judged), len(self._positions)
        words = _("Studying your decisions: {done} of {total}").format(done=done, total=total)
        bar = ProgressBar(done / max(1, total), self.title())
        return Column(Label(words, align="center", lines=1, size=14), bar, gap=4).sized(height=38)

    def _graph(self) -> Widget:
        playback, at = self.playback, self.playback.position

        def step(ident: str, icon: str, tip: str, target: int) -> Widget:
            live = 0 <= target <= playback.last
            return IconButton(ident, icon, partial(playback.go, target), tip, enabled=live)

        analysis = self.analysis
        worst_last = sorted(
            zip(self._positions, analysis.judged, strict=False), key=lambda pair: pair[1].loss
        )
        grades = {position: judged.grade for position, judged in worst_last}
        graph = Graph(analysis.curve(), grades, at, playback.last, playback.go, analysis.in_points)
        return Row(
            step("previous", "back", _("Previous move"), at - 1),
            graph.grow(),
            step("next", "next", _("Next move"), at + 1),
            align="stretch",
        ).sized(height=96)

    def _verdict(self) -> Widget | None:
        number, judged = self._number, self._judged
        if number is None or judged is None:
            return None
        choice, names = self.analysis.choices[number], self.playback.names
        move = _("Move {move} of {moves}").format(
            move=choice.position + 1, moves=self.playback.last
        )
        # The note comes only once all is judged, and must not have the verdict said again.
        words = sentences(move, verdict(choice, judged, names, "").words())
        note = _("Key moment") * (number in self._moments)
        return verdict(choice, judged, names, note).named(words).announced()

    def _watch_button(self, number: int) -> Widget | None:
        def look() -> None:
            self._punishing = number, self.analysis.punish(self.playback.record, number)

        if not self.analysis.can_punish(number):
            return None
        if number in self._unpunished:
            return Label(
                _("No deal was found to show the cost."), "caption", align="center"
            ).announced()
        label = _("Thinking…") if self._punishing else _("Watch what it costs")
        return Button("watch", label, look, icon="play", enabled=not self._punishing)

    def _show_punishment(self, number: int, found: Punishment | None) -> None:
        self.refresh()
        if found is None:
            self._unpunished.add(number)
            return
        words = _("For all you knew, the cards could have lain like this.")
        if found.real:
            words = _("These are the cards as they really lay.")
        words += " " + _("From here, a strong bot plays every hand, yours too.")
        seat, table = self.playback.seat, self.playback.board.scenery.name
        self.app.go(Watch(found.punished, seat, found.start, words, found.better, table))

    def _best_move_tag(self, best: Move) -> Widget:
        """Says on the table what the raised cards are, or that the best move raises none."""

        def pill(surface: Surface, rect: Rect, theme: Theme) -> None:
            paint.rounded(surface, rect, GOOD, theme.m)

        choice = self.analysis.choices[self._number or 0]
        written = decision_text(best, choice.question, choice.view.rules)
        words = _("Best move: {cards}").format(cards=written)
        style = self.theme.strong.sized(self.theme.px(13))
        tag = Column(Label(words, style, INK), padding=(10, 3), ground=pill)
        if best.cards.bit_count() > 3:  # It wraps, to stay clear of the pile.
            tag.sized(140)
        # It lies just above the hand, which is below whatever stands on the table.
        above = Column(tag, align="start", justify="end").sized(height=0).grow(7)
        return Column(above, Spacer().grow(3), padding=(12, 0), gap=0)

    def _story(self) -> Widget:
        playback, at = self.playback, self.playback.position
        if self._number is not None and self._number < len(self.analysis.judged):
            note = _("Pick a graded decision below, or wait for the key moments.")
        elif at in self._positions:
            note = _("This decision is still being studied.")
        elif self._positions:
            note = _("Pick a decision below. Each is judged only on what you could know then.")
        else:
            note = _("You had no choice to make in this game.")
        told = Label(playback.tell(at), size=14)
        story = Scroll("story", told if at in self._positions else told.announced())
        return Column(
            Heading(playback.heading()),
            self._last_move().sized(height=104),
            story,
            Label(note, "caption"),
            gap=6,
            padding=(4, 0),
        )

    def _last_move(self) -> Widget:
        """Who moved last, beside what they played. At the deal, it is everyone at the table."""
        playback, seats = self.playback, self.playback.record.seats
        if playback.position == 0:
            shown: list[Widget] = [seat_face(self.app, seat, 52, "happy") for seat in seats]
        else:
            move = playback.game.moves[playback.position - 1]
            cards = in_order(
                move.cards if move.kind is Kind.PLAY else 0, playback.record.rules.suits
            )
            shown = [seat_face(self.app, seats[move.seat], 64, "happy" if cards else "neutral")]
            if cards:
                shown.append(CardRow(cards, 72, overlap=True))
            elif move.kind is Kind.PASS:
                shown.append(Label(_("Pass"), "heading"))
        return Row(*shown, padding=(10, 4), justify="center", ground=cloth("jade"))

    def _decisions(self) -> Widget:
        """A short list leaves its room to the coach."""
        name, count, pick = _("Your decisions"), len(self._positions), self._pick
        rows = VirtualList("decisions", name, count, 30, self._decision, pick, pick, self._number)
        return rows if count > _FEW else rows.grow(0).sized(height=34 * count)

    def _decision(self, row: int) -> Widget:
        def draw_waiting(surface: Surface, rect: Rect) -> None:
            paint.ring(
                surface, rect.center, self.theme.px(8), mix(WELL, MUTED, 0.4), self.theme.hairline
            )

        choice = self.analysis.choices[row]
        judged = self.analysis.judged[row] if row < len(self.analysis.judged) else None
        written = decision_text(choice.move, choice.question, choice.view.rules)
        move = _("Move {n}").format(n=choice.position + 1)
        return Row(
            Label(move, "caption", lines=1, size=11).sized(52),
            Label(written, elide=True, size=14).grow(),
            badge(judged.grade, 20, named=True) if judged else Decoration(draw_waiting).sized(20),
            padding=(6, 0),
        )

    def _try_again(self) -> None:
        self.app.go(TryAgain(self.playback.record, self.playback.seat, self.playback.position))
