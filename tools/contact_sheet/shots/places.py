"""A game in each place, and the gallery from which one is chosen."""

from collections.abc import Callable
from functools import partial

from game.places import Place
from game.ui.art import PLACES
from tests.driver import Driver
from tools.contact_sheet.shots import table


def _playing_at(name: str, driver: Driver) -> None:
    driver.app.change_settings(table=name)
    table.SHOTS["table-answering"](driver)
    driver.app.change_settings(tracker=False)


def _gallery(chosen: str, driver: Driver) -> None:
    driver.app.change_settings(table=chosen)
    driver.go(Place.SETTINGS)
    driver.choose("tabs", "look")


SHOTS: dict[str, Callable[[Driver], None]] = {
    **{name: partial(_playing_at, name) for name in (*PLACES, "jade")},
    "gallery": partial(_gallery, "market"),
    "cloths": partial(_gallery, "indigo"),
}
