"""Crockery, fruit, baskets and signs, seen close up. Each stands on the origin."""

import math
from functools import cache
from random import Random

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from game.assets_path import ASSETS
from tools.art.geometry import brush, moved, polar, polyline, symmetric
from tools.art.journey.land import scatter
from tools.art.motifs import blossom, petal
from tools.art.palette import BLUE, EGGSHELL, GOLD, INK, PALE_GOLD, darker, lighter
from tools.art.svg import (
    at,
    beads,
    box,
    disc,
    faded,
    fanned,
    gradient,
    line,
    oval,
    path,
    transformed,
)

CANE, TEA, CHINA = "#C9A05A", "#B8862A", "#F0EAD8"
EDGE = 0.9


def rounded(colour: str) -> str:
    """The paint of something that curves away on both sides."""
    return gradient(
        "across",
        darker(colour, 0.25),
        lighter(colour, 0.28),
        colour,
        darker(colour, 0.2),
        darker(colour, 0.55),
    )


def ball(colour: str) -> str:
    return gradient("lit", lighter(colour, 0.4), colour, darker(colour, 0.5))


def shape(outline: str, fill: str) -> str:
    return path(outline, fill, INK, EDGE)


def turned(half: str, colour: str) -> str:
    """As on a potter's wheel."""
    return shape(symmetric(half), rounded(colour))


def slab(x: float, y: float, wide: float, high: float, colour: str, radius: float = 1) -> str:
    fill = gradient("down", lighter(colour, 0.12), colour, darker(colour, 0.28))
    return box((x, y, wide, high), radius, fill, INK, EDGE)


def post(x: float, y: float, wide: float, high: float, colour: str) -> str:
    return box((x - wide / 2, y, wide, high), 0, rounded(colour), INK, EDGE)


def rules(x: float, y: float, wide: float, high: float, across: float = 0, down: float = 0) -> str:
    """The path of a grid's lines. A step of 0 leaves out the lines of that direction."""
    uprights = [x + n * across for n in range(1, math.ceil(wide / across))] if across else []
    levels = [y + n * down for n in range(1, math.ceil(high / down))] if down else []
    return "".join(polyline(((a, y), (a, y + high))) for a in uprights) + "".join(
        polyline(((x, b), (x + wide, b))) for b in levels
    )


def flat(x: float, y: float, *parts: str, turn: float = 0, scale: float = 1) -> str:
    """Lying on the table."""
    return at(x, y, transformed("scale(1 0.56)", at(0, 0, *parts, turn=turn)), scale=scale)


def resting(x: float, y: float, radius: float, *parts: str, scale: float = 1) -> str:
    """With the shadow that it has on whatever it stands on."""
    shade = transformed(
        "scale(1 0.4)",
        disc(
            radius * 0.2, 0, radius * 1.5, gradient("glow", "#100608C0", "#10060890", "#10060800")
        ),
    )
    return at(x, y, shade, *parts, scale=scale)


@cache
def _font() -> TTFont:
    return TTFont(ASSETS / "fonts" / "BeVietnamPro-Bold.ttf")


def lettering(x: float, y: float, words: str, size: float, colour: str) -> str:
    """Centred on x, and standing on y."""
    glyphs, names, left, letters = _font().getGlyphSet(), _font().getBestCmap(), 0, []
    for letter in words:
        glyph, pen = glyphs[names[ord(letter)]], SVGPathPen(glyphs, lambda value: f"{value:.0f}")
        glyph.draw(pen)
        letters.append(at(left, 0, path(pen.getCommands(), colour)))
        left += glyph.width + 30
    scale = size / 1000
    return at(x - left * scale / 2, y, transformed(f"scale({scale:g} {-scale:g})", *letters))


def sign(x: float, y: float, wide: float, words: str, size: float, ground: str, ink: str) -> str:
    high = size * 1.9
    return (
        slab(x - wide / 2, y, wide, high, ground, 2)
        + box((x - wide / 2 + 2, y + 2, wide - 4, high - 4), 1, "none", ink, 0.6)
        + lettering(x, y + size * 1.42, words, size, ink)
    )


