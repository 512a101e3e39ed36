"""A member's game beside the person's, from the first move in which they differ."""

from collections.abc import Sequence

from game.ai.coach.grades import Grade, Judgement
from game.ai.coach.review import judge
from game.ai.position import kernel_knows
from game.engine.cards import in_order
from game.engine.moves import Kind, Move, pass_move
from game.engine.record import Record
from game.i18n.language import _
from game.i18n.learn.reasons import explain_hint
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.i18n.plays import cards_text
from game.i18n.spoken import sentences
from game.league.divisions import member
from game.modes.duplicate import OwnGame
from game.scenes.history.playback import Playback, PlaybackPage
from game.scenes.learn.drawings import fan
from game.session.analysis import DEADLINE
from game.session.fields import SEAT
from game.session.worker import Job, Jobs
from game.standing.par import FieldGame, moves_in
from game.ui.avatars import seat_face
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED, points_colour
from game.ui.widgets import (
    Child,
    Column,
    Divider,
    Heading,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
)


def open_parting(app: Shell, worker: Jobs, own: OwnGame, theirs: FieldGame) -> None:
    try:
        scene = PartingScene(app, worker, own, theirs)
    except ValueError:  # Stored moves are first read here.
        app.toast(_("That game cannot be shown: its moves are damaged."))
    else:
        app.push(scene)


class PartingScene(PlaybackPage):
    def __init__(self, app: Shell, worker: Jobs, own: OwnGame, theirs: FieldGame) -> None:
        super().__init__(app)
        game = own.record.games[-1]._replace(moves=moves_in(theirs.moves), stand_ins=())
        seats = (member(theirs.member).seat, *own.record.seats[1:])
        self._records = own.record, Record(own.record.rules, seats, (game,))
        self._results = (own.points, own.place), (theirs.points, theirs.place)
        pairs = enumerate(zip(own.record.games[-1].moves, game.moves, strict=False))
        self.position, moves = next(((n, p) for n, p in pairs if p[0] != p[1]), (0, ()))
        # Letting a chop or a call of Sâm go by is not written down, so another seat's move follows.
        self._moves = [move if move.seat == SEAT else pass_move(SEAT) for move in moves]
        self._show(1)
        view, self._jobs = self.playback.recording.view(self.position, SEAT), list[Job[Judgement]]()
        gradable = all(move.kind is not Kind.SAM for move in moves) and kernel_knows(view.rules)
        if gradable and len({move.cards for move in self._moves}) > 1:
            self._jobs = [worker.submit(judge, view, m, deadline=DEADLINE) for m in self._moves]
        self._is_thinking = bool(self._jobs)

    def title(self) -> str:
        return _("Where you and {name} parted").format(name=self._name)

    def tools(self) -> Sequence[Child]:
        return [Label(self.playback.heading(), lines=1)]

    def content(self) -> Widget:
        playback = self.playback
        at_parting = self._moves and playback.position == self.position
        playback.raised = self._moves[self._shown].cards if at_parting else 0
        story = not at_parting and Label(playback.tell(playback.position), ink=MUTED, size=14)
        word = Label(self._word(), size=14)
        word.named(sentences(self._both_moves(), word.name)).announced()
        side = Panel(
            *(self._choice(which).grow() for which in range(2)),
            Divider(),
            Heading(_("The coach"), "strong", GOLD_LIGHT),
            Scroll("coach", word, story and story.announced())
            .sized(height=190 if self.theme.text_scale == 1 else 260)
            .grow(0),
            padding=12,
        )
        table = Column(playback.table(), playback.controls(), gap=12)
        return Row(table.grow(), side.sized(264), gap=12)

    def update(self, dt: float) -> None:
        self.playback.update(dt)
        if self._is_thinking and all(job.done for job in self._jobs):
            self._is_thinking = False
            self.refresh()

    def close(self) -> None:
        for job in reversed(self._jobs):
            job.cancel()

    @property
    def _name(self) -> str:
        return self._records[1].seats[SEAT].name

    def _show(self, which: int) -> None:
        self._shown, self.playback = which, Playback(self, self._records[which], -1)
        self.playback.stand_at(self.app.table_of(self._records[0]))
        self.playback.seat, self.playback.position = SEAT, self.position

    def _choice(self, which: int) -> Widget:
        record, (points, place) = self._records[which], self._results[which]
        move = Column(
            Label(self._name if which else _("You"), "caption", elide=True),
            bool(self._moves) and Label(self._written(self._moves[which]), "strong", elide=True),
            gap=0,
        )
        result = Column(
            Label(place_name(place, len(record.seats)), "caption", lines=1),
            Label(points_text(points), "strong", points_colour(points), lines=1),
            gap=0,
            align="end",
        )
        line = Row(seat_face(self.app, record.seats[SEAT], 40), move.grow(), result)
        laid = self._moves[which].cards if self._moves else record.games[-1].hands[SEAT]
        shown = fan(in_order(laid, record.rules.suits), 110) if laid else Icon("next", 36).grow()
        return Tile(
            f"game-{which}",
            lambda: self._show(which),
            line,
            self.theme.text_scale == 1 and Column(shown, padding=3, ground=cloth("jade")).grow(),
            gap=4,
            selected=which == self._shown,
        )

    def _written(self, move: Move) -> str:
        if move.kind is Kind.SAM:
            return _("Báo Sâm")
        return cards_text(move.cards, self._records[0].rules) or _("Pass")

    def _both_moves(self) -> str:
        """A screen reader hears the coach's word unasked, but not the tiles that it is about."""
        if self._is_thinking or not self._moves:
            return ""
        own, theirs = map(self._written, self._moves)
        words = _("Your move: {own}. {name}’s move: {theirs}.")
        return words.format(own=own, name=self._name, theirs=theirs)

    def _word(self) -> str:
        if not self._moves:
            return _("You never parted: {name} played every card as you did.").format(
                name=self._name
            )
        if self._is_thinking:
            return _("Thinking…")
        judged = [job.result for job in self._jobs if job.result]
        if len(judged) < 2:
            return _("The coach has no word on this choice.")
        own, worse = judged[0], max(judged, key=lambda each: each.loss)
        if all(each.grade in (Grade.BEST, Grade.GOOD) for each in judged):
            verdict = _("Both moves were sound.")
        elif worse is own:
            verdict = _("{name} chose better here.").format(name=self._name)
        else:
            verdict = _("You chose better here.")
        lead = self._results[0][0] - self._results[1][0]
        if lead and (worse.grade in (Grade.BEST, Grade.GOOD) or (lead > 0) == (worse is own)):
            verdict += " " + _("The difference came later, or from luck.")
        best = _("Best move: {cards}").format(cards=self._written(worse.best.move))
        reason = explain_hint(
            worse.best.move, worse.motive, self._records[0].rules, self.playback.names
        )
        return f"{verdict}\n\n{best}\n{reason}"
