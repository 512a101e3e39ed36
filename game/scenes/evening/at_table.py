"""The evening's people, drawn as the figures that they are at the table."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.engine.record import MAX_PLAYERS, Seat
from game.scenes.profiles.seated import Seated
from game.ui import art, paint
from game.ui.avatars import avatar_of
from game.ui.display import Display
from game.ui.paintings import cloth
from game.ui.surface_cache import cached
from game.ui.theme import GOLD, GOLD_DARK, PANEL, RED, Theme
from game.ui.widgets import Child, Column, Decoration, Tile, Widget, clipped
from game.ui.widgets.containers import Ground
from game.ui.widgets.picture import lay_card

_HOST = "grandmother"  # She welcomes the first to come.
_CHAIR = (
    '<svg width="100" height="120"><defs>'
    '<linearGradient id="wood" gradientUnits="userSpaceOnUse" x1="20" y1="0" x2="80" y2="120">'
    '<stop offset="0" stop-color="#B9793F"/><stop offset="1" stop-color="#5A2E16"/>'
    '</linearGradient><linearGradient id="silk" gradientUnits="userSpaceOnUse" x2="0" y2="120">'
    '<stop offset="0.2" stop-color="#B52A28"/><stop offset="1" stop-color="#5E1013"/>'
    '</linearGradient></defs><g fill="url(#wood)" stroke="#2A130B" stroke-width="2">'
    '<rect x="14" y="16" width="72" height="106"/>'
    '<rect x="8" y="14" width="11" height="110" rx="4"/>'
    '<rect x="81" y="14" width="11" height="110" rx="4"/>'
    '<path d="M2 11Q14 15 28 9Q50-2 72 9Q86 15 98 11Q99 25 82 25Q50 17 18 25Q1 25 2 11Z"/>'
    '<rect x="24" y="29" width="52" height="62" rx="11" fill="url(#silk)"/></g>'
    '<rect x="28.5" y="33.5" width="43" height="53" rx="8" fill="none" stroke="#E3B450"/>'
    '<circle cx="50" cy="12" r="3" fill="#E3B450"/></svg>'
)


class AtTable(Seated):
    """A room that starts empty. Each of its `children` is a place at the table."""

    def __init__(self) -> None:
        super().__init__([])
        self._padding = (10, 10)

    def sitter(self, avatar: str, waves: bool = False) -> Widget:
        """Without an avatar it is an empty chair."""

        def draw(surface: Surface, rect: Rect) -> None:
            self._draw_sitter(avatar, waves, surface, rect)
            self._draw_hand(surface, rect)

        return Decoration(draw if avatar else self._draw_chair).grow()

    def _draw_chair(self, surface: Surface, rect: Rect) -> None:
        edge = round(self.edge_at(rect.centerx))
        wide = round(min(rect.w / 165, (edge - rect.y) / 165) * 104)
        if wide > 20:
            chair = _chair(wide)
            with clipped(surface, self.rect.move_to(h=edge - self.rect.y)):
                surface.blit(chair, chair.get_rect(midtop=(rect.centerx, edge - wide)))

    def _draw_hand(self, surface: Surface, rect: Rect) -> None:
        """Cards lie face down before the seat, if the table is deep enough to show them."""
        top = round(self.edge_at(self.rect.centerx) + self.rect.h * 0.12)
        width = min(rect.w // 5, self.rect.h // 14)
        if width > 8 and top + width * 7 // 5 <= rect.bottom:
            back, step = art.card_back(art.BACKS[0], width), width // 3
            inwards = (self.rect.centerx - rect.centerx) // 8  # clear of the cat and the teapot
            for number in range(-2, 3):
                lay_card(surface, back, rect.centerx + inwards - width // 2 + number * step, top)


class Place(Tile):
    """Whoever sits there and their name plate are one thing to tap."""

    def __init__(
        self,
        ident: str,
        on_click: Callable[[], object],
        above: Sequence[Child],
        words: Sequence[Child],
        selected: bool,
    ) -> None:
        plate = Column(*words, gap=0, padding=(4, 3), ground=self._draw_plate)
        super().__init__(ident, on_click, *above, plate, gap=4, padding=2, selected=selected)

    def draw(self, surface: Surface) -> None:
        self._content.draw(surface)

    def _draw_plate(self, surface: Surface, rect: Rect, theme: Theme) -> None:
        paint.rounded(surface, rect, PANEL, theme.radius)
        paint.plate(surface, rect, theme, 0.0 if self.pressed else self.glow, bool(self.selected))


def gathering(app: Display, people: Sequence[Seat]) -> Widget:
    """A picture of whoever is here, between the chairs of those yet to come."""
    room = AtTable()
    avatars = [avatar_of(app, seat) for seat in people] or [_HOST]
    spare = max(0, MAX_PLAYERS - len(avatars)) // 2
    avatars = [""] * spare + avatars + [""] * spare
    room.children = [room.sitter(avatar, waves=True) for avatar in avatars]
    return room


@cached(megabytes=0.3)
def _chair(width: int) -> Surface:
    picture = art.draw_svg(_CHAIR, (width, width * 6 // 5))
    lotus = art.ornament("lotus", width * 3 // 10, GOLD)
    picture.blit(lotus, lotus.get_rect(center=(width // 2, width * 56 // 100)))
    return picture


def rimmed(name: str) -> Ground:
    """One cloth in a lacquer rim, for a table that is too small to show its room."""

    def draw(surface: Surface, rect: Rect, theme: Theme) -> None:
        rim = theme.px(5)
        if min(rect.size) > 4 * rim:
            top = rect.inflate(-2 * rim, -2 * rim)
            paint.rounded(surface, rect, RED, theme.radius + rim, GOLD_DARK, theme.hairline)
            cloth(name)(surface, top, theme)
            paint.rounded(surface, top, None, theme.radius, GOLD, theme.hairline)

    return draw
