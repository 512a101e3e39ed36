"""Films each of the table's moments and each occasion, as a sheet of frames to look through."""

import argparse
from pathlib import Path

import pygame

from game.i18n.language import LANGUAGES
from tools.contact_sheet.catalogue import staged
from tools.contact_sheet.shots import moments, occasions

STARTS = moments.STARTS | occasions.STARTS
SECONDS = (0.15, 0.35, 0.6, 1.0, 1.5, 2.0, 2.5, 3.0, 3.6, 4.2, 5.0, 6.0)
ACROSS, FRAME_WIDTH = 3, 640


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.filmstrips", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=STARTS, nargs="+", default=STARTS)
    parser.add_argument("--size", type=int, nargs=2, default=(960, 600))
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--text-size", type=float, default=1.0)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    size = tuple(options.size)
    frame = FRAME_WIDTH, FRAME_WIDTH * size[1] // size[0]
    for name in options.only:
        sheet = pygame.Surface((frame[0] * ACROSS, frame[1] * len(SECONDS) // ACROSS))
        with staged(STARTS[name], size, options.language, options.text_size) as driver:
            start = driver.app.time
            for number, seconds in enumerate(SECONDS):
                driver.run(start + seconds - driver.app.time, 1 / 60)
                place = number % ACROSS * frame[0], number // ACROSS * frame[1]
                sheet.blit(pygame.transform.smoothscale(driver.screenshot(), frame), place)
            pygame.image.save(sheet, options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
