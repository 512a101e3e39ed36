"""The strong bots chop when it pays and wait when it does not, and the audit can tell."""

import json

import pytest

from game.ai.arena.table import Bot
from game.ai.levels import choose
from game.ai.protocol import request_of
from game.engine.cards import parse_cards
from game.engine.moves import pass_move, play_move
from game.engine.rules import PRESETS
from tests.ai.games import position
from tools.audit.__main__ import report, save
from tools.audit.decisions import decisions, kind_of
from tools.audit.prices import Position

RIVAL = "3S 3D 7S 8C 9D 10C JD QS KC KD AH 2H"
BOMB = "4S 4C 5S 5H 6C 6H"


def careless_two():
    """A red 2 thrown on a 7, and a bomb that leaves a short hand with the lead."""
    hands = ["7D 8S 8D 9S 9C 10S JS JC QC QD", RIVAL, f"{BOMB} 9H 10H JH"]
    return position("southern", hands, [[0, "7D"], [1, "2H"]])


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_careless_two_is_chopped(level):
    assert choose(level, careless_two(), 1, 0.05).cards == parse_cards(BOMB)


def test_the_audit_prices_a_declined_chop_and_keeps_its_prices(tmp_path):
    view = careless_two()
    assert kind_of(view) == "chop"
    priced = Position("chop", request_of(view), 0.5, 40)
    chop, wait = play_move(2, parse_cards(BOMB)), pass_move(2)
    assert priced.cost(wait, None) > 0.1 > priced.cost(chop, None)
    assert "Right in 1 of 2" in report([priced] * 2, [chop, wait], None)
    save([priced], tmp_path / "audit.jsonl")
    assert Position(**json.loads((tmp_path / "audit.jsonl").read_text("utf-8"))) == priced


def test_the_audit_meets_the_common_kinds_of_decision():
    kinds = {each.kind for each in decisions(PRESETS["southern"], 6, seed=1)}
    assert kinds >= {"two", "pass", "lead"}


def test_the_audit_can_watch_another_bot():
    met = list(decisions(PRESETS["southern"], 2, seed=1, bot=Bot("greedy")))
    assert met
    assert all(each.move == choose("greedy", each.view, 0) for each in met)
