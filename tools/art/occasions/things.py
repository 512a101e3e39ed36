"""The podium's steps, the board for its title, a folding screen, and the small things of Tết."""

from tools.art.geometry import moved, star, symmetric
from tools.art.motifs import blossom, cloud, drum, lotus, scrolls
from tools.art.palette import DEEP_RED, GOLD, INK, PALE_GOLD, PINK, RED, VERMILION
from tools.art.props import tassel
from tools.art.svg import (
    GILT,
    around,
    at,
    beads,
    box,
    disc,
    document,
    faded,
    gradient,
    line,
    oval,
    pair,
    path,
    taper,
)

MAI = "#FFD23C"
STEP_HEIGHTS = (158, 130, 110, 94)
_LACQUER = gradient("across", "#4A0A0E", "#A81E1E", "#C8342A", "#8E1518", "#42090D")
_BLACK = gradient("down", "#2A0C0E", "#140607")
_TRIMS = (
    GILT,
    gradient("slant", "#FFFFFF", "#CED4DE", "#848C9C"),
    gradient("slant", "#F8CFA6", "#D69260", "#8E5226"),
    gradient("slant", "#C89A58", "#A9742A", "#6E4618"),
)


def fret(left: float, right: float, y: float, size: float) -> str:
    """The key pattern that runs along a lacquer edge."""
    count = round((right - left) / (size * 1.3))
    step = (right - left) / count
    key = "M0 1L0 0L1 0L1 0.7L0.45 0.7L0.45 0.35M0 1L1.3 1"
    return "".join(moved(key, left + n * step, y, size) for n in range(count))


def _step(height: int, trim: str) -> str:
    """A lacquer stand, 150 wide. Its black panel, for a name and a figure, is 16 from its foot."""
    panel = height - 68
    clouds = pair(at(44, (panel + 22) / 2, cloud("none", GOLD, 3.4), scale=0.34))
    foot = symmetric(
        f"M0 {height - 12}L73 {height - 12}L75 {height}L54 {height}"
        f"Q48 {height - 7} 36 {height - 5}Q16 {height - 7} 0 {height - 2}"
    )
    return document(
        150,
        height,
        at(
            75,
            0,
            box((-68, 10, 136, height - 13), 0, _LACQUER, INK, 1),
            faded(0.45, box((-68, 10, 136, 7), 0, INK)),
            line(fret(-64, 63, 16, 6), GOLD, 0.9, 0.85) * (height > 100),
            clouds * (height > 120),
            box((-63, panel, 126, 52), 5, _BLACK, GOLD, 1.1),
            pair(line(f"M52 {panel + 4}L59 {panel + 4}L59 {panel + 11}", GOLD, 0.7)),
            pair(line(f"M52 {panel + 48}L59 {panel + 48}L59 {panel + 41}", GOLD, 0.7)),
            path(foot, trim, INK, 0.9),
            box((-74, 0.6, 148, 11), 3, trim, INK, 1),
            line("M-70 3.2L70 3.2", "#FFFFFF", 1, 0.55),
        ),
    )


def _board() -> str:
    """A hoành phi, the lacquer board that hangs over a hall. It is 640 by 104."""
    outline = symmetric(
        "M0 3Q20 3 34 9L278 9Q292 9 294 21Q316 26 312 52Q316 78 294 83Q292 95 278 95"
        "L34 95Q20 101 0 101"
    )
    return document(
        640,
        104,
        at(
            320,
            0,
            path(outline, GILT, INK, 1.4),
            box((-286, 15, 572, 74), 9, gradient("down", "#8E1518", "#5A0C12", "#3A080C"), INK, 1),
            box((-281, 20, 562, 64), 6, "none", GOLD, 0.8),
            pair(at(299, 52, scrolls(DEEP_RED), scale=0.46, turn=90)),
            pair(*(at(281, y, blossom(MAI, RED, INK), scale=0.8) for y in (20, 84))),
            *(at(0, y, blossom(RED, PALE_GOLD), scale=0.5) for y in (9, 95)),
        ),
    )


def _firecrackers() -> str:
    """A string, 64 by 300, under its red tag."""
    tube = box((3, -3.4, 24, 6.8), 1.5, gradient("down", "#F0603C", RED, DEEP_RED), INK, 0.7)
    tube += line("M7 -3L7 3M23 -3L23 3", GOLD, 1.3)
    rows = (at(0, y, pair(at(0, 0, tube, turn=28 + y % 3 * 4))) for y in range(276, 86, -10))
    tag = path("M0 -27L27 0L0 27L-27 0Z", gradient("slant", VERMILION, DEEP_RED), GOLD, 2)
    return document(
        64,
        300,
        at(
            32,
            0,
            line("M0 0L0 292", GOLD, 1.6),
            *rows,
            at(0, 56, tag, at(0, 0, blossom(MAI, RED), scale=1.3), pair(at(26, 0, tassel(GOLD)))),
        ),
    )


def _envelope() -> str:
    return document(
        40,
        40,
        box((8, 1.5, 24, 37), 2.5, gradient("slant", "#F0482E", RED, "#961418"), PALE_GOLD, 0.9),
        path("M8.5 2L31.5 2L31.5 9Q20 17 8.5 9Z", DEEP_RED, GOLD, 0.8),
        disc(20, 13, 3, GILT),
        at(20, 27, blossom(GOLD, RED), scale=0.62),
    )


