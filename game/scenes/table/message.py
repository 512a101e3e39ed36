"""The line above the hand: what to do, what is selected, or why it was refused."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.beating import judge
from game.engine.cards import Cards, cards_in
from game.engine.refusals import Refusal
from game.engine.rules import Rules
from game.engine.view import View, may_jump
from game.i18n.language import _
from game.i18n.plays import card_text, name_play
from game.i18n.refusals import explain_refusal, refusal_rule
from game.ui import paint, text
from game.ui.theme import BAD, EGGSHELL, GOLD, GOLD_LIGHT, GOOD, INK, MUTED, Colour, Theme


class Message(NamedTuple):
    text: str = ""
    detail: str = ""
    ink: Colour = EGGSHELL


def refused(refusal: Refusal, rules: Rules) -> Message:
    return Message(explain_refusal(refusal, rules), refusal_rule(refusal, rules), BAD)


def dealing(fingerprint: str, dealer: str) -> Message:
    notes = [fingerprint_line(fingerprint), _("Click to skip")]
    return Message(
        _("{name} shuffles and deals").format(name=dealer), " · ".join(filter(None, notes))
    )


def fingerprint_line(fingerprint: str) -> str:
    return fingerprint and _("Deal fingerprint {code}").format(code=fingerprint)


def selection(view: View, cards: Cards, refusal: Refusal | None) -> Message:
    """Names the cards as they are picked, and warns early if they will not do."""
    play = judge(cards, None, view.rules)
    if isinstance(play, Refusal):
        return Message(explain_refusal(play, view.rules))
    if refusal:
        return Message(name_play(play), explain_refusal(refusal, view.rules))
    return Message(name_play(play), ink=GOOD)


def prompt(view: View, names: list[str], can_answer: bool) -> Message:
    if view.turn is None:
        return Message()
    if view.turn == view.seat:
        return Message(_own_turn(view, can_answer), ink=GOLD_LIGHT)
    if can_answer:
        return Message(
            _("You can chop out of turn"), _("Select your bomb, or let it go"), GOLD_LIGHT
        )
    if view.rules.cheating and not view.leading:
        advice = _("You may jump in once, but it costs you if someone calls it")
        return Message(_("Keep an eye on the turn order"), advice * may_jump(view), MUTED)
    words = _("{name} leads next") if view.leading else _("{name} is to play")
    return Message(words.format(name=names[view.turn]), ink=MUTED)


def for_newcomer(words: Message, view: View) -> Message:
    """The prompt, with what it takes for granted spelled out below."""
    if view.turn != view.seat:
        return words
    if not view.played[view.seat]:
        advice = _("Be the first to get rid of your cards. Click some, then Play.")
    elif view.table is None:
        advice = _("One card, a pair, a triple or a run of three or more")
    else:
        advice = _("To beat it, play the same shape but higher")
    return words._replace(detail=advice)


def stepping_in(view: View) -> Message:
    """For someone who took a shared screen out of turn, and holds no chop."""
    if may_jump(view):
        return Message(_("It is not your turn: jump in, or let it go"), ink=GOLD_LIGHT)
    return Message(_("You have no way in here, so let it go"), ink=GOLD_LIGHT)


def _own_turn(view: View, can_answer: bool) -> str:
    if view.opening_card:
        card = card_text(cards_in(view.opening_card)[0])
        return _("You open: your play must include {card}").format(card=card)
    if view.table is None:
        return _("Your lead: play anything you like")
    if not can_answer:
        return _("Nothing in your hand beats this, so pass")
    return _("Your turn: beat it or pass")


def draw_message(surface: Surface, theme: Theme, room: Rect, message: Message) -> None:
    """A plate that is no larger than its words, standing on the bottom of `room`."""
    if not message.text:
        return
    strong, small = theme.strong.tinted(message.ink), theme.caption.sized(theme.text_px(13))
    widest = room.w - 2 * theme.m
    wide, lines = text.width(message.text, strong), 1
    if wide > widest:
        wide, lines = wide // 2 + theme.text_px(50), 2
    below = small.line_height if message.detail else 0
    tall = min(lines * strong.line_height, room.h - theme.s - below)
    wide = max(wide, text.width(message.detail, small))
    plate = Rect(0, 0, min(wide, widest) + 2 * theme.m + theme.s, tall + below + theme.px(10))
    plate.midbottom = room.midbottom
    paint.rounded(surface, plate, (*INK, 225), theme.m, (*GOLD, 110), theme.hairline)
    top = Rect(room.x + theme.m, plate.y + theme.px(5), widest, tall)
    text.draw_text(surface, message.text, strong, top, "center", wrap=True)
    if message.detail:
        lower = Rect(top.x, top.bottom, widest, below)
        text.draw_text(surface, message.detail, small, lower, "center")
