"""Seats and standings, written out by hand."""

from fractions import Fraction

import pytest

from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.evening.lineup import changes, dealt, next_lineup, swapped, with_real_cards, with_tables
from game.evening.model import Evening, Rotation, ScoredGame
from game.evening.standing import standing
from game.modes.evening_words import changes_text

RULES = PRESETS["southern"]


def evening_of(people, phones="", tables=1, **fields):
    evening = with_tables(Evening("an-evening", 0, RULES, **fields), tables)
    for person in people:
        evening = evening.with_guest(person, on_phone=person in phones)
    return evening


def seats_of(people):
    return tuple(Seat(person, profile=person) for person in people if person)


def played(evening, *orders, points=(3, 1, -1, -3)):
    """Deal, and finish each table in that order."""
    evening = dealt(evening, [seats_of(table) for table in next_lineup(evening).tables])
    for number, order in enumerate(orders):
        table = evening.tables[number]
        places = tuple(order.index(seat.profile) + 1 for seat in table.seats)
        scores = tuple(points[place - 1] for place in places)
        game = ScoredGame(table.seats, scores, places, RULES, number, match=table.match)
        evening = evening.with_game(game).with_game(game)
    return evening


def picture(evening):
    lineup = next_lineup(evening)
    tables = ("".join(person or "-" for person in table) for table in lineup.tables)
    return f"{' '.join(tables)} | {''.join(lineup.bench)}"


@pytest.mark.parametrize(
    ("rotation", "after"),
    [
        (Rotation.LAST, "abed | fc"),
        (Rotation.WINNER, "aecd | fb"),
        (Rotation.TURNS, "ebcd | fa"),
        (Rotation.HOST, "abcd | ef"),
    ],
)
def test_who_gets_up(rotation, after):
    assert picture(played(evening_of("abcdef", rotation=rotation), "badc")) == after


def test_taking_turns_gives_everyone_as_many_games():
    evening = evening_of("abcdef", rotation=Rotation.TURNS)
    for _ in range(12):
        evening = played(evening, sorted(next_lineup(evening).seated))
    assert [row.games for row in standing(evening)] == [8] * 6


def test_the_next_deal_follows_a_correction_a_departure_and_the_host():
    evening = played(evening_of("abcdef"), "abcd")
    assert changes(evening) == [("e", "d")]
    assert changes(evening.corrected(0, places=(4, 1, 2, 3))) == [("e", "a")]
    assert changes(evening.corrected(0, struck=True)) == []
    assert picture(evening.with_guest("b", here=False).with_guest("g")) == "aecf | gd"
    assert picture(swapped(evening, "d", "a")) == "dbce | fa"


def test_winners_move_up_and_losers_down():
    evening = evening_of("abcdefghijkl", "abcdefghijkl", tables=3)
    assert picture(evening) == "adgj behk cfil | "
    assert picture(played(evening, "adgj", "behk", "cfil")) == "adgb jehc kfil | "


def test_those_on_the_laptop_share_a_table():
    assert picture(evening_of("abcdef", "cdef", tables=2)) == "abe- cdf- | "
    assert picture(evening_of("abcdefg", "fg", tables=2)) == "aceb g-f- | d"


def test_one_lucky_game_does_not_win_the_night_and_the_bench_costs_nothing():
    evening = evening_of("abcd", rotation=Rotation.HOST)
    for order in ("abcd", "bacd", "abcd", "bacd", "abdc"):
        evening = played(evening, order, points=(3, 2, 1, 0))
    evening = swapped(evening.with_guest("e").with_guest("f"), "e", "a")
    rows = standing(played(evening, "ebcd", points=(3, 2, 1, 0)))
    assert [(row.person, row.place, row.games, row.points) for row in rows] == [
        ("a", 1, 5, 13),
        ("b", 2, 6, 14),
        ("e", 3, 1, 3),
        ("c", 4, 6, 5),
        ("d", 5, 6, 1),
        ("f", 0, 0, 0),
    ]
    assert (rows[2].average, rows[2].made_up) == (Fraction(2), 2)


def test_head_starts_and_adjustments_are_points_but_not_games():
    evening = played(evening_of("abcd").with_guest("d", head_start=5), "abcd")
    evening = evening.with_game(ScoredGame(seats_of("a"), (-10,), (), RULES))
    assert [(row.person, row.games, row.points) for row in standing(evening)] == [
        ("d", 1, 2),
        ("b", 1, 1),
        ("c", 1, -1),
        ("a", 1, -7),
    ]


@pytest.mark.parametrize(
    ("phones", "orders", "after", "said"),
    [
        ("abcdefgh", "aceg bdfh", "aceb gdfh", "b moves up"),
        ("abcdefh", "aceg bdfh", "aceb gdfh", "b moves up"),  # The laptop goes down with g.
        ("abcdfh", "aceg bdfh", "abeg cdfh", "b moves up, and g stays with the laptop"),
        ("abdfh", "aceg bdfh", "aceg bdfh", "b cannot move up, as g stays with the laptop"),
        ("acefgh", "aceg bdfh", "aceg bdfh", "b stays with the laptop, and cannot move up"),
    ],
)
def test_a_winner_moves_up_without_parting_those_on_the_laptop(phones, orders, after, said):
    evening = played(evening_of("abcdefgh", phones, tables=2), *orders.split())
    assert picture(evening) == f"{after} | "
    assert changes_text(evening, lambda person: Seat(person, profile=person)) == said


def test_someone_on_the_laptop_goes_down_alone_to_real_cards():
    evening = with_real_cards(evening_of("abcdefgh", "abcdfh", 2), 1, True)
    assert picture(played(evening, "aceg", "bdfh")) == "aceb gdfh | "


def test_a_winner_passes_the_laptop_by_a_newcomers_seat_or_a_free_one():
    evening = played(evening_of("abcdef", "bdef", tables=2), "aec", "bdf")
    evening = evening.with_guest("e", here=False)
    assert picture(evening) == "acb- -df- | "
    assert picture(evening.with_guest("g", on_phone=True)) == "acb- gdf- | "
