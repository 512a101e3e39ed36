"""What a table says, on any screen: what to do, what is selected, and how things stand."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.beating import judge
from game.engine.cards import Cards
from game.engine.legality import is_stuck
from game.engine.refusals import Refusal
from game.engine.rules import Rules
from game.engine.scoring import places_of
from game.engine.view import View, legal_plays, may_jump
from game.i18n.language import N_, _
from game.i18n.names import pattern_name, place_name
from game.i18n.plays import cards_text, name_play
from game.i18n.refusals import explain_refusal, refusal_rule
from game.i18n.scores import game_of_match
from game.session.messages import HINTED, NO_SAM, Ask, Progress, Update

Tone = Literal["plain", "turn", "good", "bad", "quiet"]
REMARKS = {
    "laugh": N_("Ha ha!"),
    "wow": N_("Wow!"),
    "sad": N_("Oh no!"),
    "clap": N_("Well played!"),
    "hurry": N_("Hurry up!"),
    HINTED: N_("I took a hint"),
    NO_SAM: N_("No Sâm"),
}


class Message(NamedTuple):
    text: str = ""
    detail: str = ""
    tone: Tone = "plain"


def refused(refusal: Refusal, rules: Rules) -> Message:
    return Message(explain_refusal(refusal, rules), refusal_rule(refusal, rules), "bad")


def selection(view: View, cards: Cards, refusal: Refusal | None) -> Message:
    """Names the cards as they are picked, and warns early if they will not do."""
    play = judge(cards, None, view.rules)
    if isinstance(play, Refusal):
        return Message(explain_refusal(play, view.rules))
    if refusal:
        return Message(name_play(play), explain_refusal(refusal, view.rules))
    if would_stick(view, cards):
        return Message(
            name_play(play), _("This leaves you only 2s, and nobody may finish on a 2"), "bad"
        )
    return Message(name_play(play), tone="good")


def would_stick(view: View, cards: Cards) -> bool:
    return not view.tribute_due and is_stuck(view.hand & ~cards, view.rules)


def prompt(update: Update, names: Sequence[str]) -> Message:
    """What the seat should do, or whom everyone is waiting for."""
    view = update.view
    if view.turn is None:
        return Message()
    if update.undo_asked_by is not None and update.undoer is not None:
        words = _("{name} asks to take back {other}’s last move")
        return Message(
            words.format(name=names[update.undo_asked_by], other=names[update.undoer]), tone="turn"
        )
    if update.asked:
        return _asking(update.asked, view, names)
    if update.offered_sam is not None:
        return Message(
            _("Will {name} call Sâm?").format(name=names[update.offered_sam]), tone="quiet"
        )
    if view.tribute_due:
        words = _("{name} is choosing a card to give back")
    elif update.passing:
        return Message(_("You will pass when your turn comes"), tone="quiet")
    elif view.rules.cheating and not view.leading:
        advice = _("You may jump in once, but it costs you if someone calls it")
        return Message(_("Keep an eye on the turn order"), advice * may_jump(view), "quiet")
    elif update.chop_window and update.chop_window.people:
        return Message(_("Does anyone chop?"), tone="quiet")
    else:
        words = _("{name} leads next") if view.leading else _("{name} is to play")
    return Message(words.format(name=names[view.turn]), tone="quiet")


def _asking(ask: Ask, view: View, names: Sequence[str]) -> Message:
    if ask is Ask.SAM:
        stakes = _("Go out with nobody beating you and each pays you {points}. Fail, and you pay.")
        stakes = stakes.format(points=view.rules.points_sam_call)
        return Message(_("Will you call Sâm?"), stakes, "turn")
    if ask is Ask.TRIBUTE and view.tribute:
        words = _("{name} pays you {card} in tribute").format(
            name=names[view.tribute.payer], card=cards_text(view.tribute.gave, view.rules)
        )
        return Message(_("Choose any one card to give back"), words, "turn")
    can_answer = bool(legal_plays(view))
    if ask is Ask.STEP_IN and can_answer:
        return Message(_("You can chop out of turn"), _("Select your bomb, or let it go"), "turn")
    if ask is Ask.STEP_IN:
        jump = _("It is not your turn: jump in, or let it go")
        return Message(
            jump if may_jump(view) else _("You have no way in here, so let it go"), tone="turn"
        )
    if view.opening_card:
        card = cards_text(view.opening_card, view.rules)
        return Message(_("You open: your play must include {card}").format(card=card), tone="turn")
    if view.table is None:
        return Message(_("Your lead: play anything you like"), tone="turn")
    if not can_answer:
        return Message(_("Nothing in your hand beats this, so pass"), tone="turn")
    return Message(_("Your turn: beat it or pass"), tone="turn")


def match_progress(progress: Progress) -> str:
    return game_of_match(progress.number, progress.goal)


def match_verdict(progress: Progress, names: Sequence[str]) -> str:
    """`names` are those of the score sheet's players."""
    best = [name for name, place in zip(names, progress.sheet.places, strict=True) if place == 1]
    if len(best) > 1:
        return _("The match is a draw")
    return _("{name} wins the match").format(name=best[0])


def places_in(view: View) -> tuple[int, ...]:
    """Each seat's place from 1, in a game that is over."""
    assert view.result
    return places_of(view.result, view.counts, view.frozen, view.stuck)


def standing(view: View, seat: int) -> str:
    """How the seat came out of a game that is over."""
    if view.instant_win:
        return pattern_name(view.instant_win.pattern) if view.instant_win.seat == seat else ""
    return _("Frozen") if seat in view.frozen else place_name(places_in(view)[seat], view.players)
