"""What the menu says of the match to continue, and of today's deal."""

from datetime import datetime

from game.cast import short_names
from game.engine.daily import streak
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.i18n.learn.daily import outcome_text
from game.i18n.scores import game_of_match
from game.storage.store import Store


def match_news(store: Store) -> str:
    record = store.current_match()
    if record is None:
        return ""
    rules = store.house_rules.name_of(record.rules) or rules_title(record.rules)
    names = ", ".join(short_names(record.seats))
    return " · ".join((game_of_match(record.games_dealt, record.goal), rules, names))


def daily_news(store: Store) -> str:
    results, day = store.progress.daily, datetime.now().astimezone().date()
    result, days = results.get(day), streak(results, day)
    words = (
        outcome_text(result.place == 1, result.cards_left)
        if result
        else _("The same cards for everyone")
    )
    run = ngettext("{n} day in a row", "{n} days in a row", days).format(n=days)
    return f"{words} · {run}" if days else words
