"""What the host's choices do to a page in a real browser."""

from dataclasses import replace

import pytest

from game.scenes.phones.knock import KnockDialog
from tests.evening.family import gather, play_out
from tests.phones.devices import until


def test_a_phone_takes_its_owners_language_and_can_still_choose_another(driver, phone, lobby):
    lan, profiles = phone(driver, lobby.room.link("")), driver.app.store.profiles
    lan.sit_as("Lan")
    profiles.update(replace(profiles.all()[0], language="vi"))
    until(driver, lambda: lan.has("html[lang=vi]"), dt=0.3)
    lan.wait_to_read("#bench-status h1", "Bạn")
    lan.press("language")
    lan.wait_to_read("#bench-status h1", "You are in the next game")
    profiles.update(replace(profiles.all()[0], name="Lan Anh"))
    lan.wait_to_read("#bench-status .places", "Lan Anh", dt=0.3)
    assert lan.has("html[lang=en]")


@pytest.mark.parametrize("engine", ["chromium"])
def test_scores_lists_every_game_and_explains_the_one_that_is_tapped(driver, phone):
    room, _phones = gather(driver, 0, 1)
    lan = phone(driver, room.phones.room.link(""))
    lan.sit_as("Lan")
    room.live.deal()
    play_out(room.live.tables[0].host)
    room.live.deal()
    lan.tap("#open-scores")
    lan.tap('#sheet [data-game="1"]')
    lan.wait_to_read("#sheet-title", "Game 1 · ")
    assert len(lan.texts("#sheet .result > li")) == 4
    lan.tap("#sheet .back")
    room.live.change(lambda evening: evening.corrected(0, struck=True))
    lan.wait_to_read("#sheet .games", "Struck out")


def test_a_phone_that_is_turned_away_is_told(driver, phone):
    room, _phones = gather(driver, 0, 2)
    room.live.deal()
    link = room.phones.room.link("")
    late = phone(driver, link)
    late.tap(".person")
    late.wait_to_read("#panel h1", "Waiting for the host")
    driver.run_until(lambda: isinstance(driver.scene, KnockDialog), dt=0.3)
    driver.click("turn-away")
    late.wait_to_read(".problem", "The host did not let you in")
    guests = room.phones.room.guests
    before = set(guests.players)
    late.page.evaluate("link => { setTimeout(() => location.assign(link), 100); }", link)
    until(driver, lambda: set(guests.players) - before)  # The page cannot be read as it loads.
    late.wait_to_read("#panel h1", "Who is playing?")


def test_a_phone_asks_before_it_gives_up_its_owner(driver, phone):
    room, _phones = gather(driver, 0, 1)
    lan = phone(driver, room.phones.room.link(""))
    lan.sit_as("Lan")
    lan.wait_for("[data-term]")  # The guide's terms redraw the page, and its buttons wait again.
    lan.press("stand")
    lan.wait_to_read("#sheet-title", "Are you Lan?")
    lan.press("stay")
    until(driver, lambda: not lan.has("#sheet"))
    lan.press("stand")
    assert len(room.live.evening.present) == 2
    lan.press("disown")
    lan.wait_to_read("#panel h1", "Who is playing?")
    assert len(room.live.evening.present) == 1


@pytest.mark.parametrize("engine", ["chromium"])
def test_a_phone_says_goodbye_to_someone_who_goes_home_and_can_join_again(driver, phone):
    room, _phones = gather(driver, 0, 1)
    lan = phone(driver, room.phones.room.link(""))
    lan.sit_as("Lan")
    room.live.deal()
    room.live.change_guest(room.live.evening.present[-1], here=False)
    lan.wait_to_read("#panel h1", "Goodbye, Lan")
    assert lan.text('[data-action="sure"]') == "Join again"
    lan.press("sure")
    lan.wait_to_read("#panel h1", "Who is playing?")
