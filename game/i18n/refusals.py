"""Why a move or a code was refused, told to the player who tried it."""

from game.engine.beating import bomb_level
from game.engine.cards import RED_JOKER, SUIT_SYMBOLS, TWOS, in_order, suit_of
from game.engine.codes import CodeError, CodeFault
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules, acts
from game.engine.shapes import FIVE_CARD_HANDS, SETS, Play, Shape
from game.i18n.bombs import choppers_phrase
from game.i18n.language import N_, _
from game.i18n.options import rule_brief
from game.i18n.plays import (
    capitalised,
    card_text,
    cards_text,
    needs_five,
    shape_phrase,
    suit_order_text,
    uncapitalised,
)

_SENTENCES = {
    Reason.NO_CARDS: N_("Choose some cards to play"),
    Reason.NO_SHAPE: N_("These cards are not a pair, a triple or a run"),
    Reason.TWO_IN_RUN: N_("A run cannot contain a 2"),
    Reason.RUN_TOO_SHORT: N_("A run needs at least three ranks in a row"),
    Reason.RUN_NEEDS_ONE_SUIT: N_("Under these rules a run must be all one suit"),
    Reason.PAIR_NEEDS_ONE_COLOUR: N_("Under these rules a pair must be both red or both black"),
    Reason.JOKER_NOT_WILD: N_("A joker is not wild: play it alone, or with the other joker"),
    Reason.CHOP_NEEDS_TWOS: N_("After passing you can come back only to chop 2s or a bomb"),
    Reason.NO_SAM_CALL: N_("Nobody calls Sâm under these rules"),
    Reason.SAM_TOO_LATE: N_("Too late: Sâm is called once, before the first card"),
    Reason.TRIBUTE_DUE: N_("First the winner gives one card back"),
    Reason.GAME_OVER: N_("This game is over"),
    Reason.NO_SUCH_SEAT: N_("Nobody is sitting there"),
    Reason.NOT_ACTIVE: N_("You are no longer in this game"),
    Reason.NOT_YOUR_TURN: N_("It is not your turn"),
    Reason.LOCKED_OUT: N_("You passed, so you sit out until the next trick"),
    Reason.OWN_PLAY: N_("That is your own play on the table"),
    Reason.NOT_IN_HAND: N_("You do not hold {cards}"),
    Reason.LEADER_MUST_PLAY: N_("You lead, so you cannot pass"),
    Reason.MUST_INCLUDE: N_("The opening play must include {cards}, the lowest card dealt"),
    Reason.FINISH_ON_TWO: N_("Under these rules your last play cannot contain a 2"),
    Reason.NOT_LAST_CARD: N_("Call “Last card!” only with a play that leaves you one card"),
    Reason.CHOP_TOO_LATE: N_("Too late: a chop out of turn must come straight after the play"),
    Reason.CHOP_NEEDS_BIG_BOMB: N_("To chop out of turn you need four pairs in a row, or better"),
    Reason.CHEATING_OFF: N_("Cheating is not allowed at this table"),
    Reason.PEEK_USED: N_("You have used your one peek this game"),
    Reason.PEEK_TARGET: N_("You can peek only at an opponent who is still playing"),
    Reason.PEEK_CARDS: N_("A peek shows two cards from that player’s hand"),
    Reason.JUMP_USED: N_("You have used your one jump this game"),
    Reason.JUMP_NOT_DUE: N_("You can jump in only while someone else is due to answer"),
    Reason.JUMP_AFTER_PASS: N_("You cannot jump in after passing"),
    Reason.JUMP_TO_FINISH: N_("A jump cannot be the play that ends your game"),
    Reason.NOTHING_TO_CALL: N_("You can call out only an answer that has just been played"),
}
_OPTIONS = {
    "shapes": (Reason.RUN_NEEDS_ONE_SUIT, Reason.PAIR_NEEDS_ONE_COLOUR, Reason.MUST_FOLLOW_SUIT),
    "chop_after_pass": (Reason.CHOP_NEEDS_TWOS,),
    "bombs": (Reason.BOMB_CANNOT_CHOP, Reason.BOMB_TOO_WEAK),
    "interrupt": (Reason.CHOP_TOO_LATE, Reason.CHOP_NEEDS_BIG_BOMB),
    "pass_locks": (Reason.LOCKED_OUT,),
    "finish_on_two": (Reason.FINISH_ON_TWO,),
    "last_card": (Reason.NOT_LAST_CARD,),
    "cheating": (Reason.CHEATING_OFF,),
}
_CODE_FAULTS = {
    CodeFault.CHARACTER: N_("A code has only letters and digits, so “{character}” is a mistake."),
    CodeFault.LENGTH: N_("This code has too few or too many characters."),
    CodeFault.CHECK: N_("A character in this code is mistyped. Please check it."),
    CodeFault.VERSION: N_("This code comes from a newer version of the game."),
    CodeFault.CONTENT: N_("This is not the right kind of code."),
}


def explain_code_error(error: CodeError) -> str:
    if error.fault is CodeFault.CONTENT and error.detail:
        return _("This code has rules that cannot go together: {clash}.").format(clash=error.detail)
    return _(_CODE_FAULTS[error.fault]).format(character=error.detail)


