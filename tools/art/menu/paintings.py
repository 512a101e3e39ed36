"""The menu's paintings, by their paths under assets/menu."""

from game.ui.art import BAY_HEIGHTS, NIGHT, SUNSET
from tools.art.journey.paintings import Painting
from tools.art.menu.bay import night, sunset
from tools.art.menu.doors import door_pictures


def menu_paintings() -> dict[str, Painting]:
    found = {
        f"{name}-{height}": Painting(svg, (height * 16 // 9, height), quality)
        for name, svg in ((SUNSET, sunset()), (NIGHT, night()))
        for height, quality in zip(BAY_HEIGHTS, (84, 80, 62), strict=True)
    }
    for name, svg in door_pictures().items():
        found[name] = Painting(svg, (1280, 800), 66)
        found[f"{name}-small"] = Painting(svg, (320, 200), 86)
    return found
