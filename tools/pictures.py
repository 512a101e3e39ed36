"""Redraws the manual's still pictures from the contact sheet: `python -m tools.pictures`."""

from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from PIL import Image

from tools.contact_sheet.catalogue import all_shots, staged

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1120, 700)
PICTURES = {
    "menu": "shell/menu",
    "table": "table/table-answering",
    "settled": "moments/settled",
    "curtain": "table/table-curtain",
    "review": "learn/review-mistake",
    "journey": "journey/map",
    "evening": "evening/two-tables",
    "league": "league/results",
}


def main() -> None:
    shots, rng = all_shots(), Random(1)
    for name, shot in PICTURES.items():
        with (
            patch("game.session.match.randomness", lambda: rng),
            staged(shots[shot], SIZE, "en", 1.0) as driver,
        ):
            pixels = pygame.image.tobytes(driver.screenshot(), "RGB")
        Image.frombytes("RGB", SIZE, pixels).save(FOLDER / f"{name}.webp", quality=85)


if __name__ == "__main__":
    main()