def explain_refusal(refusal: Refusal, rules: Rules) -> str:
    """One sentence, such as "You need a pair higher than 9♣ 9♦"."""
    reason, cards, play, table, _seat = refusal
    game = rules.description
    if reason is Reason.SHAPE_NOT_PLAYED or (
        reason is Reason.NO_SHAPE and Shape.RUN not in game.shapes
    ):
        return _shape_not_played(rules)
    if reason is Reason.RUN_TOO_SHORT and needs_five(cards, rules):
        return _("Under these rules a run needs at least five cards")
    if reason is Reason.RUN_TOO_SHORT and cards.bit_count() == 4 and Shape.PAIR_RUN in game.shapes:
        return _("Two pairs are not a play: it takes three pairs in a row")
    if reason is Reason.TWO_IN_RUN and game.low_runs:
        return _("A run may start with A 2 or with 2, but cannot go on past an ace")
    if reason is Reason.NO_SHAPE and cards.bit_count() == 2:
        return _("{cards} is not a pair: the ranks must match").format(
            cards=cards_text(cards, rules)
        )
    if reason in _SENTENCES or play is None or table is None:
        return _(_SENTENCES[reason]).format(cards=cards_text(cards, rules))
    if table.shape is Shape.ROCKET or table.cards == 1 << RED_JOKER:
        return (
            _("Nothing beats the rocket")
            if table.size == 2
            else _("Only a bomb beats the red joker")
        )
    if reason is Reason.TOO_LOW and table.shape is play.shape and _is_highest(table, rules):
        sentence = (
            _("No card beats {table}: it takes a bomb")
            if game.bombs
            else _("No card beats {table}")
        )
        return sentence.format(table=cards_text(table.cards, rules))
    if reason is Reason.TOO_LOW:
        return _too_low(play, table, rules)
    if reason is Reason.MUST_FOLLOW_SUIT:
        return _must_follow_suit(table, rules)
    if reason in (Reason.BOMB_CANNOT_CHOP, Reason.BOMB_TOO_WEAK):
        return _bomb_falls_short(table, rules)
    if play.shape in (Shape.QUAD, Shape.PAIR_RUN, Shape.QUAD_RUN) and not table.cards & ~TWOS:
        sentence = _("Under these rules {shape} is not a bomb, so it cannot chop {table}")
        return sentence.format(shape=shape_phrase(play), table=cards_text(table.cards, rules))
    return _("You need {wanted} to answer, not {shape}").format(
        wanted=_wanted(table, rules), shape=shape_phrase(play)
    )


def refusal_rule(refusal: Refusal, rules: Rules) -> str:
    """The rule that decided it, in a few words; empty if every table agrees."""
    option = next((name for name, reasons in _OPTIONS.items() if refusal.reason in reasons), None)
    if option is None or not acts(option, rules):
        return ""
    brief = rule_brief(option, rules)
    return brief and _("At this table: {rule}").format(rule=uncapitalised(brief))


def _shape_not_played(rules: Rules) -> str:
    if rules.shapes == "poker":
        return _("Under these rules a play is a single, a pair, a triple or a five-card poker hand")
    if rules.switched_on("triples"):
        return _(
            "Under these rules play a single, a pair, a triple, a straight, a full house, or a "
            "four and a card"
        )
    if rules.shapes == "taiwan":
        return _(
            "Under these rules play a single, a pair, a straight, a full house, or a four and a "
            "card"
        )
    if Shape.PAIR_RUN not in rules.description.shapes:
        return _("Under these rules pairs or fours in a row are not a play")
    return _("Under these rules fours in a row are not a play: play them one four at a time")


def _wanted(table: Play, rules: Rules) -> str:
    any_kind = rules.description.mixed_hands and table.shape in FIVE_CARD_HANDS
    return _("a five-card hand") if any_kind else shape_phrase(table)


def _is_highest(table: Play, rules: Rules) -> bool:
    return table.size == 1 and table.top == in_order(rules.description.deck, rules.suits)[-1]


def _too_low(play: Play, table: Play, rules: Rules) -> str:
    shape, top = shape_phrase(table), card_text(table.top)
    if play.shape is not table.shape:
        sentence = _("{weaker} loses to {shape}, whatever the cards")
        return capitalised(sentence.format(weaker=shape_phrase(play), shape=shape))
    if play.power == table.power:
        return _("Suits are equal in this game, so you need a higher rank")
    if table.shape is Shape.FLUSH and rules.flush_order == "suit-first":
        sentence = _("Flushes go by suit first ({suits}): you need one that beats {top}")
        return sentence.format(suits=suit_order_text(rules), top=top)
    if table.shape in SETS or table.shape in FIVE_CARD_HANDS:
        sentence = _("You need {shape} higher than {table}")
        return sentence.format(shape=shape, table=cards_text(table.cards, rules))
    return _("You need {shape} ending higher than {top}").format(shape=shape, top=top)


def _must_follow_suit(table: Play, rules: Rules) -> str:
    suits = dict.fromkeys(SUIT_SYMBOLS[suit_of(c)] for c in in_order(table.cards, rules.suits))
    return _("Under these rules you must follow suit: you need {shape} in {suits}").format(
        shape=shape_phrase(table), suits=" ".join(suits)
    )


def _bomb_falls_short(table: Play, rules: Rules) -> str:
    shape, bombs = shape_phrase(table), choppers_phrase(table, rules)
    if bomb_level(table, rules):
        if bombs:
            sentence = _("That bomb is too weak: {shape} falls only to a higher one, {bombs}")
        else:
            sentence = _("Under these rules {shape} falls only to a higher bomb of the same kind")
    elif table.cards & ~TWOS:
        sentence = _("Under these rules bombs chop 2s, not ordinary cards: you need {shape}")
    elif bombs:
        sentence = _("Under these rules it takes {bombs} to chop {table}")
    else:
        sentence = _("Under these rules no bomb chops {table}")
    return sentence.format(shape=shape, bombs=bombs, table=cards_text(table.cards, rules))
