"""The map, a stop, a table with its aims, the stars and the prizes."""

from collections.abc import Callable

from game.journey.stops import challenges, stops
from game.modes.seating import enrolled_learner
from game.places import Journey, JourneyTable, Place
from tests.driver import Driver
from tests.journey.travelling import attempt, travel_to
from tools.contact_sheet.catalogue import Shot


def _at(challenge: str, then: Callable[[Driver, str], object] | None = None) -> Shot:
    """With every match before that one won."""

    def shot(driver: Driver) -> None:
        person = enrolled_learner(driver.app.store).profile
        travel_to(driver.app.store, person, challenge)
        driver.go(Journey())
        driver.run(3, dt=1.5)
        if then:
            then(driver, person)

    return shot


def _stop(name: str, bad_runs: int = 0, chosen: str = "") -> Callable[[Driver, str], None]:
    def then(driver: Driver, person: str) -> None:
        for _ in range(bad_runs):
            attempt(driver.app.store, person, chosen, (), luck=20)
        driver.click(f"stop-{name}")
        if chosen:
            driver.click(chosen)

    return then


def _table(challenge: str) -> Shot:
    def then(driver: Driver, person: str) -> None:
        for _ in range(2):
            attempt(driver.app.store, person, challenge, (), luck=20)
        driver.go(JourneyTable(challenge))
        driver.run(4, dt=1)

    return _at(challenge, then)


def _stars(challenge: str, stars: tuple[int, ...], luck: int = 50) -> Shot:
    def then(driver: Driver, person: str) -> None:
        attempt(driver.app.store, person, challenge, stars, luck, shown=False)
        driver.go(Journey())
        driver.run(9, dt=3)

    return _at(challenge, then)


def _hinted(driver: Driver, _person: str) -> None:
    driver.go(JourneyTable("kitchen-1"))
    driver.match.mark_assisted()
    driver.run(4, dt=1)


def _hinted_win(driver: Driver, person: str) -> None:
    _hinted(driver, person)
    driver.app.store.journey.decide(driver.match.record.id, (0,), 50)
    driver.go(Journey())
    driver.run(9, dt=3)


def _menu(driver: Driver, _person: str) -> None:
    driver.go(Place.MENU)
    driver.run(0.2)


def _looks(driver: Driver, _person: str) -> None:
    driver.go(Place.SETTINGS)
    driver.choose("tabs", "look")
    driver.click("table-plain")
    driver.move("table-marble")


def _portraits(driver: Driver, _person: str) -> None:
    driver.go(Place.PLAYERS)
    driver.click("edit-0")


def _gifts(driver: Driver) -> None:
    _stars(_LAST, (0, 2))(driver)
    driver.click("onward")
    driver.run(6, dt=3)


_LAST = list(challenges())[-1]
SHOTS: dict[str, Shot] = {
    "map-start": _at("kitchen-1"),
    "map": _at("quarter-2"),
    "menu": _at("cafe-2", _menu),
    "stop-first": _at("kitchen-1", _stop("kitchen")),
    "stop-champion": _at("hall-3", _stop("hall", 2, "hall-3")),
    "stop-crowded": _at("tet-3", _stop("tet")),
    "stop-ahead": _at("kitchen-2", _stop(stops()[-1].id)),
    "table": _table("quarter-3"),
    "stars": _stars("kitchen-1", (0, 1)),
    "table-hinted": _at("kitchen-1", _hinted),
    "stars-hinted": _at("kitchen-1", _hinted_win),
    "stars-champion": _stars("market-3", (0, 2)),
    "stars-bad-cards": _stars("cafe-2", (), luck=24),
    "ending": _stars(_LAST, (0, 2)),
    "ending-gifts": _gifts,
    "stop-challenge": _at("kitchen-2", _stop("lake")),
    "stop-not-reached": _at("kitchen-2", _stop("lake", 0, "lake-1")),
    "locked-looks": _at("cafe-2", _looks),
    "portraits": _at("cafe-2", _portraits),
    "prizes": _at("teahouse-1", lambda driver, _person: driver.click("prizes")),
}
