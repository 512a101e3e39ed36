"""How long the journey's screens take to move, in a real window at 1920×1080."""

from benchmarks._table import window
from benchmarks.figure import Figure
from benchmarks.frames import BUDGET, HD, frames, percentile
from game.modes.seating import enrolled_learner
from game.places import Journey
from tests.journey.travelling import attempt, travel_to


def measure() -> list[Figure]:
    with window(HD) as driver:
        store = driver.app.store
        person = enrolled_learner(store).profile
        travel_to(store, person, "overseas-3")
        attempt(store, person, "overseas-3", (0, 1, 2), shown=False)
        driver.go(Journey())
        stars = frames(driver, 5)
        driver.app.pop()
        driver.step()
        walk = frames(driver, 6)
        at_rest = len(frames(driver, 1))
    return [
        Figure("The marker travelling: 99% under", percentile(walk, 0.99), "ms", at_most=BUDGET),
        Figure("Frames drawn in a second at rest", at_rest, "", at_most=0),
        Figure("The stars: 99% under", percentile(stars, 0.99), "ms", at_most=BUDGET),
    ]
