"""What the running game costs: processor time at rest, and memory at the table.

Memory is the resident set, summed over the window and its worker, so shared pages count twice.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks._table import against_experts, display
from benchmarks.figure import Figure
from benchmarks.launch import BARE_WINDOW, HEIGHT, WIDTH
from game.engine.record_json import record_from_json, record_to_json
from game.engine.replay import final_state
from game.ui.pace import IDLE_SECONDS
from tools.packaging.contents import ROOT

REST_SECONDS = 20


def resident(process: psutil.Process) -> float:
    # When the window is in this process, the display server is its child too.
    workers = [child for child in process.children(True) if child.name() != "Xvfb"]
    return float(sum(p.memory_info().rss for p in (process, *workers)) / 2**20)


def share_of_a_core(process: psutil.Process) -> float:
    def used() -> float:
        return float(sum(sum(p.cpu_times()[:2]) for p in (process, *process.children(True))))

    before = used()
    time.sleep(REST_SECONDS)
    return 100 * (used() - before) / REST_SECONDS


@contextmanager
def running(arguments: Sequence[str], environment: dict[str, str]) -> Iterator[psutil.Process]:
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL) as program:
        try:
            time.sleep(3)
            yield psutil.Process(program.pid)
        finally:
            program.kill()


def measure() -> list[Figure]:
    """The person takes three turns by Hint and Enter, and then leaves the game waiting."""
    with display((WIDTH, HEIGHT)) as variables, tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, **variables, "TIENLEN_HOME": home}
        environment["TIENLEN_WINDOW"] = f"{WIDTH}x{HEIGHT}"
        with running(["-c", BARE_WINDOW], environment) as bare:
            bare_memory, bare_share = resident(bare), share_of_a_core(bare)
        Path(home, "deal.json").write_text(json.dumps(record_to_json(against_experts(2, "1"))))
        with running(["-m", "game", f"{home}/deal.json"], environment) as game:
            time.sleep(3)
            for _ in range(3):
                keys = ["xdotool", "mousemove", "640", "300", "key", "h", "Return"]
                subprocess.run(keys, env=environment, check=True)
                time.sleep(2)
                _wait_for_the_person(Path(home, "current.json"))
            time.sleep(4)
            lively, memory = share_of_a_core(game), resident(game)
            time.sleep(IDLE_SECONDS - REST_SECONDS)
            share = share_of_a_core(game)
    return [
        Figure("Waiting, while the scenery moves and sounds", lively, "% of a core"),
        Figure("At rest at the table", share, "% of a core", bare_share, "bare window", 1),
        Figure("Memory with three Experts", memory, "MiB", bare_memory, "bare", bare_memory + 90),
    ]


def _wait_for_the_person(saved: Path) -> None:
    for _ in range(120):
        record = record_from_json(json.loads(saved.read_bytes()))
        if final_state(record.rules, record.games[-1]).turn == 0:
            return
        time.sleep(0.25)
    raise RuntimeError("the person's turn never came")
