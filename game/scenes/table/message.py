"""The message above the hand, which carries a question's answers when no hand is on show."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.session.presenter.screen import Message
from game.ui import paint, text
from game.ui.board.board import Board
from game.ui.layout import FILL, rows
from game.ui.scene import Scene
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED, Style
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

    def show(self, said: Message | None, is_hint: bool = False) -> None:
        """A tall hint takes the caption's room, so that the cards to beat keep their size."""
        board = self._board
        said = said and (Message() if self._asking else said)
        plate = self._fit(said)[0] if said and said.text else self._asking
        caption, lift = board.geometry.caption(), None
        if said is not None:
            lift = max(0, caption.bottom + self._scene.theme.px(2) - plate.top) if plate else 0
            if is_hint and lift:
                board.make_way(board.geometry.pile_room.bottom - plate.top)
                lift = None
            else:
                board.make_way(lift)
                lift = lift if lift <= board.geometry.most_lift else None
        if (said, lift) != (self.said, board.caption_lift):
            self.said, board.caption_lift = said, lift
            self._scene.invalidate(self._area)

    def ask(self, message: Message, answers: Sequence[Button]) -> None:
        """Add a question that the game goes on round. With no answers, there is none."""
        self._asking = Rect()
        if answers:
            room = self._board.geometry.message()
            words = with_note(message.text, message.detail, _INKS[message.tone], elide=True)
            row = Row(words.grow(), *answers, padding=(12, 4), ground=paint.note)
            row.attach(self._scene)
            self._asking = Rect(room.x, 0, room.w, min(room.h, row.wanted_height(room.w)))
            self._asking.bottom = room.bottom
            self._scene.add(row, self._asking)

    def draw(self, surface: Surface) -> None:
        said, theme = self.said, self._scene.theme
        if not (said and said.text and surface.get_clip().colliderect(self._area)):
            return
        plate, strong, small = self._fit(said)
        paint.note(surface, plate, theme)
        room = plate.inflate(-2 * theme.m, -theme.s)
        top, below = rows(room, [FILL, _height(said.detail, small, room.w)])
        text.draw_text(surface, said.text, strong, top, "center", wrap=True)
        text.draw_text(surface, said.detail, small, below, "center", wrap=True)

    @property
    def _room(self) -> Rect:
        """The longest messages reach into the pile's room, and the pile makes way."""
        geometry = self._board.geometry
        return geometry.message().union(geometry.message().move(0, -geometry.pile_room.h // 3))

    @property
    def _area(self) -> Rect:
        geometry = self._board.geometry
        area = self._room.union(geometry.caption().move(0, -geometry.most_lift))
        return area.inflate(self._scene.theme.l, self._scene.theme.l)

    def _fit(self, said: Message) -> tuple[Rect, Style, Style]:
        """A plate no larger than its words, which shrink a little to keep off the pile."""
        theme, geometry = self._scene.theme, self._board.geometry
        room, size = geometry.message(), 19.5 if geometry.shared_display else 15
        widest = room.w - 2 * theme.m
        for share in (1, 0.93, 0.86):
            strong = Style(theme.text_px(size * share), "semibold", _INKS[said.tone])
            small = theme.caption.sized(theme.text_px(13 * share))
            parts = (said.text, strong), (said.detail, small)
            if (tall := sum(_height(*part, widest) for part in parts) + theme.s) <= room.h:
                break
        lines = [
            (line, style) for words, style in parts for line in text.balanced(words, style, widest)
        ]
        wide = max(text.width(*line) for line in lines) + 2 * theme.m + theme.s
        plate = Rect(0, 0, min(wide, room.w), min(tall, self._room.h))
        plate.midbottom = round(geometry.centre.x), room.bottom
        return plate.clamp(self._room), strong, small


def _height(words: str, style: Style, width: int) -> int:
    return len(text.wrap(words, style, width)) * style.line_height if words else 0
