"""Anti-aliased plates, shadows and discs.

A plate is cached as a narrow strip whose middle is repeated, so a wide one costs little memory.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art import draw_svg
from game.ui.surface_cache import cached
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    INK,
    PANEL,
    PANEL_LIGHT,
    RED,
    RED_BRIGHT,
    WELL,
    Theme,
    mix,
)

Ink = tuple[int, ...]  # RGB or RGBA
Point = tuple[float, float]

_MIDDLE = 64
_SEE_THROUGH = 208
_CORNERS = ("topleft", "topright", "bottomleft", "bottomright")
_MOUNT = (
    '<svg width="44" height="44"><path fill="#E3B450" d="M0.6 44L0 14A14 14 0 0 1 14 0L44 0.6'
    'L14 2.4A11.6 11.6 0 0 0 2.4 14ZM5.5 5.5Q11 6 12.5 12.5Q6 11 5.5 5.5Z"/></svg>'
)
_CLEAR = (255, 255, 255, 0)


def rounded(
    surface: Surface,
    rect: Rect,
    colour: Ink | None,
    radius: int,
    border: Ink | None = None,
    width: int = 1,
    to: Ink | None = None,
) -> None:
    """A rounded plate, shading from `colour` at the top `to` another; None leaves it hollow."""
    if rect.w <= 0 or rect.h <= 0 or not surface.get_clip().colliderect(rect):
        return
    radius = max(0, min(radius, rect.w // 2, rect.h // 2))
    cap = max(radius, width)
    _repeat(surface, _plate(rect.h, cap, radius, colour, to, border, width), rect, cap)


def shadow(surface: Surface, rect: Rect, radius: int, blur: int, alpha: int = 110) -> None:
    """The soft shadow that a plate at `rect` casts; it reaches `blur` * 1.5 pixels at most."""
    area = rect.inflate(2 * blur, 2 * blur).move(0, blur // 2)
    if rect.w > 0 and rect.h > 0 and surface.get_clip().colliderect(area):
        cap = min(radius + 2 * blur, area.w // 2, area.h // 2)
        _repeat(surface, _shadow(area.h, cap, radius, blur, alpha), area, cap)


def panel(
    surface: Surface, rect: Rect, theme: Theme, see_through: bool = False, gilt: bool = True
) -> None:
    """A lacquer panel with a double gold edge. A large `gilt` one has gold corners too."""
    radius, alpha = theme.px(14), _SEE_THROUGH if see_through else 255
    line = rect.inflate(-2 * theme.xs, -2 * theme.xs)
    for _side in () if see_through else _edges(surface, rect, radius, theme.xl):
        shadow(surface, rect, radius, theme.px(14), 130)
    top, foot = (*mix(PANEL, PANEL_LIGHT, 0.35), alpha), (*PANEL, alpha)
    rounded(surface, rect, top, radius, GOLD_DARK, theme.hairline, foot)
    for _side in _edges(surface, rect, radius, 0):
        rounded(surface, line, None, radius - theme.xs, (*GOLD, 38), theme.hairline)
    side = theme.px(44)
    for corner in _CORNERS if gilt and min(rect.size) > 3.4 * side else ():
        place = Rect(0, 0, side, side).move_to(**{corner: getattr(rect, corner)})
        if surface.get_clip().colliderect(place):
            surface.blit(_corner_mount(side, corner), place)


def plate(
    surface: Surface, rect: Rect, theme: Theme, glow: float = 0.0, selected: bool = False
) -> None:
    """The flat plate under a tile or a row of a list."""
    glow = round(glow * 4) / 4  # few shades, so that few plates are cached
    if selected:
        top = mix(RED, RED_BRIGHT, 0.3 * glow)
        rounded(surface, rect, top, theme.radius, GOLD, theme.px(2), mix(RED, INK, 0.35))
    else:
        fill = mix(mix(PANEL, PANEL_LIGHT, 0.8), (98, 46, 38), glow * 0.7)
        edge = mix((96, 60, 42), GOLD, glow * 0.8)
        top, foot = mix(fill, (110, 54, 44), 0.22), mix(fill, INK, 0.16)
        rounded(surface, rect, top, theme.radius, edge, theme.hairline, foot)


def note(surface: Surface, rect: Rect, theme: Theme) -> None:
    """The dark ground of words that lie on the table."""
    rounded(surface, rect, (*INK, 242), theme.radius, (*GOLD, 110), theme.hairline)


def paper(surface: Surface, rect: Rect, theme: Theme) -> None:
    """A sheet for words in ink."""
    shadow(surface, rect, theme.radius, theme.s)
    rounded(surface, rect, EGGSHELL, theme.radius, GOLD_DARK, theme.px(2))


def disc(surface: Surface, centre: Point, radius: float, colour: Ink) -> None:
    """A filled circle."""
    ring(surface, centre, radius, colour, 0)


def ring(surface: Surface, centre: Point, radius: float, colour: Ink, width: int) -> None:
    """A circle's outline, drawn inwards from `radius`."""
    picture = _circle(max(1, round(2 * radius)), colour, width)
    half = picture.get_width() / 2
    surface.blit(picture, (round(centre[0] - half), round(centre[1] - half)))


