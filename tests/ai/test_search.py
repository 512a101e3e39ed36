"""The search's estimates, its reading of other hands, and its endgames."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai import levels, search
from game.ai.kernel import is_compiled
from game.ai.kernel.bits import above
from game.ai.kernel.deals import Rng
from game.ai.kernel.features import Outlook
from game.ai.kernel.proofs import Solver
from game.ai.levels import choose
from game.ai.network import rate_moves, winning_chance
from game.ai.position import Decision, to_kernel
from game.ai.search import analyse
from game.ai.trials import Trials
from game.engine.cards import DECK, TWOS, cards_in, format_cards, mask_of, parse_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.replay import advance
from game.engine.rules import PRESETS, parse_rules
from game.engine.scoring import result_of
from game.engine.view import legal_moves, view_of
from tests.ai.games import dealt_game, position
from tests.engine.strategies import any_game

ROOT = Path(__file__).parents[2]


def opening_estimates():
    hands = ["3S 4D 5C 5H 8S 9S JC JH KD 2S", "3D 6C 6D 7H 9D QS AS AD", "4S 7S 8D 10C 10H KS 2H"]
    views = [position(preset, hands, [[0, "4D"], [1, "9D"]]) for preset in PRESETS]
    return [[c[1:] for c in analyse(view, 7, 0.01)] for view in views]


@given(any_game(), st.integers(0, 2**32))
@settings(max_examples=25, deadline=None)
def test_any_legal_move_can_be_rated_against_the_best(states, seed):
    rng = Random(seed)
    state = rng.choice(states[:-1] or states)
    for seat in range(state.players):
        assert 0 <= winning_chance(view_of(state, seat)) <= 1
    if state.over:
        return
    view = view_of(state, state.turn)
    asked = rng.choice(legal_moves(view))
    best, *rest = candidates = analyse(view, seed, 0.002, [asked])
    moves = [candidate.move for candidate in candidates]
    assert asked in moves
    assert len(set(moves)) == len(moves)
    assert set(moves) <= set(legal_moves(view))
    assert best.gap_error == 0
    assert all(0 <= each.chance <= 1 and each.points <= best.points for each in candidates)
    assert [each.points for each in rest] == sorted((each.points for each in rest), reverse=True)


def test_a_certain_win_is_rated_as_certain():
    best, other = analyse(position("southern,scoring=flat", ["3S 2H", "9D"]), 0, 0.01)
    assert (format_cards(best.move.cards), best.points, best.chance) == ("2H", 1, 1)
    assert other.chance < 0.3
    assert best.points - other.points > 3 * other.gap_error


def test_the_search_ends_when_nothing_is_hidden_and_nothing_is_left_to_choose():
    view = position("classic", ["3S", "9D"])
    seen = view._replace(played=(DECK ^ parse_cards("3S 9D"), 0))
    assert [candidate.chance for candidate in analyse(seen, 0, 0.01)] == [1]


def test_more_effort_narrows_the_error():
    view = position("classic", ["3S 7D JC KH", "4D 8S QD", "5C 9H AS"])
    assert analyse(view, 1, 0.3)[0].chance_error < analyse(view, 1, 0.01)[0].chance_error


def test_a_strong_hand_has_the_better_chance():
    strong, weak = "10S JS QD KD AH 2D 2H", "3S 4D 6C 8D 9H JC KS"
    assert rate_moves(position("classic", [strong, weak]))[0].chance > 0.9
    assert rate_moves(position("classic", [weak, strong]))[0].chance < 0.5


@pytest.mark.skipif(not is_compiled(), reason="there is no compiled kernel to compare with")
def test_plain_python_gives_the_same_figures_as_the_compiled_kernel():
    script = f"import json, {__name__} as t; print(json.dumps(t.opening_estimates()))"
    plain = os.environ | {"TIENLEN_KERNEL": "python"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=plain)
    assert json.loads(printed) == json.loads(json.dumps(opening_estimates()))


@given(any_game(), st.integers(0, 2**32))
@settings(max_examples=40, deadline=None)
def test_sampled_deals_fit_everything_that_the_seat_knows(states, seed):
    state = Random(seed).choice(states[:-1] or states)
    if state.over:
        return
    view = view_of(state, state.turn)
    (belief,) = Trials(view, Rng(seed), 1000).beliefs
    belief.walk(10)
    hands = [seat.hand for seat in belief.game.seats]
    assert tuple(hand.bit_count() for hand in hands) == view.counts
    assert sum(hands).bit_count() == sum(view.counts)
    assert not sum(hands) & to_kernel(sum(view.played), view.rules)
    for seat, hand in enumerate(hands):
        assert not to_kernel(view.known[seat], view.rules) & ~hand
        if hand and not view.rules.finish_on_two:
            assert (seat in view.stuck) == (not hand & ~TWOS)


def test_a_seat_that_passes_on_low_singles_is_thought_to_hold_low_cards():
    def high_cards(moves):
        view = position("southern", ["8S 9D KS 3H 5D", "3S 4D 6C"], moves)
        (belief,) = Trials(view, Rng(3), 1000).beliefs
        held = 0
        for _ in range(100):
            belief.walk(3)
            held += (belief.game.seats[1].hand & above(27)).bit_count()
        return held

    assert high_cards([[0, "8S"], [1, "pass"], [0, "9D"], [1, "pass"]]) < 0.6 * high_cards([])


@pytest.mark.parametrize("preset", PRESETS)
def test_the_solver_agrees_with_trying_everything_in_the_engine(preset):
    @cache
    def points(state):
        if state.over:
            return result_of(state).scores[0]
        moves = legal_moves(view_of(state, state.turn))
        return (min if state.turn else max)(points(advance(state, move)[0]) for move in moves)

    rng = Random(preset)
    for _ in range(3):
        cards = rng.sample(cards_in(parse_cards("JS JC JH QS QD KS KC KH AS AD 2S 2H")), 7)
        state = start(PRESETS[preset], [mask_of(cards[:4]), mask_of(cards[4:])], 0)
        solver = Solver(0, 10**6)
        for move in legal_moves(view_of(state, 0)):
            (solved,) = solver.solve(dealt_game(state), [to_kernel(move.cards, state.rules)])
            assert solved == points(advance(state, move)[0])


@given(any_game())
@settings(max_examples=15, deadline=None)
def test_facts_come_from_the_movers_hand_alone(states):
    for state in states[:-1:3]:
        decision = Decision(view_of(state, state.turn))
        assert facts(decision.game, decision.moves) == facts(dealt_game(state), decision.moves)


def facts(game, moves):
    outlook, described = Outlook(game.ruleset, game.players), []
    outlook.describe_position(game)
    for cards in moves:
        outlook.describe_move(game, cards)
        described.append(outlook.facts[: outlook.end])
    return described


def test_a_table_that_always_plays_its_lowest_answer_is_taken_for_plain():
    def plain_share(level):
        shares = []
        for seed in range(6):
            rules = parse_rules("classic,instant=none")
            state = start(rules, deal(rules, 4, Random(seed)), 0)
            while sum(map(int.bit_count, state.hands)) > 26 and not state.over:
                state, _ = advance(state, choose(level, view_of(state, state.turn), seed))
            trials = Trials(view_of(state, 0), Rng(seed), 40_000)
            shares += [trials.next_deal()[1].bit_count() / 3 for _ in range(10)]
        return sum(shares) / len(shares)

    assert plain_share("greedy") > 0.6 > 0.2 > plain_share("hard")


def test_equal_moves_do_not_keep_the_search_weighing_them(monkeypatch):
    weighed, blend = [], search.blend
    monkeypatch.setattr(search, "blend", lambda *given: weighed.append(1) or blend(*given))
    monkeypatch.setattr(search, "_WORTH_KNOWING", -1)
    analyse(
        position("southern", ["3S 4S 6S", "5D 5C 7S 8S 9S JS KS", "5H 5S 7D 8D 9D JD KD"]), 1, 0.2
    )
    assert 20 < len(weighed) < 400


@pytest.mark.parametrize(("moves", "searches"), [([], False), ([[0, "3S"]], True)])
def test_hard_searches_once_only_the_lower_places_are_left(monkeypatch, moves, searches):
    hands = ["3S", "4D 6C 7S 9D JC QD KS", "4H 5C 8S 9H 10C QS AS", "5D 6H 8D 10S JD KH AD"]
    hands[0] += "" if moves else " 5S 7D 9S"
    tried, run = [], Trials.run
    monkeypatch.setattr(Trials, "run", lambda *given: tried.append(1) or run(*given))
    choose("hard", position("southern,freeze=false", hands, moves), 1, 0.1)
    assert bool(tried) == searches


@pytest.mark.parametrize(("compiled", "efforts"), [(True, [2, 1]), (False, [0.01, 0.01])])
def test_expert_thinks_longer_only_over_a_lead_and_only_when_compiled(
    monkeypatch, compiled, efforts
):
    hands = ["3S 5S 7D 9S JH 2S", "4D 6C 7S 9D JC QD KS", "4H 5C 8S 9H 10C QS AS"]
    given = []
    monkeypatch.setattr(search, "is_compiled", lambda: compiled)
    monkeypatch.setattr(levels, "expert_move", lambda *to: given.append(to[3]) or to[1][0])
    for moves in ([], [[0, "3S"]]):
        choose("expert", position("classic", hands, moves), 1)
    assert given == efforts
