"""How each opponent behaves. It is a function of public events, so no manner can be a tell."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.cards import RANKS, rank_of
from game.engine.events import Event, Happening

Stance = Literal[
    "wait", "lean", "choose", "hesitate", "sit-out", "content", "triumph", "sigh", "slump"
]
Gesture = Literal["lay", "slap", "pass", "start", "cheer", "nod"]

_MOVES = (Happening.LED, Happening.PLAYED, Happening.PASSED)
_PLAYS = (Happening.LED, Happening.PLAYED)
_GESTURES: dict[Happening, Gesture] = {
    Happening.LED: "lay",
    Happening.PLAYED: "lay",
    Happening.TRIBUTE_PAID: "lay",
    Happening.TRIBUTE_RETURNED: "lay",
    Happening.PASSED: "pass",
    Happening.TRICK_WON: "nod",
    Happening.PEEK_NOTICED: "start",
    Happening.JUMP_CAUGHT: "start",
    Happening.WRONG_CALL: "start",
    Happening.FORGOT_LAST_CARD: "start",
    Happening.WENT_OUT: "cheer",
    Happening.INSTANT_WIN: "cheer",
    Happening.SAM_CALLED: "slap",
    Happening.CHOPPED: "slap",
}
"""Of two that come of one move, the later one here is made."""
_DEFEATS = (Happening.FROZEN, Happening.STUCK, Happening.SAM_FAILED)
_ACE = RANKS.index("A")


class Manner(NamedTuple):
    stance: Stance = "wait"
    watching: int | None = None
    """The seat that their eyes are on."""
    gesture: Gesture | None = None
    cue: int = 0
    """The number of the event that calls for the gesture, which is made only once."""


def manners(story: Sequence[Event], turn: int | None, players: int) -> list[Manner]:
    """By seat. `story` is the whole game's events, and `turn` the seat that all see is to play."""
    moves = [number for number, event in enumerate(story) if event.kind in _MOVES]
    since = max(moves, default=0)
    latest = story[since:]
    starts = (n for n, e in enumerate(story) if e.kind in (Happening.LED, Happening.TRICK_WON))
    trick = story[max(starts, default=len(story)) :]
    top = next((event for event in reversed(trick) if event.kind in _PLAYS), None)
    winner = next((e.seat for e in latest if e.kind is Happening.GAME_OVER), None)
    places = {e.seat: e.place for e in story if e.kind is Happening.WENT_OUT}
    out = set(places)
    nearly_out = {e.seat for e in story if e.kind is Happening.LAST_CARD} - out
    beaten = {e.seat for e in story if e.kind in _DEFEATS}
    laid = Counter[int]()
    for event in story:
        laid[event.seat] += event.play.size if event.kind in _PLAYS and event.play else 0
    losers = set(range(players)) - out - {winner}
    worst = {seat for seat in losers if all(laid[seat] < laid[other] for other in losers - {seat})}
    chopped = next((e.other for e in reversed(trick) if e.kind is Happening.CHOPPED), None)
    high = bool(top and top.play and rank_of(top.play.top) >= _ACE) or chopped is not None

    def stance(seat: int) -> Stance:
        own = [event.kind for event in trick if event.seat == seat and event.kind in _MOVES]
        tense = high or bool(nearly_out - {seat})
        stances: tuple[tuple[bool, Stance], ...] = (
            (seat == winner, "triumph"),
            (seat in out, "content" if places.get(seat, 0) <= players / 2 else "sit-out"),
            (seat in beaten or (winner is not None and seat in worst), "slump"),
            (winner is not None, "sigh"),
            (seat == turn, "hesitate" if tense else "choose"),
            (seat == chopped, "slump"),
            (own[-1:] == [Happening.PASSED], "sit-out"),
            (tense, "lean"),
        )
        return next((stance for applies, stance in stances if applies), "wait")

    def gesture(seat: int) -> tuple[Gesture | None, int]:
        own = {}
        for number, event in enumerate(latest, since + 1):
            if event.kind is Happening.CHOPPED and event.other == seat:
                return "start", number
            if event.seat == seat:
                own[event.kind] = number
        made = ((made, own[kind]) for kind, made in reversed(_GESTURES.items()) if kind in own)
        return next(made, (None, 0))

    focus = next((seat for seat in (winner, turn, top and top.seat) if isinstance(seat, int)), None)
    return [
        Manner(stance(seat), None if seat == focus else focus, *gesture(seat))
        for seat in range(players)
    ]
