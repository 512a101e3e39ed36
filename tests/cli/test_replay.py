import json

import pytest

from game.cli.main import main
from tests.storage.conftest import FIXTURES

GAME = {"hands": ["3S 4S 5D KH", "6C 6D 9S 2S"], "moves": [[0, "3S 4S 5D"], [1, "pass"], [0, "KH"]]}
RECORD = {"format": 1, "rules": {"preset": "southern", "scoring": "count"}, "games": [GAME]}
RESULT = {
    "games": [{"finished": True, "winner": 0, "scores": [10, -10]}],
    "totals": [10, -10],
    "players": [{"name": "", "total": 10}, {"name": "", "total": -10}],
}


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(*texts, flags=("--json",), encoding="utf-8"):
        paths = [tmp_path / f"{number}.json" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding=encoding)
        code = main(["replay", *flags, *map(str, paths)])
        out, err = capsys.readouterr()
        return code, out.splitlines(), err.splitlines()

    return replay


def test_loosely_typed_cards_in_utf_16_read_the_same(replay):
    loose = json.dumps(RECORD, indent=1).replace("3S 4S 5D", " 5♦️,4s  3♠").replace("\n", "\r\n")
    assert replay(loose, encoding="utf-16") == (0, [json.dumps(RESULT)], [])


def test_each_file_gets_its_line_and_any_refusal_exits_2(replay):
    illegal = RECORD | {"games": [GAME | {"moves": [[0, "3S 4S 5D"], [1, "6C 6D"]]}]}
    code, out, err = replay(json.dumps(illegal), '{"a": 1, "a": 1}', json.dumps(RECORD))
    assert code == 2
    assert list(map(json.loads, out)) == [
        {"error": "game 1, move 2: 6C 6D cannot answer a run of three", "game": 1, "move": 2},
        {"error": 'duplicate key "a"', "game": None, "move": None},
        RESULT,
    ]
    assert len(err) == 2
    assert err[1].endswith('1.json: duplicate key "a"')


def test_an_unfinished_game_has_no_winner_and_scores_nothing(replay):
    _, (line,), _ = replay(json.dumps(RECORD | {"games": [{"hands": GAME["hands"]}, GAME]}))
    unfinished = {"finished": False, "winner": None, "scores": None}
    assert json.loads(line) == RESULT | {"games": [unfinished, *RESULT["games"]]}


def test_results_are_printed_for_people(capsys):
    assert main(["replay", str(FIXTURES / "record-1.json")]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  Game 1: Ánh wins (Ánh +14, Minh -10, Bà Tư -4)",
        "  Game 2: unfinished after 5 moves",
        "  Totals: Ánh +14, Minh -10, Bà Tư -4",
    ]


def test_a_name_cannot_drive_the_terminal(replay):
    seats = [{"name": "\x1b[2J\nLan"}, {"name": "Minh"}]
    _, out, _ = replay(json.dumps(RECORD | {"seats": seats}), flags=())
    assert len(out) == 3
    assert all(line.isprintable() for line in out)


def test_earlier_sittings_count_and_totals_go_by_the_last_seats(tmp_path, capsys):
    won = {"hands": ["3S", "4S"], "moves": [[0, "3S"]]}
    earlier = {"seats": [{"name": "An"}, {"name": "Bình"}], "games": [won] * 3}
    record = {"format": 1, "earlier": [earlier], "seats": [{"name": "Chi"}, {"name": "An"}]}
    (path := tmp_path / "joined.json").write_text(json.dumps(record | {"games": [won]}))
    assert main(["replay", "--json", str(path)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (len(found["games"]), found["totals"]) == (4, [1, 2])
    assert [(*player.values(),) for player in found["players"]] == [
        ("An", 2),
        ("Bình", -3),
        ("Chi", 1),
    ]
