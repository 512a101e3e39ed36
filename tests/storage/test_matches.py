"""Each match's file, the match in progress, and trouble with the disk."""

import json
import os
import shutil

import pytest

from game.engine.record import Goal, Length, Seat, Stakes
from game.storage import record_file
from game.storage.backup import back_up_automatically
from game.storage.history import Filter
from game.storage.matches import file_name
from game.storage.record_file import RecordWriter, record_bytes
from tests.storage.conftest import (
    SEATS,
    after,
    counted,
    full_disk,
    match,
    rated_match,
    read_record,
    troubles,
)
from tools.sample_games import cut_short


def undone(record, moves):
    short = cut_short(record, moves)
    return short.with_last_game(short.games[-1]._replace(assisted=True))


def waiting(store):
    return [each.id for each in store.history.unfinished()]


def test_every_move_is_in_both_files_when_save_returns(launch, home):
    store, whole = launch(), match()
    for moves in range(len(whole.games[0].moves) + 1):
        store.save_match(so_far := cut_short(whole, moves))
        assert read_record(home / "current.json") == so_far
        assert read_record(home / "matches" / f"{whole.id}.json") == so_far
    assert counted(store) == 1


def test_the_cached_text_follows_undo_and_new_games():
    writer, whole = RecordWriter(), match(3)
    shorter = undone(whole._replace(games=whole.games[:2]), 4)
    for record in (cut_short(whole, 3), whole, shorter, whole, match(2, seed=5)):
        assert writer.encode(record, {}) == record_bytes(record)


def test_saving_spells_out_only_the_game_in_progress(launch, monkeypatch):
    store, record, spelled = launch(), cut_short(after(match(2, 1), match(3)), 4), []
    store.save_match(record)
    spell = record_file.game_to_json
    monkeypatch.setattr(record_file, "game_to_json", lambda g: spelled.append(g) or spell(g))
    store.save_match(moved := cut_short(record, 3))
    assert spelled == [moved.games[-1]]


def test_the_next_run_continues_the_match_unless_it_is_over(launch):
    record = cut_short(match(2), 7)
    assert not launch().has_match()
    launch().save_match(record)
    store = launch()
    assert store.has_match()
    assert (store.current_match(), counted(store)) == (record, 1)
    store.save_match(match(2), closed=True)
    assert not launch().has_match()
    assert (launch().current_match(), waiting(launch())) == (None, [])


def test_an_id_is_never_a_path(launch, home):
    record = match()._replace(id="../../CON")
    launch().save_match(record)
    assert [
        path.name.isalnum() for path in (p.with_suffix("") for p in home.glob("matches/*"))
    ] == [True]
    assert launch().current_match() == record


def test_a_new_match_leaves_the_unfinished_one_waiting(launch):
    old, new = cut_short(match(2), 5), cut_short(match(seed=1), 3)
    launch().save_match(old)
    launch().save_match(new)
    store = launch()
    assert [(m.id, m.number) for m in store.history.unfinished()] == [(new.id, 1), (old.id, 2)]
    store.save_match(store.unfinished_record(old.id))
    assert (waiting(store), store.unfinished_record(new.id)) == ([old.id, new.id], new)
    store.discard_match(old.id)
    store.discard_match(new.id)
    assert (waiting(store), counted(store), launch().has_match()) == ([], 1, False)


def test_a_match_that_reached_its_goal_is_not_waiting(launch):
    store = launch()
    store.save_match(match(2)._replace(goal=Goal(Length.GAMES, 2)))
    assert waiting(store) == []


def test_another_folder_copied_over_a_finished_match_continues_its_own(launch, home, tmp_path):
    theirs = cut_short(match(2, seed=1), 5)
    launch(tmp_path / "other").save_match(theirs)
    launch(tmp_path / "other").close()
    store = launch()
    store.save_match(match(3), closed=True)
    assert counted(store) == 3
    store.close()
    shutil.copytree(tmp_path / "other", home, dirs_exist_ok=True)
    store = launch()
    assert store.has_match()
    assert (store.current_match(), counted(store)) == (theirs, 4)


