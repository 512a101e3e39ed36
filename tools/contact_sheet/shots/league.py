"""Joining the League, a season, a deal's results, the knock-out and the trophies."""

from collections.abc import Callable

from game.ai.field import played_by
from game.engine.record import Seat
from game.i18n.dates import today
from game.modes.daily import members_for, todays_record
from game.places import League, LeagueTable, Place
from game.storage.league import PLACEMENT
from game.storage.progress import DailyResult
from tests.driver import Driver
from tests.league.playing import enter, finish_deal, made_up_deals, make_up_field
from tools.contact_sheet.catalogue import Shot

_POINTS = (-9, -3, -5, -5, -7, -12, -5, -3, -7, -5, -6)


def _season(division: int, deals: int, edge: int = 0, size: int = 11) -> Shot:
    def shot(driver: Driver) -> None:
        enter(driver.app.store, division, made_up_deals(deals, edge, size), size)
        driver.go(League())

    return shot


def _table(driver: Driver) -> None:
    enter(driver.app.store, 0, [(0, *[5] * 9, 0, 0)])  # the longest name, and a joint place
    driver.go(LeagueTable())
    driver.app.router.league.fields.close()
    driver.run(4, dt=1)


def _results(
    then: Callable[[Driver], object] | None = None,
    seconds: float = 20,
    points: tuple[int, ...] = _POINTS,
) -> Shot:
    def shot(driver: Driver) -> None:
        store = driver.app.store
        season = enter(store, 1, made_up_deals(8))
        make_up_field(store, finish_deal(store, seed=4), season.members, points)
        driver.go(League())
        driver.run(seconds, dt=seconds / 5)
        if then:
            then(driver)

    return shot


def _parting(driver: Driver) -> None:
    driver.click("member-3")
    driver.run(0.3)


def _cabinet(driver: Driver) -> None:
    for division, edge in ((PLACEMENT, 0), (0, 2), (1, 0), (1, 2), (2, 2), (3, -2), (2, 2), (3, 4)):
        enter(driver.app.store, division, made_up_deals(42 if edge > 2 else 30, edge))
    driver.go(League())
    driver.click("cabinet")


def _daily(driver: Driver) -> None:
    store = driver.app.store
    record = todays_record(store, "classic")
    moves = played_by(record, 0, Seat("", "easy")).moves
    store.save_match(record.with_last_game(record.games[0]._replace(moves=moves)), closed=True)
    members = members_for(store, record.id)
    make_up_field(store, record, members, ([-1, 3, -1] * 4)[: len(members)])
    store.progress.finish_daily(today(), DailyResult(3, -1, 4))
    others = [store.profiles.add(name, "dog", "jade") for name in ("Bà Ngoại", "Minh")]
    store.progress_of(others[0].id).finish_daily(today(), DailyResult(1, 3))
    driver.go(Place.DAILY)
    driver.choose("game", "classic")


SHOTS: dict[str, Shot] = {
    "join": lambda driver: driver.go(League()),
    "season": _season(1, 9),
    "season-new": _season(0, 0),
    "season-small": _season(0, 0, size=5),
    "placement": _season(PLACEMENT, 4, 2),
    "placed": _season(PLACEMENT, 6, 1),
    "promoted": _season(1, 30, 2),
    "knock-out": _season(3, 33, 2),
    "champion": _season(3, 42, 5),
    "table": _table,
    "results-turning": _results(seconds=3.3),
    "results": _results(),
    "results-level": _results(points=(-2,) * 11),
    "results-two-scores": _results(points=(-2, 6, -2) * 3 + (-2, -2)),
    "parting": _results(_parting),
    "trophies": _cabinet,
    "daily": _daily,
}
