"""The trainer teaches the network that the game then reads."""

import sys
from itertools import islice

import pytest

from game.ai import weights
from game.ai.kernel.playout import Player
from tools.compile_kernel import has_compiler

pytest.importorskip("numpy", reason="the trainer needs the `tools` extra")
if sys.platform != "linux" or not has_compiler():
    pytest.skip("the trainer needs a C compiler, on Linux", allow_module_level=True)

import numpy as np

from tools.train.learner import BATCH, Learner
from tools.train.selfplay import SelfPlay
from tools.train.tables import games


def test_the_game_reads_back_what_the_trainer_was_taught(tmp_path, monkeypatch):
    learner = Learner(128, 1)
    tables = games(["flat"], learner.layers, 1, tables=5)
    self_play, first = SelfPlay(learner, 1), []
    for game, player in islice(tables, 8):
        first.append(game.copy())
        self_play.play(game, player)
    cases = []
    for game in first:
        outlook = Player(learner.layers, game.ruleset, game.players).outlook
        outlook.describe_position(game)
        outlook.describe_move(game, game.moves(True)[0])
        cases.append(outlook.facts[: outlook.end])
    chances = [0.2, 0.9] * 4
    targets = np.array([[chance, 0, 1, 1] for chance in chances] * (BATCH // 8), np.float32)
    for step in range(120):
        misses = learner.learn(
            cases * (BATCH // 8), targets, 0.002 * min(step / 20, 1.02 - step / 120)
        )
    assert abs(misses).max() < 0.05

    learner.export(tmp_path / "flat.bin")
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    layers = weights.layers_of.__wrapped__("flat")
    for game, chance in zip(first, chances, strict=True):
        player = Player(layers, game.ruleset, game.players)
        player.look(game)
        player.rate(game, game.moves(True)[0])
        assert player.chance == pytest.approx(chance, abs=0.05)
