"""What the score pad calls each mark, and what it asks about it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.state import Charge
from game.engine.typed import SAM_CALL, Mark
from game.i18n.language import N_, _
from game.i18n.scores import prizes_text, rot_name


class MarkWords(NamedTuple):
    name: str
    who: str = ""
    other: str = ""
    what: str = ""


_WORDS = {
    Charge.CHOP: MarkWords(
        N_("Chop"), N_("Who was chopped?"), N_("Who chopped?"), N_("What was chopped?")
    ),
    Charge.ROT: MarkWords(N_("Rot"), N_("Who was left holding it?"), what=N_("What was left?")),
    Charge.FROZEN: MarkWords(N_("Frozen"), N_("Who played no card?")),
    Charge.INSTANT_WIN: MarkWords(N_("Instant win")),
    SAM_CALL: MarkWords(N_("Báo Sâm"), N_("Who called Sâm?")),
    Charge.COVER: MarkWords(N_("Covering"), N_("Who let the winner out?")),
    Charge.THREE_SPADES_OUT: MarkWords(N_("Out on the 3♠")),
    Charge.THREE_SPADES_HELD: MarkWords(N_("Left with the 3♠"), N_("Who was left holding it?")),
    Charge.LAST_CARD_FINE: MarkWords(N_("Last card not called"), N_("Who forgot?")),
    Charge.PEEK_FINE: MarkWords(
        N_("Caught peeking"), N_("Who was caught?"), N_("Who caught them?")
    ),
    Charge.JUMP_FINE: MarkWords(
        N_("Caught jumping in"), N_("Who was caught?"), N_("Who caught them?")
    ),
    Charge.WRONG_CALL_FINE: MarkWords(N_("Wrong call"), N_("Who called?"), N_("Who was accused?")),
}


def mark_words(charge: Charge, rules: Rules) -> MarkWords:
    words = MarkWords(*(text and _(text) for text in _WORDS[charge]))
    if charge is Charge.ROT:
        return words._replace(name=rot_name(rules) if rules.pays_rot else _("Doubled for each 2"))
    if charge is Charge.FROZEN and not rules.freezes:
        return words._replace(name=_("Triple penalty"))
    return words


def mark_text(mark: Mark, names: Sequence[str], rules: Rules) -> str:
    """Such as "Chop: Lan pays Minh (red 2)"."""
    who = "" if mark.seat is None else names[mark.seat]
    if mark.other is not None:
        who = _("{payer} pays {payee}").format(payer=who, payee=names[mark.other])
    text = ": ".join(filter(None, (mark_words(mark.charge, rules).name, who)))
    return f"{text} ({prizes_text(mark.prizes)})" if mark.prizes else text


def chop_note(rules: Rules) -> str:
    note = _("If a chop was chopped too, name the last two people and tap all that was chopped.")
    if rules.scoring == "places":
        note += " " + _("Someone who went out with the play pays nothing, so leave that chop out.")
    return note
