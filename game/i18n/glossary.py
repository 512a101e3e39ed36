"""The game's terms in plain words, so that a screen can explain one wherever it appears.

A definition holds under any rules. Amounts and exceptions come from the rule sheet's entries.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.rules import Rules
from game.i18n.language import N_, _
from game.i18n.names import pattern_name
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Entry


class Term(NamedTuple):
    name: str
    forms: tuple[str, ...]
    """The ways in which a sentence may spell it. Case does not matter."""
    entries: tuple[Entry, ...]
    """Its definition, and then what this table's rules say about it."""


class _Word(NamedTuple):
    forms: str
    """The name and then its other spellings, with a bar between them."""
    definition: str = ""
    """Without one, the word is listed only where the rule sheet has an entry for it."""
    options: tuple[str, ...] = ()
    """It takes the sheet's entries on these options, as well as those that it names."""
    applies: Callable[[Rules], object] = lambda _rules: True


_WORDS = (
    _Word(
        N_("Trick|tricks"),
        N_(
            "One round of play. Someone leads, and each player in turn beats the last play or "
            "passes. The last to play takes the trick. That scores nothing, but they lead next."
        ),
    ),
    _Word(
        N_("Lead|leads"),
        N_(
            "To make the first play of a trick. There is nothing to beat, so you choose the "
            "shape, and the others must answer in it."
        ),
    ),
    _Word(
        N_("Pass|passed|passing"),
        N_("To play nothing on your turn. You may pass even when you could beat the last play."),
        ("pass_locks",),
    ),
    _Word(
        N_("Go out|goes out|going out"),
        N_("To play the last of your cards. The first player to go out wins the game."),
    ),
    _Word(
        N_("Shape|shapes"),
        N_("The kind of a play, such as a single card or a pair."),
        ("shapes",),
    ),
    _Word(
        N_("2s|heo"),
        N_("The 2 is not low in this game: it beats the ace. Its nickname is heo, the pig."),
    ),
    _Word(N_("Run|runs")),
    _Word(N_("Pairs in a row|pair in a row")),
    _Word(N_("Four of a kind|fours")),
    _Word(N_("Straight|straights")),
    _Word(N_("Flush|flushes")),
    _Word(N_("Full house|full houses")),
    _Word(N_("Straight flush|straight flushes")),
    _Word(N_("Rocket|both jokers")),
    _Word(N_("Follow suit|follows suit")),
    _Word(
        N_("Bomb|bombs"),
        N_("A rare play, such as four of a kind, that can beat a play of another shape."),
        ("bombs",),
        lambda rules: rules.description.bombs,
    ),
    _Word(
        N_("Chop|chops|chopped|chopping|over-chop|stacked chop"),
        N_("To beat 2s, or a bomb, with a bomb. A chop can itself be chopped by a stronger bomb."),
        ("chops", "interrupt", "chop_after_pass", "extras"),
        lambda rules: rules.description.bombs,
    ),
    _Word(
        N_("Rot|rots"),
        N_("Strong cards that you never played rot in your hand, and cost you extra points."),
        ("rot", "extras"),
        lambda rules: rules.pays_rot,
    ),
    _Word(
        N_("Frozen|freeze|freezing"),
        N_("Still holding every card when the first player goes out. It costs extra points."),
        applies=lambda rules: rules.freezes,
    ),
    _Word(
        N_("Stuck|stuck on 2s"),
        N_("Holding only cards that you may not finish on, so that you cannot go out."),
        ("finish_on_two",),
        lambda rules: not rules.finish_on_two,
    ),
    _Word(
        N_("Covering|covers"),
        N_("Paying the other losers’ points as well as your own, because you let the winner out."),
        ("cover", "frozen_cover"),
        lambda rules: rules.cover or rules.frozen_cover,
    ),
    _Word(
        N_("Penalty|penalties"),
        N_("What you pay for the cards that you still hold when someone goes out."),
        ("scoring",),
        lambda rules: rules.scoring == "big-two",
    ),
    _Word(
        N_("Instant win|instant wins|wins on the deal|won on the deal"),
        N_("A hand so good that it wins as soon as it is dealt, with no card played."),
        ("instant", "points_instant", "per_card_instant"),
        lambda rules: rules.patterns,
    ),
    _Word(
        N_("Báo Sâm|Sâm"),
        N_("A promise, made before the first card, to play your whole hand without being beaten."),
        applies=lambda rules: rules.offers_sam,
    ),
    _Word(
        N_("Tribute|in tribute"),
        N_("The card that the last game’s loser must give to its winner."),
        ("tribute",),
        lambda rules: rules.pays_tribute,
    ),
    _Word(
        N_("Last card|one card left"),
        N_("A player with one card left is about to go out. A pair or a high card may stop them."),
        ("last_card",),
    ),
    _Word(N_("Peek|peeks|peeking")),
    _Word(N_("Jump in|jumping in|jump")),
    _Word(N_("Call out|calls it|wrong call")),
)


def glossary(rules: Rules) -> list[Term]:
    """The terms that these rules use, in the current language."""
    sheet = [entry for section in describe(rules) for entry in section.entries]
    words = [word._replace(forms=_(word.forms)) for word in _WORDS if word.applies(rules)]
    words += [_Word(pattern_name(pattern)) for pattern in rules.patterns]
    terms = {}  # by name, since Vietnamese has one word for a run and a straight
    for word in words:
        forms = tuple(word.forms.split("|"))
        names = {form.casefold() for form in forms}
        entries = [Entry(_(word.definition))] if word.definition else []
        entries += [
            entry._replace(term="")
            for entry in sheet
            if entry.term.casefold() in names or set(entry.options) & set(word.options)
        ]
        if entries:
            terms[forms[0]] = Term(forms[0], forms, tuple(entries))
    return list(terms.values())
