"""What a person is doing with their cards before any is played."""

from collections.abc import Sequence

from game.engine.cards import Card, Cards
from game.engine.record import Groups
from game.engine.shapes import Play
from game.engine.view import View, legal_jumps, legal_plays
from game.session.arrangement import Arrangement


class Hand:
    """One person's arrangement and selection, for one game."""

    def __init__(self, view: View, sort_mode: str) -> None:
        self._arrangement = Arrangement(view.hand, view.rules, sort_mode)
        self.selected: Cards = 0
        self.cursor: Card | None = None
        self.calling_last = False
        self._picks: list[Card] = []
        self.follow(view)

    def follow(self, view: View) -> None:
        if self.cursor is not None and not view.hand >> self.cursor & 1:
            self.cursor = None
        self.view = view
        self.selected &= view.hand
        answering = view.seat != view.turn or not view.leading
        plays = legal_plays(view)
        self.answers: list[Play] = plays if answering else []
        self._legal = {play.cards for play in (*plays, *legal_jumps(view))}

    @property
    def groups(self) -> Groups:
        return self._arrangement.groups(self.view.hand)

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    @property
    def useless(self) -> Cards:
        """When this seat may answer or chop, the cards that can take no part in it."""
        due = self.view.seat == self.view.turn and not self.view.leading
        cards = self.view.hand if due or self.answers else 0
        for play in self.answers:
            cards &= ~play.cards
        return cards

    @property
    def ready(self) -> bool:
        """Whether the selection may be played now."""
        return self.selected in self._legal

    def toggle(self, card: Card, offer: bool) -> None:
        """With `offer`, a card brings the rest of the cheapest answer that holds it.

        One that cannot join the answer already chosen changes it, keeping the latest picks.
        """
        bit, before = 1 << card, self.selected
        self._picks = [card, *(pick for pick in self._picks if before >> pick & 1)]
        holding = [play.cards for play in self.answers if play.cards & bit]
        joins = any(not before & ~cards for cards in holding)
        if offer and holding and (not before or (self.ready and not joins)):
            self.selected = max(holding, key=self._likeness)
        else:
            self.selected ^= bit

    def _likeness(self, cards: Cards) -> tuple[bool, list[int], int]:
        kept = [cards >> pick & 1 for pick in self._picks]
        same_size = cards.bit_count() == self.selected.bit_count()
        return same_size, kept, (cards & self.selected).bit_count()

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
