"""The table: shows the session's view, and passes on what the person does."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect, Surface

from game.engine.fingerprint import fingerprint
from game.engine.view import ONLOOKER
from game.i18n.language import _
from game.scenes.table import buttons, corners, curtain, message
from game.scenes.table.corners import Tool
from game.scenes.table.guide import Guide
from game.scenes.table.keys import hand_key
from game.scenes.table.last_trick import LastTrick
from game.scenes.table.message import Message
from game.scenes.table.moments import Moments
from game.scenes.table.player import Player
from game.session.luck import LuckRating
from game.session.match import Match
from game.session.turns import CURTAIN_GUARD_SECONDS, Turns
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.dialog import confirm
from game.ui.scene import AppLike, Scene
from game.ui.theme import GOLD_LIGHT, INK
from game.ui.tween import Tween
from game.ui.widgets.base import ENTER_KEYS
from game.ui.widgets.buttons import Button

ENDING_SECONDS, INSTANT_WIN_SECONDS, CLOTH_SECONDS = 2.4, 4.0, 0.2


class TableScene(Scene):
    music = False
    arrows_move_focus = False

    def __init__(self, app: AppLike, match: Match, guide: Guide | None = None) -> None:
        super().__init__(app)
        self.match, self.guide = match, guide
        self.board = Board(app, self.rect, match.seats)
        self.effects = Effects(self.board)
        self._moments = Moments(self.board, self.effects, match.rules)
        self.fades = len(match.people) < 2  # a fading picture could hold someone's hand
        self._start_game()

    def _start_game(self) -> None:
        match, app = self.match, self.app
        self.effects.clear()
        self._luck = LuckRating(match, app.worker)
        self.turns = Turns(
            match, app.worker, app.settings, self.guide.reply if self.guide else None
        )
        self._players: dict[int, Player] = {}
        self._shown: object = None
        self._chimed: object = None
        self._message, self._timer = Message(), Rect()
        self._cloth: Tween | None = None
        self._ended = 0.0
        self._wrapped_up = False
        self._unannounced = [] if match.game.moves else list(match.events)
        if not match.game.moves and (match.game.salt or match.record.occasion) and not self.guide:
            self.board.deal(self.turns.view.dealt, match.dealer)
        app.worker.warm_up()

    def next_game(self) -> None:
        self.close()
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
        turns, board, player, view = self.turns, self.board, self.player, self.turns.view
        self._shown = self._signature()
        # At the cheating table, whose turn it is to answer must be worked out unaided.
        open_turn = not view.rules.cheating or view.leading or view.turn == view.seat
        board.resize(self.rect)
        board.show(
            view,
            turns.bottom,
            totals=None if self.guide else self.match.totals_before,
            holding=player.holding() if player else None,
            swept=turns.swept or not view.pile,
            show_turn=open_turn,
        )
        self._message = self._words()
        self._build_corners()
        if self._is_waiting_for_reader() and self.guide:
            place = next(buttons.column(board, True, 54))
            self.add(Button("continue", place, _("Continue"), self.guide.proceed, "primary"))
        elif player and view.seat in view.active:
            buttons.add_hand_buttons(self, board, player)
        elif self._cloth and self._cloth.done and turns.curtain is not None:
            curtain.add_curtain(self, board, turns, turns.curtain)
        elif self._cloth and self._cloth.done and turns.floor:
            self._timer = curtain.add_floor(self, board, turns, turns.floor)

    def _build_corners(self) -> None:
        board, match, view, guide = self.board, self.match, self.turns.view, self.guide
        tracking = self.app.settings.tracker or bool(guide and guide.shows_tracker)
        tools = [
            Tool("menu", "menu", _("Menu") + " (Esc)", self.back),
            Tool(
                "last-trick", "history", _("Last trick") + " (T)", self._look_back, bool(view.pile)
            ),
            Tool("tracker", "cards", _("Card tracker"), self._toggle_tracker, selected=tracking),
            Tool("undo", "undo", _("Undo") + " (Z)", self._undo, match.can_undo),
            Tool("redo", "redo", _("Redo") + " (Y)", self._redo, match.can_redo),
        ]
        corners.add_tools(self, board, tools[:2] if guide else tools)
        if tracking and not board.dealing:
            corners.add_tracker(self, board, view)
        if guide:
            corners.add_prompt(self, board, guide.title(), guide.prompt(view))
        else:
            starting = len(match.record.games) == 1 and len(view.moves) < view.players
            corners.add_match_title(self, board, match.record, with_rules=starting)

    def update(self, dt: float) -> None:
        turns, was_swept = self.turns, self.turns.swept
        rated = self._luck.poll()
        if not self.board.dealing:
            if self._is_done():
                self._end(dt, rated)
            elif not self._is_waiting_for_reader():
                turns.update(dt)
            if player := self.player:
                player.update()
        if self.app.scene is not self:
            return
        if turns.swept and not was_swept and turns.view.pile:
            self.app.sound.play("sweep")
        self._move_cloth(dt)
        self._catch_up()
        for area in self.effects.update(dt) + self.board.update(dt):
            self.invalidate(area)
        self._catch_up()

    def handle(self, event: Event) -> bool:
        pressed = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            return False
        if pressed and self.board.dealing:
            self.board.skip_deal()
        elif pressed and self._is_done():
            if self._ended >= CURTAIN_GUARD_SECONDS:
                self._ended = float("inf")
        elif event.type == pygame.KEYDOWN and self._table_key(event):
            pass
        elif player := self.player:
            before = player.hand.selected
            if event.type == pygame.KEYDOWN:
                hand_key(player, event, self.app.settings.offer_plays)
            else:
                player.gestures.handle(event)
            if player.hand.selected != before and player.hand.view is self.turns.view:
                self.app.sound.play("select")
        self._catch_up()
        return True

    def _table_key(self, event: Event) -> bool:
        turns, key = self.turns, event.key
        if key in ENTER_KEYS and self.guide and self._is_waiting_for_reader():
            self.guide.proceed()
            self.refresh()
        elif key in ENTER_KEYS and turns.curtain is not None:
            turns.lift()
        elif key in ENTER_KEYS and self._is_covered():
            turns.carry_on()
        elif key == pygame.K_y or (key == pygame.K_z and event.mod & pygame.KMOD_SHIFT):
            self._redo()
        elif key == pygame.K_z:
            self._undo()
        elif key == pygame.K_t:
            self._look_back()
        elif key == pygame.K_k and (player := self.player):
            buttons.ask_whom_to_peek_at(self.board, player)
        else:
            return False
        return True

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.board.draw(surface)
        if self._cloth:
            rect = curtain.curtain_rect(self.board)
            curtain.draw_cloth(surface, self.theme, rect.move(0, rect.h * self._cloth.value))
        elif surface.get_clip().colliderect(room := self.board.geometry.message()):
            message.draw_message(surface, self.theme, room, self._message)
        player = self.player
        if player and self.app.keyboard and player.hand.cursor is not None:
            self._draw_cursor(surface, player.hand.cursor)

    def draw_over(self, surface: Surface) -> None:
        self.effects.draw(surface)
        self.board.draw_carried(surface)

    def _draw_cursor(self, surface: Surface, card: int) -> None:
        spot, size = self.board.sprites.places[card].spot, self.theme.px(9)
        corner = pygame.Vector2(-0.35, -0.7).rotate(-spot.angle) * spot.width + spot[:2]
        for colour, reach in ((INK, size + self.theme.px(3)), (GOLD_LIGHT, size)):
            points = [corner + pygame.Vector2(0, reach).rotate(turn) for turn in (0, 120, 240)]
            pygame.draw.polygon(surface, colour, [point - (0, size) for point in points])

    def back(self) -> None:
        from game.scenes.pause import PauseScene

        self.turns.cover()
        self.app.push(PauseScene(self.app, self.match, guided=self.guide is not None))

    def leave(self) -> None:
        for player in self._players.values():
            player.gestures.cancel()
        self._move_cloth(CLOTH_SECONDS)
        self.board.settle()
        self.refresh()

    def close(self) -> None:
        for player in self._players.values():
            player.stop()
        self.turns.stop()
        self._luck.cancel()

    def _signature(self) -> object:
        """Changes whenever the widgets would."""
        turns, player = self.turns, self.player
        hand = player and (player.hand.selected > 0, player.hand.calling_last, player.should_pass)
        stage = turns.curtain, turns.can_lift, turns.floor, turns.stepping_in, turns.swept
        cursor = player and self.app.keyboard and (player.hand.cursor, player.holding())
        return turns.view, stage, hand, cursor, self.board.dealing, self._cloth and self._cloth.done

    def _catch_up(self) -> None:
        if self._signature() != self._shown:
            self._chime()
            self.refresh()
            self.prepare()
        elif player := self.player:
            self.board.hold(player.holding())
        if not self.board.dealing:
            self._moments.show(self._unannounced + self.turns.take_news())
            self._unannounced = []
        if (words := self._words()) != self._message:
            self._message = words
            self.invalidate(self.board.geometry.message().inflate(self.theme.l, self.theme.l))

    def _chime(self) -> None:
        """Once, when the game starts to wait for a lone person."""
        view, player = self.turns.view, self.player
        if player and player.has_choice and not self.turns.shared and view is not self._chimed:
            self._chimed = view
            self.app.sound.play("turn")

    def _words(self) -> Message:
        game, view = self.match.game, self.turns.view
        if self.board.dealing:
            deals = _("{name} shuffles and deals").format(name=self.board.names[self.match.dealer])
            proof = _("Deal fingerprint {code}").format(code=fingerprint(game.hands, game.salt))
            skip = _("Click to skip")
            return Message(deals, f"{proof} · {skip}" if game.salt else skip)
        if self._is_waiting_for_reader() or self._is_done():
            return Message()
        player = self.player
        return player.message() if player else message.prompt(view, self.board.names, False)

    def _is_covered(self) -> bool:
        turns = self.turns
        asking = turns.floor and (turns.floor.takers or turns.floor.callers)
        covered = turns.curtain is not None or (asking and turns.on_show == ONLOOKER)
        return bool(covered) and not self.board.dealing

    def _move_cloth(self, dt: float) -> None:
        if not self._is_covered():
            self._cloth = None
            return
        self._cloth = self._cloth or Tween(1, 0, CLOTH_SECONDS)
        if self._cloth.step(dt):
            self.invalidate(curtain.curtain_rect(self.board).inflate(0, self.theme.px(80)))
        elif self.turns.curtain is None:
            self.invalidate(self._timer)

    def _is_waiting_for_reader(self) -> bool:
        return bool(self.guide and self.guide.waiting(self.turns.view))

    def _is_done(self) -> bool:
        view = self.turns.view
        if self.guide:
            return self.guide.is_done(view) and not self.guide.waiting(view)
        return view.over

    def _end(self, dt: float, rated: bool) -> None:
        if not self.effects.announcing:
            self._ended += dt * self.app.settings.speed
        wait = INSTANT_WIN_SECONDS if self.turns.view.instant_win else ENDING_SECONDS
        if self._ended < wait or not rated or self._wrapped_up:
            return
        self._wrapped_up = True
        self.effects.clear()
        if self.guide:
            self.guide.finish(self.app, self.turns.view)
        else:
            from game.scenes.result import ResultScene

            self.app.push(ResultScene(self.app, self.match, self.turns.bottom, self.next_game))

    def _toggle_tracker(self) -> None:
        self.app.change_settings(tracker=not self.app.settings.tracker)

    def _look_back(self) -> None:
        if self.turns.view.pile:
            self.app.push(LastTrick(self.app, self.turns.view, self.board.names))

    def _undo(self) -> None:
        if self.match.can_undo and not self.guide:
            name = self.board.names[self.match.last_decider]
            question = _("Take back {name}’s last move?").format(name=name)
            self._rewind(self.match.undo, _("Undo"), question)

    def _redo(self) -> None:
        if self.match.can_redo:
            self._rewind(self.match.redo, _("Redo"), _("Put back the moves that were undone?"))

    def _rewind(self, change: Callable[[], None], verb: str, question: str) -> None:
        def rewind() -> None:
            change()
            self.effects.clear()
            self.turns.begin()
            self.app.sound.play("slide")

        if not self.turns.shared:
            rewind()
            return
        self.turns.cover()
        terms = _("Everyone at the table should agree. The game will be marked as assisted.")
        confirm(self.app, question, terms, verb, rewind)
