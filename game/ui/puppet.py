"""Pictures of a seated figure's parts, at any scale.

A figure is measured in its drawing's own units, from the point between its eyes. Each picture
fills a box in those units, so the parts fit together wherever the figure is put.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.assets_path import ASSETS
from game.ui import art
from game.ui.surface_cache import cached

PART = "<!--part "
"""In a figure's drawing, this and a name start each part."""
UPPER_ARM, FOREARM = 36, 30
HEAD, EYES, BODY = FRect(-68, -74, 136, 148), FRect(-30, -18, 60, 46), FRect(-68, -22, 124, 140)
HALO = FRect(-96, -76, 192, 220)
_SHOULDER, _NECK, _SLEEVE, _HAND = Vector2(36, 60), 30, 15, 31
_ROUGH_FROM = 1.8
"""At this scale a moving arm looks smooth without filtering, which takes ten times longer."""


class Arm(NamedTuple):
    """Each bone's direction in degrees: 0 is away from the body, 90 down, 180 across the chest."""

    upper: float
    fore: float
    wrist: float
    hand: Literal["open", "rest", "fist", "grip"]
    reach: float = 1.0
    """The upper arm looks shorter when it points at the viewer."""

    def joints(self, side: int) -> tuple[Vector2, Vector2, Vector2]:
        """The shoulder, elbow and wrist. `side` is 1 on the viewer's right and -1 on the left."""
        elbow = _SHOULDER + Vector2(UPPER_ARM * self.reach, 0).rotate(self.upper)
        wrist = elbow + Vector2(FOREARM, 0).rotate(self.fore)
        first, second, third = (Vector2(side * x, y) for x, y in (_SHOULDER, elbow, wrist))
        return first, second, third

    def box(self, side: int) -> FRect:
        joints = [
            FRect(joint, (0, 0)).inflate(2 * _SLEEVE, 2 * _SLEEVE) for joint in self.joints(side)
        ]
        return self.hand_box(side).unionall(joints)

    def hand_box(self, side: int) -> FRect:
        along = Vector2(_HAND * 0.4, 0).rotate(self.wrist)
        middle = self.joints(side)[2] + (side * along.x, along.y)
        return FRect(middle, (0, 0)).inflate(1.4 * _HAND, 1.4 * _HAND)


class Puppet(NamedTuple):
    name: str
    """One of `art.PORTRAITS`."""
    scale: float
    """Pixels to the unit."""
    frozen: bool = False

    def place(self, box: FRect) -> Rect:
        """The pixels that a box takes, from between the eyes."""
        return Rect([round(side * self.scale) for side in box])

    def has(self, part: str) -> bool:
        return bool(parts_of(self.name)[part].strip())


