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
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT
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

_COLUMN = 184  # design units, as are the heights of the cards
_CARDS = (72, 72, 60, 44)  # for one round in all, for two, and so on


class LastTrick(Modal):
    """Each player has a column, and each time round the table is a row."""

    default_focus = "close"

    def __init__(self, app: Shell, screen: SeatScreen) -> None:
        super().__init__(app)
        self._screen = screen
        self.width = 60 + _COLUMN * len(screen.plates)
        rounds = len(_rounds(screen.last_trick)) + len(_rounds(screen.trick))
        self._card_size = _CARDS[min(rounds, len(_CARDS)) - 1]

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
        order = _order(moves)
        best = next((move for move in reversed(moves) if move.cards), None)
        names, across = {move.seat: move.name for move in moves}, len(self._screen.plates)
        heads = (self._head(n, names[n], honour if best and best.seat == n else "") for n in order)

        def row(played: dict[int, TrickMove]) -> Grid:
            cells = (self._cell(played.get(n), best) for n in range(across))
            return Grid(*cells, across=across, gap=4)

        felt = Column(*map(row, _rounds(moves)), gap=2, padding=5, ground=cloth("jade"))
        ending = f"{best.name}: {honour}" if best else ""
        trick = Column(Grid(*heads, across=across, gap=4), felt, gap=4)
        return [trick.read_as(sentences(*map(move_words, moves), ending))]

    def _head(self, seat: int, name: str, honour: str) -> Widget:
        face = seat_face(self.app, self._screen.plates[seat].player, 40)
        note = honour and Label(honour, "caption", GOLD_LIGHT, lines=1)
        words = Column(Label(name, "strong", elide=True), note, gap=-1, justify="center")
        return Row(face, words, gap=8, padding=(4, 0), justify="center")

    def _cell(self, move: TrickMove | None, best: TrickMove | None) -> Widget:
        """Small cards have their words beside them, which keeps a long trick in one view."""
        if move is None:
            return Column()
        size, beside = self._card_size, self._card_size < _CARDS[0]
        cards = move.cards and CardRow(cards_of(move.cards), size, "center", overlap=True)
        ink = GOLD_LIGHT if move is best else EGGSHELL
        words = Label(move.words, "caption", ink, align="center", elide=True)
        beside &= len(cards_of(move.cards)) <= 2
        return (Row if beside else Column)(
            cards,
            words,
            gap=8 if beside else 2,
            padding=(6, 4),
            justify="center",
            ground=partial(paint.plate, selected=True) if move is best else None,
        )


def _order(moves: Sequence[TrickMove]) -> list[int]:
    return list(dict.fromkeys(move.seat for move in moves))


def _rounds(moves: Sequence[TrickMove]) -> list[dict[int, TrickMove]]:
    """Each time round the table, by column."""
    order, rounds = _order(moves), list[dict[int, TrickMove]]()
    for move in moves:
        column = order.index(move.seat)
        if not rounds or column <= max(rounds[-1]):
            rounds.append({})
        rounds[-1][column] = move
    return rounds
