"""The note that appears beside a control when the pointer or the focus rests on it."""

from pygame import Rect, Surface

from game.ui import paint, text
from game.ui.layout import inset
from game.ui.theme import EGGSHELL, GOLD_DARK, INK
from game.ui.widgets.base import Control, Owner

_DELAY = 0.45


class Tooltip:
    """At most one shows in a scene."""

    def __init__(self, scene: Owner) -> None:
        self._scene = scene
        self._subject: tuple[str, Rect] | None = None
        self._waited = 0.0
        self._rect: Rect | None = None

    @property
    def waiting(self) -> bool:
        """Whether one is about to show."""
        return self._subject is not None and self._rect is None

    def follow(self, control: Control | None, dt: float) -> None:
        """Note which control has had the player's attention for the last `dt` seconds."""
        subject = (control.tooltip, control.rect.copy()) if control and control.tooltip else None
        if subject != self._subject:
            self._subject, self._waited = subject, 0.0
            self._show(None)
        elif subject and self._rect is None:
            self._waited += dt
            if self._waited >= _DELAY:
                self._show(self._place(*subject))

    def draw(self, surface: Surface) -> None:
        """Draw it, if it is due."""
        if self._rect and self._subject:
            theme = self._scene.theme
            paint.rounded(surface, self._rect, EGGSHELL, theme.px(6), GOLD_DARK, theme.hairline)
            style, room = theme.caption.tinted(INK), inset(self._rect, theme.s, theme.xs)
            text.draw_text(surface, self._subject[0], style, room, "center", wrap=True)

    def _show(self, rect: Rect | None) -> None:
        if changed := rect or self._rect:
            self._scene.invalidate(changed)
        self._rect = rect

    def _place(self, note: str, beside: Rect) -> Rect:
        theme = self._scene.theme
        lines = text.wrap(note, theme.caption, theme.px(280))
        width = max(text.width(line, theme.caption) for line in lines)
        rect = Rect(0, 0, width, len(lines) * theme.caption.line_height)
        rect.inflate_ip(2 * theme.s, 2 * theme.xs)
        rect.midbottom = (beside.centerx, beside.y - theme.s)
        if rect.y < theme.xs:
            rect.y = beside.bottom + theme.s
        return rect.clamp(inset(self._scene.rect, theme.xs))
