"""The files in assets/weights: a header, then 16-bit little-endian whole numbers."""

import struct
import sys
from array import array
from collections.abc import Iterable
from pathlib import Path

from game.ai.kernel import shapes as options
from game.ai.kernel.shapes import Ruleset
from game.assets_path import ASSETS

FOLDER = ASSETS / "weights"
VERSION = 1
_HEADER = struct.Struct("<4sII")
_MAGIC = b"TLNN"

HIDDEN, SECOND = 256, 32
"""The widths of the value network's two layers."""
UNIT_SCALE, WEIGHT_SCALE, QUICK_SCALE = 1024, 4096, 512
"""What 1.0 is stored as: in the value network's first layer, its later ones, and the others."""
FAMILIES = ("flat", "scored", "suited", "poker")
"""Each family of rules has a quick network of its own."""


class WeightsError(Exception):
    """A weights file that this version of the game cannot use."""


def family_of(ruleset: Ruleset) -> int:
    if ruleset.shapes in (options.SUITED, options.POKER):
        return ruleset.shapes
    return int(ruleset.scoring != options.FLAT)


def swing_of(ruleset: Ruleset, players: int) -> int:
    """About how many points lie between winning and losing: the unit that the networks learn in."""
    if ruleset.scoring == options.FLAT:
        return players
    if ruleset.scoring == options.PLACES:
        return 5 if ruleset.extras else 4
    return players * (10 if ruleset.scoring == options.BIG_TWO else 8 if ruleset.extras else 6)


def read_weights(name: str, size: int) -> "array[int]":
    path = FOLDER / f"{name}.bin"
    try:
        data = path.read_bytes()
    except OSError as error:
        raise WeightsError(f"{path} cannot be read: {error.strerror}") from None
    if data[: _HEADER.size] != _header(size) or len(data) != _HEADER.size + 2 * size:
        raise WeightsError(f"{path} is damaged or was made for another version of the game")
    numbers = array("h", data[_HEADER.size :])
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def write_weights(folder: Path, name: str, numbers: Iterable[int]) -> None:
    listed = list(numbers)
    partial = folder / f"{name}.partial"
    partial.write_bytes(_header(len(listed)) + struct.pack(f"<{len(listed)}h", *listed))
    partial.replace(folder / f"{name}.bin")


def _header(size: int) -> bytes:
    return _HEADER.pack(_MAGIC, VERSION, size)
