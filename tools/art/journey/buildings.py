"""Houses, temples and bridges, each seen from the front and standing on the origin."""

from tools.art.geometry import moved, polyline, symmetric, trace
from tools.art.palette import (
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    RED,
    VERMILION,
    darker,
    lighter,
)
from tools.art.svg import GILT, at, beads, box, disc, gradient, line, pair, path

TILE, OCHRE, STONE, TIMBER = "#B8452A", "#E2AE4E", "#D9C9A2", "#6A3418"
LAMPLIT = gradient("down", "#FFE9A0", "#F5A63C")
_EDGE = 0.45


def block(x: float, y: float, width: float, height: float, fill: str) -> str:
    """Centred on x, and standing on y."""
    return box((x - width / 2, y - height, width, height), 0, fill, INK, _EDGE)


def plaster(colour: str) -> str:
    return gradient("down", darker(colour, 0.3), colour, darker(colour, 0.12))


def arch(x: float, y: float, width: float, height: float, fill: str = LAMPLIT) -> str:
    half, spring = width / 2, width / 2 - height
    outline = symmetric(f"M0 {-height:g}Q{half:g} {-height:g} {half:g} {spring:g}L{half:g} 0L0 0")
    return path(moved(outline, x, y), fill, INK, _EDGE)


def roof(y: float, width: float, height: float, colour: str = TILE, curl: float = 1) -> str:
    """Tiles, with eaves that turn up as far as `curl` says."""
    eave, ridge, tip = width / 2, width / 2 - height * 0.95, -height * 0.42 * curl
    hip = (
        f"M{ridge:g} {-height:g}"
        f"Q{ridge + height * 0.3:g} {-height * 0.25:g} {eave + curl:g} {tip:g}"
    )
    half = f"M0 {-height:g}L{hip[1:]}Q{eave - 1:g} 0 {eave - height * 0.6:g} 0L0 0"
    count = int(width / 2.6)
    rows = "".join(
        polyline(((ridge * t, -height), ((eave - height * 0.5) * t, 0)))
        for t in (2 * n / count - 1 for n in range(count + 1))
    )
    finial = (
        f"M0 {-height:g}L{ridge:g} {-height:g}"
        f"Q{ridge + 2.4 * curl:g} {-height:g} {ridge + 1.6 * curl:g} {-height - 2.6 * curl:g}"
    )
    tiles = gradient("down", lighter(colour, 0.14), colour, darker(colour, 0.3))
    return at(
        0,
        y,
        path(symmetric(half), tiles, INK, _EDGE),
        line(rows, darker(colour, 0.55), 0.35),
        pair(line(hip, GOLD, 0.7), line(finial, GOLD, 1.1)),
    )


def thatch(y: float, width: float, height: float) -> str:
    eave, ridge = width / 2, width / 2 - height * 0.7
    half = (
        f"M0 {-height:g}L{ridge:g} {-height:g}"
        f"Q{eave - 3:g} {-height * 0.5:g} {eave:g} 0Q{eave / 2:g} 1.5 0 1"
    )
    straw = "".join(
        polyline((t * (ridge + (eave - ridge) * v), height * (v - 1)) for v in (band, band + 0.26))
        for band in (0.06, 0.4, 0.74)
        for t in (n / 15 - 0.97 + band / 20 for n in range(30))
    )
    dried = gradient("down", "#F0CB72", "#C9953C", "#8F5E24")
    return at(0, y, path(symmetric(half), dried, INK, _EDGE), line(straw, "#6E4218", 0.3))


def stilt_house() -> str:
    """46 wide."""
    boards = "".join(f"M{x} -8L{x} -22" for x in range(-15, 16, 3))
    return (
        line("M-16 0L-16 -8M-6 1L-6 -8M6 1L6 -8M16 0L16 -8", "#9A6630", 1.2)
        + block(0, -8, 34, 14, plaster("#9A5A28"))
        + line(boards, TIMBER, 0.3)
        + block(0, -8, 7, 11, LAMPLIT)
        + pair(block(10.5, -12.5, 5.5, 5, LAMPLIT))
        + block(0, -6.6, 40, 1.6, GOLD)
        + thatch(-20, 46, 14)
    )


def cottage(wall: str = EGGSHELL, tiles: str = TILE) -> str:
    """32 wide."""
    openings = block(0, 0, 5, 8, LAMPLIT) + pair(block(8, -3.5, 3.6, 4, TIMBER))
    return block(0, 0, 26, 11, plaster(wall)) + openings + roof(-10, 32, 8, tiles, 0.5)


