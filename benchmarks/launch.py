"""Time from starting the program to its painted menu.

The screen is Xvfb's frame buffer, read from outside. Launches of the game and of a bare pygame
window alternate, and each figure is a median. The packaged figure needs `run.py package` first.
"""

import mmap
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.figure import Figure
from tools.packaging import downloads, toolchains
from tools.packaging.contents import ROOT
from tools.packaging.screen import virtual_screen

RUNS = 15
VERSION_2 = 1.40
"""Its launch took this many times as long as a bare window."""
WIDTH, HEIGHT = 1280, 720
BARE_WINDOW = f"""\
import time
import pygame
pygame.display.init()
pygame.display.set_mode(({WIDTH}, {HEIGHT}), pygame.RESIZABLE).fill("darkred")
pygame.display.flip()
while True:
    if pygame.event.get(pygame.WINDOWEXPOSED):
        pygame.display.flip()
    time.sleep(0.03)
"""
Command = Sequence[str | Path]


class Screen:
    """Watches a grid of points in Xvfb's frame buffer, which is in XWD format."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self._memory)
        start, row_bytes = header[0] + 12 * header[19], header[12]
        points = ((x, y) for x in range(20, WIDTH, 64) for y in range(20, HEIGHT, 48))
        self._offsets = [start + y * row_bytes + 4 * x for x, y in points]

    def sample(self) -> list[bytes]:
        return [self._memory[offset : offset + 3] for offset in self._offsets]

    def is_blank(self) -> bool:
        return not any(map(any, self.sample()))


def time_to_paint(command: Command, screen: Screen, environment: dict[str, str]) -> float:
    """Milliseconds until 80% of the points look as they do half a second after the first paint.

    The rest is the menu's fan of cards, which is dealt after the menu can already be used.
    """
    while not screen.is_blank():
        time.sleep(0.02)
    samples = []
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL) as program:
        try:
            while screen.is_blank():
                if program.poll() is not None or time.perf_counter() > began + 300:
                    raise RuntimeError(f"{command[0]} painted nothing")
                time.sleep(0.002)
            settled = time.perf_counter() + 0.5
            while (now := time.perf_counter()) < settled:
                samples.append((now, screen.sample()))
                time.sleep(0.002)
        finally:
            program.kill()
    final = samples[-1][1]
    alike = ((at, sum(map(bytes.__eq__, sample, final))) for at, sample in samples)
    return 1000 * (next(at for at, count in alike if count >= 0.8 * len(final)) - began)


def time_to_exit(command: Command, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - began)


def side_by_side(timer: Callable[[Command], float], *commands: Command) -> list[float]:
    """Each command's median over alternating runs, after one round that warms the caches."""
    rounds = [[timer(command) for command in commands] for _ in range(RUNS + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def package_bare_window(folder: Path) -> Path:
    """Freeze the bare window with the game's toolchain, PyInstaller's defaults and no numpy."""
    (folder / "bare.py").write_text(BARE_WINDOW, "utf-8")
    places = [f"--{place}path={folder / place}" for place in ("dist", "work", "spec")]
    toolchains.native().freeze(folder / "bare.py", "--exclude-module=numpy", *places)
    downloads.strip_python(folder / "dist" / "bare")
    return folder / "dist" / "bare" / "bare"


@contextmanager
def watched_screen() -> Iterator[tuple[Screen, dict[str, str]]]:
    """A private display, and the variables that send a game with a home of its own to it."""
    if not shutil.which("Xvfb"):
        raise RuntimeError("this benchmark needs Xvfb")
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_screen(f"{WIDTH}x{HEIGHT}", "-fbdir", scratch, "-nocursor") as display,
    ):
        environment = {**os.environ, **display, "SDL_AUDIODRIVER": "dummy"}
        environment |= {"TIENLEN_HOME": f"{scratch}/home", "TIENLEN_WINDOW": f"{WIDTH}x{HEIGHT}"}
        yield Screen(Path(scratch, "Xvfb_screen0")), environment


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch, watched_screen() as (screen, environment):
        paint = partial(time_to_paint, screen=screen, environment=environment)
        source = [sys.executable, "-m", "game"]
        game, bare = side_by_side(paint, source, [sys.executable, "-c", BARE_WINDOW])
        figures = [Figure("Launch to the menu", game, "ms", bare, "bare window", VERSION_2 * bare)]
        if Path(sys.prefix) == ROOT / ".venv":
            (whole,) = side_by_side(paint, [sys.executable, "run.py"])
            figures += [Figure("The same, through run.py", whole, "ms", bare, "bare window")]
        if (packaged := ROOT / "dist" / "tienlen" / "tienlen").exists():
            game, bare = side_by_side(paint, [packaged], [package_bare_window(Path(scratch))])
            figures += [Figure("The same, packaged", game, "ms", bare, "bare window", 1.25 * bare)]
        else:
            print("  (no dist/tienlen, so the packaged launch is not measured)")
        return figures
