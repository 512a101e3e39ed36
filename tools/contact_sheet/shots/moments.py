"""The table's moments. Each of `STARTS` stops as its moment begins, for `tools.filmstrips`."""

from collections.abc import Callable
from functools import partial

from game.engine.record import Goal, Length
from game.places import PlayOn
from tests.driver import Driver
from tests.session.records import dealt, written
from tests.table.playing import play_cards, settle

_SOUTHERN = "southern,instant=none"
_BOMBS = ("9S 9C 9D 9H 3D KH", "2H 4D 7H JC", "5S 5C 6S 6C 7S 7C 3C 2S", "4H 8D QD")
_SHORT = ("9S JH", "2H 4D 5S JC 2S", "3C 4C 10S KD KH", "4H 6D QD")
_ONE_ROUND = [(1, "4D"), (2, "10S"), (3, "QD"), (0, "pass"), (1, "pass"), (2, "pass"), (3, "4H")]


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
}


def _partway(name: str, seconds: float, driver: Driver) -> None:
    STARTS[name](driver)
    driver.run(seconds, 0.1)


def _settled(driver: Driver) -> None:
    STARTS["rot"](driver)
    settle(driver)
    driver.run(0.5, 0.1)


def _next_seats(driver: Driver) -> None:
    _settled(driver)
    driver.click("seats")


def _podium(driver: Driver) -> None:
    driver.app.go(PlayOn(dealt("southern", "bbbb", seed=3, goal=Goal(Length.GAMES, 3))))
    for way in ("next", "next", "podium"):
        driver.step()
        driver.run_until(lambda: driver.find("details"), seconds=4000, dt=10)
        driver.click(way)
    driver.run(4, 0.5)


def _score_sheet(driver: Driver) -> None:
    _podium(driver)
    driver.click("sheet")


SHOTS: dict[str, Callable[[Driver], None]] = {
    "over-chop": partial(_partway, "over-chop", 0.5),
    "frozen": partial(_partway, "frozen", 2.2),
    "rot": partial(_partway, "rot", 4.4),
    "settled": _settled,
    "next-seats": _next_seats,
    "podium": _podium,
    "score-sheet": _score_sheet,
}
