"""The part of the description that lists the plays."""

from collections.abc import Iterator

from game.engine.description import Shape, Wheel
from game.engine.rules import Rules, acts
from game.i18n.language import _
from game.i18n.options import rule_sentence
from game.i18n.rulebook.example import Claim, Entry, Example
from game.i18n.rulebook.pictures import (
    FOUR_NINES,
    FULL_HOUSE,
    HIGHER_CARD_FLUSH,
    STRAIGHT_FLUSH,
    THREE_PAIRS,
    option_entry,
)


def shape_entries(rules: Rules) -> Iterator[Entry]:
    game = rules.description
    yield option_entry("shapes", rules)
    told = ("triples",) if acts("triples", rules) else ()
    if Shape.TRIPLE in game.shapes:
        sets = _("One, two or three cards of the same rank.")
        yield Entry(sets, _plays("7D", "JS JC", "5S 5D 5H"), _("Single, pair, triple"), told)
    else:
        sets = _("One card, or two of the same rank.")
        yield Entry(sets, _plays("7D", "JS JC", never="5S 5D 5H"), _("Single, pair"), told)
    if Shape.RUN not in game.shapes:
        yield from _five_card_hands(rules)
        return
    if game.follow_suit:
        colour = _("Both red or both black, though any two 2s are a pair.")
        yield Entry(colour, _plays("8D 8H", "2S 2H", never="8S 8H"), _("Pair"))
    yield Entry(_("All four cards of a rank."), _plays(FOUR_NINES), _("Four of a kind"))
    yield _run(rules)
    if game.twos_end_runs:
        pairs = _("Three or more pairs of neighbouring ranks, up to 2s.")
        yield Entry(pairs, _plays("KS KH AC AD 2S 2H"), _("Pairs in a row"))
        fours = _("Two or more fours of neighbouring ranks, up to 2s.")
        yield Entry(fours, _plays(f"8S 8C 8D 8H {FOUR_NINES}"), _("Fours in a row"))
    elif game.shortest_pair_run == 2:
        yield option_entry("min_pair_run", rules, pictured=True, term=_("Pairs in a row"))
    elif Shape.PAIR_RUN in game.shapes:
        pairs = _("Three or more pairs of neighbouring ranks, never with 2s.")
        yield Entry(pairs, _plays(THREE_PAIRS), _("Pairs in a row"))
    if Shape.TRIPLE_RUN in game.shapes:
        yield option_entry("triple_runs", rules, pictured=True, term=_("Triples in a row"))
    if Shape.FULL_HOUSE in game.shapes:
        yield option_entry("full_house", rules, pictured=True, term=_("Full house"))
    if Shape.ROCKET in game.shapes:
        jokers = _("A joker goes alone, or with the other joker. It never stands for another card.")
        yield Entry(jokers, _plays("BJ", "BJ RJ", never="8S RJ"), _("Jokers"))


def _run(rules: Rules) -> Entry:
    game = rules.description
    if game.follow_suit:
        run = _("Three or more ranks in a row in one suit, never with a 2.")
        return Entry(run, _plays("7H 8H 9H", never="7S 8H 9D"), _("Run"))
    if game.low_runs:
        run = (
            _("Three or more ranks in a row in any suits.") + " " + rule_sentence("low_runs", rules)
        )
        return Entry(run, _plays("7S 8H 9D", "AS 2H 3D", never="KS AH 2D"), _("Run"))
    if game.run_lengths.start == 5:
        examples = _plays("6D 7S 8H 9D 10C", never="7S 8H 9D")
        return option_entry("min_run", rules, term=_("Run"))._replace(examples=examples)
    run = _("Three or more ranks in a row in any suits, never with a 2.")
    return Entry(run, _plays("7S 8H 9D 10C", never="KS AH 2D"), _("Run"))


def _five_card_hands(rules: Rules) -> Iterator[Entry]:
    game = rules.description
    if game.mixed_hands:
        yield Entry(
            _("Five-card hands answer only each other. Each kind beats all those listed before it.")
        )
    else:
        yield Entry(_("A straight answers only a straight, and a full house only a full house."))
    if game.wheel is Wheel.SECOND:
        straight = _(
            "Five ranks in a row. Above 10-J-Q-K-A come A-2-3-4-5 and then 2-3-4-5-6; "
            "no other straight has a 2."
        )
    elif game.wheel is Wheel.LOWEST:
        straight = _(
            "Five ranks in a row. A-2-3-4-5 is the lowest and 2-3-4-5-6 the highest; no other "
            "straight has a 2."
        )
    else:
        straight = _(
            "Five ranks in a row. Above 10-J-Q-K-A come 2-3-4-5-6 and then A-2-3-4-5; "
            "no other straight has a 2."
        )
    told = ("wheel_high",) if acts("wheel_high", rules) else ()
    yield Entry(straight, _plays("5S 6H 7D 8C 9S", never="JS QH KD AC 2S"), _("Straight"), told)
    if Shape.FLUSH in game.shapes:
        flush = option_entry("flush_order", rules, term=_("Flush"))
        text = _("Any five cards of one suit.") + " " + flush.text
        yield flush._replace(text=text, examples=_plays(HIGHER_CARD_FLUSH))
    full_house = _("A triple and a pair. The triple decides.")
    yield Entry(full_house, _plays(FULL_HOUSE), _("Full house"))
    four = _("Four cards of a rank, with any fifth card.")
    yield Entry(four, _plays(f"{FOUR_NINES} 3D"), _("Four of a kind"))
    yield Entry(_("A straight in one suit."), _plays(STRAIGHT_FLUSH), _("Straight flush"))


def _plays(*allowed: str, never: str = "") -> tuple[Example, ...]:
    examples = [Example(Claim.LEAD, cards) for cards in allowed]
    return (*examples, Example(Claim.LEAD, never, holds=False)) if never else tuple(examples)
