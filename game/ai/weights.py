"""The networks in assets/weights, one for each family of rules.

A file has a header with the network's shape and a hash of its facts, then its 16-bit weights:
all the low bytes and then all the high bytes, which compress better apart. A high byte is inverted
where its low byte is 128 or more, which makes it 0 for every small weight. A file may know
only the earlier facts, and the later ones then have no weight.
"""

import struct
import sys
import zlib
from array import array
from functools import lru_cache
from pathlib import Path

from game.ai.kernel.bits import JOKERS
from game.ai.kernel.features import FACTS, description
from game.ai.kernel.layers import Layers
from game.ai.kernel.shapes import FLAT, SAM, Ruleset
from game.assets_path import ASSETS

FOLDER = ASSETS / "weights"
FAMILIES = ("flat", "scored", "suited", "poker", "zheng", "sam")
_HEADER = struct.Struct("<4sIIIII")
"""Then: the format, the hash of the facts, their number, the first layer's width, a checksum."""
_CACHE_LINE = 64
_SIGNS = bytes(128) + b"\xff" * 128


class WeightsError(Exception):
    """A weights file that is missing, or that this version of the game cannot use."""


def family_of(ruleset: Ruleset) -> str:
    if ruleset.deck & JOKERS:
        return "zheng"
    if ruleset.scoring == SAM:
        return "sam"
    if ruleset.straights:
        return "poker"
    return "suited" if ruleset.follows_suit else "flat" if ruleset.scoring == FLAT else "scored"


def _stamp(facts: int) -> tuple[bytes, int, int, int]:
    return b"TLNN", 3, zlib.crc32(description(facts).encode()), facts


def read_weights(family: str, folder: Path | None = None) -> tuple[int, int, bytes]:
    """The facts known, the first layer's width, and the weights still packed, in a millisecond."""
    path = (folder or FOLDER) / f"{family}.bin"
    try:
        data = path.read_bytes()
    except OSError as error:
        raise WeightsError(f"{path} cannot be read: {error.strerror}") from None
    *stamp, width, checksum = _HEADER.unpack_from(data.ljust(_HEADER.size))
    packed = data[_HEADER.size :]
    known = min(stamp[-1], FACTS)
    if tuple(stamp) != _stamp(known) or zlib.crc32(packed, width) != checksum:
        raise WeightsError(f"{path} is damaged or was made for another version of the game")
    return known, width, packed


@lru_cache(maxsize=2)
def layers_of(family: str, folder: Path | None = None) -> Layers:
    width, numbers = numbers_of(family, folder)
    return Layers(numbers, FACTS, width)


def numbers_of(family: str, folder: Path | None = None) -> tuple[int, memoryview]:
    """The first layer's width, and the weights, with a row for every one of today's facts."""
    known, width, packed = read_weights(family, folder)
    planes = zlib.decompress(packed)
    count, end, blank = len(planes) // 2, known * width, bytes((FACTS - known) * width)
    lows, highs = (plane[:end] + blank + plane[end:] for plane in (planes[:count], planes[count:]))
    numbers, low = room_for(len(lows)), int(sys.byteorder == "big")
    octets = numbers.cast("B")
    octets[low::2], octets[1 - low :: 2] = lows, _inverted(lows, highs)
    return width, numbers


def _inverted(lows: bytes, highs: bytes) -> bytes:
    return (int.from_bytes(lows.translate(_SIGNS)) ^ int.from_bytes(highs)).to_bytes(len(highs))


def room_for(count: int) -> memoryview:
    """So many 16-bit numbers from the start of a cache line, where they are read fastest."""
    room = array("h", [0]) * (count + _CACHE_LINE)
    return memoryview(room)[-room.buffer_info()[0] % _CACHE_LINE // 2 :][:count]


def write_weights(path: Path, width: int, little_endian: bytes) -> None:
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    lows, highs = little_endian[::2], little_endian[1::2]
    packed = packer.compress(lows + _inverted(lows, highs)) + packer.flush()
    partial = path.with_suffix(".partial")
    partial.write_bytes(_HEADER.pack(*_stamp(FACTS), width, zlib.crc32(packed, width)) + packed)
    partial.replace(path)
