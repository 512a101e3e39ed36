"""The deal of the day. It depends on the date alone, so everyone gets it with no network."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from functools import lru_cache
from hashlib import sha256
from itertools import count
from operator import mul

from game.engine.cards import ACE, TWO, Cards, parse_cards, rank_counts
from game.engine.instant import instant_winner
from game.engine.layouts import layout_at, layout_count
from game.engine.rules import PRESETS

DAILY_PRESETS = ("classic", "southern")
_SIZES = (13, 13, 13, 13)
_PREFIX = "daily:"
_LEAD = 70  # in `_worth`. Changing either changes every Classic deal.
_KEYS = parse_cards("3S 2H")  # the first lead, and the single that no other beats
_RUNS = [slice(low, low + size) for size in range(TWO, 2, -1) for low in range(TWO + 1 - size)]


@lru_cache(maxsize=4)
def daily_hands(day: date, preset: str = "classic") -> tuple[Cards, ...]:
    """Four hands, none an instant win. The first is the person's.

    Classic pays only the winner, and most hands lose to three Hard bots however they are played.
    It therefore takes the first shuffle in which one hand is clearly best, and that is theirs.
    """
    for hands in daily_shuffles(day, preset):
        if preset != "classic":
            break
        worth = list(map(_worth, hands))
        *_others, second, best = sorted(worth)
        if best - second >= _LEAD:
            seat = worth.index(best)
            return hands[seat:] + hands[:seat]
    return hands


def is_daily_deal(hands: tuple[Cards, ...], day: date, preset: str) -> bool:
    """Earlier versions dealt the first shuffle, and a game that was begun there still counts."""
    return hands in (daily_hands(day, preset), next(daily_shuffles(day, preset)))


def daily_shuffles(day: date, preset: str = "classic") -> Iterator[tuple[Cards, ...]]:
    """SHA-256, unlike `random`, is the same in every Python."""
    occasion = occasion_of(day, preset)
    digests = (sha256(f"{occasion}:{attempt}".encode()).digest() for attempt in count())
    numbers = (int.from_bytes(digest, "big") % layout_count(_SIZES) for digest in digests)
    deals = (layout_at(number, _SIZES) for number in numbers)
    return (hands for hands in deals if not instant_winner(hands, PRESETS[preset]))


def _worth(hand: Cards) -> int:
    """Its ranks, 2s and keys, less the turns that it takes. Low singles are the hardest to shed.

    It asks no bot, so that a stronger bot cannot change the day's cards.
    """
    held = rank_counts(hand)
    worth = sum(map(mul, held, count())) + 7 * held[TWO] + 15 * (hand & _KEYS).bit_count()
    turns = 0
    for run in _RUNS:
        while 0 not in (cards := held[run]) and cards.count(1) >= 2:
            held[run] = [each - 1 for each in cards]
            turns += 1
    turns += len(held) - held.count(0)
    return worth - 12 * turns - 8 * held[:ACE].count(1)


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
