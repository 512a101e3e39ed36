"""A figure for the table: one drawing cut into the parts that `game.ui.puppet` moves."""

from xml.etree import ElementTree

from game.ui.art import MOODS
from game.ui.puppet import FOREARM, PART, UPPER_ARM
from tools.art.geometry import lattice, symmetric
from tools.art.likeness import TIN, Likeness
from tools.art.palette import BRONZE, EGGSHELL, GOLD, INK, PALE_GOLD, RED, darker, lighter, mix
from tools.art.portraits import SITTERS
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    document,
    gradient,
    inked,
    line,
    oval,
    pair,
    path,
    taper,
    transformed,
)

_BROAD = symmetric("M0 48L13 38C20 44 30 45 38 48C49 52 51 64 46 74C42 88 44 110 46 130L0 130")
_SLIGHT = symmetric("M0 48L12 39C18 45 28 47 36 50C46 53 47 64 41 73C36 88 33 108 36 130L0 130")
_CHEST = symmetric("M0 47L12 40L35 46Q45 48 45 58L41 130L0 130")

# Hands point along x from the wrist, with the thumb on the side of positive y.
# Each is a palm, and then fingers as a spine and a width, from the back to the front.
_PALM = "M-1 -6C4 -9 10 -9.5 14 -8L14 8C10 9.5 4 9 -1 6Z"
_HANDS = {
    "open": (
        ("M11 -6Q16 -9 20 -12", 4),
        ("M12 -2.5L25 -6", 4.4),
        ("M12 1.5L27 1", 4.6),
        ("M12 5L25 8", 4.6),
        ("M4 5Q8 11 12 15", 5),
    ),
    "rest": (
        ("M11 -6L19 -7.4", 4.2),
        ("M12 -2.2Q18 -2 22.5 -3.6", 4.6),
        ("M12 2Q19 2.6 24 0.6", 4.6),
        ("M11 6Q18 7 23 5", 4.6),
        ("M3 5Q7 10 13 10.6", 4.8),
    ),
    "fist": (
        ("M12 -6.2L15 -6.2", 4.6),
        ("M12 -2.1L16.5 -2.1", 4.8),
        ("M12 2.1L17 2.1", 4.8),
        ("M12 6.2L16 6.2", 4.8),
        ("M3 5Q7 10 12 8", 5),
    ),
    "grip": (
        ("M11 -6.4L16 -7", 4.2),
        ("M12 -2.6L18.5 -3", 4.6),
        ("M12 1.6L20 1.4", 4.6),
        ("M4 4Q10 7 13 16", 6),
    ),
}


def figure(name: str) -> str:
    draw, _ground = SITTERS[name]
    likeness = draw("neutral")
    parts = {"behind": likeness.behind, "body": _body(likeness), **_arm(likeness)}
    for mood in MOODS:
        parts[f"head-{mood}"], parts[f"eyes-{mood}"] = _without_eyes(draw(mood).head)
    parts["eyes-shut"] = _shut(parts["eyes-neutral"])
    drawn = (
        f"{PART}{part}-->\n{drawing}".replace(' id="eyes"', "") for part, drawing in parts.items()
    )
    return document(160, 200, at(80, 70, *drawn, f"{PART}-->\n"))


def _without_eyes(head: str) -> tuple[str, str]:
    """The head and its eyes apart. The eyes keep every shift and scale that they had on it."""
    whole = ElementTree.fromstring(f"<g>{head}</g>")
    parents = {child: parent for parent in whole.iter() for child in parent}
    eyes = next(each for each in parents if each.get("id") == "eyes")
    parents[eyes].remove(eyes)
    drawing, inner = ElementTree.tostring(eyes, "unicode"), eyes
    while (inner := parents[inner]) is not whole:
        drawing = f'<g transform="{inner.get("transform")}">{drawing}</g>\n'
    return ElementTree.tostring(whole, "unicode") + "\n", drawing


def _shut(eyes: str) -> str:
    """A lowered lid in place of each eye."""
    whole = ElementTree.fromstring(eyes)
    pair_of_eyes = next(each for each in whole.iter() if each.get("id") == "eyes")
    pair_of_eyes[2:] = []  # any lashes
    for eye in pair_of_eyes:
        eye[:] = [ElementTree.fromstring(taper("M-5.5 0Q0 5 5.5 0", INK, 1.2, 2.4, 1.2))]
    return ElementTree.tostring(whole, "unicode") + "\n"


def _body(likeness: Likeness) -> str:
    clothes, toy = likeness.clothes, likeness.build == "toy"
    outline = _CHEST if toy else _SLIGHT if _is_slight(likeness) else _BROAD
    colour, dark = clothes.colour, mix(clothes.colour, "#3A1030", 0.6)
    cloth = inked(outline, colour, 1.7)
    if clothes.weave:
        cloth += clothes.weave(lattice(outline, 16, 4.5))
    if toy:
        cloth = _key() + cloth + _works(colour)
    else:
        folds = "M29 66Q27 80 30 98", "M20 86Q23 96 22 108"
        cloth += pair(*(taper(fold, darker(colour, 0.35), 0, 1.6, 0) for fold in folds))
        cloth += taper("M-16 44Q-26 50 -35 52", lighter(colour, 0.5), 0, 2.4, 0)
    under_chin = oval(1, 48, 27, 14, gradient("glow", f"{dark}A0", f"{dark}50", f"{dark}00"))
    # The table shades whatever is close to it.
    shade = path(outline, gradient("down", f"{dark}00", f"{dark}08", f"{dark}90", f"{dark}B0"))
    if toy:
        return cloth + shade + under_chin + likeness.dressed_in(clothes.trim)
    neck = likeness.dressed_in("")
    trim = likeness._replace(neck="").dressed_in(clothes.trim)
    return likeness.slung + neck + cloth + under_chin + trim + shade


