"""One seed's run of the app."""

import json
import os
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import psutil

from game.engine.record_json import record_to_json
from game.scenes.table.scene import TableScene
from game.session.worker import InlineWorker, Jobs, Worker
from game.storage.backup import back_up_into
from game.storage.restore import restore
from game.storage.store import Store
from game.ui.theme import MINIMUM_SIZE
from tests.driver import Driver
from tools.contact_sheet.catalogue import all_shots, staged
from tools.soak.checks import Checks, expect
from tools.soak.haunts import Haunt, furnish
from tools.soak.model import Model
from tools.soak.monkey import Monkey

KILLED = "killed by the soak"
HAUNTS = (*Haunt, None, None)
"""By seed, in turn. None is a tour, which starts afresh from one screen after another."""
REAL_WORKER_EVERY = 2
"""These seeds think in a real process that is really killed, so they do not repeat exactly."""
_TOUR_EVENTS = 250
_VISIT_EVENTS = 1250
"""After so many, the game is closed and opened again."""


@dataclass
class Tally:
    """Events are counted where they were sent."""

    scenes: Counter[str] = field(default_factory=Counter)
    presets: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    compared: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name, counter in vars(self).items():
            counter.update(getattr(other, name))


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
    rng, haunt, tally = Random(seed), HAUNTS[seed % len(HAUNTS)], Tally()
    with (
        tempfile.TemporaryDirectory(prefix="tienlen-") as name,
        patch("tempfile.tempdir", name),
        patch("game.session.match.randomness", lambda: rng),
        patch("game.scenes.desktop.run_opener"),
        patch("game.scenes.backups._typed", partial(_kept_within, Path(name))),
    ):
        if haunt:
            _visit(seed, haunt, Path(name), rng, events, tally)
        else:
            _tour(seed, Path(name), rng, events, tally)
    return tally


def _kept_within(folder: Path, typed: str) -> Path:
    """The monkey types paths, and must not read or write anywhere else on this computer."""
    path = Path(os.path.normpath(Path(typed).absolute()))
    return path if path.is_relative_to(folder) else folder / path.relative_to(path.anchor)


def _visit(seed: int, haunt: Haunt, folder: Path, rng: Random, events: int, tally: Tally) -> None:
    home = folder / "home"
    with closing(Store(home)) as store:
        furnish(store, haunt, rng)
        model = Model(store)
    for sent in range(0, events, _VISIT_EVENTS):
        worker = Worker() if seed % REAL_WORKER_EVERY == 0 else DyingWorker(Random(seed))
        language, text_size = rng.choice(("en", "vi")), rng.choice((1.0, 1.0, 1.25))
        driver = Driver(home, language=language, worker=worker, lively=True, text_size=text_size)
        with closing(driver), model.watching(driver.app.store):
            monkey = Monkey(driver, rng, folder, haunt)
            _drive(driver, monkey, model, rng, min(_VISIT_EVENTS, events - sent), tally)
    # A backup must carry all of it to another computer.
    with closing(Store(home)) as store, closing(Store(folder / "elsewhere")) as elsewhere:
        restore(elsewhere, back_up_into(store.data, folder))
        model.audit(elsewhere)
    tally.compared.update(model.compared)


def _tour(seed: int, folder: Path, rng: Random, events: int, tally: Tally) -> None:
    shots, stops = list(all_shots().values()), events // _TOUR_EVENTS
    tours = sum(HAUNTS[earlier % len(HAUNTS)] is None for earlier in range(seed))
    for stop in range(tours * stops, (tours + 1) * stops):
        with staged(shots[stop % len(shots)], MINIMUM_SIZE, "en", 1.0) as driver:
            monkey = Monkey(driver, rng, folder, Haunt.TABLE)
            # A shot may make up its past, so no model is held against it.
            _drive(driver, monkey, None, rng, _TOUR_EVENTS, tally)


def _drive(
    driver: Driver, monkey: Monkey, model: Model | None, rng: Random, events: int, tally: Tally
) -> None:
    checks, router, store = Checks(driver), driver.app.router, driver.app.store
    advance = router.advance

    def check_and_advance(dt: float) -> None:
        checks.after_frame()  # before a bot makes the move that the next frame will show
        advance(dt)

    vars(router).update(advance=check_and_advance)
    while monkey.events < events:
        before, sent, scene = _position(driver), monkey.events, type(driver.scene).__name__
        record = driver.match.record if before else None
        monkey.act()
        driver.wait_for_work()
        sent = monkey.events - sent
        tally.scenes[scene] += sent
        tally.counts["events"] += sent
        tally.counts["with a real worker"] += sent * isinstance(driver.app.worker, Worker)
        if record:
            tally.presets[record.rules.preset] += sent
            tally.counts["at a journey's table"] += sent * record.occasion.startswith("journey")
            tally.counts["moves"] += _position(driver) not in (None, before)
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
            _play_can_go_on(driver, monkey)
        elif chance < 0.05 and model:
            model.audit(store)
    if model:
        model.audit(store)
    tally.counts["from phones"] += monkey.requests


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


def _play_can_go_on(driver: Driver, monkey: Monkey) -> None:
    before = _position(driver)
    # A lesson turns down moves that the monkey has no way to tell from the right one.
    if before is None or not driver.mode.saved:
        return
    # Play rightly waits for a phone that has gone, until the host takes its seat.
    phones: Any = getattr(driver.app.router.hosting, "table", None)
    if evening := driver.app.router.evening:
        for person in evening.live.evening.present:
            evening.live.change_guest(person, on_phone=False)
    away = list(driver.scene.window_seats.elsewhere) if phones else []
    for seat in away:
        phones.hand_to_computer(seat)
    for _ in range(200):
        monkey.play_sensibly()
        driver.step(0.5)
        if _position(driver) != before:
            for seat in away if phones and not phones.closed else ():
                phones.hand_to_phone(seat)
            return
        _let_it_think(driver.app.worker)
    record = json.dumps(record_to_json(driver.match.record))
    expect(False, f"play cannot go on from {record}, showing {driver.texts()}")
