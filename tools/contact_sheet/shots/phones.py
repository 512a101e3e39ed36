"""The computer's screens for playing with phones."""

from game.phones.guests import ANYONE
from game.places import Place
from game.scenes.phones.joining import PATIENCE_SECONDS
from tests.driver import Driver
from tests.phones.devices import Device, open_table
from tests.session.records import dealt
from tools.contact_sheet.catalogue import Shot


def _nobody_yet(driver: Driver) -> None:
    driver.go(Place.PHONES)
    driver.step(PATIENCE_SECONDS + 1)


def _lobby(driver: Driver) -> None:
    device = Device(driver, driver.go(Place.PHONES).lobby.room.link(ANYONE))
    device.join()
    device.send("sit", name="Nguyễn Thị Ánh Tuyết")
    driver.click("add-bot")
    driver.click("add-person")
    driver.move((1, 1))


def _help(driver: Driver) -> None:
    driver.go(Place.PHONES)
    driver.click("help")


def _knock(driver: Driver) -> None:
    room = driver.go(Place.PHONES).lobby.room
    code = room.guests.invitations[ANYONE].code
    Device(driver, room.link(ANYONE)).send("join", code=code, name="W" * 40)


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
    "nobody-yet": _nobody_yet,
    "lobby": _lobby,
    "help": _help,
    "knock": _knock,
    "claiming": _claiming,
    "seats": _seats,
}
