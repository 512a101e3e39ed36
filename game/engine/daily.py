"""The deal of the day. It depends on the date alone, so everyone gets it with no network."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import sha256
from itertools import count

from game.engine.cards import Cards
from game.engine.instant import instant_winner
from game.engine.layouts import layout_at, layout_count
from game.engine.rules import PRESETS

DAILY_PRESETS = ("classic", "southern")
_SIZES = (13, 13, 13, 13)
_PREFIX = "daily:"


def daily_hands(day: date, preset: str = "classic") -> tuple[Cards, ...]:
    """Four hands, none an instant win. SHA-256, unlike `random`, is the same in every Python."""
    occasion = occasion_of(day, preset)
    digests = (sha256(f"{occasion}:{attempt}".encode()).digest() for attempt in count())
    numbers = (int.from_bytes(digest, "big") % layout_count(_SIZES) for digest in digests)
    deals = (layout_at(number, _SIZES) for number in numbers)
    return next(hands for hands in deals if not instant_winner(hands, PRESETS[preset]))


def occasion_of(day: date, preset: str = "classic") -> str:
    return f"{_PREFIX}{day}:{preset}".removesuffix(":classic")


def day_of(occasion: str) -> date | None:
    """The day that a record's occasion names, if it is a daily deal."""
    if not occasion.startswith(_PREFIX):
        return None
    try:
        return date.fromisoformat(occasion.removeprefix(_PREFIX).removesuffix(":southern"))
    except ValueError:
        return None


def streak(played: Collection[date], today: date, excused: Collection[date] = ()) -> int:
    """Days played in a row. Today's deal may still be waiting without breaking the streak."""
    days, day = 0, today
    while day in played or day in excused or day == today:
        days, day = days + (day in played), day - timedelta(days=1)
    return days


def longest_streak(played: Collection[date], excused: Collection[date] = ()) -> int:
    longest = run = previous = 0
    for day in sorted({*played, *excused}):
        run = (run if day.toordinal() == previous + 1 else 0) + (day in played)
        longest, previous = max(longest, run), day.toordinal()
    return longest