def test_an_older_save_put_back_takes_back_no_move(launch, home):
    whole = rated_match(2)
    launch().save_match(cut_short(whole, 2))
    older = (home / "current.json").read_bytes()
    launch().save_match(later := cut_short(whole, 9))
    for put_back in (older, record_bytes(cut_short(whole, 2))):
        launch().close()
        (home / "current.json").write_bytes(put_back)
        assert launch().current_match() == later


def test_a_plain_record_put_in_as_the_current_match_is_continued_and_never_rated(launch, home):
    home.mkdir()
    record = cut_short(rated_match(2), 3)._replace(id="")
    (home / "current.json").write_bytes(record_bytes(record))
    for _ in range(2):
        store = launch()
        assert store.has_match()
        assert store.current_match()[1:3] == record[1:3]
        assert store.current_match().stakes is Stakes.OPENED
        assert (len(waiting(store)), counted(store)) == (1, 1)
        assert store.history.career("lan").rating is None


def test_match_files_copied_in_by_hand_are_noticed_once_whatever_their_names(
    launch, home, tmp_path
):
    other, store = launch(tmp_path / "other"), launch()
    other.save_match(theirs := rated_match(3, seed=1), closed=True)
    store.save_match(match(2))
    assert counted(store) == 2
    source = tmp_path / "other" / file_name(theirs.id)
    for name in (source.name, "Copy of it (1).JSON"):
        shutil.copy(source, home / "matches" / name)
    exported = store.export(store.history.record_of(store.history.games(Filter())[0].id))
    shutil.copy(exported, home / "matches")
    (home / "matches" / "notes.txt").write_text("not a match")
    store.look_again()
    assert counted(store) == counted(launch()) == 5
    assert launch().history.career("lan").rating == other.history.career("lan").rating


def test_a_match_file_deleted_by_hand_leaves_history(launch, home):
    store = launch()
    store.save_match(first := match(2))
    store.save_match(match(1, seed=1))
    assert counted(store) == 3
    store.close()
    (home / file_name(first.id)).unlink()
    assert counted(launch()) == 1


def test_an_exported_game_opened_again_is_not_counted_twice(launch):
    store = launch()
    store.save_match(rated_match(2))
    exported = store.history.record_of(store.history.games(Filter())[0].id)
    store.save_match(exported._replace(id="opened", stakes=Stakes.OPENED))
    assert [game.rated for game in store.history.games(Filter())] == [True, True]


@pytest.mark.parametrize("damage", [b"", b"\0" * 64, b'{"format": 1, "games": [{"han', b"[]"])
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_used(launch, home, damage):
    record = cut_short(match(), 6)
    launch().save_match(record)
    store = launch()
    (home / "current.json").write_bytes(damage)
    assert store.has_match()
    assert store.current_match() == record
    assert troubles(store) == [("RESTORED", "MATCH")]
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [damage]
    assert read_record(home / "current.json") == record


@pytest.mark.parametrize("copy", ["last good", "backup", "none"])
@pytest.mark.parametrize("damage", [lambda b: b[:300], lambda b: b.replace(b'"pass"', b'"call"')])
def test_a_damaged_match_file_is_mended_from_its_newest_copy(launch, home, copy, damage):
    store, path = launch(), home / file_name(match(3).id)
    store.save_match(match(3), closed=True)
    store.save_match(match(1, seed=1))
    store.data.wait()
    if copy == "backup":
        back_up_automatically(store.data)
        assert not list(home.glob("last-good/matches/*"))
    elif copy == "none":
        shutil.rmtree(home / "last-good")
    store.close()
    path.write_bytes(damage(path.read_bytes()))
    store = launch()
    assert counted(store) == (1 if copy == "none" else 4)
    assert troubles(store) == [("DAMAGED" if copy == "none" else "RESTORED", "MATCH")]


