"""The game's pictures at any size. The surfaces are shared: copy one before drawing on it.

An unknown back, table or portrait gives the first of its kind, so that settings written by
another version still load.
"""

import io
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.assets_path import ASSETS
from game.engine.cards import SUITS, Card, card_name, is_joker, suit_of
from game.ui.inks import FOUR_COLOUR, TWO_COLOUR, in_four_colours
from game.ui.surface_cache import cached

BACKS: tuple[str, ...] = ("drum", "lotus", "crane", "lantern")
BACKS += ("carp", "hats", "pigs", "junks", "dragons", "apricot")
BACKS += ("buffalo", "lutes", "lions", "tower", "heirloom")
TABLES: tuple[str, ...] = ("jade", "lacquer", "indigo", "wood")
TABLES += ("mat", "deck", "tiles", "marble", "brocade", "silk", "ripples", "denim", "blossom")
PLACES: tuple[str, ...] = ("kitchen", "market", "cafe", "teahouse", "hall", "quarter", "lake")
PLACES += ("overseas", "tet")
SUNSET, NIGHT = "sunset", "night"  # the paintings behind the menu, and behind every other page
TITLE_BITMAP = 680  # its width
BAY_HEIGHTS = (720, 1080, 1620)  # Each has a file of each height.
_SITTERS = {path.name.rpartition("-")[0] for path in (ASSETS / "portraits").iterdir()}
PORTRAITS = ("grandmother", *sorted(_SITTERS - {"grandmother", ""}))
MOODS = ("neutral", "happy", "surprised", "sad")

# As shares of a card's width.
CARD_RADIUS = 0.072
INDEX_STRIP = 0.27
LARGE_INDEX_STRIP = 0.34
# Narrower cards, in pixels, show one large pip in place of a picture.
DETAILED_WIDTH = 64

# A card's drawing is cut into layers by these, of which the first is its paper.
LAYER, TURNED = "<!--layer-->", "<!--the last, turned-->"

_STENCIL_GOLD = "#E3B450"
_ROUND = '<svg width="2" height="2"><circle cx="1" cy="1" r="1" fill="#FFF"/></svg>'
_GRAIN_HEIGHT = 1080  # the tallest window in which a table's texture is used unscaled


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 7 / 5)


@cached(9)
def card_face(
    card: Card, width: int, four_colour: bool = False, large_index: bool = False
) -> Surface:
    suit = suit_of(card)
    folder = "cards/bold" if large_index else "cards" if width >= DETAILED_WIDTH else "cards/small"
    svg = _read(f"{folder}/{card_name(card)}")
    if four_colour and not is_joker(card):
        svg = in_four_colours(svg, suit)
    head, paper, *layers, tail = svg.split(LAYER)
    size = card_size(width)
    face = last = _paper("<path" in paper, size).copy()
    for layer in layers:
        if layer.startswith(TURNED):
            last = pygame.transform.flip(last, True, True)
        else:
            last = draw_svg(head + layer + tail, size)
        face.blit(last)
    return face


@cached(1)
def _paper(watermarked: bool, size: tuple[int, int]) -> Surface:
    head, paper, *_layers, tail = _read("cards/3S" if watermarked else "cards/AS").split(LAYER)
    return draw_svg(head + paper + tail, size)


@cached(1)
def card_back(name: str, width: int) -> Surface:
    return draw_svg(_read(f"cards/backs/{_known(name, BACKS)}"), card_size(width))


def suit_colour(suit: int, four_colour: bool) -> tuple[int, int, int]:
    red, green, blue, _ = pygame.Color((FOUR_COLOUR if four_colour else TWO_COLOUR)[suit])
    return red, green, blue


@cached(0.25)
def suit_icon(suit: int, size: int, colour: tuple[int, ...]) -> Surface:
    return draw_svg(_stencil(f"cards/suits/{SUITS[suit]}", colour), (size, size))


