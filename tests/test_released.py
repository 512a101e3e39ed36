"""What programs and people's notes rely on. Release 1 wrote both lists: never regenerate them."""

import json
from functools import reduce
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path

import pytest

from game.engine.cards import parse_cards
from game.engine.codes import CodeError, CodeFault
from game.engine.deal_code import Deal, deal_code, read_deal_code
from game.engine.record import Record, Seat
from game.engine.replay import RecordError
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import PRESETS, rules_from_json
from game.session.match import Match
from game.storage.json_file import Fault, FileError
from game.storage.store import Store

FIXTURES = Path(__file__).parent / "fixtures"
# Such as `module:Class.method(self, needed, optional=, *, keyword=)` or `module:Class().attribute`.
NAMES = (FIXTURES / "names-1.txt").read_text().splitlines()
CODES = [json.loads(line) for line in (FIXTURES / "codes-1.jsonl").read_text().splitlines()]


def broken_call(function, released):
    """Why a call that fitted the released arguments might not fit now, if there is a reason."""
    now = signature(function).parameters
    by_place = [p.name for p in now.values() if p.kind is Parameter.POSITIONAL_OR_KEYWORD]
    words, placed = [word for word in released.split(", ") if word], True
    for place, word in enumerate(words):
        name = word.strip("*=")
        placed = placed and not word.startswith("*")
        if name and name not in now:
            return f"{name} is gone"
        if placed and by_place[place : place + 1] != [name]:
            return f"{name} has moved"
        if word.endswith("=") and now[name].default is Parameter.empty:
            return f"{name} has lost its default"
    for name in now.keys() - {word.strip("*=") for word in words}:
        gathers = now[name].kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        if now[name].default is Parameter.empty and not gathers:
            return f"{name} is new and has no default"
    return None


def test_every_released_name_takes_the_arguments_that_it_took(tmp_path):
    examples = {
        "CodeError()": CodeError(CodeFault.CHECK, ""),
        "FileError()": FileError(Fault.EMPTY),
        "Match()": Match(Record(PRESETS["classic"], (Seat("A"), Seat("B")), ())),
        "RecordError()": RecordError(""),
        "Store()": Store(tmp_path),
    }
    broken = {}
    for line in NAMES:
        module, _, name = line.partition(":")
        path, _, arguments = name[:-1].partition("(") if name.endswith(")") else (name, "", None)
        first, *rest = path.split(".")
        try:
            start = examples[first] if "()" in first else getattr(import_module(module), first)
            found = reduce(getattr, rest, start)
        except (ImportError, AttributeError) as error:
            broken[line] = str(error)
            continue
        if arguments is not None and (reason := broken_call(found, arguments)):
            broken[line] = reason
    examples["Store()"].close()
    assert broken == {}


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (lambda a, b=0, new=0, *, c=0: 0, None),
        (lambda a, b=0, c=0: 0, None),
        (lambda a, b=0: 0, "c is gone"),
        (lambda a, new=0, b=0, *, c=0: 0, "b has moved"),
        (lambda a, b, *, c=0: 0, "b has lost its default"),
        (lambda a, b=0, *, c=0, new: 0, "new is new and has no default"),
    ],
)
def test_a_changed_signature_is_noticed(function, reason):
    assert broken_call(function, "a, b=, *, c=") == reason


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