def test_a_save_from_a_newer_version_is_untouched_and_play_is_still_saved(launch, home):
    store, record = launch(), cut_short(match(), 4)
    newer = json.dumps({"games": "in a new way", "format": 2})
    (home / "current.json").write_text(newer)
    store.save_match(record)
    assert troubles(store) == [("NEWER", "MATCH")]
    assert launch().unfinished_record(record.id) == record
    assert (home / "current.json").read_text() == newer


def test_a_second_program_reads_everything_and_writes_nothing(launch, home):
    first = launch()
    first.save_match(match(2))
    assert counted(first) == 2
    first.save_match(match(1, seed=1))
    first.data.wait()
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    second = launch(alongside=True)
    second.profiles.add("Minh", "", "")
    assert (first.data.is_ours, second.data.is_ours, counted(second)) == (True, False, 3)
    second.close()
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


def test_all_that_a_full_disk_refused_is_written_once_there_is_room(launch):
    store, old, done, new = launch(), cut_short(match(), 5), match(2, 1), cut_short(match(2, 2), 2)
    store.save_match(cut_short(old, 1))
    with full_disk(store):
        store.save_match(old)
        store.save_match(done, closed=True)
        store.save_match(new)
        lan = store.profiles.add("Lan", "", "")
        store.progress.finish_lesson("bombs")
        assert (store.current_match(), counted(store)) == (new, 3)
        assert troubles(store) == [("DISK_FULL", "FOLDER")]
    store = launch()
    assert (store.profiles.all(), store.progress.lessons) == ([lan], {"bombs"})
    assert [store.unfinished_record(r.id) for r in (old, done, new)] == [old, None, new]
    assert (store.current_match(), counted(store)) == (new, 3)


def test_a_disk_that_fills_again_warns_again(launch):
    store = launch()
    for moves in (1, 4):
        assert store.is_saving()
        with full_disk(store):
            store.save_match(cut_short(match(), moves))
            store.save_match(cut_short(match(), moves + 1))
            assert not store.is_saving()
        assert troubles(store) == [("DISK_FULL", "FOLDER")]


def test_a_deleted_save_comes_back_from_its_last_good_copy(launch, home):
    record = cut_short(match(), 6)
    launch().save_match(record)
    store = launch()
    (home / "current.json").unlink()
    assert store.has_match()
    assert store.current_match() == record


def test_every_sitting_is_saved_and_each_of_its_games_counted_once(launch, home):
    store = launch()
    record = cut_short(after(match(2), match(3, 1, (*SEATS[1:], Seat("Hoa")))), 4)
    store.save_match(match(2)._replace(id=record.id))
    assert counted(store) == 2
    store.save_match(record)
    store = launch()
    assert store.current_match() == record
    assert [game.number for game in store.history.games(Filter())] == [4, 3, 2, 1]
    assert [store.history.statistics(key).total.games for key in ("lan", "minh")] == [2, 4]
    assert store.history.unfinished()[0].number == 5


def test_with_nowhere_to_write_there_is_one_warning_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    store = launch()
    store.save_match(match())
    store.save_match(match(seed=1))
    lan = store.profiles.add("Lan", "", "")
    assert (store.profiles.all(), counted(store)) == ([lan], 2)
    assert troubles(store) == [("CANNOT_WRITE", "FOLDER")]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_folder_that_cannot_be_looked_into_does_not_stop_play(launch, home):
    home.symlink_to(home)
    store, record = launch(), match()
    assert not store.has_match()
    store.save_match(record)
    assert store.matches.current().record == record
    assert ("UNREADABLE", "MATCH") in troubles(store)


def test_a_crash_leaves_a_log_and_the_record(launch):
    store, record = launch(), cut_short(match(), 4)
    store.save_match(record)
    first, second = (store.write_crash(KeyError("lá bài")) for _ in range(2))
    assert "KeyError: 'lá bài'" in first.log.read_text(encoding="utf-8")
    assert read_record(first.record) == record
    assert first.log != second.log
