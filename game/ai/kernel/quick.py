"""A network small enough to run inside playouts: 32 units, four to a machine word.

Its score is the sum of the first 16 units, each cut off at zero, less the sum of the other 16.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.features import Facts

if TYPE_CHECKING:
    from mypy_extensions import i64

UNITS: Final = 32
# Units are 15 bits wide and counted from their top bit, which is therefore set unless negative.
_SIGNS: Final = 0x4000 * (1 + (1 << 15) + (1 << 30) + (1 << 45))
_EVEN: Final = 0x7FFF * (1 + (1 << 30))


class Units:
    """A value for each unit: one fact's weights, or a sum of them."""

    def __init__(self, weights: list[i64]) -> None:
        self.a: i64 = _pack(weights, 0)
        self.b: i64 = _pack(weights, 4)
        self.c: i64 = _pack(weights, 8)
        self.d: i64 = _pack(weights, 12)
        self.e: i64 = _pack(weights, 16)
        self.f: i64 = _pack(weights, 20)
        self.g: i64 = _pack(weights, 24)
        self.h: i64 = _pack(weights, 28)


class Tally(Facts):
    """Adds up the weights of the facts that it is given."""

    def __init__(self, rows: list[Units]) -> None:
        self.rows = rows
        self.clear()

    def clear(self) -> None:
        self.a: i64 = _SIGNS
        self.b: i64 = _SIGNS
        self.c: i64 = _SIGNS
        self.d: i64 = _SIGNS
        self.e: i64 = _SIGNS
        self.f: i64 = _SIGNS
        self.g: i64 = _SIGNS
        self.h: i64 = _SIGNS

    def copy_from(self, other: Tally) -> None:
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.d = other.d
        self.e = other.e
        self.f = other.f
        self.g = other.g
        self.h = other.h

    def add(self, fact: i64) -> None:
        row = self.rows[fact]
        self.a += row.a
        self.b += row.b
        self.c += row.c
        self.d += row.d
        self.e += row.e
        self.f += row.f
        self.g += row.g
        self.h += row.h

    def score(self) -> i64:
        gains = _rectify(self.a) + _rectify(self.b) + _rectify(self.c) + _rectify(self.d)
        losses = _rectify(self.e) + _rectify(self.f) + _rectify(self.g) + _rectify(self.h)
        return (gains & 0x3FFFFFFF) + (gains >> 30) - (losses & 0x3FFFFFFF) - (losses >> 30)


def _pack(weights: list[i64], start: i64) -> i64:
    low = weights[start] + weights[start + 1] * 0x8000
    high = weights[start + 2] + weights[start + 3] * 0x8000
    return low + high * 0x40000000


def _rectify(word: i64) -> i64:
    """Drops the negative units of a word, and adds the others into two 30-bit halves."""
    signs = word & _SIGNS
    kept = word & (signs - (signs >> 14))
    return (kept & _EVEN) + ((kept >> 15) & _EVEN)
