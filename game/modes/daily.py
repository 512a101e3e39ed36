"""The deal of the day, of which only the first finished game counts."""

import time
from datetime import date, timedelta

from game.engine.daily import DAILY_PRESETS, daily_hands, day_of, occasion_of, streak
from game.engine.record import Game, Goal, Length, Record
from game.engine.rules import PRESETS
from game.i18n.dates import today
from game.i18n.language import _
from game.modes.quick import QuickGame
from game.modes.seating import against_bots, enrolled_learner, learner
from game.places import Place
from game.session.match import Match, token
from game.session.messages import Ending, NextAction
from game.storage.progress import DailyResult
from game.storage.store import Store

LEVEL = "hard"
SEAT = 0
_TWO_DAYS = timedelta(days=2).total_seconds()


class DailyDeal(QuickGame):
    def finish(self, match: Match) -> Ending | None:
        day, view = day_of(match.record.occasion), match.view(SEAT)
        preset = match.rules.preset
        dealt = day and preset in DAILY_PRESETS and match.game.hands == daily_hands(day, preset)
        if day and dealt and view.result:
            place, points = view.result.ranking.index(SEAT) + 1, view.result.scores[SEAT]
            outcome = DailyResult(place, points, view.counts[SEAT], match.game.assisted)
            self.store.progress_of(match.seats[SEAT].profile).finish_daily(day, outcome, preset)
        return Ending((NextAction("next", _("Daily deal"), Place.DAILY),))

    def following(self, match: Match) -> Record | None:
        return None


def current_streak(store: Store) -> int:
    return streak(store.progress.daily_days, today())


def begun(store: Store, day: date, preset: str) -> Record | None:
    """The day's game if it was begun, so that it cannot be started afresh with the cards known."""
    alike = (m for m in store.unfinished_matches() if m.number == 1 and m.rules == PRESETS[preset])
    recent = (match for match in alike if match.played > time.time() - _TWO_DAYS)
    records = (store.unfinished_record(match.id) for match in recent)
    todays = (
        record for record in records if record and record.occasion == occasion_of(day, preset)
    )
    return next((r for r in todays if r.seats[SEAT].profile == learner(store).profile), None)


def todays_record(store: Store, preset: str) -> Record:
    """The game that counts or, once that has been played, the same cards for practice."""
    day = today()
    counts = day not in store.progress.daily_in(preset)
    if counts and (record := begun(store, day, preset)):
        return record
    seats = against_bots(enrolled_learner(store), SEAT, [LEVEL] * 3)
    game = Game(daily_hands(day, preset), assisted=not counts, salt=token())
    occasion = occasion_of(day, preset) if counts else ""
    return Record(PRESETS[preset], seats, (game,), Goal(Length.GAMES, 1), occasion=occasion)
