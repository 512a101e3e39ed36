"""Human heads. The eyes lie on y = 0, the ears at x = ±29 and the chin near y = 37."""

from dataclasses import dataclass

from tools.art.geometry import brush, symmetric
from tools.art.palette import HAIR, INK, SKIN, WHITE, darker, lighter, mix
from tools.art.svg import at, disc, gradient, inked, line, oval, pair, path, taper

OVAL = symmetric("M0 -34C18 -34 28 -22 28 -4C28 16 17 34 0 37")
SQUARE = symmetric("M0 -34C20 -34 29 -22 29 -4C29 10 28 21 21 29C15 35 8 38 0 38")
ROUND = symmetric("M0 -34C20 -34 29 -22 30 -2C33 20 20 35 0 35")
PLUMP = symmetric("M0 -34C18 -34 27 -24 29 -6C38 16 28 37 0 38")
NARROW = symmetric("M0 -36C18 -36 28 -24 28 -4C28 8 22 16 19 26C15 36 8 40 0 40")
POINTED = symmetric("M0 -34C19 -34 29 -22 29 -3C29 15 14 31 0 36")
SILVER = "#E9E6E4"
_LIPS = "#C9303A"
_MOUTH = "#6E1820"


@dataclass(frozen=True)
class Face:
    shape: str = OVAL
    skin: str = SKIN
    brows: str = HAIR
    brow_weight: float = 2.8
    frown: float = 0
    made_up: bool = False
    aged: bool = False
    eye_size: float = 1


def cheeks(x: float, y: float, radius: float = 9) -> str:
    return pair(oval(x, y, radius, radius * 0.8, gradient("glow", "#F0605C90", "#F0605C00")))


def neck(face: Face) -> str:
    shade = gradient("down", mix(face.skin, "#9A4A30", 0.6), face.skin)
    return inked(symmetric("M0 22L11 22C11 36 11 44 17 50L0 70"), shade)


def bare_head(face: Face) -> str:
    """Ears, skin, cheeks and nose."""
    shadow = mix(face.skin, "#B0502F", 0.55)
    ear = inked("M27 -4C35 -9 37 4 32 11C30 14 27 14 26 12Z", mix(face.skin, shadow, 0.3), 1.3)
    skin = gradient("lit", lighter(face.skin, 0.35), face.skin, mix(face.skin, shadow, 0.55))
    wrinkles = pair(line("M21 2L25 4M21 -1L25 -2M9 14Q14 18 14 24M9 7Q13 9 18 7", shadow, 0.9))
    return (
        pair(ear, line("M30 0Q33 2 30 8", shadow, 1))
        + inked(face.shape, skin)
        + cheeks(17, 13)
        + (wrinkles if face.aged else "")
        + taper("M-4.5 12Q0 17 4.5 12", darker(shadow, 0.2), 0.7, 1.8, 0.7)
        + taper("M2.6 0Q3 7 5 11", shadow, 0, 1.3, 0.5)
    )


def _brows(face: Face, lift: float, *, sad: bool = False) -> str:
    y, weight = -10.5 - lift, face.brow_weight
    arch = f"M5.5 {y + face.frown}Q15 {y - 4.5} 23 {y + 0.5 - face.frown}"
    if sad:
        arch = f"M5.5 {y - 4}Q13 {y + 1.5} 23 {y + 3}"
    return pair(taper(arch, face.brows, weight * 0.75, weight, weight * 0.9, 0.4))


def _lips(face: Face) -> str:
    if not face.made_up:
        smile = taper("M-8.5 21Q0 27 8.5 21", _MOUTH, 0.9, 2, 0.9)
        return smile + line("M-3 28Q0 29 3 28", darker(face.skin, 0.2), 1)
    full = symmetric("M0 21Q2.6 19 7.6 21.4Q5 27.6 0 27.6")
    return path(full, _LIPS) + taper("M-8 21.2Q0 25 8 21.2", _MOUTH, 0.6, 1.1, 0.6)


def courtly_features(face: Face) -> str:
    """Long, calm eyes that glance aside, as in a Hàng Trống painting."""
    lid = "M5.5 1C9 -5.4 17 -5.4 21.5 -1.6"
    eye = path(lid + "C18 3.8 10 4 5.5 1Z", WHITE, darker(face.skin, 0.4), 0.6)
    lash = taper(lid + ("L24 -3.6" if face.made_up else ""), INK, 1, 2.3, 2.4, 0.7)
    pupils = "".join(disc(x, -0.5, 3.3, INK) + disc(x - 1, -1.3, 0.9, WHITE) for x in (-12, 14.2))
    return pair(eye) + pupils + pair(lash) + _brows(face, 0) + _lips(face)


def eyes(mood: str, x: float, size: float = 1, lashes: str = "") -> str:
    """Round, friendly eyes, `x` either side of the nose. They are named, as a figure moves them."""
    return f'<g id="eyes">\n{_eyes(mood, x, size)}{lashes}</g>\n'