def _crown() -> str:
    points = symmetric("M0 8L13 30L27 15L31 33L45 24L37 56L0 56")
    tips = [(0, 8), (27, 15), (-27, 15), (44, 24), (-44, 24)]
    return document(
        100,
        68,
        at(
            50,
            0,
            path(points, GILT, INK, 2),
            box((-39, 51, 78, 13), 5, gradient("down", VERMILION, DEEP_RED), INK, 2),
            beads(tips, 4.6, PALE_GOLD, INK),
            beads([(x, 57.5) for x in (-28, -14, 0, 14, 28)], 2.4, PALE_GOLD),
            oval(0, 38, 5, 7, "#2FA57C", INK, 1.4),
        ),
    )


def _glory() -> str:
    """The light behind a winner: a bronze drum's face in a ring of rays."""
    ray = path("M-3 -62L0 -99L3 -62Z", PALE_GOLD) + at(
        0, 0, path("M-2 -62L0 -84L2 -62Z", GOLD), turn=7.5
    )
    light = gradient("glow", "#FFE9A8FF", "#FFD070E0", "#F3A04060", "#F3A04000")
    face = disc(0, 0, 62, gradient("lit", "#FFF0B8", "#EBBE58", "#C58A2C"), "#8A5A1C", 0.8)
    return document(
        200,
        200,
        at(
            100,
            100,
            disc(0, 0, 100, light),
            around(24, ray),
            face,
            at(0, 0, drum("#A9641E"), scale=0.6),
        ),
    )


def _beam() -> str:
    light = gradient("down", "#FFE9A808", "#FFE0902C", "#FFD0702A")
    cones = (
        path(f"M{-w / 5:g} 0L{w / 5:g} 0L{w} 466Q0 492 {-w} 466Z", light) for w in (118, 100, 82)
    )
    return document(240, 480, at(120, 0, *cones))


def _leaf() -> str:
    """The left leaf of a folding screen, 76 by 180, turned towards the viewer."""
    bough = "M16 172C30 140 20 118 38 94C50 78 44 58 56 40"
    twigs = "M26 134C38 128 48 128 58 116M36 97C28 84 22 76 21 58M47 70C54 70 58 76 63 74"
    flowers = ((56, 40, 0.8), (21, 57, 0.9), (41, 86, 1.05), (58, 116, 0.95), (24, 122, 0.7))
    buds = [(63, 74), (44, 52), (27, 78), (44, 128), (18, 45), (62, 102)]
    return document(
        76,
        180,
        path("M1 1L75 13L75 180L1 180Z", gradient("across", "#A81E1E", "#5A0C12"), INK, 1.4),
        line("M3.5 180L3.5 4L73 15.3", GOLD, 1.6),
        path("M9 13L68 22.5L68 180L9 180Z", gradient("across", "#34100F", "#140607"), GOLD, 0.9),
        faded(0.5, at(44, 158, cloud("none", GOLD, 3), scale=0.38)),
        taper(bough, "#C58A2C", 5.5, 3.5, 1.4),
        line(twigs, "#C58A2C", 1.5),
        beads(buds, 2, PALE_GOLD),
        *(at(x, y, blossom(MAI, RED, INK), scale=size) for x, y, size in flowers),
        *(box((70, y, 6, 16), 1.5, GILT, INK, 0.7) for y in (38, 136)),
    )


def _crest() -> str:
    """The carving along the top of the screen's middle leaf, 300 by 24."""
    outline = symmetric("M0 1Q22 1 34 9Q52 5 70 13Q104 11 124 19Q138 19 148 23L0 23")
    return document(
        300,
        24,
        at(
            150,
            0,
            path(outline, gradient("down", "#A81E1E", "#6A1014"), GOLD, 1.3),
            pair(at(56, 17, scrolls(GOLD), scale=0.4)),
            at(0, 21, lotus(GILT, DEEP_RED), scale=0.3),
        ),
    )


def things() -> dict[str, str]:
    """By their names under assets/occasions."""
    steps = zip(STEP_HEIGHTS, _TRIMS, strict=True)
    coin = (
        disc(0, 0, 14, GILT, "#8A5A1C", 1.2),
        disc(0, 0, 11, "none", "#A9742A", 0.8),
        box((-4, -4, 8, 8), 0, DEEP_RED, "#8A5A1C", 1),
    )
    light = disc(0, 0, 20, gradient("glow", "#FFF4C4FF", "#FFC86080", "#FFC86000"))
    small = {
        "apricot": at(0, 0, blossom(MAI, "#D9641E"), scale=1.5),
        "peach": at(0, 0, blossom(PINK, RED), scale=1.4),
        "coin": "".join(coin),
        "scrap": path("M-7 -4L6 -6L8 3L-5 6Z", "#E8382A"),
        "spark": light + path(star(8, 17, 4), "#FFF8E0"),
    }
    return {
        **{f"step-{level}": _step(*step) for level, step in enumerate(steps, 1)},
        **{name: document(40, 40, at(20, 20, drawing)) for name, drawing in small.items()},
        "board": _board(),
        "firecrackers": _firecrackers(),
        "envelope": _envelope(),
        "crown": _crown(),
        "glory": _glory(),
        "beam": _beam(),
        "leaf": _leaf(),
        "crest": _crest(),
    }
