"""The parts that a description of the rules is made of."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.i18n.options import changed_options, rule_sentence
from game.i18n.rulebook.example import Example
from game.i18n.rulebook.pictures import option_example


class Entry(NamedTuple):
    """One rule: an optional name, what it says, and pictures of it."""

    text: str
    examples: tuple[Example, ...] = ()
    term: str = ""
    house_rule: bool = False
    """It differs from the preset that the rules started from."""
    figures: tuple[tuple[str, str], ...] = ()
    """A small table of points, as a heading and a value for each column."""


class Section(NamedTuple):
    title: str
    entries: list[Entry]


def option_entry(option: str, rules: Rules, *, pictured: bool = False, term: str = "") -> Entry:
    """The rule that an option makes, in the editor's own words."""
    examples = (option_example(option, rules),) if pictured else ()
    return Entry(rule_sentence(option, rules), examples, term, option in changed_options(rules))
