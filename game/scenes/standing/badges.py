"""The medals that stand for achievements and ranks."""

from math import cos, sin, tau

import pygame
from pygame import Rect, Surface

from game.engine.cards import cards_in, parse_cards
from game.scenes.learn.drawings import draw_fan
from game.standing.achievements import Achievement
from game.ui import art
from game.ui.board.plates import METALS
from game.ui.layout import centred
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, INK, JADE, RED_BRIGHT, Colour, mix

_METALS = dict(zip(("gold", "silver", "bronze"), METALS, strict=True))
_ENAMELS = {"gold": RED_BRIGHT, "silver": (44, 66, 128), "bronze": JADE}
_RANKS = (
    ("seed", "bronze"),
    ("blossom", "bronze"),
    ("cloud", "bronze"),
    ("lotus", "silver"),
    ("bird", "silver"),
    ("drum", "gold"),
    ("crown", "gold"),
)
_SCALLOPS = 18


def badge(achievement: Achievement, size: int, earned: bool = True) -> Surface:
    return _medal(achievement.badge, achievement.metal, size, earned, is_rank=False)


def rank_medal(rank: int, size: int, earned: bool = True) -> Surface:
    return _medal(*_RANKS[rank], size, earned, is_rank=True)


@cached(megabytes=2)
def _medal(motif: str, metal: str, size: int, earned: bool, is_rank: bool) -> Surface:
    tint = _METALS[metal]
    medal = art.draw_svg(_rosette(tint, _ENAMELS[metal]), (size, size))
    if is_rank:
        picture = art.ornament(motif, size * 11 // 20, mix(tint, EGGSHELL, 0.35))
        medal.blit(picture, centred(medal.get_rect(), *picture.size))
    elif motif.islower():  # Cards are written in capitals.
        picture = art.emblem(motif, size * 18 // 25)
        medal.blit(picture, centred(medal.get_rect(), *picture.size))
    else:
        room = centred(Rect(0, size // 40, size, size), size * 4 // 5, size * 11 // 20)
        draw_fan(medal, room, cards_in(parse_cards(motif)), four_colour=False)
    if not earned:
        medal = pygame.transform.grayscale(medal)
        medal.fill((224, 196, 178, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return medal


def _rosette(metal: Colour, enamel: Colour) -> str:
    def shading(name: str, top: Colour, bottom: Colour) -> str:
        stops = "".join(
            f'<stop offset="{n}" stop-color="rgb{colour}"/>'
            for n, colour in enumerate((top, bottom))
        )
        span = 'gradientUnits="userSpaceOnUse" x1="30" y1="0" x2="70" y2="100"'
        return f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'

    turns = (tau * n / _SCALLOPS for n in range(_SCALLOPS + 1))
    edge = "A9 9 0 0 1 ".join(f"{50 + 45 * cos(t):.1f} {50 + 45 * sin(t):.1f}" for t in turns)
    dark, light = mix(metal, INK, 0.45), mix(metal, EGGSHELL, 0.6)
    return (
        f'<svg width="100" height="100"><defs>{shading("metal", light, mix(metal, INK, 0.25))}'
        f"{shading('enamel', enamel, mix(enamel, INK, 0.55))}</defs>"
        f'<path d="M{edge}Z" fill="url(#metal)" stroke="rgb{dark}" stroke-width="1"/>'
        f'<circle cx="50" cy="50" r="39" fill="url(#enamel)" stroke="rgb{dark}" stroke-width="2"/>'
        f'<circle cx="50" cy="50" r="35.5" fill="none" stroke="rgb{metal}" stroke-width=".8"/>'
        "</svg>"
    )
