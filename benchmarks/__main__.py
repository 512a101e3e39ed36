"""Runs every benchmark, or those named, and prints each figure beside its baseline and target."""

import argparse
import os
import platform
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks.figure import Figure, figures_of
from game.cli.streams import prepare_streams

HEADINGS = ("figure", "measured", "baseline", "target")


def topics() -> list[str]:
    """The modules here that define `measure`, found without importing them."""
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [module.stem for module in modules if "\ndef measure(" in module.read_text("utf-8")]


def print_table(figures: list[Figure]) -> None:
    rows = [HEADINGS, *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  " + "   ".join(map(str.ljust, row, widths)).rstrip())


def main() -> int:
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Players' starts use cached bytecode.
    known = topics()
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topic", nargs="*", help=f"any of: {', '.join(known)}")
    chosen = parser.parse_args().topic or known
    for topic in chosen:
        if topic not in known:
            parser.error(f"no benchmark is named '{topic}'; choose from {', '.join(known)}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    problems = []
    for topic in chosen:
        print(f"\n{topic}", flush=True)
        # A fresh process each, so that one topic's caches and memory do not colour the next.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            try:
                figures = process.submit(figures_of, topic).result()
            except Exception:
                traceback.print_exc()
                problems.append(f"{topic} did not finish")
                continue
        print_table(figures)
        problems += [f"{topic} missed: {figure.name}" for figure in figures if figure.missed]
    print("\n" + ("\n".join(problems) or "Every target was met."))
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
