"""Ogg Vorbis files that come out the same every time."""

import io

import soundfile

from game.ui.sound import RATE
from tools.sound.signals import Wave

_HEADER = 27
_SERIAL, _CHECKSUM = slice(14, 18), slice(22, 26)


def _checksum(page: bytearray) -> int:
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = crc << 1 ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc


def encode(wave: Wave, rate: int = RATE, compression: float = 0.8) -> bytes:
    """Compress, then replace the random serial number that the encoder stamps on each page."""
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", rate, wave.ndim, format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(wave), RATE):  # libvorbis overflows its stack on long writes
            file.write(wave[start : start + RATE])
    stream.seek(0)
    pages = bytearray()
    while page := bytearray(stream.read(_HEADER)):
        sizes = stream.read(page[-1])
        page += sizes + stream.read(sum(sizes))
        page[_SERIAL] = b"TLen"
        page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(page).to_bytes(4, "little")
        pages += page
    return bytes(pages)
