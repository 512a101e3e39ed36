"""The parts of a table's card on the big screen that change with each move."""

from game.i18n.language import _
from game.session.presenter.screen import SeatScreen, cards_of
from game.ui.widgets import CardRow, Label, Tile, Widget
from game.ui.widgets.base import Role


class _Pile(CardRow):
    @property
    def role(self) -> Role:
        return "image" if self.cards else "decoration"


class TableInPlay:
    """It is given the onlooker's screen, and sets its widgets without laying anything out."""

    def __init__(self, screen: SeatScreen) -> None:
        self.pile, self._screen = _Pile((), 30, "center"), screen
        self._seats: dict[int, tuple[Tile, Label | None]] = {}
        self._set_pile()

    def add_seat(self, place: int, tile: Tile, note: Label | None) -> None:
        """`note` is for the number of cards, unless it has something else to say."""
        self._seats[place] = tile, note
        self._set_seat(place)

    def show(self, screen: SeatScreen) -> None:
        if screen is not self._screen:
            self._screen = screen
            for widget in filter(None, [self._set_pile(), *map(self._set_seat, self._seats)]):
                widget.invalidate()

    def _set_pile(self) -> Widget | None:
        """Returns the widget if it has changed, as does `_set_seat`."""
        top, before = self._screen.to_beat, self.pile.cards
        self.pile.cards = cards_of(top.cards) if top else []
        return self.pile if self.pile.cards != before else None

    def _set_seat(self, place: int) -> Widget | None:
        plate, (tile, note) = self._screen.plates[place], self._seats[place]
        before = tile.selected, note and note.text
        tile.selected = plate.on_turn
        if note:
            note.text = plate.held if plate.playing else plate.tag
        tile.named(", ".join((tile.default_name(), _("To play"))) if plate.on_turn else "")
        return tile if (tile.selected, note and note.text) != before else None
