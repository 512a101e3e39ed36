"""The podiums and ceremonies. Each of `STARTS` stops as one begins, for `tools.filmstrips`."""

from functools import partial

import pygame

from game.engine.record import Goal, Length
from game.journey.stops import challenges
from game.modes.seating import enrolled_learner
from game.places import Journey, League, Place, PlayOn
from tests.driver import Driver
from tests.journey.travelling import attempt, travel_to
from tests.league.playing import enter, made_up_deals
from tests.session.records import dealt, written
from tests.table.playing import settle
from tools.contact_sheet.catalogue import Shot
from tools.contact_sheet.shots.evening import played


def _match(driver: Driver) -> None:
    driver.app.go(PlayOn(dealt("southern", "bbbb", seed=3, goal=Goal(Length.GAMES, 3))))
    for way in ("next", "next", "podium"):
        driver.step()
        driver.run_until(lambda: driver.find("details"), seconds=4000, dt=10)
        driver.click(way)


def _pair(winners: str, driver: Driver) -> None:
    """Two players with long names. `winners` has the seat that wins each game."""
    records = [written(["3S", "4S"], [(int(n), f"{3 + int(n)}S")], leader=int(n)) for n in winners]
    names = "Nguyễn Thị Phương Thảo", "Maximiliana Wolfeschlegel"
    seats = tuple(
        seat._replace(name=name) for seat, name in zip(records[0].seats, names, strict=True)
    )
    games = tuple(record.games[0] for record in records)
    driver.go(
        PlayOn(records[0]._replace(seats=seats, games=games, goal=Goal(Length.GAMES, len(games))))
    )
    settle(driver)
    driver.click("podium")


def _evening(people: int, tables: int, driver: Driver) -> None:
    played(driver, people, tables)
    driver.go(Place.STANDINGS)
    driver.click("end")
    driver.click("yes")


def _season(division: int, deals: int, edge: int, driver: Driver) -> None:
    """The last deal's results come in while the League's page is covered."""
    store, every = driver.app.store, made_up_deals(deals, edge)
    season = enter(store, division, every[:-1])
    driver.go(League())
    driver.click("how")
    store.league.add_deal(season, deals - 1, every[-1])
    driver.key(pygame.K_ESCAPE)


def _tet(driver: Driver) -> None:
    store, final = driver.app.store, list(challenges())[-1]
    person = enrolled_learner(store).profile
    travel_to(store, person, final)
    attempt(store, person, final, (0, 2), shown=False)
    driver.go(Journey())


def _stars(driver: Driver) -> None:
    person = enrolled_learner(driver.app.store).profile
    travel_to(driver.app.store, person, "market-3")
    attempt(driver.app.store, person, "market-3", (0, 2), shown=False)
    driver.go(Journey())


STARTS: dict[str, Shot] = {
    "podium": _match,
    "podium-tie": partial(_pair, "01"),
    "podium-comeback": partial(_pair, "11000"),
    "evening": partial(_evening, 16, 4),
    "evening-small": partial(_evening, 7, 1),
    "promotion": partial(_season, 1, 30, 2),
    "title": partial(_season, 3, 42, 5),
    "stars": _stars,
    "tet": _tet,
}


def _ended(name: str, driver: Driver) -> None:
    STARTS[name](driver)
    driver.run(16, 8)


def _score_sheet(driver: Driver) -> None:
    _ended("podium-comeback", driver)
    driver.click("sheet")


SHOTS: dict[str, Shot] = {
    **{
        name: partial(_ended, name)
        for name in ("podium", "podium-tie", "evening", "promotion", "title")
    },
    "score-sheet": _score_sheet,
}
