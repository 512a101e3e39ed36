"""The part of SVG that pygame draws: shapes, groups and gradients.

It ignores text, `use`, clips, masks and patterns without a word, so none is offered here.
"""

import math
import re
from collections.abc import Iterable

from tools.art.geometry import Point, brush, number, trace
from tools.art.palette import INK, darker, lighter

_GRADIENTS = {
    "down": ("linearGradient", 'x1="0%" y1="0%" x2="0%" y2="100%"'),
    "across": ("linearGradient", 'x1="0%" y1="0%" x2="100%" y2="0%"'),
    "slant": ("linearGradient", 'x1="10%" y1="0%" x2="90%" y2="100%"'),
    "glow": ("radialGradient", 'cx="50%" cy="50%" r="50%"'),
    "lit": ("radialGradient", 'cx="42%" cy="34%" r="75%"'),
}


def gradient(kind: str, *colours: str) -> str:
    """A paint with evenly spaced stops, each #RRGGBB or #RRGGBBAA. Its id is its recipe."""
    return f"url(#{kind}-{'-'.join(colour[1:] for colour in colours)})"


def shaded(colour: str) -> str:
    """A colour lit from the upper left."""
    return gradient("slant", lighter(colour, 0.14), colour, darker(colour, 0.22))


GILT = gradient("slant", "#FFF0B8", "#EBBE58", "#C58A2C")


def _definition(name: str) -> str:
    kind, *colours = name.split("-")
    tag, geometry = _GRADIENTS[kind]
    stops = "".join(
        f'<stop offset="{number(i / (len(colours) - 1), 2)}" stop-color="#{colour[:6]}"'
        + (f' stop-opacity="{number(int(colour[6:], 16) / 255, 2)}"/>' if colour[6:] else "/>")
        for i, colour in enumerate(colours)
    )
    return f'<{tag} id="{name}" {geometry}>{stops}</{tag}>\n'


def document(width: float, height: float, *parts: str) -> str:
    body = "".join(parts)
    definitions = "".join(map(_definition, sorted(set(re.findall(r"url\(#([\w-]+)\)", body)))))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n<defs>\n{definitions}</defs>\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">\n{body}</g>\n</svg>\n'
    )


def _element(start: str, fill: str, stroke: str, width: float, opacity: float) -> str:
    outline = f' stroke="{stroke}" stroke-width="{number(width, 2)}"' if stroke else ""
    fade = f' opacity="{number(opacity, 2)}"' if opacity < 1 else ""
    return f'<{start} fill="{fill}"{outline}{fade}/>\n'


def path(outline: str, fill: str, stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    return _element(f'path d="{outline}"', fill, stroke, width, opacity)


def inked(outline: str, fill: str, width: float = 1.5) -> str:
    """A shape with the dark contour of a woodblock print."""
    return path(outline, fill, INK, width)


def line(outline: str, colour: str = INK, width: float = 1.2, opacity: float = 1) -> str:
    return path(outline, "none", colour, width, opacity)


def cord(outline: str, colour: str, width: float) -> str:
    """A thick line with a contour."""
    return line(outline, INK, width + 2.6) + line(outline, colour, width)


def taper(spine: str, colour: str, *widths: float) -> str:
    length = math.dist(*trace(spine, 2))
    return path(brush(spine, widths, 9 if length < 24 else 16), colour)


def oval(
    x: float, y: float, rx: float, ry: float, fill: str, stroke: str = "", width: float = 1.5
) -> str:
    centre = f'cx="{number(x)}" cy="{number(y)}"'
    return _element(f'ellipse {centre} rx="{number(rx)}" ry="{number(ry)}"', fill, stroke, width, 1)


def disc(x: float, y: float, radius: float, fill: str, stroke: str = "", width: float = 1.5) -> str:
    return oval(x, y, radius, radius, fill, stroke, width)


def hoop(radius: float, colour: str, width: float) -> str:
    return disc(0, 0, radius, "none", colour, width)


def beads(points: Iterable[Point], radius: float, fill: str, stroke: str = "") -> str:
    half = f"a{number(radius)} {number(radius)} 0 1 0 "
    circle = f"{half}{number(2 * radius)} 0{half}{number(-2 * radius)} 0Z"
    outline = "".join(f"M{number(x - radius)} {number(y)}{circle}" for x, y in points)
    return path(outline, fill, stroke, min(radius / 3, 0.9))


def box(
    rect: tuple[float, float, float, float],
    radius: float,
    fill: str,
    stroke: str = "",
    width: float = 1.5,
) -> str:
    x, y, w, h = map(number, rect)
    start = f'rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{number(radius)}"'
    return _element(start, fill, stroke, width, 1)


def transformed(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    steps = [f"translate({number(x)} {number(y)})"]
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1:
        steps.append(f"scale({number(scale, 3)})")
    return transformed(" ".join(steps), *parts)


def flipped(*parts: str) -> str:
    return transformed("scale(-1 1)", *parts)


def pair(*parts: str) -> str:
    """The parts and their mirror image."""
    return "".join(parts) + flipped(*parts)


def around(count: int, *parts: str) -> str:
    return fanned([i * 360 / count for i in range(count)], *parts)


def fanned(angles: Iterable[float], *parts: str) -> str:
    return "".join(at(0, 0, *parts, turn=angle) for angle in angles)


def faded(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity}">\n{"".join(parts)}</g>\n'
