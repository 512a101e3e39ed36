"""The match in progress, and each finished game counted exactly once."""

import json
import os

import pytest

from game.engine import record_json
from game.engine.record import Goal, Length, Seat
from game.engine.record_json import check_record, record_to_json
from game.storage import autosave, record_file
from game.storage.history import Filter
from game.storage.record_file import RecordWriter, read_record, record_bytes
from tests.storage.conftest import SEATS, full_disk, match, troubles
from tools.sample_games import cut_short


def counted(store):
    return store.history.count(Filter())


def undone(record, moves):
    short = cut_short(record, moves)
    return short.with_last_game(short.games[-1]._replace(assisted=True))


def test_every_move_is_in_the_file_when_save_returns(launch, home):
    store, whole = launch(), match()
    for moves in range(len(whole.games[0].moves) + 1):
        store.save_match(cut_short(whole, moves))
        assert read_record(home / "current.json") == cut_short(whole, moves)
    assert counted(store) == 1


def test_the_cached_text_follows_undo_and_new_games():
    writer, whole = RecordWriter(), match(3)
    shorter = undone(whole._replace(games=whole.games[:2]), 4)
    for record in (cut_short(whole, 3), whole, shorter, whole, match(2, seed=5)):
        assert writer.encode(record) == record_bytes(record)


def test_the_next_run_continues_the_match(launch):
    record = cut_short(match(2), 7)
    assert not launch().has_match()
    launch().save_match(record)
    store = launch()
    assert store.has_match()
    assert store.current_match() == record
    assert counted(store) == 1


def test_a_finished_match_is_not_offered_again_until_it_is_undone(launch):
    store, record = launch(), match()
    store.save_match(record)
    store.finish_match()
    assert not launch().has_match()
    store = launch()
    assert store.unfinished_matches() == []
    store.save_match(undone(record, 5))
    assert launch().has_match()


@pytest.mark.parametrize("then_another", [False, True])
def test_a_game_that_ended_just_before_a_kill_is_counted_once(launch, monkeypatch, then_another):
    with monkeypatch.context() as killed:
        killed.setattr(autosave.Autosave, "_catch_up", lambda *args: None)
        store = launch()
        store.save_match(match(2))
        if then_another:
            store.save_match(cut_short(match(seed=1), 2))
        store.close()
    assert [counted(launch()) for _ in range(2)] == [2, 2]


@pytest.mark.parametrize("relaunch", [False, True])
def test_undo_past_the_end_and_redo_count_the_game_once(launch, relaunch):
    store, whole = launch(), match(2)
    first = whole._replace(games=whole.games[:1])
    redone = undone(first, 999)
    for record, games in ((whole, 2), (undone(first, 5), 0), (redone, 1), (redone, 1)):
        store = launch() if relaunch else store
        store.save_match(record)
        assert counted(store) == games
    assert store.history.statistics("lan").total.games == 0
    assert store.history.statistics("lan", assisted=True).total.games == 1


def test_an_older_copy_of_the_match_takes_no_later_game_away(launch, home):
    whole = match(4)
    launch().save_match(whole)
    launch().close()
    (home / "current.json").write_bytes(record_bytes(whole._replace(games=whole.games[:1])))
    assert counted(launch()) == 4


def test_an_exported_game_opened_again_is_not_counted_twice(launch):
    store = launch()
    store.save_match(match(2))
    exported = store.history.record_of(store.history.games(Filter())[0].id)
    store.save_match(exported._replace(id="opened"))
    assert counted(store) == 2
    store.save_match(undone(exported._replace(id="opened"), 3))
    assert counted(store) == 2


def test_a_new_match_shelves_the_unfinished_one_and_resuming_swaps_them(launch):
    old, new = cut_short(match(2), 5), cut_short(match(seed=1), 3)
    launch().save_match(old)
    launch().save_match(new)
    store = launch()
    assert [(m.id, m.number) for m in store.unfinished_matches()] == [(new.id, 1), (old.id, 2)]
    assert store.unfinished_record(old.id) == old
    store.save_match(old)
    assert [m.id for m in store.unfinished_matches()] == [old.id, new.id]
    assert store.unfinished_record(new.id) == new
    store.discard_match(old.id)
    store.discard_match(new.id)
    assert store.unfinished_matches() == []
    assert counted(store) == 1


def test_matches_replaced_in_quick_succession_are_all_kept_in_order(launch):
    store = launch()
    records = [cut_short(match(2, seed), 3) for seed in range(12)]
    for record in records:
        store.save_match(record)
    assert [m.id for m in store.unfinished_matches()] == [r.id for r in reversed(records)]
    history = store.history
    stored = [history.record_of(game.id).games[0] for game in history.games(Filter())]
    assert stored == [record.games[0] for record in reversed(records)]


