"""Turns what the person on show asks for into moves, and says how each was received."""

from game.engine.cards import Cards
from game.engine.moves import Kind, Move, pass_move, play_move
from game.engine.rules import Rules
from game.engine.view import may_call, may_jump
from game.i18n.language import _
from game.i18n.learn.reasons import explain_hint, hint_heading
from game.scenes.table import message
from game.scenes.table.gestures import Gestures
from game.scenes.table.guide import Guide
from game.scenes.table.hand import Hand
from game.scenes.table.message import Message
from game.session.adviser import Adviser
from game.session.arrangement import SORT_MODES
from game.session.turns import Turns
from game.ui.board.board import Board
from game.ui.board.tableau import Holding
from game.ui.theme import BAD, GOLD_LIGHT, MUTED


class Player:
    def __init__(self, board: Board, turns: Turns, guide: Guide | None) -> None:
        self._app, self._board, self._turns, self._guide = board.app, board, turns, guide
        self.hand = Hand(turns.view, board.app.settings.sort_mode)
        self.gestures = Gestures(board, self.hand, self.play)
        self._adviser: Adviser | None = None
        self._hinted: Move | None = None
        self._enter_waiting = False
        self._notice: tuple[Cards, Message] | None = None
        """It stands for as long as that is the selection."""

    @property
    def has_choice(self) -> bool:
        """Whether the game is waiting for this person."""
        view = self.hand.view
        return view.seat in (view.turn, self._turns.stepping_in)

    @property
    def would_jump(self) -> bool:
        return may_jump(self.hand.view) and not self.hand.answers

    @property
    def should_pass(self) -> bool:
        """Whether Enter passes, because that is the hint."""
        return bool(self._hinted and self._hinted.kind is Kind.PASS and not self.hand.selected)

    def follow(self) -> None:
        """Catch up with the table, after a move or on coming back on show."""
        if self._turns.view is not self.hand.view:
            self.hand.follow(self._turns.view)
            self.gestures.follow()
            self.stop()
            if self.has_choice and not self._turns.shared:
                self._app.sound.play("turn")

    def stop(self) -> None:
        if self._adviser:
            self._adviser.cancel()
        self._adviser = self._hinted = self._notice = None
        self._enter_waiting = False

    def update(self) -> None:
        if self._adviser and self._adviser.poll():
            self._show_advice(self._adviser)
            if self._enter_waiting:
                self.confirm()

    def holding(self) -> Holding:
        view = self.hand.view
        return self.gestures.holding()._replace(
            dimmed=self.hand.useless if self._app.settings.dim_unplayable else 0,
            marked=self._guide.highlight(view) if self._guide else view.opening_card,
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
        if self._turns.stepping_in == hand.view.seat and not hand.answers:
            return message.stepping_in(hand.view)
        prompt = message.prompt(hand.view, self._board.names, bool(hand.answers))
        return message.for_newcomer(prompt, hand.view) if self._is_new else prompt

    @property
    def _is_new(self) -> bool:
        """Someone who went straight to a game, and has neither taken nor declined the lessons."""
        match = self._turns.match
        first_game = len(match.record.games) == 1 and match.rules == Rules()
        return first_game and not (self._guide or self._app.settings.tutorial_offered)

    @property
    def at_rest(self) -> bool:
        """Whether nothing can change until the person acts."""
        return self._adviser is None or self._adviser.hint is not None

    def confirm(self) -> None:
        """Enter or Play. Pressed before a hint arrives, it makes that move when it does."""
        self._enter_waiting = self._adviser is not None and self._adviser.hint is None
        if self._enter_waiting:
            return
        if self.should_pass:
            self.pass_turn()
        else:
            self.play(self.hand.selected)

    def play(self, cards: Cards) -> None:
        if self._offer(self._move_of(cards)._replace(last=self.hand.calling_last)):
            self.hand.calling_last = False

    def pass_turn(self) -> None:
        if self._turns.stepping_in == self.hand.view.seat:
            self._turns.let_go()
        elif not self._offer(pass_move(self.hand.view.seat)):
            return
        self.hand.selected, self.hand.calling_last = 0, False
        self.stop()

    def call(self) -> None:
        if may_call(self.hand.view):
            self._offer(Move(self.hand.view.seat, Kind.CALL))

    def peek(self, target: int) -> None:
        self._offer(self._turns.match.peek_at(self.hand.view.seat, target))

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
        view = self.hand.view
        if view.seat != view.turn and not self.hand.answers:
            self._tell(Message(_("Hints come on your turn"), ink=MUTED))
        elif self._guide and (move := self._guide.suggestion(view)):
            self._select(move)
            if move.kind is Kind.PASS:
                self._tell(Message(_("Hint: pass"), ink=GOLD_LIGHT))
        elif self._adviser is None:
            self._turns.match.mark_assisted()
            self._adviser = Adviser(self._app.worker, view)
            self._tell(Message(_("Thinking…"), ink=MUTED))
        else:
            self._adviser.ask_again()
            self._show_advice(self._adviser)

    def _move_of(self, cards: Cards) -> Move:
        hand = self.hand
        jump = may_jump(hand.view) and all(play.cards != cards for play in hand.answers)
        return play_move(hand.view.seat, cards, jump=jump)

    def _name(self, cards: Cards) -> Message:
        view = self.hand.view
        could_play = view.seat == view.turn or self.hand.answers or may_jump(view)
        refusal = self._turns.match.refusal(self._move_of(cards)) if could_play else None
        return message.selection(view, cards, refusal)

    def _show_advice(self, adviser: Adviser) -> None:
        if hint := adviser.hint:
            self._select(hint.move)
            reason = explain_hint(hint.motive, adviser.view.rules, self._board.names)
            heading = hint_heading(adviser.number, len(adviser.choices), hint.chance)
            if hint.move.kind is Kind.PASS:
                heading = _("Hint: pass") + " · " + heading
            self._tell(Message(reason, heading, GOLD_LIGHT))

    def _select(self, move: Move) -> None:
        self._hinted, self._notice = move, None
        self.gestures.cancel()
        self.hand.selected, self.hand.calling_last = move.cards, move.last

    def _offer(self, move: Move) -> bool:
        view, guide = self.hand.view, self._guide
        if guide and (guide.waiting(view) or guide.is_done(view)):
            return False
        refusal = self._turns.match.refusal(move)
        objection = guide.objection(view, move) if guide and not refusal else None
        if refusal or objection:
            self._app.sound.play("refuse")
            words = message.refused(refusal, view.rules) if refusal else Message(objection or "")
            self._tell(words._replace(ink=BAD))
            return False
        self._turns.offer(move)
        return True

    def _tell(self, words: Message) -> None:
        self._notice = self.hand.selected, words