def _is_slight(likeness: Likeness) -> bool:
    return likeness.build in ("slight", "child")


def _key() -> str:
    """What winds a toy up."""
    loops = pair(oval(7.5, -13, 7.5, 6, GILT, INK, 1.3), oval(8, -13, 3, 2.4, darker(BRONZE, 0.5)))
    return at(-44, 46, box((-2.4, -12, 4.8, 20), 1, GILT, INK, 1.2), loops, turn=-38)


def _works(colour: str) -> str:
    """A toy's printed front: a panel with a dial and a grille."""
    return (
        box((-31, 65, 62, 50), 5, lighter(colour, 0.3), INK, 1.2)
        + pair(disc(17, 78, 8, EGGSHELL, INK, 1.2), line("M17 78L21 73", RED, 1.6))
        + line("M-4 72L4 72M-4 77L4 77M-4 82L4 82M-22 93L22 93", darker(colour, 0.4), 1.4)
        + pair(beads(((22, 52), (32, 54)), 1.7, PALE_GOLD, INK))
    )


def _arm(likeness: Likeness) -> dict[str, str]:
    """Each bone lies along x from its joint."""
    hands = {f"hand-{name}": _hand(likeness, fingers) for name, fingers in _HANDS.items()}
    colour, upper, fore = likeness.clothes.colour, UPPER_ARM, FOREARM
    if likeness.build == "toy":
        ribs = "".join(f"M{x} -7Q{x + 2} 0 {x} 7" for x in range(14, upper, 5))
        return hands | {
            "upper-arm": box((0, -7, upper, 14), 2, "#B9C4D2", INK)
            + line(ribs, INK, 0.9)
            + disc(0, 0, 12, gradient("lit", lighter(colour, 0.4), colour), INK)
            + disc(0, 0, 3.4, GILT, INK, 1),
            "forearm": inked(f"M2 -7L{fore} -10L{fore} 10L2 7Z", colour)
            + line(f"M8 4L{fore - 6} 5.5", lighter(colour, 0.5), 2)
            + box((fore - 4, -11, 5, 22), 2, GILT, INK, 1.2)
            + disc(0, 0, 9, TIN, INK)
            + disc(0, 0, 2.6, INK),
        }
    sleeve = f"C14 -13.5 26 -12.5 {upper} -11C{upper + 14} -10 {upper + 14} 10 {upper} 11L12 11"
    cuff = GOLD if likeness.build == "animal" else lighter(colour, 0.45)
    sides = f"M5 10.6L{fore} 9L{fore} -9C18 -11 8 -11.5 0 -11C-14 -10 -14 10 0 11"
    weave = likeness.clothes.weave or (lambda _places: "")
    bones = {
        "upper-arm": path(f"M0 -11.5{sleeve}L4 10Q-6 0 0 -11.5Z", colour)
        + path(f"M14 11Q26 3 {upper + 6} 5L{upper} 11Z", darker(colour, 0.22))
        + weave([(13, -4), (27, 2)])
        + line(f"M0 -12{sleeve}", INK, 1.7),
        "forearm": path(sides + "Z", colour)
        + path(f"M-8 -6Q10 -3 {fore} -4L{fore} -9L0 -11Z", darker(colour, 0.22))
        + weave([(1, 2), (15, 1)])
        + line(f"M3 10.7L{fore} 9L{fore} -9C18 -11 8 -11.5 0 -11Q-8 -10 -10 -3", INK, 1.7)
        + taper("M4 10.6Q0 9 -1 5", darker(colour, 0.5), 1.4, 1, 0)
        + box((fore - 5, -10, 6, 20), 2.4, cuff, INK, 1.3),
    }
    girth = 0.8 if _is_slight(likeness) else 0.96
    return hands | {name: transformed(f"scale(1 {girth})", bone) for name, bone in bones.items()}


def _hand(likeness: Likeness, fingers: tuple[tuple[str, float], ...]) -> str:
    """One contour goes round the whole hand, and finer lines part the fingers."""
    skin, stout = likeness.skin, 1.2 if likeness.build in ("animal", "toy") else 0
    crease = darker(skin, 0.55) if stout else mix(skin, "#8A3A20", 0.7)
    contour = path(_PALM, INK, INK, 2.8)
    contour += "".join(line(spine, INK, width + stout + 2.8) for spine, width in fingers)
    flesh = "".join(
        line(spine, crease, width + stout + 1.2) + line(spine, skin, width + stout - 0.4)
        for spine, width in fingers
    )
    back = "M-1 -6C4 -9 9 -9 12.4 -7.6L12.4 6C8 9 4 8.6 -1 6Z"
    shadow = path("M-1 -6C4 -9 9 -9 12 -7.8Q5 -5 2 7L-1 6Z", mix(skin, crease, 0.25))
    hand = contour + path(_PALM, skin) + flesh + path(back, skin) + shadow
    return at(0, 0, hand, scale=0.88 if _is_slight(likeness) else 1)