def temple(tiles: str = TILE) -> str:
    """A hall with two roofs, 76 wide and 46 high."""
    doors = "".join(block(x, -3, 8, 13, LAMPLIT) for x in (-11, 0, 11))
    lattice = "".join(f"M{x + dx} -3L{x + dx} -16" for x in (-11, 11) for dx in (-2, 0, 2))
    moons = pair(
        disc(23, -11, 3.2, LAMPLIT, GOLD, 0.6), line("M20 -11L26 -11M23 -14L23 -8", DEEP_RED, 0.5)
    )
    return (
        block(0, -3, 58, 18, plaster(DEEP_RED))
        + doors
        + line(lattice + "M-15 -8L-7 -8M7 -8L15 -8M-15 -12L-7 -12M7 -12L15 -12", DEEP_RED, 0.5)
        + moons
        + pair(*(block(x, -3, 2, 18, RED) for x in (5.5, 16.5, 29)))
        + block(0, 0, 66, 3, plaster(STONE))
        + block(0, -27, 38, 8, plaster(DEEP_RED))
        + roof(-19, 76, 9, tiles)
        + block(0, -28.4, 14, 4, GILT)
        + roof(-33, 56, 10, tiles)
        + disc(0, -46, 2.2, VERMILION, GOLD, 0.8)
        + pair(line("M4 -45Q7 -50 9 -46Q11 -42.5 13 -46Q14.5 -48 16 -45", GOLD, 1.2))
    )


def pagoda(storeys: int = 6) -> str:
    """A tower, 10 high for each storey."""
    parts = []
    for n in range(storeys):
        y, width = -n * 10, 17 - n * 1.6
        parts += [block(0, y, width, 10, plaster("#E8B98A")), arch(0, y - 1, 3.4, 5.4, DEEP_RED)]
    parts += [roof(-n * 10 - 7.5, 25 - n * 2, 3.4, curl=0.8) for n in range(storeys)]
    return "".join(parts) + beads([(0, -storeys * 10 - y) for y in (2.6, 5.4)], 1.6, GOLD)


def citadel_gate(tiles: str = "#E0A832") -> str:
    """70 wide."""
    courses = "".join(f"M-32 {y}L32 {y}" for y in (-4, -8, -12))
    return (
        at(0, -15, temple(tiles), scale=0.62)
        + path(symmetric("M0 -16L32 -16L35 0L0 0"), plaster("#A98A62"), INK, _EDGE)
        + line(courses, darker("#A98A62", 0.45), 0.3)
        + arch(0, 0, 10, 12.5)
        + pair(arch(18, 0, 7, 9, DEEP_RED), *(block(x, -16, 2.6, 2, STONE) for x in (23, 27, 31)))
    )


def brick_tower() -> str:
    """A Chăm tower, 44 high."""
    brick = gradient("across", "#E0784A", "#B04A2A", "#7A2A1A")
    tiers = ((0, 18, 20), (-22, 14, 6), (-30, 9, 5))
    return (
        "".join(block(0, y, w, h, brick) + block(0, y - h, w + 3, 2, GOLD) for y, w, h in tiers)
        + path(symmetric("M0 -45Q4 -40 3 -37L0 -37"), brick, INK, _EDGE)
        + pair(line("M6.5 0L6.5 -20", INK, 0.4))
        + path(symmetric("M0 -17Q5 -12 3.6 -8L3.6 0L0 0"), INK, GOLD, 0.6)
    )


def shophouse(wall: str, floors: int = 2, shutters: str = JADE, awning: str = RED) -> str:
    """A narrow town house, 22 wide and 14 high for each floor."""
    top = -14 * floors - 1
    parts = [block(0, 0, 22, -top, plaster(wall)), block(0, 0, 16, 10, LAMPLIT)]
    parts += [line("M-3 0L-3 -10M3 0L3 -10M-8 -3.5L-3 -3.5M3 -3.5L8 -3.5", TIMBER, 0.6)]
    for y in range(-16, top, -14):
        slats = "".join(f"M{x} {y - d}L{x + 2.4} {y - d}" for x in (2.9,) for d in (2, 3.5, 5, 6.5))
        rail = "".join(f"M{x} {y + 1}L{x} {y - 3}" for x in range(-8, 9, 2))
        parts += [arch(0, y, 5.4, 9.5), pair(block(4.2, y, 3, 8, shutters), line(slats, INK, 0.25))]
        parts += [
            line(f"{rail}M-8 {y - 3}L8 {y - 3}", INK, 0.4),
            block(0, y + 1.6, 19, 1, EGGSHELL),
        ]
    stripes = "".join(polyline(((x, -13), (x * 1.15, -9.2))) for x in range(-8, 9, 4))
    parts += [path(symmetric("M0 -13.4L10 -13.4L11.6 -9L0 -9"), awning, INK, _EDGE)]
    return "".join(parts) + line(stripes, EGGSHELL, 1.3, 0.85) + roof(top + 1, 25, 5.5, curl=0.35)


