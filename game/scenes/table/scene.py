"""The table: draws the screen of the seat on show, and passes on what the person does."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from game.engine.cards import Card, Cards, parse_cards
from game.engine.view import ONLOOKER
from game.guard import GUARD_SECONDS
from game.i18n.language import _, speaking
from game.i18n.spoken import sentences
from game.journey.tables import table_for
from game.scenes.standing.rewards import Careers, Rewards
from game.scenes.table import buttons, corners, opponents, readout, toolbar, tree
from game.scenes.table.curtain import Curtain
from game.scenes.table.direction import direction_area, draw_direction
from game.scenes.table.game_over import EndingDialog, add_game_over_buttons
from game.scenes.table.gestures import Gestures
from game.scenes.table.hand import Hand
from game.scenes.table.headphones import Headphones
from game.scenes.table.leaving import ask_before_leaving
from game.scenes.table.message import MessageLine
from game.scenes.table.moments import Moments
from game.scenes.table.narrator import Narrator
from game.scenes.table.over_table import go_on
from game.scenes.table.pause import PauseScene
from game.scenes.table.podium import PodiumScene, TableEnd, end_of
from game.scenes.table.result import PODIUM, ResultScene
from game.scenes.table.settlement import Settlement
from game.session.messages import Update
from game.session.pauses import MOMENT_SECONDS
from game.session.player import Player
from game.session.presenter.screen import (
    Aids,
    Message,
    SeatAction,
    SeatScreen,
    ShownHand,
    Slot,
    find_action,
)
from game.session.talk import TableTalk
from game.session.window_seats import WindowSeats
from game.ui.art import PLACES
from game.ui.board.board import Board
from game.ui.board.effects import SHOWCASE_SECONDS, Effects
from game.ui.board.scenery import Scenery
from game.ui.board.tableau import Holding
from game.ui.reader.node import Node
from game.ui.scene import Scene, Shell
from game.ui.surface_cache import return_free_memory
from game.ui.widgets import Button
from game.ui.widgets.base import DIRECTIONS, ENTER_KEYS, SIDEWAYS

_KEYS = {
    pygame.K_p: ("pass", "no-sam", "pass-early"),
    pygame.K_h: ("hint",),
    pygame.K_s: ("sort",),
    pygame.K_g: ("group",),
    pygame.K_c: ("call",),
    pygame.K_l: ("last-card",),
    pygame.K_k: ("peek",),
    pygame.K_z: ("undo",),
    pygame.K_y: ("redo",),
}
"""A key does the first of its actions that is enabled."""
_PICKING = (*_KEYS, *DIRECTIONS, pygame.K_SPACE)
_SLIDING = ("sort", "group", "undo", "redo", "undo-agreed", "redo-agreed")


class TableScene(Scene):
    music = False
    arrows_move_focus = False

    def __init__(
        self, app: Shell, seats: WindowSeats, careers: Careers, table_talk: TableTalk
    ) -> None:
        super().__init__(app)
        self.window_seats, self._careers, self._table_talk = seats, careers, table_talk
        self._headphones = Headphones(app, seats)
        self._narrator = Narrator(app, self._headphones)
        self._end: TableEnd | None = None
        self._scenery: Scenery | None = None
        self._summoned = ""
        self._aside: tuple[str, list[str]] = "", []  # a question and buttons that take no focus
        self._start_game(on_time=seats.just_dealt)

    def _start_game(self, on_time: bool = True) -> None:
        app, seats, update = self.app, self.window_seats, self.window_seats.update
        self.board = Board(app, self.rect, update.progress.seats)
        self.effects = Effects(self.board)
        self.settlement: Settlement | None = None
        self._moved_at, self._still_playing = app.time, False
        self._moments = Moments(
            app, self.board, self.effects, update, self._table_talk, self._narrator.react
        )
        self._rewards = Rewards(self, self._careers)
        self._curtain = Curtain(self, self.board, seats)
        self._line = MessageLine(self, self.board)
        self._gestures: dict[int, Gestures] = {}
        self._built_for: object = None
        self._deal, self._revision, self._bottom = update.deal, update.revision, seats.bottom
        self._wrapped_up = self._enter_waiting = False
        self._resting_on: Update | None = None
        self._elsewhere, self._was_swept = seats.elsewhere, update.swept
        self._missed_end = False
        if update.view.moves or (update.view.over and not (on_time and update.news)):
            self._pass_over(update)
        elif on_time and update.progress.shuffled and not update.groups:
            self.board.deal(update.view, update.progress.dealer)
        seats.hold(self.board.dealing)

    def _pass_over(self, update: Update) -> None:
        """Whoever comes to a table late is shown it as it is, and not how it got there."""
        self._moments.pass_over(update)
        self._missed_end = update.done

    # What is on show.

    @property
    def player(self) -> Player:
        """Of the seat on show, with the help that the settings ask for."""
        player, settings = self.window_seats.player, self.app.settings
        newcomer = not settings.tutorial_offered
        player.aids = Aids(
            settings.dim_unplayable, settings.offer_plays, newcomer, settings.sort_mode
        )
        return player

    @property
    def screen(self) -> SeatScreen:
        """It is the onlooker's while the curtain is down."""
        return self.player.screen

    @property
    def gestures(self) -> Gestures | None:
        """Over the hand on show, while there is one to play."""
        player = self.player
        if self.board.dealing or player.update.view.over or not player.selection.groups:
            return None
        if player.seat not in self._gestures:
            self._gestures[player.seat] = Gestures(self.board, Hand(player), self._lay)
        return self._gestures[player.seat]

    @property
    def hand(self) -> Hand | None:
        return gestures.hand if (gestures := self.gestures) else None

    @property
    def _way(self) -> SeatAction | None:
        """The button on the mode's prompt."""
        return next((a for a in self.window_seats.onlooker.actions if a.slot is Slot.PROMPT), None)

    def build(self) -> None:
        self._follow_deal()
        seats, board, press = self.window_seats, self.board, self._do
        if seats.people:
            self.app.use_profile(seats.update.progress.seats[seats.bottom].profile, seats.shared)
        self.app.share_screen(seats.audience if seats.on_show == ONLOOKER else ())
        self._show_board()
        screen, table = self.screen, seats.onlooker.actions
        self._built_for, self._resting_on, self.default_focus = self._situation(), None, None
        offer = self._headphones.offer()
        public = toolbar.add_toolbar(self, board, seats, press, offer)
        self.controls.only = public if offer else None  # Tab never lands where a reader is silent.
        self.controls.comes_back = bool(self.hand and not offer)
        summoned, self._summoned = self._summoned, self._curtain.summons()
        if self._summoned not in ("", summoned):
            self.controls.set_focus(None)  # Whoever takes the laptop expects Enter to lift it.
        onward = find_action(table, "continue") or find_action(table, "skip")
        if self.settlement:
            if self.settlement.over:
                add_game_over_buttons(self, board, seats, press)
                self._rewards.add_to(board.geometry.wing("left"))
        elif onward and not board.dealing:
            buttons.stack_buttons(self, board, [buttons.button_for(onward, press)])
            self.default_focus = onward.name
        elif self.hand:
            buttons.add_hand_buttons(self, board, screen, press)
        else:
            self._curtain.add_widgets()
        self.controls.tab_from = (self.settlement and self.default_focus) or ""
        hinting = bool(self.gestures and self.gestures.hand.player.selection.hint is not None)
        corners.add_corners(self, board, seats.update, screen, self._way, press, hinting)
        self._add_question(screen)
        self._line.show(self._message(), bool(self.screen.plan))

    def _add_question(self, screen: SeatScreen) -> None:
        message, answers = screen.message, []
        self._aside = "", [way.label] if (way := self._way) else []
        if screen.question and not (self.hand or self.settlement or self.board.dealing):
            shown = (a for a in self.window_seats.onlooker.actions if a.slot is Slot.ANSWER)
            answers = [buttons.button_for(answer, self._do) for answer in shown]
        elif self._offers_auto_pass():
            decide = partial(self.app.change_settings, auto_pass_offered=True)
            message = message._replace(detail=_("Pass for you whenever you have no answer?"))
            answers = [
                Button("auto-pass", _("Yes, always"), partial(decide, auto_pass=True)),
                Button("no-auto-pass", _("No"), decide),
            ]
            self._aside = message.detail, [answer.text for answer in answers]
        self._line.ask(message, answers)

    def _offers_auto_pass(self) -> bool:
        """Offered once, to a lone person with no answer who has passed for themselves before."""
        settings, screen, view = self.app.settings, self.screen, self.window_seats.view
        if settings.auto_pass or settings.auto_pass_offered or self.window_seats.shared:
            return False
        if sum(move.seat == view.seat and not move.cards for move in view.moves) < 2:
            return False
        other_words = screen.prompt or screen.question or self.effects.banners.queue
        passing = screen.action("pass")
        return bool(passing and passing.primary and not (other_words or self._is_choosing()))

    def _is_choosing(self) -> bool:
        """Whether the message is about something that the person is doing."""
        if not (gestures := self.gestures):
            return False
        selection = gestures.hand.player.selection
        picking = self.screen.calling and selection.cards
        return bool(picking or gestures.offered or selection.notice or selection.hint is not None)

    def _message(self) -> Message | None:
        board, banners, screen = self.board, self.effects.banners, self.screen
        if board.dealing:
            dealer = board.names[self.window_seats.update.progress.dealer]
            return Message(_("{name} shuffles and deals").format(name=dealer), _("Click to skip"))
        if banners.queue and self._line.said is None and not self.settlement:
            asked = screen.question and screen.question.answers
            if asked or self._is_choosing():
                banners.clear()
        if banners.queue or self._has_last_words:
            return None
        if (gestures := self.gestures) and gestures.offered:
            return self.player.name_cards(gestures.offered)
        return Message() if self._curtain.is_down or self.settlement else self._for_all(screen)

    @property
    def _has_last_words(self) -> bool:
        """Whether a mode's ending has taken the place of the banner and the message."""
        return self._wrapped_up and self.window_seats.onlooker.screen.question is not None

    def _for_all(self, screen: SeatScreen) -> Message:
        """On a screen that people of two languages share, the second line is the other's."""
        _own, *others = self.app.languages()
        if not others:
            return screen.message
        with speaking(others[0]):
            return screen.message._replace(detail=self.window_seats.message_for_onlookers())

    def _holding(self) -> Holding | None:
        if not (gestures := self.gestures):
            return None
        shown = self.screen.hand
        dimmed, marked = parse_cards(shown.dimmed), parse_cards(shown.marked)
        return gestures.holding()._replace(dimmed=dimmed, marked=marked)

    def _show_board(self) -> None:
        seats, board, update = self.window_seats, self.board, self.window_seats.update
        if seats.shared and seats.on_show != ONLOOKER:
            self.fades = False  # From now on, a fading picture could hold someone's hand.
        if not self._curtain.is_falling:
            self._bottom = seats.bottom  # The play lands first, and then the table turns.
        board.shared_display = bool(seats.elsewhere) and not seats.people
        board.scenery = self._follow_place()
        board.resize(self.rect)
        gains_shown = self.settlement and self.settlement.shows_gains
        board.plates.hide_points(bool(gains_shown) and not any(update.progress.totals_before))
        board.show(
            update.view,
            self._bottom,
            totals=self._totals(),
            plates=self.screen.plates,
            holding=self._holding(),
            swept=update.swept,
            story=update.story,
            marks=dict(self.settlement.marks) if self.settlement else None,
        )

    def _follow_place(self) -> Scenery:
        """It outlasts each game's board, so that nothing in it jumps at a deal."""
        progress = self.window_seats.update.progress
        name = table_for(self.app.settings.table, progress.place, progress.in_evening)
        if self._scenery is None or name != self._scenery.name:
            self._scenery = Scenery(name)
            self.place = name if name in PLACES else ""
        return self._scenery

    def stir(self, dt: float) -> list[Rect]:
        return self.board.scenery.stir(dt) + self.board.breathe(dt)

    def _totals(self) -> list[int]:
        """A finished game's points reach the plates only as they are counted out."""
        update = self.window_seats.update
        if not (update.view.over or self.board.dealing):
            return [plate.total for plate in self.screen.plates]
        gains = self.settlement.points if self.settlement else (0,) * update.view.players
        totals = map(int.__add__, update.progress.totals_before, gains)
        return [
            n if plate.score else 0 for plate, n in zip(self.screen.plates, totals, strict=True)
        ]

    def draw(self, surface: Surface) -> None:
        board, update = self.board, self.window_seats.update
        board.draw_table(surface)
        if not self.settlement:
            draw_direction(surface, board.geometry, update.view.rules.direction == "clockwise")
        self.effects.draw_under(surface)
        board.draw(surface)
        if self._curtain.is_down:
            self._curtain.draw(surface)
        self._line.draw(surface)

    def draw_over(self, surface: Surface) -> None:
        self.effects.draw_over(surface)
        self.board.draw_carried(surface)

    def toast_rooms(self) -> list[Rect]:
        return corners.toast_rooms(self, self.board, self.window_seats.update, self._line.said)

    def describe(self) -> Node:
        """Only a screen reader asks for this, so what has changed is announced here too."""
        headphones = self._headphones
        if headphones.is_offering != (self.controls.only is not None):
            self.rebuild_widgets()
        page = super().describe()
        screen, hand = headphones.heard(self.screen), self.hand
        if headphones.withheld:  # Other buttons and notes tell of a hand as plainly as its cards.
            public = [node for node in page.children if node.key in (self.controls.only or ())]
            hand, page.children = None, [Node("text", headphones.withheld), *public]
        headphones.notice_lifting(page)
        cursor = hand.cursor if hand else None
        # Each seat has a page of its own, so nothing said to one person stays for the next.
        page.key, page.name = f"{page.key}-{screen.seat}", _("Table")
        if not self.board.dealing:
            self._narrator.follow(self.screen, self._deal, self._curtain.summons(), cursor)
            self._narrator.offer(*self._aside)
            # Under the curtain, the screen is an onlooker's.
            shown = screen.hand if hand else ShownHand()
            cards = tree.hand(shown, self.board.geometry, self.toggle, self._point_at)
            page.children = tree.arranged(screen, self.board.geometry, cards, page.children)
        if not self.controls.focus:
            tree.focus_on(page, cursor, self.default_focus or self._curtain.default_action)
        return page

    # What the person does.

    def skip(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        self._resting_on, stray = None, self._is_stray_enter(key)
        if key == pygame.K_ESCAPE:
            return False
        if self.settlement and not self.settlement.over:
            self.settlement.cut_short()
        elif self._curtain_waits or self.effects.showing_off:
            # The click that made the play must not also cut its moment short.
            if self.app.time - self._moved_at >= GUARD_SECONDS:
                self.effects.clear()
        elif stray:
            self.app.toast(_("The match is over. Press Enter again to go on."))
        else:
            return False
        return True

    def _is_stray_enter(self, key: int | None) -> bool:
        """After a key that picks cards, Enter is meant to play them, and not to deal a rematch."""
        was_playing = self._still_playing
        self._still_playing = key in _PICKING and not self.controls.focus
        is_final = self.settlement and self.window_seats.update.progress.is_final
        return bool(is_final and was_playing and key in ENTER_KEYS)

    def handle(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        pressed = key is not None or event.type == pygame.MOUSEBUTTONDOWN
        self._resting_on = None
        if key == pygame.K_ESCAPE:
            return False
        if pressed and self.board.dealing:
            self.board.skip_deal()
        elif key is not None and (self._curtain_key(key) or self._action_key(event)):
            pass
        elif (seat := self._opponent_clicked(event)) is not None:
            self.app.push(opponents.OpponentCard(self.app, self.window_seats.update.progress, seat))
        elif gestures := self.gestures:
            self._picking(partial(gestures.handle if key is None else self._hand_key, event))
        elif key in _PICKING:
            self._narrator.answer(readout.hand(self.window_seats.onlooker.screen))
        return True

    def _curtain_key(self, key: int) -> bool:
        if key == pygame.K_p and self._curtain.is_down and not self.window_seats.may_pass_unseen:
            self._narrator.answer(sentences(_("Nobody can pass now"), self._curtain.summons()))
        return self._curtain.key(key)

    def _hand_key(self, event: Event) -> None:
        """The reader speaks for the cursor and for a card that is picked, but not for the rest."""
        if not (hand := self.hand):
            return
        before = hand.cursor, hand.selected
        if not (hand.key(event) and before == (hand.cursor, hand.selected)):
            return
        if event.key in SIDEWAYS and hand.cursor is not None:
            self._narrator.answer(readout.place_in_hand(hand.cursor, hand.cards))
        else:
            self._narrator.answer(readout.selection(self.screen))

    def _opponent_clicked(self, event: Event) -> int | None:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return None
        progress = self.window_seats.update.progress
        return opponents.pointed_at(event.pos, self.board.geometry, progress)

    def press(self, name: str) -> None:
        """Do an action by its name, unless its button has only just appeared."""
        self._catch_up()
        button = self.find(name)
        if button and button.guarded:
            self._narrator.answer(_("That was too soon. Press it again."))
        else:
            self._do(name)

    def toggle(self, card: Card) -> None:
        self._picking(partial(self.player.toggle, 1 << card))

    def _point_at(self, card: Card) -> None:
        if hand := self.hand:
            hand.cursor = card
            self.controls.set_focus(None)
            self.refresh()

    def _action_key(self, event: Event) -> bool:
        names = _KEYS.get(event.key, ())
        if event.key == pygame.K_t:
            toolbar.show_tricks(self.app, self.window_seats)
        elif event.key == pygame.K_i:
            if opponents.with_cards(progress := self.window_seats.update.progress):
                self.app.push(opponents.OpponentCard(self.app, progress))
            else:
                self.app.announce(_("There is no opponent to look up here."))
        elif event.key in ENTER_KEYS:
            # Pressed before a hint has arrived, it makes that move when it does.
            self._enter_waiting = self.player.awaits_hint
            if self.hand and not self._enter_waiting:
                self.press(self.screen.default)
            elif not self.hand:
                self._narrator.repeat(self.screen)
        elif names == ("undo",) and event.mod & pygame.KMOD_SHIFT:
            self.press("redo")
        elif names:
            enabled = {action.name for action in self.screen.actions if action.enabled}
            self.press(next((name for name in names if name in enabled), names[0]))
        else:
            return self._narrator.key(event.key, self.screen)
        return True

    def _picking(self, act: Callable[[], object]) -> None:
        """Let the pointer or a key change the selection."""
        player = self.player
        selected, revision = player.selection.cards, player.update.revision
        act()
        if player.selection.cards != selected and player.update.revision == revision:
            self.app.sound.play("select")
            self._catch_up()
            self.controls.guard.drop()

    def _do(self, name: str) -> None:
        """What the table can do as a whole, it does. The rest is for the seat on show."""
        seats = self.window_seats
        if name == PODIUM:
            self._show_podium()
            return
        common = find_action(seats.onlooker.actions, name)
        player = seats.onlooker if common and common.enabled else self.player
        action, self._resting_on = player.screen.action(name), None
        selected, before = player.screen.hand.selected, player.screen
        if action and action.enabled and action.confirm:
            private, withheld = player is not seats.onlooker, self._headphones.withheld
            buttons.ask(self.app, action.confirm, self._do, private=private, withheld=withheld)
        elif action and player is seats.onlooker and action.slot in (Slot.ANSWER, Slot.PROMPT):
            go_on(self.app, seats, name)
        elif not player.press(name):
            question = before.question if name != "play" else None
            self._sound_refusal(player.why_not(name) or (question.title if question else ""))
            return
        elif player.screen == before and action and action.slot in (Slot.HAND, Slot.EXTRA):
            self._narrator.repeat(self.screen)
            if name == "hint":
                self._narrator.answer(readout.plan(self.screen))
        if name in _SLIDING and not (action and action.confirm):
            self.app.sound.play("slide")
        if name == "group":
            self._narrator.regrouped(selected, self.screen)
        elif name == "sort":
            self.app.change_settings(sort_mode=player.aids.sort_mode)
        elif name == "end-match":
            self._show_podium()
        elif name == "skip":
            self.effects.clear()
        elif name in ("hint", "take-hint") and (gestures := self.gestures):
            gestures.cancel()

    def _show_podium(self) -> None:
        end, self._end = end_of(self.window_seats), None  # Once is enough, whoever deals next.
        if end.screen.standings:
            self.app.push(PodiumScene(self.app, self.window_seats, end))

    def _lay(self, cards: Cards) -> None:
        """Cards are dropped on the table or double-clicked. Nothing else is played with them."""
        player = self.player
        selected = player.selection.cards
        if cards != selected:
            player.select(cards)
        play = player.screen.action("play")
        if play and play.enabled and (cards == selected or (play.primary and not play.selects)):
            self._do("play")
        else:
            player.select(selected)
            player.refuse(cards)
            self._sound_refusal()

    def _sound_refusal(self, reason: str = "") -> None:
        if reason:
            self._narrator.answer(sentences(reason))
        else:
            self._narrator.repeat(self.screen)
        if self.screen.message.tone == "bad":
            self.app.sound.play("refuse")

    def back(self) -> None:
        self.app.push(PauseScene(self.app, self.window_seats))

    def cover(self) -> None:
        self.window_seats.cover()
        self._summoned = ""
        self._resting_on = None

    def ask_before_quitting(self, quit_anyway: Callable[[], object]) -> bool:
        return ask_before_leaving(self.app, self.window_seats, quit_anyway)

    def enter(self) -> None:
        """People with their own screens may have played on under a dialog."""
        seats, update = self.window_seats, self.window_seats.update
        if seats.elsewhere and update.deal == self._deal and update.revision != self._revision:
            self._pass_over(update)

    def leave(self) -> None:
        """What is left under a dialog is a still picture, so nothing may be in mid-air."""
        for gestures in self._gestures.values():
            gestures.cancel()
        self.effects.clear()
        if self.settlement:
            self.settlement.finish()
            if self._has_last_words:
                self.effects.banners.clear()
            self.effects.update(1.0)
        self._curtain.update(math.inf)
        self.refresh()
        self.prepare()
        self.board.settle()
        # People with their own screens play on, unless the table is paused.
        self.window_seats.hold(not self.window_seats.elsewhere)

    def close(self) -> None:
        self.window_seats.close()
        self.app.share_screen(())
        self.app.use_profile("")

    # Keeping up with the table.

    def update(self, dt: float) -> None:
        seats = self.window_seats
        if self.settlement and self.settlement.over and seats.update.progress.saved:
            self._rewards.update(dt, seats.finished_record())
        if self.board.figures.dozing:
            self._resting_on = None
        if seats.update is self._resting_on and seats.elsewhere == self._elsewhere:
            return
        self._elsewhere = seats.elsewhere
        if self._keep_result():
            return
        self._follow_deal()
        if not (self.board.dealing or self._curtain_waits):
            seats.advance(dt)
        if self.settlement:
            self.settlement.follow(self.window_seats.update, self.screen.result)
            self.settlement.update(dt)
            if self.settlement.over and not self._wrapped_up and self._wrap_up():
                return
        swept, self._was_swept = self._was_swept, seats.update.swept
        if self._was_swept and not swept and seats.view.pile:
            self.app.sound.play("sweep")
        self.board.advance_deal(dt)
        if self._enter_waiting and not self.player.awaits_hint:
            self._enter_waiting = False
            if self.player.selection.hint is not None:
                self._do(self.screen.default)
        self._catch_up()
        self._follow_moment(dt)
        dirty = self.effects.update(dt) + self.board.update(dt, bool(self.effects.particles))
        self._line.show(self._message(), bool(self.screen.plan))
        for area in dirty:
            self.invalidate(area)
        self._resting_on = seats.update if not dirty and self._is_still() else None

    @property
    def _curtain_waits(self) -> bool:
        """A moment plays out before the curtain falls and the table turns."""
        due = self._curtain.is_down and not self._curtain.has_started
        return due and bool(self.effects.banners.queue)

    def _follow_moment(self, dt: float) -> None:
        # The bots pause after any moment, which covers the rest of a fan's time.
        savouring = self.effects.showing_off > MOMENT_SECONDS / SHOWCASE_SECONDS
        self.window_seats.hold(self.board.dealing or self._curtain_waits or savouring)
        if not self._curtain_waits:
            had_landed = self._curtain.has_landed
            self._curtain.update(dt)
            if self._curtain.has_landed and not had_landed:
                self.effects.particles.clear()  # They would land on whoever sits there next.
                self.refresh()

    def _keep_result(self) -> bool:
        """When a phone deals the next game, the last one still has its result or its podium."""
        seats, end = self.window_seats, self._end
        if not end or seats.update.deal == end.deal:
            return False
        self._end = None
        if seats.update.dealt_by == ONLOOKER:
            return False
        if end.screen.standings:
            self.app.push(PodiumScene(self.app, seats, end))
        elif end.screen.result and seats.people and self._deal == end.deal:
            self.app.push(ResultScene(self.app, seats, end.screen.result, end.deal))
        return self.app.scene is not self

    def _follow_deal(self) -> None:
        if self.window_seats.update.deal != self._deal:
            self._start_game()
            self.refresh()
            return_free_memory()

    def _catch_up(self) -> None:
        board, seats, update = self.board, self.window_seats, self.window_seats.update
        if update.deal != self._deal:
            return
        if board.dealing and update.view.moves:  # Someone on a phone did not wait.
            board.skip_deal()
        if update.revision != self._revision:
            self.app.wake()
            self._revision, self._moved_at = update.revision, self.app.time
            if gestures := self.gestures:
                gestures.follow()
            if self.screen.calling and not seats.shared:
                self.app.sound.play("turn")
        if not board.dealing and board.plates.plates:
            self._moments.follow(update)
            if update.done and not self.settlement:
                self._end = end_of(seats)
                self.invalidate(direction_area(board.geometry))
                told = update._replace(news=()) if self._missed_end else update
                self.settlement = Settlement(
                    self.app, board, self.effects, self._moments, told, self.screen.result
                )
        if self._situation() != self._built_for:
            self.rebuild_widgets()
        elif holding := self._holding():
            board.hold(holding)
        elif self.settlement:
            board.count(self._totals())
        if self.player.selection.hint is not None:
            self.controls.guard.drop()  # Whoever asked for a hint has seen the screen.

    def _situation(self) -> object:
        """Changes whenever the widgets would."""
        seats, settlement = self.window_seats, self.settlement
        curtain = seats.curtain, self._curtain.has_landed, tuple(seats.elsewhere)
        settling = settlement and (settlement.over, settlement.shows_gains, len(settlement.marks))
        offering = self._offers_auto_pass()
        return seats.update, self.screen, curtain, self.board.dealing, settling, offering

    def _is_still(self) -> bool:
        settling = self.window_seats.update.done and not (self.settlement and self.settlement.over)
        busy = self.board.dealing or self.effects.alive or self._curtain.is_falling or settling
        return (
            self.window_seats.at_rest
            and self.board.prepared
            and not (busy or self.board.figures.moving)
        )

    def _wrap_up(self) -> bool:
        """Whether the table was left for a mode's last words, or for its next deal."""
        self._wrapped_up, seats = True, self.window_seats
        update, question = seats.update, seats.onlooker.screen.question
        if update.progress.saved and not self.app.settings.tutorial_offered:
            self.app.change_settings(tutorial_offered=True)  # They are no newcomer now.
        if update.ending is None:
            seats.onlooker.press("next")
            self._follow_deal()
        elif question:
            seat = self.board.seats[self.board.geometry.bottom]
            self.app.push(EndingDialog(self.app, question, self._do, seat, update.ending))
        return update.ending is None or question is not None
