"""The rules in force in a few short lines, for before the deal and the pause menu."""

from dataclasses import replace

from game.engine.rules import PRESETS, Rules
from game.i18n.bombs import effective_bombs
from game.i18n.language import N_, _, ngettext
from game.i18n.names import pattern_name, preset_name, preset_summary
from game.i18n.options import changed_options
from game.i18n.plays import suit_order_text

COUNTING = replace(PRESETS["southern"], scoring="count")
"""Đếm lá is one change from Southern, but is known by a name of its own."""

_SHAPES = {
    "extended": N_("Pairs and fours in a row may end in 2s"),
    "suited": N_("Follow suit; runs are one suit"),
    "poker": N_("Five-card poker hands instead of runs"),
}
_BOMBS = {
    "anything": N_("Bombs beat anything"),
    "ladder": N_("Bombs chop only 2s and weaker bombs"),
    "stepped": N_("Bombs chop only 2s: one more pair for each"),
    "quad": N_("Only four of a kind chops, and only one 2"),
    "slams": N_("Bombs chop only 2s: two more pairs for each"),
    "none": N_("No bombs"),
}
_SCORING = {
    "flat": N_("The first one out takes 1 from each player"),
    "places": N_("Play on for places"),
    "count": N_("Pay the winner for each card left"),
    "big-two": N_("Pay everyone for each card left"),
    "sam": N_("Pay the winner for each card left"),
}


def rules_title(rules: Rules) -> str:
    """Such as "Southern" or "Southern, 2 changes"."""
    if rules == COUNTING:
        return _("Southern, counting cards")
    name, changes = preset_name(rules.preset), len(changed_options(rules))
    if not changes:
        return name
    return ngettext("{name}, {n} change", "{name}, {n} changes", changes).format(
        name=name, n=changes
    )


def rules_summary(rules: Rules) -> str:
    """A sentence on the game that the rules start from."""
    if rules == COUNTING:
        return _("Đếm lá: the first one out ends the game, and is paid for every card left.")
    return preset_summary(rules.preset)


def at_a_glance(rules: Rules) -> list[str]:
    """What every table must agree on, and whatever is unusual about this one."""
    poker, has_bombs = rules.shapes == "poker", rules.bombs != "none"
    lines = (
        _("Low to high: 3 4 … K A 2, then {suits}").format(suits=suit_order_text(rules)),
        _(_SHAPES.get(rules.shapes, "")),
        poker and rules.flush_order == "suit-first" and _("Flushes go by suit first"),
        _(_BOMBS[effective_bombs(rules)]),
        has_bombs and rules.bomb_clears and _("A bomb ends the trick"),
        rules.chops_out_of_turn and _("Four pairs in a row may chop out of turn"),
        _("A pass locks you out") if rules.pass_locks else _("You may play again after passing"),
        not rules.finish_on_two and _("No finishing on a 2"),
        rules.last_card == "declare" and _("Call your last card, or be fined"),
        _(_SCORING[rules.scoring]),
        rules.pays_extras and _("Chops, rot and freezing cost extra"),
        rules.cover and _("Let the winner out and you pay for all"),
        rules.cheating and _("Cheating: one peek and one jump each"),
        rules.four_twos_redeal and _("Redeal on four 2s"),
        rules.deal == "all" and _("Three players share the whole deck"),
        rules.later_opener == "lowest-card" and _("The lowest card opens every game"),
        _instant_wins(rules),
    )
    return [line for line in lines if line]


def winning_patterns(rules: Rules) -> list[str]:
    """The instant wins that can happen, strongest first."""
    return list(rules.patterns)


def _instant_wins(rules: Rules) -> str:
    names = [pattern_name(pattern).lower() for pattern in winning_patterns(rules)]
    if not names:
        return _("No instant wins")
    return _("Instant wins: {patterns}").format(patterns=", ".join(names))
