"""Missing or damaged weights are named, and never pass for the level that needs them."""

import io
import json
import shutil
import sys

import pytest

from game.ai import trials, values, weights
from game.ai.coach.hints import quick_hints
from game.ai.levels import LEVELS, choose, playing_level
from game.ai.protocol import request_of
from game.cli.main import main
from game.engine.record_json import record_to_json
from game.engine.view import legal_moves
from tests.ai.games import position
from tests.table.playing import written

HANDS = ["3S 7D 9C KH", "4S 8D QC"]


@pytest.fixture(params=["missing", "cut short", "empty"])
def spoiled(request, tmp_path, monkeypatch):
    folder = shutil.copytree(weights.FOLDER, tmp_path / "weights")
    file = folder / "value.bin"
    file.write_bytes(file.read_bytes()[: 0 if request.param == "empty" else -9])
    if request.param == "missing":
        file.unlink()
    monkeypatch.setattr(weights, "FOLDER", folder)
    for loader in (values.value_network, trials._clues, trials._quick_rows):
        loader.cache_clear()
    return file


def test_the_weights_are_under_six_megabytes():
    assert sum(file.stat().st_size for file in weights.FOLDER.iterdir()) < 6_000_000


def test_sound_weights_play_every_level():
    assert (
        tuple(playing_level(level, position("classic", HANDS).rules) for level in LEVELS) == LEVELS
    )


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
