"""The case files beside the checkout, where there are any, read in place."""

import json
from pathlib import Path

import pytest

from game.engine.beating import judge
from game.engine.cards import parse_cards
from game.engine.instant import pattern_of
from game.engine.record_json import check_record
from game.engine.replay import RecordError
from game.engine.rules import PRESETS, parse_rules
from game.engine.shapes import Play, classify

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"
if not CASES.is_dir():
    pytest.skip("no case files beside this checkout", allow_module_level=True)


def rows(*names):
    files = ((CASES / name).read_text("utf-8") for name in names)
    return [json.loads(line) for text in files for line in text.splitlines()]


@pytest.mark.parametrize(
    "row", rows("plays.jsonl", "new-plays.jsonl"), ids="{preset}:{play}/{table}".format_map
)
def test_play(row):
    rules = PRESETS[row["preset"]]
    table = classify(parse_cards(row["table"]), rules)
    assert bool(table) == bool(row["table"])
    assert isinstance(judge(parse_cards(row["play"]), table, rules), Play) == row["legal"]


@pytest.mark.parametrize("row", rows("variants.jsonl"))
def test_variant(row):
    if "record" in row:
        assert list(check_record(row["record"])[1][0].scores) == row["scores"]
        return
    rules = parse_rules(row["rules"])
    table = classify(parse_cards(row["table"]), rules)
    assert isinstance(judge(parse_cards(row["play"]), table, rules), Play) == row["legal"]


@pytest.mark.parametrize("row", rows("instant.jsonl"), ids="{preset}:{hand}".format_map)
def test_instant_win(row):
    assert pattern_of(parse_cards(row["hand"]), PRESETS[row["preset"]]) == row["instant_win"]


@pytest.mark.parametrize("row", rows("games.jsonl", "new-games.jsonl"), ids="{name}".format_map)
def test_game(row):
    try:
        record, results = check_record(row["record"])
    except RecordError as error:
        found = {"game": error.game, "move": error.move}
    else:
        games = [
            {"finished": bool(r), "winner": r and r.winner, "scores": r and list(r.scores)}
            for r in results
        ]
        totals = [sum(r.scores[seat] for r in results if r) for seat in range(len(record.seats))]
        found = {"games": games, "totals": totals}
    assert found == row["expect"]
