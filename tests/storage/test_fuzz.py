"""Whatever the record, card and code parsers are given, out comes a value or a one-line refusal."""

import json
from random import Random

import pytest

from game.engine.cards import CardError, format_cards, parse_cards
from game.engine.codes import CodeError
from game.engine.deal_code import Deal, deal_code, read_deal_code
from game.engine.record_json import record_from_json
from game.engine.replay import RecordError
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import PRESETS, RulesError, parse_rules
from game.i18n.verdicts import state_record_error
from game.storage.json_file import FileError, parse_json
from game.storage.record_file import record_bytes
from game.storage.store import Store
from tests.storage.conftest import FIXTURES, match

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 3, 4, 10**30, 0.5, 1e308, [], {}, [[]], [None], [0, "pass"]),
    *("", " ", "pass", "peek", "call", "3S", "3S 3S", "2H 2D", "\ud800", "\0\n", "x" * 3000),
    *({"last": True}, {"jump": True}, {"at": 9, "saw": "", "noticed": True}, {"games": -1}),
]
ODD_TEXT = '0123456789TJQKASCDHsh♠♥\ufe0f ,=+-\n\0\ud800ßİ①٣"\\[]{}:e.'


def mutated(value, rng):
    """A JSON value with one part replaced, dropped or repeated."""
    if not isinstance(value, list | dict) or not value or rng.random() < 0.07:
        return rng.choice(ODD_VALUES)
    value = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    roll = rng.random()
    if roll < 0.05:
        del value[key]
    elif roll < 0.1 and isinstance(value, list):
        value.insert(key, rng.choice([*value, *ODD_VALUES]))
    else:
        value[key] = mutated(value[key], rng)
    return value


def mistyped(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        typed = "".join(rng.choices(ODD_TEXT, k=rng.randint(0, 2)))
        text = text[:at] + typed + text[at + rng.randint(0, 2) :]
    return text


def assert_clear(message):
    assert message.isprintable()
    assert 0 < len(message) < 400


def test_a_mangled_record_is_refused_or_survives_writing():
    rng, refused = Random(1), 0
    text = (FIXTURES / "record-1.json").read_text(encoding="utf-8")
    for attempt in range(2500):
        mangled = (
            mistyped(text, rng) if attempt % 4 == 0 else json.dumps(mutated(json.loads(text), rng))
        )
        try:
            record = record_from_json(parse_json(mangled))
        except FileError as error:
            assert_clear(str(error))
        except RecordError as error:
            assert_clear(state_record_error(error))
            refused += 1
        else:
            assert record_from_json(parse_json(record_bytes(record).decode())).games == record.games
    assert 500 < refused < 2400


@pytest.mark.parametrize(
    ("parse", "refusal", "sample"),
    [
        (parse_cards, CardError, format_cards(0b1011_0001_0111 << 26)),
        (parse_rules, RulesError, "southern,scoring=count,instant=four-twos+six-pairs"),
        (rules_from_code, CodeError, rules_to_code(PRESETS["northern"])),
        (read_deal_code, CodeError, deal_code(Deal(match().rules, match().games[0].hands, 0, 1))),
    ],
    ids=["cards", "rules", "rules code", "deal code"],
)
def test_mistyped_text_is_read_or_refused(parse, refusal, sample):
    rng, refusals = Random(2), []
    for _ in range(400):
        try:
            parse(mistyped(sample, rng))
        except refusal as error:
            refusals.append(str(error))
    assert len(refusals) > 200
    for message in refusals:
        assert_clear(message)


@pytest.mark.parametrize("name", ["settings", "profiles", "house-rules", "progress", "last-table"])
def test_a_mangled_data_file_is_read_or_set_aside(tmp_path, name):
    rng, path = Random(3), tmp_path / f"{name}.json"
    sample = json.loads((FIXTURES / "home-1" / path.name).read_text(encoding="utf-8"))
    for _ in range(40):
        path.write_text(json.dumps(mutated(sample, rng)))
        store = Store(tmp_path)
        _ = (
            store.profiles.all(),
            store.house_rules.all(),
            store.progress.lessons,
            store.last_table(),
        )
        store.close()
        assert path.exists() or store.take_notices()


def test_a_mangled_match_file_is_counted_or_set_aside(tmp_path):
    rng, source = (
        Random(4),
        min((FIXTURES / "home-3" / "matches").iterdir(), key=lambda p: p.stat().st_size),
    )
    sample, path = json.loads(source.read_bytes()), tmp_path / "matches" / source.name
    path.parent.mkdir()
    for _ in range(40):
        path.write_text(json.dumps(sample | {"kept": mutated(sample["kept"], rng)}))
        store = Store(tmp_path)
        for player in store.history.players():
            store.history.career(player)
        store.close()
        assert path.exists() or store.take_notices()
