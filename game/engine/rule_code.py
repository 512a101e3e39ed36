"""A rule set as nine characters to share: a version, the preset and every option, and a check."""

from collections.abc import Sequence
from typing import Any

from game.engine.codes import CodeError, CodeFault, read_code, write_code
from game.engine.rules import OPTIONS, PATTERNS, PRESETS, Rules, RulesError

# Codes depend on the order of OPTIONS and PRESETS, so a change to either needs a new version.
VERSION = 1
_LENGTH = 7  # characters before the check: 4 bits of version, then the rules
_RULE_BITS = 31
_FIELDS: dict[str, Sequence[Any]] = {
    "preset": tuple(PRESETS),
    **{option: values for option, values in OPTIONS.items() if option != "instant"},
}


def rules_to_code(rules: Rules) -> str:
    number = sum(1 << place for place, pattern in enumerate(PATTERNS) if pattern in rules.instant)
    for name, values in _FIELDS.items():
        number = number * len(values) + values.index(getattr(rules, name))
    return write_code(VERSION << _RULE_BITS | number, _LENGTH, group=3)


def rules_from_code(text: str) -> Rules:
    """The rules that a code spells. Raises `CodeError`."""
    version, number = divmod(read_code(text, _LENGTH), 1 << _RULE_BITS)
    if version > VERSION:
        raise CodeError(CodeFault.VERSION, "it comes from a newer version of the game")
    fields: dict[str, Any] = {}
    for name, values in reversed(_FIELDS.items()):
        number, index = divmod(number, len(values))
        fields[name] = values[index]
    instant = frozenset(pattern for place, pattern in enumerate(PATTERNS) if number >> place & 1)
    if version < VERSION or number >> len(PATTERNS):
        raise CodeError(CodeFault.CONTENT, "it does not spell a set of rules")
    try:
        return Rules(instant=instant, **fields)
    except RulesError as error:
        raise CodeError(CodeFault.CONTENT, str(error)) from None
