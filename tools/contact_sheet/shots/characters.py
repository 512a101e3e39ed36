"""The characters: their page, their seats and their talk."""

from functools import partial

from game.characters import roster
from game.engine.record import Goal, Length, Record, Seat
from game.modes import seating
from game.places import CharacterCard, InviteCharacter, PlayOn
from tests.driver import Driver
from tests.session.records import dealt, written
from tests.table.playing import play_cards, settle
from tools.contact_sheet.catalogue import Shot


def with_cast(record: Record, person: Seat, *names: str) -> Record:
    return record._replace(seats=(person, *(roster()[name].seat for name in names)))


def meet(driver: Driver, *names: str) -> None:
    """Win a short game against them."""
    record = written(["3S", "4S 5S", "6S 7S", "8S 9S"][: len(names) + 1])
    record = record._replace(goal=Goal(Length.GAMES, 1))
    driver.go(PlayOn(with_cast(record, seating.enrolled_learner(driver.app.store), *names)))
    driver.run_until(lambda: driver.scene.hand and driver.scene.screen.calling)
    play_cards(driver, "3S")
    settle(driver)
    driver.click("details")
    driver.click("leave")
    driver.wait_for_storage()


def _card(name: str, driver: Driver) -> None:
    meet(driver, "co-hoa", "ong-quach", "ba-hai")
    driver.go(CharacterCard(name))
    driver.wait_for_storage()


def _setup(driver: Driver) -> None:
    driver.go(InviteCharacter("ba-tu"))
    driver.choose("level-2", "hard")


def _talk(driver: Driver) -> None:
    person = seating.enrolled_learner(driver.app.store)
    driver.go(PlayOn(with_cast(dealt("southern", leader=1), person, "chu-lam", "ba-ly", "kevin")))
    driver.wait_for_storage()
    driver.run_until(lambda: len(driver.scene.effects.speech.bubbles) == 3)
    driver.step()


SHOTS: dict[str, Shot] = {
    "card": partial(_card, "ong-quach"),
    "stranger": partial(_card, "u-thom"),
    "setup": _setup,
    "talk": _talk,
}
