"""The rules in force, one option at a time, in the words of `option_words`."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.extras import price_scale
from game.engine.rules import OPTIONS, POINTS, PRESETS, Rules, acts, choices
from game.i18n.bombs import effective_bombs
from game.i18n.language import N_, _
from game.i18n.names import pattern_name
from game.i18n.option_words import IN_ONE_GAME, WORDS, Meaning, Value
from game.i18n.plays import uncapitalised

PRICES = tuple(f"points_{x}" for x in ("black_two", "red_two", "three_pairs", "quad", "big_bomb"))
"""The options that say what 2s and bombs are worth."""
_SPELT_OUT = {"suited-dragon": N_("3 to ace in one suit"), "dragon": N_("3 to ace in any suits")}
"""The instant wins whose names tell a newcomer nothing."""


def option_title(option: str) -> str:
    return _(WORDS[option].title)


def value_label(option: str, value: Value) -> str:
    return _(WORDS[option].meanings[value].label)


def offered_values(option: str, rules: Rules) -> list[Value]:
    """The values to choose among, short of changing to another game."""
    values = [v for v in choices(option, rules.shapes) if WORDS[option].meanings[v].label]
    return values if getattr(rules, option) in values else []


def is_points(option: str) -> bool:
    return OPTIONS[option] == POINTS


def amount_paid(option: str, value: int, rules: Rules) -> int:
    """What an option of points comes to at the table: counting cards doubles 2s and bombs."""
    return value * (price_scale(rules) if option in PRICES else 1)


def rule_sentence(option: str, rules: Rules) -> str:
    """What the option's present value means at the table."""
    if is_points(option):
        amount = amount_paid(option, getattr(rules, option), rules)
        return _(WORDS[option].amount).format(amount=amount)
    return _(_meaning(option, rules).sentence).format(stake=rules.points_sam_call)


def rule_brief(option: str, rules: Rules) -> str:
    """The same in a few words, such as "No finishing on a 2"; empty if it goes without saying."""
    if is_points(option):
        return rule_sentence(option, rules).removesuffix(".")
    if option != "instant":
        return _(_meaning(option, rules).brief)
    names = [
        _(_SPELT_OUT[p]) if p in _SPELT_OUT else uncapitalised(pattern_name(p))
        for p in rules.patterns
    ]
    if not names:
        return _("No instant wins")
    return _("Instant wins: {patterns}").format(patterns=", ".join(names))


def changed_options(rules: Rules) -> list[str]:
    """The options that differ from the preset the rules started from, in the editor's order."""
    preset = PRESETS[rules.preset]
    return [option for option in WORDS if getattr(rules, option) != getattr(preset, option)]


def is_unusual(option: str, rules: Rules) -> bool:
    """Whether the option acts, and is not what a player of Classic or of this preset expects."""
    value = getattr(rules, option)
    usual = (getattr(PRESETS[name], option) for name in ("classic", rules.preset))
    return any(value != other for other in usual) and acts(option, rules)


def why_no_effect(option: str, rules: Rules) -> str:
    """The rule that leaves an option, or an instant win, nothing to act on; empty if none does."""
    if option == "four-twos":
        return _("No effect: four 2s mean a redeal instead.") if rules.four_twos_redeal else ""
    if option not in OPTIONS or acts(option, rules):
        return ""
    for other, changed in _neighbours(rules):
        if acts(option, changed) and (brief := rule_brief(other, rules)):
            return _("No effect, because of another rule: “{rule}”.").format(rule=brief)
    return _("No effect under these rules.")


def _neighbours(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """The rules with one choice made otherwise, the most particular options first."""
    for option in reversed(OPTIONS):
        if WORDS[option].meanings:
            for value in offered_values(option, rules):
                yield option, replace(rules, **{option: value})  # type: ignore[arg-type]


def _meaning(option: str, rules: Rules) -> Meaning:
    value = effective_bombs(rules) if option == "bombs" else getattr(rules, option)
    return IN_ONE_GAME.get((option, value, rules.shapes)) or WORDS[option].meanings[value]
