"""Another look at the last trick, and at this one so far."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.spoken import sentences
from game.scenes.table.readout import move_words
from game.session.presenter.screen import SeatScreen, TrickMove, cards_of
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Grid,
    Heading,
    Label,
    Row,
    Scroll,
    Widget,
)

_COLUMN, _CARDS = 184, 72  # design units


class LastTrick(Modal):
    """Each player has a column, and each time round the table is a row."""

    default_focus = "close"

    def __init__(self, app: Shell, screen: SeatScreen) -> None:
        super().__init__(app)
        self._screen = screen
        self.width = 60 + _COLUMN * len(screen.plates)

    def content(self) -> Sequence[Child]:
        last, this, rows = self._screen.last_trick, self._screen.trick, list[Widget]()
        if last:
            rows += [Heading(_("Last trick")), *self._trick(last, _("Took the trick"))]
        if this:
            rows += [Heading(_("This trick")), *self._trick(this, _("On top"))]
        close = Button("close", _("Close"), self.back, "primary")
        return [Scroll("plays", *rows, gap=4), button_row(close)]

    def _trick(self, moves: Sequence[TrickMove], honour: str) -> list[Widget]:
        """The columns are in the order in which the players joined in."""
        order = list(dict.fromkeys(move.seat for move in moves))
        best = next((move for move in reversed(moves) if move.cards), None)
        rounds: list[dict[int, TrickMove]] = []
        for move in moves:
            column = order.index(move.seat)
            if not rounds or column <= max(rounds[-1]):
                rounds.append({})
            rounds[-1][column] = move
        names, across = {move.seat: move.name for move in moves}, len(self._screen.plates)
        heads = (self._head(n, names[n], honour if best and best.seat == n else "") for n in order)
        cells = (
            [_cell(each[n], each[n] is best) if n in each else Column() for n in range(across)]
            for each in rounds
        )
        grids = (Grid(*row, across=across, gap=4) for row in (list(heads), *cells))
        ending = f"{best.name}: {honour}" if best else ""
        return [Column(*grids, gap=4).read_as(sentences(*map(move_words, moves), ending))]

    def _head(self, seat: int, name: str, honour: str) -> Widget:
        face = seat_face(self.app, self._screen.plates[seat].player, 40)
        note = honour and Label(honour, "caption", GOLD_LIGHT, lines=1)
        words = Column(Label(name, "strong", elide=True), note, gap=-1, justify="center")
        return Row(face, words.grow(), gap=8, padding=(4, 0))


def _cell(move: TrickMove, best: bool) -> Widget:
    cards = move.cards and CardRow(cards_of(move.cards), _CARDS, "center", overlap=True)
    words = Label(move.words, "caption", GOLD_LIGHT if best else MUTED, align="center", elide=True)
    return Column(
        cards,
        words,
        gap=2,
        padding=(6, 5),
        justify="center",
        ground=partial(paint.plate, selected=best),
    )
