"""Every key at the table is answered, and a refusal gives its own reason."""

import pygame
import pytest

from tests.reader.listener import Listener
from tests.reader.test_table import said_after
from tests.reader.test_telling import shown
from tests.session.records import dealt, written
from tests.table.playing import settle, wait_for_turn


def seated(make_driver, *record, **options):
    driver = make_driver(record=written(*record, **options), table_talk=False)
    reader = Listener(driver)
    wait_for_turn(driver)
    return driver, reader


def test_each_key_gives_its_own_answer_however_often_it_is_pressed(make_driver):
    driver, reader = seated(make_driver, ["3S 5C 9D", "4S 8S"])
    for key, words in (
        (pygame.K_z, "There is nothing to undo."),
        (pygame.K_y, "There is nothing to redo."),
        (pygame.K_c, "This table plays without the cheating rule."),
        (pygame.K_l, "Under these rules, nobody has to announce a last card."),
        (pygame.K_k, "This table plays without the cheating rule."),
        (pygame.K_g, "Select some cards, then Group sets them apart."),
        (pygame.K_t, "Nothing has been played yet."),
        (pygame.K_DOWN, "Nothing is selected."),
        (pygame.K_v, "You are the only person here, so your cards are read out."),
    ):
        assert [said_after(driver, reader, key) for _ in range(2)] == [words] * 2


def test_a_league_table_has_neither_hints_nor_undo_nor_a_division_for_an_aim():
    with shown("league/table") as driver:
        reader = Listener(driver)
        assert "The League. The neighbourhood" in reader.heard()
        assert "Aims" not in reader.everything()
        for key in (pygame.K_z, pygame.K_y):
            assert said_after(driver, reader, pygame.K_h) == "This table plays without hints."
            assert said_after(driver, reader, key) == "This table plays without undo."


def test_the_only_hint_is_said_again(make_driver):
    driver, reader = seated(make_driver, ["3S 5C", "4S 8S"], [(1, "8S")], leader=1)
    driver.key(pygame.K_h)
    driver.run_until(lambda: not driver.scene.player.awaits_hint)
    assert "There is no other move" in said_after(driver, reader, pygame.K_h)


def test_a_card_that_is_moved_says_where_it_is(make_driver):
    driver, reader = seated(make_driver, ["3S 5C 9D", "4S 8S"])
    said_after(driver, reader, pygame.K_RIGHT)
    driver.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=pygame.KMOD_SHIFT)
    assert reader.heard() == "3 of spades, 2 of 3."


def test_last_card_says_whether_it_is_on(make_driver):
    driver, reader = seated(make_driver, ["3S 5C", "4S 8S"], rules="classic,last_card=declare")
    heard = [said_after(driver, reader, pygame.K_l) for _ in range(2)]
    assert heard == ["Last card! Yes.", "Last card! No."]


@pytest.mark.parametrize("mod", [0, pygame.KMOD_SHIFT])
def test_tab_comes_round_to_the_hand(make_driver, mod):
    driver, reader = seated(make_driver, ["3S 5C 9D", "4S 8S"])
    driver.key(pygame.K_RIGHT)
    names = []
    for _ in range(sum(control.focusable for control in driver.scene.controls.all) + 1):
        driver.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=mod)
        driver.step()
        names.append(reader.focused.name)
    assert len(set(names)) == len(names)
    assert names[-1].startswith("3 of spades")


@pytest.mark.parametrize("withheld", [False, True])
def test_the_offer_to_pass_is_said_once_and_only_to_its_person(make_driver, withheld):
    moves = [(1, "8S"), (0, "pass"), (1, "9S"), (0, "pass"), (1, "KS")]
    driver = make_driver(record=written(["3S 5C", "4S 6D 8S 9S KS"], moves, leader=1))
    driver.app.listeners.update(["Tâm"] * withheld)
    reader = Listener(driver)
    wait_for_turn(driver)
    assert driver.scene.find("auto-pass")
    offer = "Pass for you whenever you have no answer? Tab reaches the answers: Yes, always. No."
    heard = reader.heard() + said_after(driver, reader, pygame.K_b)
    assert heard.count(offer) == heard.count("no answer") == (not withheld)


def test_a_press_that_comes_too_soon_or_too_late_says_so(make_driver):
    driver, reader = seated(make_driver, ["3S 5C", "4S 8S"], [(1, "8S")], leader=1)
    guard = driver.scene.controls.guard
    guard.show(())
    driver.scene.rebuild_widgets()
    assert said_after(driver, reader, pygame.K_p) == "That was too soon. Press it again."
    driver.run(0.6, dt=0.3)
    driver.key(pygame.K_p)
    settle(driver)
    assert said_after(driver, reader, pygame.K_p) == "The game is over."


def test_a_key_that_must_wait_for_an_answer_repeats_the_question_and_not_a_hint(make_driver):
    driver = make_driver(record=dealt("sam", "pb", leader=0))
    reader = Listener(driver)
    wait_for_turn(driver)
    driver.key(pygame.K_h)
    driver.run_until(lambda: not driver.scene.player.awaits_hint)
    assert said_after(driver, reader, pygame.K_y) == "Will you call Sâm?"


def test_an_earlier_notice_does_not_hide_an_early_pass(make_driver):
    record = written(["3S 5C", "4S 8S", "6S 7D"], [(1, "4S")], leader=1)
    driver = make_driver(record=record, speed=0.25)
    reader = Listener(driver)
    driver.scene.controls.guard.drop()
    assert "Sorted" in said_after(driver, reader, pygame.K_s)
    assert "You will pass when your turn comes" in said_after(driver, reader, pygame.K_p)
