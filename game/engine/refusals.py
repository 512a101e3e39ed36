"""Why a move is not allowed, as a code with its facts. `game.i18n` turns these into sentences."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.shapes import Play


class Reason(StrEnum):
    # The cards form no play.
    NO_CARDS = "no-cards"
    NO_SHAPE = "no-shape"
    TWO_IN_RUN = "two-in-run"
    RUN_TOO_SHORT = "run-too-short"  # consecutive ranks, but too few of them
    RUN_NEEDS_ONE_SUIT = "run-needs-one-suit"
    PAIR_NEEDS_ONE_COLOUR = "pair-needs-one-colour"
    SHAPE_NOT_PLAYED = "shape-not-played"  # a play under other `shapes`, but not under these
    JOKER_NOT_WILD = "joker-not-wild"
    # They do not beat `table`.
    WRONG_SHAPE = "wrong-shape"
    WRONG_LENGTH = "wrong-length"
    TOO_LOW = "too-low"
    MUST_FOLLOW_SUIT = "must-follow-suit"
    BOMB_CANNOT_CHOP = "bomb-cannot-chop"  # `bombs` does not let this bomb hit that play
    BOMB_TOO_WEAK = "bomb-too-weak"
    # The flow of the game forbids it.
    GAME_OVER = "game-over"
    NO_SUCH_SEAT = "no-such-seat"
    NOT_ACTIVE = "not-active"
    NOT_YOUR_TURN = "not-your-turn"
    LOCKED_OUT = "locked-out"
    OWN_PLAY = "own-play"
    NOT_IN_HAND = "not-in-hand"  # `cards` are the missing ones
    LEADER_MUST_PLAY = "leader-must-play"
    MUST_INCLUDE = "must-include"  # `cards` is the opening card
    FINISH_ON_TWO = "finish-on-two"
    NOT_LAST_CARD = "not-last-card"
    CHOP_TOO_LATE = "chop-too-late"  # out of turn, but not directly after a play
    CHOP_NEEDS_BIG_BOMB = "chop-needs-big-bomb"
    CHOP_NEEDS_TWOS = "chop-needs-twos"  # after passing, and not a bomb on 2s or on a bomb
    NO_SAM_CALL = "no-sam-call"
    SAM_TOO_LATE = "sam-too-late"
    TRIBUTE_DUE = "tribute-due"  # the winner has yet to give a card back
    # The cheating table.
    CHEATING_OFF = "cheating-off"
    PEEK_USED = "peek-used"
    PEEK_TARGET = "peek-target"
    PEEK_CARDS = "peek-cards"
    JUMP_USED = "jump-used"
    JUMP_NOT_DUE = "jump-not-due"  # no other player is due to answer
    JUMP_AFTER_PASS = "jump-after-pass"
    JUMP_TO_FINISH = "jump-to-finish"
    NOTHING_TO_CALL = "nothing-to-call"


class Refusal(NamedTuple):
    reason: Reason
    cards: Cards = 0
    """The cards offered, unless the reason says otherwise."""
    play: Play | None = None
    table: Play | None = None
    seat: int | None = None
    """The seat that tried to move."""
