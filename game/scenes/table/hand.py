"""What a person is doing with their cards before any is played."""

from collections.abc import Sequence

from game.engine.cards import Card, Cards
from game.engine.record import Groups
from game.engine.shapes import Play
from game.engine.view import View, legal_jumps, legal_plays
from game.session.arrangement import SORT_MODES, Arrangement, Side, ways_to_split


class Hand:
    """One person's arrangement and selection, for one game."""

    def __init__(self, view: View, sort_mode: str, kept: Groups) -> None:
        self.arrangement = Arrangement(view.hand, view.rules, sort_mode, kept)
        self.selected: Cards = 0
        self.cursor: Card | None = None
        self.calling_last = False
        self._way = 0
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
        return self.arrangement.groups(self.view.hand)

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
        giving = self.view.tribute_due and self.view.seat == self.view.turn
        return self.selected.bit_count() == 1 if giving else self.selected in self._legal

    @property
    def completion(self) -> Play | None:
        """The cheapest answer that the selection is only part of."""
        if not self.selected or self.ready:
            return None
        return next((play for play in self.answers if not self.selected & ~play.cards), None)

    def take(self, cards: Cards) -> None:
        """Add these to the selection or, if they are all in it, take them out."""
        self.selected = self.selected | cards if cards & ~self.selected else self.selected ^ cards

    def step_cursor(self, step: int) -> None:
        cards = self.cards
        if self.cursor in cards:
            self.cursor = cards[(cards.index(self.cursor) + step) % len(cards)]
        elif cards:
            self.cursor = cards[0 if step > 0 else -1]

    def move(self, cards: Sequence[Card], index: int, side: Side = "left") -> None:
        self.arrangement.move(self.view.hand, cards, index, side)

    def group(self) -> None:
        self.arrangement.group(self.view.hand, self.selected)
        self.selected = 0

    def sort(self, mode: str) -> tuple[str, int, int]:
        """Tidy a hand that was moved about; otherwise go on to the next order.

        Returns the order, and for combinations which way of how many this is.
        """
        hand, before = self.view.hand, self.groups
        ways = len(ways_to_split(hand, self.view.rules))
        orders = [(m, way) for m in SORT_MODES for way in range(ways if m == "combination" else 1)]
        start = next((n for n, order in enumerate(orders) if order == (mode, self._way)), 0)
        for order, way in orders[start:] + orders[:start]:
            self.arrangement.sort(hand, order, way)
            if self.groups != before:
                break
        self._way = way
        return order, way, ways
