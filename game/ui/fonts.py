"""The game's own typeface, and the system's fonts for names in other scripts."""

import unicodedata
import warnings
from functools import cache, lru_cache

import pygame

from game.assets_path import FONTS
from game.ui.theme import Weight

OWN_FILES = {
    "regular": "BeVietnamPro-Regular.ttf",
    "semibold": "BeVietnamPro-SemiBold.ttf",
    "bold": "BeVietnamPro-Bold.ttf",
}
OWN = ""  # the family of those files
# How the names of the fonts to try begin, as pygame spells them: for Windows, macOS and Linux.
_FAMILIES = (
    *("segoeui", "microsoftyahei", "malgungothic", "leelawadee", "nirmala", "myanmartext"),
    *("helveticaneue", "pingfang", "hiraginosansgb", "applesdgothicneo", "thonburi", "khmersangam"),
    *("dejavusans", "notosanscjksc", "sourcehansans", "wenquanyi", "droidsansfallback", "khmeros"),
    *("arialunicode", "ebrima", "laosangam", "myanmarsangam", "freesans", "notosanssymbols"),
)
# ISO 15924, for the joined scripts whose code is not the start of their name.
_SCRIPT_CODES = {
    "khmer": "khmr", "lao": "laoo", "myanmar": "mymr", "tibetan": "tibt", "tamil": "taml",
    "gujarati": "gujr", "gurmukhi": "guru", "kannada": "knda", "malayalam": "mlym",
}  # fmt: skip
_NO_CHARACTER = "\U0010fffd"


def font_for(text: str, size: int, weight: Weight, family: str = OWN) -> pygame.Font:
    """A font of that family, ready to join and order the letters of the script of `text`."""
    face = _font(size, weight, family)
    if family != OWN:
        script, backwards = _script(text[0]), unicodedata.bidirectional(text[0]) in ("R", "AL")
        face.set_script(_SCRIPT_CODES.get(script, script[:4]).title().ljust(4))
        face.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return face


@lru_cache(maxsize=1024)
def has_glyph(character: str, family: str = OWN) -> bool:
    """A font's metrics claim every character, so look at the pixels."""
    try:
        drawn, box = (_ink(_font(16, "regular", family), c) for c in (character, _NO_CHARACTER))
    except (pygame.error, OSError):  # a system font that is damaged, or has one size only
        return False
    return any(drawn) and drawn != box


@lru_cache(maxsize=1024)
def system_family(character: str) -> str | None:
    """A system font that has `character`. None is looked for until a name needs one."""
    starts = (f"notosans{_script(character)}", *_FAMILIES)
    families = (name for start in starts for name in _installed() if name.startswith(start))
    return next((family for family in families if has_glyph(character, family)), None)


def _script(character: str) -> str:
    return unicodedata.name(character, "?").split()[0].lower()


@lru_cache(maxsize=32)
def _font(size: int, weight: Weight, family: str) -> pygame.Font:
    pygame.font.init()
    if family == OWN:
        return pygame.Font(FONTS / OWN_FILES[weight], size)
    return pygame.Font(pygame.font.match_font(family, bold=weight != "regular"), size)


@cache
def _installed() -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame's, where there is no fontconfig
        return sorted(pygame.font.get_fonts())


def _ink(face: pygame.Font, character: str) -> bytes:
    if not face.size(character)[0]:
        return b""
    return pygame.image.tobytes(face.render(character, True, "white"), "RGBA")[3::4]
