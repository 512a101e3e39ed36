"""What a person is doing with their cards before any is played."""

from collections.abc import Sequence

from game.engine.cards import Card, Cards
from game.engine.shapes import Play
from game.engine.view import View, legal_plays
from game.session.arrangement import Arrangement, Groups


class Hand:
    """One person's arrangement and selection, for one game."""

    def __init__(self, view: View, sort_mode: str) -> None:
        self._arrangement = Arrangement(view.hand, view.rules, sort_mode)
        self.selected: Cards = 0
        self.cursor: Card | None = None
        self.calling_last = False
        self.follow(view)

    def follow(self, view: View) -> None:
        if self.cursor is not None and not view.hand >> self.cursor & 1:
            self.cursor = None
        self.view = view
        self.selected &= view.hand
        answering = view.seat != view.turn or not view.leading
        self.answers: list[Play] = legal_plays(view) if answering else []

    @property
    def groups(self) -> Groups:
        return self._arrangement.groups(self.view.hand)

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    @property
    def useless(self) -> Cards:
        """When it is this seat's turn to answer, the cards that can take part in no answer."""
        if self.view.seat != self.view.turn or self.view.leading:
            return 0
        cards = self.view.hand
        for play in self.answers:
            cards &= ~play.cards
        return cards

    def toggle(self, card: Card, offer: bool) -> None:
        """With `offer`, a first card brings the rest of the cheapest answer that holds it."""
        bit = 1 << card
        offered = next((play.cards for play in self.answers if play.cards & bit), bit)
        self.selected = offered if offer and not self.selected else self.selected ^ bit

    def step_cursor(self, step: int) -> None:
        cards = self.cards
        if self.cursor in cards:
            self.cursor = cards[(cards.index(self.cursor) + step) % len(cards)]
        elif cards:
            self.cursor = cards[0 if step > 0 else -1]

    def move(self, cards: Sequence[Card], index: int) -> None:
        self._arrangement.move(self.view.hand, cards, index)

    def sort(self, mode: str) -> None:
        self._arrangement.sort(self.view.hand, mode)
