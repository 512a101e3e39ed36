"""A finished game's deal: every hand, its code and fingerprint, and ways to play it again."""

from collections.abc import Sequence
from functools import partial

from game.engine.cards import in_order
from game.engine.deal_code import Deal, deal_code
from game.engine.fingerprint import fingerprint, sealed_text
from game.engine.record import Record
from game.engine.view import ONLOOKER
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.learn.luck import luck_text
from game.i18n.numbers import points_text
from game.i18n.plates import standing
from game.places import Place, PlayHand, Replay
from game.scenes.code_row import code_row
from game.scenes.desktop import copy_text
from game.scenes.seal import SealDialog
from game.session.recording import ExpertTrial, Recording
from game.session.worker import Jobs
from game.ui.avatars import seat_face
from game.ui.dialog import Action, Dialog, close_action
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Divider,
    Heading,
    Label,
    Panel,
    ProgressBar,
    Row,
    Widget,
    with_note,
)


class DealScene(Page):
    def __init__(self, app: Shell, worker: Jobs, record: Record, seat: int) -> None:
        super().__init__(app)
        self._worker, self._record, self._seat = worker, record, seat
        self._game = game = record.games[-1]
        self.code = deal_code(Deal(record.rules, game.hands, game.leader, self._seat))
        self.trial: ExpertTrial | None = None

    def title(self) -> str:
        return _("This deal")

    def tools(self) -> Sequence[Child]:
        friend = partial(self.app.go, Place.DEAL_CODE)
        return [
            Label(rules_title(self._record.rules), elide=True),
            Button("friend", _("Play a friend’s deal"), friend, icon="paste"),
        ]

    def content(self) -> Widget:
        seats = range(len(self._game.hands))
        divided = [part for seat in seats for part in (Divider(), self._hand(seat))]
        hands = Panel(
            *divided[1:], gap=6 if len(seats) == 4 else 12, padding=(16, 12), justify="center"
        )
        code = (
            _note(_("Send it to a friend, who then gets the same cards and rules.")),
            code_row(
                "copy-code", self.code, partial(copy_text, self.app, self.code), _("Copy the code")
            ),
        )
        side = Column(
            Illustration("menu/waiting").grow(),
            _section(_("Deal code"), *code).grow(0.8),
            _section(_("Expert with your cards"), *self._expert()).grow(),
            Button("fair", _("Was the deal fair?"), self._show_proof, icon="lock"),
        )
        return Row(hands.grow(), side.sized(330), gap=12)

    def update(self, dt: float) -> None:
        if self.trial and self.trial.poll():
            self.refresh()

    def _hand(self, seat: int) -> Widget:
        game, sitter = self._game, self._record.seats[seat]
        luck = luck_text(game.luck[seat]) if game.luck else ""
        play, label = partial(self.app.go, PlayHand(self._record, seat)), _("Play this hand")
        button = Button(f"seat-{seat}", label, play, "primary" if seat == self._seat else "normal")
        top = Row(
            seat_face(self.app, sitter, 40),
            with_note(sitter.name, luck, elide=True).grow(),
            button.sized(140).named(f"{label}: {sitter.name}"),
        )
        cards = CardRow(in_order(game.hands[seat], self._record.rules.suits), 72)
        return Column(top, cards.grow(), gap=4)

    def _show_proof(self) -> None:
        game, app, title = self._game, self.app, _("Was the deal fair?")
        if not game.salt:
            words = _("This deal was not sealed with a fingerprint.")
            app.push(Dialog(app, title, words, [close_action()]))
            return
        words = _(
            "This fingerprint is worked out afresh from the cards shown here. If it matches "
            "the one shown before play, no card was changed. Copy the sealed text to check it "
            "with any SHA-256 tool."
        )
        copy = partial(copy_text, app, sealed_text(game.hands, game.salt))
        actions = (
            Action("copy-proof", _("Copy the sealed text"), copy, closes=False),
            close_action(),
        )
        app.push(SealDialog(app, title, words, fingerprint(game.hands, game.salt), actions))

    def _expert(self) -> list[Widget]:
        trial = self.trial
        if trial is None or trial.failed:
            note = _note(_("Expert takes your seat, and knows no more than you did."))
            if trial:
                note = _note(_("Expert could not finish the game.")).announced()
            return [note, Button("expert", _("Let Expert try"), self._start_trial, icon="bot")]
        if not trial.done:
            bar = ProgressBar(trial.progress, _("Expert")).sized(height=38)
            return [_note(_("Expert is playing…")).announced(), bar]
        outcomes = (
            Row(Label(who, ink=MUTED).grow(), Label(self._outcome(game)).announced()).grow()
            for who, game in ((_("You"), self._record), (_("Expert"), trial.record))
        )
        watch = partial(self.app.go, Replay(trial.record, self._seat))
        return [*outcomes, Button("watch", _("Watch Expert’s game"), watch, icon="eye")]

    def _outcome(self, record: Record) -> str:
        view = Recording(record).view(-1, ONLOOKER)
        if view.result is None:
            return _("Unfinished")
        place, points = standing(view, self._seat), points_text(view.result.scores[self._seat])
        return f"{place} ({points})" if place else points

    def _start_trial(self) -> None:
        self.trial = ExpertTrial(self._worker, self._record, self._game, self._seat)


def _section(heading: str, *below: Widget) -> Widget:
    return Panel(Heading(heading, "strong", GOLD_LIGHT), *below, gap=2, padding=(14, 10))


def _note(words: str) -> Widget:
    return Label(words, "caption", size=13).grow()
