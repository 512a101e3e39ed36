"""Playing by ear: what the table offers to a screen reader, and what it keeps from one."""

import re

import pygame
import pytest

from game.engine.cards import cards_in, parse_cards
from game.i18n.spoken import spoken, spoken_card
from game.scenes.table import readout
from game.session.messages import AimLine
from tests.reader.listener import Listener
from tests.session.records import dealt, written
from tests.table.playing import settle, wait_for_turn

HANDS = ["3S 5C 9D 9H 10H KS", "4S 8S 8C QD"]


@pytest.fixture
def answering(make_driver):
    """Lan must beat a pair of 8s."""
    record = written(HANDS, [(1, "8S 8C")], leader=1)
    driver = make_driver(record=record, tutorial_offered=True, table_talk=False)
    return driver, Listener(driver)


def cards(reader):
    return [e.name for e in reader.entries.values() if e.role == "button" and e.checked is not None]


def said_after(driver, reader, *keys):
    reader.heard()
    for key in keys:
        driver.key(key)
    return reader.heard()


def test_a_game_that_is_taken_up_says_how_it_stands(answering):
    _driver, reader = answering
    assert reader.heard() == (
        "Press F1 to hear the keys. Game 1. Casual. Lan, 6 cards, Your turn. Bà Tư, 2 cards. "
        "To beat: Bà Tư, Pair of 8s, 8 of spades, 8 of clubs. Your turn, Lan: beat it or pass."
    )
    assert reader.focused.name == "Your hand"
    assert cards(reader) == [
        *("3 of spades, no use now", "5 of clubs, no use now", "9 of diamonds", "9 of hearts"),
        *("10 of hearts, no use now", "king of spades, no use now"),
    ]


def test_keys_read_out_the_table(answering):
    hand = "3 of spades, 5 of clubs, 9 of diamonds, 9 of hearts, 10 of hearts, king of spades"
    for key, words in (
        (pygame.K_a, f"6 cards. {hand}."),
        (pygame.K_b, "To beat: Bà Tư, Pair of 8s, 8 of spades, 8 of clubs."),
        (pygame.K_r, "This trick. Bà Tư, Pair of 8s, 8 of spades, 8 of clubs."),
        (pygame.K_n, "Lan, 6 cards, Your turn. Bà Tư, 2 cards."),
        (pygame.K_o, "Game 1. Lan 0. Bà Tư 0."),
    ):
        assert said_after(*answering, key) == words


def test_a_refusal_is_said_each_time_and_a_hint_names_its_cards(answering):
    driver, reader = answering
    said_after(driver, reader, pygame.K_RIGHT, pygame.K_SPACE)
    assert (reader.focused.name, reader.focused.checked) == ("3 of spades, no use now", True)
    for _ in range(2):
        assert "You need a pair" in said_after(driver, reader, pygame.K_RETURN)
    driver.key(pygame.K_h)
    driver.run(1)
    heard = reader.heard()
    assert "Selected: 9 of diamonds, 9 of hearts." in heard
    assert "Your next plays. Play 9 of diamonds, 9 of hearts now." in heard


def test_moves_an_undo_and_the_result_are_announced(answering):
    driver, reader = answering

    def play(*names):
        reader.heard()
        for name in (*names, "Play"):
            reader.click(next(full for full in reader.names("button") if full.startswith(name)))
        wait_for_turn(driver)
        return reader.heard()

    assert play("9 of diamonds", "9 of hearts").endswith(
        "Lan plays 9 of diamonds, 9 of hearts. Bà Tư passes. Lan takes the trick and leads. "
        "Your lead: play anything you like."
    )
    assert said_after(driver, reader, pygame.K_z).startswith("Taken back. To beat: Bà Tư, Pair")
    reader.click("Pass")
    wait_for_turn(driver)
    reader.click("Pass")
    settle(driver)
    assert reader.heard().endswith("Bà Tư, First, +1, Total +1. Lan, Last, −1, Total −1.")
    assert reader.focused.name == "Next game"


