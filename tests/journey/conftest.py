from random import Random

import pytest

from tests.storage.conftest import home, launch

__all__ = ["home", "launch"]


@pytest.fixture(autouse=True)
def _the_same_deals(monkeypatch):
    """An instant win would otherwise upset a test now and then."""
    rng = Random(1)
    monkeypatch.setattr("game.session.match.randomness", lambda: rng)
