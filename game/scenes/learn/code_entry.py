"""Taking a friend's deal code, and playing that deal."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.codes import MAX_TYPED, CodeError, CodeFault
from game.engine.deal_code import Deal, read_deal_code
from game.engine.record import MAX_PLAYERS
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.refusals import explain_code_error
from game.places import FriendsDeal
from game.ui import art, clipboard
from game.ui.dialog import Modal, button_row
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import BAD, GOOD, MUTED, Colour
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Heading,
    IconButton,
    Label,
    Row,
    Segmented,
    TextField,
    Widget,
)
from game.ui.widgets.picture import lay_card

_BACKS = 5


class CodeEntry(Modal):
    width = 560

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._text, self._seat, self._submitted = "", 0, False
        self._deal: Deal | None = None
        self._error: CodeError | None = None
        self.focus_on("code")

    def content(self) -> Sequence[Child]:
        field = TextField("code", self._text, self._read, _("Deal code"), MAX_TYPED, self._play)
        words, ink = self._verdict()
        seats: Child = None
        if deal := self._deal:
            options = [(seat, self._seat_name(deal, seat)) for seat in range(len(deal.hands))]
            seats = Segmented("seat", _("Your seat"), options, self._seat, self._sit)
        return [
            Heading(_("Play a friend’s deal")),
            Row(field.grow(), IconButton("paste", "paste", self._paste, _("Paste"))),
            Column(Label(words, ink=ink).announced(), justify="center").sized(height=52),
            Column(self._hands().grow(), seats).sized(height=140),
            button_row(
                Button("cancel", _("Cancel"), self.back),
                Button("play", _("Play this deal"), self._play, "primary", enabled=bool(deal)),
            ),
        ]

    def _hands(self) -> Widget:
        """The deal lies face down, a hand over each seat's name."""
        seats = range(len(self._deal.hands) if self._deal else MAX_PLAYERS)
        hands = (Decoration(partial(self._draw_hand, seat)).grow() for seat in seats)
        return Row(*hands, padding=12, ground=cloth("indigo"))

    def _draw_hand(self, seat: int, surface: Surface, rect: Rect) -> None:
        rise = rect.h // 8
        back = art.card_back(self.app.settings.card_back, (rect.h - rise) * 5 // 7)
        step = min(back.width // 5, (rect.w - back.width) // _BACKS)
        left = rect.centerx - (back.width + step * (_BACKS - 1)) // 2
        top = rect.y + (rise // 2 if not self._deal else 0 if seat == self._seat else rise)
        for number in range(_BACKS):
            lay_card(surface, back, left + number * step, top)

    def _verdict(self) -> tuple[str, Colour]:
        if self._deal:
            found = _("A deal for {players} players under these rules: {rules}. Choose your seat.")
            players, rules = len(self._deal.hands), rules_title(self._deal.rules)
            return found.format(players=players, rules=rules), GOOD
        # A code that is still being typed is too short, but that is not yet a mistake.
        if self._error and (self._submitted or self._error.fault is not CodeFault.LENGTH):
            return explain_code_error(self._error), BAD
        return _("Your friend finds the code under “This deal” after any game."), MUTED

    def _seat_name(self, deal: Deal, seat: int) -> str:
        return _("Friend’s seat") if seat == deal.seat else _("Seat {n}").format(n=seat + 1)

    def _read(self, text: str) -> None:
        self._text, self._submitted, self._deal, self._error = text, False, None, None
        try:
            self._deal = read_deal_code(text)
            self._seat = self._deal.seat
        except CodeError as error:
            self._error = error

    def _paste(self) -> None:
        self._read(clipboard.paste_line(MAX_TYPED))
        self._submitted = True

    def _sit(self, seat: int) -> None:
        self._seat = seat

    def _play(self) -> None:
        self._submitted = True
        if deal := self._deal:
            self.app.pop()
            self.app.go(FriendsDeal(deal, self._seat))
