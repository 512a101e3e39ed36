"""Builds learner.c, and holds its weights as arrays."""

import ctypes
import os
import platform
import subprocess
import sysconfig
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.ai import weights
from game.ai.kernel.features import FACTS
from game.ai.kernel.layers import UNITS
from game.ai.weights import FAMILIES, HIDDEN, SECOND

Floats = NDArray[np.float32]

# The fields of `Weights` in learner.c: their shapes, and the spread that they start with.
_FIELDS: dict[str, tuple[tuple[int, ...], float]] = {
    "first": ((FACTS, HIDDEN), 0.04),
    "second": ((HIDDEN, SECOND), 0.08),
    "second_bias": ((SECOND,), 0.0),
    "last": ((2, SECOND), 0.05),
    "last_bias": ((2,), 0.0),
    "padding": ((14,), 0.0),
    "quick": ((len(FAMILIES), FACTS, UNITS), 0.04),
}


class Learner:
    def __init__(self, seed: int) -> None:
        library = _build()
        self.decide, self.finish, self.update = library.decide, library.finish, library.update
        self.decide.argtypes = [ctypes.py_object, *[ctypes.c_int] * 4, *[ctypes.c_float] * 2]
        self.finish.argtypes = [ctypes.py_object, ctypes.c_int]
        self.update.argtypes = [ctypes.c_float]
        self._totals = (ctypes.c_double * 4).in_dll(library, "totals")
        sizes = [int(np.prod(shape)) for shape, _ in _FIELDS.values()]
        memory = (ctypes.c_float * sum(sizes)).in_dll(library, "weights")
        self.weights: Floats = np.ctypeslib.as_array(memory)
        parts = np.split(self.weights, np.cumsum(sizes)[:-1])
        self.fields: dict[str, Floats] = {}
        rng = np.random.default_rng(seed)
        for (name, (shape, spread)), part in zip(_FIELDS.items(), parts, strict=True):
            self.fields[name] = part.reshape(shape)
            self.fields[name][:] = rng.normal(0, spread, shape)

    def progress(self) -> str:
        """How the networks have done since this was last asked."""
        error, steps, regret, choices = self._totals
        self._totals[:] = [0.0] * 4
        return f"error {error / max(steps, 1):.4f}, quick regret {regret / max(choices, 1):.5f}"

    def export(self, folder: Path) -> None:
        """Write the weights as the game reads them."""
        value = whole_numbers(self.fields["first"], weights.UNIT_SCALE)
        for name in ("second", "second_bias", "last", "last_bias"):
            value += whole_numbers(self.fields[name], weights.WEIGHT_SCALE)
        weights.write_weights(folder, "value", value)
        for family, rows in zip(FAMILIES, self.fields["quick"], strict=True):
            weights.write_weights(
                folder, f"quick-{family}", whole_numbers(rows, weights.QUICK_SCALE)
            )


def whole_numbers(values: Floats, scale: float) -> list[int]:
    return list(np.rint(values * scale).clip(-32767, 32767).astype(int).ravel().tolist())


def _build() -> ctypes.PyDLL:
    sizes = {
        "FACTS": FACTS,
        "HIDDEN": HIDDEN,
        "SECOND": SECOND,
        "QUICK": UNITS,
        "FAMILIES": len(FAMILIES),
    }
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "learner.so")
        command = [os.environ.get("CC", "cc"), "-O3", "-march=native", "-ffast-math", "-shared"]
        command += [
            "-fPIC",
            "-fno-semantic-interposition",
            f"-I{sysconfig.get_path('include')}",
            "-o",
            str(library),
        ]
        command += [f"-D{name}={size}" for name, size in sizes.items()]
        if platform.machine() == "x86_64":
            command.append("-mprefer-vector-width=512")
        subprocess.run([*command, str(Path(__file__).with_suffix(".c")), "-lm"], check=True)
        return ctypes.PyDLL(str(library))
