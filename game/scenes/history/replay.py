"""Watching a finished game again, move by move, from any seat."""

from pygame import Event, Rect, Surface

from game.engine.moves import Kind
from game.engine.record import Record
from game.i18n.language import _
from game.i18n.plays import cards_text
from game.scenes.history.playback import Playback
from game.ui import text
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import MUTED
from game.ui.widgets.choices import Stepper, Toggle
from game.ui.widgets.labels import Divider, Label, Panel
from game.ui.widgets.scrolling import VirtualList


class ReplayScene(Page):
    arrows_move_focus = False
    widest = 1300

    def __init__(self, app: Shell, record: Record, game_index: int = 0, seat: int = 0) -> None:
        super().__init__(app)
        self.playback = Playback(self, record, game_index)
        self.playback.seat = seat

    def title(self) -> str:
        return _("Replay")

    def build_page(self, body: Rect) -> None:
        theme, playback = self.theme, self.playback
        left, side = columns(body, [FILL, theme.px(236)], theme.m)
        table, controls = rows(left, [FILL, theme.control], theme.m)
        playback.place(table)
        playback.add_controls(controls)
        self._add_viewpoint()
        self._add_moves(side)

    def update(self, dt: float) -> None:
        self.playback.update(dt)

    def handle(self, event: Event) -> bool:
        return self.playback.handle(event)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.playback.draw(surface)

    def _add_viewpoint(self) -> None:
        theme, playback, label = self.theme, self.playback, _("Show all hands")
        switch_width = text.width(label, theme.body) + theme.px(60)
        sizes = [FILL, switch_width, theme.px(236)]
        switch, seats = columns(self.header, sizes, theme.l)[1:]
        options = [
            (seat, _("As {name}").format(name=name)) for seat, name in enumerate(playback.names)
        ]
        self.add(Toggle("all-hands", switch, label, playback.all_hands, self._show_all))
        self.add(Stepper("seat", seats, options, playback.seat, self._sit_at))

    def _show_all(self, shown: bool) -> None:
        self.playback.all_hands = shown

    def _sit_at(self, seat: int) -> None:
        self.playback.seat = seat

    def _add_moves(self, rect: Rect) -> None:
        theme, playback = self.theme, self.playback
        at, style = playback.position, theme.body.sized(theme.text_px(14))
        room = inset(self.add(Panel(rect)).rect, theme.m)
        told = playback.tell(at)
        needed = text.height(told, style, room.w - theme.s)
        story_height = min(max(needed, 3 * style.line_height), room.h // 2)
        sizes = [theme.strong.line_height, FILL, theme.xs, story_height]
        heading, moves, line, story = rows(room, sizes, theme.s)
        gold = theme.strong.tinted(theme.heading.colour)
        self.add(Label(inset(heading, theme.xs, 0), playback.heading(), gold))
        height, go = theme.text_px(34), playback.go
        self.add(
            VirtualList("moves", moves, playback.last + 1, height, self._draw_move, go, go, at)
        )
        self.add(Divider(line))
        self.add(Label(inset(story, theme.xs, 0), told, style, valign="top", wrap=True, elide=True))

    def _draw_move(self, surface: Surface, rect: Rect, position: int) -> None:
        theme, playback = self.theme, self.playback
        style, room = theme.body.sized(theme.text_px(14)), inset(rect, theme.xs)
        if position == 0:
            text.draw_text(surface, _("The deal"), style, room, "center")
            return
        number, face, words = columns(room, [theme.text_px(22), room.h, FILL], theme.px(6))
        move = playback.game.moves[position - 1]
        text.draw_text(surface, str(position), theme.caption, number, "right")
        surface.blit(seat_picture(self.app, playback.record.seats[move.seat], face.h), face)
        if move.kind is Kind.PLAY:
            label = cards_text(move.cards, playback.record.rules)
        else:
            words_for = {Kind.PASS: _("Passes"), Kind.PEEK: _("Peeks"), Kind.CALL: _("Calls out")}
            label, style = words_for[move.kind], style.tinted(MUTED)
        text.draw_text(surface, label, style, words, elide=True)
