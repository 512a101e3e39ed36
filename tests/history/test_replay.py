"""The replay viewer."""

from random import Random

import pygame

from game.engine.record import Game
from game.engine.record_json import record_from_json
from game.engine.replay import final_state
from game.scenes.history.replay import ReplayScene
from tests.engine.strategies import redealt
from tests.storage.conftest import FIXTURES, match, read_record
from tools.sample_games import cut_short


def watch(driver, record, game_index=0):
    return driver.push(ReplayScene(driver.app, record, game_index)).playback


def come_to_rest(driver):
    driver.run(2, dt=0.5)
    driver.run_until(lambda: not driver.step(0.1))


def test_buttons_keys_slider_and_list_all_move_through_the_game(driver):
    playback = watch(driver, match())
    last = playback.last
    for act, argument, position in (
        (driver.key, pygame.K_LEFT, 0),
        (driver.click, "next", 1),
        (driver.key, pygame.K_RIGHT, 2),
        (driver.click, "previous", 1),
        (driver.click, driver.find("moves").row_rect(4).center, 4),
        (driver.key, pygame.K_RIGHT, 5),
        (driver.click, "last", last),
        (driver.key, pygame.K_RIGHT, last),
        (driver.click, driver.find("position").rect.midleft, 0),
        (driver.key, pygame.K_END, last),
        (driver.key, pygame.K_HOME, 0),
    ):
        act(argument)
        assert playback.position == position


def test_it_plays_by_itself_to_the_end_and_then_rests(driver):
    playback = watch(driver, read_record(FIXTURES / "record-1.json"))
    driver.key(pygame.K_SPACE)
    driver.run_until(lambda: not playback.playing, dt=0.3)
    assert playback.position == playback.last
    assert any("Ánh wins the game" in text for text in driver.texts())
    come_to_rest(driver)


def test_a_seat_sees_only_its_own_cards_until_all_hands_are_shown(driver):
    record = cut_short(match(), 4)
    game = record.games[0]
    other = redealt(final_state(record.rules, game), 1, Random(1))
    leader = game.moves[0].seat

    def picture(hands, all_hands):
        watch(driver, record.with_last_game(Game(hands, leader, game.moves)))
        driver.choose("seat", 1)
        if all_hands:
            driver.click("all-hands")
        driver.click("last")
        come_to_rest(driver)
        pixels = pygame.image.tobytes(driver.screenshot(), "RGB")
        driver.key(pygame.K_ESCAPE)
        return pixels

    assert picture(game.hands, False) == picture(other.dealt, False)
    assert picture(game.hands, True) != picture(other.dealt, True)


def test_secret_moves_are_told(driver):
    playback = watch(driver, read_record(FIXTURES / "record-1.json"), 1)
    assert playback.tell(1) == "Ánh peeks, and sees Bà Tư’s 6♥ A♥"
    assert playback.tell(3) == "Bà Tư plays 6♥. It is not Bà Tư’s turn"


def test_an_instant_win_has_only_its_deal(driver):
    hands = ["3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2H", "3H"]
    playback = watch(driver, record_from_json({"format": 1, "games": [{"hands": hands}]}))
    driver.key(pygame.K_SPACE)
    assert (playback.playing, playback.position) == (False, 0)
    assert "wins on the deal" in playback.tell(0)
