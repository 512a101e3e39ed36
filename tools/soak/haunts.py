"""The parts of the game that a seed can keep to, and how each is set up and returned to."""

from enum import StrEnum
from random import Random
from typing import Any

from game.engine.rules import PRESETS
from game.evening.lineup import with_real_cards, with_tables
from game.journey.stops import challenges
from game.modes.seating import enrolled_learner
from game.places import (
    Destination,
    DroppedFile,
    Journey,
    League,
    LeagueTable,
    MergePerson,
    Place,
    RemovePerson,
)
from game.storage.backup import back_up_into
from game.storage.folder import export_folder
from game.storage.store import Store
from tests.driver import Driver
from tests.evening.family import enrol
from tests.journey.travelling import travel_to
from tests.league.playing import enter, made_up_deals
from tools.sample_games import fill_history


class Haunt(StrEnum):
    TABLE = "table"
    MENU = "menu"
    JOURNEY = "journey"
    PHONES = "phones"
    EVENING = "evening"
    REAL_CARDS = "real cards"
    LEAGUE = "league"
    LEARN = "learn"
    PEOPLE = "people and backups"


_LEARNING = (Place.LEARN, Place.NEXT_LESSON, Place.COURSE, Place.PUZZLES, Place.PRACTICE)


def furnish(store: Store, haunt: Haunt, rng: Random) -> None:
    """Give a new home the past that the haunt needs."""
    if haunt in (Haunt.MENU, Haunt.PEOPLE, Haunt.LEARN):
        fill_history(store, 8, rng.randrange(100))
    elif haunt is Haunt.JOURNEY:
        travel_to(store, enrolled_learner(store).profile, rng.choice(list(challenges())))
    elif haunt is Haunt.LEAGUE and rng.random() < 0.8:
        enter(store, rng.randrange(3), made_up_deals(rng.choice((0, 5, 27))))
    if haunt in (Haunt.EVENING, Haunt.REAL_CARDS, Haunt.PEOPLE):
        enrol(store, rng.choice((3, 7, 10)))


def go_back(driver: Driver, haunt: Haunt, rng: Random) -> None:
    """From the menu. Some haunts wander into the others, since faults live where features meet."""
    store = driver.app.store
    if haunt is Haunt.PEOPLE and rng.random() < 0.3:
        haunt = rng.choice((Haunt.EVENING, Haunt.LEAGUE, Haunt.LEARN))
    elif haunt is not Haunt.JOURNEY and rng.random() < 0.1:
        haunt = Haunt.PEOPLE
    if haunt in (Haunt.EVENING, Haunt.REAL_CARDS):
        _gather(driver, haunt is Haunt.REAL_CARDS, rng)
    elif haunt is Haunt.LEAGUE:
        driver.app.go(rng.choice((League(), LeagueTable(), LeagueTable(), Place.DAILY)))
    elif haunt is Haunt.LEARN:
        driver.app.go(rng.choice(_LEARNING))
    elif haunt is Haunt.PEOPLE:
        driver.app.go(_housekeeping(store, rng))
    elif haunt is Haunt.JOURNEY:
        driver.app.go(Journey())


def _gather(driver: Driver, real_cards: bool, rng: Random) -> None:
    driver.app.go(Place.EVENING)
    hosting: Any = driver.app.router.evening
    live = hosting.live
    if not (live.evening.round or live.evening.present):
        live.change(lambda evening: with_tables(evening, rng.choice((1, 1, 2))))
        live.change(lambda evening: with_real_cards(evening, 0, real_cards))
        live.set(rules=rng.choice(list(PRESETS.values())))
        for profile in driver.app.store.profiles.all():
            live.change_guest(profile.id)


def _housekeeping(store: Store, rng: Random) -> Destination:
    exports, people = export_folder(store.folder), store.profiles.all()
    places: list[Destination] = [Place.PLAYERS, Place.BACKUPS, Place.EVENINGS]
    if len(people) > 1:
        places += [kind(rng.choice(people).id) for kind in (MergePerson, MergePerson, RemovePerson)]
    if not (backups := sorted(exports.glob("*.zip"))):
        backups = [back_up_into(store.data, exports)]
    return rng.choice([*places, *[DroppedFile(str(rng.choice(backups)))] * 2])
