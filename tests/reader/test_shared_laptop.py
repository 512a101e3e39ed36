"""At a shared laptop, the headphones may be on someone who is not holding the cards."""

import re

import pygame
import pytest

from game.scenes.table import buttons
from game.session.presenter.screen import SeatQuestion
from tests.reader.listener import Listener
from tests.reader.test_table import cards, said_after
from tests.session.records import seats_of, written
from tests.table.playing import settle


@pytest.fixture
def table(make_driver):
    driver = make_driver(record=written(["3S 5C 9D", "4S 2S 2H"], who="pp"), tracker=True)
    return driver, Listener(driver, hears_announcements=False)


def lift(driver):
    driver.run(1, dt=0.25)
    driver.key(pygame.K_RETURN)
    driver.run(0.6, dt=0.3)
    assert driver.scene.hand


def play_first_card(driver):
    for key in (pygame.K_DOWN, pygame.K_SPACE, pygame.K_RETURN):
        driver.key(key)


def test_a_hand_is_spoken_only_for_whoever_has_asked(table):
    driver, reader = table
    me, cousin = (seat.name for seat in driver.match.seats)
    lift(driver)
    assert f"If you are {me}, press V" in reader.heard()
    assert not cards(reader)
    driver.key(pygame.K_v)
    assert len(cards(reader)) == 3
    play_first_card(driver)

    lift(driver)
    words = reader.heard()
    assert f"{cousin}’s cards are on show" in words
    keys = "LEFT", "SPACE", "LEFT", "SPACE", "RETURN", "g", "s", "h", "TAB", "a", "F2", "F4", "b"
    for key in keys:
        driver.key(getattr(pygame, f"K_{key}"))
        driver.run(0.2, dt=0.1)
        words += reader.heard() + reader.everything()
    assert driver.scene.window_seats.on_show == 1
    assert "To beat" in words
    for secret in ("2 of", "4 of", "2s", "Pair", "pair", "Sorted", "Group"):
        assert secret not in words
    driver.scene.controls.set_focus(None)
    driver.scene.player.select(0)
    driver.scene.press("pass")

    lift(driver)
    assert said_after(driver, reader, pygame.K_a) == "2 cards. 5 of clubs, 9 of diamonds."
    driver.key(pygame.K_v)
    assert not cards(reader)


def test_a_second_listener_asks_with_a_button_and_a_readers_lift_lasts_one_turn(table):
    driver, reader = table
    driver.run(1, dt=0.25)
    reader.click("Show my cards")
    driver.run(0.6, dt=0.3)
    assert len(cards(reader)) == 3
    play_first_card(driver)
    lift(driver)
    reader.click(f"I am {driver.match.seats[1].name}: read my cards (V)")
    assert len(cards(reader)) == 3
    driver.scene.press("pass")
    lift(driver)
    assert not cards(reader)


def test_a_question_about_a_withheld_hand_is_withheld_too(table):
    driver, reader = table
    lift(driver)
    question = SeatQuestion("Break up your bomb?")
    buttons.ask(driver.app, question, print, private=True, withheld="Not read out")
    assert "bomb" not in said_after(driver, reader, pygame.K_F2) + reader.everything()


def test_tab_goes_to_the_offer_and_then_only_to_buttons_that_are_read(table):
    driver, reader = table
    lift(driver)
    offer, names = f"I am {driver.match.seats[0].name}: read my cards (V)", []
    for _ in range(12):
        driver.key(pygame.K_TAB)
        assert reader.focused.role in ("button", "toggle")
        names.append(reader.focused.name)
    assert names[:2] == [offer, "Menu (Esc)"]
    assert not {"Sort", "Hint", "Play"} & {*names, *reader.names()}
    while reader.focused.name != offer:
        driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert len(cards(reader)) == 3
    assert "Sort" in reader.names()
    assert offer not in reader.names()


def test_a_curtain_that_falls_again_has_the_focus(table):
    driver, reader = table
    lift(driver)
    driver.key(pygame.K_v)
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_TAB):
        driver.key(key)
    driver.scene.back()
    driver.key(pygame.K_ESCAPE)
    driver.run(1, dt=0.25)
    assert reader.focused.name == "Show my cards"


def hears_no_card(driver, reader):
    keys = pygame.K_RIGHT, pygame.K_SPACE, pygame.K_h, pygame.K_a, pygame.K_F2
    words = said_after(driver, reader, *keys) + reader.everything()
    return "are not read out" in words and not re.search("of (spades|clubs|diamonds)", words)


@pytest.mark.parametrize("other", ["bot", "phone", "left", "evening", "listening"])
def test_a_hand_is_withheld_wherever_the_other_person_is(make_driver, monkeypatch, other):
    who = "pp" if other in ("bot", "phone", "left") else "pb"
    record = written(["3S 5C 9D", "4S 2S 2H"], who=who)
    driver = make_driver(record=record)
    seats, mode = driver.scene.window_seats, driver.mode
    changes = {"left": {"seats": seats_of("pb")}, "evening": {"in_evening": True}}.get(other, {})
    monkeypatch.setattr(mode, "in_context", lambda _match, progress: progress._replace(**changes))
    if other == "listening":
        driver.app.listeners.add("Tâm")
    seats.elsewhere = (1,) * (other == "phone")
    seats.stand_in(1, "easy" if other in ("bot", "left") else None)
    reader = Listener(driver)
    driver.run(1, dt=0.25)
    seats.lift()
    driver.run(0.6, dt=0.3)
    assert driver.scene.hand
    assert hears_no_card(driver, reader)
    driver.key(pygame.K_v)
    assert len(cards(reader)) == 3
    driver.key(pygame.K_v)
    assert hears_no_card(driver, reader)


def test_the_result_and_its_buttons_are_read_beside_a_seat_that_has_not_asked(make_driver):
    driver = make_driver(record=written(["3S", "4S 2S 2H"], who="pp"))
    driver.scene.window_seats.stand_in(1, "easy")
    reader = Listener(driver)
    driver.run(1, dt=0.25)
    play_first_card(driver)
    settle(driver)
    assert "Lan, First" in reader.heard()
    assert reader.focused.name == "Next game"


@pytest.mark.parametrize(
    ("key", "words"),
    [
        (pygame.K_v, "Lift the curtain with Enter, and then press V."),
        (pygame.K_h, "No hand is on show."),
        (pygame.K_RIGHT, "No hand is on show."),
        (pygame.K_p, "Nobody can pass now. Hand the laptop to Lan."),
        (pygame.K_i, "There is no opponent to look up here."),
    ],
)
def test_keys_answer_under_the_curtain(table, key, words):
    driver, reader = table
    driver.run(1, dt=0.25)
    assert said_after(driver, reader, key) == words
