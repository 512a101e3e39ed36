"""The choices that each seat has made so far, kept as evidence of what it holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.bits import at_most
from game.ai.kernel.game import Game

if TYPE_CHECKING:
    from mypy_extensions import i64


class Choice:
    """One move made in turn, with what its player was facing."""

    def __init__(self, game: Game, cards: i64) -> None:
        self.cards: i64 = cards
        self.table: i64 = 0 if game.leading else game.table
        self.table_cards: i64 = 0 if game.leading else game.table_cards
        self.opening: i64 = game.opening
        self.size: i64 = game.seats[game.turn].size
        self.since: i64 = 0  # every card that the seat has played from this move on
        self.smallest_rival: i64 = 18
        for seat in game.seats:
            if seat.active and seat.number != game.turn:
                self.smallest_rival = at_most(self.smallest_rival, seat.size)


class History:
    def __init__(self, players: i64) -> None:
        self.choices: list[list[Choice]] = [[] for _ in range(players)]

    def play(self, game: Game, number: i64, cards: i64) -> None:
        """Make a seat's move, in turn or not, and note it."""
        if number == game.turn:
            self.choices[number].append(Choice(game, cards))
        for choice in self.choices[number]:
            choice.since |= cards
        game.turn = number
        game.move(cards)

    def chop(self, game: Game, number: i64, cards: i64) -> None:
        for choice in self.choices[number]:
            choice.since |= cards
        game.chop(number, cards)
