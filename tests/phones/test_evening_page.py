"""What the host's choices do to a page in a real browser."""

from dataclasses import replace

from game.scenes.phones.knock import KnockDialog
from tests.evening.family import gather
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


def test_a_phone_that_is_turned_away_is_told(driver, phone):
    room, _phones = gather(driver, 0, 2)
    room.live.deal()
    late = phone(driver, room.phones.room.link(""))
    late.tap(".person")
    late.wait_to_read("#panel h1", "Waiting for the host")
    driver.run_until(lambda: isinstance(driver.scene, KnockDialog), dt=0.3)
    driver.click("turn-away")
    late.wait_to_read(".problem", "The host did not let you in")
