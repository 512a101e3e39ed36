"""Turns a drawing into a lacquer painting: polished in layers, with gold dust caught in it."""

import io

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageFilter

_DUST = np.array([255, 214, 130])


def painted(svg: str, size: tuple[int, int]) -> Image.Image:
    """It is drawn at twice the size, since the renderer leaves seams between thin shapes."""
    large = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (2 * size[0] + 2, 4 * size[1]))
    drawn = Image.frombytes("RGB", large.size, pygame.image.tobytes(large, "RGB"))
    whole = (0, 0, drawn.width - 2, drawn.height - 2)  # its last pixels may be half covered
    drawn = drawn.resize(size, Image.Resampling.LANCZOS, whole)
    colours = np.asarray(drawn, float)
    halo = np.asarray(drawn.filter(ImageFilter.GaussianBlur(size[1] / 70)), float)
    colours += (halo - 110).clip(0) * 0.3 * (1 - colours / 255)
    layers = 0.05 * _clouds(1, 14, size) + 0.03 * _clouds(2, 60, size)
    layers += 0.018 * _clouds(3, 260, size)
    colours *= 1 + layers[..., None] * (1.15 - colours.mean(axis=2, keepdims=True) / 255)
    dust = (_clouds(4, 520, size) + 0.45 * _clouds(5, 9, size) - 2.7).clip(0, 0.6)
    colours += (_DUST - colours) * dust[..., None]
    x, y = np.meshgrid(np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1]))
    colours *= (1 - 0.2 * (x**4 + y**4))[..., None]
    return Image.fromarray(np.rint(colours.clip(0, 255)).astype(np.uint8))


def _clouds(seed: int, rows: int, size: tuple[int, int]) -> NDArray[np.float64]:
    """Smooth noise that is the same picture at any size."""
    grid = np.random.default_rng(seed).standard_normal((rows, rows * 5 // 3), np.float32)
    return np.asarray(Image.fromarray(grid).resize(size, Image.Resampling.BICUBIC), float)
