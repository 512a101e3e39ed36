"""Stepping through a finished game on a board, for any scene that shows one."""

from functools import partial

import pygame
from pygame import Event, Rect, Surface

from game.engine.cards import Cards
from game.engine.moves import Kind, seats_after
from game.engine.record import Record
from game.i18n.events import tell_event
from game.i18n.language import _
from game.i18n.plates import plates_of
from game.i18n.plays import cards_text
from game.i18n.spoken import seconds_to_say, sentences
from game.session.recording import Recording
from game.ui import paint
from game.ui.board.board import Board
from game.ui.board.scenery import Scenery
from game.ui.layout import inset
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.theme import GOLD_DARK, PANEL
from game.ui.widgets import Canvas, IconButton, Row, Slider, Widget, clipped

_PLAY_SECONDS, _PASS_SECONDS = 1.1, 0.6
_STEPS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}


class Playback:
    """Position 0 is the deal, and position n follows move n."""

    def __init__(self, scene: Scene, record: Record, game_index: int) -> None:
        self._scene, self.record = scene, record
        self.game = record.games[game_index]
        self.recording = Recording(record._replace(games=(self.game,)))
        self.last = len(self.game.moves)
        self.position = self.seat = 0
        self.all_hands = self.playing = False
        self.raised: Cards = 0
        self.introduction = ""
        """What a screen reader says first, which the next move waits for."""
        self.board = Board(scene.app, scene.rect, record.seats, framed=True)
        self.stand_at(scene.app.table_of(record))
        self.names = self.board.names
        self._rect, self._waited = scene.rect, 0.0

    def stand_at(self, table: str) -> None:
        """Draw the game at that place or cloth."""
        self.board.scenery = Scenery(table)

    def _place(self, rect: Rect) -> None:
        """Put the position on the board."""
        hands = self.recording.hands(self.position) if self.all_hands else None
        view = self.recording.view(self.position, self.seat)
        scores = view.result.scores if view.result else None
        story = [event for events in self.recording.events[: self.position + 1] for event in events]
        self.board.show(view, self.seat, hands, self.raised, scores, story=story)
        self.board.resize(inset(rect, self._scene.theme.xs))
        self._rect = rect

    def _draw(self, surface: Surface) -> None:
        """The board in a lacquer frame."""
        theme, rect = self._scene.theme, self._rect
        cloth, radius = inset(rect, theme.xs), theme.px(12)
        with clipped(surface, cloth):
            self.board.draw_table(surface)
            self.board.draw(surface)
        paint.rounded(surface, rect, None, radius, PANEL, theme.px(5))
        paint.rounded(surface, rect, None, radius, GOLD_DARK, theme.hairline)

    def go(self, position: int) -> None:
        """Show that position, and stop playing."""
        self.playing = False
        self._move_to(position)

    def toggle(self) -> None:
        """Play or pause. From the end, play again from the deal."""
        self.playing = not self.playing and self.last > 0
        if self.playing:
            self._move_to(self.position + 1 if self.position < self.last else 0)
        self._scene.refresh()

    def update(self, dt: float) -> None:
        if self.playing:
            self._waited += dt
            if self._waited >= self._pause():
                self._move_to(self.position + 1)
        for area in self.board.update(dt):
            self._scene.invalidate(area)

    def _pause(self) -> float:
        """How long this position stays. With a screen reader on, it is long enough to be told."""
        app = self._scene.app
        passed = self.position and self.game.moves[self.position - 1].kind is Kind.PASS
        seconds = (_PASS_SECONDS if passed else _PLAY_SECONDS) / app.settings.speed
        if app.has_reader:
            seconds += seconds_to_say(sentences(self.introduction, self.tell(self.position)))
        return seconds

    def handle(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in _STEPS:
            self.go(self.position + _STEPS[event.key])
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.go(0 if event.key == pygame.K_HOME else self.last)
        elif event.key == pygame.K_SPACE:
            self.toggle()
        else:
            return False
        return True

    def table(self) -> Widget:
        """The board, as a widget that takes all the room it is given."""
        return _BoardWidget(self).grow()

    def controls(self) -> Widget:
        """A row of buttons and a slider."""
        at, last = self.position, self.last

        def jump(name: str, icon: str, tip: str, target: int) -> Widget:
            live = target != at and 0 <= target <= last
            return IconButton(name, icon, partial(self.go, target), tip, enabled=live).sized(44)

        icon, tip = ("pause", _("Pause")) if self.playing else ("play", _("Play the moves"))
        return Row(
            jump("first", "first", _("To the deal"), 0),
            jump("previous", "back", _("Previous move"), at - 1),
            IconButton("run", icon, self.toggle, tip, "primary", enabled=last > 0).sized(44),
            jump("next", "next", _("Next move"), at + 1),
            jump("last", "last", _("To the end"), last),
            last > 0 and Slider("position", self.heading(), at / last, self._slide, last).grow(),
        )

    def heading(self) -> str:
        """How far the game has got."""
        if self.position == 0:
            return _("The deal")
        return _("Move {move} of {moves}").format(move=self.position, moves=self.last)

    def tell(self, position: int) -> str:
        """What led to that position, secrets included: the game is over."""
        rules, names = self.record.rules, self.names
        told = [tell_event(event, names, rules) for event in self.recording.events[position]]
        if position == 0:
            return ". ".join([_("The cards are dealt"), *told])
        move = self.game.moves[position - 1]
        if move.target is not None:
            told.insert(
                0,
                _("{name} peeks, and sees {other}’s {cards}").format(
                    name=names[move.seat],
                    other=names[move.target],
                    cards=cards_text(move.cards, rules),
                ),
            )
        elif move.jump:
            told.insert(1, _("It is not {name}’s turn").format(name=names[move.seat]))
        return ". ".join(told)

    def position_in_words(self) -> str:
        """What the board shows: the play to beat, each plate, and the hands that are face up."""
        view, rules = self.recording.view(self.position, self.seat), self.record.rules
        hands = self.recording.hands(self.position)
        said = []
        if view.table and not view.over:
            move = f"{self.names[view.pile[-1].seat]}, {cards_text(view.table.cards, rules)}"
            said.append(_("To beat: {move}").format(move=move))
        plates = plates_of(view, self.record.seats, (0,) * view.players, view.turn, view.leading)
        for seat in (self.seat, *seats_after(self.seat, view.players)):
            plate = plates[seat]
            held = plate.held
            if plate.count and (self.all_hands or view.over or seat == self.seat):
                held += ": " + cards_text(hands[seat], rules)
            said.append(", ".join(filter(None, (self.names[seat], plate.tag, plate.badge, held))))
        return sentences(*said)

    def _slide(self, share: float) -> None:
        self.go(round(share * self.last))

    def _move_to(self, position: int) -> None:
        position = min(max(position, 0), self.last)
        if position == self.position + 1:
            laid = self.game.moves[position - 1].kind is Kind.PLAY
            self._scene.app.sound.play("slide" if laid else "pass")
        self.position, self._waited, self.introduction = position, 0.0, ""
        self.playing = self.playing and position < self.last
        self._scene.refresh()


class PlaybackPage(Page):
    """The arrows step through its game, unless the control that has the keyboard uses them."""

    arrows_move_focus = lends_keys = False
    widest = 1300
    playback: Playback

    def update(self, dt: float) -> None:
        self.playback.update(dt)

    def handle(self, event: Event) -> bool:
        return self.playback.handle(event)


class _BoardWidget(Canvas):
    def __init__(self, playback: Playback) -> None:
        super().__init__(lambda surface, _rect: playback._draw(surface), "")
        self._playback = playback

    def default_name(self) -> str:
        return self._playback.position_in_words()

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._playback._place(rect)
