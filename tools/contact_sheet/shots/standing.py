"""A person's standing, and what a game adds to it."""

from random import Random

from game.engine.cards import parse_cards
from game.engine.moves import play_move
from game.engine.record import Game, Record, Seat, Stakes
from game.engine.rules import PRESETS
from game.modes.seating import seat_for
from game.places import Place, StandingPage
from tests.driver import Driver
from tests.table.playing import move_at_once
from tools.contact_sheet.catalogue import Shot
from tools.sample_games import BOT_NAMES, FAMILY, cut_short, sample_match


def _match(driver: Driver, games: int, people: int = 1, seed: int = 5) -> Record:
    profiles = driver.app.store.profiles
    seats = [seat_for(profiles.add(name, avatar, "sky")) for name, avatar in FAMILY[:people]]
    seats += [Seat(name, "normal") for name in BOT_NAMES]
    record = sample_match(PRESETS["southern"], seats[:4], games, Random(seed))
    return record._replace(stakes=Stakes.RATED)


def _page(games: int, achievement: str = "") -> Shot:
    def shot(driver: Driver) -> None:
        store, record = driver.app.store, _match(driver, games + 1)
        store.save_match(cut_short(record, 5))
        if games:
            store.save_match(record._replace(games=record.games[:1], id="another"))
        driver.wait_for_storage()
        driver.go(StandingPage(record.seats[0].profile, achievement))
        driver.run_until(lambda: driver.scene.ready)

    return shot


def _rewards(games: int, people: int, seed: int) -> Shot:
    def shot(driver: Driver) -> None:
        record = _match(driver, games, people, seed)
        driver.resume(record)
        driver.run(1, dt=0.5)
        driver.wait_for_storage()
        driver.run(1, dt=0.5)
        assert driver.find("honours")

    return shot


def _menu(driver: Driver) -> None:
    driver.app.change_settings(welcomed=True, tutorial_offered=True)
    _page(12)(driver)
    driver.go(Place.MENU)
    driver.run(1, dt=0.5)
    driver.wait_for_storage()
    driver.run(1, dt=0.5)


def _practice(step: str) -> Shot:
    """The page, the exercise, or what is said after it."""

    def shot(driver: Driver) -> None:
        hands = tuple(map(parse_cards, ("4S 9C 9D 2H", "KH", "3D QC", "5C 6D")))
        moves = play_move(0, parse_cards("4S")), play_move(1, hands[1])
        record = _match(driver, 1)._replace(
            rules=PRESETS["classic"], games=(Game(hands, 0, moves),)
        )
        driver.app.store.save_match(record)
        driver.wait_for_storage()
        driver.go(Place.PRACTICE)
        driver.wait_for_storage()
        driver.run_until(lambda: driver.find("start"))
        if step != "page":
            driver.click("start")
            driver.run(3, dt=0.5)
        if step == "ending":
            good = driver.app.store.practice.of(record.seats[0].profile).exercises[0].good[-1]
            move_at_once(driver, good)
            driver.run_until(lambda: driver.find("leave"), dt=0.5)

    return shot


SHOTS: dict[str, Shot] = {
    "menu": _menu,
    "unrated": _page(0),
    "first-games": _page(2),
    "rating": _page(40),
    "achievements": _page(40, "first-win"),
    "practice": _practice("page"),
    "exercise": _practice("table"),
    "exercise-done": _practice("ending"),
    "rewards": _rewards(10, 1, 2),
    "rewards-family": _rewards(1, 3, 1),
}
