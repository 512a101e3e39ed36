"""The rules that bots are measured under."""

from dataclasses import replace
from random import Random
from typing import Any

from game.engine.rules import OPTIONS, PRESETS, Rules, choices

BENCHMARK = replace(
    PRESETS["southern"], scoring="flat", interrupt=False, extras=False, instant=frozenset()
)
_CHANGES = (0.2, 0.5, 1.0)
"""The share of its options that a table changes: most change few."""


def random_rules(rng: Random) -> Rules:
    """Any valid rules at an honest table."""
    preset, share = rng.choice(list(PRESETS.values())), rng.choice(_CHANGES)
    chosen: dict[str, Any] = {}
    for option in OPTIONS:
        values: list[Any] = list(choices(option, preset.shapes))
        if option == "instant":
            chosen[option] = frozenset(pattern for pattern in values if rng.random() < 0.5)
        elif option not in ("shapes", "cheating") and rng.random() < share:
            # Points go up to 99, but small ones are the likely ones.
            chosen[option] = rng.choice(values[: rng.choice((7, 7, 13, 100))])
    return replace(preset, **chosen)
