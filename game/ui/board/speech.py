"""Speech bubbles. Each goes near its speaker, covering no card and as little else as it can."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.ui import paint, text
from game.ui.board.board import Board
from game.ui.board.geometry import CARD_SHAPE, Spot
from game.ui.theme import EGGSHELL, INK

LEAST_SECONDS, LETTERS_A_SECOND = 2.4, 11
_WIDTHS, _BUTTONS = (270, 190), 92


class Bubble(NamedTuple):
    words: str
    seconds: float
    rect: Rect | None = None
    """None if only the face changes, or while there is no room for the bubble."""
    layout: object = None


class Speech:
    def __init__(self, board: Board, in_the_way: Callable[[], list[Rect]]) -> None:
        """`in_the_way` lists other areas that a bubble should try not to cover."""
        self._board, self._in_the_way = board, in_the_way
        self.bubbles: dict[int, Bubble] = {}
        self._dirty: list[Rect] = []

    def say(self, seat: int, words: str, mood: str) -> None:
        """With no words, only the face changes, and a bubble that is showing stays."""
        self._invalidate(seat)
        self._board.plates.moods[seat] = mood
        if words or seat not in self.bubbles or not self.bubbles[seat].words:
            self.bubbles[seat] = Bubble(words, max(LEAST_SECONDS, len(words) / LETTERS_A_SECOND))

    def clear(self) -> None:
        self.bubbles.clear()
        self._board.plates.moods.clear()

    def update(self, dt: float) -> list[Rect]:
        for seat, bubble in list(self.bubbles.items()):
            self.bubbles[seat] = bubble._replace(seconds=bubble.seconds - dt)
            if bubble.seconds <= dt:
                self._invalidate(seat)
                del self.bubbles[seat], self._board.plates.moods[seat]
            elif bubble.words:
                self._keep_clear(seat)
        dirty, self._dirty = self._dirty, []
        return dirty

    def draw(self, surface: Surface) -> None:
        theme = self._board.app.theme
        for seat, (words, _seconds, rect, _layout) in self.bubbles.items():
            if not (rect and surface.get_clip().colliderect(rect.inflate(theme.xl, theme.xl))):
                continue
            speaker, flat = self._board.geometry.portrait(seat), rect.inflate(-theme.xl, 0)
            if rect.left < speaker.right and speaker.left < rect.right:
                x = min(max(speaker.centerx, flat.left), flat.right)
                tail = Vector2(x, rect.bottom if rect.y < speaker.y else rect.top)
            else:
                y = min(max(speaker.centery, rect.top + theme.px(15)), rect.centery)
                tail = Vector2(rect.left if rect.x > speaker.x else rect.right, y)
            paint.shadow(surface, rect, theme.m, theme.px(6))
            corners = [tail + Vector2(theme.px(7), 0).rotate(turn) for turn in range(0, 360, 90)]
            paint.polygon(surface, corners, EGGSHELL)
            paint.rounded(surface, rect, EGGSHELL, theme.m)
            room = rect.inflate(-2 * theme.m, -theme.s)
            text.draw_text(surface, words, theme.strong.tinted(INK), room, "center", wrap=True)

    def _keep_clear(self, seat: int) -> None:
        """A bubble stays put, unless the table changes shape or a card is laid under it."""
        board, bubble = self._board, self.bubbles[seat]
        layout = board.geometry.plate(seat), board.app.theme
        cards = [_outline(place.spot) for place in board.sprites.places.values()]
        if bubble.rect and bubble.layout == layout and bubble.rect.collidelist(cards) < 0:
            return
        others = [each.rect for n, each in self.bubbles.items() if each.rect and n != seat]
        others += [*self._in_the_way(), *map(board.geometry.plate, range(len(board.seats)))]
        others.append(board.geometry.message().scale_by(0.7, 1))

        def hidden(rect: Rect) -> int:
            return sum(math.prod(rect.clip(other).size) for other in others)

        free = [rect for rect in self._places(seat, bubble.words) if rect.collidelist(cards) < 0]
        self._invalidate(seat)
        self.bubbles[seat] = bubble._replace(
            rect=min(free, key=hidden, default=None), layout=layout
        )
        self._invalidate(seat)

    def _places(self, seat: int, words: str) -> Iterator[Rect]:
        """The places that the bubble could take, best first."""
        geometry, theme = self._board.geometry, self._board.app.theme
        plate, side = geometry.plate(seat), geometry.sides[seat]
        room = geometry.rect.inflate(-2 * geometry.margin, -theme.s)
        fan = plate.unionall([_outline(spot) for spot in geometry.held_by(seat, 13)])
        for units in _WIDTHS:
            lines = text.wrap(words, theme.strong, theme.px(units))
            wide = max(text.width(line, theme.strong) for line in lines)
            size = Rect(0, 0, wide + 2 * theme.m, len(lines) * theme.strong.line_height + theme.s)
            if side == "top":
                corners = [
                    (plate.right + theme.m, plate.centery - size.h // 2),
                    (plate.left - theme.m - size.w, plate.centery - size.h // 2),
                    (fan.left - theme.m - size.w, plate.centery + theme.m),
                ]
            elif side == "bottom":
                feet = plate.top - theme.s, plate.top - geometry.px(_BUTTONS), geometry.play_line
                corners = [(plate.x, foot - size.h) for foot in feet]
            else:
                corners = [(plate.x, plate.top - theme.s - size.h), (plate.x, fan.bottom + theme.m)]
            yield from (size.move(corner).clamp(room) for corner in corners)

    def _invalidate(self, seat: int) -> None:
        theme, bubble = self._board.app.theme, self.bubbles.get(seat)
        self._dirty.append(self._board.plates.areas[seat])
        if bubble and bubble.rect:
            self._dirty.append(bubble.rect.inflate(theme.xl, theme.xl))


def _outline(spot: Spot) -> Rect:
    sine, cosine = (abs(turn(math.radians(spot.angle))) for turn in (math.sin, math.cos))
    wide, tall = (spot.width * (a + CARD_SHAPE * b) for a, b in ((cosine, sine), (sine, cosine)))
    return Rect(spot.x - wide / 2, spot.y - tall / 2, wide + 1, tall + 1)
