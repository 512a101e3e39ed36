"""Turns what the person on show asks for into moves, and says how each was received."""

from game.engine.cards import Cards
from game.engine.moves import Kind, Move
from game.engine.rules import Rules
from game.engine.view import may_call, may_jump
from game.i18n.language import _
from game.i18n.learn.reasons import explain_hint, hint_heading
from game.scenes.table import message
from game.scenes.table.gestures import Gestures
from game.scenes.table.hand import Hand
from game.scenes.table.message import Message
from game.session.arrangement import SORT_MODES
from game.session.messages import Act, Ask, Update
from game.session.turns import Turns
from game.ui.board.board import Board
from game.ui.board.tableau import Holding
from game.ui.scene import Shell
from game.ui.theme import BAD, GOLD_LIGHT, MUTED


class Player:
    def __init__(self, app: Shell, board: Board, turns: Turns) -> None:
        self._app, self._board, self._turns = app, board, turns
        self._update: Update = turns.update
        self.hand = Hand(turns.view, board.app.settings.sort_mode)
        self.gestures = Gestures(board, self.hand, self.play)
        self._hints_shown = 0
        self._hinted: Move | None = None
        self._enter_waiting = False
        self._notice: tuple[Cards, Message] | None = None
        """It stands for as long as that is the selection."""

    @property
    def has_choice(self) -> bool:
        """Whether the game is waiting for this person."""
        return self._update.asked is not None

    @property
    def would_jump(self) -> bool:
        return may_jump(self.hand.view) and not self.hand.answers

    @property
    def should_pass(self) -> bool:
        """Whether Enter passes, because that is the hint."""
        return bool(self._hinted and self._hinted.kind is Kind.PASS and not self.hand.selected)

    def follow(self) -> None:
        """Catch up with the table, after a move or on coming back on show."""
        before, self._update = self._update, self._turns.update
        if self._update.revision != before.revision:
            self.hand.follow(self._update.view)
            self.gestures.follow()
            self.stop()
            if self.has_choice and not self._turns.shared:
                self._app.sound.play("turn")
        elif self._update.hints and not before.hints:
            self._show_hint()
            if self._enter_waiting:
                self.confirm()

    def stop(self) -> None:
        self._hinted = self._notice = None
        self._enter_waiting, self._hints_shown = False, 0

    def holding(self) -> Holding:
        view, prompt = self.hand.view, self._update.prompt
        return self.gestures.holding()._replace(
            dimmed=self.hand.useless if self._app.settings.dim_unplayable else 0,
            marked=prompt.highlight if prompt else view.opening_card,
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
        if hand.selected:
            return self._name(hand.selected)
        if self._update.asked is Ask.STEP_IN and not hand.answers:
            return message.stepping_in(hand.view)
        prompt = message.prompt(hand.view, self._board.names, bool(hand.answers))
        return message.for_newcomer(prompt, hand.view) if self._is_new else prompt

    @property
    def _is_new(self) -> bool:
        """Someone who went straight to a game, and has neither taken nor declined the lessons."""
        first_game = self._update.progress.number == 1 and self.hand.view.rules == Rules()
        return first_game and not (self._update.prompt or self._app.settings.tutorial_offered)

    def confirm(self) -> None:
        """Enter or Play. Pressed before a hint arrives, it makes that move when it does."""
        self._enter_waiting = self._update.hints == ()
        if self._enter_waiting:
            return
        if self.should_pass:
            self.pass_turn()
        else:
            self.play(self.hand.selected)

    def play(self, cards: Cards) -> None:
        if self._send(Act.PLAY, cards=cards, last=self.hand.calling_last):
            self.hand.calling_last = False

    def pass_turn(self) -> None:
        if self._update.asked is Ask.STEP_IN:
            self._turns.let_go()
        elif not self.has_choice or not self._send(Act.PASS):
            return
        self.hand.selected, self.hand.calling_last = 0, False
        self.stop()

    def call(self) -> None:
        if may_call(self.hand.view):
            self._send(Act.CALL)

    def peek(self, target: int) -> None:
        self._send(Act.PEEK, target=target)

    def toggle_last_card(self) -> None:
        self.hand.calling_last = not self.hand.calling_last

    def sort(self) -> None:
        """Tidy the hand if it has been moved about; otherwise go on to the next order."""
        mode, before = self._app.settings.sort_mode, self.hand.groups
        self.hand.sort(mode)
        if self.hand.groups == before:
            following = dict(zip(SORT_MODES, (*SORT_MODES[1:], SORT_MODES[0]), strict=True))
            mode = following.get(mode, SORT_MODES[1])
            self._app.change_settings(sort_mode=mode)
            self.hand.sort(mode)
        words = {"suit": _("Sorted by suit"), "combination": _("Sorted by combination")}
        self._tell(Message(words.get(mode, _("Sorted by rank"))))
        self._app.sound.play("slide")

    def hint(self) -> None:
        self._turns.send(Act.HINT)
        self._update = update = self._turns.update
        if move := update.suggestion:
            self._select(move)
            if move.kind is Kind.PASS:
                self._tell(Message(_("Hint: pass"), ink=GOLD_LIGHT))
        elif update.hints:
            self._show_hint()
        else:
            words = _("Hints come on your turn") if update.hints is None else _("Thinking…")
            self._tell(Message(words, ink=MUTED))

    def _name(self, cards: Cards) -> Message:
        view = self.hand.view
        could_play = view.seat == view.turn or self.hand.answers or may_jump(view)
        refusal = self._turns.refusal(cards) if could_play else None
        return message.selection(view, cards, refusal)

    def _show_hint(self) -> None:
        """The best at first, and then each of the others in turn."""
        if hints := self._update.hints:
            number, self._hints_shown = self._hints_shown % len(hints), self._hints_shown + 1
            hint = hints[number]
            self._select(hint.move)
            reason = explain_hint(hint.motive, self.hand.view.rules, self._board.names)
            heading = hint_heading(number, len(hints), hint.chance)
            if hint.move.kind is Kind.PASS:
                heading = _("Hint: pass") + " · " + heading
            self._tell(Message(reason, heading, GOLD_LIGHT))

    def _select(self, move: Move) -> None:
        self._hinted, self._notice = move, None
        self.gestures.cancel()
        self.hand.selected, self.hand.calling_last = move.cards, move.last

    def _send(self, act: Act, **facts: object) -> bool:
        reply, rules = self._turns.send(act, self.hand.view.seat, **facts), self.hand.view.rules
        if reply:
            self._app.sound.play("refuse")
            words = Message(reply) if isinstance(reply, str) else message.refused(reply, rules)
            self._tell(words._replace(ink=BAD))
        return not reply

    def _tell(self, words: Message) -> None:
        self._notice = self.hand.selected, words
