import pygame
import pytest

from game.engine.cards import format_cards, mask_of, parse_cards
from game.engine.moves import Kind
from game.engine.view import ONLOOKER
from tests.session.records import HANDS, redealt, written
from tests.table.playing import moves_made, play_cards, table_of, wait_for_turn

BOMB = "5S 5D 6S 6C 7S 7C 8C 8H"


def lift(driver):
    driver.run(0.7, 0.35)
    driver.key(pygame.K_RETURN)


def at_the_curtain(driver):
    driver.run(0.7, 0.35)


def after_moving(driver):
    lift(driver)
    play_cards(driver, "JS")


def hinted(driver):
    lift(driver)
    driver.key(pygame.K_h)
    driver.run(0.2, 0.1)


def paused(driver):
    lift(driver)
    driver.key(pygame.K_ESCAPE)


def undone(driver):
    after_moving(driver)
    driver.key(pygame.K_z)
    driver.click("undo-agreed")


def waiting_out_the_chop_window(driver):
    driver.run(4.5, 0.5)


@pytest.mark.parametrize(
    ("rules", "moves", "leader", "known_to", "act"),
    [
        ("classic", [], 0, ONLOOKER, at_the_curtain),
        ("classic", [(3, "9C")], 3, 0, lift),
        ("classic", [(3, "9C")], 3, 0, after_moving),
        ("classic", [(3, "9C")], 3, 0, hinted),
        ("classic", [(3, "9C")], 3, ONLOOKER, paused),
        ("classic", [(3, "9C")], 3, 0, undone),
        ("southern", [(1, "2H")], 1, ONLOOKER, at_the_curtain),
        ("southern", [(1, "2H")], 1, ONLOOKER, waiting_out_the_chop_window),
        ("classic,cheating=true", [(3, "9C"), (0, "JS")], 3, ONLOOKER, at_the_curtain),
    ],
)
def test_redealing_unseen_cards_changes_no_pixel(make_driver, rules, moves, leader, known_to, act):
    record = written(HANDS, moves, rules, "pppp", leader)
    pictures = []
    for version in (record, redealt(record, known_to, 1)):
        driver = make_driver(record=version, tracker=True, auto_pass=True)
        act(driver)
        frames = [driver.screenshot()]
        driver.run(0.9, 0.3)
        pictures.append([pygame.image.tobytes(f, "RGB") for f in (*frames, driver.screenshot())])
        driver.close()
    assert pictures[0] == pictures[1]


def test_the_pixel_test_would_notice_a_different_hand(make_driver):
    record = written(HANDS, who="pppp", leader=0)
    pictures = set()
    for version in (record, redealt(record, ONLOOKER, 1)):
        driver = make_driver(record=version)
        lift(driver)
        driver.run(0.9, 0.3)
        pictures.add(pygame.image.tobytes(driver.screenshot(), "RGB"))
        driver.close()
    assert len(pictures) == 2


def test_no_hand_shows_at_the_deal(make_driver):
    record = written(HANDS, who="pppp")
    driver = make_driver(record=record.with_last_game(record.games[0]._replace(salt="1")))
    assert driver.scene.board.dealing
    for _ in range(20):
        driver.step(0.25)
        assert not driver.scene.board.sprites.faces
    assert "Hand the laptop to" in driver.texts()


def test_a_double_press_cannot_lift_the_next_curtain(make_driver):
    driver = make_driver(record=written(HANDS, who="pppp"))
    wait_for_turn(driver)
    driver.key(pygame.K_SPACE)
    for _ in range(8):
        driver.key(pygame.K_RETURN)
        driver.step(0.03)
    window_seats = driver.scene.window_seats
    assert (window_seats.curtain, window_seats.bottom, window_seats.on_show) == (1, 1, ONLOOKER)
    assert driver.scene.board.sprites.faces == [0]


