"""The table: shows the session's view, and passes on what the person does."""

import math

import pygame
from pygame import Event, Rect, Surface

from game.engine.view import ONLOOKER
from game.scenes.table import buttons, corners, message
from game.scenes.table.curtain import Curtain
from game.scenes.table.direction import draw_direction
from game.scenes.table.finale import Finale
from game.scenes.table.guide import Guide
from game.scenes.table.keys import hand_key
from game.scenes.table.message import Message
from game.scenes.table.moments import Moments, points_so_far
from game.scenes.table.player import Player
from game.scenes.table.skipping import Skipping
from game.scenes.table.toolbar import Toolbar
from game.session.luck import LuckRating
from game.session.match import Match
from game.session.turns import Turns
from game.ui.art import draw_backdrop
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.scene import AppLike, Scene
from game.ui.surface_cache import return_free_memory
from game.ui.widgets.base import ENTER_KEYS


class TableScene(Scene):
    music = False
    arrows_move_focus = False

    def __init__(self, app: AppLike, match: Match, guide: Guide | None = None) -> None:
        super().__init__(app)
        self.match, self.guide = match, guide
        self.board = Board(app, self.rect, match.seats)
        self.effects = Effects(self.board, keep_left=guide is not None)
        self._moments = Moments(self.board, self.effects, match.rules)
        self.fades = len(match.people) < 2  # a fading picture could hold someone's hand
        self._start_game()

    def _start_game(self) -> None:
        match, app, guide = self.match, self.app, self.guide
        self.effects.clear()
        self._luck = LuckRating(match, app.worker)
        self.turns = Turns(match, app.worker, app.settings, guide.reply if guide else None)
        self._toolbar = Toolbar(self.board, self.turns, guided=guide is not None)
        self._curtain = Curtain(self, self.board, self.turns)
        self._skipping = Skipping(self.board, self.turns, guided=guide is not None)
        self._finale = Finale(app, self.turns, self.effects.banners)
        self._players: dict[int, Player] = {}
        self._built_for: object = None
        self._message = Message()
        self._bottom, self._resting, self._wrapped_up = self.turns.bottom, False, False
        if not match.game.moves and (match.game.salt or match.record.occasion) and not guide:
            self.board.deal(self.turns.view.dealt, match.dealer)
        app.worker.warm_up()

    def next_game(self) -> None:
        self.close()
        return_free_memory()
        self.match.deal_next()
        self._start_game()
        self.refresh()

    @property
    def player(self) -> Player | None:
        """The person whose hand is on show, while they have one to play."""
        seat = self.turns.on_show
        if seat == ONLOOKER or self.board.dealing or self.turns.view.over:
            return None
        if seat not in self._players:
            self._players[seat] = Player(self.board, self.turns, self.guide)
        self._players[seat].follow()
        return self._players[seat]

    def build(self) -> None:
        turns, board, guide = self.turns, self.board, self.guide
        player, view = self.player, turns.view
        self._built_for, self._message = self._situation(), self._words()
        self._resting = False
        if not self._curtain.is_falling:
            self._bottom = turns.bottom  # so the play lands first, and then the table turns
        gains = (0,) * view.players if board.dealing else points_so_far(view)
        board.resize(self.rect)
        board.show(
            view,
            self._bottom,
            totals=list(map(sum, zip(self.match.totals_before, gains, strict=True))),
            holding=player.holding() if player else None,
            swept=turns.swept,
            # At the cheating table, who is due to answer must be worked out unaided.
            show_turn=not view.rules.cheating or view.leading or view.turn == view.seat,
        )
        self._toolbar.add_to(self)
        if (self.app.settings.tracker or (guide and guide.shows_tracker)) and not board.dealing:
            corners.add_tracker(self, board, view)
        if guide:
            corners.add_prompt(self, board, guide.title(), guide.prompt(view))
        else:
            starting = len(self.match.record.games) == 1 and len(view.moves) < view.players
            starting &= board.dealing or not (view.over or view.stake or view.fines)
            corners.add_match_title(self, board, self.match.record, with_rules=starting)
        if guide and guide.waiting(view):
            buttons.add_continue(self, board, guide.proceed)
        elif player and view.seat in view.active:
            buttons.add_hand_buttons(self, board, player)
        elif self._skipping.offered:
            buttons.add_skip(self, board, self._skip)
        else:
            self._curtain.add_widgets()

    def update(self, dt: float) -> None:
        if self._resting:
            return
        turns, was_swept = self.turns, self.turns.swept
        rated = self._luck.poll()
        if self.board.dealing:
            pass
        elif self._is_done():
            self._finale.update(dt)
            if self._finale.over and rated and not self._wrapped_up:
                self._wrap_up()
        elif not self._is_held():
            turns.update(self._skipping.hurried(dt))
        if self.app.scene is not self:
            return
        if player := self.player:
            player.update()
        if turns.swept and not was_swept and turns.view.pile:
            self.app.sound.play("sweep")
        self.board.advance_deal(dt)
        self._curtain.update(dt)
        self._catch_up()
        dirty = self.effects.update(dt) + self.board.update(dt)
        for area in dirty:
            self.invalidate(area)
        self._resting = rated and not dirty and self._awaits_a_person()

    def handle(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        pressed = key is not None or event.type == pygame.MOUSEBUTTONDOWN
        self._resting = False
        if key == pygame.K_ESCAPE:
            return False
        if pressed and self.board.dealing:
            self.board.skip_deal()
        elif pressed and self._is_done():
            self._finale.cut_short()
        elif key in ENTER_KEYS and self.guide and self._is_held():
            self.guide.proceed()
            self.refresh()
        elif key in ENTER_KEYS and self._skipping.offered:
            self._skip()
        elif key in ENTER_KEYS and self._curtain.is_down:
            self._curtain.confirm()
        elif not (key is not None and self._toolbar.key(event)) and (player := self.player):
            before = player.hand.selected
            if key is None:
                player.gestures.handle(event)
            else:
                hand_key(self.board, player, event)
            if player.hand.selected != before and player.hand.view is self.turns.view:
                self.app.sound.play("select")
        return True

    def draw(self, surface: Surface) -> None:
        draw_backdrop(surface, self.app.settings.table)
        draw_direction(surface, self.board.geometry, self.match.rules.direction == "clockwise")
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
        from game.scenes.table.pause import PauseScene

        self.turns.cover()
        self.app.push(PauseScene(self.app, self.match, guided=self.guide is not None))

    def leave(self) -> None:
        """What is left under a dialog is a still picture, so nothing is left in mid-air."""
        for player in self._players.values():
            player.gestures.cancel()
        self.effects.clear()
        self._curtain.update(math.inf)
        self.refresh()
        self.prepare()
        self.board.settle()

    def close(self) -> None:
        for player in self._players.values():
            player.stop()
        self.turns.stop()
        self._luck.cancel()

    def _situation(self) -> object:
        """Changes whenever the widgets would."""
        turns, player = self.turns, self.player
        hand = player and (player.hand.ready, player.hand.calling_last, player.should_pass)
        stage = turns.curtain, turns.can_lift, turns.floor, turns.stepping_in, turns.swept
        return turns.view, stage, hand, self.board.dealing, self._curtain.has_landed

    def _awaits_a_person(self) -> bool:
        player, board = self.player, self.board
        busy = board.dealing or self.effects.alive or self._curtain.is_falling or self._is_done()
        return self.turns.at_rest and board.prepared and not busy and (not player or player.at_rest)

    def _skip(self) -> None:
        self._skipping.start()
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
            news = self.turns.take_news()
            self._moments.show([] if self._skipping.under_way() else news, self.turns.view)
        if (words := self._words()) != self._message:
            self._message = words
            self.invalidate(self._words_area())

    def _words_area(self) -> Rect:
        return self.board.geometry.message().inflate(0, self.theme.l)

    def _words(self) -> Message:
        if self.board.dealing:
            return message.dealing(self.match.game, self.board.names[self.match.dealer])
        if self._is_held() or self._is_done():
            return Message()
        if player := self.player:
            return player.message()
        return message.prompt(self.turns.view, self.board.names, can_answer=False)

    def _is_held(self) -> bool:
        return bool(self.guide and self.guide.waiting(self.turns.view))

    def _is_done(self) -> bool:
        view = self.turns.view
        return self.guide.is_done(view) and not self._is_held() if self.guide else view.over

    def _wrap_up(self) -> None:
        self._wrapped_up = True
        if self.guide:
            self.guide.finish(self.app, self.turns.view)
        else:
            from game.scenes.table.result import ResultScene

            self.app.push(ResultScene(self.app, self.match, self.turns.bottom, self.next_game))
