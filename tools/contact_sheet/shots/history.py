"""History, the replay viewer and statistics."""

from game.modes.evening import open_evening
from game.places import Place
from game.scenes.history.list import HistoryScene
from game.scenes.history.record_page import RecordPage
from game.scenes.history.rivals import RivalsScene
from game.scenes.history.statistics import StatisticsScene
from tests.driver import Driver
from tools.contact_sheet.catalogue import Shot
from tools.sample_games import fill_history


def _shot(scene: type[RecordPage], games: int, *steps: object) -> Shot:
    """Each step is a control to click, or a control and the value to choose in it."""

    def shot(driver: Driver) -> None:
        if games:
            fill_history(driver.app.store, games)
            driver.app.store.history.unfinished()  # lets the background finish
        driver.push(scene(driver.app, driver.app.store))
        for step in steps:
            if isinstance(step, tuple):
                driver.choose(*step)
            else:
                driver.click(str(step))
        driver.move((1, 1))
        driver.run_until(lambda: not driver.step(0.1))

    return shot


def _beside_evenings(driver: Driver) -> None:
    open_evening(driver.app.store)
    _shot(HistoryScene, 31)(driver)


def _counting(driver: Driver) -> None:
    vars(driver.app.store)["history_progress"] = lambda _patience: 0.42
    driver.go(Place.HISTORY)
    driver.run(0.5)


SHOTS: dict[str, Shot] = {
    "empty": _shot(HistoryScene, 0),
    "matches": _beside_evenings,
    "match": _shot(HistoryScene, 12, "games"),
    "games": _shot(HistoryScene, 12, ("kind", "games")),
    "filtered": _shot(HistoryScene, 1, "filter", ("rated", False), ("won", True)),
    "counting": _counting,
    "unfinished": _shot(HistoryScene, 7, ("kind", "unfinished")),
    "export": _shot(HistoryScene, 1, "games", "export"),
    "replay": _shot(HistoryScene, 1, "games", "watch", "position"),
    "replay-all-hands": _shot(HistoryScene, 1, "games", "watch", "all-hands", "next"),
    "statistics-empty": _shot(StatisticsScene, 0),
    "statistics-first": _shot(StatisticsScene, 1),
    "points": _shot(StatisticsScene, 24),
    "wins": _shot(StatisticsScene, 24, ("tab", "wins")),
    "rivals": _shot(RivalsScene, 18),
    "luck": _shot(StatisticsScene, 24, ("tab", "luck")),
    "moments": _shot(StatisticsScene, 24, ("tab", "moments")),
    "leaderboard": _shot(StatisticsScene, 18, ("tab", "leaderboard")),
}
