"""Speech bubbles. Each seat has its own room for one, where nothing else ever stands."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.ui import paint, text
from game.ui.board.board import Board
from game.ui.theme import EGGSHELL, INK, Style, Theme

LEAST_SECONDS, LETTERS_A_SECOND = 2.4, 11


class Bubble(NamedTuple):
    words: str
    """Empty if only the face changes."""
    seconds: float


class Speech:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.bubbles: dict[int, Bubble] = {}
        self._shown: dict[int, tuple[str, Rect]] = {}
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
        shown = {seat: (self.bubbles[seat].words, rect) for seat, rect in self.places().items()}
        dirty, self._dirty, gap = self._dirty, [], self._board.app.theme.xl
        if shown != self._shown:
            dirty += [
                rect.inflate(gap, gap) for _, rect in (*shown.values(), *self._shown.values())
            ]
            self._shown = shown
        return dirty

    def places(self) -> dict[int, Rect]:
        """Where each bubble is, by seat."""
        return {seat: self._fit(seat)[0] for seat, bubble in self.bubbles.items() if bubble.words}

    def draw(self, surface: Surface) -> None:
        theme = self._board.app.theme
        for seat, rect in self.places().items():
            if surface.get_clip().colliderect(rect.inflate(theme.xl, theme.xl)):
                paint.shadow(surface, rect, theme.m, theme.px(6))
                paint.polygon(surface, self._tail(seat, rect), EGGSHELL)
                paint.rounded(surface, rect, EGGSHELL, theme.m)
                words, room = self.bubbles[seat].words, rect.inflate(-theme.m, -theme.xs)
                text.draw_text(surface, words, self._fit(seat)[1], room, "center", wrap=True)

    def _fit(self, seat: int) -> tuple[Rect, Style]:
        """The bubble is no larger than its words, and stands above a raised hand if it can."""
        geometry, theme = self._board.geometry, self._board.app.theme
        room, words = geometry.speech(seat), self.bubbles[seat].words
        size, style = _sized(words, room.size, theme)
        rect, head = Rect((0, 0), size), geometry.portrait(seat)
        return rect.move_to(midbottom=head.center).clamp(room), style

    def _tail(self, seat: int, rect: Rect) -> list[Vector2]:
        head, px = self._board.geometry.portrait(seat), self._board.app.theme.px
        if rect.bottom <= head.y:
            root, way = Vector2(max(head.centerx, rect.x + px(20)), rect.bottom), Vector2(0, 1)
        else:
            y = min(max(head.centery + px(12), rect.y + px(14)), rect.bottom - px(15))
            left = rect.x > head.x
            root, way = Vector2(rect.x if left else rect.right, y), Vector2(-1 if left else 1, 0)
        across = way.rotate(90) * px(9)
        tip = root + way * px(9 + 3 * abs(way.x)) + (0, px(7) * abs(way.x))
        return [tip, root - way * px(3) + across, root - way * px(3) - across]

    def _invalidate(self, seat: int) -> None:
        self._dirty.append(self._board.plates.areas[seat])


@lru_cache(maxsize=8)
def _sized(words: str, room: tuple[int, int], theme: Theme) -> tuple[tuple[int, int], Style]:
    for size in range(theme.text_px(14.5), theme.px(11), -1):
        style = Style(size, "semibold", INK)
        lines = text.balanced(words, style, room[0] - theme.px(16))
        if (tall := len(lines) * style.line_height + theme.s) <= room[1]:
            break
    wide = max(text.width(line, style) for line in lines) + theme.px(16)
    return (max(wide, theme.px(48)), tall), style