@cached(megabytes=0)
def halo(puppet: Puppet) -> Surface:
    """The glow behind whoever is to play."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="#FFD27A" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.35, 0.85), (0.6, 0.47), (0.8, 0.14), (1, 0))
    )
    wide, tall = size = puppet.place(HALO).size
    return art.draw_svg(
        f'<svg width="{wide}" height="{tall}"><radialGradient id="a" cx="50%" cy="50%" r="50%">'
        f'{stops}</radialGradient><rect width="{wide}" height="{tall}" fill="url(#a)"/></svg>',
        size,
    )


@cached(megabytes=0.45)
def body(puppet: Puppet) -> Surface:
    return _draw(puppet, BODY, parts_of(puppet.name)["body"])


@cached(megabytes=1.2)
def head(puppet: Puppet, part: str, tilt: int) -> Surface:
    """`part` is the head in a mood, without its eyes, or what hangs behind it."""
    return _draw(puppet, HEAD, _moved(f"rotate({tilt} 0 {_NECK})", parts_of(puppet.name)[part]))


@cached(megabytes=0.15)
def eyes(puppet: Puppet, mood: str, tilt: int) -> Surface:
    drawing = parts_of(puppet.name)[f"eyes-{mood}"]
    return _draw(puppet, EYES, _moved(f"rotate({tilt} 0 {_NECK})", drawing))


@cached(megabytes=0.7)
def arm(puppet: Puppet, pose: Arm, side: int) -> Surface:
    """A hand that grips is left out, as it goes in front of its cards."""
    return _draw(puppet, pose.box(side), arm_drawing(puppet, pose, side))


def arm_drawing(puppet: Puppet, pose: Arm, side: int) -> str:
    parts, (shoulder, elbow, _wrist) = parts_of(puppet.name), pose.joints(1)
    drawing = _moved(f"{_at(shoulder, pose.upper)} scale({pose.reach} 1)", parts["upper-arm"])
    drawing += _hand(puppet, pose) * (pose.hand != "grip")
    drawing += _moved(_at(elbow, pose.fore), parts["forearm"])
    return _moved(f"scale({side} 1)", drawing)


@cached(megabytes=0.06)
def hand(puppet: Puppet, pose: Arm, side: int) -> Surface:
    return _draw(puppet, pose.hand_box(side), _moved(f"scale({side} 1)", _hand(puppet, pose)))


@cached(megabytes=0.2)
def moving_arm(puppet: Puppet, pose: Arm, side: int) -> Surface:
    """Much quicker to make than `arm`, and a little rougher: each bone's picture is turned."""
    place, (shoulder, elbow, wrist) = puppet.place(pose.box(side)), pose.joints(1)
    picture = Surface(place.size, pygame.SRCALPHA)
    bones = [("upper-arm", shoulder, pose.upper, pose.reach), ("forearm", elbow, pose.fore, 1.0)]
    if pose.hand != "grip":
        bones.insert(1, (f"hand-{pose.hand}", wrist, pose.wrist, 1.0))
    for part, joint, angle, reach in bones:
        bone = pygame.transform.scale_by(_bone(puppet, part, side), (reach, 1))
        if puppet.scale < _ROUGH_FROM:
            bone = pygame.transform.rotozoom(bone, -side * angle, 1)
        else:
            bone = pygame.transform.rotate(bone, -side * angle)
        x, y = (joint + Vector2(_bone_box(part).centerx * reach, 0).rotate(angle)) * puppet.scale
        picture.blit(bone, bone.get_rect(center=(side * x - place.x, y - place.y)))
    return picture


def frosted(picture: Surface) -> Surface:
    cold = picture.copy()
    cold.fill((110, 135, 150), special_flags=pygame.BLEND_RGB_MULT)
    cold.fill((62, 88, 105), special_flags=pygame.BLEND_RGB_ADD)
    return cold


@cached(megabytes=0.2)
def _bone(puppet: Puppet, part: str, side: int) -> Surface:
    bone = _draw(puppet, _bone_box(part), parts_of(puppet.name)[part])
    return pygame.transform.flip(bone, side < 0, False)


def _bone_box(part: str) -> FRect:
    return FRect(-4, -22, 37, 44) if part.startswith("hand") else FRect(-14, -15, 64, 30)


def _hand(puppet: Puppet, pose: Arm) -> str:
    return _moved(_at(pose.joints(1)[2], pose.wrist), parts_of(puppet.name)[f"hand-{pose.hand}"])


def _at(joint: Vector2, angle: float) -> str:
    return f"translate({joint.x:.2f} {joint.y:.2f}) rotate({angle:.1f})"


def _moved(transform: str, drawing: str) -> str:
    return f'<g transform="{transform}">{drawing}</g>'


def _draw(puppet: Puppet, box: FRect, drawing: str) -> Surface:
    place = puppet.place(box)
    transform = f"translate({-place.x} {-place.y}) scale({puppet.scale})"
    svg = (
        f'<svg width="{place.w}" height="{place.h}">{parts_of(puppet.name)["paints"]}'
        f'<g stroke-linecap="round" stroke-linejoin="round">{_moved(transform, drawing)}</g></svg>'
    )
    picture = art.draw_svg(svg, place.size)
    return frosted(picture) if puppet.frozen else picture


@lru_cache(maxsize=8)
def parts_of(name: str) -> dict[str, str]:
    """The SVG of each part of a figure."""
    name = name if name in art.PORTRAITS else art.PORTRAITS[0]
    start, *parts, _end = (ASSETS / "figures" / f"{name}.svg").read_text("utf-8").split(PART)
    paints = start[start.index("<defs>") : start.index("</defs>")] + "</defs>"
    return {"paints": paints} | dict(part.split("-->", 1) for part in parts)
