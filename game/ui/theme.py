"""The one palette, type scale and spacing scale, sized to the window."""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int]
Weight = Literal["regular", "semibold", "bold"]

RED: Colour = (122, 21, 25)
RED_BRIGHT: Colour = (163, 32, 31)
INK: Colour = (28, 13, 12)
GOLD: Colour = (227, 180, 80)
GOLD_LIGHT: Colour = (246, 220, 154)
GOLD_DARK: Colour = (138, 98, 44)
EGGSHELL: Colour = (250, 243, 227)
MUTED: Colour = (208, 186, 162)
JADE: Colour = (31, 107, 84)
GOOD: Colour = (134, 220, 170)
BAD: Colour = (255, 150, 138)
PANEL: Colour = (40, 18, 17)
PANEL_LIGHT: Colour = (66, 31, 28)
WELL: Colour = (22, 10, 10)
# Each is light enough to be read as text on a panel.
PLAYER_COLOURS: tuple[Colour, ...] = (
    (240, 190, 80),
    (255, 140, 120),
    (110, 210, 160),
    (120, 190, 250),
    (200, 160, 250),
    (250, 160, 205),
    (190, 215, 100),
    (225, 220, 210),
)

MINIMUM_SIZE = (960, 600)
TEXT_SCALES = (1.0, 1.12, 1.25)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `a` to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def points_colour(points: int) -> Colour:
    return GOOD if points > 0 else BAD if points < 0 else EGGSHELL


class Style(NamedTuple):
    """How a piece of text is set. `size` is in pixels."""

    size: int
    weight: Weight = "regular"
    colour: Colour = EGGSHELL

    @property
    def line_height(self) -> int:
        """The distance between lines, with headroom for stacked Vietnamese marks."""
        return round(self.size * 1.42)

    def tinted(self, colour: Colour) -> "Style":
        """The same style in another colour."""
        return self._replace(colour=colour)

    def sized(self, size: int) -> "Style":
        """The same style at another size."""
        return self._replace(size=max(1, size))


class Theme:
    """Pixel measures for one window size. Any window is at least 960 by 600 design units."""

    def __init__(self, size: tuple[int, int], text_scale: float = 1.0) -> None:
        self.unit = min(size[0] / MINIMUM_SIZE[0], size[1] / MINIMUM_SIZE[1])
        self.text_scale = min(max(text_scale, TEXT_SCALES[0]), TEXT_SCALES[-1])
        self.xs, self.s, self.m, self.l, self.xl = (self.px(n) for n in (4, 8, 12, 20, 32))
        self.hairline = self.px(0.85)
        self.radius = self.px(9)
        self.control = self.span(38)
        self.caption = Style(self.text_px(12), colour=MUTED)
        self.body = Style(self.text_px(15))
        self.strong = Style(self.text_px(15), "semibold")
        self.heading = Style(self.text_px(19), "semibold", GOLD_LIGHT)
        self.title = Style(self.px(28), "bold", GOLD_LIGHT)
        self.display = Style(self.px(44), "bold", GOLD_LIGHT)

    def px(self, units: float) -> int:
        """Design units as pixels. What is not zero never rounds away to nothing."""
        pixels = round(units * self.unit)
        return max(1, pixels) if units > 0 else pixels

    def text_px(self, units: float) -> int:
        """Like `px`, for measures that grow with the text-size setting."""
        return self.px(units * self.text_scale)

    def span(self, units: float) -> int:
        """Layout units as pixels. Gaps and controls grow half as much as the text does."""
        return self.px(units * (1 + self.text_scale) / 2)
