"""How long each picture takes to draw the first time it is needed."""

import inspect
import time
import timeit
from collections.abc import Callable
from statistics import median

from benchmarks.figure import Figure
from game.ui import art


def _milliseconds(cached: Callable[..., object], *args: object) -> float:
    """The median processor time of the function behind a cache."""
    draw = inspect.unwrap(cached)
    return 1000 * median(timeit.repeat(lambda: draw(*args), timer=time.process_time, number=1))


def measure() -> list[Figure]:
    def slowest_table(size: tuple[int, int]) -> float:
        return max(_milliseconds(art.backdrop, table, size) for table in art.TABLES)

    faces = [_milliseconds(art.card_face, card, 180) for card in range(52)]
    return [
        Figure("Card face 180 px wide, mean of 52", sum(faces) / len(faces), "ms", at_most=5),
        Figure("Card face 180 px wide, slowest", max(faces), "ms", at_most=16.7),
        Figure("Title 520 px wide", _milliseconds(art.title, 520), "ms"),
        Figure("Slowest table at 1280×720", slowest_table((1280, 720)), "ms", at_most=20),
        Figure("Slowest table at 3840×2160", slowest_table((3840, 2160)), "ms"),
    ]
