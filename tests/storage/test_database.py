"""The database through damage, locks, errors and migrations."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.scenes.notices import notice_text
from game.storage import database
from game.storage.history import Filter
from game.storage.schema import MIGRATIONS
from tests.storage.conftest import full_disk, match, troubles
from tools.sample_games import cut_short

NEXT = "ALTER TABLE games ADD COLUMN mood TEXT; UPDATE games SET mood = 'good'"


def scramble_pages(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


def run_sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(statement)

    return damage


DAMAGE = {
    "junk": lambda path: path.write_bytes(b"not a database" * 99),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "scrambled": scramble_pages,
    "table dropped": run_sql("DROP TABLE records"),
    "text damaged": run_sql("UPDATE records SET standings = CAST(x'ff' AS TEXT)"),
    "row damaged": run_sql("UPDATE records SET standings = '[[1'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_no_game_is_lost(launch, home, damage):
    store = launch()
    store.save_match(match(3))
    store.save_match(cut_short(match(seed=1), 2))
    store = launch()
    DAMAGE[damage](home / "history.sqlite")
    damaged = (home / "history.sqlite").read_bytes()
    assert len(store.history.games(Filter())) == 3
    assert len(store.unfinished_matches()) == 2
    assert troubles(store) == [("RESTORED", "HISTORY")]
    (aside,) = (home / "damaged").iterdir()
    assert aside.read_bytes()[100:] == damaged[100:]  # the header counts transactions


def test_a_damaged_twin_is_made_again_and_can_then_restore(launch, home):
    launch().save_match(match(2))
    store = launch()
    scramble_pages(home / "last-good" / "history.sqlite")
    store.save_match(match(seed=1))
    store = launch()
    (home / "history.sqlite").unlink()
    assert store.history.count(Filter()) == 3


def test_with_both_copies_damaged_history_starts_again(launch, home):
    launch().save_match(match(2))
    store = launch()
    for path in list(home.rglob("history.sqlite")):
        scramble_pages(path)
    assert store.history.count(Filter()) == 2  # those of the match in progress
    assert troubles(store) == [("DAMAGED", "HISTORY")]
    assert len(list((home / "damaged").iterdir())) == 2


def test_a_newer_database_is_untouched_and_games_wait_for_it(launch, home):
    launch().save_match(match())
    store = launch()
    run_sql("PRAGMA user_version = 99")(home / "history.sqlite")
    newer = (home / "history.sqlite").read_bytes()
    store.save_match(match(seed=1))
    store.save_match(match(seed=2))
    assert store.history.games(Filter()) == []
    assert troubles(store) == [("NEWER", "HISTORY")]
    assert (home / "history.sqlite").read_bytes() == newer
    run_sql(f"PRAGMA user_version = {len(MIGRATIONS)}")(home / "history.sqlite")
    assert launch().history.count(Filter()) == 3


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


@pytest.mark.parametrize("lock", ["EXCLUSIVE", "IMMEDIATE"])
def test_a_locked_database_is_called_busy_and_catches_up(launch, home, monkeypatch, lock):
    launch().save_match(match())
    store, waits, connect = launch(), [], sqlite3.connect
    with closing(connect(home / "history.sqlite", isolation_level=None)) as other:
        other.execute(f"BEGIN {lock}")
        monkeypatch.setattr(
            sqlite3, "connect", lambda *a, **k: waits.append(k["timeout"]) or connect(*a, **k)
        )
        store.save_match(match(seed=1))
        store.unfinished_matches()
        store.history.players()
        (notice,) = store.take_notices()
        assert "busy" in notice_text(notice)
        assert sum(waits) <= 0.5
        assert store.is_saving()
    assert store.history.count(Filter()) == 2


@pytest.mark.parametrize("action", ["RAISE(ABORT, 'no')", "no_such_function()"])
def test_an_sql_error_is_not_damage(launch, home, action):
    launch().save_match(match())
    store, path = launch(), home / "history.sqlite"
    run_sql(f"CREATE TRIGGER fault AFTER INSERT ON records BEGIN SELECT {action}; END")(path)
    store.save_match(match(seed=1))
    assert store.history.count(Filter()) == 1
    assert troubles(store) == [("FAILED", "HISTORY")]
    assert not (home / "damaged").exists()
    run_sql("DROP TRIGGER fault")(path)
    assert store.history.count(Filter()) == 2


def test_a_migration_keeps_every_game_and_leaves_a_backup(launch, home, monkeypatch):
    launch().save_match(match(3))
    store, before = launch(), contents(home / "history.sqlite")
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, NEXT, "CREATE TABLE more (a)"))
    store.save_match(match(seed=1))
    assert store.history.count(Filter()) == 4
    assert troubles(store) == []
    assert contents(home / "backups" / f"history-{len(MIGRATIONS)}.sqlite") == before
    for copy in (home, home / "last-good"):
        version, rows = contents(copy / "history.sqlite")
        assert (version, sum("'good'" in row for row in rows)) == (len(MIGRATIONS) + 2, 3)


def test_a_migration_that_fails_changes_nothing_and_games_wait(launch, home, monkeypatch):
    launch().save_match(match(3))
    store, before = launch(), contents(home / "history.sqlite")
    with monkeypatch.context() as faulty:
        faulty.setattr(database, "MIGRATIONS", (*MIGRATIONS, f"{NEXT}; DROP TABLE nothing_here"))
        store.save_match(match(seed=1))
        store.save_match(match(seed=2))
        assert store.history.count(Filter()) == 0
        assert troubles(store) == [("FAILED", "HISTORY")]
        assert contents(home / "history.sqlite") == before
    assert store.history.count(Filter()) == 5


def test_a_migration_waits_for_room_for_its_backup(launch, home, monkeypatch):
    store = launch()
    store.save_match(match(3))
    with full_disk(store):
        before = contents(home / "history.sqlite")
        monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, NEXT))
        assert store.history.count(Filter()) == 0
        assert contents(home / "history.sqlite") == before
    assert store.history.count(Filter()) == 3


KILLED = f"""
import os, pathlib, sqlite3, sys
from game.storage import database, history, store
def connect(*args, real=sqlite3.connect, **options):
    db = real(*args, **options)
    db.execute("PRAGMA cache_size = 1")  # so that changed pages reach the file
    db.create_function("die", 0, lambda: os._exit(9))
    return db
sqlite3.connect = connect
database.MIGRATIONS += ("{NEXT}; DELETE FROM records; SELECT die()",)
store.Store(pathlib.Path(sys.argv[1])).history.count(history.Filter())
"""


def test_a_migration_that_is_killed_changes_nothing(launch, home):
    launch().save_match(match(30))
    launch().close()
    before = contents(home / "history.sqlite")
    assert subprocess.run([sys.executable, "-c", KILLED, home], check=False).returncode == 9
    assert (home / "history.sqlite-journal").exists()
    store = launch()
    assert store.history.count(Filter()) == 30
    assert contents(home / "history.sqlite") == before
    assert troubles(store) == []
