"""One seed's run of the app, from an empty home."""

import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import psutil

from game.engine.record_json import record_to_json
from game.scenes.table.scene import TableScene
from game.session.worker import InlineWorker, Jobs, Worker
from tests.driver import Driver
from tools.sample_games import fill_history
from tools.soak.checks import Checks, expect
from tools.soak.monkey import Monkey

KILLED = "killed by the soak"
ROAMING_EVERY = 3
REAL_WORKER_EVERY = 5
"""These seeds think in a real process that is really killed, so they do not repeat exactly."""


class Tally(NamedTuple):
    events: int
    scenes: Counter[str]
    moves: int


class DyingWorker(InlineWorker):
    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def poll(self) -> None:
        if self.busy and self._rng.random() < 0.05:
            self._finish((None, KILLED))
        else:
            super().poll()


def run_episode(seed: int, events: int) -> Tally:
    """Raises whatever went wrong."""
    rng = Random(seed)
    worker = Worker() if seed % REAL_WORKER_EVERY == 0 else DyingWorker(Random(seed))
    with (
        tempfile.TemporaryDirectory(prefix="tienlen-") as folder,
        patch("game.session.match.randomness", lambda: rng),
        patch("game.scenes.desktop.run_opener"),
    ):
        language, text_size = rng.choice(("en", "vi")), rng.choice((1.0, 1.0, 1.25))
        driver = Driver(Path(folder, "home"), language=language, worker=worker, text_size=text_size)
        try:
            if roaming := seed % ROAMING_EVERY == 0:
                fill_history(driver.app.store, 8, seed)
            return _drive(driver, Monkey(driver, rng, Path(folder), roaming), rng, events)
        finally:
            driver.close()


def _drive(driver: Driver, monkey: Monkey, rng: Random, events: int) -> Tally:
    checks, scenes, moves = Checks(driver), Counter[str](), 0
    while monkey.events < events:
        before = _position(driver)
        monkey.act()
        checks.after_step()
        scenes[type(driver.scene).__name__] += 1
        moves += bool(before and _position(driver) not in (None, before))
        worker = driver.app.worker
        # A dead or late worker leaves a note; only an exception in its work leaves a traceback.
        raised = [error for error in worker.recent_errors if "Traceback" in error]
        expect(not raised, "".join(raised[:1]))
        chance = rng.random()
        if chance < 0.01:
            _kill(worker)
        elif chance < 0.02:
            checks.no_stale_pixels()
        elif chance < 0.025:
            _play_can_go_on(driver, monkey, checks)
    return Tally(monkey.events, scenes, moves)


def _kill(worker: Jobs) -> None:
    for child in psutil.Process().children():
        if child.pid == worker.pid:
            child.kill()


def _let_it_think(worker: Jobs) -> None:
    """A real process keeps real time, while the app's clock races."""
    give_up = time.monotonic() + 60
    while worker.busy:
        expect(time.monotonic() < give_up, "the worker neither answers nor is replaced")
        worker.poll()
        time.sleep(0.005)


def _position(driver: Driver) -> object:
    table = driver.scene
    return (id(table), driver.match.game.moves) if isinstance(table, TableScene) else None


def _play_can_go_on(driver: Driver, monkey: Monkey, checks: Checks) -> None:
    before = _position(driver)
    # A lesson turns down moves that the monkey has no way to tell from the right one.
    if before is None or not driver.mode.saved:
        return
    for _ in range(200):
        monkey.play_sensibly()
        driver.step(0.5)
        checks.after_step()
        if _position(driver) != before:
            return
        _let_it_think(driver.app.worker)
    record = json.dumps(record_to_json(driver.match.record))
    expect(False, f"play cannot go on from {record}, showing {driver.texts()}")
