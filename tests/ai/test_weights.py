"""Missing or damaged weights are named, and never pass for the level that needs them."""

import io
import json
import sys

import pytest

from game.ai import weights
from game.ai.coach.hints import quick_hints
from game.ai.kernel import features
from game.ai.levels import LEVELS, choose, playing_level
from game.ai.protocol import request_of
from game.cli.main import main
from game.engine.record_json import record_to_json
from game.engine.rules import PRESETS
from game.engine.view import legal_moves
from tests.ai.games import position
from tests.session.records import written

HANDS = ["3S 5C 7D 9C JD KH 2S", "4S 4C 6D 6H 8D 10S 10C QC AS"]


SPOILERS = {
    "missing": None,
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-9],
    "one bit changed": lambda data: data[:-900] + bytes([data[-900] ^ 1]) + data[-899:],
    "of other facts": lambda data: data[:8] + b"fact" + data[12:],
}


@pytest.fixture(params=SPOILERS)
def spoiled(request, tmp_path, monkeypatch):
    file = tmp_path / "flat.bin"
    if spoil := SPOILERS[request.param]:
        file.write_bytes(spoil((weights.FOLDER / file.name).read_bytes()))
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    weights.layers_of.cache_clear()
    return file


def test_the_weights_are_under_six_megabytes():
    assert sum(file.stat().st_size for file in weights.FOLDER.iterdir()) < 6_000_000


def test_facts_that_a_file_does_not_know_have_no_weight(tmp_path, monkeypatch):
    known, width = features.FACTS - 24, 128  # all but the last kind
    later = (width // 2 + 34) * 32 + 130
    with monkeypatch.context() as older:
        older.setattr(weights, "FACTS", known)
        weights.write_weights(tmp_path / "flat.bin", width, b"\7\0" * (known * width + later))
    numbers = list(weights.numbers_of("flat", tmp_path)[1])
    assert numbers == [7] * (known * width) + [0] * (24 * width) + [7] * later


def test_sound_weights_play_every_level():
    for rules in PRESETS.values():
        assert tuple(playing_level(level, rules) for level in LEVELS) == LEVELS


def test_the_table_is_told_who_will_really_play(spoiled):
    view = position("classic", HANDS)
    playing = [playing_level(level, view.rules) for level in LEVELS]
    assert playing == ["easy", "normal", "normal", "normal"]
    with pytest.raises(weights.WeightsError, match=spoiled.name):
        choose("expert", view, 0, 0.002)
    assert quick_hints(view)[0].move in legal_moves(view)


@pytest.mark.parametrize(
    "command", ["bot --level hard", "arena --jobs 1 hard easy", "review --seat 0 game.json"]
)
def test_each_command_names_the_file(spoiled, command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    record = record_to_json(written(HANDS, [(0, "3S")], leader=0))
    (tmp_path / "game.json").write_text(json.dumps(record), "utf-8")
    monkeypatch.setattr(
        sys, "stdin", io.StringIO(json.dumps(request_of(position("classic", HANDS))))
    )
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert spoiled.name in line
