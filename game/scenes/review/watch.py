"""Watching a mistake being punished, with every hand face up."""

from collections.abc import Sequence

from pygame import Event, Rect

from game.engine.record import Record
from game.i18n.language import _
from game.places import Watch
from game.scenes.history.playback import Playback
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import Child, Column, Divider, Label, Panel, Row, Segmented, Widget


class WatchScene(Page):
    arrows_move_focus = False
    widest = 1300

    def __init__(self, app: Shell, watch: Watch) -> None:
        super().__init__(app)
        self._watch, self._better = watch, False
        self.playback = self._played_from_the_start(watch.punished)

    def title(self) -> str:
        return _("What it can cost")

    def tools(self) -> Sequence[Child]:
        lines = [(False, _("Your move")), (True, _("The better move"))]
        switch = Segmented("line", self.title(), lines, self._better, self._switch)
        return [switch] if self._watch.better else []

    def content(self) -> Widget:
        playback, start = self.playback, self._watch.start
        at = playback.position
        playback.raised = playback.game.moves[at].cards if at == start else 0
        earlier = (Label(playback.tell(n), ink=MUTED, size=14) for n in range(start + 1, at))
        latest = Label(playback.tell(at), ink=GOLD_LIGHT, size=14).announced()
        moves = _LatestMoves(*earlier, latest, gap=4)
        premise = Label(self._watch.words, size=14).announced()
        story = Panel(premise, Divider(), moves.grow(), padding=12)
        table = Column(playback.table(), playback.controls(), gap=12)
        return Row(table.grow(), story.sized(230), gap=12)

    def update(self, dt: float) -> None:
        self.playback.update(dt)

    def handle(self, event: Event) -> bool:
        return self.playback.handle(event)

    def _switch(self, better: bool) -> None:
        self._better = better
        record = self._watch.better if better else None
        self.playback = self._played_from_the_start(record or self._watch.punished)

    def _played_from_the_start(self, record: Record) -> Playback:
        playback = Playback(self, record, -1)
        playback.seat, playback.position = self._watch.seat, self._watch.start
        playback.all_hands = playback.playing = True
        return playback


class _LatestMoves(Column):
    """Leaves out the earliest moves when there is no room for all."""

    def place(self, rect: Rect) -> None:
        while len(self.children) > 1 and self.measure_height(rect.w) > rect.h:
            self.children = self.children[1:]
        super().place(rect)
