"""The lines of a result in words, each with the rule behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import TWOS
from game.engine.extras import Prize, Prizes
from game.engine.record import Goal, Length
from game.engine.rules import Rules
from game.engine.scoring import Line
from game.engine.state import Charge
from game.i18n.language import N_, _, ngettext, pgettext
from game.i18n.plays import cards_text


class LineText(NamedTuple):
    rule: str
    """The rule's short name: "Rot"."""
    detail: str
    """What it was for, from the side of the line's seat: "2♥, to Lan". A place has none."""

    def __str__(self) -> str:
        return " · ".join(filter(None, self))


_PLACES = (N_("Came first"), N_("Came second"), N_("Came third"), N_("Came last"))
# The rule's name, then the detail for the seat that pays and for the seat that is paid.
_CARDS = N_("{cards}, to {other}"), N_("{cards}, from {other}")
_HELD = N_("{held}, to {other}"), N_("{held}, from {other}")
_NONE_PLAYED = N_("{held} and none played, to {other}"), N_("{other} played none of {held}")
_FINE = N_("Fine paid to {other}"), N_("Fine paid by {other}")
_DOUBLE = N_("Pays {other} double"), N_("{other} pays double")
_PRIZES = {
    Prize.BLACK_TWO: N_("black 2"),
    Prize.RED_TWO: N_("red 2"),
    Prize.THREE_PAIRS: N_("three pairs in a row"),
    Prize.QUAD: N_("four of a kind"),
    Prize.BIG_BOMB: N_("a bigger bomb"),
}
_WORDS = {
    Charge.LOSS: (N_("Winner takes all"), N_("Lost to {other}"), N_("Beat {other}")),
    Charge.CARDS: (N_("Cards left"), *_HELD),
    Charge.DOUBLED_FOR_TWOS: (N_("Doubled for each 2"), *_CARDS),
    Charge.DOUBLED_AT_TEN: (N_("Doubled at ten cards"), *_HELD),
    Charge.PENALTY: (N_("Penalty"), N_("{held} left, to {other}"), N_("{other} had {held} left")),
    Charge.PENALTY_DOUBLED: (
        N_("Double penalty"),
        N_("{held} left (ten or more), to {other}"),
        N_("{other} had {held} left (ten or more)"),
    ),
    Charge.PENALTY_TRIPLED: (N_("Triple penalty"), *_NONE_PLAYED),
    Charge.INSTANT_WIN: (N_("Instant win"), N_("{other} won on the deal"), N_("Beat {other}")),
    Charge.CHOP: (N_("Chop"), *_CARDS),
    Charge.ROT: (N_("Rot"), *_CARDS),
    Charge.FROZEN: (N_("Frozen"), *_NONE_PLAYED),
    Charge.THIRD_PAYS_SECOND: (
        N_("Third pays second"),
        N_("Finished behind {other}"),
        N_("Finished ahead of {other}"),
    ),
    Charge.COVER: (
        N_("Covering"),
        N_("Let the winner out, so pays for {other}"),
        N_("{other} let the winner out"),
    ),
    Charge.LAST_CARD_FINE: (N_("Last card not called"), *_FINE),
    Charge.PEEK_FINE: (N_("Caught peeking"), *_FINE),
    Charge.JUMP_FINE: (N_("Caught jumping in"), *_FINE),
    Charge.WRONG_CALL_FINE: (N_("Wrong call"), *_FINE),
    Charge.FROZEN_COVER: (
        N_("Covering"),
        N_("Passed with an answer, so pays for {other}"),
        N_("{other} passed with an answer"),
    ),
    Charge.THREE_SPADES_OUT: (N_("Out on the 3♠"), *_DOUBLE),
    Charge.THREE_SPADES_HELD: (N_("Left with the 3♠"), *_DOUBLE),
    Charge.SAM_WON: (N_("Báo Sâm"), N_("{other} played out unbeaten"), N_("Beat {other}")),
    Charge.SAM_FAILED: (
        N_("Sâm broken"),
        N_("The call failed: paid to {other}"),
        N_("{other}’s call failed"),
    ),
}


def explain_line(line: Line, names: Sequence[str], rules: Rules) -> LineText:
    if line.other is None:
        return LineText(_(_PLACES[line.number - 1 if line.number < len(names) else -1]), "")
    rule, paying, paid = _WORDS[line.charge]
    if line.charge is Charge.CHOP and line.number > 1:
        rule = N_("Stacked chop")
    detail = _(paying if line.points < 0 else paid).format(
        other=names[line.other],
        held=ngettext("{n} card", "{n} cards", line.number).format(n=line.number),
        cards=cards_text(line.cards, rules) or prizes_text(line.prizes),
    )
    if line.charge is not Charge.ROT:
        return LineText(_(rule), detail)
    twos = bool(line.cards & TWOS) or any(prize.is_two for prize in line.prizes)
    bombs = bool(line.cards & ~TWOS) or any(not prize.is_two for prize in line.prizes)
    return LineText(rot_name(rules, twos, bombs), detail)


def prizes_text(prizes: Prizes) -> str:
    """Such as "red 2 ×2 + four of a kind"."""
    return " + ".join(prize_text(p, prizes.count(p)) for p in Prize if p in prizes)


def prize_text(prize: Prize, count: int = 1) -> str:
    if prize is Prize.TWO:
        return ngettext("a 2", "{n} 2s", count).format(n=count)
    return _(_PRIZES[prize]) + f" ×{count}" * (count > 1)


def rot_name(rules: Rules, twos: bool = True, bombs: bool = False) -> str:
    """The south has its own words for it, which say whether 2s or bombs have rotted."""
    if rules.preset != "southern":
        return _("Rot")
    if not bombs:
        return pgettext("southern", "Rot")
    return pgettext("2s and bombs", "Rot") if twos else pgettext("bombs", "Rot")


def game_of_match(number: int, goal: Goal) -> str:
    if goal.length is Length.GAMES and number <= goal.target:
        return _("Game {n} of {total}").format(n=number, total=goal.target)
    if goal.length is Length.POINTS:
        return _("Game {n}, playing to {points}").format(n=number, points=goal.target)
    return _("Game {n}").format(n=number)
