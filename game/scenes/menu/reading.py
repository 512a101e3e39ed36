"""Reads the menu's news from the store: what to do next, and what waits behind each door."""

from collections.abc import Sequence

from game.cast import short_names
from game.engine.daily import day_of
from game.engine.record import Record, Seat
from game.evening.model import Evening
from game.i18n.dates import today
from game.i18n.language import _, ngettext
from game.i18n.learn.daily import streak_text
from game.i18n.learn.practice import exercises_due_text
from game.i18n.scores import game_of_match
from game.i18n.standing import rank_text
from game.journey.progress import JourneyProgress
from game.journey.words import progress_words
from game.league.words import deal_name
from game.league.words import progress_words as league_words
from game.modes.daily import current_streak
from game.modes.knockout_words import current_round_name
from game.modes.rules_names import rules_name_in
from game.modes.seating import remembered_table
from game.places import Destination, Place, Resume
from game.scenes.menu.news import News, Status
from game.storage.careers import Career
from game.storage.owed import owed_matches, waiting_matches
from game.storage.store import Store


def news_of(store: Store, career: Career | None) -> News:
    """The `career` is read in the background, so the first news comes without it."""
    person = store.person.id if store.person else ""
    journey = JourneyProgress(store.journey.attempts, person)
    waiting = waiting_matches(store, today())
    to, about = _next_game(store, owed_matches(career, waiting))
    doors = {
        "journey": Status(progress_words(journey)),
        "league": Status(league_words(store.league.of(person))),
        "daily": _daily(store),
        "learn": Status(_learning(store, person, career)),
        "evening": _evening_door(store),
    }
    doors |= dict.fromkeys(waiting, Status(_("In progress"), is_waiting=True))
    owed = [match for match in (career.unfinished if career else ()) if Resume(match) != to]
    return News(to, about, store.person, _record(career, bool(owed)), next(iter(owed), ""), doors)


def _next_game(store: Store, owed: Sequence[str]) -> tuple[Destination, str]:
    """Whatever was played last and is unfinished, or a match that is `owed`, or else a new deal."""
    match, latest = store.matches.current(), store.evenings.latest
    evening = store.evenings.under_way()
    if match and latest and any(table.match == match.record.id for table in latest.tables):
        return Resume(match.record.id), _about_evening(latest)
    if evening and not (match and match.saved > store.evenings.changed):
        return Place.EVENING, _about_evening(evening)
    if not match and (left := next(filter(store.is_open, owed), None)):
        match = store.matches.read(left)
    if match:
        return Resume(match.record.id), _about_match(store, match.record)
    rules, seats, _goal = remembered_table(store)
    others = [seat for seat in seats if seat.bot or seat.profile]
    return Place.LAST_TABLE, _line(rules_name_in(store, rules), _others(store, others))


def _about_match(store: Store, record: Record) -> str:
    game, rules = game_of_match(record.games_dealt, record.goal), rules_name_in(store, record.rules)
    people, whose = [seat for seat in record.seats if seat.profile], ""
    if store.person and people and all(seat.profile != store.person.id for seat in people):
        whose = _("{name}’s match").format(name=_others(store, people))
    if season := store.league.awaited().get(record.id):
        return _line(whose, _("The League"), deal_name(season, len(season.deals)))
    if day := day_of(record.occasion):
        deal = _("Today’s deal") if day == today() else _("An earlier day’s deal")
        return _line(whose, deal, rules)
    if store.journey.is_open(record.id):
        return _line(whose, _("The journey"), game)
    rest = [seat for seat in record.seats if not (whose and seat.profile)]
    return _line(whose, game, rules, _others(store, rest))


def _others(store: Store, seats: Sequence[Seat]) -> str:
    """The names of all but the person who is playing."""
    own = store.person and store.person.id
    return ", ".join(short_names([seat for seat in seats if seat.profile != own]))


def _line(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _people(evening: Evening) -> str:
    count = len(evening.present)
    return ngettext("{n} person", "{n} people", count).format(n=count)


def _about_evening(evening: Evening) -> str:
    latest = max(1, evening.number_of(evening.round))
    number = current_round_name(evening) or _("Round {n}").format(n=latest)
    return _line(_("Family evening"), number, _people(evening))


def _evening_door(store: Store) -> Status:
    if evening := store.evenings.under_way():
        return Status(_line(_("In progress"), _people(evening)))
    return Status(_("Phones or real cards"))


def _record(career: Career | None, beyond_continue: bool) -> str:
    """An unfinished rated game counts as a loss, so it is always named somewhere on the menu."""
    if career and beyond_continue:
        owed = len(career.unfinished)
        words = ngettext("{n} rated game to finish", "{n} rated games to finish", owed)
        rating = str(round(career.rating.value)) if career.rating else ""
        return _line(rating, words.format(n=owed))
    if career and career.rating and career.unfinished:
        return _("{value} until you finish your game").format(value=round(career.rating.value))
    if career and career.rating:
        return _line(_("Your record"), str(round(career.rating.value)), rank_text(career.rating))
    return _("Your record")


def _daily(store: Store) -> Status:
    days = current_streak(store)
    if today() in store.progress.daily_days:
        return Status(f"✓ {streak_text(days)}" if days > 1 else _("Played today"))
    return Status(_("Keep your streak of {n}").format(n=days) if days > 1 else _("Not played yet"))


def _learning(store: Store, person: str, career: Career | None) -> str:
    if due := len(store.practice.of(person).due(today())):
        return exercises_due_text(due)
    if career and store.unseen_games(person):
        return _("New games to check")
    is_new = not (store.settings.tutorial_offered or store.progress.lessons)
    return (
        _("New? Start here")
        if is_new and not (career and career.latest)
        else _("Lessons and puzzles")
    )
