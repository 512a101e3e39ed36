from random import Random

import pytest


@pytest.fixture(autouse=True)
def _fixed_chance(monkeypatch):
    rng = Random(7)
    monkeypatch.setattr("game.session.match.randomness", lambda: rng)
