"""Redraws docs/pictures/phones.webp: the real table, and two of its phones in Chromium."""

import io
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

import pygame
from PIL import Image, ImageDraw

from game.engine.cards import format_cards
from game.engine.view import legal_plays
from game.ui.theme import INK
from tests.driver import Driver
from tests.phones.browsers import Phone, chromium, take_a_turn
from tests.phones.devices import open_table
from tests.session.records import dealt

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "phones.webp"
TABLE, PHONE, BEZEL = (1120, 700), (360, 700), 12


def photograph(driver: Driver, browser: Any) -> list[Image.Image]:
    """A phone that is waiting, the table, and a phone that is about to answer."""
    links = open_table(driver, dealt("southern", "pppp", seed=4))
    locales = ("vi", "en", "en", "en")
    phones: dict[int, Any] = {s: Phone(browser, driver, links[s], PHONE, locales[s]) for s in links}
    for phone in phones.values():
        phone.wait_for("[data-card]")
    for _ in range(3):
        take_a_turn(driver, phones)
    driver.run(3)
    view = driver.match.view(driver.match.view(0).turn)
    phones[view.seat].select(format_cards(legal_plays(view)[0].cards))
    phones[view.seat].wait_for("#message[data-tone=good]")
    table = Image.frombytes("RGB", TABLE, pygame.image.tobytes(driver.screenshot(), "RGB"))
    left, right = (Image.open(io.BytesIO(phones[s].page.screenshot())) for s in (0, view.seat))
    return [left, table, right]


def framed(screen: Image.Image, radius: int) -> Image.Image:
    """Its corners are drawn large and shrunk, to be smooth."""

    def rounded(width: int, height: int, corner: int) -> Image.Image:
        mask = Image.new("L", (4 * width, 4 * height))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * corner, 255)
        return mask.reduce(4)

    frame = Image.new("RGBA", (screen.width + 2 * BEZEL, screen.height + 2 * BEZEL), INK)
    frame.paste(screen, (BEZEL, BEZEL), rounded(*screen.size, radius))
    frame.putalpha(rounded(*frame.size, radius + BEZEL))
    return frame


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Driver(Path(home), TABLE)) as driver,
        chromium() as browser,
    ):
        frames = list(map(framed, photograph(driver, browser), (18, 4, 18)))
    picture, x = Image.new("RGBA", (sum(f.width + 24 for f in frames) - 24, frames[0].height)), 0
    for frame in frames:
        picture.paste(frame, (x, 0))
        x += frame.width + 24
    picture.save(PICTURE, quality=90)


if __name__ == "__main__":
    main()
