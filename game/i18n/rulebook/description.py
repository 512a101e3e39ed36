"""The rules in force, section by section. Nothing that does not apply is mentioned."""

from collections.abc import Iterator

from game.engine.cards import JOKERS, NO_SUITS, RANKS, format_cards, parse_cards
from game.engine.description import Shape
from game.engine.flow import CAUGHT_FINE, WRONG_CALL_FINE
from game.engine.instant import FIRST_GAME_PATTERNS
from game.engine.rules import PRESETS, Rules, acts
from game.engine.shapes import classify
from game.i18n.bombs import bombs_of, choppers, choppers_phrase, effective_bombs
from game.i18n.language import N_, _
from game.i18n.names import pattern_name, pattern_summary
from game.i18n.option_words import GROUPS
from game.i18n.options import is_unusual
from game.i18n.plays import shape_phrase
from game.i18n.rulebook.example import Claim, Entry, Example, Section
from game.i18n.rulebook.pictures import (
    FOUR_KINGS,
    FOUR_NINES,
    STRAIGHT_FLUSH,
    THREE_PAIRS,
    TWOS_TO_CHOP,
    option_entry,
    pattern_example,
)
from game.i18n.rulebook.points import scoring_entries
from game.i18n.rulebook.shapes import shape_entries

_BOMB_SHAPES = {
    "standard": N_("A bomb is four of a kind, or three or more pairs in a row."),
    "extended": N_("A bomb is four of a kind, three or more pairs in a row, or fours in a row."),
    "suited": N_("A bomb is four of a kind."),
}


def describe(rules: Rules) -> list[Section]:
    """Everything a table needs to know, in the current language."""
    parts: tuple[tuple[str, Iterator[Entry], list[str]], ...] = (
        (_("The basics"), _basics(rules), ["The deal"]),
        (_("Plays"), shape_entries(rules), ["Cards"]),
        (_("Turns"), _turns(rules), ["Turns"]),
        (_("Bombs"), _bombs(rules), ["Bombs"]),
        (_("Instant wins"), _instant_wins(rules), []),
        (_("Scoring"), scoring_entries(rules), ["Scoring", "Points"]),
        (_("Cheating"), _cheating(rules), []),
    )
    sections = [Section(title, list(entries)) for title, entries, _groups in parts]
    told = {option for section in sections for entry in section.entries for option in entry.options}
    # Any other option that is out of the ordinary speaks for itself.
    for section, (*_section, groups) in zip(sections, parts, strict=True):
        section.entries.extend(
            option_entry(option, rules, pictured=group == "Turns")
            for group in groups
            for option in GROUPS[group]
            if option not in told and is_unusual(option, rules)
        )
    return [section for section in sections if section.entries]


def _basics(rules: Rules) -> Iterator[Entry]:
    yield Entry(_("Two to four people play. Be the first to get rid of all your cards."))
    ranks = " ".join(rank + "S" for rank in RANKS)
    if rules.description.deck & JOKERS:
        order = _("3 is the lowest rank. Above the 2 come the black joker and the red joker.")
        yield Entry(order, (Example(Claim.ORDER, f"{ranks} BJ RJ"),))
    else:
        yield Entry(_("3 is the lowest rank and 2 the highest."), (Example(Claim.ORDER, ranks),))
    yield option_entry("suits", rules, pictured=True)
    yield option_entry("deal", rules)
    if rules.description.opens_with_lowest:
        yield Entry(_("In the first game the lowest card dealt opens, in a play that includes it."))
    else:
        yield Entry(
            _("In the first game whoever has the lowest card (♠, then ♣ ♦ ♥) opens, with any play.")
        )
    yield option_entry("tribute" if rules.pays_tribute else "later_opener", rules)
    yield option_entry("direction", rules)


def _turns(rules: Rules) -> Iterator[Entry]:
    if rules.offers_sam:
        yield option_entry("sam_call", rules, term=_("Báo Sâm"))
    if rules.suits == NO_SUITS:
        answer = _(
            "Pass, or answer with the same shape, the same number of cards and a higher rank."
        )
    else:
        answer = _(
            "Pass, or answer with the same shape, the same number of cards and a higher top card."
        )
    yield Entry(
        answer,
        (Example(Claim.ANSWER, "JS JC", "9S 9C"), Example(Claim.ANSWER, "KS KC", "9S", False)),
        _("Answering"),
    )
    if rules.description.follow_suit:
        yield Entry(
            _("An answer must use the same suits as the play it beats, unless it is all 2s."),
            (Example(Claim.ANSWER, "JH", "9S", False), Example(Claim.ANSWER, "2H", "9S")),
            _("Follow suit"),
        )
    yield option_entry("pass_locks", rules, pictured=True, term=_("Passing"))
    yield Entry(
        _(
            "When everyone else has passed, the trick is over and the last to play leads "
            "anything. If that player has left the game, the next one leads."
        ),
        (Example(Claim.LEAD, "4D"), Example(Claim.LEAD, "6S 6C")),
        _("Leading"),
    )
    yield option_entry("last_card", rules, pictured=True, term=_("The last card"))


