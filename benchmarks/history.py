"""Saving a move late in a long match, and opening the game with 100,000 games stored."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from sqlite3 import Connection

from benchmarks.figure import Figure
from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.storage.database import Database, unpack_standings
from game.storage.home import Home
from game.storage.store import Store
from game.storage.tallies import Counted, count_game
from tools.sample_games import FAMILY, cut_short, fill_history, sample_match

STORED, PLAYED = 100_000, 500
FRAME_MS = 1000 / 60
RUNS = 7
# In a new process each time, so that the imports and the first queries are in the figure.
VISIT = """
import sys, time
from tests.driver import Driver
driver = Driver(sys.argv[1], (1280, 720))
launched = time.process_time()
driver.run(0.5)
began = time.perf_counter()
driver.click(sys.argv[2])
opened = time.perf_counter() - began
assert type(driver.scene).__module__.startswith("game.scenes.history")
driver.close()
print(1000 * launched, 1000 * opened)
"""


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        _fill(few, 12)
        _fill(many, STORED)
        launch, history = zip(*_visits(few, many, "history"), strict=True)
        charts = [opened for _, opened in _visits(few, many, "statistics")]
        small = "12 games"
        return [
            Figure("Launch with 100,000 games, CPU time", launch[1], "ms", launch[0], small),
            Figure("Opening history", history[1], "ms", history[0], small, at_most=200),
            Figure("Opening statistics", charts[1], "ms", charts[0], small, at_most=200),
            *_saving(many),
        ]


def _fill(folder: Path, games: int) -> None:
    """Play some games, and store them over and over: one player is in every one."""
    store = Store(folder)
    fill_history(store, min(games, PLAYED))
    store.close()

    def repeat(db: Connection) -> None:
        played = db.execute(
            "SELECT id, rule_set, assisted, standings FROM games JOIN records ON game = id"
        ).fetchall()
        for new in range(len(played) + 1, games + 1):
            old, rule_set, assisted, standings = played[new % len(played)]
            db.execute(
                "INSERT INTO games SELECT ?1, randomblob(12), 'copy' || (?1 / 6), number, deal,"
                " notes, played, rule_set, assisted, won FROM games WHERE id = ?2",
                (new, old),
            )
            db.execute(
                "INSERT INTO records SELECT ?, standings, record FROM records WHERE game = ?",
                (new, old),
            )
            count_game(db, Counted(new, rule_set, assisted, unpack_standings(standings)))

    home = Home(folder)
    database = Database(home)
    (folder / "last-good" / database.path.name).unlink()  # Quicker to copy than to fill as well.
    database.run(repeat)
    home.release()


def _visits(few: Path, many: Path, button: str) -> list[list[float]]:
    """For each folder, the medians of launching and of opening, over alternating runs."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    times: dict[Path, list[list[float]]] = {few: [], many: []}
    for _ in range(RUNS):
        for home, runs in times.items():
            command = [sys.executable, "-c", VISIT, str(home), button]
            output = subprocess.check_output(
                command, cwd=Path(__file__).parents[1], env=environment
            )
            runs.append([float(word) for word in output.split()])
    return [list(map(statistics.median, zip(*runs, strict=True))) for runs in times.values()]


def _saving(folder: Path) -> list[Figure]:
    """Each move of games 498 to 500 comes a tenth of a second after the last: faster than play."""
    seats = [Seat(name) for name, _ in FAMILY] + [Seat("Linh", "expert")]
    whole = sample_match(PRESETS["southern"], seats, 500, Random(2))
    store = Store(folder)
    store.save_match(whole._replace(games=whole.games[:497]))
    store.unfinished_matches()  # Waits for the earlier games to reach the database.
    times = []
    for games in (498, 499, 500):
        record = whole._replace(games=whole.games[:games])
        for moves in range(len(record.games[-1].moves) + 1):
            so_far = cut_short(record, moves)
            began = time.perf_counter()
            store.save_match(so_far)
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(0.1)
    store.close()
    return [
        Figure("Saving a move in the 500th game, median", statistics.median(times), "ms"),
        Figure("The same, slowest", max(times), "ms", at_most=FRAME_MS),
    ]
