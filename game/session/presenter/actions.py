"""What a seat may do now. Screens draw this list, and the host accepts nothing else."""

from collections.abc import Iterator
from functools import partial

from game.cast import short_names
from game.engine.cards import mask_of
from game.engine.legality import is_stuck
from game.engine.moves import Kind, Move
from game.engine.shapes import Play
from game.engine.view import ONLOOKER, legal_jumps, legal_plays, may_call, may_peek
from game.i18n.language import _
from game.i18n.plates import written
from game.session.messages import REACTIONS, REMARKS, Act, Ask, Intent, Update
from game.session.presenter.screen import (
    Aids,
    SeatAction,
    SeatQuestion,
    Selection,
    Slot,
    with_confirmations,
)

_answer = partial(SeatAction, slot=Slot.ANSWER, irreversible=True)


def is_listed(update: Update, intent: Intent) -> bool:
    """Whether the intent is one of the enabled actions, with the intent's cards selected."""
    options = Options(update, Selection(intent.cards), Aids(complete=False))
    target = intent.target if intent.act is Act.PEEK else 0
    return any(
        action.enabled and action.act is intent.act and action.target == target
        for action in with_confirmations(options.actions())
    )


def hinted_moves(update: Update) -> list[Move]:
    return [update.suggestion] if update.suggestion else [hint.move for hint in update.hints or ()]


