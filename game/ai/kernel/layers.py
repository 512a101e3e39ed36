"""The networks' arithmetic, with several units to a machine word.

`Dense` is the value network after its first layer. A quick network has 32 units, and its score is
the sum of the first 16, each cut off at zero, less the sum of the other 16.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.features import Facts

if TYPE_CHECKING:
    from mypy_extensions import i64


_LANE: Final = 1 << 31
_BLOCK: Final = 16


class _Block:
    """The weights from one unit of the first layer to sixteen of the second."""

    def __init__(self, weights: list[i64], start: i64) -> None:
        self.a: i64 = weights[start] + weights[start + 1] * _LANE
        self.b: i64 = weights[start + 2] + weights[start + 3] * _LANE
        self.c: i64 = weights[start + 4] + weights[start + 5] * _LANE
        self.d: i64 = weights[start + 6] + weights[start + 7] * _LANE
        self.e: i64 = weights[start + 8] + weights[start + 9] * _LANE
        self.f: i64 = weights[start + 10] + weights[start + 11] * _LANE
        self.g: i64 = weights[start + 12] + weights[start + 13] * _LANE
        self.h: i64 = weights[start + 14] + weights[start + 15] * _LANE


class Dense:
    def __init__(self, weights: list[i64], biases: list[i64], heads: list[list[i64]]) -> None:
        """`weights` has a row, as long as `biases`, for each unit of the first layer."""
        width = len(biases)
        self.columns = [
            [_Block(weights, row + column) for row in range(0, len(weights), width)]
            for column in range(0, width, _BLOCK)
        ]
        self.biases = biases
        self.first_head = heads[0]
        self.second_head = heads[1]
        self.first: i64 = 0
        self.second: i64 = 0

    def outputs(self, units: bytes) -> tuple[i64, i64]:
        """Both heads, from the first layer's units: 16 bits each, low byte first, plus 32768."""
        self.first = 0
        self.second = 0
        start: i64 = 0
        for column in self.columns:
            self._add_column(units, column, start)
            start += _BLOCK
        return self.first, self.second

    def _add_column(self, units: bytes, column: list[_Block], start: i64) -> None:
        a: i64 = 0
        b: i64 = 0
        c: i64 = 0
        d: i64 = 0
        e: i64 = 0
        f: i64 = 0
        g: i64 = 0
        h: i64 = 0
        at: i64 = 0
        for block in column:
            high: i64 = units[at + 1]
            if high >= 128:
                low: i64 = units[at]
                unit = (high - 128) * 256 + low
                a += unit * block.a
                b += unit * block.b
                c += unit * block.c
                d += unit * block.d
                e += unit * block.e
                f += unit * block.f
                g += unit * block.g
                h += unit * block.h
            at += 2
        self._add_word(a, start)
        self._add_word(b, start + 2)
        self._add_word(c, start + 4)
        self._add_word(d, start + 6)
        self._add_word(e, start + 8)
        self._add_word(f, start + 10)
        self._add_word(g, start + 12)
        self._add_word(h, start + 14)

    def _add_word(self, word: i64, index: i64) -> None:
        high = (word + _LANE // 2) >> 31
        self._add_unit(word - high * _LANE, index)
        self._add_unit(high, index + 1)

    def _add_unit(self, unit: i64, index: i64) -> None:
        unit += self.biases[index]
        if unit > 0:
            self.first += unit * self.first_head[index]
            self.second += unit * self.second_head[index]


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
