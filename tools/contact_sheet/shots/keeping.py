"""Backups, removing and merging people, and opening someone else's game."""

from random import Random

from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.places import MergePerson, OfferBack, Place, RemovePerson
from game.scenes.backups import UnsavedDialog
from game.storage.backup import back_up_automatically
from game.storage.profiles import Profile
from tests.driver import Driver
from tools.contact_sheet.catalogue import Shot
from tools.sample_games import fill_history, sample_match


def _family(driver: Driver) -> list[Profile]:
    store = driver.app.store
    fill_history(store, 7)
    lan, minh, _grandmother = people = store.profiles.all()
    store.progress_of(lan.id).finish_lesson("bombs")
    store.profiles.remove(minh.id)
    driver.go(Place.PLAYERS)
    return people


def _backups(driver: Driver) -> None:
    back_up_automatically(driver.app.store.data)
    driver.go(Place.BACKUPS)


def _someone_elses(driver: Driver) -> None:
    seats = Seat("Nguyễn Thị Ánh", profile="far"), Seat("Bà Tư", "hard")
    driver.drop(driver.app.store.export(sample_match(PRESETS["southern"], seats, 1, Random(1))))


def _unsaved(driver: Driver) -> None:
    driver.push(UnsavedDialog(driver.app, driver.app.store, driver.app.stop))


SHOTS: dict[str, Shot] = {
    "backups": _backups,
    "removed": _family,
    "remove": lambda driver: driver.go(RemovePerson(_family(driver)[0].id)),
    "merge": lambda driver: driver.go(MergePerson(_family(driver)[0].id)),
    "same-person": lambda driver: driver.go(OfferBack(_family(driver)[1].id, bool)),
    "someone-elses": _someone_elses,
    "unsaved": _unsaved,
}
