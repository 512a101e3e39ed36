"""A long match, and up to 100,000 stored games: indexing them, launching and showing them."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from sqlite3 import connect
from unittest.mock import patch

from benchmarks.figure import Figure
from game.engine.events import Event
from game.engine.record import Record, Seat
from game.engine.record_json import check_record, record_to_json
from game.engine.rules import PRESETS
from game.engine.state import State
from game.standing.deeds import deeds_of
from game.storage.folder import MATCHES
from game.storage.match_file import KeptGame
from game.storage.standings import Outcome, outcome_of
from game.storage.store import Store
from tools.kills import OLD_FOLDER
from tools.sample_games import FAMILY, cut_short, fill_history, sample_match

STORED, PLAYED, SAMPLE = (10_000, 100_000), 500, 5000
FRAME_MS = 1000 / 60
RUNS = 3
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
driver.go(Place[sys.argv[2].upper()])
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
        few, played, first, many = (Path(scratch, n) for n in ("few", "played", "first", "many"))
        for home, games in ((few, 12), (played, PLAYED)):
            with closing(Store(home)) as store:
                fill_history(store, games)
        small, large = STORED
        _copy(played, many, 0, small)
        _, rebuilt, most_frames, _slowest = _visit(many, "history")
        figures = [
            Figure(f"Building the index of {small:,} games, with History open", rebuilt / 1e3, "s"),
            Figure("Its frames: 99% under", most_frames, "ms"),
            *_opening(few, many, small),
        ]
        _copy(played, many, small, large - SAMPLE)
        with _each_game_replayed_once():
            _index(many)
        _copy(played, many, large - SAMPLE, large)
        _copy(played, first, 0, SAMPLE)
        early, late = _index(first), _index(many)
        name = f"Indexing the last {SAMPLE:,} of {large:,} games, CPU time"
        return [
            *figures,
            *_opening(few, many, large),
            Figure(name, late, "s", early, "the first", 1.3 * early),
            *_saving(many),
            _converting(Path(scratch, "old")),
            _continuing(Path(scratch, "long")),
        ]


def _index(folder: Path) -> float:
    began = time.process_time()
    with closing(Store(folder)) as store:
        store.history.rule_sets()
    return time.process_time() - began


@contextmanager
def _each_game_replayed_once() -> Iterator[None]:
    """The copies differ only in salt and time, so this builds the very same index much sooner."""
    outcomes = cache(outcome_of)
    deeds: dict[object, object] = {}

    def outcome(alone: Record) -> Outcome | None:
        return outcomes(alone._replace(id="", games=(alone.games[0]._replace(salt=""),)))

    def deeds_once(alone: Record, end: State, story: Sequence[Event], seat: int) -> object:
        if (id(end), seat) not in deeds:
            deeds[id(end), seat] = deeds_of(alone, end, story, seat)
        return deeds[id(end), seat]

    with patch.multiple("game.storage.rows", outcome_of=outcome, deeds_of=deeds_once):
        yield


def _opening(few: Path, many: Path, games: int) -> list[Figure]:
    launch, history, *_ = zip(*_visits([few, many], "history"), strict=True)
    charts = [times[1] for times in _visits([few, many], "statistics")]
    standing = [times[1] for times in _visits([few, many], "standing", "game.scenes.standing")]
    pages = {"history": history, "statistics": charts, "a standing": standing}
    return [
        Figure(f"Launch with {games:,} games, CPU time", launch[1], "ms", launch[0], "12 games"),
        *(
            Figure(f"Opening {page}", times[1], "ms", times[0], "12 games", at_most=300)
            for page, times in pages.items()
        ),
    ]


def _copy(played: Path, folder: Path, start: int, stop: int) -> None:
    """Store the played games over and over as later ones. One player is in every one."""
    folder.mkdir(exist_ok=True)
    shutil.copy(played / "profiles.json", folder)
    with closing(Store(played)) as source, closing(Store(folder)) as store:
        matches = list(filter(None, map(source.matches.load, source.data.names(MATCHES))))
        for copy, match in product(range(start // PLAYED, stop // PLAYED), matches):
            earlier = 3600 * (STORED[-1] // PLAYED - copy)
            again = [
                KeptGame(
                    seats,
                    game._replace(salt=f"{game.salt}{copy}"),
                    stamp._replace(played=stamp.played - earlier),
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


def _visit(home: Path, place: str, scene: str = "game.scenes.history") -> list[float]:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", VISIT, str(home), place, scene]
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
    return [Figure("Saving a move in the 500th game, slowest", max(times), "ms", at_most=FRAME_MS)]
