"""Films the README's animation in the real game: `python -m tools.film`."""

import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from PIL import Image

from game.engine.cards import cards_in, parse_cards
from game.engine.view import legal_plays
from game.places import PlayOn
from game.ui.tween import ease_in_out
from tests.driver import Driver
from tests.session.records import written
from tests.table.playing import card_point, middle

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
FRAME, SIZE, SHOWN = 0.06, (960, 600), (720, 450)
HANDS = (
    "3S 4C 5D 6H 9S 9C 9D 9H JS QH KD AH 2H",
    "3C 4D 5S 6S 7C 8D 8C 10S JC QD KS AS 2S",
    "3D 4H 5C 6C 7D 8S 10D 10C JH QS KC AC 2C",
    "3H 4S 5H 6D 7H 7S 8H 10H JD QC KH AD 2D",
)


class Film:
    """Plays by pointer, keeping every frame with the pointer drawn in."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.frames: list[Image.Image] = []
        self._pointer = pygame.Vector2(700, 380)

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            for _part in range(3):
                self.driver.step(FRAME / 3)
            picture = self.driver.app.window.surface.copy()
            arrow = [self._pointer + p for p in ((0, 0), (0, 22), (6, 17), (16, 16))]
            pygame.draw.polygon(picture, "white", arrow)
            pygame.draw.aalines(picture, "black", True, arrow)
            frame = Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB"))
            self.frames.append(frame.resize(SHOWN, Image.Resampling.LANCZOS))

    def glide(self, target: tuple[int, int], frames: int) -> None:
        start = self._pointer
        for frame in range(1, frames + 1):
            self._pointer = start.lerp(target, ease_in_out(frame / frames))
            self.driver.post(pygame.MOUSEMOTION, pos=tuple(map(round, self._pointer)))
            self.roll(FRAME)

    def play(self, cards: int) -> None:
        driver = self.driver
        for card in cards_in(cards):
            if not driver.scene.hand.selected >> card & 1:
                self.glide(card_point(driver, card), 4)
                driver.click(driver.app.pointer)
        self.roll(0.45)
        driver.press(driver.app.pointer)
        self.glide(middle(driver), 10)
        driver.release(driver.app.pointer)
        self.glide((700, 380), 6)

    def wait_for_turn(self) -> None:
        while not (self.driver.scene.hand and self.driver.scene.screen.calling):
            self.roll(FRAME)
        self.roll(0.6)


def main() -> None:
    record = written(HANDS)
    record = record.with_last_game(record.games[0]._replace(salt="readme"))
    with (
        tempfile.TemporaryDirectory() as home,
        patch("game.session.match.randomness", lambda: Random(1)),
    ):
        driver = Driver(Path(home), SIZE, speed=1.25, lively=True)
        film = Film(driver)
        driver.app.go(PlayOn(record))
        driver.app.stage.skip_fade()
        film.wait_for_turn()
        film.play(parse_cards("3S 4C 5D 6H"))
        film.wait_for_turn()
        film.play(legal_plays(driver.scene.window_seats.view)[-1].cards)
        film.roll(1.6)
        driver.close()
    FOLDER.mkdir(exist_ok=True)
    # One palette for all frames lets the file hold only what changes between them.
    samples = film.frames[::20]
    strip = Image.new("RGB", (SHOWN[0], SHOWN[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, SHOWN[1] * number))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in film.frames)
    path, duration = FOLDER / "play.gif", round(1000 * FRAME)
    first.save(path, save_all=True, append_images=rest, duration=duration, loop=0, optimize=True)


if __name__ == "__main__":
    main()
