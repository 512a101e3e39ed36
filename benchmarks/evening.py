"""A full evening: sixteen bare clients play at four tables, beside the real window's big screen.

The clients run in a process of their own, each from its own loopback address. They play single
cards from what their screens show, so the game's process does nothing for them but serve.
"""

import json
import random
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from typing import Any
from unittest.mock import patch

from pygame import Rect

from benchmarks._table import window
from benchmarks.figure import Figure
from benchmarks.frames import BUDGET, HD, bare_frames, percentile
from game.cast import short_names
from game.engine.record import MAX_PLAYERS
from game.engine.rules import parse_rules
from game.evening.lineup import with_tables
from game.places import Place
from tests.driver import Driver
from tests.evening.family import gather, play_out
from tests.phones.devices import Device

SECONDS = 120
Position = tuple[str, int, int]
"""A table by the name in its first seat, the round, and the number of moves made."""
Times = dict[Position, float]


def _play(link: str, token: str, source: Any, until: float) -> tuple[Times, Times]:
    """When this client tapped to reach each position, and when it first saw each."""
    device: Any = Device(None, link, source=source)
    device.token, tapped, seen = token, {}, dict[Position, float]()
    while time.time() < until:
        status, body = device.exchange("/poll", {"seen": device.tag})
        arrived, screen = time.time(), json.loads(body) if status == 200 else {}
        if screen.get("screen") != "table":
            continue
        _revision, number, moves = map(int, screen["at"].split("."))
        seen.setdefault((screen["names"][0], number, moves), arrived)
        # Play with one card of a bomb only selects the rest, and has to be pressed again.
        after, hand = (screen["names"][0], number, moves + 1), screen["hand"]
        if screen["calling"] and (hand["selected"] or after not in tapped):
            usable = [
                c for c in " ".join(hand["groups"]).split() if c not in hand["dimmed"].split()
            ]
            card = hand["selected"] or hand["marked"] or "".join(usable[:1])
            time.sleep(random.uniform(0.5, 1.5))
            tapped[after] = time.time()
            device.send("press", name="play" if card else "pass", cards=card, at=screen["at"])
    return tapped, seen


def _clients(link: str, devices: list[tuple[str, str]], until: float) -> list[tuple[Times, Times]]:
    with ThreadPoolExecutor(len(devices)) as threads:
        return list(threads.map(lambda device: _play(link, device[0], device[1], until), devices))


def _reached(times: Times, position: Position) -> float | None:
    """A screen that was late may have gone straight to a later move of that game."""
    later = (when for at, when in times.items() if at[:2] == position[:2] and at >= position)
    return min(later, default=None)


def _run(driver: Driver) -> tuple[list[float], list[float], list[float]]:
    """Milliseconds for each tap, for each frame, and of the window's processor time in each."""
    room, phones = gather(driver, 16)
    app, live, mailbox = driver.app, room.live, room.phones.room.mailbox
    live.change(lambda e: with_tables(e, 4)._replace(rules=parse_rules("classic,instant=none")))
    driver.click("deal")
    driver.run(1)  # The faces are drawn for the first time, before anyone can have tapped.
    drawn: Times = {}
    frames, work, show, step = [], [], app.window.show, app.step

    def timed_show(rects: Sequence[Rect]) -> None:
        show(rects)
        for table in () if room.unpainted else live.tables.values():
            match = table.host.match
            drawn.setdefault(
                (short_names(match.seats)[0], live.evening.round, len(match.game.moves)),
                time.time(),
            )

    def timed_step(dt: float) -> bool:
        start, used = time.perf_counter(), time.thread_time()
        if not live.evening.in_play:
            live.deal()
        heard = mailbox.change_count
        was_behind, busy = room.phones.room.is_behind, step(dt)
        if busy or was_behind or heard != mailbox.change_count:  # Serving phones takes a frame too.
            frames.append(1000 * (time.perf_counter() - start))
            work.append(1000 * (time.thread_time() - used))
        app.running = not playing.done()
        return busy

    devices = [(phone.token, phone.source[0]) for phone in phones.values()]
    with (
        ProcessPoolExecutor(1, get_context("spawn")) as process,
        patch.object(app.window, "show", timed_show),
        patch.object(app, "step", timed_step),
    ):
        playing = process.submit(
            _clients, room.phones.room.link(""), devices, time.time() + SECONDS
        )
        app.run()
    clients, taps = playing.result(), []
    for tapped, _seen in clients:
        for position, moment in tapped.items():
            heard = list(filter(None, (_reached(seen, position) for _tapped, seen in clients)))
            if len(heard) == MAX_PLAYERS and (shown := _reached(drawn, position)):
                taps.append(1000 * (max(shown, *heard) - moment))
    return taps, frames, work


def _clicks_for_returning_people(driver: Driver) -> int:
    """After an evening of six, it presses whatever leads on until a card is dealt."""
    room, _phones = gather(driver, 0, on_laptop=6)
    driver.click("deal")
    play_out(driver.app.router.host)
    room.live.end()
    clicks = 0
    driver.go(Place.MENU)
    driver.step()
    while not driver.app.router.host:
        driver.click(next(filter(driver.scene.find, ("evening", "again", "deal"))))
        clicks += 1
    return clicks


def measure() -> list[Figure]:
    with window(HD) as driver:
        clicks = _clicks_for_returning_people(driver)
    with window(HD) as driver:
        fill = percentile(bare_frames(driver), 0.99)
        taps, frames, work = _run(driver)
    name = f"Tap to the big screen and the table's four phones, of {len(taps)}"
    return [
        Figure(f"{name}: median", percentile(taps, 0.5), "ms"),
        Figure(f"{name}: 99% under", percentile(taps, 0.99), "ms", at_most=100),
        Figure(
            "1920×1080 with four tables: 99% under",
            percentile(frames, 0.99),
            "ms",
            fill,
            "plain fill",
            BUDGET,
        ),
        Figure("The same, in processor time", percentile(work, 0.99), "ms"),
        Figure("The longest, in processor time", max(work), "ms"),
        Figure("Clicks from the menu to a card, for six returning people", clicks, "", at_most=3),
    ]
