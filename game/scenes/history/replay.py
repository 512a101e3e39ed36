"""Watching a finished game again, move by move, from any seat."""

from collections.abc import Sequence
from functools import partial

from game.engine.moves import Kind
from game.engine.record import Record
from game.i18n.language import _
from game.i18n.plays import cards_text
from game.scenes.history.playback import Playback, PlaybackPage
from game.ui.avatars import seat_face
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Child,
    Column,
    Divider,
    Heading,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    Toggle,
    VirtualList,
    Widget,
)


class ReplayScene(PlaybackPage):
    def __init__(self, app: Shell, record: Record, game_index: int = 0, seat: int = 0) -> None:
        super().__init__(app)
        self.playback = Playback(self, record, game_index)
        self.playback.seat = seat

    def title(self) -> str:
        return _("Replay")

    def tools(self) -> Sequence[Child]:
        playback = self.playback
        show_all, sit = partial(setattr, playback, "all_hands"), partial(setattr, playback, "seat")
        seats = [(n, _("As {name}").format(name=name)) for n, name in enumerate(playback.names)]
        return [
            Toggle("all-hands", _("Show all hands"), playback.all_hands, show_all),
            Stepper("seat", _("Player"), seats, playback.seat, sit).sized(230),
        ]

    def content(self) -> Widget:
        playback = self.playback
        at, go = playback.position, playback.go
        story = (
            Scroll("story", Label(playback.tell(at), size=14).announced()).grow(0).sized(height=84)
        )
        moves = Panel(
            Heading(playback.heading(), "strong", GOLD_LIGHT),
            VirtualList("moves", _("Moves"), playback.last + 1, 34, self._move, go, go, at),
            Divider(),
            story,
            padding=12,
        )
        table = Column(playback.table(), playback.controls(), gap=12)
        return Row(table.grow(), moves.sized(230), gap=12)

    def _move(self, position: int) -> Widget:
        if position == 0:
            return Label(_("The deal"), align="center", size=14)
        playback = self.playback
        move = playback.game.moves[position - 1]
        if move.kind is Kind.PLAY:
            words, ink = cards_text(move.cards, playback.record.rules), EGGSHELL
        else:
            verbs = {Kind.PASS: _("Passes"), Kind.PEEK: _("Peeks"), Kind.CALL: _("Calls out")}
            words, ink = verbs[move.kind], MUTED
        return Row(
            Label(str(position), "caption", align="right", lines=1).sized(24),
            seat_face(self.app, playback.record.seats[move.seat], 24).named(
                playback.names[move.seat]
            ),
            Label(words, ink=ink, elide=True, size=14).grow(),
            gap=6,
            padding=(4, 0),
        )