class Options:
    """The choices open to one seat. The onlooker has those that the table makes as a whole."""

    def __init__(self, update: Update, selection: Selection, aids: Aids) -> None:
        self.update, self.selection, self.view = update, selection, (view := update.view)
        seat, cards = view.seat, selection.cards
        self.halted = update.paused or bool(update.awaited)
        self.running = not (self.halted or update.done) and update.undo_asked_by is None
        self.holding = seat in view.active and not update.done and seat not in update.stand_ins
        """Whether the seat has a hand to arrange."""
        self.in_play = self.holding and self.running and not update.prompting
        self.asked = update.asked if self.in_play else None
        self.due = self.asked in (Ask.TURN, Ask.TRIBUTE)

        may_lay = self.due or (self.in_play and seat != view.turn)
        self.plays = legal_plays(view) if may_lay else []
        """On the seat's turn, its legal plays; otherwise its chops."""
        self.jumps = legal_jumps(view) if may_lay else []
        self.ready = any(play.cards == cards for play in (*self.plays, *self.jumps))
        if self.asked is Ask.TRIBUTE:
            self.ready = cards.bit_count() == 1

        window = update.chop_window if self.in_play and not update.declined else None
        self.in_window = bool(window and seat in window.people)
        self.may_step_in = bool(window and seat in window.takers) and self.asked is not Ask.STEP_IN
        self.chop_offered = self.asked is Ask.STEP_IN or bool(
            self.may_step_in and self.plays and not self.due
        )

        self.hinted = None
        if selection.hint is not None and (moves := hinted_moves(update)):
            self.hinted = moves[selection.hint % len(moves)]
        self.completion: Play | None = None
        """The cheapest answer that the selection is only a part of."""
        if aids.complete and cards and not self.ready and not (self.due and view.leading):
            self.completion = next((play for play in self.plays if not cards & ~play.cards), None)

    def actions(self) -> tuple[SeatAction, ...]:
        common = (*self.answers(), *self._for_the_table())
        if self.view.seat == ONLOOKER:
            return common
        reactions = (
            SeatAction(f"react-{word}", _(REMARKS[word]), Slot.REACTION, Act.REACT)
            for word in REACTIONS
        )
        own = (*self._for_the_hand(), *self._for_the_trick()) if self.holding else ()
        return (self._play(), self._pass(), *own, *common, *reactions)

    def answers(self) -> tuple[SeatAction, ...]:
        """To whatever must be settled before a card can be played."""
        update, seat = self.update, self.view.seat
        if seat in update.stand_ins:
            label = _("Take my seat back")
            return (_answer("take-back", label, act=Act.TAKE_BACK, primary=True),)
        if self.halted:
            return ()
        if update.done:
            return self._ways_on()
        if update.undo_asked_by == seat:
            return (_answer("cancel-undo", _("Cancel"), act=Act.DECLINE),)
        if update.undo_asked_by is not None:
            return (
                _answer("agree", _("Agree"), act=Act.AGREE, primary=True),
                _answer("refuse", _("Refuse"), act=Act.DECLINE),
            )
        if update.prompting:
            return (_answer("continue", _("Continue"), act=Act.PROCEED, primary=True),)
        if self.asked is Ask.SAM:
            advised = bool(self.hinted and self.hinted.kind is Kind.SAM)
            return (
                _answer("sam", _("Call Sâm"), act=Act.AGREE, primary=advised),
                _answer("no-sam", _("No Sâm"), act=Act.DECLINE, primary=not advised),
            )
        return ()

    @property
    def _may_pass(self) -> bool:
        return self.chop_offered or (self.asked is Ask.TURN and not self.view.leading)

    @property
    def should_pass(self) -> bool:
        advised = bool(self.hinted and self.hinted.kind is Kind.PASS)
        return self._may_pass and (advised or not (self.plays or self.jumps))

    def _ways_on(self) -> tuple[SeatAction, ...]:
        """A way that leads to another page is the window's alone."""
        ending = self.update.ending
        if ending is None:
            return (_answer("next", _("Continue"), act=Act.NEXT, primary=True),)
        return tuple(
            _answer(
                way.id,
                way.label,
                act=None if way.destination else Act.NEXT,
                primary=way is ending.ways[-1],
            )
            for way in ending.ways
            if self.view.seat == ONLOOKER or not way.destination
        )

    def _play(self) -> SeatAction:
        view, cards = self.view, self.selection.cards
        if self.plays and not self.due and not self.ready:
            # Choosing the bomb must not use up the chop window, so this press also holds it open.
            bomb = next((p for p in self.plays if cards and not cards & ~p.cards), self.plays[0])
            act, selects = (
                Act.STEP_IN if self.may_step_in else None,
                written(bomb.cards, view.rules),
            )
            return SeatAction("play", _("Chop"), Slot.MAIN, act, primary=True, selects=selects)
        if self.completion:
            selects = written(self.completion.cards, view.rules)
            return SeatAction("play", _("Complete"), Slot.MAIN, selects=selects)
        label = _("Give back") if self.asked is Ask.TRIBUTE else _("Play")
        if not self.due and (self.plays or self.jumps):
            label = _("Chop") if any(play.cards == cards for play in self.plays) else _("Jump in")
        enabled = bool(self.due or self.plays or self.jumps)
        primary = self.ready and not self.should_pass
        play = SeatAction("play", label, Slot.MAIN, Act.PLAY, enabled, primary, irreversible=True)
        sticks = self.ready and not view.tribute_due and is_stuck(view.hand ^ cards, view.rules)
        if not sticks or (self.hinted and self.hinted.cards == cards):
            return play
        warning = _(
            "You would hold nothing but 2s. "
            "Nobody may finish on a 2, so you would be out of the game."
        )
        anyway = _answer("play-anyway", _("Play it anyway"), act=Act.PLAY)
        question = SeatQuestion(_("This play leaves you stuck"), warning, (anyway,))
        return play._replace(act=None, confirm=question)

    def _pass(self) -> SeatAction:
        label, act = (_("Let it go"), Act.DECLINE) if self.chop_offered else (_("Pass"), Act.PASS)
        return SeatAction("pass", label, Slot.MAIN, act, self._may_pass, self.should_pass, True)

    def _for_the_hand(self) -> Iterator[SeatAction]:
        cards, groups = self.selection.cards, self.selection.groups
        is_group = len(groups) > 1 and cards in map(mask_of, groups)
        yield SeatAction("sort", _("Sort"), Slot.HAND, Act.ARRANGE)
        yield SeatAction("group", _("Ungroup") if is_group else _("Group"), Slot.HAND, Act.ARRANGE)
        yield SeatAction("deselect", _("Deselect"), Slot.HAND, enabled=bool(cards))

    def _for_the_trick(self) -> Iterator[SeatAction]:
        update, view, rules = self.update, self.view, self.view.rules
        extra = partial(SeatAction, slot=Slot.EXTRA)
        if update.may_hint:
            yield self._hint()
        if rules.last_card == "declare":
            yield extra("last-card", _("Last card!"), on=self.selection.last_card)
        if rules.cheating:
            calling = self.in_play and may_call(view)
            yield extra("call", _("Call it out"), act=Act.CALL, enabled=calling, irreversible=True)
            yield self._peek()
        if self.may_step_in:
            # Everyone who could chop is offered these, bomb or no bomb, so they give nothing away.
            yield SeatAction("step-in", _("Show my cards"), Slot.CURTAIN, Act.STEP_IN)
        if self.in_window and not self.chop_offered:
            slot = Slot.CURTAIN if self.due else Slot.EXTRA
            yield SeatAction("carry-on", _("Carry on"), slot, Act.DECLINE, irreversible=True)
        locked_out = view.leading or (rules.pass_locks and view.seat in view.passed)
        may_pass = self.in_play and update.progress.saved and not (locked_out or self.chop_offered)
        if update.passing or (may_pass and not self.asked):
            act, note = Act.KEEP_TURN if update.passing else Act.PASS, _("Pass when my turn comes")
            yield extra("pass-early", _("Pass early"), act=act, on=update.passing, note=note)
        if update.progress.saved and not rules.pass_locks:
            yield SeatAction(
                "pass-trick",
                _("Sit it out"),
                Slot.MENU,
                Act.PASS_TRICK,
                enabled=may_pass and not update.passing,
                irreversible=True,
                note=_("Pass for the rest of this trick"),
            )

    def _hint(self) -> SeatAction:
        why_not, aims = (
            "" if self.asked else _("Hints come on your turn"),
            self.update.progress.aims,
        )
        hint = SeatAction("hint", _("Hint"), Slot.EXTRA, Act.HINT, bool(self.asked), note=why_not)
        # Being told to pass, with nothing to play, costs nothing.
        helps = self.asked in (Ask.SAM, Ask.TRIBUTE) or (self.asked and legal_plays(self.view))
        if not (aims and aims.hint_cost and helps):
            return hint
        take = _answer("take-hint", _("Take the hint"), act=Act.HINT)
        question = SeatQuestion(_("Take a hint in this match?"), aims.hint_cost, (take,))
        return hint._replace(act=None, confirm=question)

    def _peek(self) -> SeatAction:
        view, window = self.view, self.update.chop_window
        # A peek closes the chop window, which the people in it would see.
        enabled = self.in_play and may_peek(view) and not (window and window.people)
        names = short_names(self.update.progress.seats)
        hands = tuple(
            _answer(f"peek-{seat}", names[seat], act=Act.PEEK, target=seat)
            for seat in view.active
            if seat != view.seat
        )
        risk = _("You see two of their cards. One time in three you are noticed, and pay them 2.")
        question = SeatQuestion(_("Peek at whose hand?"), risk, hands)
        return SeatAction("peek", _("Peek"), Slot.EXTRA, enabled=enabled, confirm=question)

    def _for_the_table(self) -> Iterator[SeatAction]:
        update, view, progress = self.update, self.view, self.update.progress
        if self.selection.reading and not update.done:
            label = progress.title or _("On to game {n}").format(n=progress.number)
            if self.selection.reading.progress.is_final:
                label = _("On to the rematch")
            yield SeatAction("next", label, Slot.EXTRA, primary=True)
        if update.prompt and update.prompt.way and view.seat == ONLOOKER:
            yield SeatAction(update.prompt.way.id, update.prompt.way.label, Slot.PROMPT)
        if not progress.saved or view.seat in update.stand_ins:
            return
        if self.running and not update.skipping and set(update.people).isdisjoint(view.active):
            note = _("Go to the result")
            yield SeatAction("skip", _("Skip"), Slot.EXTRA, Act.SKIP, True, True, True, note=note)
        if not (progress.rated or progress.fixed):
            yield from self._undo_and_redo()
        if view.seat == ONLOOKER and view.over and not (progress.finished or progress.fixed):
            end = _answer("end-match", _("End match"), act=Act.END, primary=True)
            terms = _("The scores so far become the final ones.")
            question = SeatQuestion(_("End the match now?"), terms, (end,))
            yield SeatAction("end", _("End match"), Slot.MENU, confirm=question)

    def _undo_and_redo(self) -> Iterator[SeatAction]:
        """Among several people, a seat can only ask. The window acts once the table has agreed."""
        update = self.update
        may_undo, may_redo = update.undoer is not None, update.may_redo
        undo = SeatAction("undo", _("Undo"), Slot.MENU, Act.UNDO, self.running and may_undo)
        redo = SeatAction("redo", _("Redo"), Slot.MENU, Act.REDO, self.running and may_redo)
        if len(update.people) < 2:
            yield from (undo, redo)
        elif self.view.seat != ONLOOKER:
            yield undo._replace(label=_("Ask to undo the last move"))
        else:
            name = short_names(update.progress.seats)[update.undoer or 0]
            terms = _("Everyone at the table should agree. The game will be marked as assisted.")
            for action, title in (
                (undo, _("Take back {name}’s last move?").format(name=name)),
                (redo, _("Put back the moves that were undone?")),
            ):
                yes = _answer(f"{action.name}-agreed", action.label, act=action.act, primary=True)
                yield action._replace(act=None, confirm=SeatQuestion(title, terms, (yes,)))
