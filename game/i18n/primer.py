"""How to play, on one page, for someone who has never seen the game."""

from game.engine.rules import Rules
from game.i18n.language import _
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Claim, Entry, Example, Section
from game.i18n.rulebook.pictures import option_entry
from game.i18n.rulebook.points import scoring_entries
from game.i18n.rulebook.shapes import shape_entries


def primer(rules: Rules) -> list[Section]:
    """The least that a first game needs. The rule sheet has the rest."""
    aim = _("Get rid of all your cards before the others do. The first to go out wins the game.")
    return [
        Section(_("The aim"), [Entry(aim)]),
        Section(_("Which cards are high"), _order(rules)),
        Section(_("Beat it or pass"), _turns(rules)),
        Section(_("What may be played"), [e for e in shape_entries(rules) if e.examples]),
        Section(_("Winning and losing points"), _points(rules)),
    ]


def _order(rules: Rules) -> list[Entry]:
    """The sheet's entries on the ranks and the suits."""
    return [
        entry
        for entry in describe(rules)[0].entries
        if "suits" in entry.options or any(e.claim is Claim.ORDER for e in entry.examples)
    ]


def _turns(rules: Rules) -> list[Entry]:
    answer = _(
        "One player leads. The next must beat that play with higher cards of the same shape and "
        "number, or pass."
    )
    examples = (
        Example(Claim.ANSWER, "JS JC", "9S 9C"),
        Example(Claim.ANSWER, "KS KC", "9S", False),
    )
    last = _("When everyone else has passed, the last to play leads a new trick with anything.")
    entries = [Entry(answer, examples), option_entry("pass_locks", rules), Entry(last)]
    if rules.description.follow_suit:
        entries.insert(1, option_entry("shapes", rules))
    if rules.description.bombs:
        entries.append(option_entry("bombs", rules, pictured=True))
    return entries


def _points(rules: Rules) -> list[Entry]:
    entries = [next(scoring_entries(rules))]
    costs = (
        (rules.pays_chops, _("Being chopped costs extra.")),
        (rules.pays_rot, _("Play your 2s before the game ends, or they rot and cost extra.")),
        (rules.freezes, _("Play at least one card, or you are frozen and pay more.")),
    )
    entries += [Entry(text) for applies, text in costs if applies]
    return entries
