"""History, the replay viewer and statistics."""

from game.scenes.history.list import HistoryScene
from game.scenes.history.statistics import StatisticsScene
from tests.driver import Driver
from tools.contact_sheet.catalogue import Shot
from tools.sample_games import fill_history


def _shot(scene: type[HistoryScene | StatisticsScene], games: int, *steps: object) -> Shot:
    """Each step is a control to click, or a control and the value to choose in it."""

    def shot(driver: Driver) -> None:
        if games:
            fill_history(driver.app.store, games)
        driver.push(scene(driver.app, driver.app.store))
        for step in steps:
            if isinstance(step, tuple):
                driver.choose(*step)
            else:
                driver.click(str(step))
        driver.move((1, 1))
        driver.run_until(lambda: not driver.step(0.1))

    return shot


SHOTS: dict[str, Shot] = {
    "empty": _shot(HistoryScene, 0),
    "games": _shot(HistoryScene, 12),
    "unfinished": _shot(HistoryScene, 7, ("kind", True)),
    "export": _shot(HistoryScene, 1, "export"),
    "replay": _shot(HistoryScene, 1, "watch", "position"),
    "replay-all-hands": _shot(HistoryScene, 1, "watch", "all-hands", "next"),
    "statistics-empty": _shot(StatisticsScene, 0),
    "points": _shot(StatisticsScene, 24),
    "wins": _shot(StatisticsScene, 24, ("tab", "wins")),
    "rivals": _shot(StatisticsScene, 18, ("tab", "rivals")),
    "luck": _shot(StatisticsScene, 24, ("tab", "luck")),
}
