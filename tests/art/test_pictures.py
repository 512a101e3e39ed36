import re
from itertools import combinations

import numpy as np
import pygame
import pytest
from PIL import Image

from game.assets_path import ASSETS
from game.cast import AVATARS, PLAIN_BOTS, portrait_for
from game.engine.record import Seat
from game.ui import art, puppet
from game.ui.board.poses import STANCES
from tests.art.pixels import coloured, contrast, luminance, patches, rgb
from tools.art.drawings import drawings
from tools.art.journey.cloths import CLOTHS
from tools.art.journey.lacquer import painted
from tools.art.journey.paintings import paintings
from tools.art.menu.paintings import menu_paintings
from tools.art.occasions.stages import stages
from tools.art.tables import TEXTURES

FOLDERS = ("occasions", "brand", "cards", "portraits", "figures")


def committed():
    paths = [path for folder in FOLDERS for path in (ASSETS / folder).rglob("*.svg")]
    return {path.relative_to(ASSETS).as_posix(): path.read_text("utf-8") for path in paths}


def test_the_committed_drawings_are_what_the_tool_draws():
    kept, drawn = committed(), drawings()
    stale = sorted(name for name in kept | drawn if kept.get(name) != drawn.get(name))
    assert not stale, "run python -m tools.art"


def test_the_committed_textures_are_what_the_tool_weaves():
    assert tuple(TEXTURES | CLOTHS) == art.TABLES
    for name, weave in (TEXTURES | CLOTHS).items():
        with Image.open(ASSETS / "tables" / f"{name}.png") as kept:
            change = np.asarray(kept.convert("RGB"), float) - np.asarray(weave().convert("RGB"))
        assert np.abs(change).mean() < 0.01


@pytest.mark.parametrize(
    ("part", "make", "sample"),
    [
        ("journey", paintings, "pictures/market-small"),
        ("menu", menu_paintings, "league-small"),
        ("occasions", stages, ""),
    ],
)
def test_the_committed_paintings_are_what_the_tool_paints(part, make, sample):
    folder, every = ASSETS / part, make()
    assert {path.relative_to(folder).as_posix() for path in folder.rglob("*.jpg")} == {
        f"{name}.jpg" for name in every
    }
    for name, painting in every.items():
        with Image.open(folder / f"{name}.jpg") as kept:
            found = kept.size, kept.info["comment"]
        assert found == (painting.size, painting.seal), f"{name}: run python -m tools.art"
    if not sample:  # None is small enough to paint again quickly.
        return
    svg, size, _quality = every[sample]
    with Image.open(folder / f"{sample}.jpg") as kept:
        change = np.asarray(kept.reduce(4), float) - np.asarray(painted(svg, size).reduce(4))
    assert np.abs(change).mean() < 2


def test_the_titles_bitmap_is_its_drawing():
    kept, drawn = (make(art.TITLE_BITMAP) for make in (art.title, art.drawn_title))
    change = pygame.surfarray.array3d(kept).astype(float) - pygame.surfarray.array3d(drawn)
    assert np.abs(change).mean() < 0.5, "run python -m tools.art"


def test_drawings_use_only_what_pygame_draws():
    drawable = {"svg", "defs", "g", "path", "rect", "ellipse"}
    drawable |= {"linearGradient", "radialGradient", "stop"}
    for name, text in committed().items():
        assert set(re.findall(r"<(\w+)", text)) <= drawable, name
        # The renderer cuts longer ids short, and would then confuse two gradients.
        assert all(len(found) < 63 for found in re.findall(r'id="(.*?)"', text)), name