def plate(radius: float, colour: str = CHINA, trim: str = BLUE) -> str:
    return (
        oval(0, 0, radius * 0.94, radius * 0.44, darker(colour, 0.45), INK, EDGE)
        + oval(
            0, -3, radius, radius * 0.44, gradient("down", darker(colour, 0.16), colour), INK, EDGE
        )
        + oval(0, -3, radius * 0.9, radius * 0.385, "none", trim, 1.2)
        + oval(0, -2, radius * 0.66, radius * 0.27, darker(colour, 0.1))
    )


def cup(colour: str = CHINA, drink: str = TEA) -> str:
    """24 wide."""
    return (
        turned("M0 -15L12 -15C12 -6 9 -1 6 1Q3 2.6 0 2.6", colour)
        + line("M-10.4 -8Q0 -2 10.4 -8", BLUE, 1.1)
        + oval(0, -15, 12, 5, lighter(colour), INK, EDGE)
        + oval(0, -14, 9.4, 3.4, drink)
    )


def teapot(colour: str = CHINA, trim: str = BLUE) -> str:
    """76 wide, and 46 high."""
    handle = "M19 -30C42 -38 40 -8 20 -9"
    return (
        line(handle, INK, 5.6)
        + line(handle, darker(colour, 0.18), 3.8)
        + shape(brush("M-18 -10C-34 -12 -28 -28 -39 -33", (12, 7, 4.4)), rounded(colour))
        + turned("M0 -36L12 -36C30 -30 28 -4 14 2Q7 5 0 5", colour)
        + line("M-20 -28Q0 -19 20 -28M-19 -4Q0 5 19 -4", trim, 1.4)
        + "".join(
            at(x, y, blossom(trim, colour), scale=s)
            for x, y, s in ((-2, -11, 0.7), (-15, -15, 0.42), (12, -14, 0.46))
        )
        + oval(0, -35, 13.5, 5.4, ball(colour), INK, EDGE)
        + oval(0, -35.4, 10, 3.6, "none", trim, 1)
        + disc(0, -40, 3.4, ball(trim), INK, EDGE)
    )


def glass(drink: str, high: float = 46, foot: str = "", ice: bool = False) -> str:
    """32 wide. `foot` is a layer at the bottom, such as condensed milk."""
    level = -high * 0.76
    cubes = (
        at(x, level + y, box((-5, -5, 10, 10), 2.4, "#FFFFFF", "#FFFFFF", 0.8), turn=turn)
        for x, y, turn in ((-6, 1, 20), (6, 0, -14), (0, 11, 40), (-5, 20, 8))
    )
    body = symmetric(f"M0 {-high}L16 {-high}L13 0Q8 5 0 5")
    return (
        path(body, "#DCECF0", opacity=0.28)
        + path(symmetric(f"M0 {level:.1f}L14.4 {level:.1f}L12 -2Q7 2 0 2"), rounded(drink))
        + (path(symmetric("M0 -7Q8 -7 12.6 -11L12 -2Q7 2 0 2"), rounded(foot)) if foot else "")
        + oval(0, level, 14.4, 5, lighter(drink, 0.2))
        + (faded(0.34, *cubes) if ice else "")
        + path(body, "none", "#E8F4F4", 0.9, 0.7)
        + oval(0, -high, 16, 5.6, gradient("down", "#B8CCD050", "#E8F4F430"), "#F4FAFA", 1)
        + line(f"M-11 {9 - high}L-9 -4", "#FFFFFF", 2, 0.55)
    )


def jar(colour: str, lid: str = "") -> str:
    """50 high."""
    return (
        turned("M0 -48L12 -48L11 -43C30 -36 24 -8 14 0Q7 2 0 2", colour)
        + line("M-20 -32Q0 -26 20 -32M-21 -28Q0 -22 21 -28", lighter(colour, 0.5), 0.8, 0.7)
        + line("M-13 -36Q-18 -28 -15 -17", "#FFFFFF", 1.8, 0.35)
        + oval(0, -48, 14, 3.4, rounded(lid or darker(colour, 0.4)), INK, EDGE)
    )


def bottle(colour: str, cap: str, label: str = EGGSHELL) -> str:
    """48 high."""
    return (
        turned("M0 -44L3 -44L3.4 -34Q8 -30 8 -24L8 0Q4 2 0 2", colour)
        + box((-8, -21, 16, 13), 0, rounded(label))
        + disc(0, -14.5, 3.4, cap)
        + box((-3.6, -49, 7.2, 6), 1, cap, INK, EDGE)
    )


