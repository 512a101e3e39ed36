import pytest

from game.ai import search


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    """The same search on a small budget. What it is worth at full effort is measured elsewhere."""
    monkeypatch.setattr(search, "affordable_effort", lambda: 0.004)
