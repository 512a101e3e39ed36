"""Passing messages at the top of the window. They never take a click or a key."""

from collections.abc import Callable, Iterator

from pygame import Rect, Surface

from game.ui import paint, text
from game.ui.layout import inset
from game.ui.theme import EGGSHELL, GOLD, INK, Theme
from game.ui.tween import Tween

_MOST = 3
_LONGEST = 600  # characters
_SLIDE = 0.2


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

    def update(self, dt: float, theme: Theme, window: Rect) -> None:
        """Let time pass."""
        before = [rect for _toast, rect in self._places(theme, window)]
        for toast in self._toasts[:_MOST]:
            toast.seconds -= dt
            if toast.seconds <= 0:
                toast.shown.retarget(0.0)
            toast.shown.step(dt)
        self._toasts = [t for t in self._toasts if t.seconds > 0 or not t.shown.done]
        after = [rect for _toast, rect in self._places(theme, window)]
        if after != before:
            for rect in before + after:
                self._invalidate(rect.inflate(2 * theme.l, 2 * theme.l))

    def draw(self, surface: Surface, theme: Theme) -> None:
        """Draw them over whatever is there."""
        style = theme.body.tinted(INK)
        for toast, rect in reversed(list(self._places(theme, surface.get_rect()))):
            paint.shadow(surface, rect, theme.radius, theme.px(10), 150)
            paint.rounded(surface, rect, EGGSHELL, theme.radius, GOLD, theme.px(2))
            room = inset(rect, theme.l, theme.px(10))
            text.draw_text(surface, toast.message, style, room, "center", wrap=True)

    def _places(self, theme: Theme, window: Rect) -> Iterator[tuple[_Toast, Rect]]:
        bottom = 0.0
        for toast in self._toasts[:_MOST]:
            lines = text.balanced(toast.message, theme.body, theme.px(440))
            width = max(text.width(line, theme.body) for line in lines) + 2 * theme.l
            height = len(lines) * theme.body.line_height + 2 * theme.px(10)
            bottom += (height + theme.m) * toast.shown.value
            yield toast, Rect(window.centerx - width // 2, round(bottom) - height, width, height)
