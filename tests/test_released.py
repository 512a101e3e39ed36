"""What programs and people's notes rely on. Release 1 wrote the codes: never regenerate them."""

import doctest
import json
from pathlib import Path

from game.engine.cards import parse_cards
from game.engine.deal_code import Deal, deal_code, read_deal_code
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import rules_from_json

FIXTURES = Path(__file__).parent / "fixtures"
CODES = [json.loads(line) for line in (FIXTURES / "codes-1.jsonl").read_text().splitlines()]


def test_the_examples_of_the_python_page_work():
    page = Path(__file__).parents[1] / "docs/python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, page.read_text("utf-8").count(">>>"))


def test_released_rules_codes_keep_their_meaning_and_their_spelling():
    entries = [entry for entry in CODES if "hands" not in entry]
    assert len(entries) == 95
    for entry in entries:
        rules = rules_from_json(entry["rules"])
        assert rules_from_code(entry["code"]) == rules
        assert rules_to_code(rules) == entry["code"]


def test_released_deal_codes_keep_their_meaning_and_their_spelling():
    entries = [entry for entry in CODES if "hands" in entry]
    assert len(entries) == 240
    for entry in entries:
        hands = tuple(map(parse_cards, entry["hands"]))
        deal = Deal(rules_from_json(entry["rules"]), hands, entry["leader"], entry["seat"])
        assert read_deal_code(entry["code"]) == deal
        assert deal_code(deal) == entry["code"]
