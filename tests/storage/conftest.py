from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from game.engine.record import Seat
from game.engine.rules import PRESETS
from game.storage.history import Filter
from game.storage.store import Store
from tools.sample_games import sample_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEATS = (Seat("Lan", profile="lan"), Seat("Minh", profile="minh"), Seat("Bà Tư", "hard"))


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Nguyễn Văn Ánh"


@pytest.fixture
def launch(home):
    """Open the store as a new run would, closing the runs before unless `alongside`."""
    stores = []

    def launch(alongside=False):
        if not alongside:
            for store in stores:
                store.close()
        stores.append(Store(home))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


def match(games=1, seed=0, seats=SEATS, rules="northern"):
    """Northern rules have no instant wins, so every game has moves."""
    return sample_match(PRESETS[rules], seats, games, Random(seed))


@contextmanager
def full_disk(store):
    """No file may grow, for SQLite as for Python."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    store.history.count(Filter())  # lets the background finish
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
        store.history.count(Filter())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def troubles(store):
    return [(notice.trouble.name, notice.subject.name) for notice in store.take_notices()]