def polygon(surface: Surface, corners: Sequence[Point | Vector2], colour: Ink) -> None:
    """A small filled shape. Unlike pygame's smooth lines, it is the same however it is clipped."""
    xs, ys = zip(*corners, strict=True)
    left, top = int(min(xs)) - 1, int(min(ys)) - 1
    within = tuple(
        (round(4 * (x - left)), round(4 * (y - top))) for x, y in zip(xs, ys, strict=True)
    )
    surface.blit(_polygon(within, colour), (left, top))


@contextmanager
def fading(surface: Surface, strip: Rect, downwards: bool) -> Iterator[None]:
    """What is drawn inside fades out across `strip`, into whatever lay there before."""
    part = strip.clip(surface.get_clip())
    before = surface.subsurface(part).copy() if part else None
    yield
    if before:
        for y in range(part.top, part.bottom):
            share = (y - strip.y + 0.5) / strip.h
            before.set_alpha(round(255 * (share if downwards else 1 - share)))
            surface.blit(before, (part.x, y), (0, y - part.y, part.w, 1))


def round_off(picture: Surface, radius: int) -> None:
    """Make the corners of a picture transparent. It uses no cache, so a thread may call it."""
    radius = min(radius, picture.width // 2, picture.height // 2)
    disc, whole = _new_outline(2 * radius + 1, radius, 0), picture.get_rect()
    for corner in _CORNERS:
        part, place = (
            Rect(0, 0, radius, radius).move_to(**{corner: getattr(rect, corner)})
            for rect in (disc.get_rect(), whole)
        )
        picture.blit(disc, place, part, pygame.BLEND_RGBA_MIN)


def _edges(surface: Surface, rect: Rect, inward: int, outward: int) -> Iterator[Rect]:
    """Clip to each side of `rect` in turn, which spares a large panel's middle."""
    clip, outer = surface.get_clip(), rect.inflate(2 * outward, 2 * outward)
    depth = min(inward + outward, outer.w // 2, outer.h // 2)
    across = [Rect(outer.x, y, outer.w, depth) for y in (outer.y, outer.bottom - depth)]
    tall = outer.h - 2 * depth
    down = [Rect(x, outer.y + depth, depth, tall) for x in (outer.x, outer.right - depth)]
    for side in filter(clip.colliderect, across + down):
        surface.set_clip(clip.clip(side))
        yield side
    surface.set_clip(clip)


def _repeat(surface: Surface, strip: Surface, rect: Rect, cap: int) -> None:
    cap = min(cap, rect.w // 2)
    surface.blit(strip, rect, (0, 0, cap, rect.h))
    surface.blit(strip, (rect.right - cap, rect.y), (strip.get_width() - cap, 0, cap, rect.h))
    clip, middle = surface.get_clip(), (strip.get_width() - _MIDDLE) // 2
    end = min(rect.right - cap, clip.right)
    for x in range(max(rect.x + cap, clip.x), end, _MIDDLE):
        surface.blit(strip, (x, rect.y), (middle, 0, min(_MIDDLE, end - x), rect.h))


@cached(megabytes=2)
def _plate(
    height: int,
    cap: int,
    radius: int,
    colour: Ink | None,
    to: Ink | None,
    border: Ink | None,
    width: int,
) -> Surface:
    size = (2 * cap + _MIDDLE, height)
    strip = Surface(size, pygame.SRCALPHA)
    if colour is not None:
        strip = _stretch(_outline(2 * cap + 1, radius, 0), size)
        strip.blit(_gradient(size, colour, to or colour), (0, 0), None, pygame.BLEND_RGBA_MULT)
    if border is not None:
        edge = _stretch(_outline(2 * cap + 1, radius, width), size)
        edge.blit(_gradient(size, border, border), (0, 0), None, pygame.BLEND_RGBA_MULT)
        strip.blit(edge, (0, 0))
    return strip


@cached(megabytes=0.1)
def _corner_mount(side: int, corner: str) -> Surface:
    """The gilt fitting at the corner of a lacquer box."""
    mount = draw_svg(_MOUNT, (side, side))
    return pygame.transform.flip(mount, "right" in corner, "bottom" in corner)


@cached(megabytes=1.5)
def _shadow(height: int, cap: int, radius: int, blur: int, alpha: int) -> Surface:
    square = Surface((2 * cap + 1, 2 * cap + 1), pygame.SRCALPHA)
    core = square.get_rect().inflate(-2 * blur, -2 * blur)
    pygame.draw.rect(square, (0, 0, 0, alpha), core, border_radius=radius)
    for _pass in range(2):
        square = pygame.transform.box_blur(square, max(1, blur // 2))
    return _stretch(square, (2 * cap + _MIDDLE, height))


@cached(megabytes=0.5)
def _circle(diameter: int, colour: Ink, width: int) -> Surface:
    picture = _outline(diameter, diameter, width).copy()
    picture.fill(colour, None, pygame.BLEND_RGBA_MULT)
    return picture


@cached(megabytes=0.1)
def _polygon(corners: tuple[tuple[int, int], ...], colour: Ink) -> Surface:
    """`corners` are in quarters of a pixel."""
    width, height = (max(along) // 4 + 2 for along in zip(*corners, strict=True))
    large = Surface((4 * width, 4 * height), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, (width, height))


@cached(megabytes=0.5)
def _outline(side: int, radius: int, width: int) -> Surface:
    return _new_outline(side, radius, width)


def _new_outline(side: int, radius: int, width: int) -> Surface:
    """A white rounded square, drawn large and scaled down for a smooth edge."""
    zoom = 4 if side < 200 else 2
    large = Surface((side * zoom, side * zoom), pygame.SRCALPHA)
    large.fill(_CLEAR)
    pygame.draw.rect(large, "white", large.get_rect(), 0, radius * zoom)
    if 0 < 2 * width < side:
        hole = large.get_rect().inflate(-2 * width * zoom, -2 * width * zoom)
        pygame.draw.rect(large, _CLEAR, hole, 0, max(0, radius - width) * zoom)
    return pygame.transform.smoothscale(large, (side, side))


def _stretch(square: Surface, size: tuple[int, int]) -> Surface:
    """Grow a square of odd side to `size` by repeating its middle row and column."""
    cap = square.get_width() // 2
    result = Surface(size, pygame.SRCALPHA)

    def bands(length: int) -> list[tuple[int, int, int, int]]:
        end = min(cap, length // 2)
        last = 2 * cap + 1 - end
        return [(0, end, 0, end), (cap, 1, end, length - 2 * end), (last, end, length - end, end)]

    for from_x, from_w, x, w in bands(size[0]):
        for from_y, from_h, y, h in bands(size[1]):
            if w > 0 and h > 0:
                piece = square.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), result.subsurface(x, y, w, h))
    return result


def _gradient(size: tuple[int, int], top: Ink, bottom: Ink) -> Surface:
    height = size[1] if top != bottom else 1
    column = Surface((1, height), pygame.SRCALPHA)
    first, last = pygame.Color(top), pygame.Color(bottom)
    for y in range(height):
        column.set_at((0, y), first.lerp(last, y / height))
    return pygame.transform.scale(column, size)


def slot(surface: Surface, rect: Rect, theme: Theme, is_next: bool = False) -> None:
    """The empty place of something that is still to come."""
    edge = GOLD if is_next else (*GOLD, 70)
    rounded(surface, rect, (*WELL, 170), theme.radius, edge, theme.hairline)
