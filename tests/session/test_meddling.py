"""People who press anything at any moment can neither break a game nor see another's hand."""

from random import Random

import pytest

from game.engine.moves import Kind, Move
from game.engine.record_json import record_from_json, record_to_json
from game.engine.view import ONLOOKER, legal_jumps, legal_moves, may_call, may_peek
from game.session import mischief
from game.session.match import Match
from game.session.turns import Turns
from game.session.worker import InlineWorker
from game.storage.settings import Settings
from tests.table.playing import dealt

RULES = (
    "southern,bombs=anything,cheating=true,last_card=declare,cover=true",
    "viet-cong,interrupt=true,bombs=anything,bomb_clears=true,finish_on_two=false",
    "northern,cheating=true,pass_locks=false,scoring=places",
)


def presses(turns, rng):
    """What the screen offers now, as calls."""
    view, floor = turns.view, turns.floor
    moves, others = [], [turns.lift, turns.cover]
    if view.seat in view.active:
        moves += legal_moves(view)
        moves += [Move(view.seat, Kind.PLAY, play.cards, jump=True) for play in legal_jumps(view)]
        moves += [Move(view.seat, Kind.CALL)] * may_call(view)
        if may_peek(view):
            target = rng.choice([seat for seat in view.active if seat != view.seat])
            moves.append(turns.match.peek_at(view.seat, target))
        others += [turns.let_go] * (turns.stepping_in == view.seat)
    elif floor and turns.curtain is None:
        moves += [Move(seat, Kind.CALL) for seat in floor.callers]
        others += [turns.carry_on, *(lambda s=seat: turns.step_in(s) for seat in floor.takers)]
    return [*others, *(lambda m=move: accepted(turns, m) for move in moves)]


def accepted(turns, move):
    assert turns.offer(move) is None


def wait(turns, worker, seconds):
    def visible():
        return turns.view, turns.curtain, turns.can_lift, turns.floor_left, turns.swept

    rested, before = turns.at_rest, visible()
    worker.poll()
    turns.update(seconds)
    assert not rested or (turns.at_rest and visible() == before)


def meddle(rules, who, seed):
    rng, worker = Random(seed), InlineWorker()
    settings = Settings(auto_pass=seed % 2 == 1, skip_beaten=seed % 2 == 1)

    def opened(record):
        match = Match(record_from_json(record_to_json(record)))
        match.rng = rng
        return match, Turns(match, worker, settings)

    match, turns = opened(dealt(f"{rules},instant=none", who, seed))
    for _ in range(5000):
        if turns.view.over:
            return
        roll, shown = rng.random(), turns.on_show
        if roll < 0.01 and match.can_undo:
            match.undo()
            turns.begin()
        elif roll < 0.1 and match.can_redo:
            match.redo()
            turns.begin()
        elif roll > 0.98:
            turns.stop()
            match, turns = opened(match.record)
        elif roll < 0.6:
            rng.choice(presses(turns, rng))()
        else:
            wait(turns, worker, rng.choice([0.2, 1, 5]))
        assert turns.view == match.view(turns.on_show)
        assert turns.on_show in (ONLOOKER, *match.people)
        if turns.shared:
            assert turns.on_show in (ONLOOKER, turns.view.turn, turns.stepping_in)
            assert shown == turns.on_show or ONLOOKER in (shown, turns.on_show)
    pytest.fail("the game never ended")


@pytest.mark.parametrize("who", ["bbb", "bpbb", "pbpb", "ppp"])
@pytest.mark.parametrize("rules", RULES)
def test_a_game_ends_whatever_is_pressed(monkeypatch, rules, who):
    monkeypatch.setattr(mischief, "CALLS_AN_HONEST_ANSWER", 0.2)
    for seed in range(2):
        meddle(rules, who, seed)
