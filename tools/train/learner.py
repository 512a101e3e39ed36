"""The network in real numbers, and how it learns. It plays by the game's own rounded copy."""

import ctypes
import os
import subprocess
import sysconfig
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.ai.kernel.features import FACTS
from game.ai.kernel.layers import FIRST_ONE, LATER_ONE, UNITS, Layers
from game.ai.weights import room_for, write_weights

Floats = NDArray[np.float32]

BATCH = 1024
_STRIP = 64
_LATER_RATE = 0.5
"""Of the first layer's."""
_LARGEST = 3.9


class Learner:
    """`state` is everything that a checkpoint holds."""

    def __init__(self, width: int, seed: int) -> None:
        self.width, self._library = width, _build(width)
        self._rng, self._fixed_facts = np.random.default_rng(seed), 0
        shapes = [(UNITS, width // 2), (UNITS, UNITS), (2, 2 * UNITS)]
        ends = np.cumsum([size for rows, inputs in shapes for size in (rows * inputs, rows)])
        sizes = dict.fromkeys(("first", "first_squares"), FACTS * width) | {"steps": FACTS}
        sizes |= dict.fromkeys(("later", "later_means", "later_squares"), ends[-1])
        self.state = {name: np.zeros(size, np.float32) for name, size in sizes.items()}
        parts = np.split(self.state["later"], ends[:-1])
        self._matrices = [part.reshape(at) for part, at in zip(parts[::2], shapes, strict=True)]
        self._biases = parts[1::2]
        for matrix in self._matrices:
            matrix[:] = self._rng.normal(0, matrix.shape[1] ** -0.5, matrix.shape)
        self._rounded = np.asarray(room_for(FACTS * width + ends[-1]))
        self._units = np.zeros((BATCH, width // 2), np.float32)
        self.layers = Layers(self._rounded, FACTS, width)

    def restore(self, saved: dict[str, Floats]) -> None:
        for name, values in self.state.items():
            values[:] = saved[name]
        self._round_first()
        self._round_later()

    def adopt(self, rounded: memoryview, fixed_facts: int = 0) -> None:
        """Start from finished weights. With `fixed_facts`, only later facts' rows may change."""
        numbers, size = np.asarray(rounded, np.float32), FACTS * self.width
        rows = numbers[:size].reshape(FACTS, -1, _STRIP).transpose(1, 0, 2).ravel()
        # What rounding took off is lost. Noise in its place lets small steps show, on average.
        self.state["first"][:] = (rows + self._rng.uniform(-0.49, 0.49, size)) / FIRST_ONE
        self.state["later"][:] = numbers[size:] / LATER_ONE
        self._fixed_facts = fixed_facts
        self.restore(self.state)

    def export(self, path: Path) -> None:
        write_weights(path, self.width, self._rounded.astype("<i2").tobytes())

    def learn(self, cases: list[bytearray], targets: Floats, rate: float) -> Floats:
        """One step on a batch. A target is the chance, the swings, and the weight of each.

        Returns how far out the network was on both.
        """
        state, units = self.state, self._units
        if not (state["steps"].any() or state["first"].any()):
            self._start_rows(cases)
        self._library.forward(ctypes.py_object(cases), self._rounded.ctypes, units.ctypes)
        second_weights, third_weights, last_weights = self._matrices
        second = np.maximum(units @ second_weights.T + self._biases[0], 0)
        third = np.maximum(second @ third_weights.T + self._biases[1], 0)
        both = np.hstack([second, third])
        misses: Floats = both @ last_weights.T + self._biases[2]
        misses[:, 0] = 1 / (1 + np.exp(-misses[:, 0].clip(-30, 30)))
        misses -= targets[:, :2]

        last_error = misses * targets[:, 2:]
        both_error = last_error @ last_weights
        third_error = both_error[:, UNITS:] * (third > 0)
        second_error = (both_error[:, :UNITS] + third_error @ third_weights) * (second > 0)
        arrays = (
            second_error @ second_weights,
            state["first"],
            state["first_squares"],
            state["steps"],
        )
        pointers = [array.ctypes for array in (*arrays, self._rounded)]
        self._library.backward(*pointers, ctypes.c_float(rate), self._fixed_facts)
        if self._fixed_facts:
            return misses
        slopes = []
        for error, inputs in ((second_error, units), (third_error, second), (last_error, both)):
            slopes += [(error.T @ inputs).ravel(), error.sum(0)]
        self._adam(np.concatenate(slopes), rate * _LATER_RATE)
        return misses

    def _adam(self, slope: Floats, rate: float) -> None:
        weights, means, squares = (self.state[f"later{end}"] for end in ("", "_means", "_squares"))
        means += 0.1 * (slope + 1e-12 - means)  # never so small as to slow the processor
        squares += 0.001 * (slope * slope + 1e-12 - squares)
        weights -= rate * (means / np.sqrt(squares + 1e-6) + 0.01 * weights)
        weights.clip(-_LARGEST, _LARGEST, out=weights)
        self._round_later()

    def _start_rows(self, cases: list[bytearray]) -> None:
        """Facts that the first batch lacks start at nothing, and take no room if never met."""
        rows, met = (
            self.state["first"].reshape(-1, FACTS, _STRIP),
            np.unique(np.frombuffer(b"".join(cases), "<u2")),
        )
        rows[:, met] = self._rng.normal(0.002, 0.04, rows[:, met].shape)
        self._round_first()

    def _round_first(self) -> None:
        rows = self.state["first"].reshape(-1, FACTS, _STRIP).transpose(1, 0, 2)
        self._rounded[: rows.size] = np.rint(rows.ravel() * FIRST_ONE)

    def _round_later(self) -> None:
        self._rounded[FACTS * self.width :] = np.rint(self.state["later"] * LATER_ONE)


def _build(width: int) -> ctypes.PyDLL:
    sizes = {"FACTS": FACTS, "WIDTH": width, "BATCH": BATCH}
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "learner.so")
        command = [os.environ.get("CC", "cc"), "-O3", "-march=native", "-shared", "-fPIC"]
        # Not -ffast-math as a whole, which would change the arithmetic of the entire process.
        command += [
            "-fno-math-errno",
            "-fno-trapping-math",
            "-ffinite-math-only",
            "-fno-signed-zeros",
        ]
        command += [f"-I{sysconfig.get_path('include')}", f"-DFIRST_ONE={FIRST_ONE}"]
        command += [f"-D{name}={size}" for name, size in sizes.items()]
        source = Path(__file__).with_suffix(".c")
        subprocess.run([*command, "-o", str(library), str(source), "-lm"], check=True)
        return ctypes.PyDLL(str(library))