def test_a_question_is_announced_and_its_answers_are_buttons(make_driver):
    driver = make_driver(record=dealt("sam", "pb", leader=0))
    reader = Listener(driver)
    wait_for_turn(driver)
    assert "Will you call Sâm?" in reader.heard()
    reader.click("Call Sâm")
    assert "Lan calls Sâm" in reader.heard()


@pytest.mark.parametrize("who", ["pbb", "ppb"])
def test_a_reader_never_meets_a_hidden_card_and_the_curtain_hides_every_hand(make_driver, who):
    hands = ["3S 5C 9D 10H KS", "4S 8S 8C QD 2H", "6H 7D JC AS AD"]
    driver = make_driver(record=written(hands, who=who), speed=8.0)
    reader, curtains, in_own_hand = Listener(driver, hears_announcements=False), 0, set()
    seats = driver.scene.window_seats

    def check():
        words = reader.heard() + reader.everything()
        played = sum(move.cards for move in driver.match.game.moves)
        for seat, hand in enumerate(map(parse_cards, hands)):
            named = {card for card in cards_in(hand & ~played) if mentions(words, card)}
            if seat == seats.on_show:
                in_own_hand.update(named)
            elif not seats.view.over:
                assert not named, words

    while not seats.view.over:
        check()
        driver.key(pygame.K_a)
        driver.key(pygame.K_F2)
        check()
        if seats.curtain is not None:
            curtains += 1
            assert not cards(reader)
            driver.run(0.6, dt=0.3)
            reader.click("Show my cards")
        elif driver.scene.screen.calling:
            usable = [name for name in cards(reader) if "no use" not in name]
            if usable:
                reader.click(usable[0])
            reader.heard()
            driver.post(pygame.KEYDOWN, key=pygame.K_a)  # It must not be said after the move.
            reader.click("Play" if usable else "Pass")
        else:
            driver.step(0.3)
    assert len(in_own_hand) == 5 * who.count("p")
    assert bool(curtains) == (who == "ppb")


def test_the_curtain_reads_what_is_public_and_tells_of_a_hint(make_driver):
    driver = make_driver(record=written(["3S 5C 9D", "4S 8S 8C"], who="pp"))
    reader, seats = Listener(driver), driver.scene.window_seats
    driver.run(1, dt=0.25)
    reader.click("Show my cards")
    driver.run(1, dt=0.25)
    reader.click("Hint")
    driver.run_until(lambda: driver.scene.screen.plan and driver.scene.screen.plan.steps)
    driver.run(0.1)
    steps = [step.text for step in driver.scene.screen.plan.steps]
    assert len(steps) == 3
    assert all(any(spoken(step) in name for name in reader.names("text")) for step in steps)
    assert not reader.names("image")
    reader.click("Play")
    driver.run_until(lambda: seats.curtain == 1)
    driver.run(1, dt=0.25)
    assert any(name.startswith("To beat: ") for name in reader.names("text"))
    assert f"{driver.match.seats[0].name} has taken 1 hint in this game." in reader.names("text")


def test_an_aim_is_read_with_how_it_stands():
    lines = [AimLine("Never come last", "", met) for met in (None, False, True)]
    endings = [readout.aim(line).removeprefix("Never come last") for line in lines]
    assert endings == ["", ", Missed", ", Reached"]


def mentions(words, card):
    return re.search(rf"\b{spoken_card(card)}", words)


def test_enter_on_a_line_of_text_presses_nothing(make_driver):
    driver = make_driver(record=written(["3S 5C 9D", "4S 8S 8C"], [[0, "3S"]], who="pp"))
    reader = Listener(driver)
    driver.run(1, dt=0.25)
    for _ in range(2):  # to Pass, and past it
        driver.key(pygame.K_F4)
    while reader.focused.focusable:
        driver.key(pygame.K_F4)
    driver.key(pygame.K_RETURN)
    assert "only text" in reader.heard()
    assert len(driver.match.game.moves) == 1
