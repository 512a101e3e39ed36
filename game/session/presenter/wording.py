"""The question that a seat is asked, and the message above its hand."""

from collections.abc import Sequence

from game.cast import short_names
from game.engine.beating import judge
from game.engine.cards import Cards
from game.engine.legality import is_stuck
from game.engine.motives import Role
from game.engine.refusals import Refusal
from game.engine.rules import Rules
from game.engine.view import ONLOOKER, View, may_jump
from game.i18n.language import _
from game.i18n.learn.plans import risk_text, step_labels, step_text
from game.i18n.learn.reasons import advice_text, explain_hint, hint_heading
from game.i18n.plates import written
from game.i18n.plays import cards_text, name_play
from game.i18n.refusals import explain_refusal, refusal_rule
from game.session.messages import Ask, Update
from game.session.presenter.actions import Options
from game.session.presenter.screen import (
    Aids,
    Message,
    ModePrompt,
    SeatQuestion,
    ShownPlan,
    ShownStep,
    find_action,
)

_KEYED = ("undo", "redo", "hint", "sort", "group", "last-card", "call", "peek")
"""The actions that a key can ask for at any time. The rules explain a refused play or pass."""


def question_for(options: Options, names: Sequence[str]) -> SeatQuestion | None:
    update, view, answers = options.update, options.view, options.answers()
    if options.halted:
        return None
    if view.seat in update.stand_ins and not update.done:
        return SeatQuestion(_("A bot is playing your hand"), "", answers)
    if update.ending and update.ending.title:
        return SeatQuestion(update.ending.title, update.ending.words, answers)
    if update.undo_asked_by is not None:
        return SeatQuestion(_undo_request(update, update.undo_asked_by, names), "", answers)
    if options.asked is Ask.SAM:
        each = view.rules.points_sam_call
        stakes = _("Go out unbeaten and each pays you {points}. Fail, and you pay {total} in all.")
        stakes = stakes.format(points=each, total=each * (len(names) - 1))
        return SeatQuestion(_("Will you call Sâm?"), stakes, answers)
    if not options.chop_offered:
        return None
    if options.plays:
        return SeatQuestion(_("You can chop out of turn"), _("Press Chop, or let it go"))
    if options.jumps:
        return SeatQuestion(_("It is not your turn: jump in, or let it go"))
    return SeatQuestion(_("You have no way in here, so let it go"))


def message_for(
    options: Options, question: SeatQuestion | None, names: Sequence[str], aids: Aids
) -> Message:
    """The first of: a halt, the answer to a press, a question, the selection, whose turn it is."""
    update, selection = options.update, options.selection
    if update.paused:
        return Message(_("The table is paused"), tone="quiet")
    if update.awaited:
        missing = ", ".join(names[seat] for seat in update.awaited)
        return Message(_("Waiting for {names} to join").format(names=missing), tone="quiet")
    if answer := selection.notice or _hint(options, names):
        return answer
    if question:
        chosen = options.ready and _selected(options).text
        return Message(question.title, chosen or question.text, "turn")
    if update.done or update.prompting:
        return Message(_("The match is over") if update.done and update.progress.is_final else "")
    if selection.cards:
        message = _selected(options)
    else:
        message = _turn(options, names) if options.asked else _waiting(update, names)
        detail = _standing_news(options.view, names) or (aids.newcomer and _basics(options))
        message = message._replace(detail=detail or message.detail)
    if selection.reading and selection.reading.progress.is_final:
        return Message(rematch_news(update), message.text, message.tone)
    if update.undo_answer:
        return Message(
            _undo_outcome(*update.undo_answer, names, update.view.seat), message.text, message.tone
        )
    return message


def rematch_news(update: Update) -> str:
    if update.dealt_by == ONLOOKER:
        return _("A rematch has begun")
    name = short_names(update.progress.seats)[update.dealt_by]
    return _("{name} has begun a rematch").format(name=name)


def refused(refusal: Refusal, rules: Rules) -> Message:
    return Message(explain_refusal(refusal, rules), refusal_rule(refusal, rules), "bad")