def _bombs(rules: Rules) -> Iterator[Entry]:
    if not rules.description.bombs:
        return
    if effective_bombs(rules) != "quad" and rules.shapes in _BOMB_SHAPES:
        yield Entry(_(_BOMB_SHAPES[rules.shapes]))
    yield option_entry("bombs", rules, pictured=rules.bombs == "anything")
    if rules.bombs != "anything":
        yield from _chops_of_twos(rules)
    yield _bomb_on_bomb(rules)
    if rules.big_bombs_interrupt:
        yield option_entry("interrupt", rules, pictured=True)


def _chops_of_twos(rules: Rules) -> Iterator[Entry]:
    terms = (_("One 2"), _("Two 2s"), _("Three 2s"))
    for term, twos in zip(terms, TWOS_TO_CHOP, strict=True):
        table = classify(parse_cards(twos), rules)
        if table and (able := choppers(table, rules)):
            text = _("Chopped by {bombs}.").format(bombs=choppers_phrase(table, rules))
            yield Entry(text, (Example(Claim.ANSWER, format_cards(able[0].cards), twos),), term)
        else:
            yield Entry(_("No bomb chops them."), term=term)


def _bomb_on_bomb(rules: Rules) -> Entry:
    game = rules.description
    if Shape.ROCKET in game.bombs:
        rocket = Example(Claim.ANSWER, "BJ RJ", FOUR_KINGS)
        return Entry(_("The two jokers together beat everything."), (rocket,), _("Rocket"))
    if Shape.STRAIGHT_FLUSH in game.bombs:
        text = _("A higher bomb of the same kind wins, and any straight flush beats any four.")
        return Entry(text, (Example(Claim.ANSWER, STRAIGHT_FLUSH, f"{FOUR_KINGS} 4S"),))
    if not rules.has_pair_run_bombs or rules.bombs not in ("anything", "ladder"):
        return Entry(
            _("A bomb is beaten only by a higher bomb of the same kind and size."),
            (Example(Claim.ANSWER, FOUR_KINGS, FOUR_NINES),),
        )
    largest_hand = game.largest_hand if rules.deal == "all" else max(game.hand_sizes)
    kinds = [shape_phrase(bomb) for bomb in bombs_of(rules) if bomb.size <= largest_hand]
    text = _("A stronger kind of bomb wins whatever its ranks. From the weakest: {kinds}.")
    return Entry(
        text.format(kinds=", ".join(kinds)), (Example(Claim.ANSWER, FOUR_NINES, THREE_PAIRS),)
    )


def _instant_wins(rules: Rules) -> Iterator[Entry]:
    if not rules.patterns:
        if acts("instant", rules) and PRESETS[rules.preset].instant != rules.instant:
            yield Entry(_("No hand wins on the deal."), options=("instant",))
        return
    text = _(
        "A dealt hand of {n} cards like this wins at once. Between two such hands, "
        "the one listed first wins, then the one with the higher card in its pattern."
    )
    yield Entry(text.format(n=rules.description.instant_size), options=("instant",))
    for pattern in rules.patterns:
        text = f"{pattern_summary(pattern)}."
        if pattern in FIRST_GAME_PATTERNS:
            text += " " + _("Only in a game that the lowest card opens.")
        yield Entry(text, (pattern_example(pattern, rules),), pattern_name(pattern))


def _cheating(rules: Rules) -> Iterator[Entry]:
    if not rules.cheating:
        return
    yield option_entry("cheating", rules)
    peek = _(
        "On your turn, see two random cards of an opponent’s. "
        "One time in three you are noticed, and pay them {fine}."
    )
    jump = _(
        "Answer when it is not your turn, unless you have passed or it would end your game. If "
        "someone calls it out, take the cards back, count as having passed, and pay them {fine}."
    )
    call = _(
        "Accuse the answer just played of being a jump. If it was honest, pay its player {fine}."
    )
    for term, text, example in (
        (_("Peek"), peek, Example(Claim.PEEK, "? ? ? ? ? 8D KS", points=CAUGHT_FINE)),
        (_("Jump in"), jump, Example(Claim.CAUGHT, "JS", "9S", points=CAUGHT_FINE)),
        (_("Call out"), call, Example(Claim.WRONG_CALL, "QH", "7H", points=WRONG_CALL_FINE)),
    ):
        yield Entry(text.format(fine=example.points), (example,), term)
