"""Watching a mistake being punished, with every hand face up."""

from collections.abc import Sequence

from game.engine.record import Record
from game.i18n.language import _
from game.places import Watch
from game.scenes.history.playback import Playback, PlaybackPage
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT
from game.ui.widgets import Child, Column, Label, Panel, Row, Segmented, Widget


class WatchScene(PlaybackPage):
    widest = 960  # Any wider, and the table would outgrow its painting.

    def __init__(self, app: Shell, watch: Watch) -> None:
        super().__init__(app)
        self._watch, self._better = watch, False
        self.playback = self._played_from_the_start(watch.punished)
        self.playback.introduction = watch.words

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
        latest = Label(playback.tell(at), "strong", GOLD_LIGHT, align="right", lines=2, size=14)
        premise = Label(self._watch.words, size=14, lines=2).announced()
        story = Row(premise.grow(1.7), latest.announced().grow(), gap=20)
        return Column(Panel(story, padding=(16, 5)), playback.table(), playback.controls(), gap=8)

    def _switch(self, better: bool) -> None:
        self._better = better
        record = self._watch.better if better else None
        self.playback = self._played_from_the_start(record or self._watch.punished)

    def _played_from_the_start(self, record: Record) -> Playback:
        playback = Playback(self, record, -1)
        playback.seat, playback.position = self._watch.seat, self._watch.start
        if self._watch.table:
            playback.stand_at(self._watch.table)
        playback.all_hands = playback.playing = True
        playback.board.plates.strengths = False  # One bot plays for them all.
        return playback
