"""The table: shows the update of the seat on show, and passes on what the person does."""

import math
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from game.engine.view import ONLOOKER
from game.scenes.table import buttons, corners, message
from game.scenes.table.curtain import Curtain
from game.scenes.table.direction import draw_direction
from game.scenes.table.message import Message
from game.scenes.table.moments import Finale, Moments, points_so_far
from game.scenes.table.pause import PauseScene
from game.scenes.table.player import Player
from game.scenes.table.result import EndingDialog, ResultScene
from game.scenes.table.toolbar import Toolbar
from game.session.messages import Act, Update
from game.session.turns import Turns
from game.ui.art import draw_backdrop
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.scene import Scene, Shell
from game.ui.surface_cache import return_free_memory
from game.ui.widgets.base import ENTER_KEYS


class TableScene(Scene):
    music = False
    arrows_move_focus = False

    def __init__(self, app: Shell, turns: Turns) -> None:
        super().__init__(app)
        self.turns = turns
        self._start_game()

    def _start_game(self) -> None:
        app, turns, update = self.app, self.turns, self.turns.update
        self.fades = not turns.shared  # a fading picture could hold someone's hand
        self.board = Board(app, self.rect, update.progress.seats)
        self.effects = Effects(self.board, keep_left=update.prompt is not None)
        self._moments = Moments(self.board, self.effects, update.view.rules)
        self._toolbar = Toolbar(app, self.board, turns)
        self._curtain = Curtain(self, self.board, turns)
        self._finale = Finale(app, turns, self.effects.banners)
        self._players: dict[int, Player] = {}
        self._built_for: object = None
        self._message = Message()
        self._deal, self._bottom, self._wrapped_up = update.deal, turns.bottom, False
        self._heard = update.rewinds, 0
        self._resting_on: Update | None = None
        self._was_swept = update.swept
        if not update.view.moves and update.progress.shuffled:
            self.board.deal(update.view.dealt, update.progress.dealer)
        turns.hold(self.board.dealing)

    @property
    def player(self) -> Player | None:
        """The person whose hand is on show, while they have one to play."""
        view = self.turns.view
        if view.seat == ONLOOKER or self.board.dealing or view.over:
            return None
        if view.seat not in self._players:
            self._players[view.seat] = Player(self.app, self.board, self.turns)
        self._players[view.seat].follow()
        return self._players.get(self.turns.on_show)

    def build(self) -> None:
        self._follow_deal()
        turns, board, player = self.turns, self.board, self.player
        update, view, prompt = turns.update, turns.view, turns.update.prompt
        self._built_for, self._message = self._situation(), self._words()
        self._resting_on = None
        if not self._curtain.is_falling:
            self._bottom = turns.bottom  # so the play lands first, and then the table turns
        gains = (0,) * view.players if board.dealing else points_so_far(view)
        board.resize(self.rect)
        board.show(
            view,
            self._bottom,
            totals=list(map(sum, zip(update.progress.totals_before, gains, strict=True))),
            holding=player.holding() if player else None,
            swept=update.swept,
            # At the cheating table, who is due to answer must be worked out unaided.
            show_turn=not view.rules.cheating or view.leading or view.turn == view.seat,
        )
        self._toolbar.add_to(self)
        if (self.app.settings.tracker or (prompt and prompt.tracker)) and not board.dealing:
            corners.add_tracker(self, board, view)
        if prompt:
            corners.add_prompt(self, board, prompt.title, prompt.words)
        else:
            starting = update.progress.number == 1 and len(view.moves) < view.players
            starting &= board.dealing or not (view.over or view.stake or view.fines)
            corners.add_match_title(self, board, update.progress, view.rules, starting)
        if self._is_held():
            buttons.add_continue(self, board, partial(turns.send, Act.PROCEED))
        elif player and view.seat in view.active:
            buttons.add_hand_buttons(self, board, player)
        elif self._may_skip():
            buttons.add_skip(self, board, self._skip)
        else:
            self._curtain.add_widgets()

    def update(self, dt: float) -> None:
        turns = self.turns
        if turns.update is self._resting_on:
            return
        self._follow_deal()
        if not self.board.dealing:
            turns.advance(dt)
            if turns.update.done:
                self._finale.update(dt)
            if self._finale.over and not self._wrapped_up:
                self._wrap_up()
                return
        swept, self._was_swept = self._was_swept, turns.update.swept
        if self._was_swept and not swept and turns.view.pile:
            self.app.sound.play("sweep")
        self.board.advance_deal(dt)
        turns.hold(self.board.dealing)
        self._curtain.update(dt)
        self._catch_up()
        dirty = self.effects.update(dt) + self.board.update(dt)
        for area in dirty:
            self.invalidate(area)
        self._resting_on = turns.update if not dirty and self._is_still() else None

    def handle(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        pressed = key is not None or event.type == pygame.MOUSEBUTTONDOWN
        self._resting_on = None
        if key == pygame.K_ESCAPE:
            return False
        if pressed and self.board.dealing:
            self.board.skip_deal()
        elif pressed and self.turns.update.done:
            self._finale.cut_short()
        elif key in ENTER_KEYS and self._is_held():
            self.turns.send(Act.PROCEED)
        elif key in ENTER_KEYS and self._may_skip():
            self._skip()
        elif key in ENTER_KEYS and self._curtain.is_down:
            self._curtain.confirm()
        elif not (key is not None and self._toolbar.key(event)) and (player := self.player):
            before = player.hand.selected, self.turns.update.revision
            if key is None:
                player.gestures.handle(event)
            else:
                buttons.hand_key(self.app, self.board, player, event)
            if player.hand.selected != before[0] and self.turns.update.revision == before[1]:
                self.app.sound.play("select")
        return True

    def draw(self, surface: Surface) -> None:
        draw_backdrop(surface, self.app.settings.table)
        draw_direction(surface, self.board.geometry, self.turns.view.rules.direction == "clockwise")
        if self.board.dealing:
            self._draw_words(surface)  # the cards fly over them
        self.board.draw(surface)
        if self._curtain.is_down:
            self._curtain.draw(surface)
        elif not self.board.dealing:
            self._draw_words(surface)

    def _draw_words(self, surface: Surface) -> None:
        if surface.get_clip().colliderect(self._words_area()):
            message.draw_message(surface, self.theme, self.board.geometry.message(), self._message)

    def draw_over(self, surface: Surface) -> None:
        self.effects.draw(surface)
        self.board.draw_carried(surface)

    def back(self) -> None:
        self.turns.cover()
        self.app.push(PauseScene(self.app, self.turns.update))

    def leave(self) -> None:
        """What is left under a dialog is a still picture, so nothing is left in mid-air."""
        self.turns.hold(not self.turns.elsewhere)  # People with their own screens play on.
        for player in self._players.values():
            player.gestures.cancel()
        self.effects.clear()
        self._curtain.update(math.inf)
        self.refresh()
        self.prepare()
        self.board.settle()

    def close(self) -> None:
        self.turns.close()

    def _follow_deal(self) -> None:
        if self.turns.update.deal != self._deal:
            self._start_game()
            self.refresh()
            return_free_memory()

    def _situation(self) -> object:
        """Changes whenever the widgets would."""
        turns, player = self.turns, self.player
        hand = player and (player.hand.ready, player.hand.calling_last, player.should_pass)
        curtain = turns.curtain, turns.can_lift, self._curtain.has_landed
        return turns.update, curtain, hand, self.board.dealing

    def _is_still(self) -> bool:
        busy = self.board.dealing or self.effects.alive or self._curtain.is_falling
        return self.turns.at_rest and self.board.prepared and not (busy or self.turns.update.done)

    def _may_skip(self) -> bool:
        """Whether only bots are left playing."""
        update = self.turns.update
        people = (n for n, seat in enumerate(update.progress.seats) if not seat.bot)
        watching = update.progress.saved and not (update.view.over or self.board.dealing)
        return watching and not (set(people) - set(update.stand_ins)) & set(update.view.active)

    def _skip(self) -> None:
        self.turns.send(Act.SKIP, ONLOOKER)
        self.effects.clear()
        self.refresh()

    def _catch_up(self) -> None:
        player = self.player
        if self._situation() != self._built_for:
            self.rebuild_widgets()
            self.invalidate(self._words_area())
        elif player:
            self.board.hold(player.holding())
        if not self.board.dealing:
            update, (rewinds, told) = self.turns.update, self._heard
            news = update.news[told if rewinds == update.rewinds else 0 :]
            self._heard = update.rewinds, len(update.news)
            self._moments.show(() if update.skipping and not update.done else news, update.view)
        if (words := self._words()) != self._message:
            self._message = words
            self.invalidate(self._words_area())

    def _words_area(self) -> Rect:
        return self.board.geometry.message().inflate(0, self.theme.l)

    def _words(self) -> Message:
        progress = self.turns.update.progress
        if self.board.dealing:
            return message.dealing(progress.fingerprint, self.board.names[progress.dealer])
        if self._is_held() or self.turns.update.done:
            return Message()
        if player := self.player:
            return player.message()
        return message.prompt(self.turns.view, self.board.names, can_answer=False)

    def _is_held(self) -> bool:
        prompt = self.turns.update.prompt
        return bool(prompt and prompt.waiting)

    def _wrap_up(self) -> None:
        self._wrapped_up, ending = True, self.turns.update.ending
        if ending is None:
            self.turns.play_on()
        else:
            self.app.push((EndingDialog if ending.title else ResultScene)(self.app, self.turns))
