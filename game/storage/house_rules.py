"""Rule sets that the player has saved under a name."""

from itertools import count

from game.engine.rules import PRESETS, Rules, rules_from_json, rules_to_json
from game.storage.document import Document, Fields, field
from game.storage.notices import Subject
from game.storage.profiles import NAME_LIMIT, clean_name

Saved = dict[str, Rules]


class HouseRules(Document[Saved]):
    name, subject = "house-rules.json", Subject.HOUSE_RULES

    def all(self) -> Saved:
        return dict(self.value)

    def name_of(self, rules: Rules, picked_as: str = "") -> str | None:
        """The name that they were picked by, while it holds. Otherwise a preset keeps its own."""
        if self.value.get(picked_as) == rules:
            return picked_as
        if rules in PRESETS.values():
            return None
        return next((name for name, saved in self.value.items() if saved == rules), None)

    def save(self, name: str, rules: Rules) -> None:
        self.change(lambda saved: saved | {clean_name(name): rules})

    def remove(self, name: str) -> None:
        self.change(lambda saved: {k: r for k, r in saved.items() if k != clean_name(name)})

    def merged(self, ours: Saved, theirs: Saved) -> Saved:
        """Only rules that have no name here come in, with a number after one that is taken."""
        both = dict(ours)
        for name, rules in theirs.items():
            if rules in ours.values():
                continue
            names = (f"{name[: NAME_LIMIT - 4].strip()} {n}" if n > 1 else name for n in count(1))
            both[next(each for each in names if both.get(each, rules) == rules)] = rules
        return both

    def parse(self, fields: Fields) -> Saved:
        saved = field(fields, "house_rules", dict, {})
        return {clean_name(name): rules_from_json(rules) for name, rules in saved.items()}

    def dump(self, value: Saved) -> Fields:
        return {"house_rules": {name: rules_to_json(rules) for name, rules in value.items()}}
