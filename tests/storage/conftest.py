import json
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from game.cli.main import main
from game.engine.record import Seat, Stakes
from game.engine.record_json import check_record, record_from_json, record_to_json
from game.engine.rules import PRESETS
from game.storage.history import Filter
from game.storage.json_file import read_json
from game.storage.store import Store
from tools.sample_games import sample_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEATS = (Seat("Lan", profile="lan"), Seat("Minh", profile="minh"), Seat("Bà Tư", "hard"))
FOUR = [{"name": name} for name in "ABCD"]


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Nguyễn Văn Ánh"


@pytest.fixture
def launch(home):
    """Open the store as a new run would, closing the runs before unless `alongside`."""
    stores = []

    def launch(folder=home, alongside=False):
        for store in stores:
            if store.folder == folder and not alongside:
                store.close()
        stores.append(Store(folder))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def command(home, capsys, monkeypatch):
    """Runs `tienlen` on a data folder, and gives its exit code, output and complaints."""

    def command(*arguments, folder=home):
        monkeypatch.setenv("TIENLEN_HOME", str(folder))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return command


def match(games=1, seed=0, seats=SEATS, rules="northern"):
    """Northern rules have no instant wins, so every game has moves."""
    return sample_match(PRESETS[rules], seats, games, Random(seed))


def rated_match(*arguments, **more):
    return match(*arguments, **more)._replace(stakes=Stakes.RATED)


def one_game(hands, moves, name="a", seats=FOUR, stakes="rated", **notes):
    game = {"hands": hands, "leader": 0, "moves": moves, "salt": name, **notes}
    rules = {"preset": "southern", "scoring": "count"}
    header = {"format": 1, "id": name, "stakes": stakes, "rules": rules, "seats": seats}
    return record_from_json(header | {"games": [game]})


def lans(name, moves=1, stakes="rated"):
    """She wins with her first move."""
    seats = [{"name": "Lan", "profile": "lan"}, {"name": "Linh", "bot": "easy"}]
    return one_game(["3S", "4S"], [[0, "3S"]][:moves], name, seats, stakes)


def after(earlier, record):
    """The record, with another match's games as its first sitting."""
    return record._replace(earlier=check_record(record_to_json(earlier)).sittings)


def read_record(path):
    return record_from_json(read_json(path))


def counted(store):
    return store.history.count(Filter())


@contextmanager
def full_disk(store):
    """No file may grow, for SQLite as for Python."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    store.data.wait()
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
        store.data.wait()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def troubles(store):
    return [(notice.trouble.name, notice.subject.name) for notice in store.take_notices()]


def standings_from_version_2():
    """What its `stats` printed for `home-2-busy`, less the games left with help."""
    printed = json.loads((FIXTURES / "home-2-busy.json").read_bytes())
    for player in printed["players"]:
        player["abandoned"] -= {"Lan": 1, "Bà Ngoại": 2, "Minh": 2}[player["name"]]
    return printed
