"""From a fresh clone to the painted menu, beside making an environment and installing pygame-ce.

It needs the package index, and uses none of pip's cache. The game is then killed, and the kernel
must still get compiled behind it.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.figure import Figure
from benchmarks.launch import time_to_exit, time_to_paint, watched_screen
from game.ai import kernel
from tools.compile_kernel import has_compiler
from tools.packaging.contents import ROOT


def _floor(folder: Path, environment: dict[str, str]) -> float:
    made = time_to_exit([sys.executable, "-m", "venv", folder], environment)
    installed = time_to_exit(
        [folder / "bin" / "pip", "install", "--quiet", "pygame-ce"], environment
    )
    return (made + installed) / 1000


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch, watched_screen() as (screen, environment):
        environment |= {"PIP_NO_CACHE_DIR": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        environment["PYTHONPATH"] = os.fspath(clone := Path(scratch, "clone"))
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        floors, began = [_floor(Path(scratch, "before"), environment)], time.perf_counter()
        opened = time_to_paint([sys.executable, clone / "run.py"], screen, environment) / 1000
        while (clone / kernel.COMING.relative_to(ROOT)).exists():
            time.sleep(0.2)
        compiled = time.perf_counter() - began
        if has_compiler() and not (clone / kernel.compiled_folder().relative_to(ROOT)).is_dir():
            raise RuntimeError((clone / "build" / "kernel.log").read_text("utf-8"))
        floors.append(_floor(Path(scratch, "after"), environment))
    floor = sum(floors) / len(floors)
    return [
        Figure("From a fresh clone to the menu", opened, "s", floor, "pygame-ce alone", 2 * floor),
        Figure("Until Expert is at full strength", compiled, "s"),
    ]