def thermos(colour: str) -> str:
    """The flowered flask of every tea stall, 80 high."""
    return (
        line("M14 -56Q30 -56 28 -38Q27 -22 14 -20", "#B8BCC0", 3)
        + turned("M0 -60L15 -60L15 0Q8 4 0 4", colour)
        + turned("M0 -80Q8 -80 8 -77L8 -68Q15 -65 15 -59Q8 -56 0 -56", "#C4C8CC")
        + turned("M0 -3Q8 -3 15 -6L15 0Q8 4 0 4", "#C4C8CC")
        + at(-2, -30, fanned((130, 220), path(petal(17, 4), "#4C9F63")), blossom("#FBD3D3", GOLD))
    )


def sieve(radius: float, colour: str = CANE) -> str:
    """A flat basket seen from above, around the origin."""
    chords = "".join(
        polyline(((-math.sqrt(radius**2 - y * y), y), (math.sqrt(radius**2 - y * y), y)))
        for y in range(3 - int(radius), int(radius), 4)
    )
    return (
        disc(0, 0, radius, gradient("lit", darker(colour, 0.25), colour, darker(colour, 0.2)))
        + fanned((40, 130), line(chords, darker(colour, 0.55), 0.7, 0.7))
        + disc(0, 0, radius, "none", INK, 5)
        + disc(0, 0, radius, "none", lighter(colour, 0.15), 3.4)
        + beads([polar(radius, turn) for turn in range(0, 360, 20)], 1.1, darker(colour, 0.5))
    )


def basket(radius: float, *heaped: str) -> str:
    """What is `heaped` in it stands on the middle of its mouth."""
    r, high = radius, radius * 0.7
    front = f"M{-r} {-high:.1f}Q0 {r * 0.6 - high:.1f} {r} {-high:.1f}"
    weave = "".join(
        f"M{-r * w:.1f} {-high * h:.1f}Q0 {r * 0.55 - high * h:.1f} {r * w:.1f} {-high * h:.1f}"
        for w, h in ((0.96, 0.75), (0.88, 0.5), (0.76, 0.26))
    )
    weave += "".join(
        polyline(((r * t, r * 0.3 * (1 - t * t) - high), (r * t * 0.66, r * 0.2 * (1 - t * t))))
        for t in (n / 7 for n in range(-6, 7))
    )
    return (
        oval(0, -high, r, r * 0.3, darker(CANE, 0.6), CANE, 3)
        + at(0, -high, *heaped)
        + shape(
            f"{front}Q{r * 0.95:.1f} {-high * 0.3:.1f} {r * 0.66:.1f} 0"
            f"Q0 {r * 0.4:.1f} {-r * 0.66:.1f} 0"
            f"Q{-r * 0.95:.1f} {-high * 0.3:.1f} {-r} {-high:.1f}Z",
            rounded(CANE),
        )
        + line(weave, darker(CANE, 0.6), 0.7, 0.8)
        + line(front, INK, 5)
        + line(front, lighter(CANE), 3.2)
    )


def citrus(x: float, y: float, radius: float, colour: str = "#F58A20", leaf: bool = False) -> str:
    top = y - radius * 0.6
    return (
        oval(x, y, radius, radius * 0.92, ball(colour), darker(colour, 0.7), 0.7)
        + disc(x + 1, top, radius / 9, "#3A5A20")
        + (
            at(x + 1, top, path(petal(radius * 1.3, radius * 0.4), "#3F8A3C", INK, 0.5), turn=65)
            if leaf
            else ""
        )
    )


def heap(radius: float, colour: str, rows: int = 3) -> str:
    """Round fruit in a pyramid."""
    return "".join(
        citrus(
            (n - (count - 1) / 2) * radius * 1.8,
            -(rows - count) * radius * 1.3,
            radius,
            colour,
            count == 1,
        )
        for count in range(1, rows + 1)
        for n in range(count)
    )


def watermelon(radius: float) -> str:
    """Around the origin."""
    stripes = "".join(
        brush(f"M-19 0C-14 {y} 14 {y} 19 0", (0, 2.6, 3, 0)) for y in (-19, -10, 0, 10, 19)
    )
    melon = oval(0, 0, 20, 16, ball("#4C9A48"), INK, 0.7) + path(stripes, "#17482A", opacity=0.8)
    return at(0, 0, melon, scale=radius / 20)


