"""A place is painted in coats, from the back to the front.

All are measured in the same units: x runs from -720 to 720, and y from 0 at the top to 600.
"""

import io
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from tools.art.svg import at, document, path

WIDTH, HEIGHT = 1440, 600
LEFT, RIGHT = -WIDTH // 2, WIDTH // 2
Pixels = NDArray[Any]
Material = Callable[[Pixels, Pixels], Pixels]
"""The colours of a table's top, from the distances across it and along it."""

_HORIZON, _TRUE_SCALE_AT, _TILT = -250, 400, 0.55
_PLAN = (-1000, -600, 2000, 900)  # the part of the table's plane that is in view


class Canvas:
    def __init__(self, height: int) -> None:
        self.size, self.unit = (height * WIDTH // HEIGHT, height), height / HEIGHT
        self.colours: Pixels = np.zeros((height, self.size[0], 3), np.float32)
        self.x = (np.arange(self.size[0], dtype=np.float32)[None, :] + 0.5) / self.unit + LEFT
        self.y = (np.arange(height, dtype=np.float32)[:, None] + 0.5) / self.unit

    def drawn(self, svg: str) -> Image.Image:
        return rendered(document(WIDTH, HEIGHT, at(RIGHT, 0, svg)), self.size)

    def blurred(self, image: Image.Image, radius: float) -> Pixels:
        if radius:
            image = image.filter(ImageFilter.GaussianBlur(radius * self.unit))
        return np.asarray(image, np.float32) / np.float32(255)


class Ink(NamedTuple):
    """A drawing. What is far away is a little blurred, so that the players stand out from it."""

    svg: str
    blur: float = 0
    shadow: tuple[float, float, float] | None = None
    """How far its shadow falls across and down, and how soft that is."""
    grain: tuple[float, float, float] | None = None
    """The width and the height of its blotches, and their strength."""

    def apply(self, canvas: Canvas) -> None:
        drawn = canvas.drawn(self.svg)
        if self.shadow:
            across, down = (round(step * canvas.unit) for step in self.shadow[:2])
            cast = drawn.getchannel("A").crop(
                (-across, -down, drawn.width - across, drawn.height - down)
            )
            canvas.colours *= 1 - 0.6 * canvas.blurred(cast, self.shadow[2])[..., None]
        bands = Image.merge("RGBA", drawn.convert("RGBa").split())  # blurs with no dark fringe
        layer = canvas.blurred(bands, self.blur)
        if self.grain:
            wide, high, strength = self.grain
            x, y = canvas.x / wide, canvas.y / high
            streaks = noise(1, x, y) + 0.7 * noise(2, 3 * x, 3 * y)
            layer[..., :3] *= 1 + strength * streaks[..., None]
        canvas.colours = canvas.colours * (1 - layer[..., 3:]) + layer[..., :3]


class Top(NamedTuple):
    """A flat surface in perspective. Its `pattern` is drawn as it would look from above."""

    outline: str
    material: Material
    pattern: str = ""

    def apply(self, canvas: Canvas) -> None:
        cover = canvas.blurred(canvas.drawn(path(self.outline, "#FFFFFF")).getchannel("A"), 0)
        first = int(np.argmax(cover.any(axis=1)))
        scale = (canvas.y[first:] - _HORIZON) / (_TRUE_SCALE_AT - _HORIZON)
        across = canvas.x / scale
        along = np.broadcast_to((_TRUE_SCALE_AT - _HORIZON) / _TILT * (1 - 1 / scale), across.shape)
        colours = self.material(across, along)
        if self.pattern:
            left, top, wide, deep = _PLAN
            plan = rendered(document(wide, deep, at(-left, -top, self.pattern)), (3000, 1350))
            dye = (
                sampled(
                    np.asarray(plan.convert("RGBa")), (across - left) * 1.5, (along - top) * 1.5
                )
                / 255
            )
            weave = colours.mean(axis=2, keepdims=True) / colours.mean()
            colours = colours * (1 - dye[..., 3:]) + dye[..., :3] * weave
        below = canvas.colours[first:]
        below += (colours - below) * cover[first:, :, None]


class Lamp(NamedTuple):
    x: float
    y: float
    wide: float
    high: float
    colour: str
    strength: float = 1


class Light(NamedTuple):
    """Lights all that has been painted so far."""

    ambient: str
    lamps: Sequence[Lamp]

    def apply(self, canvas: Canvas) -> None:
        light = np.zeros_like(canvas.colours) + rgb(self.ambient)
        for x, y, wide, high, colour, strength in self.lamps:
            pool = np.exp(-(((canvas.x - x) / wide) ** 2)) * np.exp(-(((canvas.y - y) / high) ** 2))
            light += pool[..., None] * (rgb(colour) * strength)
        canvas.colours *= light


class Shine(NamedTuple):
    """Light itself: a beam, a haze or a reflection."""

    svg: str
    blur: float
    strength: float = 1

    def apply(self, canvas: Canvas) -> None:
        bands = canvas.drawn(self.svg).convert("RGBa").split()
        glow = canvas.blurred(Image.merge("RGB", bands[:3]), self.blur)
        canvas.colours += self.strength * glow * (1 - canvas.colours).clip(0)


Coat = Ink | Top | Light | Shine


def painted(coats: Sequence[Coat], height: int) -> Image.Image:
    """Finished as the journey's paintings are: bright things bloom, and the lacquer is uneven."""
    canvas = Canvas(height)
    for coat in coats:
        coat.apply(canvas)
    colours = canvas.colours.clip(0, 1)
    halo = canvas.blurred(_image(colours), 9)
    colours += (halo - 0.45).clip(0) * 0.4 * (1 - colours)
    x, y = canvas.x, canvas.y
    colours *= 1 + (0.03 * noise(3, x / 44, y / 44) + 0.018 * noise(4, x / 9, y / 9))[..., None]
    return _image(colours)


def rendered(svg: str, size: tuple[int, int]) -> Image.Image:
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    image = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
    return image if image.size == size else image.resize(size)


def rgb(colour: str) -> Pixels:
    return np.array(list(bytes.fromhex(colour[1:7])), np.float32) / np.float32(255)


def noise(seed: int, x: Pixels, y: Pixels) -> Pixels:
    """Smooth noise, with one blotch to each unit of x and of y."""
    grid = np.random.default_rng(seed).standard_normal((256, 256, 1), np.float32)
    return sampled(grid, x, y)[..., 0]


def sampled(grid: Pixels, x: Pixels, y: Pixels) -> Pixels:
    """The grid's values between its points. It repeats for ever."""
    (rows, columns), left, top = grid.shape[:2], np.floor(x), np.floor(y)
    across, down = (x - left)[..., None], (y - top)[..., None]
    column, row = left.astype(np.int32), top.astype(np.int32)
    upper, lower = (
        grid[r % rows, column % columns] * (1 - across)
        + grid[r % rows, (column + 1) % columns] * across
        for r in (row, row + 1)
    )
    return np.asarray(upper * (1 - down) + lower * down, np.float32)


def _image(colours: Pixels) -> Image.Image:
    return Image.fromarray(np.rint(colours.clip(0, 1) * 255).astype(np.uint8))
