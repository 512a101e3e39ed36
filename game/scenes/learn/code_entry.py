"""Taking a friend's deal code, and playing that deal."""

from pygame import Rect

from game.engine.codes import MAX_TYPED, CodeError, CodeFault
from game.engine.deal_code import Deal, read_deal_code
from game.i18n.glance import rules_title
from game.i18n.language import _
from game.i18n.refusals import explain_code_error
from game.places import FriendsDeal
from game.ui import clipboard
from game.ui.dialog import Modal
from game.ui.layout import FILL, columns, rows
from game.ui.scene import Shell
from game.ui.theme import BAD, GOOD, MUTED
from game.ui.widgets.buttons import Button, IconButton
from game.ui.widgets.choices import Segmented
from game.ui.widgets.field import TextField
from game.ui.widgets.labels import Label


class CodeEntry(Modal):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._text, self._seat, self._submitted = "", 0, False
        self._deal: Deal | None = None
        self._error: CodeError | None = None
        self.focus_on("code")

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(560), self.theme.text_px(276)

    def build_modal(self, inner: Rect) -> None:
        theme, deal = self.theme, self._deal
        heights = [theme.heading.line_height, theme.control, FILL, theme.control, theme.control]
        title, entry, verdict, seats, foot = rows(inner, heights, theme.m)
        self.add(Label(title, _("Play a friend’s deal"), theme.heading))
        field, paste = columns(entry, [FILL, entry.h], theme.s)
        self.add(
            TextField("code", field, self._text, self._read, _("Deal code"), MAX_TYPED, self._play)
        )
        self.add(IconButton("paste", paste, "paste", self._paste, _("Paste")))
        words, ink = self._verdict()
        self.add(Label(verdict, words, theme.body.tinted(ink), valign="top", wrap=True))
        if deal:
            options = [(seat, self._seat_name(deal, seat)) for seat in range(len(deal.hands))]
            self.add(Segmented("seat", seats, options, self._seat, self._sit))
        cancel, play = columns(foot, [FILL, theme.px(120), theme.px(150)], theme.m)[1:]
        self.add(Button("cancel", cancel, _("Cancel"), self.back))
        self.add(
            Button("play", play, _("Play this deal"), self._play, "primary", enabled=bool(deal))
        )

    def _verdict(self) -> tuple[str, tuple[int, int, int]]:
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
