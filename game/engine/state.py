"""Everything about one game at one moment, secrets included. Seats are given a `View` instead."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.instant import InstantWin
from game.engine.moves import Move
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


class Payment(NamedTuple):
    payer: int
    payee: int
    points: int
    charge: Charge
    cards: Cards = 0
    number: int = 0


class Laid(NamedTuple):
    """A play on the pile, and who made it."""

    seat: int
    play: Play


class State(NamedTuple):
    rules: Rules
    dealt: tuple[Cards, ...]
    leader: int | None
    hands: tuple[Cards, ...]
    active: tuple[int, ...]
    turn: int | None
    """The seat due to move; None once the game is over."""
    moves: tuple[Move, ...] = ()
    opening_card: Cards = 0
    """The card that the next play must include, if any."""
    pile: tuple[Laid, ...] = ()
    """The latest trick. It stays until the next lead, since a chop may still reopen it."""
    earlier_pile: tuple[Laid, ...] = ()
    leading: bool = True
    passed: frozenset[int] = frozenset()
    fresh: bool = False
    """The top of the pile was the previous move, so it may be chopped out of turn."""
    out: tuple[int, ...] = ()
    stuck: tuple[int, ...] = ()
    frozen: tuple[int, ...] = ()
    instant_win: InstantWin | None = None
    stake: Payment | None = None
    """What the chops in the latest trick add up to so far."""
    chops: tuple[Payment, ...] = ()
    fines: tuple[Payment, ...] = ()
    held_back: bool = False
    """The top of the pile is a single whose player could have gone higher."""
    coverer: int | None = None
    before_jump: "State | None" = None
    """What a call would go back to, when the latest play was a jump."""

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
        return self.instant_win.seat if self.instant_win else (self.out + self.active)[0]

    def has_played(self, seat: int) -> bool:
        return self.hands[seat] != self.dealt[seat]
