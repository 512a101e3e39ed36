"""A family evening, from an empty room to its podium."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.evening.lineup import with_tables
from game.evening.model import Knockout, ScoredGame
from game.phones.guests import ANYONE
from game.places import Place
from game.scenes.phones.joining import PATIENCE_SECONDS
from tests.driver import Driver
from tests.evening.family import RULES, enrol, play_out
from tests.phones.devices import Device
from tools.contact_sheet.catalogue import Shot


def _gathered(driver: Driver, people: int, tables: int = 1) -> Any:
    profiles = enrol(driver.app.store, people)
    room = driver.go(Place.EVENING)
    room.live.change(lambda evening: with_tables(evening, tables)._replace(rules=RULES))
    for number, profile in enumerate(profiles):
        room.live.change_guest(profile.id, on_phone=number > 1, head_start=5 * (number == 5))
    return room


def played(driver: Driver, people: int, tables: int, last_moves: int = 1000) -> Any:
    room = _gathered(driver, people, tables)
    for moves in (1000, last_moves):
        room.live.deal()
        for table in room.live.tables.values():
            play_out(table.host, moves)
    room.tab = "tables"
    driver.step()
    return room


def _knockout(driver: Driver, rounds: int) -> None:
    """Sixteen people, whose first round has ties at every table."""
    room = _gathered(driver, 16, 4)
    live = room.live
    live.set(knockout=Knockout())
    for _round in range(rounds):
        live.deal()
        for table in live.tables.values():
            play_out(table.host)
        live.set(games=tuple(_tied(game) if rounds == 1 else game for game in live.evening.games))
    driver.step()
    driver.go(Place.EVENING).tab = "tables"
    room.refresh()


def _tied(game: ScoredGame) -> ScoredGame:
    return game._replace(places=tuple(min(place, 2) for place in game.places))


def _nobody_yet(driver: Driver) -> None:
    driver.go(Place.EVENING)
    driver.step(PATIENCE_SECONDS + 1)


def _people(driver: Driver) -> None:
    room = _gathered(driver, 16)
    store, first = driver.app.store, room.live.evening.present[0]
    store.profiles.update(replace(store.profiles.value[first], language="vi"))
    room.live.change_guest(room.live.evening.present[3], here=False)
    driver.step()


def _dialog(control: str, driver: Driver) -> None:
    _gathered(driver, 6)
    driver.step()
    driver.click(control)


def _knock(driver: Driver) -> None:
    room = driver.go(Place.EVENING).phones.room
    code = room.guests.invitations[ANYONE].code
    Device(driver, room.link(ANYONE)).send("join", code=code, name="W" * 40)


def _then(place: Place, driver: Driver) -> None:
    played(driver, 7, 1)
    driver.go(place)


def _game_over(driver: Driver) -> None:
    _gathered(driver, 6)
    driver.step()
    driver.click("deal")
    play_out(driver.app.router.host)
    driver.run_until(lambda: driver.scene.find("standings"), dt=0.5)


SHOTS: dict[str, Shot] = {
    "nobody-yet": _nobody_yet,
    "people": _people,
    "person": partial(_dialog, "edit-1"),
    "options": partial(_dialog, "options"),
    "help": partial(_dialog, "help"),
    "knock": _knock,
    "one-table": partial(played, people=4, tables=1),
    "bench": partial(played, people=10, tables=1),
    "two-tables": partial(played, people=9, tables=2),
    "four-tables": partial(played, people=16, tables=4, last_moves=5),
    "knock-out": partial(_knockout, rounds=1),
    "after-the-final": partial(_knockout, rounds=3),
    "game-over": _game_over,
    "code": partial(_then, Place.PHONES),
    "standings": partial(_then, Place.STANDINGS),
    "past-none": lambda driver: driver.go(Place.EVENINGS),
    "past": partial(_then, Place.EVENINGS),
}
