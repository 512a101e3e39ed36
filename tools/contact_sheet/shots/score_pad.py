"""The score pad, for a table with real cards."""

from functools import partial

from game.engine.rules import parse_rules
from game.evening.lineup import with_real_cards, with_tables
from game.places import Place
from tests.driver import Driver
from tests.evening.family import enrol
from tools.contact_sheet.catalogue import Shot

_ORDER = "face-1 face-0 face-3"
_CHOP = "add-chop other-0 seat-1 prize-red-two prize-quad"


def _room(driver: Driver, rules: str = "southern", people: int = 6, tables: int = 1) -> None:
    profiles, room = enrol(driver.app.store, people), driver.go(Place.EVENING)
    room.live.change(lambda evening: with_tables(evening, tables))
    room.live.set(rules=parse_rules(rules))
    for number in range(tables):
        room.live.change(partial(with_real_cards, number=number, real=True))
    for profile in profiles:
        room.live.change_guest(profile.id)
    room.tab = "tables"
    driver.step()


def _pad(taps: str, rules: str, driver: Driver, people: int = 6, tables: int = 1) -> None:
    _room(driver, rules, people, tables)
    driver.click("deal")
    for name in taps.split():
        assert driver.scene.pad.tap(name), name
    driver.step()


SHOTS: dict[str, Shot] = {
    "room": _room,
    "four-tables": partial(_room, people=16, tables=4),
    "saved": partial(_pad, f"{_ORDER} save", "southern"),
    "chop": partial(_pad, f"{_ORDER} {_CHOP}", "southern"),
    "priced": partial(_pad, f"{_ORDER} {_CHOP} add add-rot prize-black-two add", "southern"),
    "counting": partial(_pad, "face-2 left-3 left-13", "northern,cheating=true,cover=true"),
    "misfit": partial(_pad, "add-frozen seat-0 face-0 face-1 face-2", "southern"),
    "games": partial(_pad, f"{_ORDER} save plain {_ORDER} save page-games", "southern"),
    "correcting": partial(_pad, "face-0 left-1 left-4 left-10 save page-games game-0", "sam"),
    "two": partial(_pad, "face-0 save face-1", "classic", people=2),
    "adjust": partial(_pad, "page-adjust person-2 by+5 person-4 by-1", "sam", people=16, tables=4),
}
