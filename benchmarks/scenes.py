"""The first frame of each scene, in a real window at 1920×1080, from the click to the pixels.

Each visit starts from the menu with no picture left over from an earlier one. A scene may put off
pictures while it fades in, so the figure is the slowest frame of that fade, the first included.
The target is for the first visit, which also loads code and files.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks._table import against_experts, window
from benchmarks.figure import Figure
from benchmarks.frames import HD, frames
from game.engine.record import Goal, Length
from game.engine.rules import PRESETS
from game.engine.themes import Theme
from game.evening.lineup import with_real_cards
from game.modes.seating import enrolled_learner
from game.places import Destination, Place, PlayOn, StandingPage, ThemePage
from game.ui.surface_cache import rescale_caches
from tests.driver import Driver
from tests.journey.travelling import travel_to
from tests.league.playing import enter, made_up_deals
from tests.session.records import dealt
from tests.table.playing import settle
from tools.contact_sheet.shots.moments import SHOTS
from tools.sample_games import fill_history, sample_match

LIMIT, RUNS = 50, 3
Step = str | Callable[[Driver], object]
"""A control to click, or anything else to do."""


def _at_a_table(driver: Driver) -> None:
    driver.app.go(PlayOn(against_experts(1)))


def _at_a_shared_table(driver: Driver) -> None:
    driver.app.go(PlayOn(dealt(who="pppb")))


def _to_the_podium(driver: Driver) -> None:
    match = sample_match(PRESETS["southern"], dealt().seats, 3, Random(1))
    driver.go(PlayOn(match._replace(goal=Goal(Length.GAMES, 3))))
    settle(driver)


def _going(to: Destination) -> Step:
    return lambda driver: driver.app.go(to)


def _in_a_season(driver: Driver) -> None:
    if not driver.app.store.league.value:
        enter(driver.app.store, 1, made_up_deals(9))


def _with_guests(driver: Driver) -> None:
    for person in driver.app.store.profiles.all():
        driver.scene.live.change_guest(person.id)
    driver.scene.live.change(lambda evening: with_real_cards(evening, 0, True))


# A scene comes before those that are reached through it, so that its first visit is timed.
VISITS: dict[str, tuple[Step, ...]] = {
    "New game": ("new",),
    "Choosing rules": ("new", "rules"),
    "House rules": ("new", "rules", "edit"),
    "How does your family play?": ("new", "rules", "family"),
    "The table, dealing": ("new", "deal"),
    "The table, in mid-game": (_at_a_table, partial(Driver.go, to=Place.MENU), "continue"),
    "A shared table": (_at_a_shared_table,),
    "Pause": (_at_a_table, "menu"),
    "Details of a result": (SHOTS["settled"], "details"),
    "Review": (SHOTS["settled"], "details", "review"),
    "The podium": (_to_the_podium, "podium"),
    "The menu, from a table": (_at_a_table, "menu", "leave"),
    "The map": ("journey",),
    "A stop": ("journey", "onward"),
    "A stop's table": ("journey", "onward", "play"),
    "Prizes": ("journey", "prizes"),
    "Characters": ("journey", "characters"),
    "Joining the League": ("league",),
    "A season": (_in_a_season, "league"),
    "Trophies": ("league", "cabinet"),
    "Today's deal": ("daily",),
    "Learn": ("learn",),
    "Tutorial": ("learn", "tutorial"),
    "Strategy": ("learn", "course"),
    "A theme": (_going(ThemePage(Theme.ROT)),),
    "Puzzles": ("learn", "puzzles"),
    "Practice": ("learn", "practice"),
    "Rating": ("me",),
    "Achievements": (_going(StandingPage(part="achievements")),),
    "Statistics": (_going(Place.STATISTICS),),
    "Head to head": (_going(StandingPage(part="rivals")),),
    "History": (_going(Place.HISTORY),),
    "Rules": ("rules",),
    "Players": ("players",),
    "Editing a player": ("players", "edit-0"),
    "Settings": ("settings",),
    "Back up and restore": ("settings", "backups"),
    "About": ("settings", "about"),
    "A family evening": ("evening",),
    "The score pad": ("evening", _with_guests, "deal"),
    "Past evenings": (_going(Place.EVENINGS),),
}


def _prepare(driver: Driver) -> None:
    store = driver.app.store
    fill_history(store, 12)
    travel_to(store, enrolled_learner(store).profile, "overseas-3")
    driver.app.router.warm_up()  # The first lull on the menu loads code for the clicks to come.


def _approach(driver: Driver, steps: tuple[Step, ...]) -> Callable[[], object]:
    """Take all the steps but the last, which is returned."""
    driver.go(Place.MENU)
    rescale_caches(1.0)
    rescale_caches(driver.app.theme.unit)
    driver.app.stage.refresh()
    for step in steps[:-1]:
        frames(driver, 0.4)
        driver.click(step) if isinstance(step, str) else step(driver)
    driver.run(1)  # By the game's clock, to outlast the press guard and the slowest fade.
    last = steps[-1]
    return driver.find(last).activate if isinstance(last, str) else partial(last, driver)


def _first_frame(driver: Driver, steps: tuple[Step, ...]) -> float:
    opening, before = _approach(driver, steps), driver.scene
    start = time.perf_counter()
    opening()
    driver.step()
    if driver.scene is before:
        raise RuntimeError(f"{steps[-1]} opened nothing")
    return max(1000 * (time.perf_counter() - start), *frames(driver, 0.4), 0)


def measure() -> list[Figure]:
    with window(HD) as driver:
        _prepare(driver)
        times = {
            name: [_first_frame(driver, steps) for _ in range(RUNS)]
            for name, steps in VISITS.items()
        }
    return [
        Figure(name, first, "ms", median(later), "later visits", LIMIT)
        for name, (first, *later) in times.items()
    ]
