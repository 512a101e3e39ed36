"""What a move made happen. Every event is public: a secret peek or jump makes none of its own."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.shapes import Play


class Happening(StrEnum):
    LED = "led"  # seat, play
    PLAYED = "played"  # seat, play, other (who owned the table), beaten
    PASSED = "passed"
    CHOPPED = "chopped"  # seat, play, other (the victim), beaten, points (at stake; 0 if unpaid)
    CHOPPED_IN = "chopped-in"  # the play was an out-of-turn chop: seat, play
    TRICK_WON = "trick-won"  # seat leads next; other played last, and differs if out or stuck
    LAST_CARD = "last-card"
    FORGOT_LAST_CARD = "forgot-last-card"  # seat pays points to each other player
    WENT_OUT = "went-out"  # seat, place (1 is first)
    STUCK = "stuck"
    FROZEN = "frozen"
    COVERED = "covered"  # seat let other go out
    INSTANT_WIN = "instant-win"  # seat, pattern
    PEEK_NOTICED = "peek-noticed"  # seat pays points to other
    JUMP_CAUGHT = "jump-caught"  # seat takes back play, and pays points to other
    WRONG_CALL = "wrong-call"  # seat pays points to other
    GAME_OVER = "game-over"  # seat won
    COVERED_FROZEN = "covered-frozen"  # seat passed with an answer, and other froze the table
    SAM_CALLED = "sam-called"  # seat leads, and must go out unbeaten
    SAM_WON = "sam-won"  # each other player pays seat points
    SAM_FAILED = "sam-failed"  # seat called; other wins, by play (None if seat is stuck)
    TRIBUTE_PAID = "tribute-paid"  # seat gives other the card in play
    TRIBUTE_RETURNED = "tribute-returned"  # seat gives other a card, face down


class Event(NamedTuple):
    kind: Happening
    seat: int
    play: Play | None = None
    other: int | None = None
    beaten: Play | None = None
    points: int = 0
    place: int = 0
    pattern: str = ""