def market_hall() -> str:
    """Bến Thành market and its clock, 76 wide and 50 high."""
    cream = plaster("#F3DC9C")
    wing = block(0, 0, 26, 12, cream) + "".join(arch(x, 0, 5, 8) for x in (-7, 0, 7))
    return (
        pair(at(23, 0, wing, roof(-11, 32, 7, curl=0.2)))
        + block(0, -20, 17, 19, cream)
        + path(symmetric("M0 -26L13 -19L13 0L0 0"), cream, INK, _EDGE)
        + pair(line("M0 -26.5L14.5 -18.6", TILE, 1.6))
        + arch(0, 0, 15, 14)
        + block(0, -15.4, 13, 2.6, TILE)
        + disc(0, -32, 4.6, EGGSHELL, INK, 0.7)
        + line("M0 -35L0 -32L2.2 -31", INK, 0.6)
        + path(symmetric("M0 -49L12.5 -39L0 -39"), plaster(TILE), GOLD, 0.6)
        + line("M0 -49L0 -54", GOLD, 0.7)
    )


def tower_block(width: float, height: float, colour: str) -> str:
    lit = "".join(
        moved("M0 0L1.4 0L1.4 1.8L0 1.8Z", x, y)
        for x in range(int(-width / 2) + 2, int(width / 2) - 2, 3)
        for y in range(int(-height) + 3, -2, 4)
        if (x * 7 + y * y) % 5 < 3
    )
    wall = box(
        (-width / 2, -height, width, height),
        0.8,
        gradient("down", colour, darker(colour, 0.4)),
        GOLD,
        0.35,
    )
    return wall + path(lit, PALE_GOLD, opacity=0.85)


def turtle_tower() -> str:
    """The tower in Hoàn Kiếm lake, 36 wide and 46 high."""
    stone, parts = plaster("#E6DAB4"), []
    for y, width, height, gap in ((0, 32, 13, 9.5), (-14.5, 25, 11, 7.5)):
        parts += [block(0, y, width, height, stone), block(0, y - height, width + 3, 1.6, STONE)]
        parts += [arch(x, y - 1, gap * 0.56, height - 4) for x in (-gap, 0, gap)]
        parts += [pair(block(width / 2, y - height - 1.6, 1.8, 3, STONE))]
    top = block(0, -27, 13, 10, stone) + disc(0, -31.6, 2.6, LAMPLIT, INK, _EDGE)
    return "".join(parts) + top + roof(-36, 20, 6, "#7F8468") + disc(0, -43.6, 1.3, GOLD)


def red_bridge() -> str:
    """An arched footbridge, 90 wide."""
    deck = "M-45 0Q0 -22 45 0"
    posts = "".join(polyline(((x, y + 0.5), (x, y - 5.6))) for x, y in trace(deck, 19))
    piles = "".join(polyline(((x, y), (x, 5))) for x, y in trace(deck, 9)[1:-1])
    rails = moved(deck, 0, -5) + moved(deck, 0, -2.8)
    return (
        line(piles, DEEP_RED, 1.3)
        + line(posts + rails, VERMILION, 0.8)
        + line(deck, RED, 2.2)
        + line(moved(deck, 0, -0.9), GOLD, 0.4)
    )


def suspension_bridge() -> str:
    """130 wide and 52 high."""
    cable = "M-65 -13Q-46 -20 -32 -49Q0 10 32 -49Q46 -20 65 -13"
    hangers = "".join(polyline(((x, y), (x, -12))) for x, y in trace(cable, 48))
    rungs = "".join(f"M29.5 {y}L34.5 {y}" for y in (-49, -40, -31, -22, -5))
    tower = line("M29.5 2L29.8 -51M34.5 2L34.2 -51" + rungs, "#F0562E", 1.6)
    return (
        line(hangers, "#F58A50", 0.35)
        + line(cable, "#F58A50", 0.9)
        + line("M-65 -12L65 -12", VERMILION, 2.2)
        + pair(tower)
    )


def bungalow(wall: str = "#EBD9B4") -> str:
    """With its garage open, 64 wide."""
    shingles = plaster("#7E4A3A")
    return (
        block(15, 0, 32, 15, plaster(wall))
        + path("M-2 -14L4 -24L27 -24L34 -14Z", shingles, INK, _EDGE)
        + block(8, 0, 5, 10.5, RED)
        + block(21, -4.5, 11, 6.5, LAMPLIT)
        + line("M21 -4.5L21 -11M15.5 -7.7L26.5 -7.7", TIMBER, 0.5)
        + path("M-31 0L-31 -17L-15 -28L1 -17L1 0Z", plaster(wall), INK, _EDGE)
        + line("M-33.5 -16L-15 -28.6L3.5 -16", "#7E4A3A", 2)
        + block(-15, 0, 25, 14, LAMPLIT)
        + block(-15, -12, 25, 2.4, EGGSHELL)
        + disc(-15, -20.5, 1.9, TIMBER)
    )
