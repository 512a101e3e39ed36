"""The trainer's C arithmetic and the game's whole numbers are the same network."""

import sys

import pytest

from game.ai import values as network
from game.ai import weights
from game.ai.kernel.features import FACTS, describe
from tools.compile_kernel import has_compiler

pytest.importorskip("numpy", reason="the trainer needs the `tools` extra")
if sys.platform != "linux" or not has_compiler():
    pytest.skip("the trainer needs a C compiler, on Linux", allow_module_level=True)

from tools.train.learner import Learner
from tools.train.selfplay import play
from tools.train.tables import Tables


def test_the_game_chooses_as_the_trainer_does_with_the_weights_it_wrote(tmp_path, monkeypatch):
    learner, tables = Learner(1), Tables(1)
    untrained = learner.fields["last"].copy()
    for _ in range(10):
        play(learner, tables.next_game(), with_forced_moves=True)
        learner.update(0.001)
    assert (learner.fields["last"] != untrained).any()
    learner.export(tmp_path)
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    monkeypatch.setattr(network, "value_network", network.cache(network._Network))
    for _ in range(30):
        game = tables.next_game()
        moves = game.moves(True)
        pick = learner.decide(describe(game, moves, list(range(FACTS))), 0, 0, 0, 0, 0.0, 0.0)
        chances = [value.chance for value in network.values_of(game, moves)]
        assert chances[pick] == pytest.approx(max(chances), abs=0.001)
