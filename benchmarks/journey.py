"""How long the journey's screens take to appear and to move, in a real window at 1920×1080."""

import time
from collections.abc import Callable
from statistics import median, quantiles

from benchmarks._table import window
from benchmarks.figure import Figure
from benchmarks.frames import BUDGET, HD, frames
from game.modes.seating import enrolled_learner
from game.places import Journey, Place
from game.ui.surface_cache import rescale_caches
from tests.driver import Driver
from tests.journey.travelling import attempt, travel_to


def _first_frame(driver: Driver, opening: Callable[[], object]) -> float:
    """From the click until the display has the pixels."""
    start = time.perf_counter()
    opening()
    driver.step()
    return 1000 * (time.perf_counter() - start)


def _from_the_menu(driver: Driver) -> float:
    """With no picture left over from an earlier visit."""
    rescale_caches(1.0)
    rescale_caches(driver.app.theme.unit)
    driver.go(Place.MENU)
    frames(driver, 0.5)
    return _first_frame(driver, lambda: driver.app.go(Journey()))


def measure() -> list[Figure]:
    with window(HD) as driver:
        store = driver.app.store
        person = enrolled_learner(store).profile
        travel_to(store, person, "overseas-3")
        firsts = [_from_the_menu(driver) for _ in range(9)]
        attempt(store, person, "overseas-3", (0, 1, 2), shown=False)
        driver.go(Journey())
        stars = frames(driver, 5)
        driver.app.pop()
        driver.step()
        walk = frames(driver, 6)
        at_rest = len(frames(driver, 1))
        stop = _first_frame(driver, driver.find("onward").activate)
    return [
        Figure("The map's first frame, median of 9", median(firsts), "ms", at_most=50),
        Figure("The map's first frame, slowest", max(firsts), "ms"),
        Figure("The marker travelling: 99% under", _most(walk), "ms", at_most=BUDGET),
        Figure("Frames drawn in a second at rest", at_rest, "", at_most=0),
        Figure("The stars: 99% under", _most(stars), "ms", at_most=BUDGET),
        Figure("A stop's first frame", stop, "ms"),
    ]


def _most(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]
