"""A hint's plan and its risk, and the decisions that a review finds beside plays and passes."""

import json
from random import Random

import pygame
import pytest

from game.ai.coach.grades import accuracy, key_moments
from game.ai.coach.hints import hints
from game.ai.coach.mistakes import findings_in
from game.ai.coach.odds import Odds
from game.ai.coach.plans import plan_for
from game.ai.coach.reasons import motive_for
from game.ai.coach.review import Question, choices_in, judge_decision
from game.cli.main import main
from game.engine.cards import cards_in, mask_of, parse_cards
from game.engine.dealing import deal, give_back, take_tribute
from game.engine.flow import start
from game.engine.motives import Role, Step
from game.engine.moves import pass_move, play_move, sam_move
from game.engine.record import Game
from game.engine.record_json import record_to_json
from game.engine.rules import PRESETS, parse_rules
from game.engine.shapes import classify
from game.engine.themes import Theme
from game.engine.view import legal_moves, view_of
from game.i18n.learn.chances import odds_text
from game.i18n.learn.plans import risk_text, step_labels
from game.i18n.learn.reasons import explain_hint
from game.places import Review
from game.standing.weak_spots import FEWEST_GAMES, GameCosts, Trend, weak_spots
from tests.ai.games import position
from tests.learn.test_coach import THROWN_AWAY
from tests.session.records import written

HOPELESS = "4C 4D 6H 6D 7C 8C 8D 10S QS 2H"
CERTAIN = "3S 4S 5S 6S 7S 8S 9S 10S JS 3D"


def beside(hand, players=4):
    """The hand, and as many others from the rest of the deck."""
    own = parse_cards(hand)
    rest, size = cards_in(PRESETS["sam"].description.deck ^ own), own.bit_count()
    Random(1).shuffle(rest)
    return (own, *(mask_of(rest[n * size :][:size]) for n in range(players - 1)))


@pytest.mark.parametrize("name", list(PRESETS))
def test_a_plan_is_the_whole_hand_in_legal_plays_with_the_move_first(name):
    rules = parse_rules(name + ",instant=none")
    state = start(rules, deal(rules, 4, Random(3)))
    view = view_of(state, state.turn)
    move = legal_moves(view)[0]
    for effort in (0, 0.2):
        first, *rest = steps = plan_for(Odds(view), move, effort).steps
        assert (first.cards, first.role) == (move.cards, Role.NOW)
        assert sum(step.cards for step in steps) == view.hand
        assert all(classify(step.cards, rules) and step.role is not Role.NOW for step in rest)


def test_a_sure_win_keeps_the_card_that_can_be_beaten_for_last():
    (best, *_) = hints(position("classic", ["4S 9C 9D 2H", "KH"]))
    assert [step.role for step in best.plan.steps] == [Role.NOW, Role.SURE, Role.LAST]
    assert best.plan.steps[-1].cards == parse_cards("4S")


def test_a_plan_keeps_whole_what_its_reason_says_to_keep():
    view = position("classic", ["KH 3D 4D 6D 8D JD", "QS KS AH 4C 5H 6S 7S 8S 9C"], [[0, "KH"]])
    run = parse_cards("QS KS AH")
    assert run in [step.cards for step in plan_for(Odds(view), pass_move(1), 0.3, run).steps]


def test_a_red_two_with_four_of_a_rank_unseen_has_its_risk_of_a_chop():
    hand = "3S 4C 5D 6H 7S 9C 10D JH QS KC AD 3H 2H"
    view = view_of(start(PRESETS["southern"], beside(hand), 0), 0)
    risk = plan_for(Odds(view), play_move(0, parse_cards("2H")), 0).risk
    words = risk_text(risk, view.rules, "ABCD")
    assert words.startswith("Someone can chop 2♥ with a bomb about")
    assert words.endswith("All four 8s are unseen.")


def test_a_chop_that_no_hand_is_long_enough_for_is_no_risk():
    view = position("southern", ["2H 4S 6D", "5S 7C 9D"])
    assert plan_for(Odds(view), play_move(0, parse_cards("2H")), 0).risk is None


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0.21, "about 1 time in 5"), (0.62, "about 6 times in 10"), (0.999, "almost always")],
)
def test_only_a_proved_chance_is_called_certain(chance, words):
    assert odds_text(chance) == words


def test_a_middling_card_is_not_praised_for_its_height():
    view = position("classic", ["7S 3D 4D JD QD KD AD", "9S 10C 3C"], [[0, "7S"]])
    motive = motive_for(view, *(play_move(1, parse_cards(card)) for card in ("9S", "10C")))
    assert "Save" not in explain_hint(play_move(1, parse_cards("9S")), motive, view.rules, "AB")


def test_a_missed_split_names_the_run():
    view = position("classic", ["KH 3D 4D 6D 8D", "QS KS AH 4C 4H"], [[0, "KH"]])
    motive = motive_for(view, play_move(1, parse_cards("AH")), pass_move(1))
    assert motive.theme is Theme.SPLIT
    words = explain_hint(play_move(1, parse_cards("AH")), motive, view.rules, "AB")
    assert words.startswith("It splits Q♠ K♠ A♥.")


def test_a_hopeless_call_is_a_blunder_that_costs_no_more_than_the_stake(tmp_path, capsys):
    record = written(["3S", "4S"], [], "sam")
    game = Game(beside(HOPELESS, 2), 0, (sam_move(0), play_move(0, parse_cards("7C"))))
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record_to_json(record._replace(games=(game,)))))
    assert main(["review", "--json", "--seat", "0", str(path)]) == 0
    review = json.loads(capsys.readouterr().out)
    call, lead = review["decisions"]
    assert [call[key] for key in ("played", "best", "grade")] == ["sam", "pass", "blunder"]
    assert (call["theme"], review["work_on"], review["key_moments"][0]) == ("sam", "sam", 0)
    assert min(call["played_points"], lead["played_points"]) >= -20
    assert findings_in(record.rules, game, 0).costs[Theme.SAM] > 10


