"""The plain bots: tin toys, with a head for each level and a colour for each of its four."""

from collections.abc import Callable
from functools import partial

from game.cast import PLAIN_BOTS
from tools.art.faces import cheeks, eyes, open_mouth, shut_mouth
from tools.art.geometry import symmetric
from tools.art.likeness import TIN, Clothes, Likeness, Sitters
from tools.art.motifs import blossom, petal
from tools.art.palette import (
    BRONZE,
    EGGSHELL,
    GOLD,
    HAIR,
    INK,
    LEAF,
    PALE_GOLD,
    RED,
    darker,
    lighter,
)
from tools.art.svg import GILT, at, beads, box, cord, disc, gradient, inked, line, pair, shaded


def _sprout() -> str:
    leaves = pair(at(0, -42, inked(petal(20, 8), shaded(LEAF), 1.2), turn=62))
    return cord("M0 -30L0 -42", LEAF, 2.4) + leaves


def _conical_hat() -> str:
    cone = inked("M-50 -24L0 -54L50 -24Q0 -14 -50 -24Z", gradient("across", "#FFF4C8", "#C58A2C"))
    return cone + line("M-17 -44Q0 -40 17 -44M-34 -34Q0 -27 34 -34", BRONZE, 0.8)


def _bolts() -> str:
    return pair(inked("M14 -30L18 -42L24 -40L32 -56L32 -34L26 -36L24 -26Z", GILT, 1.2))


def _mandarin_cap() -> str:
    """Mũ cánh chuồn, the dragonfly-winged cap of those who passed the highest examination."""
    wing = inked("M24 -36Q44 -46 53 -40Q54 -30 24 -31Z", HAIR, 1) + line(
        "M31 -35L48 -38", GOLD, 1.4
    )
    cap = inked(symmetric("M0 -54Q16 -54 17 -41Q31 -38 32 -22L0 -22"), HAIR)
    return (
        pair(wing)
        + cap
        + line("M-31 -25L31 -25", GOLD, 3)
        + at(0, -38, blossom(GOLD, RED), scale=0.8)
    )


# For each level: its head, what it wears, and the colours of its four bots.
_LEVELS: dict[str, tuple[str, Callable[[], str], tuple[str, ...]]] = {
    "easy": (
        symmetric("M0 -33C21 -33 36 -19 36 2C36 23 21 36 0 36"),
        _sprout,
        ("#7CC850", "#FFA9C0", "#FFDC5A", "#8FE0F0"),
    ),
    "normal": (
        symmetric("M0 -32L25 -32Q34 -32 34 -23L34 26Q34 35 25 35L0 35"),
        _conical_hat,
        ("#2FB58C", "#F58A30", "#5A9CF0", "#F4EBD8"),
    ),
    "hard": (
        symmetric("M0 -34L22 -34L38 -12L34 18L16 38L0 38"),
        _bolts,
        ("#F0503C", "#A070E0", "#20B0C8", "#C8B020"),
    ),
    "expert": (
        symmetric("M0 -32L32 -32L34 12Q30 32 0 42"),
        _mandarin_cap,
        ("#788CA0", "#D9802A", "#F070C0", "#DCE6F4"),
    ),
}


def _robot(level: str, paint: str, mood: str) -> Likeness:
    shape, headwear, _paints = _LEVELS[level]
    ear = box((31, -9, 11, 20), 3, TIN, INK) + line("M37 -5L37 7", INK, 1)
    dials = pair(disc(14, -2, 11, EGGSHELL, darker(paint, 0.55), 2))
    jaw = line("M-15 14L-15 31M15 14L15 31M-15 14L15 14", darker(paint, 0.45), 1.2)
    head = (
        pair(ear)
        + inked(shape, gradient("lit", lighter(paint, 0.25), paint, darker(paint, 0.2)))
        + cheeks(24, 14, 7)
        + dials
        + at(0, -2, eyes(mood, 14, 1.1))
        + jaw
        + at(0, 23, shut_mouth(mood, 9))
        + at(0, 18, open_mouth(mood))
        + beads(((-23, -21), (0, -21), (23, -21)), 1.8, PALE_GOLD, INK)
        + headwear()
    )
    neck = box((-11, 28, 22, 18), 2, TIN, INK) + line("M-11 38L11 38M-11 42L11 42", INK, 1)
    clothes = Clothes(darker(paint, 0.3), trim=disc(0, 62, 5, GILT, INK))
    return Likeness(head, clothes, "#C9D2DE", neck=at(0, 6, neck), build="toy")


_GROUNDS = {"easy": "#7CC47F", "normal": "#6FA8E0", "hard": "#E8A04A", "expert": "#A3201F"}
ROBOTS: Sitters = {
    portrait: (partial(_robot, level, paint), _GROUNDS[level])
    for level, bots in PLAIN_BOTS.items()
    for portrait, paint in zip(bots, _LEVELS[level][2], strict=True)
}
