"""The rules in force, section by section. Nothing that does not apply is mentioned."""

from collections.abc import Iterator

from game.engine.cards import RANKS, format_cards, parse_cards
from game.engine.flow import CAUGHT_FINE, WRONG_CALL_FINE
from game.engine.rules import Rules
from game.engine.shapes import classify
from game.i18n.bombs import bombs_of, choppers, choppers_phrase, effective_bombs
from game.i18n.glance import winning_patterns
from game.i18n.language import N_, _
from game.i18n.names import pattern_name, pattern_summary
from game.i18n.options import changed_options
from game.i18n.plays import shape_phrase
from game.i18n.rulebook.example import Claim, Entry, Example, Section
from game.i18n.rulebook.pictures import (
    FOUR_KINGS,
    FOUR_NINES,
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
    parts = (
        (_("The basics"), _basics(rules)),
        (_("Plays"), shape_entries(rules)),
        (_("Turns"), _turns(rules)),
        (_("Bombs"), _bombs(rules)),
        (_("Instant wins"), _instant_wins(rules)),
        (_("Scoring"), scoring_entries(rules)),
        (_("Cheating"), _cheating(rules)),
    )
    sections = (Section(title, list(entries)) for title, entries in parts)
    return [section for section in sections if section.entries]


def _basics(rules: Rules) -> Iterator[Entry]:
    yield Entry(_("Two to four people play. Be the first to get rid of all your cards."))
    ranks = Example(Claim.ORDER, " ".join(rank + "S" for rank in RANKS))
    yield Entry(_("3 is the lowest rank and 2 the highest."), (ranks,))
    yield option_entry("suits", rules, pictured=True)
    yield option_entry("deal", rules)
    if rules.four_twos_redeal:
        yield option_entry("four_twos_redeal", rules)
    yield Entry(_("In the first game the lowest card dealt opens, in a play that includes it."))
    yield option_entry("later_opener", rules)
    yield option_entry("direction", rules)


def _turns(rules: Rules) -> Iterator[Entry]:
    yield Entry(
        _("Pass, or answer with the same shape, the same number of cards and a higher top card."),
        (Example(Claim.ANSWER, "JS JC", "9S 9C"), Example(Claim.ANSWER, "KS KC", "9S", False)),
    )
    if rules.shapes == "suited":
        yield Entry(
            _("An answer must use the same suits as the play it beats, unless it is all 2s."),
            (Example(Claim.ANSWER, "JH", "9S", False), Example(Claim.ANSWER, "2H", "9S")),
            _("Follow suit"),
        )
    yield option_entry("pass_locks", rules, pictured=True)
    yield Entry(
        _(
            "When everyone else has passed, the trick is over and the last to play leads "
            "anything. If that player has left the game, the next one leads."
        )
    )
    if not rules.finish_on_two or "finish_on_two" in changed_options(rules):
        yield option_entry("finish_on_two", rules, pictured=True)
    yield option_entry("last_card", rules)


def _bombs(rules: Rules) -> Iterator[Entry]:
    if rules.bombs == "none":
        if rules.shapes != "poker":
            yield option_entry("bombs", rules, pictured=True)
        return
    if effective_bombs(rules) != "quad":
        yield Entry(_(_BOMB_SHAPES[rules.shapes]))
    yield option_entry("bombs", rules, pictured=rules.bombs == "anything")
    if rules.bombs != "anything":
        yield from _chops_of_twos(rules)
    yield _bomb_on_bomb(rules)
    if rules.bomb_clears:
        yield option_entry("bomb_clears", rules)
    if rules.has_pair_run_bombs and (rules.interrupt or "interrupt" in changed_options(rules)):
        yield option_entry("interrupt", rules, pictured=rules.interrupt)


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
    if not rules.has_pair_run_bombs or rules.bombs not in ("anything", "ladder"):
        return Entry(
            _("A bomb is beaten only by a higher bomb of the same kind and size."),
            (Example(Claim.ANSWER, FOUR_KINGS, FOUR_NINES),),
        )
    largest_hand = 18 if rules.deal == "all" else 13
    kinds = [shape_phrase(bomb) for bomb in bombs_of(rules) if bomb.size <= largest_hand]
    text = _("A stronger kind of bomb wins whatever its ranks. From the weakest: {kinds}.")
    return Entry(
        text.format(kinds=", ".join(kinds)), (Example(Claim.ANSWER, FOUR_NINES, THREE_PAIRS),)
    )


def _instant_wins(rules: Rules) -> Iterator[Entry]:
    patterns, changed = winning_patterns(rules), "instant" in changed_options(rules)
    if not patterns:
        if changed:
            yield Entry(_("No hand wins on the deal."), house_rule=True)
        return
    yield Entry(
        _(
            "A dealt hand of 13 cards like this wins at once. Between two such hands, "
            "the one listed first wins, then the one with the higher card in its pattern."
        ),
        house_rule=changed,
    )
    for pattern in patterns:
        text = f"{pattern_summary(pattern)}."
        yield Entry(text, (pattern_example(pattern),), pattern_name(pattern))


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
    yield Entry(peek.format(fine=CAUGHT_FINE), term=_("Peek"))
    yield Entry(jump.format(fine=CAUGHT_FINE), term=_("Jump in"))
    yield Entry(call.format(fine=WRONG_CALL_FINE), term=_("Call out"))
