"""The opponents: what they do, that it gives nothing away, and that it can be stilled."""

from unittest.mock import patch

import pygame
import pytest

from game.engine.cards import parse_cards
from game.engine.moves import pass_move
from game.places import PlayOn
from game.session.recording import Recording
from game.ui.board.acting import manners
from game.ui.board.figure import Figure
from game.ui.board.tableau import Back
from tests.session.records import written
from tests.table.playing import move_at_once, wait_for_turn

HANDS = ["2H 4D 9S JC", "5S 5C 6S 6C 7S 7C 3D 3H", "3C 4C AS 2S", "4H 9D QD"]
CHOP = [(0, "2H"), (1, "5S 5C 6S 6C 7S 7C")]


def manners_after(moves, hands=HANDS, rules="classic"):
    recording = Recording(written(hands, moves, rules, leader=0))
    story = [event for events in recording.events for event in events]
    return manners(story, recording.view(len(moves), 0).turn, len(hands))


@pytest.mark.parametrize(
    ("moves", "stances", "gestures"),
    [
        ([], "choose wait wait wait", [None] * 4),
        ([(0, "4D")], "wait choose wait wait", ["lay", None, None, None]),
        ([(0, "4D"), (1, "pass")], "wait sit-out choose wait", [None, "pass", None, None]),
        ([(0, "2H")], "lean hesitate lean lean", ["lay", None, None, None]),
        (CHOP, "slump lean hesitate lean", ["start", "slap", None, None]),
    ],
)
def test_manners_follow_the_play(moves, stances, gestures):
    found = manners_after(moves)
    assert [manner.stance for manner in found] == stances.split()
    assert [manner.gesture for manner in found] == gestures
    turn = len(moves)
    assert [manner.watching for manner in found] == [None if n == turn else turn for n in range(4)]


def test_at_the_end_the_winner_cheers_and_only_the_worst_loser_slumps():
    moves = [(0, "3S"), (1, "4S"), (2, "pass"), (0, "2H")]
    found = manners_after(moves, ["3S 2H", "4S 5S 6C", "7D 8D 9H"])
    assert [manner.stance for manner in found] == ["triumph", "sigh", "slump"]
    assert found[0].gesture == "cheer"
    level = manners_after([(0, "2H")], ["2H", "4S 5S", "7D 8D"])
    assert "slump" not in [manner.stance for manner in level]


def film(driver, seconds, dt=0.15):
    """The far side of the table, and the number of moves made, frame by frame."""
    frames = []
    for _ in range(round(seconds / dt)):
        driver.step(dt)
        far_side = driver.screenshot().subsurface(0, 0, 960, 240)
        frames.append((hash(pygame.image.tobytes(far_side, "RGB")), len(driver.match.game.moves)))
    return frames


def test_redealing_the_bots_cards_changes_no_pixel_and_no_timing(make_driver):
    """In the second deal each could beat the king, and one holds a bomb, but all still pass."""
    films = []
    for bots in (
        ["3S 4C 6D 8H 9D", "3C 5D 7S 9H JD", "4S 6H 8C 10D QS"],
        ["5S 5C 5D 5H 2H", "AS AH 2S 3D 6C", "2C 2D AD 7C 7H"],
    ):
        driver = make_driver(record=written(["KH 4D 9S", *bots], leader=0), lively=True)
        driver.mode.reply = lambda view: pass_move(view.seat)
        move_at_once(driver, parse_cards("KH"))
        films.append(film(driver, 3.3))
        assert [move.cards for move in driver.match.game.moves[1:]] == [0, 0, 0]
        driver.close()
    assert films[0] == films[1]
    assert len({picture for picture, _moves in films[0]}) > 15


def test_each_fan_has_as_many_backs_as_its_hand_and_a_hand_to_hold_it(make_driver):
    board = make_driver(record=written(HANDS, CHOP, who="pbpb", leader=0)).scene.board
    board.settle()
    board.update(0)
    fanned = [key for key, place in board.sprites.places.items() if place.fanned]
    for figure in board.figures.figures:
        if figure.seat != board.geometry.bottom:
            count = (3, 2, 4, 3)[figure.seat]
            assert {k for k in fanned if k.seat == figure.seat} == {
                Back(figure.seat, n) for n in range(count)
            }
            assert [layer.plane for layer in figure.layers].count("grip") == 1


def test_when_the_table_turns_the_last_person_gets_a_body_and_the_next_loses_theirs(make_driver):
    driver = make_driver(record=written(HANDS, who="ppbb", leader=0))
    wait_for_turn(driver)
    figures = driver.scene.board.figures.figures
    assert [bool(figure.layers) for figure in figures] == [False, True, True, True]
    move_at_once(driver, parse_cards("4D"))
    driver.run(4, 0.25)
    assert [bool(figure.layers) for figure in figures] == [True, False, True, True]
    for seat in (0, 2, 3):
        face = driver.scene.board.geometry.portrait(seat)
        assert any(pygame.Rect(layer.rect).contains(face) for layer in figures[seat].layers)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_leaves_one_still_pose_for_each_position(make_driver, reduced):
    driver = make_driver(record=written(HANDS, leader=0), reduce_motion=reduced)
    figure, seen = driver.scene.board.figures.figures[1], set()
    move_at_once(driver, parse_cards("4D"))
    while len(driver.match.game.moves) < 3:
        driver.step(0.1)
        seen.add(figure.layers)
    assert len(seen) <= 3 if reduced else len(seen) > 8


def test_the_figures_breathe_and_blink_and_an_idle_table_leaves_their_eyes_open(make_driver):
    driver = make_driver(record=written(HANDS, leader=0), lively=True, table="jade")
    figures = driver.scene.board.figures.figures

    def blinking():
        return any("shut" in layer.arguments for each in figures for layer in each.layers)

    driver.run(2, 0.5)
    driver.run_until(blinking, seconds=10, dt=0.1)
    driver.app.pace.patience = 0
    driver.run(1, 0.25)
    assert not blinking()
    still = [figure.layers for figure in figures]
    driver.run(3, 0.5)
    assert [figure.layers for figure in figures] == still


def test_nobody_is_to_play_while_the_table_waits_for_a_chop(make_driver):
    hands = ["5S 5C 6S 6C 7S 7C 8S 8C 3D", "2H 4D 9S", "3C 4C 10S", "4H 9D QD"]
    for who in ("pbbb", "pppp"):
        driver = make_driver(record=written(hands, [(1, "2H")], "southern", who, leader=1))
        assert driver.scene.window_seats.update.chop_window
        assert "To play" not in driver.texts()
        driver.close()


def test_the_figures_take_up_a_move_one_frame_after_another(make_driver):
    driver = make_driver()
    driver.app.go(PlayOn(written(HANDS)))
    wait_for_turn(driver)
    table = driver.scene
    figures, view = table.board.figures, table.window_seats.view
    move_at_once(driver, view.hand & -view.hand)
    first_frames = {}
    for frame in range(8):
        with patch.object(Figure, "step", autospec=True) as step:
            driver.step(1 / 120)
        for call in step.call_args_list:
            first_frames.setdefault(call.args[0].seat, frame)
    assert len(set(first_frames.values())) == len(figures.figures)