def test_the_curtain_tells_what_happened_since(make_driver):
    moves = [(0, "3S"), (1, "4S"), (2, "pass"), (3, "9C")]
    driver = make_driver(record=written(HANDS, moves, who="pbpp"))
    at_the_curtain(driver)
    texts = driver.texts()
    assert {"Bà Tư plays 4♠", "Ánh passes", "Khoa plays 9♣"} <= set(texts)
    assert "Lan leads 3♠" not in texts


def test_each_persons_arrangement_is_kept(make_driver):
    driver = make_driver(record=written(HANDS[:2], who="pp"))
    wait_for_turn(driver)
    driver.key(pygame.K_LEFT)
    driver.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    play_cards(driver, "3S")
    wait_for_turn(driver)
    driver.click("pass")
    wait_for_turn(driver)
    assert format_cards(1 << driver.scene.hand.cards[-1]) == "KC"


def test_a_beaten_person_is_skipped_only_by_agreement(make_driver):
    record = written(HANDS[:2], [(1, "2H")], who="pp", leader=1)
    for agreed in (False, True):
        driver = make_driver(record=record, auto_pass=True, skip_beaten=agreed)
        driver.run(2, 0.5)
        assert len(moves_made(driver)) == 1 + agreed
        driver.close()


def test_undo_asks_first(make_driver):
    driver = make_driver(record=written(HANDS, [(0, "3S")], who="pppp"))
    driver.click("undo")
    assert "Take back Lan’s last move?" in driver.texts()
    driver.click("no")
    assert len(moves_made(driver)) == 1


def test_a_person_takes_the_screen_to_chop(make_driver):
    driver = make_driver(record=written(HANDS, [(1, "2H")], "southern", "pppp", leader=1))
    at_the_curtain(driver)
    driver.click("step-in-0")
    wait_for_turn(driver)
    driver.click("pass")
    at_the_curtain(driver)
    assert len(moves_made(driver)) == 1
    driver.click("step-in-3")
    wait_for_turn(driver)
    play_cards(driver, BOMB)
    assert moves_made(driver)[-1][:3] == (3, Kind.PLAY, parse_cards(BOMB))
    assert table_of(driver).effects.banners.queue[0].headline == "Chop out of turn!"


def test_a_jump_is_made_and_called_at_a_shared_screen(make_driver):
    driver = make_driver(record=written(HANDS, [(0, "3S")], "classic,cheating=true", "pppp"))
    at_the_curtain(driver)
    assert "To play" not in driver.texts()
    driver.click("step-in-3")
    wait_for_turn(driver)
    play_cards(driver, "9C")
    assert moves_made(driver)[-1].jump
    at_the_curtain(driver)
    driver.click("call-2")
    assert driver.scene.window_seats.view.counts[3] == 9


def test_a_peek_is_shown_to_the_peeker_alone(make_driver):
    driver = make_driver(record=written(HANDS, rules="classic,cheating=true", who="pppp"))
    wait_for_turn(driver)
    driver.click("peek")
    driver.click("peek-2")
    saw = moves_made(driver)[0].cards
    assert mask_of(driver.scene.board.sprites.faces) == parse_cards(HANDS[0]) | saw
    play_cards(driver, "3S")
    assert driver.scene.board.sprites.faces == [0]


def test_the_last_trick_drops_the_curtain_and_a_double_enter_cannot_lift_it(make_driver):
    driver = make_driver(record=written(HANDS, [(0, "3S")], who="pppp"))
    lift(driver)
    driver.key(pygame.K_t)
    for _ in range(2):
        driver.key(pygame.K_RETURN)
    assert driver.scene.window_seats.on_show == ONLOOKER


def test_a_play_lands_before_the_table_turns(make_driver):
    driver = make_driver(record=written(HANDS, who="pppp"))
    lift(driver)
    play_cards(driver, "3S")
    driver.run(0.1)
    assert driver.scene.board.geometry.bottom == 0
    driver.run(0.4)
    assert driver.scene.board.geometry.bottom == 1
