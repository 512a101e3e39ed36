import json
import re
from random import Random

import pygame
import pytest

from game.ai.coach.grades import Grade, grade_of
from game.ai.coach.hints import hints, quick_hints
from game.ai.coach.luck import deal_luck, hand_percentile
from game.ai.coach.review import choices_in, judge, prospects
from game.cli.main import main
from game.engine.cards import format_cards, parse_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.moves import play_move
from game.engine.record import Game
from game.engine.record_json import record_to_json
from game.engine.replay import final_state
from game.engine.rules import PRESETS, parse_rules
from game.engine.view import legal_moves, view_of
from game.scenes.table.tracker import draw_tracker
from game.session.presenter.present import tracker_of
from tests.engine.strategies import random_game, redealt
from tests.session.records import written

CLASSIC = PRESETS["classic"]
TRACKER_SIZE = (300, 110)
# Seat 0 leads 4♠ into a last card, when its pair and its 2 would have won for certain.
THROWN_AWAY = written(["4S 9C 9D 2H", "KH"], [(0, "4S"), (1, "KH")], leader=0)


def decisions(rules, seed):
    rng = Random(seed)
    states = random_game(start(rules, deal(rules, 3 + seed % 2, rng)), rng)[:-1]
    return [state for state in states if len(legal_moves(view_of(state, state.turn))) > 1]


@pytest.mark.parametrize(("seed", "rules"), list(enumerate([*PRESETS, "southern,cheating=true"])))
def test_redealing_the_unseen_cards_changes_no_hint_reason_tracker_or_grade(driver, seed, rules):
    def advice(state):
        view = view_of(state, state.turn)
        panel = pygame.Surface(TRACKER_SIZE)
        draw_tracker(panel, panel.get_rect(), tracker_of(view), view.rules.suits, driver.app.theme)
        graded = judge(view, legal_moves(view)[-1])
        return hints(view), quick_hints(view), graded, prospects([view]), panel.get_buffer().raw

    rng = Random(seed)
    for state in rng.sample(decisions(parse_rules(rules + ",instant=none"), seed), 2):
        other = redealt(state, state.turn, rng)
        assert other.hands != state.hands
        assert advice(other) == advice(state)


def test_hints_are_legal_and_distinct_and_the_first_is_graded_best():
    for state in decisions(PRESETS["southern"], 1)[::4]:
        view = view_of(state, state.turn)
        moves = [hint.move for hint in hints(view)]
        assert 2 <= len(set(moves)) == len(moves) <= 3
        assert set(moves) <= set(legal_moves(view))
        assert judge(view, moves[0])[2:4] == (Grade.BEST, 0)


def test_the_tracker_tells_unseen_held_and_played_cards_apart(driver):
    def picture(moves):
        record = written(["3S 9D", "4C KH"], moves)
        view = view_of(final_state(CLASSIC, record.games[0]), 0)
        panel = pygame.Surface(TRACKER_SIZE)
        draw_tracker(panel, panel.get_rect(), tracker_of(view), view.rules.suits, driver.app.theme)
        return panel.get_buffer().raw

    led = [(0, "3S")]
    assert len({picture([]), picture(led), picture([*led, (1, "4C")])}) == 3
    assert picture(led) == picture([*led, (1, "pass")])


def test_a_loss_within_sampling_noise_is_no_fault():
    assert grade_of(0.3, error=0.15) is Grade.GOOD
    assert [grade_of(loss, error=0.01) for loss in (0.02, 0.04, 0.1, 0.3)] == list(Grade)[1:]


def test_a_grade_does_not_depend_on_how_the_game_turned_out():
    def grade(rival):
        state = start(CLASSIC, [parse_cards("9S 4C 4D"), parse_cards(rival)], 0)
        return judge(view_of(state, 0), play_move(0, parse_cards("9S")))

    assert grade("3H") == grade("KH")
    assert grade("3H").grade is Grade.BLUNDER


def test_forced_moves_are_not_graded_but_chops_out_of_turn_are():
    hands = ["2H 3S 4H", "4S 4C", "5S 5C 6S 6C 7S 7C 8S 8C 3H"]
    moves = [(0, "2H"), (2, "5S 5C 6S 6C 7S 7C 8S 8C"), (0, "pass"), (1, "pass"), (2, "3H")]
    record = written(hands, moves, "southern", leader=0)
    choices = [choices_in(record.rules, record.games[0], seat) for seat in range(3)]
    assert [[choice.position for choice in own] for own in choices] == [[0], [], [1]]
    assert judge(*choices[2][0][1:3]).grade is Grade.BEST


def test_a_hand_is_placed_among_all_hands():
    poor = parse_cards("3S 3D 3H 4S 6S 6C 7C 9S 9C 10S QS QC KS")
    rich = parse_cards("8S 9C 10D JH QS KC KD AS AD AH 2C 2D 2H")
    six_pairs = parse_cards("3D 3H 5S 5C 7C 7H 8S 10D 10H QS QD AC AH")
    assert hand_percentile(CLASSIC, poor, 4) < 50 < 90 < hand_percentile(CLASSIC, rich, 4)
    assert hand_percentile(CLASSIC, six_pairs, 4) == 99
    luck = [
        each for seed in range(50) for each in deal_luck(CLASSIC, deal(CLASSIC, 4, Random(seed)))
    ]
    assert 28 < sum(each < 25 for each in luck) < 72
    assert 28 < sum(each >= 75 for each in luck) < 72


@pytest.mark.parametrize(
    ("hand", "least", "most"),
    [("2H", 0, 0), ("3S", 10, 99), ("2S 2C 2D 2H 3S", 50, 99), (format_cards(2**18 - 1), 1, 99)],
)
def test_any_hand_that_a_record_may_hold_has_a_place(hand, least, most):
    assert least <= hand_percentile(PRESETS["northern"], parse_cards(hand), 4) <= most


@pytest.fixture
def saved(tmp_path):
    def save(record):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(record_to_json(record)), encoding="utf-8")
        return str(path)

    return save


def test_the_command_grades_the_last_game(saved, capsys):
    earlier = Game((parse_cards("3S"), parse_cards("4S")))
    file = saved(THROWN_AWAY._replace(games=(earlier, *THROWN_AWAY.games)))
    assert main(["review", "--json", "--seat", "0", file]) == 0
    (decision,) = json.loads(capsys.readouterr().out)["decisions"]
    assert (decision["move"], decision["played"], decision["grade"]) == (1, "4S", "blunder")
    assert decision["best"] in ("9C 9D", "2H")
    assert decision["loss"] > 0.5
    assert main(["review", "--seat", "0", file]) == 0
    assert re.search("Nobody can beat .+[♠♣♦♥] now", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("seat", "games", "cause"),
    [("2", 1, "from 0 to 1"), ("-1", 1, "from 0 to 1"), ("x", 1, "--seat"), ("0", 0, "no game")],
)
def test_the_command_names_what_is_wrong(saved, capsys, seat, games, cause):
    file = saved(THROWN_AWAY._replace(games=THROWN_AWAY.games[:games]))
    assert main(["review", "--seat", seat, file]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
