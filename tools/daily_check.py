"""Count the days on which the whole standard field scores the same with today's deal."""

import argparse
from datetime import date, timedelta

from game.ai.field import field_game
from game.engine.daily import DAILY_PRESETS, daily_hands, daily_shuffles, occasion_of
from game.engine.record import Game, Record, Seat
from game.engine.rules import PRESETS
from game.league.divisions import member
from game.modes.daily import LEVEL
from game.modes.seating import against_bots
from game.session.fields import SEAT
from game.standing.par import STANDARD_FIELD, FieldGame


def field_of(day: date, preset: str, first_shuffle: bool) -> list[FieldGame]:
    hands = next(daily_shuffles(day, preset)) if first_shuffle else daily_hands(day, preset)
    seats = against_bots(Seat("Person"), SEAT, [LEVEL] * 3)
    record = Record(PRESETS[preset], seats, (Game(hands),), occasion=occasion_of(day, preset))
    return [field_game(record, SEAT, key, member(key).seat) for key in STANDARD_FIELD]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=DAILY_PRESETS, default="classic")
    parser.add_argument("--start", type=date.fromisoformat, default=date(2027, 1, 1))
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--first-shuffle", action="store_true", help="choose nothing, to compare")
    args = parser.parse_args()
    days = (args.start + timedelta(days) for days in range(args.days))
    fields = [field_of(day, args.rules, args.first_shuffle) for day in days]
    tied = [field for field in fields if len({game.points for game in field}) == 1]
    all_won = sum(field[0].place == 1 for field in tied)
    wins = [game.place == 1 for field in fields for game in field]
    print(f"{len(fields)} days: all lose alike on {len(tied) - all_won}, and all win on {all_won}")
    print(f"The field wins {sum(wins) / len(wins):.0%} of its games")


if __name__ == "__main__":
    main()
