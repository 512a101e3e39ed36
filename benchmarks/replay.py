"""Checking records, and refusing files that are past the limits. Each figure is a median."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.figure import Figure
from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.storage.json_file import MAX_BYTES
from game.storage.record_file import write_record
from tools.sample_games import sample_match

GAMES_A_PRESET = 400
RUNS = 5


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        rng, seats = Random(1), [Seat(name) for name in "ABCD"]
        records = [Path(scratch, f"{preset}.json") for preset in PRESETS]
        for path, rules in zip(records, PRESETS.values(), strict=True):
            write_record(path, sample_match(rules, seats, GAMES_A_PRESET, rng))
        rate = GAMES_A_PRESET * len(records) / _seconds(records, expected=0)

        figures = [
            Figure("tienlen replay, four players, with start-up", rate, "games/s", at_least=1000)
        ]
        refused = {
            "a file past the size limit": b" " * (MAX_BYTES + 1),
            "30 MB of opening brackets": b"[" * 30 * 10**6,
        }
        for name, data in refused.items():
            records[0].write_bytes(data)
            figures.append(Figure(f"Refusing {name}", _seconds(records[:1], 2), "s", at_most=1))
        return figures


def _seconds(files: list[Path], expected: int) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        command = [sys.executable, "-m", "game", "replay", "--json", *map(str, files)]
        code = subprocess.run(command, capture_output=True, check=False).returncode
        times.append(time.perf_counter() - started)
        if code != expected:
            raise RuntimeError(f"tienlen replay exited with {code}")
    return statistics.median(times)
