"""Render every scene to PNG files and contact sheets, and list any faults in them."""

import argparse
import sys
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.i18n.language import LANGUAGES
from game.ui.text import draw_text
from game.ui.theme import INK, Style
from tools.contact_sheet.catalogue import all_shots, staged

SIZES = ((960, 600), (1920, 1080), (3440, 1440))
_ACROSS, _DOWN = 3, 4
_CELL_WIDTH, _CAPTION, _GAP = 640, 26, 8


def main() -> int:
    """Exit 1 if any scene has a fault."""
    options = _parser().parse_args()
    shots = {
        name: shot
        for name, shot in all_shots().items()
        if not options.only or any(part in name for part in options.only)
    }
    if not shots:
        sys.exit(f"no shot matches; there are: {', '.join(all_shots())}")
    faulty = False
    for size in options.size or SIZES:
        for language in options.language or LANGUAGES:
            series = f"{language}-{size[0]}x{size[1]}"
            (options.out / series).mkdir(parents=True, exist_ok=True)
            cell = (_CELL_WIDTH, _CELL_WIDTH * size[1] // size[0])
            thumbnails = []
            for name, shot in shots.items():
                with staged(shot, size, language, options.text_size) as driver:
                    path = options.out / series / f"{name.replace('/', '-')}.png"
                    picture = driver.screenshot(path)
                    thumbnails.append((name, pygame.transform.smoothscale(picture, cell)))
                    for fault in driver.faults():
                        faulty = True
                        print(f"{series} {name}: {fault}")
            _write_sheets(thumbnails, options.out / series)
            print(f"{series}: done", file=sys.stderr)
    print(f"{len(shots)} scenes are in {options.out}")
    return int(faulty)


def _write_sheets(thumbnails: list[tuple[str, Surface]], stem: Path) -> None:
    width, height = thumbnails[0][1].get_size()
    step = (width + _GAP, height + _CAPTION + _GAP)
    for page, first in enumerate(range(0, len(thumbnails), _ACROSS * _DOWN), start=1):
        batch = thumbnails[first : first + _ACROSS * _DOWN]
        sheet = Surface((step[0] * _ACROSS, step[1] * -(-len(batch) // _ACROSS)))
        sheet.fill(INK)
        for number, (name, picture) in enumerate(batch):
            x, y = number % _ACROSS * step[0], number // _ACROSS * step[1]
            draw_text(sheet, name, Style(16), Rect(x, y, width, _CAPTION), "center")
            sheet.blit(picture, (x + _GAP // 2, y + _CAPTION))
        pygame.image.save(sheet, f"{stem}-sheet-{page}.png")


def _size(text: str) -> tuple[int, int]:
    width, height = text.split("x")
    return int(width), int(height)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.contact_sheet", description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write to")
    parser.add_argument("--only", action="append", help="only shots whose name holds this")
    parser.add_argument("--size", action="append", type=_size, help="such as 1280x720")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--text-size", type=float, default=1.0, help="from 1 to 1.25")
    return parser


if __name__ == "__main__":
    sys.exit(main())