def test_a_match_that_reached_its_goal_is_not_shelved(launch):
    store = launch()
    store.save_match(match(2)._replace(goal=Goal(Length.GAMES, 2)))
    store.save_match(cut_short(match(seed=1), 3))
    assert len(store.unfinished_matches()) == 1


@pytest.mark.parametrize("damage", [b"", b"\0" * 64, b'{"format": 1, "games": [{"han', b"[]"])
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_used(launch, home, damage):
    record = cut_short(match(), 6)
    launch().save_match(record)
    store = launch()
    (home / "current.json").write_bytes(damage)
    assert store.current_match() == record
    assert troubles(store) == [("RESTORED", "MATCH")]
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [damage]
    assert read_record(home / "current.json") == record


def test_a_save_from_a_newer_version_is_untouched_and_play_is_still_saved(launch, home):
    store, record = launch(), cut_short(match(), 4)
    newer = json.dumps({"games": "in a new way", "format": 2})
    (home / "current.json").write_text(newer)
    store.save_match(record)
    assert troubles(store) == [("NEWER", "MATCH")]
    assert launch().current_match() == record
    assert (home / "current.json").read_text() == newer


def test_a_second_copy_leaves_the_first_alone_and_its_match_is_kept(launch, home):
    mine, theirs = cut_short(match(2), 5), cut_short(match(2, seed=1), 3)
    first = launch()
    first.save_match(mine)
    second = launch(alongside=True)
    assert troubles(second) == [("SECOND_COPY", "FOLDER")]
    assert second.current_match() is None
    second.save_match(theirs)
    assert [m.id for m in first.unfinished_matches()] == [mine.id]
    assert read_record(home / "current.json") == mine
    store = launch()
    assert [m.id for m in store.unfinished_matches()] == [mine.id, theirs.id]
    assert counted(store) == 2


@pytest.mark.parametrize("then", ["quit", "another match"])
def test_all_that_a_full_disk_refused_is_written_once_there_is_room(launch, then):
    store, old, done, new = launch(), cut_short(match(), 5), match(2, 1), cut_short(match(2, 2), 2)
    store.save_match(cut_short(old, 1))
    with full_disk(store):
        store.save_match(old)
        store.save_match(done)
        store.finish_match()
        store.save_match(new)
        lan = store.profiles.add("Lan", "", "")
        store.house_rules.save("Ours", new.rules)
        store.progress.finish_lesson("bombs")
        store.settings.muted = True
        store.save_settings()
        assert store.current_match() == new
        assert troubles(store) == [("DISK_FULL", "FOLDER")]
    if then == "another match":
        store.save_match(cut_short(match(seed=3), 1))
    store = launch(alongside=then != "quit")  # The first copy has not quit yet.
    assert (store.profiles.all(), store.house_rules.all()) == ([lan], {"Ours": new.rules})
    assert (store.progress.lessons, store.settings.muted) == ({"bombs"}, True)
    store = launch()
    assert [store.unfinished_record(r.id) for r in (old, done, new)] == [old, None, new]
    assert counted(store) == 3


def test_a_match_that_ends_on_a_full_disk_stays_ended(launch):
    store = launch()
    store.save_match(cut_short(match(), 3))
    with full_disk(store):
        store.save_match(match())
        store.finish_match()
    store = launch()
    assert (store.has_match(), counted(store)) == (False, 1)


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
    store.save_match(cut_short(match(seed=1), 2))
    assert launch().unfinished_record(record.id) == record


def resumed_twice(launch, record):
    store = launch()
    store.save_match(record)
    store.save_match(cut_short(match(seed=9), 0))
    store.finish_match()
    copies = launch(), launch(alongside=True)
    for copy in copies:
        copy.save_match(record)
        counted(copy)
    return copies


@pytest.mark.parametrize("further", [0, 1])
@pytest.mark.parametrize("afterwards", ["nothing", "a move", "an undo", "other matches"])
def test_of_one_match_resumed_in_two_copies_the_further_is_kept(launch, further, afterwards):
    late = cut_short(match(6), 4)
    early = cut_short(late._replace(games=late.games[:2]), 5)
    copies = resumed_twice(launch, early)
    ahead, behind = copies[further], copies[1 - further]
    ahead.save_match(late)
    counted(ahead)
    if afterwards == "a move":
        behind.save_match(cut_short(late._replace(games=late.games[:2]), 6))
    elif afterwards == "an undo":
        behind.save_match(undone(early, 2))
    elif afterwards == "other matches":
        for seed, copy in enumerate((ahead, behind), 1):
            copy.save_match(cut_short(match(seed=seed), 2))
            counted(copy)
    for _ in range(2):
        store = launch()
        assert (store.unfinished_record(late.id), counted(store)) == (late, 5)


