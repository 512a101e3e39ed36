"""A long match, and up to 100,000 stored games: indexing them, launching and showing them."""

import os
import shutil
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
from game.storage.folder import MATCHES
from game.storage.match_file import KeptGame
from game.storage.store import Store
from tools.kills import OLD_FOLDER
from tools.sample_games import FAMILY, cut_short, fill_history, sample_match

STORED, PLAYED = (10_000, 100_000), 500
FRAME_MS = 1000 / 60
RUNS = 5
# In a new process each time, so that the imports and the first queries are in the figure.
VISIT = """
import sys, time
from game.places import Place
from tests.driver import Driver
driver = Driver(sys.argv[1], (1280, 720))
launched = time.process_time()
driver.run(0.5)
time.sleep(0.5)  # Nobody clicks sooner.
driver.step()
began = last = time.perf_counter()
if sys.argv[2] in ("history", "statistics"):  # parts of the record, with no button on the menu
    driver.go(Place[sys.argv[2].upper()])
else:
    driver.click(sys.argv[2])
frames = []
while not getattr(driver.scene, "ready", type(driver.scene).__name__ != "Working"):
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
        few = Path(scratch, "few")
        with closing(Store(few)) as store:
            fill_history(store, 12)
        figures, per_game = [], []
        for games in STORED:
            _fill(many := Path(scratch, str(games)), games)
            _, rebuilt, most_frames, _slowest = _visit(many, "history")
            per_game.append(rebuilt / games)
            figures += [
                Figure(
                    f"Building the index of {games:,} games, with History open", rebuilt / 1000, "s"
                ),
                Figure("Its frames: 99% under", most_frames, "ms"),
                *_opening(few, many, games),
            ]
        growth = per_game[1] / per_game[0]
        return [
            *figures,
            Figure("Its time for a game, at 100,000 against 10,000", growth, "×", at_most=1.3),
            *_saving(many),
            _converting(Path(scratch, "old")),
            _continuing(Path(scratch, "long")),
        ]


def _opening(few: Path, many: Path, games: int) -> list[Figure]:
    launch, history, *_ = zip(*_visits([few, many], "history"), strict=True)
    charts = [times[1] for times in _visits([few, many], "statistics")]
    standing = [times[1] for times in _visits([few, many], "me", "game.scenes.standing")]
    pages = {"history": history, "statistics": charts, "a standing": standing}
    return [
        Figure(f"Launch with {games:,} games, CPU time", launch[1], "ms", launch[0], "12 games"),
        *(
            Figure(f"Opening {page}", times[1], "ms", times[0], "12 games", at_most=300)
            for page, times in pages.items()
        ),
    ]


def _fill(folder: Path, games: int) -> None:
    """Play some games, and store them over and over as new ones. One player is in every one."""
    with closing(Store(folder)) as store:
        fill_history(store, PLAYED)
        played = list(filter(None, map(store.matches.load, store.data.names(MATCHES))))
        for copy in range(1, games // PLAYED):
            for match in played:
                again = [
                    KeptGame(
                        seats,
                        game._replace(salt=f"{game.salt}{copy}"),
                        stamp._replace(played=stamp.played - 3600 * copy),
                    )
                    for seats, game, stamp in match.games
                    if match.closed or game is not match.record.games[-1]
                ]
                record = match.record._replace(id=f"{match.record.id}-{copy}")
                store.matches.take_in(
                    match._replace(record=record, closed=True).with_games(again), copy=False
                )


def _converting(folder: Path) -> Figure:
    """A folder from version 2, with its games copied until there are enough."""
    shutil.copytree(OLD_FOLDER, folder)
    with closing(connect(folder / "history.sqlite")) as db, db:
        (played,) = db.execute("SELECT max(id) FROM games").fetchone()
        copies = [(new, 1 + (new - 1) % played) for new in range(played + 1, STORED[0] + 1)]
        db.executemany(
            "INSERT INTO games SELECT ?1, randomblob(12), match || (?1 - ?2), number, deal,"
            " notes, played, rule_set, assisted, won FROM games WHERE id = ?2",
            copies,
        )
        db.executemany(
            "INSERT INTO records SELECT ?, standings, record FROM records WHERE game = ?", copies
        )
    began = time.perf_counter()
    with closing(Store(folder)) as store:
        store.upgrade()
    name = f"Converting {STORED[0]:,} games from version 2, with its two backups"
    return Figure(name, time.perf_counter() - began, "s")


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
    return Figure("Continue on a 1,000-game match", times[1], "ms", times[0], "2 games")


def _saving(folder: Path) -> list[Figure]:
    """Each move of games 498 to 500 comes a tenth of a second after the last: faster than play."""
    whole, store, times = _long_match(500), Store(folder), []
    store.save_match(whole._replace(games=whole.games[:-3]))
    store.data.wait()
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
