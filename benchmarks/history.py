"""A long match, and 100,000 stored games: migrating them, launching with them, and showing them."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from sqlite3 import connect

from benchmarks.figure import Figure
from game.engine.record import Record, Seat
from game.engine.record_json import check_record, record_to_json
from game.engine.rules import PRESETS
from game.storage.history import Filter
from game.storage.store import Store
from tools.sample_games import FAMILY, as_version_1, cut_short, fill_history, sample_match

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
began = last = time.perf_counter()
driver.click(sys.argv[2])
frames = []
while not getattr(driver.scene, "ready", True):
    frames.append(time.perf_counter() - last)
    time.sleep(max(0, 1 / 60 - frames[-1]))
    last = time.perf_counter()
    driver.step()
opened = time.perf_counter() - began
assert type(driver.scene).__module__.startswith(sys.argv[3])
driver.close()
frames = sorted(frames) or [0]
print(*(1000 * t for t in (launched, opened, frames[len(frames) * 99 // 100], frames[-1])))
"""
SEATS = (*(Seat(name) for name, _ in FAMILY), Seat("Linh", "expert"))


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        few, many, long = (Path(scratch, name) for name in ("few", "many", "long"))
        _fill(few, 12)
        _fill(many, STORED)
        _visit(few, "history")
        _, migrated, most_frames, slowest = _visit(many, "history")
        launch, history, *_ = zip(*_visits([few, many], "history"), strict=True)
        charts = [times[1] for times in _visits([few, many], "statistics")]
        standing = [times[1] for times in _visits([few, many], "me", "game.scenes.standing")]
        small = "12 games"
        return [
            Figure("Migrating 100,000 games, with History open", migrated / 1000, "s"),
            Figure("Its frames: 99% under", most_frames, "ms", at_most=FRAME_MS),
            Figure("Its slowest frame, the opening one included", slowest, "ms", at_most=200),
            Figure("Launch with 100,000 games, CPU time", launch[1], "ms", launch[0], small),
            Figure("Opening history", history[1], "ms", history[0], small, at_most=200),
            Figure("Opening statistics", charts[1], "ms", charts[0], small, at_most=200),
            Figure("Opening a standing", standing[1], "ms", standing[0], small, at_most=200),
            *_saving(many),
            _continuing(long),
        ]


def _fill(folder: Path, games: int) -> None:
    """Play some games, and store them over and over in version 1: one player is in every one."""
    with closing(Store(folder)) as store:
        fill_history(store, min(games, PLAYED))
        played = store.history.count(Filter())
    as_version_1(folder)
    copies = [(new, 1 + (new - 1) % played) for new in range(played + 1, games + 1)]
    for path in folder.rglob("history.sqlite"):
        with closing(connect(path)) as db, db:
            db.executemany(
                "INSERT INTO games SELECT ?1, randomblob(12), match || (?1 - ?2), number, deal,"
                " notes, played, rule_set, assisted, won FROM games WHERE id = ?2",
                copies,
            )
            db.executemany(
                "INSERT INTO records SELECT ?, standings, record FROM records WHERE game = ?",
                copies,
            )


def _visit(home: Path, button: str, scene: str = "game.scenes.history") -> list[float]:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", VISIT, str(home), button, scene]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[1], env=environment)
    return [float(word) for word in output.split()]


def _visits(homes: list[Path], *arguments: str) -> list[list[float]]:
    """For each folder, the medians over alternating runs."""
    runs = [[_visit(home, *arguments) for home in homes] for _ in range(RUNS)]
    by_home = zip(*runs, strict=True)
    return [list(map(statistics.median, zip(*times, strict=True))) for times in by_home]


def _long_match(games: int) -> Record:
    """Its first half is an earlier sitting."""
    rules, rng = PRESETS["southern"], Random(2)
    earlier = sample_match(rules, SEATS[::-1], games // 2, rng)
    sittings = check_record(record_to_json(earlier)).sittings
    return sample_match(rules, SEATS, games // 2, rng)._replace(earlier=sittings)


def _continuing(folder: Path) -> Figure:
    times = []
    for home, games in ((folder / "short", 2), (folder, 1000)):
        with closing(Store(home)) as store:
            store.save_match(cut_short(_long_match(games), 5))
        times.append(_visits([home], "continue", "game.scenes.table")[0][1])
    return Figure(
        "Continue on a 1,000-game match", times[1], "ms", times[0], "2 games", at_most=500
    )


def _saving(folder: Path) -> list[Figure]:
    """Each move of games 498 to 500 comes a tenth of a second after the last: faster than play."""
    whole, store, times = _long_match(500), Store(folder), []
    store.save_match(whole._replace(games=whole.games[:-3]))
    store.unfinished_matches()  # Waits for the earlier games to reach the database.
    for games in range(len(whole.games) - 2, len(whole.games) + 1):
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
