"""How long the table waits after a move: for it to be read, and for a chop, a jump or a call.

Whether the chop window opens, how long it lasts and who is offered it depend on public facts
alone, so it never shows who holds what.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.events import Event, Happening
from game.engine.moves import seats_after
from game.engine.view import View, could_chop, may_call

_READING_SECONDS = {
    Happening.PASSED: 0.55,
    Happening.LED: 0.95,
    Happening.PLAYED: 0.95,
    Happening.TRICK_WON: 0.95,
}
MOMENT_SECONDS, START_SECONDS, SWEEP_SECONDS = 1.7, 0.7, 0.45
BOT_CHOP_SECONDS, CHEATING_SECONDS = 1.2, 2.2
SEARCH_SECONDS = 0.55
"""At any speed Expert takes this long to pass, or a quick pass would show that it had no answer."""
HURRY = 2
"""How much faster the bots finish once every person is out. Banners are not hurried."""


class ChopWindow(NamedTuple):
    """The pause in which others may chop, jump or call."""

    seconds: float
    takers: tuple[int, ...] = ()
    """Among several people: those who may step in."""
    callers: tuple[int, ...] = ()

    @property
    def people(self) -> set[int]:
        return {*self.takers, *self.callers}


def reading_seconds(events: Sequence[Event]) -> float:
    """How long to wait before a bot moves on. Each unusual event adds time for its banner."""
    pauses = [_READING_SECONDS.get(e.kind) for e in events if e.kind is not Happening.CHOPPED_IN]
    return MOMENT_SECONDS * pauses.count(None) or max(filter(None, pauses), default=START_SECONDS)


def chop_window_after(
    public: View, people: Sequence[int], shared_seconds: float
) -> ChopWindow | None:
    if public.over or not public.pile:
        return None
    seats = seats_after(public.pile[-1].seat, public.players)
    takers = [seat for seat in seats if could_chop(public, seat) or _could_answer(public, seat)]
    callers = [seat for seat in seats if may_call(public._replace(seat=seat))]
    if not takers and not callers:
        return None
    if len(people) > 1 and set(people) & {*takers, *callers}:
        return ChopWindow(
            shared_seconds,
            tuple(seat for seat in takers if seat in people),
            tuple(seat for seat in callers if seat in people),
        )
    return ChopWindow(CHEATING_SECONDS if public.rules.cheating else BOT_CHOP_SECONDS)


def _could_answer(public: View, seat: int) -> bool:
    """At the cheating table, the seat on turn and one that would jump must look alike."""
    in_trick = not public.leading and seat in public.active and seat not in public.passed
    return public.rules.cheating and in_trick
