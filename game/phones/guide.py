"""What a phone can look up: how to play, the whole rule sheet and the glossary."""

from collections.abc import Iterable

from game.engine.rule_code import rules_to_code
from game.engine.rules import Rules
from game.i18n.glossary import glossary
from game.i18n.language import _
from game.i18n.primer import primer
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Entry, Example, Section
from game.phones.mailbox import Json


def guide(rules: Rules) -> Json:
    """It is long and seldom changes, so the page asks for it only when a screen's `code` does."""
    return {
        "code": rules_to_code(rules),
        "primer": _sections([*primer(rules), _using_the_page()], rules),
        "rules": _sections(describe(rules), rules),
        "terms": [
            {"name": name, "forms": forms, "entries": [_entry(e, rules) for e in entries]}
            for name, forms, entries in glossary(rules)
        ],
    }


def _using_the_page() -> Section:
    lines = (
        _("Tap cards to raise them, then press Play. Dim cards cannot beat what is on the table."),
        _("Tap the cards on the table to see the whole trick."),
        _("Tap an underlined word to see what it means."),
        _("Open Scores and tap a game to see why each point was won or lost."),
    )
    return Section(_("On this phone"), list(map(Entry, lines)))


def _sections(sections: Iterable[Section], rules: Rules) -> list[Json]:
    return [
        {"title": title, "entries": [_entry(entry, rules) for entry in entries]}
        for title, entries in sections
    ]


def _entry(entry: Entry, rules: Rules) -> Json:
    return {
        "term": entry.term,
        "text": entry.text,
        "house": entry.is_house_rule(rules),
        "figures": entry.figures,
        "examples": list(map(_example, entry.examples)),
    }


def _example(example: Example) -> Json:
    return {
        "cards": example.cards,
        "on": example.joining_word,
        "table": example.table,
        "verdict": example.verdict,
        "caption": example.caption,
    }
