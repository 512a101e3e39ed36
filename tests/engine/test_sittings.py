"""What a record holds beyond deals and moves: seatings, stand-ins and how hands are held."""

import pytest

from game.engine.record import Seat
from game.engine.record_json import check_record, record_from_json, record_to_json
from game.engine.replay import RecordError
from game.storage.json_file import parse_json
from game.storage.record_file import record_bytes

LAN, MINH, ANH = ({"name": name} for name in ("Lan", "Minh", "Ánh"))
FIRST_WINS = {"hands": ["3S", "4S"], "moves": [[0, "3S"]]}
THIRD_WINS = {"hands": ["4S", "5S", "3S"], "moves": [[2, "3S"]]}


def match(**keys):
    return {"format": 1, "seats": [LAN, MINH], "games": [FIRST_WINS]} | keys


def test_scores_follow_the_players_through_a_change_of_seats():
    earlier = [{"seats": [LAN, MINH], "games": [FIRST_WINS, FIRST_WINS]}]
    checked = check_record(match(earlier=earlier, seats=[MINH, ANH, LAN], games=[THIRD_WINS]))
    sheet = checked.sheet
    assert [player.name for player in sheet.players] == ["Lan", "Minh", "Ánh"]
    assert [row.scores for row in sheet.rows] == [(1, -1, None), (1, -1, None), (2, -1, -1)]
    assert (sheet.totals, sheet.places, sheet.seated) == ((4, -3, -1), (1, 3, 2), (1, 2, 0))
    assert checked.record.games_dealt == 3
    assert record_from_json(record_to_json(checked.record)) == checked.record


def test_seats_of_one_name_keep_their_own_scores():
    assert check_record(match(seats=[LAN, LAN])).sheet.totals == (1, -1)


def test_a_fault_in_an_earlier_sitting_refuses_the_record():
    with pytest.raises(RecordError, match="earlier sitting, game 1, move 1"):
        check_record(match(earlier=[{"games": [FIRST_WINS | {"moves": [[1, "4S"]]}]}]))


@pytest.mark.parametrize(
    ("stand_ins", "credited"),
    [([[1, "hard"]], Seat("Lan")), ([[1, "hard"], [3, "hard"]], Seat("Lan", "hard"))],
)
def test_a_game_is_credited_to_whoever_made_most_of_the_moves(stand_ins, credited):
    moves = [[0, "3S"], [1, "pass"], [0, "9S"]]
    game = {"hands": ["3S 9S", "4S"], "moves": moves, "stand_ins": stand_ins}
    record = record_from_json(match(games=[game]))
    assert record.games[0].played_by(record.seats) == (credited, Seat("Minh"))
    assert record_to_json(record)["games"][0]["stand_ins"] == stand_ins


def test_an_arrangement_is_kept_in_its_order():
    record = record_from_json(
        match(games=[{"hands": ["3S 4S 9H", "5S"], "held": ["9H 3S|4S", ""]}])
    )
    assert record_to_json(record)["games"][0]["held"] == ["9H 3S | 4S", ""]


@pytest.mark.parametrize("other", [7, "soon", [["x"], 3], ["3S 3S", "?"]])
def test_another_programs_use_of_these_keys_is_ignored(other):
    game = FIRST_WINS | {"held": other, "stand_ins": other}
    assert record_from_json(match(earlier=other, games=[game])) == record_from_json(match())


@pytest.mark.parametrize("data", [match(seats=None, games=[]), match(earlier=[{"games": []}])])
def test_a_sitting_with_no_games_and_no_seats_opens_again_once_written(data):
    record = record_from_json(data)
    assert record_from_json(record_to_json(record)) == record
    assert record_from_json(parse_json(record_bytes(record))) == record