def test_declining_a_sure_call_is_graded_but_not_for_a_seat_that_was_never_asked():
    rules, hands = parse_rules("sam,instant=none"), beside(CERTAIN)
    declined, *_ = choices_in(rules, Game(hands, 0, (play_move(0, parse_cards("3D")),)), 0)
    assert (declined.question, declined.move) == (Question.SAM, pass_move(0))
    verdict = judge_decision(declined)
    assert (verdict.grade.is_fault, verdict.best.move) == (True, sam_move(0))
    called = Game(hands, 0, (sam_move(1),))
    assert [len(choices_in(rules, called, seat)) for seat in range(4)] == [1, 1, 0, 0]


def test_a_chop_that_was_let_go_is_graded():
    hands = ["2H 3S 4H", "4S 4C", "5S 5C 6S 6C 7S 7C 8S 8C 3H"]
    record = written(hands, [(0, "2H"), (1, "pass")], "southern", leader=0)
    (choice,) = choices_in(record.rules, record.games[0], 2)
    assert (choice.position, choice.question, choice.move) == (1, Question.CHOP, pass_move(2))
    assert judge_decision(choice).best.move.cards.bit_count() == 8


def test_giving_back_a_two_is_graded():
    rules = parse_rules("zheng,tribute=true")
    due = take_tribute(rules, Game(deal(rules, 4, Random(5))), payer=1, payee=0)
    (choice,) = choices_in(rules, give_back(due, due.tribute.gave), 0)
    assert choice.question is Question.TRIBUTE
    assert choice.view.hand == due.hands[0] | due.tribute.gave
    assert judge_decision(choice).grade.is_fault


def test_a_review_speaks_of_places_once_someone_is_out_and_ends_on_one_idea(driver):
    hands = ["AS", "4S 9C 9D 2H", "KH", "5C"]
    moves = [(0, "AS"), (1, "2H"), (2, "pass"), (3, "pass"), (1, "4S"), (2, "KH")]
    record = written(hands, moves, "southern,freeze=false", leader=0)
    review = driver.go(Review(record, 1))
    driver.run_until(lambda: review.analysis.done)
    judged = review.analysis.judged
    assert (key_moments(judged), review.playback.position) == ([1], 4)
    assert {"Key moment", "playing for second", "Play for second"} <= set(driver.texts())
    assert not any("to win" in text for text in driver.texts())
    assert max(review.analysis.curve().values()) - min(review.analysis.curve().values()) > 1
    driver.click("onward")
    assert {f"Accuracy {accuracy(judged):.0%}", "Work on: Play for second"} <= set(driver.texts())
    driver.click("study")
    assert driver.scene.title() == "Play for second"
    driver.click("back")
    driver.click("study")
    assert driver.scene is not review
    assert "Play for second" in driver.texts()
    driver.click("back")
    assert driver.scene is review
    driver.key(pygame.K_UP)
    assert review.playback.position == 4
    assert not driver.faults()
    driver.click("back")
    again = driver.go(Review(record, 1))
    assert (again.analysis, again.playback.position) == (review.analysis, 4)


def test_weak_spots_wait_for_enough_games_and_tell_a_real_change_from_chance():
    def games(costs):
        return [GameCosts(n, n, points) for n, points in enumerate(costs)]

    assert not weak_spots(games([{Theme.ROT: 1.0}] * (FEWEST_GAMES - 1)))
    earlier = [{Theme.ROT: 1.0, Theme.TWOS: n % 2} for n in range(10)]
    later = [{Theme.ROT: 0.2, Theme.TWOS: n % 3 / 2} for n in range(9)] + [{Theme.SAM: 99.0}]
    rot, twos = weak_spots(games(earlier + later))
    assert (rot.theme, round(rot.points, 2), rot.trend) == (Theme.ROT, 0.59, Trend.BETTER)
    assert (twos.theme, twos.trend) == (Theme.TWOS, Trend.STEADY)


def test_a_game_costs_its_mistakes_under_their_themes():
    found = findings_in(THROWN_AWAY.rules, THROWN_AWAY.games[0], 0)
    assert [each.theme for each in found.mistakes] == list(found.costs) == [Theme.COUNTING]
    unplayed = THROWN_AWAY.games[0]._replace(moves=())
    assert findings_in(THROWN_AWAY.rules, unplayed, 0).costs is None


def test_plays_with_no_other_job_are_told_apart_by_their_order():
    roles = Role.NOW, Role.FOLLOWS, Role.FOLLOWS, Role.FOLLOWS, Role.LAST
    steps = [Step(1 << card, role, 0.1) for card, role in enumerate(roles)]
    assert step_labels(steps) == ["Now", "Soon", "After that", "Later on", "To finish"]


@pytest.mark.parametrize("twos", ["2H", "2S 2H"])
def test_twos_that_only_a_bomb_beats_hold_whenever_they_are_not_chopped(twos):
    hand = "3C 4D 6S 7S 7C 8C 10S 10D JS AD AH 2S 2H"
    odds = Odds(view_of(start(PRESETS["classic"], beside(hand, 2), 0), 0))
    chopped = odds.chopped(parse_cards(twos), led=True)
    assert chopped > 0
    assert odds.holds(parse_cards(twos), led=True) == 1 - chopped