def test_a_match_that_the_other_copy_played_out_is_not_offered_again(launch):
    whole = match()._replace(goal=Goal(Length.GAMES, 1))
    _, second = resumed_twice(launch, cut_short(whole, 3))
    second.save_match(whole)
    second.finish_match()
    store = launch()
    assert (store.current_match(), store.unfinished_matches(), counted(store)) == (None, [], 1)


def after_a_change_of_seats(games=3):
    before, after = match(2), match(games, 1, (*SEATS[1:], Seat("Hoa")))
    sittings = check_record(record_to_json(before)).sittings
    return cut_short(after._replace(earlier=sittings), 4)


def test_every_sitting_is_saved_and_each_of_its_games_counted_once(launch, home):
    store, record = launch(), after_a_change_of_seats()
    store.save_match(match(2)._replace(id=record.id))
    assert counted(store) == 2
    store.save_match(record)
    assert read_record(home / "current.json") == record
    store = launch()
    assert [game.number for game in store.history.games(Filter())] == [4, 3, 2, 1]
    assert store.history.statistics("lan").total.games == 2
    assert store.history.statistics("minh").total.games == 4
    assert store.unfinished_matches()[0].number == 5


def test_saving_spells_out_only_the_game_in_progress(launch, home, monkeypatch):
    record, spelled = after_a_change_of_seats(), []
    launch().save_match(record)
    store, spell = launch(), record_file.game_to_json
    monkeypatch.setattr(record_file, "game_to_json", lambda g: spelled.append(g) or spell(g))
    moved = cut_short(store.current_match(), 3)
    store.save_match(moved)
    assert spelled == [moved.games[-1]]
    assert (home / "current.json").read_bytes() == record_bytes(moved)


def test_games_read_with_their_results_still_reach_a_history_that_lacks_them(launch, home):
    store, whole = launch(), cut_short(match(5), 2)
    store.save_match(whole._replace(games=whole.games[:2]))
    store.close()
    behind = (home / "history.sqlite").read_bytes()
    launch().save_match(whole)
    store = launch()
    (home / "history.sqlite").write_bytes(behind)
    assert counted(store) == 4


def test_continue_replays_only_the_last_game(launch, monkeypatch):
    record, replayed = after_a_change_of_seats(), []
    expected = check_record(record_to_json(record))
    launch().save_match(record)
    store, advance = launch(), record_json.advance
    monkeypatch.setattr(record_json, "advance", lambda *a: replayed.append(a) or advance(*a))
    # A bare string would equal its Charge, so compare how they print as well.
    assert repr(store.current_checked().results) == repr(expected.results)
    assert store.current_checked() == expected
    assert len(replayed) == 4


@pytest.mark.parametrize(
    ("name", "old", "new"), [("json", b'"pass"', b'"call"'), ("results", b",0,", b",7,")]
)
def test_results_are_not_trusted_once_either_file_has_changed(launch, home, name, old, new):
    record = cut_short(match(3), 4)
    launch().save_match(record)
    store, path = launch(), home / f"current.{name}"
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    assert store.current_checked() == check_record(record_to_json(record))
    assert troubles(store) == [("RESTORED", "MATCH")] * (name == "json")


def test_with_nowhere_to_write_there_is_one_warning_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    store, record = launch(), match()
    store.settings.muted = True
    store.save_settings()
    store.save_match(record)
    store.save_match(match(seed=1))
    store.finish_match()
    lan = store.profiles.add("Lan", "", "")
    assert store.profiles.all() == [lan]
    assert counted(store) == 0
    assert troubles(store) == [("CANNOT_WRITE", "FOLDER")]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_folder_that_cannot_be_looked_into_does_not_stop_play(launch, home):
    home.symlink_to(home)
    store, record = launch(), match()
    assert not store.has_match()
    store.save_match(record)
    assert store.current_match() == record
    assert ("UNREADABLE", "MATCH") in troubles(store)


def test_a_crash_leaves_a_log_and_the_record(launch):
    store, record = launch(), cut_short(match(), 4)
    store.save_match(record)
    first, second = (store.write_crash(KeyError("lá bài")) for _ in range(2))
    assert "KeyError: 'lá bài'" in first.log.read_text(encoding="utf-8")
    assert read_record(first.record) == record
    assert first.log != second.log