def _eyes(mood: str, x: float, size: float) -> str:
    if mood == "happy":
        eye = taper("M-6 2Q0 -7 6 2", INK, 1.6, 3, 1.6)
    elif mood == "surprised":
        eye = oval(0, -0.5, 5.8, 6.6, WHITE, INK, 1.1) + oval(0, -0.3, 3.8, 4.4, INK)
        eye += disc(-1.3, -1.9, 1.4, WHITE)
    elif mood == "sad":
        eye = path("M-4.2 -2.4L4.2 0.6C4.4 7 -5 7.4 -4.2 -2.4Z", INK) + disc(-1.2, 2.2, 1.2, WHITE)
        eye += taper("M-5.5 -3.2Q0 -2 6.5 1.8", INK, 0.8, 1.8, 0.6)
        tear = path(symmetric("M0 7Q4.4 13 2.6 15.4Q1.4 17 0 17"), "#8FD0F5", "#3A7FB5", 0.6)
        return pair(at(x, 0, eye, scale=size)) + at(x + 3, 0, tear, scale=size)
    else:
        eye = oval(0, 0, 4, 4.9, gradient("down", INK, INK, "#7B4524"))
        eye += disc(-1.3, -1.8, 1.5, WHITE) + disc(1.4, 1.9, 0.7, WHITE)
    return at(-x, 0, eye, scale=size) + at(x, 0, eye, scale=size)


def open_mouth(mood: str) -> str:
    """A laugh or a gasp that hangs from the origin; nothing when the mouth is shut."""
    if mood == "happy":
        return (
            inked(symmetric("M0 1Q6 1 10 -1C9 8 5 11 0 11"), _MOUTH, 1.1)
            + path(symmetric("M0 6Q4 6 5.4 8.4Q3 10.5 0 10.5"), "#F07C7C")
            + path(symmetric("M0 1.5Q5 1.5 8.6 0.2L7.6 3.2Q4 4.2 0 4.2"), WHITE)
        )
    if mood == "surprised":
        return oval(0, 6, 4.2, 5.2, _MOUTH, INK, 1.1) + oval(0, 8.6, 2.6, 1.8, "#F07C7C")
    return ""


def shut_mouth(mood: str, reach: float, colour: str = INK) -> str:
    """Level when calm and turned down when sad, round the origin; nothing when it is open."""
    if mood not in ("neutral", "sad"):
        return ""
    ends, middle = (-reach / 16, reach / 4) if mood == "neutral" else (reach / 4, -reach / 2.4)
    return taper(f"M{-reach} {ends:.1f}Q0 {middle:.1f} {reach} {ends:.1f}", colour, 1, 2, 1)


def friendly_features(face: Face, mood: str) -> str:
    lift = {"neutral": 0.5, "happy": 1.5, "surprised": 4, "sad": 0.5}[mood]
    shut = at(0, 23.5, shut_mouth(mood, 7, _MOUTH))
    if mood in ("neutral", "sad") and face.made_up:
        corner = 23.6 if mood == "neutral" else 25.4
        shut = path(symmetric(f"M0 21.4Q2.6 19.4 6.8 {corner}Q4 27.4 0 27.2"), _LIPS) + shut
    lashes = pair(taper("M8 -2.6Q13 -7.6 20 -3", INK, 0.6, 2, 0.5))
    return (
        eyes(mood, 13, face.eye_size, lashes if face.made_up and mood == "neutral" else "")
        + _brows(face, lift, sad=mood == "sad")
        + shut
        + at(0, 20, open_mouth(mood))
    )


def moustache(colour: str, droop: float) -> str:
    spine = f"M1 17.5C8 16 13 18 {15 + droop / 4} {20 + droop}"
    return pair(path(brush(spine, (3, 4.6, 3, 0.3)), colour, INK, 0.7))


def beard(colour: str, length: float, width: float) -> str:
    tip = 36 + length
    shape = symmetric(
        f"M0 30Q{width / 2} 31 {width} 27C{width + 2} {tip - length * 0.7} 5 {tip - 8} 0 {tip}"
    )
    strands = f"M0 35L0 {tip - 7}M{width / 2} 35Q{width / 2} {tip - length * 0.6} 2 {tip - 9}"
    return inked(shape, colour, 1.1) + pair(line(strands, mix(colour, "#808090", 0.5), 0.7))


def parted_hair(colour: str = HAIR) -> str:
    """Hair drawn back from a centre parting."""
    shape = symmetric("M0 -41C22 -41 34 -26 31 -4L28 3C26 -12 12 -17 0 -28")
    shine = pair(taper("M5 -33Q19 -30 26 -16", mix(colour, "#8C86A8", 0.45), 0, 2, 0))
    return inked(shape, colour, 1.2) + shine


def short_hair(colour: str = HAIR) -> str:
    shape = symmetric("M0 -40C22 -40 33 -28 30 -4L27 5L25 -12C22 -22 12 -24 0 -24")
    return inked(shape, colour, 1.2)


def long_hair() -> str:
    """Loose hair, to go behind the neck and shoulders."""
    return inked(symmetric("M0 -42C30 -42 37 -20 36 4C36 26 44 44 40 66L0 66"), HAIR)
