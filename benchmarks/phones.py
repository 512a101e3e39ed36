"""An evening with four phones: each is a page in Chromium, on loopback, beside the real window.

The browser shares this machine's cores with the game, as real phones would not. So the evening then
goes on without it, with bare HTTP clients in the same seats, and frames are timed in that half.
"""

import json
import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import psutil
from pygame import MOUSEBUTTONDOWN, MOUSEBUTTONUP, Rect

from benchmarks._table import window
from benchmarks.figure import Figure
from benchmarks.footprint import REST_SECONDS
from benchmarks.frames import BUDGET, HD, bare_frames, percentile
from game.engine.cards import format_cards
from game.engine.rules import parse_rules
from game.engine.view import ONLOOKER, legal_plays
from game.phones.guests import ANYONE
from game.places import Place
from tests.driver import Driver
from tests.phones.browsers import Phone, chromium
from tests.phones.devices import Device, until

TAPS = 100
# The page has drawn a move by the frame after it announces that move.
_WATCH = """() => {
    window.times = {tapped: 0, shown: 0};
    addEventListener("pointerup", () => { times.tapped = Date.now(); }, true);
    new MutationObserver(() => requestAnimationFrame(() => { times.shown ||= Date.now(); }))
        .observe(document.querySelector("#news"), {childList: true});
}"""
_LOADED = """() => ["navigation", "resource"].flatMap(kind => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
_ELSEWHERE = SimpleNamespace(step=lambda _dt: time.sleep(0.03), scene="the window's thread")


class Evening:
    """`play` runs on a thread of its own, while the app's loop runs as it does for a player."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.phones = driver, driver.go(Place.EVENING).phones
        self.phones.live.set(rules=parse_rules("classic,instant=none"))
        self.frames: list[float] = []
        self.work: list[float] = []
        self.to_wire: list[float] = []
        self.to_all: list[float] = []
        self.kilobytes = self.at_rest = 0.0
        self._drawn: dict[tuple[int, int], float] = {}
        self._show, self._step = driver.app.window.show, driver.app.step

    def show(self, rects: Sequence[Rect]) -> None:
        self._show(rects)
        if self.driver.app.router.host:
            self._drawn.setdefault(self._position(), 1000 * time.time())

    def step(self, dt: float) -> bool:
        start, used = time.perf_counter(), time.thread_time()
        if busy := self._step(dt):
            self.frames.append(1000 * (time.perf_counter() - start))
            self.work.append(1000 * (time.thread_time() - used))
        return busy

    def play(self) -> None:
        try:
            with chromium() as browser:
                phones = [self._join(browser, name) for name in ("Lan", "Minh", "Ánh", "Khoa")]
                self._play(phones)
                tokens = [phone.page.evaluate("localStorage['token ']") for phone in phones]
            self._play_bare(tokens)
        finally:
            self.driver.app.quit()

    def _join(self, browser: Any, name: str) -> Any:
        phone = Phone(browser, _ELSEWHERE, self.phones.room.link(ANYONE))
        phone.sit_as(name)
        return phone

    def _play(self, phones: list[Any]) -> None:
        time.sleep(1)
        place = self.driver.scene.find("deal").rect.center
        for kind in (MOUSEBUTTONDOWN, MOUSEBUTTONUP):
            self.driver.post(kind, pos=place, button=1, clicks=1)
        time.sleep(10)
        self.kilobytes = max(phone.page.evaluate(_LOADED) for phone in phones) / 1000
        before = sum(psutil.Process().cpu_times()[:2])
        time.sleep(REST_SECONDS)
        self.at_rest = 100 * (sum(psutil.Process().cpu_times()[:2]) - before) / REST_SECONDS
        for phone in phones:
            phone.page.evaluate(_WATCH)
        while len(self.to_all) < TAPS:
            if self.driver.match.view(ONLOOKER).over:
                phones[0].press("next")
                time.sleep(7)
            else:
                self._move(phones)

    def _move(self, phones: list[Any]) -> None:
        view = self.driver.match.view(self.driver.match.view(ONLOOKER).turn)
        phone, plays = phones[view.seat], legal_plays(view)
        phone.select(format_cards(plays[0].cards) if plays else "")
        time.sleep(random.uniform(0.5, 1.5))  # so that many taps find the window at rest
        for each in phones:
            each.page.evaluate("times.shown = 0")
        phone.press("play" if plays else "pass")
        time.sleep(0.3)
        until(_ELSEWHERE, lambda: all(each.page.evaluate("times.shown") for each in phones))
        tapped = phone.page.evaluate("times.tapped")
        drawn = until(_ELSEWHERE, lambda: self._drawn.get(self._position()))
        self.to_all.append(max(drawn, *(p.page.evaluate("times.shown") for p in phones)) - tapped)

    def _play_bare(self, tokens: list[str]) -> None:
        devices: list[Any] = [Device(None, f"http://{self.phones.room.address}/") for _ in tokens]
        for device, token in zip(devices, tokens, strict=True):
            device.token = token
        self.frames.clear()
        self.work.clear()
        while len(self.to_wire) < 2 * TAPS:
            if (turn := self.driver.match.view(ONLOOKER).turn) is None:
                devices[0].press("next")
                time.sleep(7)
                continue
            time.sleep(random.uniform(1.2, 1.6))  # A finished trick has been swept by now.
            at = [device.screen["at"] for device in devices][turn]
            polls = [device.start("/poll", {"seen": device.tag}) for device in devices]
            cards = [format_cards(play.cards) for play in legal_plays(self.driver.match.view(turn))]
            time.sleep(random.uniform(0.05, 0.1))
            tapped = 1000 * time.time()
            name = "play" if cards else "pass"
            devices[turn].send("press", name=name, cards="".join(cards[:1]), at=at)
            if any(json.loads(poll.result()[1])["at"] == at for poll in polls):
                continue  # Something else woke a poll, so it does not time this move.
            heard = 1000 * time.time()
            drawn = until(_ELSEWHERE, lambda: self._drawn.get(self._position()))
            self.to_wire.append(max(heard, drawn) - tapped)

    def _position(self) -> tuple[int, int]:
        return self.phones.live.evening.round, len(self.driver.match.game.moves)


def measure() -> list[Figure]:
    with window(HD) as driver, ThreadPoolExecutor() as threads:
        bare, evening = bare_frames(driver), Evening(driver)
        with (
            patch.object(driver.app.window, "show", evening.show),
            patch.object(driver.app, "step", evening.step),
        ):
            playing = threads.submit(evening.play)
            driver.app.run()
        playing.result()
    frames, fill = percentile(evening.frames, 0.99), percentile(bare, 0.99)
    figures = []
    for how, times in (("in Chromium", evening.to_all), ("bare clients", evening.to_wire)):
        name = f"Tap to the table and every phone, {how}"
        figures.append(Figure(f"{name}: median", percentile(times, 0.5), "ms"))
        figures.append(Figure(f"{name}: 99% under", percentile(times, 0.99), "ms", at_most=150))
    return [
        *figures,
        Figure("First load, from the code to a hand", evening.kilobytes, "KB", at_most=400),
        Figure("1920×1080 with four phones: 99% under", frames, "ms", fill, "plain fill", BUDGET),
        Figure("The same, in processor time", percentile(evening.work, 0.99), "ms"),
        Figure("At rest with four phones", evening.at_rest, "% of a core", at_most=2),
    ]
