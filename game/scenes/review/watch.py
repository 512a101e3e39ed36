"""Watching a mistake being punished, with every hand face up."""

from pygame import Event, Rect, Surface

from game.engine.record import Record
from game.i18n.language import _
from game.places import Watch
from game.scenes.history.playback import Playback
from game.ui.layout import FILL, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import height
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets.choices import Segmented
from game.ui.widgets.labels import Divider, Label, Panel

_SIDE = 236


class WatchScene(Page):
    arrows_move_focus = False
    widest = 1300

    def __init__(self, app: Shell, watch: Watch) -> None:
        super().__init__(app)
        self._watch, self._better = watch, False
        self.playback = self._played_from_the_start(watch.punished)

    def title(self) -> str:
        return _("What it can cost")

    def build_page(self, body: Rect) -> None:
        theme, playback = self.theme, self.playback
        left, side = columns(body, [FILL, theme.px(_SIDE)], theme.m)
        table, controls = rows(left, [FILL, theme.control], theme.m)
        at_choice = playback.position == self._watch.start
        playback.raised = playback.game.moves[playback.position].cards if at_choice else 0
        playback.place(table)
        self.add(playback.controls(), controls)
        if self._watch.better:
            place = columns(self.header, [FILL, min(self.header.w, theme.text_px(380))])[1]
            lines = [(False, _("Your move")), (True, _("The better move"))]
            self.add(Segmented("line", place, lines, self._better, self._switch))
        self._add_story(inset(self.add(Panel(side)).rect, theme.m))

    def update(self, dt: float) -> None:
        self.playback.update(dt)

    def handle(self, event: Event) -> bool:
        return self.playback.handle(event)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.playback.draw(surface)

    def _add_story(self, room: Rect) -> None:
        """What is being shown, and then as many of the latest moves as there is room for."""
        theme, playback, words = self.theme, self.playback, self._watch.words
        style = theme.body.sized(theme.text_px(14))
        premise, line, story = rows(room, [height(words, style, room.w), theme.xs, FILL], theme.s)
        self.add(Label(premise, words, style, valign="top", wrap=True))
        self.add(Divider(line))
        first = min(self._watch.start + 1, playback.position)
        told = [playback.tell(at) for at in range(first, playback.position + 1)]
        heights = [min(height(each, style, room.w) + theme.xs, story.h) for each in told]
        while sum(heights) > story.h:
            del told[0], heights[0]
        for number, place in enumerate(rows(story, [*heights, FILL])[:-1]):
            ink = GOLD_LIGHT if number == len(told) - 1 else MUTED
            self.add(Label(place, told[number], style.tinted(ink), valign="top", wrap=True))

    def _switch(self, better: bool) -> None:
        self._better = better
        record = self._watch.better if better else None
        self.playback = self._played_from_the_start(record or self._watch.punished)

    def _played_from_the_start(self, record: Record) -> Playback:
        playback = Playback(self, record, -1)
        playback.seat, playback.position = self._watch.seat, self._watch.start
        playback.all_hands = playback.playing = True
        return playback
