"""What a seat may do now, as buttons. The page shows them, and sends back the one pressed."""

from collections.abc import Sequence

from game.engine.cards import format_cards
from game.engine.view import legal_jumps, legal_plays, may_call, may_peek
from game.i18n.language import _
from game.phones.mailbox import Json
from game.session.messages import Act, Ask, Update

TAKE_BACK = "take-back"
"""The seat, from a bot."""


def may_play(update: Update) -> bool:
    if _is_stopped(update):
        return False
    due = update.asked in (Ask.TURN, Ask.TRIBUTE)
    return due or bool(_chop(update) or legal_jumps(update.view))


def buttons(update: Update, names: Sequence[str], held: bool) -> Json:
    """While play is `held`, none of them can be pressed."""
    view, asked, chop = update.view, update.asked, _chop(update)
    playing = may_play(update) and not held
    play = _("Give back") if asked is Ask.TRIBUTE else _("Play")
    if playing and asked not in (Ask.TURN, Ask.TRIBUTE):
        play = _("Chop") if chop else _("Jump in")
    offered = asked is Ask.STEP_IN or bool(chop and _may_step_in(update))
    passing = not held and (offered or (asked is Ask.TURN and not view.leading))
    hint = asked not in (None, Ask.UNDO) and not held
    return {
        "play": _button(Act.PLAY, play, enabled=playing),
        "pass": _button(
            Act.DECLINE if offered else Act.PASS,
            _("Let it go") if offered else _("Pass"),
            enabled=passing,
            primary=passing and not (chop or (asked is Ask.TURN and legal_plays(view))),
        ),
        "hint": _button(Act.HINT, _("Hint"), enabled=hint) if update.may_hint else None,
        "chop": chop if playing else "",
        "declare": view.rules.last_card == "declare" and view.seat in view.active and not view.over,
        "answers": [] if held else _answers(update),
        "extras": [] if held or _is_stopped(update) else _extras(update, names, offered),
        "more": [] if held or _is_stopped(update) else _more(update),
    }


def _button(act: str, label: str, **facts: object) -> Json:
    return {"act": act, "label": label, "enabled": True} | facts


def _is_stopped(update: Update) -> bool:
    return update.done or update.undo_asked_by is not None or update.view.seat in update.stand_ins


def _may_step_in(update: Update) -> bool:
    return bool(update.chop_window and update.view.seat in update.chop_window.takers)


def _chop(update: Update) -> str:
    """The cheapest bomb that the seat could play out of turn."""
    view = update.view
    chops = [] if view.seat == view.turn or _is_stopped(update) else legal_plays(view)
    return format_cards(chops[0].cards) if chops else ""


def _answers(update: Update) -> list[Json]:
    """To a question that comes before any card can be played."""
    seat = update.view.seat
    if update.done:
        way = update.ending.ways[-1] if update.ending else None
        if way and not way.destination and seat not in update.stand_ins:
            # The way's own label is in the computer's language.
            label = _("Rematch") if update.progress.finished else _("Next game")
            return [_button(Act.NEXT, label, primary=True)]
    if seat in update.stand_ins:
        return [_button(TAKE_BACK, _("Take my seat back"), primary=True)]
    if update.asked is Ask.SAM:
        return [_button(Act.AGREE, _("Call Sâm")), _button(Act.DECLINE, _("No Sâm"), primary=True)]
    if update.asked is Ask.UNDO:
        return [_button(Act.DECLINE, _("Refuse")), _button(Act.AGREE, _("Agree"), primary=True)]
    return [_button(Act.DECLINE, _("Cancel"))] if update.undo_asked_by == seat else []


def _extras(update: Update, names: Sequence[str], offered: bool) -> list[Json]:
    view, found = update.view, []
    seat = view.seat
    if may_call(view):
        found.append(_button(Act.CALL, _("Call it out")))
    if may_peek(view) and not (update.chop_window and update.chop_window.people):
        others = [_button(Act.PEEK, names[n], target=n) for n in view.active if n != seat]
        risk = _("You see two of their cards. One time in three you are noticed, and pay them 2.")
        choice = {"title": _("Peek at whose hand?"), "text": risk, "options": others}
        found.append(_button(Act.PEEK, _("Peek"), choice=choice))
    # Everyone who is asked gets this, with or without a bomb, so that the wait tells nothing.
    if update.chop_window and seat in update.chop_window.people and not (offered or update.asked):
        found.append(_button(Act.DECLINE, _("Carry on")))
    elif update.passing:
        found.append(_button(Act.KEEP_TURN, _("Keep my turn")))
    elif _will_be_asked(update) and not (update.asked or offered):
        found.append(_button(Act.PASS, _("Pass when my turn comes"), name="pass-early"))
    if _people(update).isdisjoint(view.active) and not update.skipping:
        found.append(_button(Act.SKIP, _("Go to the result")))
    return found


def _more(update: Update) -> list[Json]:
    """For the menu."""
    found, alone = [], len(_people(update)) == 1
    if _will_be_asked(update) and not update.view.rules.pass_locks:
        found.append(_button(Act.PASS_TRICK, _("Pass for the rest of this trick")))
    if update.undoer is not None:
        found.append(_button(Act.UNDO, _("Undo") if alone else _("Ask to undo the last move")))
    if update.may_redo and alone:
        found.append(_button(Act.REDO, _("Redo")))
    return found


def _will_be_asked(update: Update) -> bool:
    """Whether the seat is still to answer the play on the table."""
    view = update.view
    return view.seat in set(view.active) - view.passed and view.owner not in (None, view.seat)


def _people(update: Update) -> set[int]:
    people = {number for number, seat in enumerate(update.progress.seats) if not seat.bot}
    return people - set(update.stand_ins)
