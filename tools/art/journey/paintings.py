"""Every painting that the game ships. They are bitmaps, since drawing one takes many frames."""

from hashlib import sha256
from typing import NamedTuple

from tools.art.journey.map import journey_map
from tools.art.journey.stops import celebration, stop_pictures


class Painting(NamedTuple):
    svg: str
    size: tuple[int, int]
    quality: int

    @property
    def seal(self) -> bytes:
        """Kept in the file as a comment, to tell which drawing it was painted from."""
        return sha256(self.svg.encode()).hexdigest()[:16].encode()


def paintings() -> dict[str, Painting]:
    """By their paths under assets/journey. The small map fills a 1920 by 1080 window unscaled."""
    landscape = journey_map()
    found = {
        "map": Painting(landscape, (1920, 1080), 82),
        "map-large": Painting(landscape, (2880, 1620), 62),
        "celebration": Painting(celebration(), (1920, 1080), 78),
    }
    for name, svg in stop_pictures().items():
        found[f"pictures/{name}"] = Painting(svg, (960, 600), 76)
        found[f"pictures/{name}-small"] = Painting(svg, (320, 200), 84)
    return found
