"""The table at each stop, as a seamless texture. Patterns stay faint, so that the cards lead."""

import io
from collections.abc import Callable

import numpy as np
import pygame
from PIL import Image

from tools.art.geometry import ringed
from tools.art.motifs import FIVE_PETALS, cloud, petal
from tools.art.palette import WHITE
from tools.art.svg import around, at, box, disc, document, hoop, line, path
from tools.art.tables import Field, dyed, noise

SIDE = 256
_ACROSS, _DOWN = np.meshgrid(np.arange(SIDE), np.arange(SIDE))


def _grain(seed: int, across: float = 0.5, down: float = 0.5) -> Field:
    return noise(seed, across, down, SIDE)


def _printed(*parts: str) -> Field:
    """How much of each pixel the parts cover. What leaves by one edge comes back by the other."""
    shifts = (-SIDE, 0, SIDE)
    svg = document(SIDE, SIDE, *(at(x, y, *parts) for x in shifts for y in shifts))
    drawn = pygame.image.load(io.BytesIO(svg.encode()))
    return np.asarray(pygame.surfarray.array_alpha(drawn).T / 255)


def _mat() -> Image.Image:
    """Sedge, woven over and under."""
    over = (_ACROSS // 16 + _DOWN // 4) % 2
    stems = np.sin(np.pi * (_DOWN % 4 + 0.5) / 4) * np.sin(np.pi * (_ACROSS % 16 + 0.5) / 16) ** 0.3
    field = 0.55 * stems + 0.1 * over + 0.12 * _grain(20, 30, 1) - 0.35
    return dyed(field, "#4E3216", "#7A5628", "#966E36")


def _deck() -> Image.Image:
    """A boat's planks, whose paint the river has worn."""
    seams = np.exp(-(((_DOWN % 64) - 1.0) ** 2) / 2)
    field = 0.17 * _grain(21, 36, 0.7) + 0.06 * _grain(22, 4) + 0.1 * np.sin(_DOWN // 64 * 2.4)
    return dyed(field - 0.9 * seams, "#123E48", "#1F6670", "#35848A")


def _tiles() -> Image.Image:
    """Gạch bông, the patterned cement tiles of Sài Gòn."""
    flower = path(ringed(petal(46, 15), 4), WHITE) + at(
        0, 0, path(ringed(petal(30, 6), 4), WHITE), turn=45
    )
    corner = hoop(34, WHITE, 5) + at(0, 0, box((-11, -11, 22, 22), 2, WHITE), turn=45)
    places = [(x, y) for x in (0, 128) for y in (0, 128)]
    pattern = _printed(*(at(x + 64, y + 64, flower) + at(x, y, corner) for x, y in places))
    joints = (_ACROSS % 128 == 0) | (_DOWN % 128 == 0)
    field = 0.3 * pattern - 0.5 * joints + 0.05 * _grain(23) - 0.1
    return dyed(field, "#5A2A20", "#84452F", "#A4623E")


def _marble() -> Image.Image:
    swirl = noise(24, 46, 46) + 0.22 * noise(25, 10, 10) + 0.05 * noise(26, 2, 2)
    veins = np.exp(-np.abs(np.sin(swirl * 1.5)) * 9)
    return dyed(0.5 * veins + 0.1 * swirl - 0.3, "#1E3430", "#35544C", "#5F8274")


def _brocade() -> Image.Image:
    """Linked coins."""
    coin = hoop(32, WHITE, 2) + box((-4, -4, 8, 8), 0, "none", WHITE, 1.6)
    places = [(x + y % 64, y) for x in range(0, SIDE, 64) for y in range(0, SIDE, 32)]
    pattern = _printed(*(at(x, y, coin) for x, y in places))
    return dyed(0.36 * pattern + 0.07 * _grain(27, 0.5, 4) - 0.1, "#3E1A48", "#602C68", "#8A4C84")


def _silk() -> Image.Image:
    """Hà Đông silk, with clouds in its weave."""
    drift = cloud("none", WHITE, 2.4)
    pattern = _printed(
        at(64, 64, drift), at(192, 192, drift), disc(192, 60, 3, WHITE), disc(64, 188, 3, WHITE)
    )
    return dyed(0.36 * pattern + 0.1 * _grain(28, 16, 0.5), "#5E1A30", "#8A2C48", "#AE5262")


def _ripples() -> Image.Image:
    arcs = line(
        "M-32 0C-22 -27 22 -27 32 0M-21 0C-15 -17 15 -17 21 0M-10 0C-7 -8 7 -8 10 0", WHITE, 1.6
    )
    places = [(x + y % 64, y) for x in range(0, SIDE, 64) for y in range(0, SIDE, 32)]
    pattern = _printed(*(at(x, y, arcs) for x, y in places))
    return dyed(0.4 * pattern + 0.06 * _grain(29, 3) - 0.1, "#102C48", "#1A4668", "#38708C")


def _denim() -> Image.Image:
    twill = np.sin((_ACROSS + _DOWN) * np.pi / 2 + np.pi / 4)
    field = 0.24 * twill + 0.16 * _grain(30, 0.5, 7) + 0.08 * _grain(31)
    return dyed(field, "#2E4260", "#456088", "#6480A4")


def _blossom() -> Image.Image:
    """New Year's red, strewn with apricot flowers."""
    flower = path(FIVE_PETALS, "none", WHITE, 0.8) + around(5, line("M0 -1L0 -5", WHITE, 0.6))
    places = (
        (40, 36, 2.2),
        (168, 72, 1.5),
        (96, 140, 1.3),
        (212, 188, 2.2),
        (60, 216, 1.5),
        (240, 110, 0.9),
        (140, 236, 0.9),
    )
    pattern = _printed(*(at(x, y, flower, scale=size, turn=x) for x, y, size in places))
    return dyed(
        0.62 * pattern + 0.04 * _grain(32) - 0.33, "#7A1414", "#A8281C", "#C0482A", "#E3A048"
    )


CLOTHS: dict[str, Callable[[], Image.Image]] = {
    "mat": _mat,
    "deck": _deck,
    "tiles": _tiles,
    "marble": _marble,
    "brocade": _brocade,
    "silk": _silk,
    "ripples": _ripples,
    "denim": _denim,
    "blossom": _blossom,
}
