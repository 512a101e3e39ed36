"""What the menu says once it is up: who is playing, and what waits for them."""

from game.cast import short_names
from game.engine.daily import DAILY_PRESETS, streak
from game.i18n.dates import today
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.i18n.learn.daily import streak_text
from game.i18n.scores import game_of_match
from game.i18n.standing import rank_text
from game.journey.progress import JourneyProgress
from game.journey.stops import stops
from game.journey.words import progress_words
from game.league.words import progress_words as league_words
from game.modes.daily import begun
from game.scenes.menu.plates import News
from game.storage.matches import is_league
from game.storage.store import Store


def news_of(store: Store) -> News:
    progress = JourneyProgress(store.journey.attempts, store.person.id if store.person else "")
    return News(
        journey=progress_words(progress),
        picture=stops()[progress.reached].picture,
        league=league_words(store.league.of(store.person.id) if store.person else ()),
        match=_match(store),
        person=store.person,
        others=tuple(profile for profile in store.profiles.all() if profile != store.person),
        daily=_daily(store),
        learn=(_("Lessons, puzzles and practice"), _puzzle_streak(store)),
    )


def with_career(news: News, store: Store) -> News:
    """It is read in the background, so it comes a little later than the rest."""
    career = store.career(news.person.id) if news.person else None
    if not (career and news.person) or career is news.career:
        return news
    book, unseen = store.practice.of(news.person.id), store.unseen_games(news.person.id)
    status, puzzle_streak = news.learn
    if due := len(book.due(today())):
        status = ngettext("{n} exercise for today", "{n} exercises for today", due).format(n=due)
    elif unseen:
        status = _("New games to check")
    news = news._replace(career=career, learn=(status, puzzle_streak))
    rank, rating = rank_text(career.rating), career.rating
    return news._replace(rank=f"{round(rating.value)} · {rank}" if rating else rank)


def _match(store: Store) -> str:
    if not (match := store.matches.current()):
        return ""
    record = match.record
    rules = store.house_rules.name_of(record.rules) or rules_title(record.rules)
    if store.journey.is_open(record.id):
        rules = _("The journey")
    elif is_league(record.id):
        rules = _("The League")
    names = ", ".join(short_names(record.seats))
    return " · ".join((game_of_match(record.games_dealt, record.goal), rules, names))


def _daily(store: Store) -> tuple[str, str]:
    played = store.progress.daily_days
    days = streak(played, today(), store.progress.flown_over(today()))
    status = _("Played today") if today() in played else _("Not played yet")
    ids = (begun(store, today(), preset) for preset in DAILY_PRESETS)
    if any(map(store.is_open, filter(None, ids))):
        status = _("In progress")
    return status, streak_text(days) if days else ""


def _puzzle_streak(store: Store) -> str:
    progress = store.progress
    days = streak(progress.puzzle_days, today(), progress.flown_over(today()))
    return streak_text(days) if days else ""
