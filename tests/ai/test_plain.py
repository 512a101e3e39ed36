"""Rules that the kernel was not taught are played by the plain bot, and rated by nothing."""

from dataclasses import dataclass, replace
from random import Random

from hypothesis import given, settings

from game.ai.coach.hints import hints, quick_hints
from game.ai.coach.luck import deal_luck
from game.ai.coach.review import choices_in
from game.ai.levels import LEVELS, choose, fallback
from game.ai.plain import plain_move
from game.ai.position import kernel_knows
from game.engine.cards import format_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.moves import pass_move
from game.engine.record import Game
from game.engine.replay import advance
from game.engine.rules import Rules
from game.engine.view import legal_moves, view_of
from tests.ai.games import position
from tests.engine.strategies import any_game


@dataclass(frozen=True)
class LaterRules(Rules):
    wild_nines: bool = False


@given(any_game())
@settings(max_examples=25, deadline=None)
def test_the_plain_bot_moves_legally_under_any_rules(states):
    for state in states[:-1]:
        for seat in state.active:
            view = view_of(state, seat)
            declines = [] if seat == state.turn else [pass_move(seat)]
            assert plain_move(view) in legal_moves(view) + declines


def test_the_plain_bot_sheds_low_cards_but_blocks_a_last_card():
    def led(rival):
        return format_cards(plain_move(position("classic", ["3S 9C 9D KH", rival])).cards)

    assert (led("4S 5S"), led("4S")) == ("3S", "KH")


def test_an_option_added_later_hands_everything_to_the_plain_bot():
    assert kernel_knows(LaterRules())
    rules = replace(LaterRules(), wild_nines=True)
    assert not kernel_knows(rules)
    state = start(rules, deal(rules, 4, Random(1)))
    while not state.over:
        view = view_of(state, state.turn)
        moves = {choose(level, view, 1) for level in LEVELS} | {fallback(view, 1)}
        moves |= {hint.move for hint in hints(view) + quick_hints(view)}
        assert moves == {plain_move(view)}
        state, _ = advance(state, *moves)
    assert deal_luck(rules, state.dealt) == ()
    assert choices_in(rules, Game(state.dealt, None, state.moves), 0) == []
