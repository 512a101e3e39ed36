"""The value network's arithmetic, in whole numbers so that it is the same on every machine.

`layers.c` does the same sums some hundred times faster, and is what gets compiled in this file's
place. Here a row of weights is packed into one large integer, so that a layer is a few additions.

The first layer adds up a row for each fact. Each unit in its first half is multiplied by its
partner in the second, both held between 0 and 1. Two layers of `UNITS` follow, and both feed the
two outputs. The weights come in that order, a row for each unit, with each layer's biases after it.
"""

import struct
from collections.abc import Sequence
from typing import Any

UNITS = 32
FIRST_ONE, LATER_ONE = 256, 1024
"""What 1.0 is stored as, in the first layer and in the others."""
_CEILING = 8 * LATER_ONE - 1


class _Packing:
    """Signed numbers side by side in one integer, which then add and scale together."""

    def __init__(self, letter: str, width: int) -> None:
        self._format = struct.Struct(f"<{width}{letter}")
        sign = -(1 << (8 * struct.calcsize(letter) - 1))
        self._signs = int.from_bytes(self._format.pack(*[sign] * width), "little")

    def pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*numbers), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        plain = (packed + self._signs) ^ self._signs
        return self._format.unpack(plain.to_bytes(self._format.size, "little"))


class _Dense:
    def __init__(self, numbers: Sequence[int], inputs: int, outputs: int) -> None:
        self._packing, self.size = _Packing("i", outputs), (inputs + 1) * outputs
        weights, biases = numbers[: inputs * outputs], numbers[inputs * outputs : self.size]
        self._columns = [self._packing.pack(weights[at::inputs]) for at in range(inputs)]
        self._biases = self._packing.pack(biases) * LATER_ONE

    def sums(self, units: list[int]) -> tuple[int, ...]:
        terms = [unit * column for unit, column in zip(units, self._columns, strict=True) if unit]
        return self._packing.unpack(sum(terms, self._biases))

    def units(self, units: list[int]) -> list[int]:
        return [min(total // LATER_ONE, _CEILING) if total > 0 else 0 for total in self.sums(units)]


class Layers:
    def __init__(self, numbers: Any, facts: int, width: int) -> None:
        """`numbers` is an array of 16-bit weights, and `width` a multiple of 128."""
        self._packing, self._half = _Packing("h", width), width // 2
        starts = range(0, facts * width, width)
        self._rows = [self._packing.pack(numbers[at : at + width]) for at in starts]
        rest = list(numbers[facts * width :])
        self._second = _Dense(rest, self._half, UNITS)
        self._third = _Dense(rest[self._second.size :], UNITS, UNITS)
        self._last = _Dense(rest[self._second.size + self._third.size :], 2 * UNITS, 2)
        self._position = 0

    def start(self, facts: bytearray, end: int) -> None:
        """Take in the facts that every move shares."""
        self._position = self._sum(facts[:end])

    def rate(self, facts: bytearray, begin: int, end: int) -> tuple[float, float]:
        """With one move's facts added: the log-odds of winning, and the swings to come."""
        sums = self._packing.unpack(self._position + self._sum(facts[begin:end]))
        first = [
            min(one, FIRST_ONE) * min(other, FIRST_ONE) >> 6 if one > 0 and other > 0 else 0
            for one, other in zip(sums[: self._half], sums[self._half :], strict=True)
        ]
        second = self._second.units(first)
        odds, points = self._last.sums(second + self._third.units(second))
        return odds / LATER_ONE**2, points / LATER_ONE**2

    def _sum(self, facts: bytearray) -> int:
        return sum([self._rows[fact] for fact in struct.unpack(f"<{len(facts) // 2}H", facts)])
