"""The characters in the window: their page, their seats and their bubbles."""

import json

import pygame
import pytest

from game.characters import roster
from game.engine.record import Seat
from game.engine.record_json import record_to_json
from game.i18n.characters import words_of
from game.i18n.language import LANGUAGES
from game.modes import seating
from game.modes.acquaintance import Acquaintance
from game.places import CharacterCard, InviteCharacter, Place, PlayOn
from game.scenes.characters import CharactersScene
from tests.session.records import written
from tests.table.playing import play_cards, play_to_result
from tools.contact_sheet.shots.characters import meet, with_cast


def seated(driver):
    return [(seat.name, seat.character) for seat in driver.app.store.current_match().seats[1:]]


def said(driver):
    return [each.words for each in driver.scene.effects.speech.bubbles.values() if each.words]


def test_a_stranger_is_only_hinted_at_until_a_game_is_finished_together(driver):
    aunt = roster()["co-hoa"]
    driver.go(Place.CHARACTERS)
    driver.click("co-hoa")
    texts = driver.texts()
    assert {words_of(aunt).hint, "5 of 24 met", "Bà Tư"} <= set(texts)
    assert not {aunt.name, words_of(aunt).story, str(aunt.rating)} & set(texts)
    assert driver.find("seat") is None
    meet(driver, "co-hoa")
    driver.go(CharacterCard("co-hoa"))
    driver.run_until(lambda: "1 game: ahead in 1, behind in 0" in driver.texts())
    assert {words_of(aunt).story, words_of(aunt).play, "6 of 24 met"} <= set(driver.texts())
    driver.click("seat")
    driver.click("deal")
    assert ("Cô Hoa", "co-hoa") in seated(driver)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_fits_at_the_largest_text(make_driver, language):
    driver = make_driver(language=language, text_size=1.25)
    known = Acquaintance(tuple(roster().values()), {})
    page = driver.push(CharactersScene(driver.app, lambda: known, print))
    for page.chosen in roster().values():
        page.refresh()
        assert driver.faults() == []


def test_what_one_person_has_met_is_not_known_to_another(driver):
    meet(driver, "co-hoa")
    store = driver.app.store
    store.choose_person(store.profiles.add("Minh", "dog", "sky").id)
    driver.go(Place.CHARACTERS)
    driver.wait_for_storage()
    assert "5 of 24 met" in driver.texts()


def test_characters_and_plain_levels_share_a_table_that_is_remembered(driver):
    driver.go(Place.SETUP)
    driver.choose("level-1", "hard")
    driver.choose("level-3", "normal")
    driver.click("cast-2")
    driver.click("ba-tu")
    driver.click("seat")
    driver.choose("level-3", "easy")
    driver.choose("bot-3", roster()["anh-teo"].seat)
    driver.click("cast-3")
    driver.click("ba-tu")
    assert not driver.find("seat").enabled
    driver.key(pygame.K_ESCAPE)
    driver.click("deal")
    table = [("Sấm", ""), ("Bà Tư", "ba-tu"), ("Anh Tèo", "anh-teo")]
    assert seated(driver) == table
    driver.go(Place.MENU)
    driver.go(Place.SETUP)
    driver.choose("level-3", "hard")
    driver.click("deal")
    assert seated(driver) == [*table[:2], ("Chớp", "")]


def test_a_character_sits_with_a_person_of_the_same_name_and_face(driver):
    driver.app.store.profiles.add("Bà Tư", "grandmother", "pink")
    driver.go(InviteCharacter("ba-tu"))
    driver.click("deal")
    driver.go(Place.MENU)
    driver.go(Place.LAST_TABLE)
    assert ("Bà Tư", "ba-tu") in seated(driver)


def test_a_record_with_an_unknown_character_plays_to_its_end(driver, tmp_path):
    stranger = Seat("Chú Chín", "normal", avatar="../ferryman", character="../chu-chin")
    record = written(["3S 5S 9H", "4S 6C 7D"])._replace(seats=(Seat("Lan"), stranger))
    (path := tmp_path / "game.json").write_text(json.dumps(record_to_json(record)))
    driver.drop(path)
    driver.run_until(lambda: driver.app.router.host)
    play_to_result(driver)
    assert driver.match.seats[1] == stranger
    assert any(move.seat == 1 for move in driver.match.game.moves)


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize("plain", [True, False])
def test_the_switch_in_settings_silences_characters_and_plain_bots(driver, on, plain):
    if not on:
        driver.go(Place.TABLE_SETTINGS)
        driver.click("table_talk")
    record = written(["3S 5S 9H", "4S 6C"])
    if not plain:
        record = with_cast(record, seating.enrolled_learner(driver.app.store), "ba-tu")
    driver.go(PlayOn(record))
    driver.wait_for_storage()
    play_cards(driver, "3S")
    driver.run_until(lambda: len(driver.match.game.moves) == 2)
    driver.run(0.3)
    line = "Just one left!" if plain else "Sit down, dear. Have you eaten?"
    assert said(driver) == [line] * on
