"""A real window on a private display, with a table in it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.engine.record import Record
from game.session.worker import Worker
from tests.driver import Driver
from tests.session.records import dealt
from tools.packaging.screen import virtual_screen


def against_experts(seed: int, salt: str = "") -> Record:
    """A person, who leads, and three Experts."""
    record = dealt("classic,instant=none", seed=seed, leader=0, salt=salt)
    person, *bots = record.seats
    return record._replace(seats=(person, *(seat._replace(bot="expert") for seat in bots)))


@contextmanager
def display(size: tuple[int, int]) -> Iterator[dict[str, str]]:
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise RuntimeError("this benchmark needs Xvfb and xdotool")
    with virtual_screen(f"{size[0]}x{size[1]}") as screen:
        yield screen | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def window(size: tuple[int, int]) -> Iterator[Driver]:
    """The app in this process, with its real worker."""
    with display(size) as variables, tempfile.TemporaryDirectory() as home:
        os.environ.update(variables)
        driver = Driver(Path(home), size, worker=Worker(), lively=True)
        try:
            yield driver
        finally:
            driver.close()
            pygame.display.quit()
