"""A mistake, and a wrong try at a puzzle, can be watched being punished."""

import pytest

from game.ai.coach.punishment import punish_mistake, punish_try
from game.ai.coach.puzzles import SOLVING_SEAT, all_puzzles
from game.ai.coach.solver import Solver
from game.engine.cards import parse_cards
from game.engine.moves import play_move
from game.engine.replay import final_state
from game.engine.view import legal_moves, view_of
from game.places import Review
from game.scenes.review.watch import WatchScene
from tests.learn.test_coach import THROWN_AWAY
from tests.session.records import written

PAIR = play_move(0, parse_cards("9C 9D"))


def winner(record):
    return final_state(record.rules, record.games[0]).winner


def test_the_real_cards_are_used_where_they_show_the_cost():
    found = punish_mistake(THROWN_AWAY, 0, PAIR)
    assert (found.real, winner(found.punished), winner(found.better)) == (True, 1, 0)


def test_a_mistake_that_went_unpunished_is_shown_in_another_deal():
    lucky = written(["4S 9C 9D 2H", "3H"], [(0, "4S"), (1, "pass")], leader=0)
    found = punish_mistake(lucky, 0, PAIR)
    assert (found.real, winner(found.punished), winner(found.better)) == (False, 1, 0)
    assert found.punished.games[0].hands[0] == lucky.games[0].hands[0]


def test_nothing_is_shown_for_a_move_that_cannot_cost():
    record = written(["4S 9C 9D 2H", "KH"], [(0, "2H")], leader=0)
    assert punish_mistake(record, 0, PAIR) is None


@pytest.mark.parametrize("puzzle", all_puzzles()[::9], ids=lambda puzzle: puzzle.id)
def test_every_wrong_try_loses_in_a_legal_game_that_the_solver_could_be_facing(puzzle):
    record = puzzle.record()
    view = view_of(final_state(record.rules, record.games[0]), SOLVING_SEAT)
    solver = Solver(view)
    for wrong in set(legal_moves(view)) - set(solver.winning_moves(view)):
        found = punish_try(record, solver, view, wrong)
        rules, (game,) = found.punished.rules, found.punished.games
        before = final_state(rules, game._replace(moves=game.moves[: found.start]))
        assert view_of(before, SOLVING_SEAT)._replace(rules=view.rules) == view
        assert game.moves[found.start] == wrong
        assert winner(found.punished) not in (None, SOLVING_SEAT)


def test_the_review_plays_out_the_mistake_and_then_the_better_move(driver):
    review = driver.go(Review(THROWN_AWAY, 0))
    driver.run_until(lambda: review.analysis.done)
    driver.click("watch")
    driver.run_until(lambda: isinstance(driver.scene, WatchScene))
    driver.run_until(lambda: not driver.scene.playback.playing)
    assert driver.scene.playback.recording.result.winner == 1
    driver.click(driver.find("line").rect.move(-20, 0).midright)
    assert driver.scene.playback.recording.result.winner == 0
    assert not driver.faults()
    driver.click("back")
    assert driver.scene is review
