"""The computer's screens for one match with hands on phones."""

from game.places import Place
from tests.driver import Driver
from tests.phones.devices import Device, open_table
from tests.session.records import dealt
from tools.contact_sheet.catalogue import Shot


def _claiming(driver: Driver) -> None:
    links = open_table(driver, dealt(who="ppbp"))
    Device(driver, links[1]).join()


def _seats(driver: Driver) -> None:
    for link in open_table(driver, dealt(who="pppp")).values():
        Device(driver, link).join()
    driver.step()
    driver.go(Place.PHONES)
    for control in ("phone-1", "here-2", "bot-3"):
        driver.click(control)
    driver.move((1, 1))


SHOTS: dict[str, Shot] = {
    "claiming": _claiming,
    "seats": _seats,
}