@cached(0)
def backdrop(table: str, size: tuple[int, int]) -> Surface:
    """A lit table, or one of the two paintings, that fills the window. Only the latest is kept."""
    return _bay(table, size) if table in (SUNSET, NIGHT) else _table(table, size)


def draw_backdrop(surface: Surface, table: str = NIGHT) -> None:
    surface.blit(backdrop(table, surface.get_size()), (0, 0))


@cached(1)
def table_swatch(table: str, size: tuple[int, int]) -> Surface:
    return _table(table, size)


def place(name: str, size: tuple[int, int]) -> Surface:
    """A place's painting at that height, cropped at the sides or, in a very wide window, faded."""
    whole = pygame.image.load(ASSETS / "scenery" / f"{name}.jpg")
    wanted = Rect(0, 0, size[0] * whole.height // size[1], whole.height)
    part = wanted.move_to(centerx=whole.width // 2).clip(whole.get_rect())
    painting = whole.subsurface(part).convert(Surface((1, 1), 0, 32))
    del whole
    fitted = size[0] * part.w // wanted.w, size[1]
    if painting.size != fitted:
        painting = pygame.transform.smoothscale(painting, fitted)
    return painting if fitted == size else _in_the_dark(painting, size)


def _in_the_dark(painting: Surface, size: tuple[int, int]) -> Surface:
    fade = size[1] // 6
    for x in range(fade):
        for column in (x, painting.width - 1 - x):
            painting.fill([255 * x // fade] * 3, (column, 0, 1, size[1]), pygame.BLEND_RGB_MULT)
    picture = Surface(size, 0, 32)
    picture.blit(painting, ((size[0] - painting.width) // 2, 0))
    return picture


@cached(1.5)
def portrait(name: str, diameter: int, mood: str = "neutral") -> Surface:
    size = diameter, diameter
    picture = draw_svg(_read(f"portraits/{_known(name, PORTRAITS)}-{mood}"), size)
    picture.blit(draw_svg(_ROUND, size), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def silhouette(name: str, diameter: int, colour: tuple[int, ...]) -> Surface:
    """A portrait without its ground, which is the first rectangle, and all in one colour."""
    svg, size = _read(f"portraits/{_known(name, PORTRAITS)}-neutral"), (diameter, diameter)
    picture = draw_svg(svg.replace("<rect ", '<rect display="none" ', 1), size)
    picture.blit(draw_svg(_ROUND, size), special_flags=pygame.BLEND_RGBA_MIN)
    picture.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return picture


@cached(0)
def title(width: int) -> Surface:
    """The launch waits for it, and its bitmap loads five times faster than it can be drawn."""
    if width > TITLE_BITMAP:
        return drawn_title(width)
    whole = pygame.image.load(ASSETS / "brand" / "title.png")
    size = max(1, width), max(1, whole.height * width // whole.width)
    return _as_screen(pygame.transform.smoothscale(whole, size), *size)


def drawn_title(width: int) -> Surface:
    return _draw_wide(_read("brand/title"), width)


@cached(0.25)
def icon(size: int) -> Surface:
    return draw_svg(_read("brand/icon"), (size, size))


@cached(1.5)
def ornament(name: str, width: int, colour: tuple[int, ...] | None = None) -> Surface:
    return _draw_wide(_stencil(f"brand/ornaments/{name}", colour), width)


@cached(0.25)
def emblem(name: str, side: int) -> Surface:
    return draw_svg(_read(f"brand/emblems/{name}"), (side, side))


def covering(window: Rect) -> Rect:
    """Where a painting of 16 by 9 lies when it just covers the window."""
    height = max(window.h, -(-window.w * 9 // 16))
    return Rect(0, 0, max(window.w, height * 16 // 9), height).move_to(center=window.center)


def photograph(name: str) -> Surface:
    """A JPEG file under `assets`."""
    return pygame.image.load(ASSETS / f"{name}.jpg").convert(Surface((1, 1), 0, 32))


def _bay(name: str, size: tuple[int, int]) -> Surface:
    window = Rect((0, 0), size)
    needed = covering(window).h * 0.85  # A little enlarging does not show.
    height = next((each for each in BAY_HEIGHTS if each >= needed), BAY_HEIGHTS[-1])
    whole = photograph(f"menu/{name}-{height}")
    if whole.size == size:
        return whole
    return pygame.transform.smoothscale(whole.subsurface(window.fit(whole.get_rect())), size)


def lit_cloth(name: str, size: tuple[int, int]) -> Surface:
    """The cloth as it is seen across a table, with its drum foreshortened. It is not shared."""
    return _with_drum(woven(name, size), (size[1] * 1.04, size[1] * 0.52), 0.63)


def lit_wall(size: tuple[int, int]) -> Surface:
    """The upper part of a lacquered wall, to stand behind a plain cloth. It is not shared."""
    width, height = size
    wall = _with_drum(woven("lacquer", size, top=True), (height * 1.5, height * 1.5), 0.85)
    shade = Surface((width, height), 0, wall)
    shade.fill((150, 140, 140))
    wall.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    return wall


@cached(2.2)
def festive(name: str, width: int) -> Surface:
    """One of the things under `assets/occasions`, which have their own colours."""
    svg = _read(f"occasions/{name}")
    wide, high = map(int, svg.split('viewBox="0 0 ', 1)[1].split('"', 1)[0].split())
    return draw_svg(svg, (width, round(width * high / wide)))


def _table(name: str, size: tuple[int, int]) -> Surface:
    return _with_drum(woven(name, size), (min(size) * 0.74, min(size) * 0.74), 0.46)


def woven(name: str, size: tuple[int, int], top: bool = False) -> Surface:
    """A texture in a pool of lamplight, or in only the `top` half of the pool."""
    width, height = size
    texture, light = _bitmap(_known(name, TABLES)), _bitmap("lamplight")
    if height > _GRAIN_HEIGHT:
        texture = pygame.transform.smoothscale_by(texture, height / _GRAIN_HEIGHT)
    if top:
        light = light.subsurface(0, 0, light.width, light.height // 2)
    table = pygame.transform.smoothscale(light, size)
    for y in range(0, height, texture.height):
        for x in range(0, width, texture.width):
            table.blit(texture, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return table


def _with_drum(table: Surface, size: tuple[float, float], down: float) -> Surface:
    drum = pygame.transform.smoothscale(_bitmap("drum"), [round(side) for side in size])
    place = drum.get_rect(center=(table.width / 2, table.height * down))
    table.blit(drum, place, special_flags=pygame.BLEND_RGB_ADD)
    return table


def _bitmap(name: str) -> Surface:
    return pygame.image.load(ASSETS / "tables" / f"{name}.png").convert(Surface((1, 1), 0, 32))


def _known(name: str, names: Sequence[str]) -> str:
    return name if name in names else names[0]


def _read(name: str) -> str:
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


def _stencil(name: str, colour: tuple[int, ...] | None) -> str:
    ink = "#" + bytes(colour[:3]).hex() if colour else _STENCIL_GOLD
    return _read(name).replace(_STENCIL_GOLD, ink)


def _draw_wide(svg: str, width: int) -> Surface:
    """Draw to a width. No drawing is twice as tall as wide, so the height never limits it."""
    width = max(width, 1)
    return _as_screen(
        pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, 2 * width)), width
    )


def draw_svg(svg: str, size: tuple[int, int]) -> Surface:
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), [max(side, 1) for side in size])
    return _as_screen(drawn, *size)


def _as_screen(drawn: Surface, width: int, height: int = 0) -> Surface:
    """Copy to the exact size, which SDL can miss by a pixel, in the byte order that blits fast."""
    surface = Surface((width, height or drawn.height), pygame.SRCALPHA)
    drawn.set_alpha(None)  # Copying is twenty times quicker than blending.
    surface.blit(drawn)
    return surface
