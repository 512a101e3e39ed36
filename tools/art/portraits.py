"""Square portraits in four moods. The game cuts them round."""

from tools.art.animals import ANIMALS
from tools.art.geometry import polar, polygon
from tools.art.palette import darker, lighter
from tools.art.people import PEOPLE
from tools.art.robots import ROBOTS
from tools.art.svg import at, box, document, gradient, path
from tools.art.townsfolk import TOWNSFOLK

_HUMANS = PEOPLE | TOWNSFOLK
SITTERS = _HUMANS | ANIMALS | ROBOTS


def portrait(name: str, mood: str) -> str:
    draw, ground = SITTERS[name]
    rays = "".join(polygon(((0, 0), polar(90, a - 5), polar(90, a + 5))) for a in range(0, 360, 20))
    return document(
        120,
        120,
        box(
            (0, 0, 120, 120),
            0,
            gradient("glow", lighter(ground, 0.7), lighter(ground, 0.3), darker(ground, 0.1)),
        ),
        at(60, 60, path(rays, lighter(ground, 0.9), opacity=0.16)),
        at(60, 62 if name in _HUMANS else 60, draw(mood), scale=1.07 if name in _HUMANS else 0.98),
    )
