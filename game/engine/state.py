"""Everything about one game at one moment, secrets included. Seats are given a `View` instead."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.extras import Prizes
from game.engine.instant import InstantWin
from game.engine.moves import Move, caller_in, in_turn_after
from game.engine.rules import Rules
from game.engine.shapes import Play


class Charge(StrEnum):
    """The rule behind a line of the score."""

    LOSS = "loss"  # flat scoring
    PLACE = "place"  # `number` is the place, from 1
    CARDS = "cards"  # `number` cards held, a point each
    PENALTY = "penalty"  # big-two scoring: `number` cards held
    PENALTY_DOUBLED = "penalty-doubled"  # ten or more
    PENALTY_TRIPLED = "penalty-tripled"  # none played
    INSTANT_WIN = "instant-win"
    CHOP = "chop"  # `cards` were chopped, in `number` plays
    ROT = "rot"  # `cards` rotted
    FROZEN = "frozen"
    THIRD_PAYS_SECOND = "third-pays-second"  # places, once someone is frozen
    COVER = "cover"
    LAST_CARD_FINE = "last-card-fine"
    PEEK_FINE = "peek-fine"
    JUMP_FINE = "jump-fine"
    WRONG_CALL_FINE = "wrong-call-fine"
    FROZEN_COVER = "frozen-cover"  # passed with an answer, and the whole table froze
    THREE_SPADES_OUT = "three-spades-out"  # dues paid again, as the winner went out on the 3♠
    THREE_SPADES_HELD = "three-spades-held"  # dues paid again, by a loser who holds the 3♠
    SAM_WON = "sam-won"
    SAM_FAILED = "sam-failed"
    DOUBLED_FOR_TWOS = "doubled-for-twos"  # what the 2s in `cards` add to the payment for cards
    DOUBLED_AT_TEN = "doubled-at-ten"  # what holding `number` cards, ten or more, adds to that


class Payment(NamedTuple):
    payer: int
    payee: int
    points: int
    charge: Charge
    cards: Cards = 0
    number: int = 0
    prizes: Prizes = ()
    """In place of `cards`, in a game that was typed in."""


class Laid(NamedTuple):
    """A play on the pile, and who made it."""

    seat: int
    play: Play


class Tribute(NamedTuple):
    """One card from the last game's loser to its winner, and one back. Both are masks."""

    payer: int
    payee: int
    gave: Cards
    back: Cards | None = None
    """None until the winner has chosen. In a view, 0 for a seat that may not see it."""


def exchanged(hands: Sequence[Cards], tribute: Tribute) -> tuple[Cards, ...]:
    """The hands with the tribute's cards changed over, in either direction."""
    moved = tribute.gave ^ (tribute.back or 0)
    return tuple(
        hand ^ moved * (seat in (tribute.payer, tribute.payee)) for seat, hand in enumerate(hands)
    )


class State(NamedTuple):
    rules: Rules
    dealt: tuple[Cards, ...]
    leader: int | None
    active: tuple[int, ...]
    opening_card: Cards = 0
    """The card that the next play must include, if any."""
    earlier_pile: tuple[Laid, ...] = ()
    out: tuple[int, ...] = ()
    stuck: tuple[int, ...] = ()
    frozen: tuple[int, ...] = ()
    instant_win: InstantWin | None = None
    stake: Payment | None = None
    """What the chops in the latest trick add up to so far."""
    chops: tuple[Payment, ...] = ()
    fines: tuple[Payment, ...] = ()
    coverer: int | None = None

    # These are set by every play or pass, and must stay in the order of `moved`.
    moves: tuple[Move, ...] = ()
    hands: tuple[Cards, ...] = ()
    pile: tuple[Laid, ...] = ()
    """The latest trick. It stays until the next lead, since a chop may still reopen it."""
    passed: frozenset[int] = frozenset()
    turn: int | None = None
    """The seat due to move; None once the game is over."""
    leading: bool = True
    fresh: bool = False
    """The top of the pile was the previous move, so it may be chopped out of turn."""
    held_back: bool = False
    """The previous move was a single whose player could have gone higher."""
    before_jump: "State | None" = None
    """What a call would go back to, when the previous move was a jump."""

    tribute: Tribute | None = None

    def moved(
        self,
        move: Move,
        hands: tuple[Cards, ...],
        pile: tuple[Laid, ...],
        passed: frozenset[int],
        turn: int | None,
        leading: bool,
        held_back: bool = False,
        before_jump: "State | None" = None,
    ) -> "State":
        """The state after a play or a pass, several times faster than `_replace` makes it."""
        moves, fresh = (*self.moves, move), move.cards != 0
        changed = moves, hands, pile, passed, turn, leading, fresh, held_back, before_jump
        return tuple.__new__(State, (*self[:_UNMOVED], *changed, self.tribute))

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def table(self) -> Play | None:
        """The play to beat."""
        return None if self.leading else self.pile[-1].play

    @property
    def winner(self) -> int | None:
        if not self.over:
            return None
        caller = self.caller
        if caller is not None and caller not in self.out:
            last = self.moves[-1].seat
            return in_turn_after(self.active, caller)[0] if last == caller else last
        return self.instant_win.seat if self.instant_win else (self.out + self.active)[0]

    @property
    def caller(self) -> int | None:
        """Who called Sâm."""
        return caller_in(self.moves)

    @property
    def tribute_due(self) -> bool:
        """The seat on turn has to give a card back before anyone can move."""
        return self.tribute is not None and self.tribute.back is None

    def has_played(self, seat: int) -> bool:
        return self.hands[seat] != self.dealt[seat]


_UNMOVED = State._fields.index("moves")
