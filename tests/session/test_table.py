"""A table stands by itself: with no window, and beside others."""

import subprocess
import sys

from game.engine.replay import final_state
from game.session.mode import Mode
from game.session.table import Table
from game.session.worker import InlineWorker
from game.storage.settings import Settings
from tests.session.records import dealt


def run(tables, worker, until):
    for _ in range(2000):
        if until():
            return
        worker.poll()
        for table in tables:
            table.advance(5)
    raise AssertionError("the tables never got there")


def test_tables_that_share_a_worker_each_play_their_own_game():
    worker = InlineWorker()
    records = dealt("classic", "bbb"), dealt("big-two", "bbbb", 2), dealt(who="pb", leader=0)
    records += (dealt(who="bb", seed=3),)
    *playing, waiting, closed = tables = [Table(Mode(r), worker, Settings()) for r in records]
    closed.close()
    run(tables, worker, lambda: all(table.host.finished_record() for table in playing))
    for table, record in zip(playing, records, strict=False):
        game = table.host.match.game
        assert game.hands == record.games[0].hands
        assert final_state(record.rules, game).over
    assert not waiting.host.match.game.moves
    assert not closed.host.match.game.moves
    assert not worker.recent_errors


def test_a_table_plays_a_game_with_no_window():
    script = f"""
import sys
from {__name__} import *
worker = InlineWorker()
table = Table(Mode(dealt(who="bb")), worker, Settings())
run([table], worker, table.host.finished_record)
assert not {{"pygame", "game.router"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
