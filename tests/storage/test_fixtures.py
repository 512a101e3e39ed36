"""Files written in each released format must go on being read. Never regenerate them."""

import shutil

from game.storage.history import Filter
from game.storage.record_file import read_record
from tests.storage.conftest import FIXTURES, troubles
from tests.storage.test_documents import assert_everything


def test_a_data_folder_in_format_1_is_read(launch, home):
    shutil.copytree(FIXTURES / "home-1", home)
    store, record = launch(), read_record(FIXTURES / "record-1.json")
    assert_everything(store)
    assert store.current_match().games == record.games[1:]
    assert store.unfinished_record("example") == record
    (game,) = store.history.games(Filter())
    assert store.history.record_of(game.id).games == record.games[:1]
    assert store.history.statistics("a1").total.points == game.standings[0].points == 14
    assert troubles(store) == []


def test_a_game_stored_in_format_1_is_still_recognised(launch, home):
    shutil.copytree(FIXTURES / "home-1", home)
    store = launch()
    store.save_match(read_record(FIXTURES / "record-1.json")._replace(id="opened again"))
    assert store.history.count(Filter()) == 1
