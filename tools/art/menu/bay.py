"""Hạ Long Bay: at sunset behind the menu, and by night behind every other page.

It is drawn in the window's design units. Words stand on the upper left of the sunset, and along the
top of the night, so the sky is dark and empty there.
"""

from random import Random
from typing import NamedTuple

from tools.art.geometry import brush, moved, trace
from tools.art.journey import land, life, plants
from tools.art.journey.land import curled_cloud, far_hills, peak, ripples, scatter, wash
from tools.art.motifs import blossom, drum_rim
from tools.art.palette import EGGSHELL, GOLD, PALE_GOLD, PINK, RED, VERMILION
from tools.art.svg import at, box, disc, document, faded, flipped, gradient, path, transformed

WIDTH, HEIGHT = 1067, 600
_HORIZON = 372
_VEIL = ("00", "50", *["80"] * 7, "50", "00")  # keeps the gaps between panels calm
_SUN = (760, 246)
_JADE, _TEAL, _OCHRE = "#2FA187", "#24708A", "#C9953C"


class Isle(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    crown: str


def _isle(isle: Isle, foot: str) -> str:
    """A limestone tower with its reflection. It is drawn small, so that its gold lines are bold."""
    x, y, width, height, crown = isle
    rock = peak(round(x + y), width / 1.5, height / 1.5, crown, foot, steep=0.62)
    shrubs = "".join(
        at(share * width / 1.5, -1, plants.grove(round(x) + n, "#1F6B54"), scale=width / 230)
        for n, share in enumerate((-0.36, -0.16, 0.1, 0.33))
    )
    # A peak fades out at its foot, where the water must not show through.
    base = path(
        moved("M-1 0C-0.8 -0.3 -0.6 -0.5 0 -0.5C0.6 -0.5 0.8 -0.3 1 0Z", 0, 0, width / 3.2), foot
    )
    reflection = faded(0.2, transformed("scale(1 -0.4)", rock))
    return at(x, y, reflection, base, rock, shrubs, scale=1.5)


def _bough(seed: int, spine: str, twigs: tuple[str, ...], colour: str) -> str:
    """A branch in blossom, which reaches in from the edge of the picture."""
    rng = Random(seed)
    wood = path(brush(spine, (13, 8, 5, 1), 30), plants.BARK, GOLD, 0.5)
    wood += "".join(path(brush(twig, (5, 3, 0.6)), plants.BARK, GOLD, 0.4) for twig in twigs)
    places = [point for twig in twigs for point in trace(twig, 5)[1:]] + trace(spine, 12)[2:]
    return wood + "".join(
        at(
            x + rng.uniform(-7, 7),
            y + rng.uniform(-7, 7),
            blossom(colour, RED, "#7A1519"),
            scale=rng.uniform(0.42, 0.86),
            turn=rng.uniform(0, 72),
        )
        for x, y in places
    )


def _sea(far: str, near: str, sheen: str) -> str:
    area = (0, _HORIZON, WIDTH, HEIGHT - _HORIZON)
    return (
        wash(area, far, near)
        + land.waves((0, _HORIZON + 8, WIDTH, area[3]), (6, 30), far, near)
        + wash((0, _HORIZON, WIDTH, 64), sheen + "F0", sheen + "60", sheen + "00")
    )


def sunset() -> str:
    """The menu fans its cards in front of the sun, and knows where that is."""
    x, y = _SUN
    sky = ("#2A0812", "#4E0C14", "#7A1519", "#C23E22", "#F2A64A")
    far = ((440, 90, 62), (505, 70, 88), (575, 90, 50), (905, 100, 96), (968, 80, 70))
    near = (
        Isle(128, 388, 150, 104, _TEAL),
        Isle(22, 404, 170, 250, _JADE),
        Isle(520, 386, 96, 74, _OCHRE),
        Isle(968, 392, 130, 138, _TEAL),
        Isle(1052, 408, 160, 232, _JADE),
    )
    twigs = ("M1030 70Q1010 110 975 128", "M975 78Q950 60 915 66", "M1058 62Q1050 120 1028 156")
    egrets = ((536, 128, 0.95), (574, 100, 0.75), (590, 142, 0.6))
    return document(
        WIDTH,
        HEIGHT,
        wash((0, 0, WIDTH, _HORIZON + 2), *sky),
        land.stars(11, 110, (0, 0, WIDTH, 190)),
        land.glow(x, y, 360, "#FF9A40", "C0"),
        faded(0.5, at(x, y, drum_rim(PALE_GOLD), scale=1.9)),
        disc(x, y, 128, gradient("slant", "#FFF4C4", "#F3C65E", "#E8873A"), PALE_GOLD, 1.5),
        far_hills(3, (-60, 322, 720, 52), "#6A1A1E", "#C9602E"),
        far_hills(8, (560, 334, 600, 40), "#A83A24", "#EE9A44"),
        *(
            at(left, _HORIZON + 2, peak(left, wide, tall, "#6A2230", "#C9683A", steep=0.62))
            for left, wide, tall in far
        ),
        curled_cloud(548, 214, 0.62),
        curled_cloud(968, 214, 0.5),
        *(at(left, top, life.egret(), scale=scale) for left, top, scale in egrets),
        _sea("#2F6A74", "#0A1430", "#E9964A"),
        at(x, _HORIZON + 14, transformed("scale(1 0.22)", land.glow(0, 0, 240, "#FFE29A", "F0"))),
        ripples(3, 60, (x - 110, _HORIZON + 3, 220, 50), 22, "#FFF0B8"),
        *(_isle(isle, "#10302C") for isle in near),
        at(612, 404, life.junk(), scale=1.45),
        at(884, 398, flipped(life.junk()), scale=0.85),
        at(404, 392, life.fruit_boat(EGGSHELL, "#F2B93C", VERMILION), scale=0.62),
        _bough(4, "M1080 56Q1010 84 930 92", twigs, PINK),
    )


def night() -> str:
    """Panels hide its middle, and words stand on its foot, so the best of it is at the sides."""
    sky = ("#0A0C26", "#141A44", "#2A2456", "#5A2C5A", "#9A4448")
    far = ((250, 150, 120), (400, 120, 84), (540, 150, 60), (690, 130, 104), (830, 150, 140))
    near = (
        Isle(150, 396, 170, 170, "#1C5670"),
        Isle(34, 430, 190, 300, "#1F7466"),
        Isle(922, 400, 160, 150, "#1F7466"),
        Isle(1040, 436, 190, 270, "#1C5670"),
    )
    floating = [*scatter(5, 5, (10, 450, 120, 70)), *scatter(6, 5, (940, 450, 120, 70))]
    flame = path(moved("M0 -9Q4 -3 0 0Q-4 -3 0 -9Z", 0, -3), "#FFF0B8")
    cup = path("M-10 -6L-5 -3L0 -7L5 -3L10 -6Q8 3 0 3Q-8 3 -10 -6Z", PINK, "#9A2A48", 0.5)
    return document(
        WIDTH,
        HEIGHT,
        wash((0, 0, WIDTH, _HORIZON + 2), *sky),
        land.stars(12, 150, (0, 62, WIDTH, 220)),
        faded(0.5, land.stars(13, 50, (0, 0, WIDTH, 62))),
        *(
            at(left, _HORIZON + 2, peak(left, wide, tall, "#2A2A5A", "#5A3458", steep=0.62))
            for left, wide, tall in far
        ),
        _sea("#1C3E5A", "#080E26", "#6A3650"),
        *(_isle(isle, "#0A1E28") for isle in near),
        *(
            at(x, y, land.glow(0, -4, 24, strength="70"), flame, cup, scale=(y - 300) / 260)
            for x, y in floating
        ),
        box((0, 0, WIDTH, HEIGHT), 0, gradient("across", *(f"#120E2C{a}" for a in _VEIL))),
        wash((0, 470, WIDTH, 132), "#080E2600", "#080E26B0", "#080E26D0"),
    )
