"""The table: shows the update of the seat on show, and passes on what the person does."""

import math
from functools import partial

import pygame
from pygame import Event, Surface

from game.engine.view import ONLOOKER
from game.i18n.language import _
from game.scenes.standing.rewards import Careers, Rewards
from game.scenes.table import buttons, corners
from game.scenes.table.buttons import Column
from game.scenes.table.curtain import Curtain
from game.scenes.table.direction import draw_direction
from game.scenes.table.message import MessageLine
from game.scenes.table.moments import Moments
from game.scenes.table.over_table import EndingDialog
from game.scenes.table.pause import PauseScene
from game.scenes.table.player import Player
from game.scenes.table.settlement import Settlement
from game.scenes.table.toolbar import Toolbar
from game.scenes.table.ways_on import add_ways_on
from game.session.messages import Act, Update
from game.session.settling import points_so_far
from game.session.talk import TableTalk
from game.session.window_seats import WindowSeats
from game.ui.art import draw_backdrop
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.scene import Scene, Shell
from game.ui.surface_cache import return_free_memory


class TableScene(Scene):
    music = False
    arrows_move_focus = False

    def __init__(
        self, app: Shell, window_seats: WindowSeats, careers: Careers, table_talk: TableTalk
    ) -> None:
        super().__init__(app)
        self.window_seats, self._careers, self._table_talk = window_seats, careers, table_talk
        self._start_game()

    def _start_game(self) -> None:
        app, window_seats, update = self.app, self.window_seats, self.window_seats.update
        self.board = Board(app, self.rect, update.progress.seats)
        self.effects = Effects(self.board, lambda: [each.rect for each in self.controls.widgets])
        self.settlement: Settlement | None = None
        self._moments = Moments(app, self.board, self.effects, update, self._table_talk)
        self._toolbar = Toolbar(app, self.board, window_seats)
        self._rewards = Rewards(self, self._careers)
        self._curtain = Curtain(self, self.board, window_seats)
        self._players: dict[int, Player] = {}
        self._built_for: object = None
        self._line = MessageLine(self, self.board, self.effects.banners, window_seats)
        self._deal, self._bottom, self._wrapped_up = update.deal, window_seats.bottom, False
        self._resting_on: Update | None = None
        self._elsewhere = window_seats.elsewhere
        self._was_swept = update.swept
        fresh = not (update.view.moves or update.groups or (update.view.over and not update.news))
        if fresh and update.progress.shuffled:
            self.board.deal(update.view, update.progress.dealer)
        window_seats.hold(self.board.dealing)

    @property
    def player(self) -> Player | None:
        """The person whose hand is on show, while they have one to play."""
        view = self.window_seats.view
        if view.seat == ONLOOKER or self.board.dealing or view.over:
            return None
        if view.seat not in self._players:
            self._players[view.seat] = Player(self.app, self.board, self.window_seats)
        self._players[view.seat].follow()
        return self._players.get(self.window_seats.on_show)

    def build(self) -> None:
        self._follow_deal()
        self._address()
        self._show_board()
        window_seats, board, player = self.window_seats, self.board, self.player
        update, view, prompt = window_seats.update, window_seats.view, window_seats.update.prompt
        self._built_for, self._resting_on, self.default_focus = self._situation(), None, None
        self._toolbar.add_to(self)
        corners.add_corners(self, board, update)
        if prompt and prompt.waiting:
            proceed = partial(window_seats.send, Act.PROCEED)
            self.default_focus = (
                Column(self, board, True).add_main("continue", _("Continue"), proceed).id
            )
        elif self.settlement:
            if self.settlement.over:
                add_ways_on(self, board, window_seats)
                self._rewards.add_to(corners.left_corner(board, 106))
        elif player and view.seat in view.active:
            buttons.add_hand_buttons(self, board, player)
        elif self._may_skip():
            column = Column(self, board, right=True)
            column.skip(54)  # It is not where Play was, or a double-click would reach it.
            skip = column.add("skip", _("Skip"), self._skip, "last", units=42)
            skip.kind, skip.tooltip = "primary", _("Go to the result") + " (Enter)"
            self.default_focus = skip.id
        else:
            self._curtain.add_widgets()
        self._line.add_question(player)
        self._line.follow(self.player, self._curtain.is_down)

    def update(self, dt: float) -> None:
        window_seats = self.window_seats
        if self.settlement and self.settlement.over and window_seats.update.progress.saved:
            self._rewards.update(dt, window_seats.finished_record())
        if window_seats.update is self._resting_on and window_seats.elsewhere == self._elsewhere:
            return
        self._elsewhere = window_seats.elsewhere
        self._follow_deal()
        if not self.board.dealing:
            window_seats.advance(dt)
        if self.settlement:
            self.settlement.update(dt)
            if self.settlement.over and not self._wrapped_up and self._wrap_up():
                return
        swept, self._was_swept = self._was_swept, window_seats.update.swept
        if self._was_swept and not swept and window_seats.view.pile:
            self.app.sound.play("sweep")
        self.board.advance_deal(dt)
        window_seats.hold(self.board.dealing)
        self._curtain.update(dt)
        self._catch_up()
        dirty = self.effects.update(dt) + self.board.update(dt)
        self._line.follow(self.player, self._curtain.is_down)
        for area in dirty:
            self.invalidate(area)
        self._resting_on = window_seats.update if not dirty and self._is_still() else None

    def handle(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        pressed = key is not None or event.type == pygame.MOUSEBUTTONDOWN
        self._resting_on = None
        if key == pygame.K_ESCAPE:
            return False
        if pressed and self.board.dealing:
            self.board.skip_deal()
        elif pressed and self.settlement and not self.settlement.over:
            self.settlement.cut_short()
        elif key is not None and (self._curtain.key(key) or self._toolbar.key(event)):
            pass
        elif player := self.player:
            before = player.hand.selected, self.window_seats.update.revision
            if key is None:
                player.gestures.handle(event)
            else:
                buttons.hand_key(self.app, self.board, player, event)
            if player.hand.selected != before[0] and self.window_seats.update.revision == before[1]:
                self.app.sound.play("select")
        return True

    def draw(self, surface: Surface) -> None:
        board = self.board
        draw_backdrop(surface, self.window_seats.update.progress.cloth or self.app.settings.table)
        draw_direction(
            surface, board.geometry, self.window_seats.view.rules.direction == "clockwise"
        )
        self.effects.draw_under(surface)
        if board.dealing:
            self._line.draw(surface)  # the cards fly over them
        board.draw(surface)
        if self._curtain.is_down:
            self._curtain.draw(surface)
        if not board.dealing:
            self._line.draw(surface)

    def draw_over(self, surface: Surface) -> None:
        self.effects.draw_over(surface)
        self.board.draw_carried(surface)

    def back(self) -> None:
        self.window_seats.cover()
        self.app.push(PauseScene(self.app, self.window_seats))

    def leave(self) -> None:
        """What is left under a dialog is a still picture, so nothing is left in mid-air."""
        self.window_seats.hold(
            not self.window_seats.elsewhere
        )  # People with their own screens play on.
        for player in self._players.values():
            player.gestures.cancel()
            player.keep_arrangement()
        self.effects.clear()
        if self.settlement:
            self.settlement.finish()
            self.effects.update(1.0)
        self._curtain.update(math.inf)
        self.refresh()
        self.prepare()
        self.board.settle()

    def close(self) -> None:
        self.window_seats.close()
        self.app.use_profile("")

    def _address(self) -> None:
        window_seats = self.window_seats
        if window_seats.people:
            self.app.use_profile(
                window_seats.update.progress.seats[window_seats.bottom].profile, window_seats.shared
            )

    def _show_board(self) -> None:
        window_seats, board, player = self.window_seats, self.board, self.player
        update, view = window_seats.update, window_seats.view
        if window_seats.shared and window_seats.on_show != ONLOOKER:
            self.fades = False  # from now on, a fading picture could hold someone's hand
        if not self._curtain.is_falling:
            self._bottom = window_seats.bottom  # so the play lands first, and then the table turns
        due = view.turn if update.offered_sam is None else update.offered_sam
        # At the cheating table, who is due to answer must be worked out unaided.
        secret = view.rules.cheating and not view.leading and due != view.seat
        board.shared_display = bool(window_seats.elsewhere) and not window_seats.people
        board.resize(self.rect)
        board.show(
            view,
            self._bottom,
            totals=self._totals(),
            holding=player.holding() if player else None,
            swept=update.swept,
            on_turn=() if secret else (due,),
            marks=dict(self.settlement.marks) if self.settlement else None,
            away=update.away,
            stand_ins=update.stand_ins,
        )

    def _totals(self) -> list[int]:
        update = self.window_seats.update
        gains = self.settlement.points if self.settlement else points_so_far(update.view)
        if self.board.dealing or (update.view.over and not self.settlement):
            gains = (0,) * update.view.players
        return list(map(sum, zip(update.progress.totals_before, gains, strict=True)))

    def _follow_deal(self) -> None:
        if self.window_seats.update.deal != self._deal:
            self._start_game()
            self.refresh()
            return_free_memory()

    def _situation(self) -> object:
        """Changes whenever the widgets would."""
        window_seats, player, settlement = self.window_seats, self.player, self.settlement
        hand = player and (player.hand.selected, player.hand.calling_last, player.hinted)
        curtain = (
            window_seats.curtain,
            window_seats.can_lift,
            self._curtain.has_landed,
            tuple(window_seats.elsewhere),
        )
        settling = settlement and (settlement.over, len(settlement.marks))
        return (
            window_seats.update,
            curtain,
            hand,
            self.board.dealing,
            settling,
            bool(self._line.question(player)),
        )

    def _is_still(self) -> bool:
        settling = self.window_seats.update.done and not (self.settlement and self.settlement.over)
        busy = self.board.dealing or self.effects.alive or self._curtain.is_falling or settling
        return self.window_seats.at_rest and self.board.prepared and not busy

    def _may_skip(self) -> bool:
        """Whether only bots are left playing."""
        update = self.window_seats.update
        people = (n for n, seat in enumerate(update.progress.seats) if not seat.bot)
        watching = update.progress.saved and not (update.view.over or self.board.dealing)
        return watching and not (set(people) - set(update.stand_ins)) & set(update.view.active)

    def _skip(self) -> None:
        self.window_seats.send(Act.SKIP, ONLOOKER)
        self.effects.clear()

    def _catch_up(self) -> None:
        board, player = self.board, self.player
        if player:
            player.keep_arrangement()
        update = self.window_seats.update
        if board.dealing and update.view.moves:  # Someone on a phone did not wait.
            board.skip_deal()
        if not board.dealing and board.plates.plates:
            self._moments.follow(update)
            if update.done and not self.settlement:
                self.settlement = Settlement(self.app, board, self.effects, self._moments, update)
        if self._situation() != self._built_for:
            self.rebuild_widgets()
        elif player:
            board.hold(player.holding())
        elif self.settlement:
            board.count(self._totals())

    def _wrap_up(self) -> bool:
        """Whether the table was left for a mode's last words, or for its next deal."""
        self._wrapped_up, update = True, self.window_seats.update
        if update.progress.saved and not self.app.settings.tutorial_offered:
            self.app.change_settings(tutorial_offered=True)  # They are no newcomer now.
        if update.ending is None:
            self.window_seats.play_on()
            self._follow_deal()
        elif update.ending.title:
            self.app.push(EndingDialog(self.app, self.window_seats))
        return update.ending is None or bool(update.ending.title)
