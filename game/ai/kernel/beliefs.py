"""Deals drawn in proportion to how well they explain the other seats' plays and passes.

A hand explains a choice as far as the network, holding it, would have chosen the same; or, for a
plain player, as far as the greedy rule would. A loose player, as most people are, follows the
network only roughly. Anyone may slip, so no choice is ever proof.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import count, rank_counts
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player, exp, greedy_move

if TYPE_CHECKING:
    from mypy_extensions import i64

_BLUR: Final = 0.02
"""In swings, how much better a move must be for a skilled seat to make it e times as often."""
_SLIPS: Final = 0.08
_LOOSE_BLUR: Final = 0.06
_LOOSE_SLIPS: Final = 0.5
_ALIKE: Final = 0.7
"""How likely it is that everyone at the table plays the same way."""
_MOST_TRADED: Final = 5
_STEP_WORK: Final = 3


class Choice:
    """One move made in turn, and the game just before it."""

    def __init__(self, game: Game, cards: i64) -> None:
        self.game = game.copy()
        self.cards: i64 = cards
        self.since: i64 = 0  # every card that the seat has played from this move on


class Fit:
    """How likely a seat's choices were, given its hand, for each manner of player.

    Each starts as the chance that a seat plays in that manner, before it has moved.
    """

    def __init__(self, loose: float) -> None:
        self.plain = 0.1
        self.loose = loose
        self.skilled = 1 - self.plain - self.loose

    def either(self) -> float:
        return self.skilled + self.loose + self.plain


class Reader:
    """Is told the game move by move, and then says how well any hand fits a seat."""

    def __init__(self, player: Player, players: i64, loose: float) -> None:
        self.player = player
        self.unread = Fit(loose)
        self.choices: list[list[Choice]] = [[] for _ in range(players)]
        self.fits: list[dict[i64, Fit]] = [{} for _ in range(players)]
        ruleset = player.outlook.ruleset
        self.suits_matter = ruleset.follows_suit or ruleset.flushes

    def note(self, game: Game, number: i64, cards: i64) -> None:
        """Before a seat's move, in turn or not, is made."""
        if number == game.turn:
            self.choices[number].append(Choice(game, cards))
        for choice in self.choices[number]:
            choice.since |= cards

    def fit(self, number: i64, hand: i64) -> Fit:
        likeness = self._likeness(hand)
        fit = self.fits[number].get(likeness)
        if fit is None:
            fit = self.fits[number][likeness] = Fit(self.unread.loose)
            for choice in self.choices[number]:
                choice.game.seats[number].hand = hand | choice.since
                self._weigh(fit, choice.game, choice.cards)
        return fit

    def _likeness(self, cards: i64) -> i64:
        """The same for sets of cards that are taken as equal."""
        return cards if self.suits_matter else rank_counts(cards)

    def _weigh(self, fit: Fit, game: Game, cards: i64) -> None:
        player, made, moves = self.player, self._likeness(cards), game.moves(False)
        player.work += 1
        others = [other for other in moves if self._likeness(other) != made]
        if len(others) == 0:
            return
        player.look(game)
        points, odds, loose_odds = player.rate(game, cards), 1.0, 1.0
        for other in others:
            better = (player.rate(game, other) - points) / player.swing
            odds += exp(better / _BLUR)
            loose_odds += exp(better / _LOOSE_BLUR)
        any_one = 1 / float(len(others) + 1)
        greedy = 1.0 if self._likeness(greedy_move(game, moves)) == made else 0.0
        fit.skilled *= (1 - _SLIPS) / odds + _SLIPS * any_one
        fit.loose *= (1 - _LOOSE_SLIPS) / loose_odds + _LOOSE_SLIPS * any_one
        fit.plain *= (1 - _SLIPS) * greedy + _SLIPS * any_one


class Belief:
    """A Metropolis walk over the deals. `game` is where it stands."""

    def __init__(self, dealer: Dealer, reader: Reader, rng: Rng) -> None:
        self.dealer = dealer
        self.reader = reader
        self.rng = rng
        self.game = dealer.deal(rng)
        self.rivals = [seat for seat in self.game.seats if seat.number != dealer.viewer]
        self.weight = self._weigh()

    def walk(self, steps: i64) -> None:
        for _ in range(steps):
            self.reader.player.work += _STEP_WORK
            self._step()

    def plain_seats(self) -> i64:
        """Who plays plainly, as a bit for each seat: one draw, given the hands in `game`."""
        fits = [self.reader.fit(seat.number, seat.hand) for seat in self.rivals]
        thinking, plain, mixed = _manners(fits, self.reader.unread)
        draw = self.rng.fraction() * (thinking + plain + mixed)
        seats: i64 = 0
        for index, fit in enumerate(fits):
            alone = draw < mixed and self.rng.happens(fit.plain / fit.either())
            if alone or draw > mixed + thinking:
                seats |= 1 << self.rivals[index].number
        return seats

    def _weigh(self) -> float:
        fits = [self.reader.fit(seat.number, seat.hand) for seat in self.rivals]
        thinking, plain, mixed = _manners(fits, self.reader.unread)
        return thinking + plain + mixed

    def _step(self) -> None:
        """Trade a few cards between two hidden hands, or with the undealt, and perhaps undo it."""
        dealer, rng, seats = self.dealer, self.rng, self.game.seats
        undealt = dealer.pool
        for number in dealer.hidden:
            undealt &= ~seats[number].hand
        holders: i64 = len(dealer.hidden)
        places = holders + 1 if undealt != 0 else holders
        if places < 2:
            return
        index = rng.below(holders)
        other = (index + 1 + rng.below(places - 1)) % places
        traders = [seats[dealer.hidden[index]]]
        if other != holders:
            traders.append(seats[dealer.hidden[other]])
        mine = traders[0].hand & dealer.pool
        theirs = undealt if other == holders else traders[1].hand & dealer.pool
        fewer = min(count(mine), count(theirs))
        # A step costs as much however few cards it trades, and one card leaves the deal much alike.
        traded = min(2 + rng.below(_MOST_TRADED - 1), (fewer + 1) // 2)
        change = rng.cards(mine, traded) | rng.cards(theirs, traded)
        for seat in traders:
            if not dealer.allows(seat, seat.hand ^ change):
                return
        for seat in traders:
            seat.hand ^= change
        weight = self._weigh()
        if weight > rng.fraction() * self.weight:
            self.weight = weight
            return
        for seat in traders:
            seat.hand ^= change


def _manners(fits: list[Fit], unread: Fit) -> tuple[float, float, float]:
    """The weight of a table that is all skilled or all loose, all plain, and each as it happens."""
    skilled, loose, plain, mixed = unread.skilled, unread.loose, unread.plain, 1 - _ALIKE
    for fit in fits:
        skilled *= fit.skilled / unread.skilled
        loose *= fit.loose / unread.loose
        plain *= fit.plain / unread.plain
        mixed *= fit.either()
    return _ALIKE * (skilled + loose), _ALIKE * plain, mixed
