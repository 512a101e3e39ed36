"""The part of the description that lists the plays."""

from collections.abc import Iterator

from game.engine.rules import Rules
from game.i18n.language import _
from game.i18n.rulebook.example import Claim, Entry, Example
from game.i18n.rulebook.pictures import (
    FOUR_NINES,
    FULL_HOUSE,
    HIGHER_CARD_FLUSH,
    THREE_PAIRS,
    option_entry,
)


def shape_entries(rules: Rules) -> Iterator[Entry]:
    yield option_entry("shapes", rules)
    sets = _("One, two or three cards of the same rank.")
    yield Entry(sets, _plays("7D", "JS JC", "5S 5D 5H"), _("Single, pair, triple"))
    if rules.shapes == "poker":
        yield from _five_card_hands(rules)
        return
    if rules.shapes == "suited":
        colour = _("Both red or both black, though any two 2s are a pair.")
        yield Entry(colour, _plays("8D 8H", "2S 2H", never="8S 8H"), _("Pair"))
    yield Entry(_("All four cards of a rank."), _plays(FOUR_NINES), _("Four of a kind"))
    if rules.shapes == "suited":
        run = _("Three or more ranks in a row in one suit, never with a 2.")
        yield Entry(run, _plays("7H 8H 9H", never="7S 8H 9D"), _("Run"))
        return
    run = _("Three or more ranks in a row in any suits, never with a 2.")
    yield Entry(run, _plays("7S 8H 9D 10C", never="KS AH 2D"), _("Run"))
    if rules.shapes == "standard":
        pairs = _("Three or more pairs of neighbouring ranks, never with 2s.")
        yield Entry(pairs, _plays(THREE_PAIRS), _("Pairs in a row"))
        return
    pairs = _("Three or more pairs of neighbouring ranks, up to 2s.")
    yield Entry(pairs, _plays("KS KH AC AD 2S 2H"), _("Pairs in a row"))
    fours = _("Two or more fours of neighbouring ranks, up to 2s.")
    yield Entry(fours, _plays(f"8S 8C 8D 8H {FOUR_NINES}"), _("Fours in a row"))


def _five_card_hands(rules: Rules) -> Iterator[Entry]:
    yield Entry(
        _("Five-card hands answer only each other. Each kind beats all those listed before it.")
    )
    straight = _(
        "Five ranks in a row. Above 10-J-Q-K-A come 2-3-4-5-6 and then A-2-3-4-5; "
        "no other straight has a 2."
    )
    yield Entry(straight, _plays("5S 6H 7D 8C 9S", never="JS QH KD AC 2S"), _("Straight"))
    flush = option_entry("flush_order", rules, term=_("Flush"))
    text = _("Any five cards of one suit.") + " " + flush.text
    yield flush._replace(text=text, examples=_plays(HIGHER_CARD_FLUSH))
    full_house = _("A triple and a pair. The triple decides.")
    yield Entry(full_house, _plays(FULL_HOUSE), _("Full house"))
    four = _("Four cards of a rank, with any fifth card.")
    yield Entry(four, _plays(f"{FOUR_NINES} 3D"), _("Four of a kind"))
    yield Entry(_("A straight in one suit."), _plays("5D 6D 7D 8D 9D"), _("Straight flush"))


def _plays(*allowed: str, never: str = "") -> tuple[Example, ...]:
    examples = [Example(Claim.LEAD, cards) for cards in allowed]
    return (*examples, Example(Claim.LEAD, never, holds=False)) if never else tuple(examples)
