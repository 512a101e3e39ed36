"""Square portraits in four moods. The game cuts them round."""

from tools.art.animals import ANIMALS
from tools.art.geometry import lattice, polar, polygon, symmetric
from tools.art.likeness import Likeness
from tools.art.palette import darker, lighter
from tools.art.people import PEOPLE
from tools.art.robots import ROBOTS
from tools.art.svg import at, box, document, gradient, inked, path, shaded
from tools.art.townsfolk import TOWNSFOLK

_HUMANS = PEOPLE | TOWNSFOLK
SITTERS = _HUMANS | ANIMALS | ROBOTS
_SHOULDERS = symmetric("M0 53L13 43C24 51 46 50 54 66L58 84L0 84")


def portrait(name: str, mood: str) -> str:
    draw, ground = SITTERS[name]
    sitter = _sitting(draw(mood), mood)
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
        at(60, 62 if name in _HUMANS else 60, sitter, scale=1.07 if name in _HUMANS else 0.98),
    )


def _sitting(likeness: Likeness, mood: str) -> str:
    """Heads tip when they laugh, jump when they are startled and hang when they are sad."""
    drop, turn = {"happy": (0, -5), "surprised": (-2, 0), "sad": (3, 6)}.get(mood, (0, 0))
    colour, weave, trim = likeness.clothes.colour, likeness.clothes.weave, likeness.clothes.trim
    shirt = inked(_SHOULDERS, shaded(colour)) + (weave(lattice(_SHOULDERS, 16, 4)) if weave else "")
    x, y, scale = likeness.framing
    person = (
        at(0, drop, likeness.behind, turn=turn),
        likeness.dressed_in(shirt + trim),
        at(0, drop, likeness.head, turn=turn),
    )
    return likeness.slung + at(x, y, *person, scale=scale) + likeness.held
