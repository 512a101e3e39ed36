"""Phones in a real browser, beside an app that steps only while they are waited for."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.engine.cards import format_cards
from game.engine.legality import is_stuck
from game.engine.view import legal_plays
from game.phones.seat import position
from tests.phones.devices import PATIENCE, until

# The shell is the same browser without its toolbars, which cost more than our page does.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
WEBKIT = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
UPRIGHT, NARROW, SIDEWAYS, SHALLOW = (390, 664), (320, 460), (844, 340), (568, 270)
_STILL = """() => document.getAnimations().every(each =>
    !each.effect.target.matches("dialog, #result, #question, [data-card]")
    || each.playState !== "running")"""
_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


@contextmanager
def chromium() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    def __init__(self, browser, driver, link, size=UPRIGHT, locale="en-GB", **options) -> None:
        self.driver, self.errors = driver, []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            **{"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"} | options,
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.page.on("pageerror", self._note)
        self.page.goto(link)

    def _note(self, error):
        self.errors.append(error)

    def close(self):
        self.context.close()

    def has(self, selector):
        script = "s => [...document.querySelectorAll(s)].some(node => node.checkVisibility())"
        return self.page.evaluate(script, selector)

    def wait_for(self, selector, dt=0.0):
        until(self.driver, lambda: self.has(selector), dt)

    def text(self, selector):
        script = "s => document.querySelector(s)?.innerText ?? ''"
        return self.page.evaluate(script, selector).replace("\ufe0e", "").strip()

    def wait_to_read(self, selector, words, dt=0.0):
        until(self.driver, lambda: words in self.text(selector), dt)

    def tap(self, selector):
        """With a finger, in the middle of it, so that whatever lies on top gets the tap."""
        place = until(self.driver, lambda: self.page.evaluate(_STILL) and self.middle(selector))
        self.page.touchscreen.tap(*place)

    def middle(self, selector):
        script = """s => {
            const node = [...document.querySelectorAll(s)].findLast(n => n.checkVisibility());
            if (!node) return null;
            node.scrollIntoView({block: "nearest"});
            const box = node.getClientRects()[0];
            return [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        return self.page.evaluate(script, selector)

    def press(self, action):
        self.tap(f"[data-action={action}]:enabled")

    def cards(self, condition=""):
        script = "s => [...document.querySelectorAll(s)].map(node => node.dataset.card)"
        return self.page.evaluate(script, f"[data-card]{condition}")

    def select(self, cards):
        for card in set(cards.split()) ^ set(self.cards("[aria-pressed=true]")):
            self.tap(f'[data-card="{card}"]')

    def offer(self, cards):
        self.wait_for("[data-action=play]:enabled")
        self.select(cards)
        self.press("play")

    def play(self, cards):
        self.offer(cards)
        until(self.driver, lambda: cards.split()[0] not in self.cards())

    def drag(self, card, to):
        (x, y), (end_x, end_y) = self.middle(f'[data-card="{card}"]'), to
        self.stroke([(x + (end_x - x) * n / 4, y + (end_y - y) * n / 4) for n in range(5)])

    def stroke(self, points):
        """Put a finger down at the first point, and lift it at the last."""
        if not hasattr(self.context, "new_cdp_session"):
            self.page.stroke(points)
            return
        session = self.context.new_cdp_session(self.page)
        for number, (x, y) in enumerate(points):
            touch = {"type": "touchMove" if number else "touchStart"}
            session.send("Input.dispatchTouchEvent", touch | {"touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def texts(self, selector):
        """Of everything that matches, each on one line."""
        script = "s => [...document.querySelectorAll(s)].map(node => node.innerText)"
        found = self.page.evaluate(script, selector)
        return [" ".join(text.replace("\ufe0e", "").split()) for text in found]

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        frames = "() => new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))"
        self.page.evaluate(frames)

    def use_large_text(self):
        self.tap("#open-menu")
        self.tap("[name=large]")
        self.tap(".large #close-sheet")

    def sit_as(self, name: str) -> None:
        self.wait_for(".faces")
        self.page.fill("input[name=name]", name)
        self.press("join")
        self.wait_for(".places")


def take_a_turn(driver: Any, phones: dict[int, Phone]) -> bool:
    """Whoever is asked makes their longest play, by taps. False once the game is over."""
    host = driver.app.router.host

    def asked():
        return [seat for seat in phones if host.update_for(seat).asked]

    until(driver, lambda: asked() or host.finished_record(), dt=0.5)
    if host.finished_record():
        return False
    seat = asked()[0]
    update, phone = host.update_for(seat), phones[seat]
    view = update.view
    phone.wait_for(f'#table[data-at="{position(update)}"]')
    if update.asked == "sam":
        phone.press("no-sam")
    elif update.asked == "tribute":
        phone.play(format_cards(view.hand & -view.hand))
    elif plays := legal_plays(view):
        cards = max(plays, key=lambda play: play.size).cards
        if view.rules.last_card == "declare" and (view.hand ^ cards).bit_count() == 1:
            phone.press("last-card")
        phone.offer(format_cards(cards))  # A bot that jumps in may yet come first.
        if is_stuck(view.hand ^ cards, view.rules):
            phone.press("play-anyway")
    else:
        phone.press("pass")
    until(driver, lambda: host.update_for(seat).revision != update.revision)
    return True
