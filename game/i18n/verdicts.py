"""Rulings for the command line: English, in the third person, with cards in plain notation."""

from typing import TYPE_CHECKING

from game.engine.beating import bomb_level, is_chop
from game.engine.cards import TWOS, format_cards
from game.engine.description import DESCRIPTIONS
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.engine.shapes import Play, Shape
from game.i18n.bombs import choppers_phrase
from game.i18n.language import ENGLISH, speaking
from game.i18n.plays import needs_five, shape_phrase

if TYPE_CHECKING:  # `judge` starts faster without the flow of the game
    from game.engine.replay import RecordError

_CLAUSES = {
    Reason.NO_CARDS: "a play needs at least one card",
    Reason.NO_SHAPE: "{cards} is not a play: it forms no shape (shapes={rules.shapes})",
    Reason.TWO_IN_RUN: "{cards} is not a play: a run cannot contain a 2",
    Reason.RUN_TOO_SHORT: "{cards} is not a play: a run needs at least {least} ranks",
    Reason.RUN_NEEDS_ONE_SUIT: "{cards} is not a play: a run is one suit (shapes=suited)",
    Reason.PAIR_NEEDS_ONE_COLOUR: "{cards} is not a play: a pair is one colour (shapes=suited)",
    Reason.SHAPE_NOT_PLAYED: "{cards} is not a play under shapes={rules.shapes}",
    Reason.JOKER_NOT_WILD: "{cards} is not a play: a joker goes alone, or with the other joker",
    Reason.CHOP_NEEDS_TWOS: "{cards} cannot follow a pass: that takes a bomb on 2s or on a bomb",
    Reason.NO_SAM_CALL: "these rules have no call of sam",
    Reason.SAM_TOO_LATE: "sam can be called only as the first move",
    Reason.TRIBUTE_DUE: "the winner has yet to give one card back",
    Reason.WRONG_SHAPE: "{cards} cannot answer {shape}",
    Reason.WRONG_LENGTH: "{cards} cannot answer {shape}: the lengths must match",
    Reason.TOO_LOW: "{cards} is not higher than {table}",
    Reason.MUST_FOLLOW_SUIT: "{cards} does not follow the suits of {table} (shapes=suited)",
    Reason.BOMB_CANNOT_CHOP: "{cards} cannot chop {table}: {limit} (bombs={rules.bombs})",
    Reason.BOMB_TOO_WEAK: "{cards} is a weaker bomb than {shape}",
    Reason.GAME_OVER: "the game is already over",
    Reason.NO_SUCH_SEAT: "there is no {seat}",
    Reason.NOT_ACTIVE: "{seat} is no longer in the game",
    Reason.NOT_YOUR_TURN: "it is not {seat}'s turn",
    Reason.LOCKED_OUT: "{seat} has passed and sits out this trick (pass_locks=true)",
    Reason.OWN_PLAY: "{seat} made the play on the table",
    Reason.NOT_IN_HAND: "{seat} does not hold {cards}",
    Reason.LEADER_MUST_PLAY: "{seat} leads, so cannot pass",
    Reason.MUST_INCLUDE: "the opening play must include {cards}",
    Reason.FINISH_ON_TWO: "{cards} would go out on a 2 (finish_on_two=false)",
    Reason.NOT_LAST_CARD: "{seat} announces a last card but is not left with one",
    Reason.CHOP_TOO_LATE: "a chop out of turn must come straight after the play it beats",
    Reason.CHOP_NEEDS_BIG_BOMB: "{cards} cannot chop out of turn: that takes four pairs in a row",
    Reason.CHEATING_OFF: "peeks, jumps and calls are not allowed (cheating=false)",
    Reason.PEEK_USED: "{seat} has already peeked this game",
    Reason.PEEK_TARGET: "a peek must be at an opponent who is still playing",
    Reason.PEEK_CARDS: "a peek sees two cards of that hand, or its only card",
    Reason.JUMP_USED: "{seat} has already jumped this game",
    Reason.JUMP_NOT_DUE: "a jump needs another player to be due to answer",
    Reason.JUMP_AFTER_PASS: "{seat} has passed, so cannot jump",
    Reason.JUMP_TO_FINISH: "a jump cannot leave its player out or stuck",
    Reason.NOTHING_TO_CALL: "a call must come straight after an answer",
}


def state_refusal(refusal: Refusal, rules: Rules) -> str:
    """Such as "6C 6D cannot answer a run of three"."""
    table = refusal.table
    with speaking(ENGLISH):
        clause = _CLAUSES[refusal.reason].format(
            rules=rules,
            least="five" if needs_five(refusal.cards, rules) else "three",
            cards=format_cards(refusal.cards),
            seat="the player" if refusal.seat is None else f"seat {refusal.seat}",
            table=table and format_cards(table.cards),
            shape=table and shape_phrase(table),
            limit=table and _limit(table, rules),
        )
    play = refusal.play
    if refusal.reason is Reason.WRONG_SHAPE and play and play.shape in (Shape.QUAD, Shape.PAIR_RUN):
        ever = play.shape in DESCRIPTIONS[rules.shapes].bombs
        rule = f"bombs={rules.bombs}" if ever else f"shapes={rules.shapes}"
        return f"{clause}: it is not a bomb ({rule})"
    if refusal.reason is Reason.TOO_LOW and play and table and play.power == table.power:
        return f"{clause}: suits do not break ties (suits={rules.suits})"
    if refusal.reason is Reason.TWO_IN_RUN and rules.description.low_runs:
        return clause.replace("contain a 2", "go on past an ace")
    return clause


def state_acceptance(play: Play, table: Play | None, rules: Rules) -> str:
    """Such as "9S 9H is a pair, and beats 9C 9D"."""
    with speaking(ENGLISH):
        named = f"{format_cards(play.cards)} is {shape_phrase(play)}"
    if table is None:
        return f"{named}, and may be led"
    verb = "chops" if is_chop(play, table, rules) else "beats"
    by_bombing = bomb_level(play, rules) not in (0, bomb_level(table, rules))
    rule = f" (bombs={rules.bombs})" if by_bombing else ""
    return f"{named}, and {verb} {format_cards(table.cards)}{rule}"


def state_record_error(error: "RecordError") -> str:
    """Such as "game 1, move 2: 6C 6D cannot answer a run of three"."""
    if error.refusal is None or error.rules is None:
        return str(error)
    return error.where + state_refusal(error.refusal, error.rules)


def _limit(table: Play, rules: Rules) -> str:
    if bomb_level(table, rules):
        return "only a higher bomb of the same kind does"
    if table.cards & ~TWOS:
        return "bombs do not beat ordinary cards"
    bombs = choppers_phrase(table, rules)
    return f"that takes {bombs}" if bombs else "no bomb does"
