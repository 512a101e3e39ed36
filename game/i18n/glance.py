"""The rules in force in a few short lines, for before the deal and the pause menu."""

from dataclasses import replace

from game.engine.cards import JOKERS, NO_SUITS
from game.engine.rules import PRESETS, Rules, acts
from game.i18n.language import _
from game.i18n.names import preset_name, preset_summary
from game.i18n.option_words import WORDS
from game.i18n.options import changed_options, is_unusual, rule_brief
from game.i18n.plays import suit_order_text, uncapitalised

COUNTING = replace(PRESETS["southern"], scoring="count")
"""Đếm lá is one change from Southern, but is known by a name of its own."""
LISTED = {
    "classic": PRESETS["classic"],
    "southern": PRESETS["southern"],
    "counting": COUNTING,
} | PRESETS
"""The rules that have a name without being saved."""
_MOST_CHANGES_TOLD = 2


def rules_title(rules: Rules) -> str:
    """Such as "Southern" or "Southern with house rules"."""
    if rules == COUNTING:
        return _("Southern, counting cards")
    name = preset_name(rules.preset)
    return _("{name} with house rules").format(name=name) if changed_options(rules) else name


def rules_summary(rules: Rules) -> str:
    """A sentence on the game or, once it has been changed, on the changes."""
    if rules == COUNTING:
        return _("Đếm lá: the first one out ends the game, and is paid for every card left.")
    briefs = (rule_brief(o, rules) for o in changed_options(rules) if acts(o, rules))
    changes = [brief for brief in briefs if brief]
    if not changes:
        return preset_summary(rules.preset)
    told = "; ".join(map(uncapitalised, changes[:_MOST_CHANGES_TOLD]))
    more = len(changes) > _MOST_CHANGES_TOLD
    sentence = _("{name}, but {changes}; and more.") if more else _("{name}, but {changes}.")
    return sentence.format(name=preset_name(rules.preset), changes=told)


def at_a_glance(rules: Rules) -> list[str]:
    """What every table must agree on, and whatever is unusual about this one."""
    game = rules.description
    always = {"bombs", "pass_locks", "scoring", "deal"}
    always |= {"shapes"} if rules.shapes != "standard" else set()
    always |= {option for option in ("low_runs", "sam_call", "triples") if acts(option, rules)}
    # The first line has the suits, the table shows the direction, and instant wins are the longest.
    others = [option for option in WORDS if option not in ("suits", "direction", "instant")]
    told = [option for option in others if option in always or is_unusual(option, rules)]
    if {"chops", "rot", "freeze"}.intersection(told) and "extras" in told:
        told.remove("extras")  # it would claim all three
    told += ["instant"] if game.patterns else []
    return [_order(rules), *filter(None, (rule_brief(option, rules) for option in told))]


def _order(rules: Rules) -> str:
    if rules.description.deck & JOKERS:
        return _("Low to high: 3 4 … A 2, then jokers; suits are equal")
    if rules.suits == NO_SUITS:
        return _("Low to high: 3 4 … K A 2; suits are equal")
    return _("Low to high: 3 4 … K A 2, then {suits}").format(suits=suit_order_text(rules))
