"""The evening's people, drawn as the figures that they are at the table."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.engine.record import MAX_PLAYERS, Seat
from game.scenes.profiles.seated import Seated
from game.ui import art, paint
from game.ui.avatars import avatar_of
from game.ui.display import Display
from game.ui.paintings import cloth
from game.ui.theme import GOLD, GOLD_DARK, PANEL, PANEL_LIGHT, RED, Theme
from game.ui.widgets import Child, Column, Decoration, Tile, Widget, clipped
from game.ui.widgets.containers import Ground
from game.ui.widgets.picture import lay_card

_HOST = "grandmother"  # She welcomes the first to come.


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
        unit = round(min(rect.w / 165, (edge - rect.y) / 165) * 9)
        if unit < 2:
            return
        back = Rect(rect.centerx - 5 * unit, edge - 10 * unit, 10 * unit, 12 * unit)
        slats = [Rect(back.x + round(n * unit), back.y, unit, back.h) for n in (0.5, 3, 6, 8.5)]
        rails = [back.move_to(h=2 * unit), back.move_to(y=back.y + 7 * unit, h=unit)]
        with clipped(surface, self.rect.move_to(h=edge - self.rect.y)):
            for bars, wood in ((slats, PANEL_LIGHT), (rails, RED)):
                for bar in bars:
                    paint.rounded(surface, bar, wood, unit // 2, GOLD_DARK, self.theme.hairline)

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