@pytest.mark.parametrize("table", art.TABLES)
@pytest.mark.parametrize("size", [(960, 600), (2560, 1200)])
def test_a_table_is_textured_lit_and_dark_enough_for_text(table, size):
    backdrop = art.backdrop(table, size)
    assert backdrop.size == size
    assert not backdrop.get_flags() & pygame.SRCALPHA
    middle, corner = (
        rgb(backdrop.subsurface(x, y, 40, 40)) for x, y in ((size[0] // 2, size[1] // 2), (0, 0))
    )
    assert luminance(middle).mean() > 2 * luminance(corner).mean()
    assert np.abs(np.diff(corner, axis=1)).mean() > 0.1
    assert contrast(middle.mean(axis=(0, 1)), (250, 243, 227)) >= 4.5


def test_only_the_latest_backdrop_is_kept_and_swatches_leave_it_alone():
    first = art.backdrop("jade", (320, 200))
    art.table_swatch("wood", (80, 50))
    assert art.backdrop("jade", (320, 200)) is first
    art.backdrop("no such table", (320, 200))
    assert art.backdrop("jade", (320, 200)) is not first


def test_portraits_are_round_and_each_sitter_and_mood_differs():
    for name in art.PORTRAITS:
        moods = [art.portrait(name, 64, mood) for mood in art.MOODS]
        for picture in moods:
            assert pygame.mask.from_surface(picture).count() == pytest.approx(np.pi * 32**2, 0.03)
        for a, b in combinations(moods, 2):
            assert np.abs(rgb(a) - rgb(b))[20:44, 26:50].mean() > 5
    sitters = [rgb(art.portrait(name, 64)) for name in art.PORTRAITS]
    assert all(np.abs(a - b)[12:52, 12:52].mean() > 20 for a, b in combinations(sitters, 2))


@pytest.mark.parametrize("name", art.PORTRAITS)
def test_every_sitter_has_a_figure_whose_parts_fit_their_boxes(name):
    assert (ASSETS / "figures" / f"{name}.svg").is_file()
    who = puppet.Puppet(name, 0.6)
    heads = [puppet.head(who, part, -6) for part in ("head-happy", "behind") if who.has(part)]
    arms = [puppet.arm(who, STANCES[stance].free, -1) for stance in ("hesitate", "triumph")]
    for picture in (*heads, *arms, puppet.eyes(who, "sad", -6)):
        drawn = picture.get_bounding_rect(128)
        assert drawn
        assert picture.get_rect().inflate(-2, -2).contains(drawn)
    opened, shut = (puppet.eyes(who, eyes, 0).get_bounding_rect() for eyes in ("neutral", "shut"))
    assert shut.h < opened.h


def test_a_name_finds_its_portrait():
    assert portrait_for(Seat("Bà Tư", "hard")) == "grandmother"
    assert portrait_for(Seat("Minh", "hard")) in PLAIN_BOTS["hard"]
    assert portrait_for(Seat("Bà Tư")) in AVATARS


def test_the_title_has_its_dot_two_circumflexes_and_an_acute():
    title = art.title(630)
    colours = rgb(title)
    gold = (colours[..., 0] > 240) & (colours[..., 1] > 200) & (colours[..., 2] < 190)
    marks = [r for r in patches(gold, 120) if r.bottom < 100 and r.height < 45 and 140 < r.x < 500]
    assert len([mark for mark in marks if mark.x < 300]) == 3
    assert len([mark for mark in marks if mark.x > 440]) == 1
    assert title.get_rect().inflate(-4, -4).contains(title.get_bounding_rect())


@pytest.mark.parametrize(
    "name", sorted(each.stem for each in (ASSETS / "brand/ornaments").iterdir())
)
def test_an_ornament_takes_the_width_and_colour_asked_for(name):
    ornament = art.ornament(name, 301, (10, 200, 250))
    assert ornament.width == 301
    assert coloured(ornament, (10, 200, 250)).sum() > 200


def test_suit_icons_fill_their_square_in_the_colour_asked_for():
    for suit in range(4):
        icon = art.suit_icon(suit, 31, (1, 2, 3))
        assert icon.size == (31, 31)
        assert icon.get_bounding_rect().height >= 27
        assert icon.get_at((15, 15)) == (1, 2, 3, 255)


@pytest.mark.parametrize(("suffix", "side"), [("png", 512), ("ico", 256), ("icns", 1024)])
def test_every_icon_file_shows_the_icon(suffix, side):
    with Image.open(ASSETS / "brand" / f"icon.{suffix}") as image:
        pixels = np.asarray(image.convert("RGB"), float).swapaxes(0, 1)
    assert pixels.shape == (side, side, 3)
    inner = slice(side // 8, -side // 8)
    assert np.abs(pixels - rgb(art.icon(side)))[inner, inner].mean() < 6
