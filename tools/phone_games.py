"""Play two games under each set of rules on two phones, by taps, with a reload in each.

WebKit needs `WebKitWebDriver` and `Xvfb`.
"""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from game.engine.record import Goal, Length
from game.engine.rules import PRESETS
from tests.driver import Driver
from tests.phones.browsers import SIDEWAYS, UPRIGHT, Phone, chromium, take_a_turn
from tests.phones.devices import open_table
from tests.phones.webdriver import webkit
from tests.session.records import dealt

RULES = (*PRESETS, "zheng,tribute=true", "southern,cheating=true,last_card=declare")


def play(browser: Any, driver: Driver, rules: str, pictures: Path) -> int:
    """Returns the number of turns taken on the phones."""
    links = open_table(driver, dealt(rules, "pbp", goal=Goal(Length.GAMES, 2)))
    sizes, turns = iter((UPRIGHT, SIDEWAYS)), 0
    phones: dict[int, Any] = {s: Phone(browser, driver, links[s], next(sizes)) for s in links}

    def photograph(moment: str) -> None:
        for seat, phone in phones.items():
            phone.page.screenshot(path=pictures / f"{rules}-{moment}-{seat}.png")

    for game in (1, 2):
        phones[0].wait_for("[data-card]")
        phones[0].page.reload()
        while take_a_turn(driver, phones):
            turns += 1
            if turns == 3:
                photograph("playing")
        for phone in phones.values():
            phone.wait_for("#result")
        if game == 1:
            photograph("result")
            phones[2].press("next")
            phones[0].wait_for("#moves")
    for phone in phones.values():
        phone.close()
        if phone.errors:
            raise RuntimeError(f"the page failed: {phone.errors}")
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.phone_games", description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT", help="a folder for screenshots")
    parser.add_argument("--browser", choices=("chromium", "webkit"), default="chromium")
    parser.add_argument("--rules", action="append", help="only these; every preset if left out")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        driver = Driver(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(driver.close)
        browser = stack.enter_context(webkit() if options.browser == "webkit" else chromium())
        for rules in options.rules or RULES:
            print(f"{rules}: {play(browser, driver, rules, options.out)} turns", flush=True)


if __name__ == "__main__":
    main()
