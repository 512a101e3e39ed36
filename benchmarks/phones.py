"""An evening with four phones: each is a page in Chromium, on loopback, beside the real window.

The browser shares this machine's cores with the game, as real phones would not. The `evening`
benchmark has bare clients instead, and times the window's frames.
"""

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
from benchmarks.frames import HD, percentile
from game.engine.cards import format_cards
from game.engine.rules import parse_rules
from game.engine.view import ONLOOKER, legal_plays
from game.phones.guests import ANYONE
from game.places import Place
from game.ui.pace import IDLE_SECONDS
from tests.driver import Driver
from tests.phones.browsers import Phone, chromium
from tests.phones.devices import until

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
        self.to_all: list[float] = []
        self.kilobytes = self.at_rest = 0.0
        self._drawn: dict[tuple[int, int], float] = {}
        self._show = driver.app.window.show

    def show(self, rects: Sequence[Rect]) -> None:
        self._show(rects)
        if self.driver.app.router.host:
            self._drawn.setdefault(self._position(), 1000 * time.time())

    def play(self) -> None:
        try:
            with chromium() as browser:
                phones = [self._join(browser, name) for name in ("Lan", "Minh", "Ánh", "Khoa")]
                self._play(phones)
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
        time.sleep(10 + IDLE_SECONDS)  # The scenery is then still.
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

    def _position(self) -> tuple[int, int]:
        return self.phones.live.evening.round, len(self.driver.match.game.moves)


def measure() -> list[Figure]:
    with window(HD) as driver, ThreadPoolExecutor() as threads:
        evening = Evening(driver)
        with patch.object(driver.app.window, "show", evening.show):
            playing = threads.submit(evening.play)
            driver.app.run()
        playing.result()
    name, times = "Tap to the table and every phone, in Chromium", evening.to_all
    return [
        Figure(f"{name}: median", percentile(times, 0.5), "ms"),
        Figure(f"{name}: 99% under", percentile(times, 0.99), "ms", at_most=150),
        Figure("First load, from the code to a hand", evening.kilobytes, "KB", at_most=400),
        Figure("At rest with four phones", evening.at_rest, "% of a core", at_most=2),
    ]
