"""The League's cups."""

from functools import partial

from pygame import BLEND_RGBA_MULT, Surface

from game.league.divisions import DIVISIONS
from game.league.season import Trophy
from game.ui import art, paint
from game.ui.surface_cache import cached
from game.ui.theme import INK
from game.ui.widgets import Picture

_METALS = (
    ("#FBE9AE", "#E3B450", "#8A622C"),
    ("#FFFFFF", "#C5CAD3", "#6B7280"),
    ("#F2C29A", "#C07A45", "#6E3E1E"),
)
_UNWON = (230, 220, 215, 160)
_CUP = """<svg xmlns="http://www.w3.org/2000/svg" width="100" height="120" viewBox="0 0 100 120">
<linearGradient id="metal" x1="0%" y1="0%" x2="100%" y2="0%">
<stop offset="0" stop-color="{mid}"/>
<stop offset="0.3" stop-color="{light}"/><stop offset="0.7" stop-color="{mid}"/>
<stop offset="1" stop-color="{dark}"/></linearGradient>
<path d="M24 22C2 16 2 54 32 60M76 22C98 16 98 54 68 60" fill="none" stroke="{mid}"
 stroke-width="5" stroke-linecap="round"/>
<g fill="url(#metal)" stroke="{dark}" stroke-width="1.5" stroke-linejoin="round">
<path d="M45 72H55C54 86 58 92 68 98H32C42 92 46 86 45 72Z"/>
<path d="M22 12H78C80 50 70 75 50 75C30 75 20 50 22 12Z"/>
<rect x="18" y="7" width="64" height="8" rx="4"/><rect x="41" y="76" width="18" height="6" rx="3"/>
</g>
<rect x="25" y="98" width="50" height="18" rx="3" fill="{base}" stroke="{dark}" stroke-width="1.5"/>
<rect x="37" y="104" width="26" height="6" rx="1" fill="{mid}"/></svg>"""


def cup(trophy: Trophy, size: float, won: bool = True) -> Picture:
    """One that is not yet `won` is faint."""
    return Picture(partial(_cup, trophy, won), size, aspect=1.2)


@cached(megabytes=1)
def _cup(trophy: Trophy, won: bool, width: int) -> Surface:
    light, mid, dark = _METALS[trophy.place - 1]
    base = "#B92724" if trophy.is_tet else "#2A1210"
    svg = _CUP.format(light=light, mid=mid, dark=dark, base=base)
    picture = art.draw_svg(svg, (width, round(width * 1.2))).copy()
    name = "blossom" if trophy.is_tet else DIVISIONS[trophy.division].emblem
    paint.disc(picture, (width / 2, width * 0.4), width * 0.19, INK)
    emblem = art.ornament(name, max(1, round(width * (0.19 if name == "seed" else 0.31))))
    picture.blit(emblem, emblem.get_rect(center=(width / 2, width * 0.4)))
    if not won:
        picture.fill(_UNWON, special_flags=BLEND_RGBA_MULT)
    return picture
