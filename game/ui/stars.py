"""The stars that aims are worth, and the tag on what they have yet to open."""

from pygame import Rect, Surface

from game.i18n.language import _, ngettext
from game.ui import paint, text
from game.ui.art import draw_svg
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_DARK, GOLD_LIGHT, INK, MUTED, Style, Theme
from game.ui.widgets import Canvas, Layers, Widget

_STAR = "M50 7L62.5 36L94 39L70 60L77.5 91L50 74.5L22.5 91L30 60L6 39L37.5 36Z"
_GILT = (
    '<linearGradient id="g" x1="20%" y1="0%" x2="80%" y2="100%"><stop stop-color="#FFF4C4"/>'
    '<stop offset=".5" stop-color="#F5C84E"/><stop offset="1" stop-color="#D9902A"/>'
    "</linearGradient>"
)
_FACETS = (
    "M50 53L50 7L62.5 36ZM50 53L94 39L70 60ZM50 53L77.5 91"
    "L50 74.5ZM50 53L22.5 91L30 60ZM50 53L6 39L37.5 36Z"
)
_LOOKS = {
    True: f'<path d="{_STAR}" fill="url(#g)" stroke="#F6DC9A"/>'
    f'<path d="{_FACETS}" fill="#A8601A" opacity=".3"/>',
    None: f'<path d="{_STAR}" fill="#1C0D0C" stroke="#C9A050"/>',
    False: '<path d="M26 28L74 76M74 28L26 76" stroke="#D98A7E" stroke-width="13"/>',
}


@cached(megabytes=0.75)
def star_picture(size: int, met: bool | None) -> Surface:
    """Gold once it is won, hollow while it waits, and a cross once it is out of reach."""
    drawing = (
        f'<svg width="100" height="100"><defs>{_GILT}</defs><g stroke-width="7" '
        f'stroke-linejoin="round" stroke-linecap="round">{_LOOKS[met]}</g></svg>'
    )
    return draw_svg(drawing, (size, size))


def forfeit_picture(size: int) -> Surface:
    """In place of a star that was given up for a hint, which is no failure."""
    return icon("hint", size, MUTED)


def star_count_width(count: str, style: Style) -> int:
    return style.size * 3 // 2 + text.width(count, style)


def draw_star_count(surface: Surface, rect: Rect, count: str, style: Style) -> None:
    """A star and a figure, in the middle of `rect`."""
    side = style.size * 8 // 7
    both = centred(rect, star_count_width(count, style), rect.h)
    surface.blit(star_picture(side, True), (both.x, both.centery - side // 2))
    text.draw_text(surface, count, style, both, "right")


def draw_locked(surface: Surface, picture: Rect, theme: Theme, stars: int | None) -> None:
    style = theme.strong.sized(theme.px(13)).tinted(GOLD_LIGHT)
    side, count = theme.px(14), _("Tết") if stars is None else str(stars)
    wide = text.width(count, style) if stars is None else star_count_width(count, style)
    tag = Rect(0, 0, side + wide + theme.px(15), theme.px(22))
    tag.midbottom = picture.centerx, picture.bottom + theme.px(2)
    paint.rounded(surface, tag, INK, tag.h // 2, GOLD_DARK, theme.hairline)
    lock, rest = columns(inset(tag, theme.px(6), 0), [side, FILL], theme.px(2))
    surface.blit(icon("lock", side, MUTED), centred(lock, side, side))
    if stars is None:
        text.draw_text(surface, count, style, rest, "center")
    else:
        draw_star_count(surface, rest, count, style)


def locked(picture: Widget, stars: int | None) -> Widget:
    """`picture` with a tag that says how many stars will open it or, with None, that Tết will."""
    name = _("opens when you win Tết")
    if stars is not None:
        name = ngettext("opens with {n} star", "opens with {n} stars", stars).format(n=stars)
    return Layers(picture, Canvas(lambda on, at: draw_locked(on, at, picture.theme, stars), name))
