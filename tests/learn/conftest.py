import pytest

from game.ai import search
from game.ai.coach import hints, odds


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    """The same search on a small budget. What it is worth at full effort is measured elsewhere."""
    for module in (search, hints):
        monkeypatch.setattr(module, "affordable_effort", lambda: 0.004)
    monkeypatch.setattr(odds, "_DEALS", 20)
