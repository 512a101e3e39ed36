"""Numeric options that say what they take."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from game.engine.rules import quoted

Number = TypeVar("Number", int, float)


def within(kind: type[Number], least: Number, most: Number) -> Callable[[str], Number]:
    """An argparse type for a number in a range."""

    def read(text: str) -> Number:
        try:
            if least <= (number := kind(text)) <= most:
                return number
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {noun} from {least:,} to {most:,}")

    return read


def add_effort_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--effort",
        type=within(float, 0.001, 100),
        metavar="X",
        help="how much expert thinks, where 1 is up to half a second with the compiled kernel "
        "(default: 1 with --seed or that kernel, and otherwise what fits in half a second)",
    )


def effort_of(args: argparse.Namespace) -> float | None:
    """A seed promises the same moves on any machine, so the effort may not depend on this one."""
    effort: float | None = args.effort
    return 1.0 if effort is None and args.seed is not None else effort
