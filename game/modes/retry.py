"""Trying a reviewed game again from one of its moves. It is practice, so nothing is kept."""

from game.engine.record import REPLAYING_LEVEL, Record
from game.engine.replay import final_state
from game.engine.view import View, view_of
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.plates import standing
from game.modes.opening import as_opened, retried
from game.places import Place, TryAgain
from game.session.match import Match
from game.session.messages import Attempt, Ending, MatchProgress, NextAction, Prompt
from game.session.mode import Mode
from game.storage.store import Store


class Retry(Mode):
    def __init__(self, store: Store, attempt: TryAgain) -> None:
        record = as_opened(retried(store, *attempt))
        seats = [
            seat
            if number == attempt.seat or seat.bot
            else seat._replace(bot=REPLAYING_LEVEL, profile="")
            for number, seat in enumerate(record.seats)
        ]
        super().__init__(record._replace(seats=tuple(seats)))
        self._attempt = attempt

    @property
    def passes_for_people(self) -> bool:
        return True

    def in_context(self, match: Match, progress: MatchProgress) -> MatchProgress:
        return progress._replace(title=_("Another try"))

    def prompt(self, view: View) -> Prompt | None:
        words = _("This is practice. It counts for nothing.")
        return None if view.over else Prompt(_("Another try"), words, gives_way=True)

    def finish(self, match: Match) -> Ending:
        record, seat, _moves = self._attempt
        then = _outcome(_("In the game"), record, seat)
        now = _outcome(_("This time"), match.record, seat)
        before, after = then.points, now.points
        title = _("No change")
        if before is not None and after is not None and after != before:
            title = _("That is better") if after > before else _("That went worse")
        words = _("In the game: {then}.\nThis time: {now}.").format(
            then=_told(then), now=_told(now)
        )
        ways = (
            NextAction("again", _("Try again"), self._attempt),
            NextAction("review", _("Back to the review"), Place.AWAY_FROM_TABLE),
        )
        return Ending(ways, title, words, (then, now))


def _outcome(caption: str, record: Record, seat: int) -> Attempt:
    """The seat's points, with its place as the table gave it."""
    end = view_of(final_state(record.rules, record.games[-1]), seat)
    if not end.result:
        return Attempt(caption, _("Unfinished"), None)
    return Attempt(caption, standing(end, seat), end.result.scores[seat])


def _told(attempt: Attempt) -> str:
    points = attempt.points
    return attempt.standing if points is None else f"{attempt.standing}, {points_text(points)}"
