"""A whole update as JSON, so that tests can search it for what a seat must not know."""

from enum import Enum
from typing import Any

from game.engine.cards import card_name, format_cards
from game.engine.record_json import groups_to_text
from game.engine.rules import Rules, rules_to_json

_CARD_SETS = frozenset(
    {"cards", "hand", "opening_card", "played", "known", "shown", "highlight", "gave", "back"}
)


def update_to_json(value: Any, field: str = "") -> Any:
    """An update, or any part of one, as plain data with cards in their notation."""
    if isinstance(value, Rules):
        return rules_to_json(value)
    if field == "groups":
        return groups_to_text(value)
    if hasattr(value, "_fields"):
        named = value._asdict().items()
        return {name: update_to_json(part, name) for name, part in named if name != "destination"}
    if isinstance(value, tuple | frozenset):
        parts = sorted(value) if isinstance(value, frozenset) else value
        return [update_to_json(part, field) for part in parts]
    if isinstance(value, int) and field in _CARD_SETS:
        return format_cards(value)
    if field == "top":
        return card_name(value)
    return value.value if isinstance(value, Enum) else value
