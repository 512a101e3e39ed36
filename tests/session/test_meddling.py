"""People who press anything at any moment can neither break a game nor see another's hand."""

from functools import partial
from random import Random

import pytest

from game.engine.record_json import record_from_json, record_to_json
from game.engine.view import ONLOOKER, legal_jumps, legal_plays
from game.session import bots
from game.session.messages import Act, Ask
from game.session.presenter.screen import with_confirmations
from tests.session.records import dealt
from tests.session.table import Table

RULES = (
    "southern,bombs=anything,cheating=true,last_card=declare,cover=true",
    "viet-cong,interrupt=true,bombs=anything,bomb_clears=true,finish_on_two=false",
    "northern,cheating=true,pass_locks=false,scoring=places",
)


def presses(window_seats, rng):
    """What the screen offers now, as calls."""
    update, view, player = window_seats.update, window_seats.view, window_seats.player
    found = [window_seats.lift, window_seats.cover]
    if view.seat in view.active:
        plays = (*legal_plays(view), *legal_jumps(view))
        player.select(rng.choice(plays).cards if plays else 0)
        actions = with_confirmations(player.screen.actions)
        moving = (Act.PASS, Act.DECLINE, Act.CALL, Act.PEEK, *[Act.PLAY] * bool(plays))
        found += [
            partial(accepted, player, a.name) for a in actions if a.enabled and a.act in moving
        ]
    elif (chop_window := update.chop_window) and window_seats.curtain is None:
        found += [partial(window_seats.send, Act.CALL, seat) for seat in chop_window.callers]
        found += [partial(window_seats.step_in, seat) for seat in chop_window.takers]
        found.append(window_seats.carry_on)
    return found


def accepted(player, name):
    assert player.press(name), player.screen.message


def meddle(rules, who, seed):
    rng = Random(seed)

    def opened(record):
        record = record_from_json(record_to_json(record))
        table = Table(record, auto_pass=seed % 2 == 1, skip_beaten=seed % 2 == 1)
        table.match.rng = rng
        return table, table.window_seats

    table, window_seats = opened(dealt(f"{rules},instant=none", who, seed))
    for _ in range(5000):
        if window_seats.view.over:
            return
        roll, shown = rng.random(), window_seats.on_show
        if roll < 0.01:
            window_seats.send(Act.UNDO, ONLOOKER)
        elif roll < 0.1:
            window_seats.send(Act.REDO, ONLOOKER)
        elif roll > 0.98:
            window_seats.close()
            table, window_seats = opened(table.match.record)
        elif roll < 0.6:
            rng.choice(presses(window_seats, rng))()
        else:
            table.wait(rng.choice([0.2, 1, 5]))
        assert window_seats.view == table.match.view(window_seats.on_show)
        assert window_seats.on_show in (ONLOOKER, *table.match.people)
        if window_seats.shared:
            assert (
                window_seats.on_show in (ONLOOKER, window_seats.view.turn)
                or window_seats.update.asked is Ask.STEP_IN
            )
            assert shown == window_seats.on_show or ONLOOKER in (shown, window_seats.on_show)
    pytest.fail("the game never ended")


@pytest.mark.parametrize("who", ["bbb", "bpbb", "pbpb", "ppp"])
@pytest.mark.parametrize("rules", RULES)
def test_a_game_ends_whatever_is_pressed(monkeypatch, rules, who):
    monkeypatch.setattr(bots, "CALLS_AN_HONEST_ANSWER", 0.2)
    for seed in range(2):
        meddle(rules, who, seed)
