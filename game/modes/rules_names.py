"""What rules are called, for whatever has the store and no window."""

from game.engine.rules import Rules
from game.i18n.glance import rules_title
from game.storage.store import Store


def rules_name_in(store: Store, rules: Rules, picked_as: str = "") -> str:
    return store.house_rules.name_of(rules, picked_as) or rules_title(rules)
