"""A game that is typed in scores as it would have if it had been dealt here."""

from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.engine.extras import Prize
from game.engine.record import Game
from game.engine.rules import PRESETS, parse_rules
from game.engine.scoring import places_of, result_of
from game.engine.state import Charge
from game.engine.typed import SAM_CALL, Mark, TypedGame, as_typed, priced, priced_game
from tests.engine.strategies import any_rules, eventful_game

NONE_LEFT = (0, 0, 0, 0)
seeded = settings(phases=[Phase.generate])  # A game comes from one seed, which cannot be shrunk.


def with_every_price(rules):
    if rules.shapes not in ("standard", "extended", "suited"):
        return rules
    scoring = "count" if rules.scoring in ("count", "big-two") else "places"
    return replace(rules, scoring=scoring, extras=True, chops=True, rot=True, freeze=True)


HOUSE_RULES = any_rules() | any_rules().map(with_every_price)


def assert_scores_as_its_replay(end):
    typed = as_typed(end.rules, Game(end.dealt, end.leader, end.moves))
    (result, places), replayed = priced_game(typed, end.rules), result_of(end)
    assert result.scores == replayed.scores, (typed, replayed)
    # Only the cards themselves are missing from the reasons.
    assert sorted(map(reason, result.lines)) == sorted(map(reason, replayed.lines))
    assert places[replayed.winner] == 1
    if not (typed.ended_early or end.stuck or end.rules.scoring == "flat"):
        assert places == places_of(replayed, [hand.bit_count() for hand in end.hands], end.frozen)


def reason(line):
    return line.seat, line.points, line.charge, -1 if line.other is None else line.other


@pytest.mark.parametrize("preset", PRESETS)
@settings(seeded, max_examples=8)
@given(st.data())
def test_a_typed_game_scores_as_its_replay_under_each_preset(preset, data):
    assert_scores_as_its_replay(data.draw(eventful_game(st.just(PRESETS[preset]))))


@settings(seeded, max_examples=80)
@given(eventful_game(HOUSE_RULES))
def test_a_typed_game_scores_as_its_replay_under_any_house_rules(end):
    assert_scores_as_its_replay(end)


@pytest.mark.parametrize(
    ("rules", "typed", "scores"),
    [
        ("southern", TypedGame((2, 0, 3), NONE_LEFT), (1, -2, 2, -1)),
        (
            "southern",
            TypedGame(
                (0, 1, 2),
                NONE_LEFT,
                (
                    Mark(Charge.CHOP, 1, 3, (Prize.RED_TWO, Prize.THREE_PAIRS)),
                    Mark(Charge.ROT, 3, prizes=(Prize.BLACK_TWO,)),
                ),
            ),
            (2, 1 - 5, -1 + 1, -2 + 5 - 1),
        ),
        ("southern", TypedGame((0, 1), NONE_LEFT, (Mark(Charge.FROZEN, 2),)), (4, 1, -4, -1)),
        ("northern", TypedGame((1,), (3, 0, 0, 5), (Mark(Charge.FROZEN, 2),)), (-3, 34, -26, -5)),
        ("sam", TypedGame((1,), NONE_LEFT, (Mark(SAM_CALL, 0),)), (-60, 20, 20, 20)),
        ("sam", TypedGame((1,), NONE_LEFT, (Mark(SAM_CALL, 1),)), (-20, 60, -20, -20)),
        ("classic", TypedGame((3,), NONE_LEFT, (Mark(Charge.INSTANT_WIN),)), (-1, -1, -1, 3)),
    ],
)
def test_games_worked_out_from_the_rulebook(rules, typed, scores):
    assert priced_game(typed, parse_rules(rules))[0].scores == scores


def test_only_what_the_rules_price_can_be_marked():
    assert priced(PRESETS["zheng"], 4) == ()
    assert priced(PRESETS["classic"], 4) == (Charge.INSTANT_WIN,)
    assert priced(parse_rules("southern,rot=false,instant=none"), 4) == (Charge.CHOP, Charge.FROZEN)
