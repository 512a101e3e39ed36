"""Seamless table textures, and the pool of lamplight that the game multiplies them by."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from game.ui import art

Field = NDArray[np.float64]
SIDE = 512


def noise(seed: int, across: float, down: float, side: int = SIDE) -> Field:
    """Unit noise blurred by so many pixels each way. Filtering its spectrum makes it tile."""
    spectrum = np.fft.fft2(np.random.default_rng(seed).standard_normal((side, side)))
    frequency = np.fft.fftfreq(side) * np.pi
    blur = np.exp(-2 * ((frequency * across) ** 2 + (frequency[:, None] * down) ** 2))
    field = np.fft.ifft2(spectrum * blur).real
    return np.asarray((field - field.mean()) / field.std())


def dyed(field: Field, *colours: str) -> Image.Image:
    """Colour a field that runs from -1 to 1. A short palette keeps the file quick to load."""
    levels = 48
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in colours])
    places = np.linspace(0, len(colours) - 1, levels)
    palette = np.stack([np.interp(places, range(len(colours)), c) for c in stops.T], axis=1)
    image = Image.fromarray(np.rint((field.clip(-1, 1) + 1) / 2 * (levels - 1)).astype(np.uint8))
    image.putpalette(np.rint(palette).astype(np.uint8).tobytes())
    return image


def _felt() -> Image.Image:
    fibres = noise(1, 0.4, 0.4) + 0.6 * (noise(2, 2, 0.4) + noise(3, 0.4, 2))
    return dyed(0.17 * fibres + 0.045 * noise(4, 7, 7), "#175A45", "#23785D", "#329274")


def _lacquer() -> Image.Image:
    """Polished layers of red, with gold dust caught beneath the surface."""
    clouds = 0.03 * noise(5, 18, 14) + 0.02 * noise(6, 5, 2) + 0.04 * noise(7, 0.5, 0.5)
    dust = (noise(8, 0.5, 0.5) + 0.2 * noise(9, 20, 20) - 1.6).clip(0, 1)
    return dyed(clouds - 0.33 + dust * 0.3, "#5E0E14", "#8C1B1C", "#AC3424", "#D99A48")


def _indigo() -> Image.Image:
    """Hand-woven cloth, whose threads take the dye unevenly."""
    wave = np.sin(np.arange(SIDE) * np.pi / 2 + np.pi / 4)
    threads = noise(10, 12, 0.6) + noise(11, 0.6, 12) + 0.7 * noise(12, 0.5, 0.5)
    return dyed(0.14 * threads + 0.3 * wave * wave[:, None], "#1D2D5A", "#2C437E", "#42609F")


def _rosewood() -> Image.Image:
    rows = np.arange(SIDE)[:, None] / SIDE
    rings = np.sin(2 * np.pi * (rows * 19 + 0.75 * noise(13, 90, 20) + 0.06 * noise(14, 14, 3)))
    grain = 0.16 * noise(15, 40, 0.7) + 0.1 * noise(16, 4, 0.4) + 0.14 * noise(17, 160, 9)
    return dyed(grain - 0.36 * ((rings + 1) / 2) ** 3 + 0.1, "#421E14", "#6B3620", "#8C4F2C")


def drum_sheen() -> Image.Image:
    """The faint gold that the drum adds to a table. A bitmap loads faster than its drawing."""
    cover = pygame.surfarray.array_alpha(art.ornament("drum", 720)).T / 255
    return dyed(np.rint(cover * 5) / 2.5 - 1, "#000000", "#120E05")


def lamplight() -> Image.Image:
    x, y = np.meshgrid(np.linspace(-1, 1, 192), np.linspace(-0.92, 1.08, 108))
    light = 0.3 + 0.7 * np.exp(-((0.86 * x**2 + 0.72 * y**2) ** 1.25))
    warm = np.stack([light, light**1.04, light**1.03], axis=-1)
    return Image.fromarray(np.rint(warm * 255).astype(np.uint8))


TEXTURES: dict[str, Callable[[], Image.Image]] = {
    "jade": _felt,
    "lacquer": _lacquer,
    "indigo": _indigo,
    "wood": _rosewood,
}