def why_not(name: str, options: Options) -> str:
    """For a key whose action is missing or disabled. A question that is open outranks it."""
    update, view, progress = options.update, options.view, options.update.progress
    is_undo, action = name in ("undo", "redo"), find_action(options.actions(), name)
    if action and action.enabled:
        return ""
    if name == "hint" and view.seat != ONLOOKER and not update.may_hint:
        return _("This table plays without hints")
    if not update.done and (options.halted or options.answers() or options.chop_offered):
        return ""
    if is_undo and (progress.rated or progress.fixed or not progress.saved):
        return _("This table plays without undo")
    if name == "last-card" and view.rules.last_card != "declare":
        return _("Under these rules, nobody has to announce a last card")
    if name in ("call", "peek") and not view.rules.cheating:
        return _("This table plays without the cheating rule")
    if update.done and (name == "pass" or name in _KEYED):
        return _("The game is over")
    if name not in _KEYED:
        return ""
    if is_undo:
        return _("There is nothing to undo") if name == "undo" else _("There is nothing to redo")
    if view.seat == ONLOOKER:
        return _("No hand is on show.")
    if not action:
        return _("You are out of this game")
    reasons = {"call": _("There is nothing to call out"), "peek": _("You cannot peek now")}
    return action.note or reasons.get(name, "")


def name_cards(view: View, cards: Cards, refusal: Refusal | None) -> Message:
    """Names the cards as they are picked, and warns early if they will not do."""
    play = judge(cards, None, view.rules)
    if isinstance(play, Refusal):
        return Message(explain_refusal(play, view.rules))
    if refusal:
        return Message(name_play(play), explain_refusal(refusal, view.rules))
    if not view.tribute_due and is_stuck(view.hand & ~cards, view.rules):
        warning = _("This leaves you only 2s, and nobody may finish on a 2")
        return Message(name_play(play), warning, "bad")
    return Message(name_play(play), tone="good")


def _selected(options: Options) -> Message:
    view, selection = options.view, options.selection
    if whole := options.completion:
        rest = cards_text(whole.cards ^ selection.cards, view.rules)
        advice = _("Add {cards}, or press Complete") if options.due else _("Add {cards}")
        return Message(name_play(whole) + "?", advice.format(cards=rest))
    # Cards that are raised ahead of the turn are only named: it is too early to refuse them.
    could_play = options.due or options.plays or options.jumps
    return name_cards(view, selection.cards, selection.refusal if could_play else None)


def _hint(options: Options, names: Sequence[str]) -> Message | None:
    update, move, number = options.update, options.hinted, options.selection.hint
    if number is None:
        return None
    if move is None:
        return Message(_("Thinking…"), tone="quiet")
    if options.asked is Ask.TURN and not options.plays:
        return _turn(options, names)._replace(detail=_("There is no other move"))
    if not (update.hints and (plan := plan_for(options, names))):
        advice = advice_text(move, update.view, sam=options.asked is Ask.SAM)
        reason = "" if update.prompt else update.reason  # `prompt_for` has it.
        return Message(f"{advice} {reason}".strip(), tone="turn")
    number %= len(update.hints)
    hint = update.hints[number]
    heading = hint_heading(number, len(update.hints), update.view, hint.chance, hint.points)
    return Message(f"{plan.move} {plan.reason}", heading, "turn")


def prompt_for(options: Options) -> ModePrompt | None:
    """What the mode says. The reason for its own hint takes that room while the hint is on show."""
    update = options.update
    if not (prompt := update.prompt):
        return None
    if options.hinted and update.reason and not options.halted:
        return ModePrompt(_("Hint"), update.reason, prompt.tracker)
    return ModePrompt(prompt.title, prompt.words, prompt.tracker)


def plan_for(options: Options, names: Sequence[str]) -> ShownPlan | None:
    hints, number, view = options.update.hints, options.selection.hint, options.view
    if not hints or number is None or options.halted:
        return None
    hint, rules = hints[number % len(hints)], view.rules
    steps, risk = hint.plan
    shown = tuple(
        ShownStep(written(step.cards, rules), step.role, label, step_text(step, rules))
        for step, label in zip(steps, step_labels(steps), strict=True)
    )
    return ShownPlan(
        move=advice_text(hint.move, view, sam=options.asked is Ask.SAM),
        reason=explain_hint(hint.move, hint.motive, rules, names, advised=True),
        title=_("Your next plays"),
        steps=shown if any(step.role is not Role.NOW for step in steps) else (),
        risk=risk_text(risk, rules, names) if risk else "",
    )


