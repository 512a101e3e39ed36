"""The message above the hand, which carries a question's answers when no hand is on show."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.session.presenter.screen import Message
from game.ui import paint, text
from game.ui.board.board import Board
from game.ui.layout import FILL, rows
from game.ui.scene import Scene
from game.ui.theme import BAD, EGGSHELL, GOLD, GOLD_LIGHT, GOOD, INK, MUTED, Style, Theme
from game.ui.widgets import Button, Row, with_note

_INKS = {"plain": EGGSHELL, "turn": GOLD_LIGHT, "good": GOOD, "bad": BAD, "quiet": MUTED}


class MessageLine:
    """It shares the room under the pile with the pile's caption and the banners.

    A plain message is painted and is no widget, because it changes with every drag of a card.
    """

    def __init__(self, scene: Scene, board: Board) -> None:
        self._scene, self._board = scene, board
        self.said: Message | None = None
        """None while a banner has the room."""
        self._asking = Rect()

    def show(self, said: Message | None) -> None:
        board = self._board
        said = said and (Message() if self._asking else said)
        plate = self._plate(said) if said and said.text else self._asking
        caption, lift = board.geometry.caption(), None
        if said is not None:
            lift = max(0, caption.bottom + self._scene.theme.px(2) - plate.top) if plate else 0
        if (said, lift) != (self.said, board.caption_lift):
            self.said, board.caption_lift = said, lift
            self._scene.invalidate(
                self._area.union(caption.move(0, -caption.h - self._scene.theme.xs))
            )

    def ask(self, message: Message, answers: Sequence[Button]) -> None:
        """Add a question that the game goes on round. With no answers, there is none."""
        self._asking = Rect()
        if answers:
            room = self._board.geometry.message()
            words = with_note(message.text, message.detail, _INKS[message.tone], elide=True)
            row = Row(words.grow(), *answers, padding=(12, 4), ground=_draw_ground)
            row.attach(self._scene)
            self._asking = Rect(room.x, 0, room.w, min(room.h, row.wanted_height(room.w)))
            self._asking.bottom = room.bottom
            self._scene.add(row, self._asking)

    def draw(self, surface: Surface) -> None:
        said, theme = self.said, self._scene.theme
        if not (said and said.text and surface.get_clip().colliderect(self._area)):
            return
        plate, (strong, small) = self._plate(said), self._styles(said)
        _draw_ground(surface, plate, theme)
        room = plate.inflate(-2 * theme.m, -theme.px(8))
        top, below = rows(room, [FILL, small.line_height * bool(said.detail)])
        text.draw_text(surface, said.text, strong, top, "center", wrap=True)
        text.draw_text(surface, said.detail, small, below, "center")

    @property
    def _area(self) -> Rect:
        return self._board.geometry.message().inflate(self._scene.theme.l, self._scene.theme.l)

    def _styles(self, said: Message) -> tuple[Style, Style]:
        theme = self._scene.theme
        strong = theme.strong.sized(theme.text_px(19.5 if self._board.shared_display else 15))
        return strong.tinted(_INKS[said.tone]), theme.caption.sized(theme.text_px(13))

    def _plate(self, said: Message) -> Rect:
        """No larger than its words, and standing on the bottom of its room."""
        theme, room = self._scene.theme, self._board.geometry.message()
        (strong, small), widest = self._styles(said), room.w - 2 * theme.m - theme.s
        wide, lines = text.width(said.text, strong), 1
        if wide > widest:
            wide, lines = wide // 2 + theme.text_px(50), 2
        below = small.line_height * bool(said.detail)
        tall = min(lines * strong.line_height, room.h - theme.px(8) - below)
        wide = min(max(wide, text.width(said.detail, small)), widest)
        plate = Rect(0, 0, wide + 2 * theme.m + theme.s, tall + below + theme.px(8))
        return plate.move_to(midbottom=(self._board.geometry.centre.x, room.bottom)).clamp(room)


def _draw_ground(surface: Surface, plate: Rect, theme: Theme) -> None:
    paint.rounded(surface, plate, (*INK, 232), theme.m, (*GOLD, 110), theme.hairline)
