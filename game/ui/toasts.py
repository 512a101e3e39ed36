"""Passing messages, wherever a scene has room. They never take a click or a key."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.ui import paint, text
from game.ui.layout import inset
from game.ui.theme import EGGSHELL, GOLD, INK, Theme
from game.ui.tween import Tween

_MOST = 3
_LONGEST = 600  # characters
_SLIDE = 0.2
Taken = Callable[[], Sequence[tuple[Rect, float]]]
"""Lists what is on a scene, and how much it matters that each is not hidden."""


class _Toast:
    def __init__(self, message: str) -> None:
        self.message = message
        self.seconds = 0.0
        self.shown = Tween(0.0, 0.0, _SLIDE)

    def stay(self) -> None:
        self.seconds = min(2.0 + len(self.message) / 14, 20.0)  # time to read it
        self.shown.retarget(1.0)


class Toasts:
    """The messages on show, oldest first. Any beyond the first few wait their turn."""

    def __init__(self, invalidate: Callable[[Rect], None]) -> None:
        self._invalidate = invalidate
        self._toasts: list[_Toast] = []
        self._berth: tuple[object, Rect] = None, Rect()
        self.places: list[tuple[str, Rect]] = []
        """The messages that are in the window, and where."""

    @property
    def messages(self) -> list[str]:
        """What is showing or waiting."""
        return [toast.message for toast in self._toasts]

    def add(self, message: str) -> None:
        """Show `message`, or keep it up for longer if it is already there."""
        message = message if len(message) <= _LONGEST else message[:_LONGEST] + "…"
        if message not in self.messages:
            self._toasts.append(_Toast(message))
        self._toasts[self.messages.index(message)].stay()

    def withdraw(self, message: str) -> None:
        """Send a message away early, because it is no longer true."""
        for toast in self._toasts:
            if toast.message == message:
                toast.seconds = 0.0

    def update(
        self, dt: float, theme: Theme, window: Rect, rooms: Sequence[Rect], taken: Taken
    ) -> None:
        """Let time pass. With `rooms`, one message shows at a time, in the first that it fits.

        Without, they go wherever they hide least of what is `taken`.
        """
        most = 1 if rooms else _MOST
        for toast in self._toasts[:most]:
            toast.seconds -= dt
            if toast.seconds <= 0:
                toast.shown.retarget(0.0)
            toast.shown.step(dt)
        self._toasts = [t for t in self._toasts if t.seconds > 0 or not t.shown.done]
        before, self.places, bottom = self.places, [], 0.0
        for toast in self._toasts[:most]:
            if rooms:
                rect = _in_a_room(toast.message, theme, rooms)
            else:
                rect = _plate(toast.message, theme, theme.px(480))
                bottom += (rect.h + theme.m) * toast.shown.value
                rect.midbottom = window.centerx, round(bottom)
            self.places.append((toast.message, rect))
        if not self.places:
            self._berth = None, Rect()
        elif not rooms:
            self._dodge(theme, window, taken)
        if self.places != before:
            for _message, rect in before + self.places:
                self._invalidate(rect.inflate(2 * theme.l, 2 * theme.l))

    def _dodge(self, theme: Theme, window: Rect, taken: Taken) -> None:
        """The place is chosen once for each scene, so that it stays put while a list scrolls."""
        plates = [rect for _message, rect in self.places]
        size = max(rect.w for rect in plates), sum(rect.h + theme.m for rect in plates)
        if self._berth[0] != (key := (size, window.size, taken)):
            self._berth = key, _clearest(size, window, taken(), theme.m)
        berth = self._berth[1]
        top = berth.top + theme.m
        for rect in plates:
            rect.centerx = berth.centerx
            if berth.top:  # Only from the window's edge can it slide in.
                rect.top, top = top, top + rect.h + theme.m

    def draw(self, surface: Surface, theme: Theme) -> None:
        """Draw them over whatever is there."""
        style = theme.body.tinted(INK)
        for message, rect in reversed(self.places):
            paint.shadow(surface, rect, theme.radius, theme.px(10), 150)
            paint.rounded(surface, rect, EGGSHELL, theme.radius, GOLD, theme.px(2))
            room = inset(rect, theme.l, theme.px(10))
            text.draw_text(surface, message, style, room, "center", wrap=True)


def _plate(message: str, theme: Theme, widest: int) -> Rect:
    lines = text.balanced(message, theme.body, widest - 2 * theme.l)
    width = max(text.width(line, theme.body) for line in lines) + 2 * theme.l
    return Rect(0, 0, width, len(lines) * theme.body.line_height + 2 * theme.px(10))


def _clearest(
    size: tuple[int, int], window: Rect, taken: Sequence[tuple[Rect, float]], step: int
) -> Rect:
    """The place that hides least, and of those the highest and the nearest to the middle."""
    rects = [rect for rect, _worth in taken]

    def cost(place: Rect) -> float:
        plate = Rect(place.x, place.y + step, place.w, place.h - step)
        hidden = sum(taken[number][1] for number in plate.collidelistall(rects))
        return hidden + (place.y + abs(place.centerx - window.centerx) / 2) / window.h / 2

    across = range(step, max(step, window.w - size[0] - step) + 1, 2 * step)
    lefts = (window.centerx - size[0] // 2, *across)
    tops = range(0, max(0, window.h - size[1] - step) + 1, step)
    return min((Rect((x, y), size) for y in tops for x in lefts), key=cost)


def _in_a_room(message: str, theme: Theme, rooms: Sequence[Rect]) -> Rect:
    """A message too long for any of them overflows the last."""
    plates = [(_plate(message, theme, room.w).move_to(center=room.center), room) for room in rooms]
    return next((plate for plate, room in plates if room.contains(plate)), plates[-1][0])