def _turn(options: Options, names: Sequence[str]) -> Message:
    view = options.view
    if options.asked is Ask.TRIBUTE and view.tribute:
        paid = _("{name} pays you {card} in tribute").format(
            name=names[view.tribute.payer], card=cards_text(view.tribute.gave, view.rules)
        )
        return Message(_("Choose any one card to give back"), paid, "turn")
    if view.opening_card:
        card = cards_text(view.opening_card, view.rules)
        words = _("You open: your play must include {card}").format(card=card)
    elif view.table is None and view.caller == view.seat:
        words = _("Your lead: play what nobody can beat")
    elif view.table is None:
        words = _("Your lead: play anything you like")
    elif options.plays:
        words = _("Your turn, {name}: beat it or pass").format(name=names[view.seat])
    else:
        words = _("Nothing in your hand beats this, so pass")
    return Message(words, tone="turn")


def _waiting(update: Update, names: Sequence[str]) -> Message:
    view, seat = update.view, update.view.turn or 0
    if update.offered_sam is not None:
        words, seat = _("Will {name} call Sâm?"), update.offered_sam
    elif view.tribute_due:
        words = _("{name} is choosing a card to give back")
    elif update.passing:
        words = _("You will pass when your turn comes")
    elif view.rules.cheating and not view.leading:
        advice = _("You may jump in once, but it costs you if someone calls it")
        return Message(_("Keep an eye on the turn order"), advice * may_jump(view), "quiet")
    elif update.chop_window and update.chop_window.people:
        words = _("Does anyone chop?")
    else:
        words = _("{name} leads next") if view.leading else _("{name} is to play")
    return Message(words.format(name=names[seat]), tone="quiet")


def returned_card(view: View) -> Cards:
    """The card that this seat got back for its tribute, until its first move."""
    tribute = view.tribute
    if not tribute or tribute.payer != view.seat:
        return 0
    return 0 if any(move.seat == view.seat for move in view.moves) else tribute.back or 0


def _standing_news(view: View, names: Sequence[str]) -> str:
    """What happened earlier and still matters: a call of Sâm, or a card given back."""
    if view.caller == view.seat:
        return _("You called Sâm: if anyone beats a play of yours, you lose")
    if view.caller is not None:
        return _("{name} called Sâm: beat one play to break it").format(name=names[view.caller])
    if view.tribute and (card := returned_card(view)):
        words = _("{name} gave you {card} back")
        return words.format(name=names[view.tribute.payee], card=cards_text(card, view.rules))
    return ""


def _basics(options: Options) -> str:
    """What the message takes for granted, for someone who went straight to a first game."""
    update, view = options.update, options.view
    first_game = update.progress.number == 1 and view.rules == Rules() and not update.prompt
    if not first_game or options.asked is not Ask.TURN:
        return ""
    if options.should_pass:
        return _("Press Pass. You can play again once the others have all passed too.")
    if not view.played[view.seat]:
        return _("Be the first to get rid of your cards. Pick some, then Play.")
    if view.table is None:
        return _("One card, a pair, a triple or a run of three or more")
    return _("To beat it, play as many cards of the same kind, but higher")


def _undo_request(update: Update, asker: int, names: Sequence[str]) -> str:
    if asker == update.view.seat:
        return _("Waiting for someone to agree to the undo")
    if update.undoer == asker:
        words = _("{name} asks to take back their last move")
    elif update.undoer == update.view.seat:
        words = _("{name} asks to take back your last move")
    else:
        words = _("{name} asks to take back {other}’s last move")
    return words.format(name=names[asker], other=names[update.undoer or 0])


def _undo_outcome(seat: int, agreed: bool, names: Sequence[str], reader: int) -> str:
    if seat == ONLOOKER:
        return _("The table agreed to the undo") if agreed else _("The table refused the undo")
    if seat == reader:
        return _("You agreed to the undo") if agreed else _("You refused the undo")
    words = _("{name} agreed to the undo") if agreed else _("{name} refused the undo")
    return words.format(name=names[seat])
