"""Trying a reviewed game again from one of its moves. It is practice, so nothing is kept."""

from game.engine.record import Record
from game.engine.replay import final_state
from game.engine.scoring import result_of
from game.engine.view import View
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.modes.opening import STAND_IN, as_opened, retried
from game.places import Place, Review, TryAgain
from game.session.match import Match
from game.session.messages import Ending, NextAction, Prompt
from game.session.mode import Mode
from game.storage.store import Store


class Retry(Mode):
    def __init__(self, store: Store, attempt: TryAgain) -> None:
        record = as_opened(retried(store, *attempt))
        seats = [
            seat if number == attempt.seat or seat.bot else seat._replace(bot=STAND_IN, profile="")
            for number, seat in enumerate(record.seats)
        ]
        super().__init__(record._replace(seats=tuple(seats)))
        self._attempt = attempt

    def prompt(self, view: View) -> Prompt:
        return Prompt(_("Another try"), _("This is practice. It counts for nothing."))

    def finish(self, match: Match) -> Ending:
        record, seat, _moves = self._attempt
        then, now = _points(record, seat), _points(match.record, seat)
        words = _("In the game: {then}. Now: {now}.").format(then=then, now=now)
        ways = (
            NextAction("leave", _("Stop for now"), Place.AWAY_FROM_TABLE),
            NextAction("again", _("Try again"), self._attempt),
            NextAction("review", _("Review"), Review(record, seat)),
        )
        return Ending(ways, _("Another try"), words)


def _points(record: Record, seat: int) -> str:
    result = result_of(final_state(record.rules, record.games[-1]))
    return points_text(result.scores[seat]) if result else _("Unfinished")
