"""People who press anything at any moment can neither break a game nor see another's hand."""

from random import Random

import pytest

from game.engine.record_json import record_from_json, record_to_json
from game.engine.view import ONLOOKER, legal_jumps, legal_moves, may_call, may_peek
from game.session import bots
from game.session.messages import Act, Ask
from tests.session.records import dealt
from tests.session.table import Table

RULES = (
    "southern,bombs=anything,cheating=true,last_card=declare,cover=true",
    "viet-cong,interrupt=true,bombs=anything,bomb_clears=true,finish_on_two=false",
    "northern,cheating=true,pass_locks=false,scoring=places",
)


def presses(turns, rng):
    """What the screen offers now, as calls."""
    update, view = turns.update, turns.view
    intents, others = [], [turns.lift, turns.cover]
    if view.seat in view.active:
        intents += [(Act(move.kind), {"cards": move.cards}) for move in legal_moves(view)]
        intents += [(Act.PLAY, {"cards": play.cards}) for play in legal_jumps(view)]
        intents += [(Act.CALL, {})] * may_call(view)
        if may_peek(view):
            target = rng.choice([seat for seat in view.active if seat != view.seat])
            intents.append((Act.PEEK, {"target": target}))
        others += [turns.let_go] * (update.asked is Ask.STEP_IN)
    elif (floor := update.floor) and turns.curtain is None:
        intents += [(Act.CALL, {"seat": seat}) for seat in floor.callers]
        others += [turns.carry_on, *(lambda s=seat: turns.step_in(s) for seat in floor.takers)]
    return [*others, *(lambda intent=intent: accepted(turns, *intent) for intent in intents)]


def accepted(turns, act, facts):
    assert turns.send(act, **facts) is None


def meddle(rules, who, seed):
    rng = Random(seed)

    def opened(record):
        record = record_from_json(record_to_json(record))
        table = Table(record, auto_pass=seed % 2 == 1, skip_beaten=seed % 2 == 1)
        table.match.rng = rng
        return table, table.turns

    table, turns = opened(dealt(f"{rules},instant=none", who, seed))
    for _ in range(5000):
        if turns.view.over:
            return
        roll, shown = rng.random(), turns.on_show
        if roll < 0.01:
            turns.send(Act.UNDO, ONLOOKER)
        elif roll < 0.1:
            turns.send(Act.REDO, ONLOOKER)
        elif roll > 0.98:
            turns.close()
            table, turns = opened(table.match.record)
        elif roll < 0.6:
            rng.choice(presses(turns, rng))()
        else:
            table.wait(rng.choice([0.2, 1, 5]))
        assert turns.view == table.match.view(turns.on_show)
        assert turns.on_show in (ONLOOKER, *table.match.people)
        if turns.shared:
            assert turns.on_show in (ONLOOKER, turns.view.turn) or turns.update.asked is Ask.STEP_IN
            assert shown == turns.on_show or ONLOOKER in (shown, turns.on_show)
    pytest.fail("the game never ended")


@pytest.mark.parametrize("who", ["bbb", "bpbb", "pbpb", "ppp"])
@pytest.mark.parametrize("rules", RULES)
def test_a_game_ends_whatever_is_pressed(monkeypatch, rules, who):
    monkeypatch.setattr(bots, "CALLS_AN_HONEST_ANSWER", 0.2)
    for seed in range(2):
        meddle(rules, who, seed)
