"""Six people play a whole evening by taps in real browsers, and leave screenshots.

They scan in, take turns on the bench, change the rules, score a game of real cards, and end on the
podium. It fails if a page raises an error, or if any phone's standings differ from the laptop's.
"""

import argparse
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.rules import parse_rules
from game.modes.evening_words import standing_rows
from game.places import Place
from tests.driver import Driver
from tests.phones.browsers import NARROW, SIDEWAYS, UPRIGHT, Phone, chromium, take_a_turn
from tests.phones.devices import until
from tests.phones.webdriver import webkit

PEOPLE = {
    "Bà Nội": (NARROW, "vi-VN"),
    "Lan": (UPRIGHT, "en-GB"),
    "Minh": (SIDEWAYS, "en-GB"),
    "Khoa": (UPRIGHT, "en-GB"),
    "Nguyễn Thị Ánh": (UPRIGHT, "vi-VN"),
}
LATECOMER = "Bé Bi"


class Family:
    def __init__(self, browser: Any, driver: Any, pictures: Path) -> None:
        self._browser, self._driver, self._pictures = browser, driver, pictures
        driver.click("evening")
        self.live, self._link = driver.scene.live, driver.scene.phones.room.link("")
        self.phones: dict[str, Any] = {}

    def play(self) -> None:
        driver = self._driver
        for name, (size, locale) in PEOPLE.items():
            self._scan(name, size, locale).sit_as(name)
        self._photograph("gathering", "Bà Nội")
        self.live.set(rules=parse_rules("southern,instant=none"))
        driver.click("deal")
        self._arrive_late()
        self._finish_game()
        self._photograph("result", "Lan")
        self._seated()[0].press("next")
        until(driver, lambda: self.live.evening.round == 2)
        self._finish_game()
        driver.go(Place.EVENING)
        self.live.set(rules=parse_rules("sam,instant=none"))
        self._photograph("between-games", *self.phones)
        driver.click("deal")
        self._finish_game()
        self._play_with_real_cards()
        driver.go(Place.STANDINGS)
        for control in ("end", "yes", (1, 1), "onward", "picture", "close"):
            driver.click(control)
        self._compare_standings()
        self._photograph("podium", "Minh", "Bà Nội")

    def _scan(self, name: str, size: tuple[int, int], locale: str) -> Any:
        self.phones[name] = Phone(self._browser, self._driver, self._link, size, locale)
        return self.phones[name]

    def _arrive_late(self) -> None:
        late = self._scan(LATECOMER, UPRIGHT, "en-GB")
        late.wait_for(".faces")
        self._photograph("choosing", LATECOMER)
        late.page.fill("input[name=name]", LATECOMER)
        late.press("join")
        until(self._driver, lambda: self._driver.scene.find("admit"))
        self._driver.click("admit")
        late.wait_to_read("h1", "number 2 on the bench")
        for _ in range(2):
            take_a_turn(self._driver, self._seated())
        late.wait_for(".watched .laid img")
        self._photograph("watching", LATECOMER, "Nguyễn Thị Ánh")

    def _play_with_real_cards(self) -> None:
        self._driver.go(Place.EVENING)
        self.live.set(rules=parse_rules("southern"))
        self._driver.step()  # The name of the rules moves the buttons.
        self._driver.click("real-0")
        name, before = self.live.awaited_at(0)[1].name, len(self.live.evening.games)
        for key in ("face-3", "face-0", "face-1", "save"):
            self.phones[name].tap(f"[data-key={key}]:enabled")
        until(self._driver, lambda: len(self.live.evening.games) > before)
        self._photograph("real-cards", name)
        print(f"Real cards: {self.live.evening.games[-1].points}", flush=True)

    def _seated(self) -> dict[int, Any]:
        return {n: self.phones[seat.name] for n, seat in enumerate(self._driver.match.seats)}

    def _finish_game(self) -> None:
        while take_a_turn(self._driver, self._seated()):
            pass
        self._driver.run(20, dt=1)
        print(f"Game {self.live.evening.round}: {self.live.evening.games[-1].points}", flush=True)

    def _compare_standings(self) -> None:
        wanted = [row.player.name for row in standing_rows(self.live.evening, self.live.seat_for)]

        def agrees(phone: Any) -> bool:
            return bool(phone.texts("#bench-standing .standings bdi") == wanted)

        for name, phone in self.phones.items():
            until(self._driver, partial(agrees, phone))
            if phone.errors:
                raise RuntimeError(f"{name}'s page failed: {phone.errors}")

    def _photograph(self, moment: str, *names: str) -> None:
        self._driver.run(1, dt=0.25)
        self._driver.screenshot(self._pictures / f"{moment}-laptop.png")
        for name in names:
            number = list(self.phones).index(name)
            self.phones[name].page.screenshot(path=self._pictures / f"{moment}-{number}.png")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.whole_evening", description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT", help="a folder for screenshots")
    parser.add_argument("--browser", choices=("chromium", "webkit"), default="chromium")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        driver = Driver(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(driver.close)
        browser = stack.enter_context(webkit() if options.browser == "webkit" else chromium())
        Family(browser, driver, options.out).play()
    print("Every phone shows the laptop's standings.")


if __name__ == "__main__":
    main()
