"""A character notices when a player profits by the tip on their card."""

import pytest

from game.characters import roster
from game.engine.cards import parse_cards
from game.engine.flow import start
from game.engine.moves import pass_move, play_move
from game.engine.replay import advance
from game.engine.rules import PRESETS
from game.session.tells import tip_paid_off

LONG = "3S 4C 4D 6S 8C 9D JS KC AS 2H/3C 5S 7D 7H 10C QD AD"
SHORT = "4C 9D AS 2H/3C 5S 10C QD"
LATE = "3S 9D 10D AS AC AD AH 2S 2C/4S 5S 7D 8H JC QD KD"
PAYING = {
    "lead-small": (LONG, 0, "3S, QD"),
    "lead-combinations": (LONG, 0, "4C 4D, pass"),
    "spend-aces": (LONG, 1, "QD, AS, pass"),
    "spend-twos": (LONG, 1, "AD, 2H, pass"),
    "keep-twos": (SHORT, 1, "QD, 2H, pass"),
    "keep-big": (SHORT, 1, "QD, AS, pass"),
    "fight": (LONG, 1, "3C, 6S, 7D, 8C, pass"),
    "block": (SHORT, 1, "5S, 9D, pass"),
    "outlast": (LATE, 0, "AS AC AD AH, pass, 2S 2C, pass, 3S, 4S, 9D, pass"),
}


def noticed(tip, hands, leader, moves):
    """After each move, with the player in seat 0."""
    state = start(PRESETS["southern"], [parse_cards(hand) for hand in hands.split("/")], leader)
    story, found = [], []
    for text in moves.split(", "):
        seat = state.turn
        move = pass_move(seat) if text == "pass" else play_move(seat, parse_cards(text))
        state, events = advance(state, move)
        story += events
        found.append(tip_paid_off(tip, 0, 1, story, [hand.bit_count() for hand in state.hands]))
    return found


@pytest.mark.parametrize("tip", sorted({each.tip for each in roster().values()}))
def test_a_tip_is_noticed_once_it_pays_and_not_before(tip):
    *before, last = noticed(tip, *PAYING[tip])
    assert last
    assert not any(before)
    assert not any(noticed(tip, LONG, 1, "3C, 6S, 7D, pass, 5S, pass"))
