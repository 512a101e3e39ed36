"""A rule set as a code to share. The first four bits are its version.

Version 1 is always nine characters, and spells the preset and every option that it knows. Rules
that it can spell keep it, so that the first release still reads them.

Version 2 is a list of whole numbers: the preset, then for each option that differs from it, how
many options to skip and the value. It is nine characters for a change or two, and grows by threes.
It has room for any number of presets, options and values, so a number that this game does not
know comes from a newer one.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.engine.codes import (
    ALPHABET,
    CHECK_LENGTH,
    MAX_TYPED,
    CodeError,
    CodeFault,
    plain_code,
    read_code,
    write_code,
)
from game.engine.rules import (
    FIRST_OPTIONS,
    FIRST_PRESETS,
    OPTIONS,
    PRESETS,
    Rules,
    RulesError,
)

VERSION = 2
_VERSION_BITS = 4
_SHORTEST, _GROUP = 7, 3  # characters, before the check
_FIRST_BITS = 5 * _SHORTEST - _VERSION_BITS
_FIRST_FIELDS = {"preset": FIRST_PRESETS} | {
    o: v for o, v in FIRST_OPTIONS.items() if o != "instant"
}
_PATTERNS = OPTIONS["instant"]
_NEWER = "it comes from a newer version of the game"


def rules_to_code(rules: Rules) -> str:
    if (number := _first_number(rules)) is not None:
        return write_code(1 << _FIRST_BITS | number, _SHORTEST, _GROUP)
    # Elias's gamma code: a number from 1 in binary, after a 0 for each digit but the first.
    spelled = (f"{number + 1:b}" for number in _changes(rules))
    bits = f"{VERSION:0{_VERSION_BITS}b}" + "".join("0" * (len(n) - 1) + n for n in spelled)
    length = _SHORTEST
    while 5 * length < len(bits):
        length += _GROUP
    return write_code(int(bits.ljust(5 * length, "0"), 2), length, _GROUP)


def rules_from_code(text: str) -> Rules:
    """The rules that a code spells. Raises `CodeError`."""
    characters, length = plain_code(text[:MAX_TYPED]), _SHORTEST
    if ALPHABET.find(characters[:1]) >> 1 > 1 and len(characters) % _GROUP == 0:
        length = max(length, len(characters) - CHECK_LENGTH)
    bits = f"{read_code(text, length):0{5 * length}b}"
    version, bits = int(bits[:_VERSION_BITS], 2), bits[_VERSION_BITS:]
    if version > VERSION:
        raise CodeError(CodeFault.VERSION, _NEWER)
    try:
        if version == VERSION:
            return _changed(_numbers(bits))
        if version == 1 and (rules := _first_rules(int(bits, 2))):
            return rules
    except RulesError as error:
        raise CodeError(CodeFault.CONTENT, str(error), str(error).partition(":")[0]) from None
    raise CodeError(CodeFault.CONTENT, "it does not spell a set of rules")


def _pattern_bits(patterns: frozenset[str]) -> int:
    return sum(1 << _PATTERNS.index(pattern) for pattern in patterns)


def _patterns(bits: int) -> frozenset[str]:
    return frozenset(pattern for place, pattern in enumerate(_PATTERNS) if bits >> place & 1)


def _first_number(rules: Rules) -> int | None:
    """The rules as version 1 numbers them, if it can."""
    number = _pattern_bits(rules.instant)
    for name, values in _FIRST_FIELDS.items():
        if getattr(rules, name) not in values:
            return None
        number = number * len(values) + values.index(getattr(rules, name))
    return number if _first_rules(number) == rules else None


def _first_rules(number: int) -> Rules | None:
    fields: dict[str, Any] = {}
    for name, values in reversed(_FIRST_FIELDS.items()):
        number, index = divmod(number, len(values))
        fields[name] = values[index]
    if number >> len(FIRST_OPTIONS["instant"]):
        return None
    return Rules(instant=_patterns(number), **fields)


def _changes(rules: Rules) -> Iterator[int]:
    yield list(PRESETS).index(rules.preset)
    skipped = 0
    for option, values in OPTIONS.items():
        value = getattr(rules, option)
        if value == getattr(PRESETS[rules.preset], option):
            skipped += 1
            continue
        yield skipped
        yield _pattern_bits(value) if option == "instant" else values.index(value)
        skipped = 0


def _numbers(bits: str) -> list[int]:
    numbers = []
    while (zeros := bits.find("1")) >= 0:
        numbers.append(int(bits[zeros : 2 * zeros + 1].ljust(zeros + 1, "0"), 2) - 1)
        bits = bits[2 * zeros + 1 :]
    return numbers


def _changed(numbers: list[int]) -> Rules:
    options, changes = list(OPTIONS), dict[str, Any]()
    try:
        preset = list(PRESETS.values())[numbers[0]]
        for skipped, value in zip(numbers[1::2], numbers[2::2], strict=True):
            option, *options = options[skipped:]
            known = option == "instant" and not value >> len(_PATTERNS)
            changes[option] = _patterns(value) if known else OPTIONS[option][value]
    except (IndexError, ValueError):
        raise CodeError(CodeFault.VERSION, _NEWER) from None
    return replace(preset, **changes)
