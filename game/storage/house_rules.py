"""Rule sets that the player has saved under a name."""

from game.engine.rules import Rules, rules_from_json, rules_to_json
from game.storage.guarded_file import Document, Fields, field
from game.storage.home import Home
from game.storage.notices import Subject
from game.storage.profiles import clean_name


class HouseRules:
    def __init__(self, home: Home) -> None:
        self._file = Document(home, "house-rules.json", Subject.HOUSE_RULES, _parse, _dump)

    def all(self) -> dict[str, Rules]:
        return dict(self._file.value)

    def name_of(self, rules: Rules) -> str | None:
        return next((name for name, saved in self._file.value.items() if saved == rules), None)

    def save(self, name: str, rules: Rules) -> None:
        self._file.change(lambda saved: saved | {clean_name(name): rules})

    def remove(self, name: str) -> None:
        self._file.change(lambda saved: {k: r for k, r in saved.items() if k != clean_name(name)})


def _parse(fields: Fields) -> dict[str, Rules]:
    saved = field(fields, "house_rules", dict, {})
    return {clean_name(name): rules_from_json(rules) for name, rules in saved.items()}


def _dump(saved: dict[str, Rules]) -> Fields:
    return {"house_rules": {name: rules_to_json(rules) for name, rules in saved.items()}}
