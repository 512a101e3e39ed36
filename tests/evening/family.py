"""A family for an evening: its people, their phones, and games played to the end at once."""

from typing import Any

from game.engine.rules import parse_rules
from game.engine.view import ONLOOKER, legal_moves
from game.modes.seating import unused_avatar, unused_colour
from game.places import Place
from game.session.bots import ChosenMove
from tests.phones.devices import Device

NAMES = (
    *("Bà Nội", "Nguyễn Thị Ánh Tuyết", "Minh", "Lan", "Khoa", "Bé Bi", "Chú Út", "Thảo"),
    *("Dũng", "Hà", "Phúc", "Quỳnh", "Sơn", "Trâm", "Việt", "Yến"),
)
RULES = parse_rules("southern,instant=none")


def enrol(store: Any, count: int) -> Any:
    profiles = store.profiles
    return [
        profiles.add(n, unused_avatar(profiles), unused_colour(profiles)) for n in NAMES[:count]
    ]


def gather(driver: Any, on_phones: int, on_laptop: int = 0) -> Any:
    """Open the evening with that many people, and return the room and their phones by name."""
    people = enrol(driver.app.store, on_phones + on_laptop)
    room = driver.go(Place.EVENING)
    room.live.set(rules=RULES)
    devices = {}
    for number, person in enumerate(people[:on_phones]):
        device = devices[person.name] = scan(driver, source=f"127.0.0.{number + 2}")
        assert device.send("sit", name=person.name, known=number + 1) == {}
    for person in people[on_phones:]:
        room.live.change_guest(person.id)
    driver.step()
    return room, devices


def scan(driver: Any, **options: Any) -> Any:
    device = Device(driver, driver.app.router.evening.room.link(""), **options)
    assert device.join() == {}
    return device


def play_out(host: Any, moves: int = 1000) -> None:
    """Every seat plays its longest play, or passes, with no clock and no bots."""
    for _ in range(moves):
        if (turn := host.match.view(ONLOOKER).turn) is None:
            return
        move = max(legal_moves(host.match.view(turn)), key=lambda each: each.cards.bit_count())
        host._make([ChosenMove(move, host.match.seats[move.seat].bot)])
