"""The table's moments. Each of `STARTS` stops as its moment begins, for `tools.filmstrips`."""

from collections.abc import Callable
from functools import partial

from game.places import PlayOn, TryAgain
from tests.driver import Driver
from tests.session.records import written
from tests.table.playing import play_cards, settle, wait_for_turn

_SOUTHERN = "southern,instant=none"
_BOMBS = ("9S 9C 9D 9H 3D KH", "2H 4D 7H JC", "5S 5C 6S 6C 7S 7C 3C 2S", "4H 8D QD")
_SHORT = ("9S JH", "2H 4D 5S JC 2S", "3C 4C 10S KD KH", "4H 6D QD")
_ONE_ROUND = [(1, "4D"), (2, "10S"), (3, "QD"), (0, "pass"), (1, "pass"), (2, "pass"), (3, "4H")]

_RUN = "6S 7C 8D 9H 10S JS QC KH AH"
_SAM = [
    (0, "sam"),
    (0, "3S 4C 5D 6H 7S"),
    (1, "pass"),
    (0, "KS KC KD"),
    (1, "pass"),
    (0, "2H"),
    (1, "pass"),
]


def _play(cards: str, *record: object, **more: object) -> Callable[[Driver], None]:
    def start(driver: Driver) -> None:
        driver.app.go(PlayOn(written(*record, **more)))
        driver.run_until(lambda: driver.scene.hand and driver.scene.screen.calling)
        driver.run(0.5, 0.1)
        play_cards(driver, cards)

    return start


def _instant_win(driver: Driver) -> None:
    hands = ("3S 4C 5D 6H 7S 9H 10D JS KD 2S 2C 2D 2H", "3C 4D 5S 6S 8C 8D 9S 9C 10S QD KS AH")
    driver.app.go(PlayOn(written(hands)))


def _chop_between_people(driver: Driver) -> None:
    moves = [(1, "2H"), (2, "pass"), (3, "pass")]
    driver.app.go(PlayOn(written(_BOMBS, moves, _SOUTHERN, "ppbb", leader=1)))
    wait_for_turn(driver)
    play_cards(driver, "9S 9C 9D 9H")


STARTS: dict[str, Callable[[Driver], None]] = {
    "chop": _play(
        "9S 9C 9D 9H", _BOMBS, [(1, "2H"), (2, "pass"), (3, "pass")], _SOUTHERN, leader=1
    ),
    "over-chop": _play(
        "9S 9C 9D 9H",
        _BOMBS,
        [(1, "2H"), (2, "5S 5C 6S 6C 7S 7C"), (3, "pass")],
        _SOUTHERN,
        leader=1,
    ),
    "last-card": _play("9S", _SHORT, _ONE_ROUND, _SOUTHERN, leader=1),
    "going-out": _play("JH", ("JH", *_SHORT[1:]), _ONE_ROUND, _SOUTHERN, leader=1),
    "frozen": _play("JH", ("JH", *_SHORT[1:]), [(2, "3C"), (3, "4H")], _SOUTHERN, leader=2),
    "rot": _play("JH", ("JH", *_SHORT[1:]), _ONE_ROUND, f"{_SOUTHERN},scoring=count", leader=1),
    "instant-win": _instant_win,
    "big-hand": _play(
        _RUN, (_RUN, "2H 4D 5C", "3C 4C KD", "4H 6D QD"), [], f"{_SOUTHERN},freeze=false", leader=0
    ),
    "sam": _play("AH", ("3S 4C 5D 6H 7S KS KC KD AH 2H", "4D 5C 8S 9D"), _SAM, "sam,instant=none"),
    "chop-between-people": _chop_between_people,
}


def _partway(name: str, seconds: float, driver: Driver) -> None:
    STARTS[name](driver)
    driver.run(seconds, 0.1)


def _settled(driver: Driver) -> None:
    STARTS["rot"](driver)
    settle(driver)
    driver.run(0.5, 0.1)


def _retried(driver: Driver) -> None:
    record = written(
        ("JH", *_SHORT[1:]), [*_ONE_ROUND, (0, "JH")], "southern,scoring=count", leader=1
    )
    driver.app.go(TryAgain(record, 0, len(_ONE_ROUND)))
    wait_for_turn(driver)
    play_cards(driver, "JH")
    driver.run_until(lambda: driver.find("again"), dt=0.2)
    driver.run(0.5, 0.1)


def _next_seats(driver: Driver) -> None:
    _settled(driver)
    driver.click("details")
    driver.click("seats")


SHOTS: dict[str, Callable[[Driver], None]] = {
    "over-chop": partial(_partway, "over-chop", 1.0),
    "big-hand": partial(_partway, "big-hand", 1.2),
    "frozen": partial(_partway, "frozen", 2.2),
    "rot": partial(_partway, "rot", 4.4),
    "settled": _settled,
    "retried": _retried,
    "next-seats": _next_seats,
}
