"""Turns what the person on show asks for into intents, and says how each was received."""

from functools import partial

from game.engine.cards import Cards
from game.engine.moves import Kind, Move
from game.engine.rules import Rules
from game.engine.view import may_call, may_jump
from game.i18n.language import N_, _
from game.i18n.learn.reasons import explain_hint, hint_heading
from game.i18n.plays import cards_text, name_play
from game.scenes.table.gestures import Gestures
from game.scenes.table.hand import Hand
from game.session import words
from game.session.messages import Act, Ask
from game.session.window_seats import WindowSeats
from game.session.words import Message
from game.ui.board.board import Board
from game.ui.board.tableau import Holding
from game.ui.dialog import confirm
from game.ui.scene import Shell

_SORTED = {
    "rank": N_("Sorted from low to high"),
    "descending": N_("Sorted from high to low"),
    "suit": N_("Sorted by suit"),
    "combination": N_("Sorted by combination"),
}


class Player:
    _notice: tuple[Cards, Message] | None
    """It stands for as long as that is the selection."""

    def __init__(self, app: Shell, board: Board, window_seats: WindowSeats) -> None:
        self._app, self._board, self._window_seats = app, board, window_seats
        self.update = window_seats.update
        self.hand = Hand(self.update.view, app.settings.sort_mode, self.update.groups)
        self.gestures = Gestures(board, self.hand, self.play)
        self._kept = self.hand.arrangement.kept
        self._forget()

    @property
    def has_choice(self) -> bool:
        """Whether the game is waiting for this person."""
        return self.update.asked not in (None, Ask.UNDO)

    @property
    def would_jump(self) -> bool:
        return may_jump(self.hand.view) and not self.hand.answers

    @property
    def may_pass_early(self) -> bool:
        """Whether a pass could be left waiting for the turn to come round."""
        view = self.hand.view
        locked = view.rules.pass_locks and view.seat in view.passed
        return self.update.progress.saved and not (view.leading or locked or self.has_choice)

    @property
    def hinted(self) -> Kind | None:
        """A hinted move with no cards in it, which Enter makes."""
        bare = self._hinted and not (self._hinted.cards or self.hand.selected)
        return self._hinted.kind if self._hinted and bare else None

    @property
    def completion(self) -> Cards:
        """The cards that are suggested to go with those selected."""
        play = self.hand.completion if self._app.settings.offer_plays else None
        return play.cards ^ self.hand.selected if play else 0

    @property
    def is_beaten(self) -> bool:
        return self.update.asked is Ask.TURN and not (self.hand.view.leading or self.hand.answers)

    def follow(self) -> None:
        """Catch up with the table, after a move or on coming back on show."""
        before, self.update = self.update, self._window_seats.update
        if self.update.revision != before.revision:
            self.hand.follow(self.update.view)
            self.gestures.follow()
            self._forget()
            if self.has_choice and not (self._window_seats.shared or self.update.passing):
                self._app.sound.play("turn")
        elif self.update.hints and not before.hints:
            self._show_hint()
            if self._enter_waiting:
                self.confirm()

    def keep_arrangement(self) -> None:
        if (kept := self.hand.arrangement.kept) != self._kept:
            self._kept = kept
            self._window_seats.send(Act.ARRANGE, self.hand.view.seat, groups=kept)

    def holding(self) -> Holding:
        view, prompt = self.hand.view, self.update.prompt
        pointed = prompt.highlight if prompt else view.opening_card
        if self._hinted and self._hinted.cards == self.hand.selected:
            pointed |= self._reason_cards
        dims = self._app.settings.dim_unplayable and self.has_choice
        return self.gestures.holding()._replace(
            dimmed=self.hand.useless if dims else 0, marked=pointed | self.completion
        )

    def message(self) -> Message:
        hand = self.hand
        if self._notice and self._notice[0] != hand.selected:
            self._notice = None
        if self.gestures.offered:
            self._notice = None
            return self._name(self.gestures.offered)
        if self._notice:
            return self._notice[1]
        if self.completion and hand.completion:
            advice = _("Add {cards}, or press Complete")
            rest = cards_text(self.completion, hand.view.rules)
            return Message(name_play(hand.completion) + "?", advice.format(cards=rest))
        if hand.selected and self.update.asked is not Ask.SAM:
            return self._name(hand.selected)
        prompt = words.prompt(self.update, self._board.names)
        return prompt._replace(detail=self._for_newcomer() or prompt.detail)

    @property
    def is_busy(self) -> bool:
        """Whether the person is doing something that the message line must speak of."""
        return bool(
            self._notice or self.gestures.offered or (self.has_choice and self.hand.selected)
        )

    def confirm(self) -> None:
        """Enter. Pressed before a hint arrives, it makes that move when it does."""
        self._enter_waiting = self.update.hints == ()
        if self._enter_waiting:
            return
        if self.hinted is Kind.SAM:
            self.call_sam()
        elif self.hinted is Kind.PASS or self.update.asked is Ask.SAM:
            self.pass_turn()
        else:
            self.play(self.hand.selected)

    def play(self, cards: Cards) -> None:
        """Nothing is played but the cards given. What is suggested is only selected."""
        view, advised = self.hand.view, self._hinted and self._hinted.cards == cards
        if cards == self.hand.selected and self.completion:
            self.hand.selected |= self.completion
        elif words.would_stick(view, cards) and not (advised or self._window_seats.refusal(cards)):
            warning = _(
                "You would hold nothing but 2s. "
                "Nobody may finish on a 2, so you would be out of the game."
            )
            playing = partial(self._lay, cards)
            confirm(
                self._app,
                _("This play leaves you stuck"),
                warning,
                _("Play it anyway"),
                playing,
                True,
            )
        else:
            self._lay(cards)

    def pass_turn(self, act: Act = Act.PASS) -> None:
        if self.update.asked is Ask.STEP_IN:
            self._window_seats.let_go()
        elif self.update.asked is Ask.SAM:
            self._send(Act.DECLINE)
        elif self.may_pass_early:
            self._send(Act.KEEP_TURN if self.update.passing else act)
            return
        elif not self.has_choice or not self._send(act):
            return
        self.hand.selected, self.hand.calling_last = 0, False
        self._forget()

    def call_sam(self) -> None:
        self._send(Act.AGREE)

    def call(self) -> None:
        if may_call(self.hand.view):
            self._send(Act.CALL)

    def peek(self, target: int) -> None:
        self._send(Act.PEEK, target=target)

    def toggle_last_card(self) -> None:
        self.hand.calling_last = not self.hand.calling_last

    def sort(self) -> None:
        mode, way, ways = self.hand.sort(self._app.settings.sort_mode)
        if mode != self._app.settings.sort_mode:
            self._app.change_settings(sort_mode=mode)
        which = _("Way {n} of {total}").format(n=way + 1, total=ways)
        self._tell(Message(_(_SORTED[mode]), which if mode == "combination" and ways > 1 else ""))
        self._app.sound.play("slide")

    def group(self) -> None:
        if self.hand.selected:
            self.hand.group()
            self._app.sound.play("slide")
        else:
            advice = _("A click on the bar under a group takes all of it")
            self._tell(Message(_("Select some cards, then Group sets them apart"), advice))

    def hint(self) -> None:
        self._send(Act.HINT)
        self.update = update = self._window_seats.update
        if move := update.suggestion:
            self._select(move)
            if not move.cards:
                refusing = _("Hint: do not call") if update.asked is Ask.SAM else _("Hint: pass")
                self._tell(
                    Message(_("Hint: call Sâm") if move.kind is Kind.SAM else refusing, tone="turn")
                )
        elif update.hints:
            self._show_hint()
        elif update.hints is not None:
            self._tell(Message(_("Thinking…"), tone="quiet"))
        else:
            why = (
                _("Hints come on your turn")
                if update.may_hint
                else _("This table plays without hints")
            )
            self._tell(Message(why, tone="quiet"))

    def _forget(self) -> None:
        self._hinted: Move | None = None
        self._notice = None
        self._enter_waiting, self._hints_shown = False, 0

    def _for_newcomer(self) -> str:
        """What the prompt takes for granted, for someone who went straight to a first game."""
        view, update = self.hand.view, self.update
        first_game = update.progress.number == 1 and view.rules == Rules() and not update.prompt
        if not first_game or update.asked is not Ask.TURN or self._app.settings.tutorial_offered:
            return ""
        if self.is_beaten:
            return _("Press Pass. You can play again once the others have all passed too.")
        if not view.played[view.seat]:
            return _("Be the first to get rid of your cards. Click some, then Play.")
        if view.table is None:
            return _("One card, a pair, a triple or a run of three or more")
        return _("To beat it, play as many cards of the same kind, but higher")

    def _name(self, cards: Cards) -> Message:
        view = self.hand.view
        could_play = view.seat == view.turn or self.hand.answers or may_jump(view)
        return words.selection(
            view, cards, self._window_seats.refusal(cards) if could_play else None
        )

    def _show_hint(self) -> None:
        """The best at first, and then each of the others in turn."""
        if hints := self.update.hints:
            number, self._hints_shown = self._hints_shown % len(hints), self._hints_shown + 1
            hint = hints[number]
            self._select(hint.move, hint.highlight)
            reason = explain_hint(hint.motive, self.hand.view.rules, self._board.names)
            heading = hint_heading(number, len(hints), hint.chance)
            if hint.move.kind is Kind.PASS:
                heading = _("Hint: pass") + " · " + heading
            self._tell(Message(reason, heading, "turn"))

    def _select(self, move: Move, reason_cards: Cards = 0) -> None:
        self._hinted, self._reason_cards, self._notice = move, reason_cards, None
        self.gestures.cancel()
        self.hand.selected, self.hand.calling_last = move.cards, move.last

    def _lay(self, cards: Cards) -> None:
        if self._send(Act.PLAY, cards=cards, last=self.hand.calling_last):
            self.hand.calling_last = False

    def _send(self, act: Act, **facts: object) -> bool:
        reply, rules = (
            self._window_seats.send(act, self.hand.view.seat, **facts),
            self.hand.view.rules,
        )
        if reply:
            self._app.sound.play("refuse")
            self._tell(
                Message(reply, tone="bad")
                if isinstance(reply, str)
                else words.refused(reply, rules)
            )
        return not reply

    def _tell(self, message: Message) -> None:
        self._notice = self.hand.selected, message
