"""Town houses, wires and traffic, seen from across the road."""

from itertools import pairwise
from random import Random

from tools.art.geometry import polygon
from tools.art.journey import buildings, land, life
from tools.art.journey.buildings import LAMPLIT
from tools.art.palette import EGGSHELL, INK, JADE, darker, lighter
from tools.art.scenery import things
from tools.art.scenery.things import rules, slab
from tools.art.svg import at, beads, box, disc, gradient, line, pair, path

Shop = tuple[int, str, int, str, str]
"""Its place along the street, its wall's colour, its upper floors, its name and its paint."""


def _window(shutters: str, lit: bool) -> str:
    leaf = slab(7, -28, 8, 28, shutters, 0) + line(
        rules(8, -27, 6, 26, 0, 2.6), darker(shutters, 0.6), 0.6
    )
    return (
        box((-7, -28, 14, 28), 0, LAMPLIT if lit else "#2A2230", INK, 0.7)
        + line("M0 0L0 -28M-7 -19L7 -19", INK, 0.7)
        + pair(leaf)
        + slab(-17, -32, 34, 3, EGGSHELL, 0)
    )


def _awning(wide: float, colour: str) -> str:
    stripes, count = [], int(wide / 9)
    for n in range(count):
        a, b = (wide * (m / count - 0.5) for m in (n, n + 1))
        outline = f"M{a * 0.94:.1f} 0L{b * 0.94:.1f} 0L{b:.1f} 11Q{(a + b) / 2:.1f} 18 {a:.1f} 11Z"
        stripes.append(path(outline, (colour, EGGSHELL)[n % 2], darker(colour, 0.6), 0.4))
    return "".join(stripes)


def _shop(rng: Random, wide: float) -> str:
    goods = (
        box(
            (x, y - high, 5, high),
            1,
            rng.choice(("#B92724", "#2F8468", "#FAF3E3", "#2F6DB5", "#C9702A")),
        )
        for y in (-24, -11)
        for x in range(int(9 - wide / 2), int(wide / 2 - 13), 7)
        for high in [rng.uniform(5, 9)]
        if x < -9 or x > 6
    )
    shelves = "".join(rules(x, -36, wide / 2 - 14, 30, 0, 13) for x in (7 - wide / 2, 7))
    return (
        box((6 - wide / 2, -46, wide - 12, 46), 0, LAMPLIT, INK, 0.8)
        + "".join(goods)
        + line(shelves + "M-7 0L-7 -46M8 0L8 -46", "#6A3418", 1.4)
    )


def house(shop: Shop, tiled: bool = False) -> str:
    """100 wide, with a shop under its sign. Each floor above adds 48."""
    seed, wall, floors, name, paint = shop
    rng, top = Random(seed), -70 - 48 * floors
    parts = [
        box((-50, top, 100, -top), 0, buildings.plaster(wall), INK, 0.8),
        _shop(rng, 100),
        at(0, -47, _awning(98, paint)),
    ]
    for y in range(-76, top, -48):
        parts += [at(x, y, _window(JADE, rng.random() < 0.65)) for x in (-22, 22)]
        parts += [
            line(rules(-44, y - 11, 88, 13, 4) + f"M-44 {y - 11}L44 {y - 11}", "#1C1418", 0.8),
            slab(-47, y + 1, 94, 3.4, lighter(wall, 0.4), 0),
        ]
        x = rng.uniform(-36, 10)
        parts += [things.foliage(seed + y, (x, y - 16, 26, 6), 7, "#4C9F63", 4.4)]
        parts += [
            beads(
                [(x + rng.uniform(-3, 30), y + rng.uniform(-17, -3)) for _ in range(14)],
                1.5,
                "#E4508A",
            )
        ]
    roof = (
        at(0, top + 3, buildings.roof(0, 28, 5, "#8A4630", 0.35), scale=4)
        if tiled
        else slab(-52, top - 4, 104, 6, lighter(wall, 0.3), 0)
    )
    return (
        "".join(parts) + roof + things.sign(0, -68, 88, name, 10.5, darker(paint, 0.15), "#FFF0B8")
    )


def wires(seed: int, poles: list[float], y: float) -> str:
    """They sag from pole to pole, and each pole has its tangle."""
    rng, cables = Random(seed), ""
    for a, b in pairwise(poles):
        for _ in range(5):
            start, sag, end = (y + rng.randint(*span) for span in ((-8, 12), (16, 50), (-8, 12)))
            cables += f"M{a} {start}Q{(a + b) / 2} {sag} {b} {end}"
    tangles = (
        at(
            x + rng.uniform(-4, 4),
            y + rng.uniform(4, 18),
            disc(0, 0, rng.uniform(6, 13), "none", "#16101A", 0.9),
        )
        for x in poles
        for _ in range(6)
    )
    return (
        "".join(things.post(x, -4, 8, 180, "#6A6670") for x in poles)
        + line(cables, "#16101A", 0.7)
        + "".join(tangles)
    )


def scooter(colour: str, shirt: str, scale: float) -> str:
    """With its lamps on."""
    beam = path(
        polygon(((9, -15), (40, -17), (40, -3))), gradient("across", "#FFF0B8B0", "#FFF0B800")
    )
    return at(
        0,
        0,
        land.shadow(0, 0, 14, 1.2),
        beam,
        life.scooter(colour, shirt),
        things.bulb(8.8, -14.6, radius=1.2),
        things.bulb(-12.6, -7, "#FF4030", 0.8),
        scale=scale,
    )
