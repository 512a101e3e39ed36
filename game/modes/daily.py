"""The deal of the day, of which only the first try counts."""

from game.ai.field import standard_field
from game.engine.daily import (
    DAILY_PRESETS,
    daily_hands,
    day_of,
    is_daily_deal,
    longest_streak,
    occasion_of,
    streak,
)
from game.engine.record import Game, Goal, Length, Record, Stakes
from game.engine.rules import PRESETS
from game.i18n.dates import today
from game.i18n.language import _
from game.modes.duplicate import DuplicateDeal, had_help
from game.modes.opening import as_opened
from game.modes.seating import against_bots, enrolled_learner
from game.places import TodaysField
from game.session.fields import SEAT, Fields
from game.session.match import Match, token
from game.session.messages import Ending, NextAction
from game.storage.matches import daily_id
from game.storage.owed import begun_try, tries_at
from game.storage.progress import DailyResult
from game.storage.store import Store

LEVEL = "hard"


class DailyDeal(DuplicateDeal):
    def __init__(self, store: Store, record: Record, fields: Fields) -> None:
        super().__init__(store, record, fields, members_for(store, record.id))
        self.fixed = self.rated  # A later try is as free as any casual game.

    def finish(self, match: Match) -> Ending | None:
        day, view = day_of(match.record.occasion), match.view(SEAT)
        preset = match.rules.preset
        dealt = day and preset in DAILY_PRESETS and is_daily_deal(match.game.hands, day, preset)
        if day and dealt and view.result:
            place, points = view.earned_places[SEAT], view.result.scores[SEAT]
            outcome = DailyResult(place, points, view.counts[SEAT], had_help(match.game))
            self.store.progress_of(match.seats[SEAT].profile).finish_daily(day, outcome, preset)
        results = TodaysField(match.record.id, person=match.seats[SEAT].profile)
        return Ending((NextAction("next", _("Compare"), results),))


def members_for(store: Store, match_id: str) -> tuple[str, ...]:
    return tuple(game.member for game in store.matches.field(match_id)) or standard_field()


def current_streak(store: Store) -> int:
    return streak(store.progress.daily_days, today(), store.progress.flown_over(today()))


def best_streak(store: Store) -> int:
    return longest_streak(store.progress.daily_days, store.progress.flown_over(today()))


def would_be_rated(store: Store, preset: str) -> bool:
    """Only the first try on a computer is, since after it the cards are known in the house."""
    tries, own = tries_at(store, today(), preset).values(), begun_try(store, today(), preset)
    return not tries or any(m.record.id == own and m.record.stakes is Stakes.RATED for m in tries)


def rated_tries(store: Store) -> list[str]:
    """The games of today's deals that the person has still to finish, and that would be rated."""
    unplayed = (each for each in DAILY_PRESETS if today() not in store.progress.daily_in(each))
    return [preset for preset in unplayed if would_be_rated(store, preset)]


def held_up(store: Store, preset: str) -> str:
    """Why the person must wait, if their try would show the cards of someone's rated one."""
    for match in tries_at(store, today(), preset).values():
        record = match.record
        is_awaited = not match.closed and store.profiles.get(record.seats[SEAT].profile)
        if record.stakes is Stakes.RATED and is_awaited and not would_be_rated(store, preset):
            words = _(
                "{name} is in the middle of today’s deal. You can play once that game is "
                "finished. It waits under Your record, in History."
            )
            return words.format(name=record.seats[SEAT].name)
    return ""


def todays_record(store: Store, preset: str) -> Record:
    """The try that counts or, once that has been played, the same cards for practice."""
    day, person = today(), enrolled_learner(store)
    played, match_id = day in store.progress.daily_in(preset), begun_try(store, day, preset)
    if not played and match_id and (match := store.matches.checked(match_id)):
        return match.record
    seats, game = (
        against_bots(person, SEAT, [LEVEL] * 3),
        Game(daily_hands(day, preset), salt=token()),
    )
    record = Record(
        PRESETS[preset], seats, (game._replace(assisted=played),), Goal(Length.GAMES, 1)
    )
    if played:
        return as_opened(record)
    occasion = occasion_of(day, preset)
    stakes = Stakes.RATED if would_be_rated(store, preset) else Stakes.CASUAL
    return record._replace(id=daily_id(occasion, person.profile), occasion=occasion, stakes=stakes)
