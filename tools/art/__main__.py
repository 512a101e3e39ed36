"""Redraw every picture under assets/."""

import argparse

import pygame
from PIL import Image

from game.assets_path import ASSETS
from game.ui import art
from tools.art.drawings import drawings
from tools.art.journey.cloths import CLOTHS
from tools.art.journey.lacquer import painted
from tools.art.journey.paintings import Painting, paintings
from tools.art.menu.paintings import menu_paintings
from tools.art.occasions.stages import stages
from tools.art.scenery.files import SETTINGS, write_place
from tools.art.tables import TEXTURES, drum_sheen, lamplight


def write_icons() -> None:
    large = Image.frombytes("RGBA", (1024, 1024), pygame.image.tobytes(art.icon(1024), "RGBA"))
    icon = large.resize((512, 512), Image.Resampling.LANCZOS)
    icon.save(ASSETS / "brand/icon.png", optimize=True)
    icon.save(ASSETS / "brand/icon.ico", sizes=[(n, n) for n in (16, 24, 32, 48, 64, 128, 256)])
    large.save(ASSETS / "brand/icon.icns")


def write_paintings(folder: str, every: dict[str, Painting]) -> None:
    for name, painting in every.items():
        path = ASSETS / folder / f"{name}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        image = painted(painting.svg, painting.size)
        image.save(path, quality=painting.quality, optimize=True, comment=painting.seal)


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.art", description=__doc__).parse_args()
    for name, text in drawings().items():
        (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
    tables = ASSETS / "tables"
    tables.mkdir(exist_ok=True)
    for name, weave in (TEXTURES | CLOTHS | {"lamplight": lamplight, "drum": drum_sheen}).items():
        weave().save(tables / f"{name}.png", optimize=True)
    write_paintings("journey", paintings())
    write_paintings("menu", menu_paintings())
    for place in SETTINGS:
        write_place(place)
    write_paintings("occasions", stages())
    write_icons()
    pygame.image.save(art.drawn_title(art.TITLE_BITMAP), ASSETS / "brand/title.png")


if __name__ == "__main__":
    main()
