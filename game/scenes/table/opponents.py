"""An opponent's card, looked up at the table: who they are, and how they like to play."""

from collections.abc import Sequence
from functools import partial

from game.characters import character_at
from game.engine.record import Seat
from game.i18n.characters import rating_text, words_of
from game.i18n.language import _
from game.i18n.names import level_name
from game.session.messages import MatchProgress
from game.ui.avatars import seat_face
from game.ui.board.geometry import Geometry
from game.ui.dialog import Modal, button_row
from game.ui.display import Position
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.text import shorten
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import Button, Child, Column, Heading, Label, Row, Scroll, Spacer


def with_cards(progress: MatchProgress) -> dict[int, Seat]:
    """The bots, by seat. A lesson's opponents follow its script, so they have no habits."""
    return {n: seat for n, seat in enumerate(progress.seats) if seat.bot and progress.saved}


def pointed_at(point: Position, geometry: Geometry, progress: MatchProgress) -> int | None:
    """The seat with a card whose face or plate lies there."""
    for seat in with_cards(progress):
        if geometry.portrait(seat).union(geometry.plate(seat)).collidepoint(point):
            return seat
    return None


class OpponentCard(Modal):
    default_focus = "close"
    width = 600

    def __init__(self, app: Shell, progress: MatchProgress, chosen: int | None = None) -> None:
        super().__init__(app)
        self._seats = with_cards(progress)
        self.chosen = min(self._seats) if chosen is None else chosen

    def content(self) -> Sequence[Child]:
        seat = self._seats[self.chosen]
        role, habit, play = level_name(seat.bot or ""), "", _("A toy has no habits to learn.")
        if character := character_at(seat):
            words = words_of(character)
            role, habit, play = f"{words.role} · {rating_text(character)}", words.habit, words.play
        face = seat_face(self.app, seat, 132, "happy")
        about = Column(
            Heading(seat.name, "title", elide=True),
            Label(role, ink=MUTED, size=14),
            Spacer(4),
            habit and Label(habit, "strong", GOLD_LIGHT),
            Scroll(f"habit-{self.chosen}", Label(play).announced()),
            gap=2,
        )
        portrait = Column(face, padding=12, justify="center", ground=cloth("jade"))
        others = [
            Button(
                f"seat-{number}",
                shorten(each.name, self.theme.strong, self.theme.text_px(90)),
                partial(setattr, self, "chosen", number),
                selected=number == self.chosen,
            )
            for number, each in self._seats.items()
            if len(self._seats) > 1
        ]
        close = Button("close", _("Close"), self.back, "primary")
        return [
            Row(portrait, about.grow(), gap=16).sized(height=196),
            Row(*others, Spacer(), button_row(close), gap=6),
        ]
