"""The rules that bots are measured under."""

from dataclasses import replace
from random import Random
from typing import Any

from game.engine.rules import FIRST_OPTIONS, PRESETS, Rules

BENCHMARK = replace(
    PRESETS["southern"], scoring="flat", interrupt=False, extras=False, instant=frozenset()
)


def random_rules(rng: Random) -> Rules:
    """Any valid rules at an honest table."""
    chosen: dict[str, Any] = {
        option: rng.choice(values) for option, values in FIRST_OPTIONS.items()
    }
    chosen["instant"] = frozenset(
        pattern for pattern in FIRST_OPTIONS["instant"] if rng.random() < 0.5
    )
    chosen["cheating"] = False
    if chosen["shapes"] == "poker":
        chosen["bombs"] = "none"
    return Rules(**chosen)