def pineapple() -> str:
    """62 high."""
    eyes = [(x + (y // 5 % 2) * 3.2, y) for y in range(-29, -3, 5) for x in (-9.6, -3.2, 3.2, 9.6)]
    eyes = [(x, y) for x, y in eyes if (x / 11.5) ** 2 + ((y + 17) / 16) ** 2 < 1]
    return (
        at(
            0,
            -30,
            fanned((-52, 52, -30, 30), path(petal(21, 3), "#2A6A40", INK, 0.5)),
            fanned((-14, 14, 0), path(petal(30, 3.4), "#4C9F63", INK, 0.5)),
        )
        + oval(0, -17, 13.5, 18, ball("#E8A428"), INK, EDGE)
        + line("".join(moved("M-3 0L0 2.6L3 0", x, y) for x, y in eyes), "#7A4614", 0.9)
    )


def bananas() -> str:
    """A hand of them, 56 wide."""
    fingers = (
        path(
            brush(f"M0 -26Q{x * 1.1} -26 {x} {y}", (3, 10, 11, 3)),
            rounded("#F0C434"),
            "#5A3A10",
            0.7,
        )
        + disc(x, y, 1.4, "#3A2410")
        for x, y in ((-27, -8), (27, -8), (-17, -1), (17, -1), (-6, 3), (6, 3))
    )
    return "".join(fingers) + oval(0, -27, 6, 3.4, "#6A6A24", INK, 0.7)


def seeds(seed: int, count: int, wide: float, colour: str) -> str:
    """Strewn around the origin."""
    rng, grains = Random(seed), []
    for _ in range(count):
        x, y = polar(wide * math.sqrt(rng.random()), rng.uniform(0, 360))
        grain = moved(petal(7, 2.3), x, y * 0.4, turn=rng.choice((90, 270)) + rng.uniform(-50, 50))
        grains.append(path(grain, lighter(colour, rng.uniform(0, 0.16)), darker(colour, 0.6), 0.4))
    return "".join(grains)


def conical_hat() -> str:
    """A nón lá, seen from above, around the origin."""
    ribs = "".join(polyline(((-3, -4), polar(34, turn))) for turn in range(0, 360, 15))
    rings = (disc(-3 + r / 11, -4 + r / 8.5, r, "none", "#8A622C", 0.6) for r in range(6, 33, 5))
    straw = gradient("slant", "#FFF0C0", "#E2C47C", "#8A6A34")
    return disc(0, 0, 34, straw, INK, EDGE) + line(ribs, "#A9803A", 0.4, 0.7) + "".join(rings)


def stool(colour: str) -> str:
    """Low and plastic, 44 high."""
    return (
        shape("M-17 -38L-19 -8L-14 -8L-12 -30L12 -30L14 -8L19 -8L17 -38Z", darker(colour, 0.5))
        + turned("M0 -36L21 -36L26 2L19 2L16 -11L0 -11", colour)
        + path(symmetric("M0 -28L9 -28Q13 -28 14 -17L0 -17"), darker(colour, 0.75))
        + shape(symmetric("M0 -47L16 -47Q18 -47 22 -37Q22 -34 19 -34L0 -34"), lighter(colour, 0.15))
        + oval(0, -41, 3.4, 1.5, darker(colour, 0.7))
    )


def bulb(x: float, y: float, colour: str = PALE_GOLD, radius: float = 4) -> str:
    halo = gradient("glow", colour + "C0", colour + "38", colour + "10", colour + "00")
    return disc(x, y, radius * 5, halo) + disc(x, y, radius, lighter(colour, 0.7))


def foliage(
    seed: int, area: tuple[float, float, float, float], count: int, colour: str, size: float = 11
) -> str:
    """Sprays of small leaves, darkest at the back."""
    rng, layers = Random(seed), ["", "", "", ""]
    for x, y in scatter(seed, count, area):
        layer, heading = rng.randrange(4), rng.uniform(120, 240)
        for step in range(5):
            dx, dy = polar(step * size * 0.5, heading)
            for side in (-55, 55):
                layers[layer] += moved(
                    petal(size, size * 0.24), x + dx, y + dy, turn=heading + side
                )
    tints = darker(colour, 0.65), darker(colour, 0.4), darker(colour, 0.12), lighter(colour, 0.14)
    return "".join(map(path, layers, tints))
