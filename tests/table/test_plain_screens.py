"""Screens say each thing once, in a player's words, and leave one another room."""

from contextlib import contextmanager

import pygame
import pytest

from game.characters import character_at
from game.i18n.characters import words_of
from game.scenes.table.opponents import OpponentCard
from game.ui.widgets import Canvas
from tools.contact_sheet.catalogue import all_shots, staged


@contextmanager
def shown(shot):
    with staged(all_shots()[shot], (960, 600), "en", 1.25) as driver:
        yield driver


def test_a_level_field_gives_its_score_once_and_no_places():
    with shown("league/results-level") as driver:
        texts = driver.texts()
        assert texts.count("\N{MINUS SIGN}2") == 1
        assert not {"Last", "Others’ average"} & set(texts)


def test_a_click_on_a_face_or_a_plate_shows_that_opponents_habit():
    with shown("table/table-opponent") as driver:
        driver.key(pygame.K_ESCAPE)
        board = driver.scene.board
        for seat, room in ((1, board.geometry.portrait), (2, board.geometry.plate)):
            driver.click(room(seat).center)
            assert isinstance(driver.scene, OpponentCard)
            assert words_of(character_at(board.seats[seat])).habit in driver.texts()
            driver.click("close")


@pytest.mark.parametrize(("shot", "text_size"), [("crowded", 1.0), ("answering", 1.25)])
def test_a_toast_keeps_off_the_tracker(shot, text_size):
    """In the largest text, the crowded table's hint takes the tracker's place."""
    with shown(f"table/table-{shot}") as driver:
        driver.app.change_settings(text_size=text_size, tracker=True)
        driver.app.toast("The match is over. Press Enter again to go on.")
        driver.run(0.5, 0.1)
        [tracker] = [each for each in driver.scene.controls.widgets if isinstance(each, Canvas)]
        [(_words, toast)] = driver.app.toasts.places
        assert not toast.colliderect(tracker.rect)


def test_a_first_games_result_gives_a_score_once():
    with shown("table/result-places") as driver:
        texts = driver.texts()
        assert texts.count("+2") == 1
        assert not any(text.startswith("Total") for text in texts)


def test_each_player_has_a_rating_and_stars():
    with shown("shell/players") as driver:
        driver.run_until(lambda: "No rated games" in driver.find("profile-0").name)
        assert "The journey: 0 of" in driver.find("profile-0").name
