"""Backing up, and restoring: two computers become one with nothing lost or doubled."""

import json
import shutil
import zipfile
from dataclasses import replace
from datetime import date

import pytest

from game.engine.record import Goal, Length, Seat
from game.engine.rules import PRESETS
from game.storage.backup import AUTOMATIC_BACKUPS, MANIFEST, back_up_automatically, write_backup
from game.storage.document import automatic_backups
from game.storage.history import Filter
from game.storage.matches import daily_id, league_id
from game.storage.practice import Exercise
from game.storage.progress import DailyResult
from game.storage.record_file import record_bytes
from game.storage.restore import restore
from tests.storage.conftest import (
    FIXTURES,
    counted,
    full_disk,
    match,
    one_game,
    rated_match,
    standings_from_version_2,
    troubles,
)
from tools.kills import everything_in
from tools.sample_games import cut_short, fill_history


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("*.*")
        if path.is_file()
    }


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other computer"


@pytest.fixture
def carry(tmp_path):
    def carry(source, target):
        write_backup(source.data, tmp_path / "carried.zip")
        return restore(target, tmp_path / "carried.zip")

    return carry


def test_a_backup_restored_into_an_empty_folder_holds_everything(launch, home, other, command):
    store, zipped = launch(), home.parent / "ours.zip"
    fill_history(store, 18)
    lan = store.profiles.all()[0]
    store.progress_of(lan.id).finish_daily(date(2027, 1, 31), DailyResult(1, 3))
    store.journey.begin("won", lan.id, "kitchen-1")
    store.journey.decide("won", (0, 1), 50)
    store.house_rules.save("Ours", PRESETS["northern"])
    store.settings = replace(store.settings, language="vi", window_width=1500)
    store.save_settings()
    assert command("backup", zipped)[::2] == (0, "")  # while the game is open
    code, _out, err = command("restore", zipped)
    assert (code, "the game is open" in err) == (2, True)
    store.close()
    assert command("restore", zipped, folder=other)[::2] == (0, "")
    once = files_in(other)
    assert command("restore", zipped, folder=other)[:2] == (
        0,
        "Matches added or taken further: 0. Players added: 0.\n",
    )
    assert files_in(other) == once
    assert everything_in(other) == everything_in(home)
    assert (launch(other).settings.language, launch(other).settings.window_width) == ("vi", 0)


def person_with_games(store, name, games, seed, lesson):
    person = store.profiles.add(name, "cat", "gold")
    seats = Seat(name, None, person.id), Seat("Linh", "easy")
    store.save_match(rated_match(games, seed, seats), closed=True)
    store.progress_of(person.id).finish_lesson(lesson)
    store.house_rules.save("Ours", list(PRESETS.values())[seed])
    return person


def test_people_who_may_be_the_same_are_kept_apart_unless_asked(launch, home, other, command):
    person_with_games(launch(), "Nguyễn Ánh", 2, 0, "bombs")
    person_with_games(launch(other), "nguyen anh", 3, 1, "runs")
    command("backup", zipped := home.parent / "theirs.zip", folder=other)
    launch().close()

    def players():
        return [
            (p["name"], p["games"]) for p in json.loads(command("stats", "--json")[1])["players"]
        ]

    assert "kept apart" in command("restore", zipped)[1]
    assert players() == [("Nguyễn Ánh", 2), ("nguyen anh", 3)]
    for flags in (["--same-people"], []):
        assert "kept apart" not in command("restore", *flags, zipped)[1]
        assert players() == [("Nguyễn Ánh", 5)]
    store = launch()
    assert store.progress.lessons == {"bombs", "runs"}
    assert list(store.house_rules.all()) == ["Ours", "Ours 2"]


def test_a_match_carried_to_and_fro_stays_one_match(launch, other, carry):
    here, there, whole = launch(), launch(other), rated_match(3)
    here.save_match(cut_short(whole._replace(games=whole.games[:2]), 4))
    carry(here, there)
    there.save_match(further := cut_short(whole, 7))
    assert carry(here, there).matches == 0
    assert carry(there, here).matches == 1
    assert here.current_match() == there.current_match() == further
    assert here.history.career("lan") == there.history.career("lan")


def test_a_match_played_on_at_both_computers_keeps_the_games_of_both(launch, other, carry):
    here, there, start = launch(), launch(other), rated_match(2)
    here.save_match(start)
    carry(here, there)
    here.save_match(start._replace(games=start.games + match(1, seed=1).games))
    there.save_match(start._replace(games=start.games + match(2, seed=2).games))
    for split in (1, 0):
        assert carry(there, here).split == split
        carry(here, there)
        assert counted(here) == counted(there) == 5
        assert here.history.career("lan").rating == there.history.career("lan").rating


@pytest.mark.parametrize("parted", [False, True])
def test_a_game_finished_alike_on_both_leaves_them_one_rating(launch, other, carry, parted):
    here, there, shared = launch(), launch(other), rated_match()
    here.save_match(cut_short(shared, 3))
    carry(here, there)
    there.save_match(shared)
    here.save_match(rated_match(2, seed=1))
    here.save_match(shared)
    for seed, store in enumerate((here, there) * parted, 2):
        store.save_match(shared._replace(games=shared.games + match(seed=seed).games))
    carry(there, here)
    carry(here, there)
    assert here.history.career("lan").rating == there.history.career("lan").rating


def test_a_backup_neither_brings_back_a_learnt_exercise_nor_loses_an_answer(launch, other, carry):
    here, there = launch(), launch(other)
    found = [Exercise(name, "{}", 1, (2,), 1.0, date(2027, 1, 1)) for name in "ab"]
    here.practice.add("lan", 1, found)
    carry(here, there)
    for month in (1, 2, 3):
        here.practice.answer("lan", "a", date(2027, month, 1), right=True)
    there.practice.answer("lan", "b", date(2027, 1, 1), right=True)
    carry(there, here)
    book = launch().practice.of("lan")
    assert ([(each.id, each.right) for each in book.exercises], book.learnt) == ([("b", 1)], 1)


def test_a_setting_that_was_put_back_to_its_default_stays_so(launch, other, carry):
    here, there = launch(), launch(other)
    there.settings = replace(there.settings, show_order=True, muted=True)
    here.settings = replace(here.settings, welcomed=True)
    there.save_settings()
    here.save_settings()
    carry(there, here)
    assert (here.settings.show_order, here.settings.muted) == (False, True)
    here.settings.muted = False
    here.save_settings()
    here.save_match(match())
    carry(there, here)
    assert not here.settings.muted


def test_a_restore_reads_no_daily_or_league_deal_that_it_has_no_need_of(
    launch, other, carry, monkeypatch
):
    here, there, read = launch(), launch(other), []
    for name in (daily_id("daily:2027-01-31", "lan"), league_id("lan", 1, 0), "the-latest"):
        here.save_match(rated_match()._replace(id=name), closed=True)
    here.data.wait()
    monkeypatch.setattr(here.matches, "load", read.append)
    carry(there, here)
    assert set(read) == {"matches/the-latest.json"}


def test_a_game_begun_apart_and_finished_elsewhere_is_not_left_to_play_again(launch, other, carry):
    here, there, start = launch(), launch(other), rated_match(1)
    ours, theirs = (start._replace(games=start.games + match(1, seed=n).games) for n in (1, 2))
    here.save_match(start)
    carry(here, there)
    here.save_match(cut_short(ours, 3))
    there.save_match(cut_short(theirs, 3))
    carry(there, here)
    (offshoot,) = (each.id for each in here.history.unfinished() if each.id != start.id)
    here.save_match(here.unfinished_record(offshoot).with_last_game(theirs.games[-1]))
    carry(here, there)
    assert there.unfinished_record(start.id).games == theirs.games
    assert here.history.career("lan").rating == there.history.career("lan").rating


@pytest.mark.parametrize("finished", [(), ("offshoot",), ("deal",), ("offshoot", "deal")])
def test_a_league_deal_begun_on_two_computers_is_two_games_and_no_more(
    launch, other, carry, finished
):
    here, there, name = launch(), launch(other), league_id("lan", 1, 0)
    one, two = (
        rated_match(seed=n)._replace(id=name, occasion="league:1:1", goal=Goal(Length.GAMES, 1))
        for n in (1, 2)
    )
    here.save_match(cut_short(one, 3))
    there.save_match(cut_short(two, 3))
    assert [carry(there, here).spare_deals for _ in range(2)] == [1, 0]
    (offshoot,) = (each.id for each in here.history.unfinished() if each.id != name)
    assert not here.must_be_finished(offshoot)
    assert here.unfinished_record(offshoot).goal == one.goal
    if "offshoot" in finished:
        here.save_match(two._replace(id=offshoot, occasion=""), closed=True)
    if "deal" in finished:
        here.save_match(one, closed=True)
    for _ in range(2):
        carry(here, there)
        carry(there, here)
        for store in (here, there):
            assert (counted(store), len(store.history.unfinished())) == (
                len(finished),
                2 - len(finished),
            )
            assert store.history.career("lan").rating.games == 2


@pytest.mark.parametrize("both_finished", [False, True])
def test_two_people_who_turn_out_to_be_one_have_one_rated_try_at_a_daily_deal(
    launch, both_finished
):
    store = launch()
    ids = [store.profiles.add("Lan", "cat", "gold").id for _ in range(2)]
    moves = [[0, "3S"], [1, "4S"]], [[0, "2H"], [1, "pass"], [0, "3S"]] * both_finished
    for person, made in zip(ids, moves, strict=True):
        seats = [{"name": "Lan", "profile": person}, {"name": "Linh", "bot": "easy"}]
        name = daily_id("daily:2027-01-31", person)
        store.save_match(one_game(["3S 2H", "4S"], made, name, seats), closed=bool(made))
    lost = store.history.career(ids[0]).rating
    store.merge_people(ids[1], into=ids[0])
    assert store.history.career(ids[0]).rating == lost
    assert not store.history.unfinished()


def test_a_restore_keeps_who_is_playing_and_continues_only_what_is_new(launch, other, carry):
    here, there = launch(), launch(other)
    lan = here.profiles.add("Lan", "cat", "gold")
    there.choose_person(there.profiles.add("Minh", "tiger", "gold").id)
    there.save_match(cut_short(match(), 3))
    carry(there, here)
    assert (here.person, here.current_match()) == (lan, there.current_match())
    here.save_match(match(seed=1)._replace(id="over"), closed=True)
    carry(there, here)
    assert here.current_match() is None


def test_a_merge_made_elsewhere_changes_nobody_here_without_asking(launch, other, carry):
    here, there = launch(), launch(other)
    lan, minh, ba = (here.profiles.add(name, "cat", "gold") for name in ("Lan", "Minh", "Bà"))
    lan_there = there.profiles.add("lan", "tiger", "jade")
    carry(here, there)
    there.merge_people(lan.id, into=lan_there.id)
    there.merge_people(ba.id, into=minh.id)
    restored = carry(there, here)
    assert here.profiles.all() == [lan, minh, ba]
    assert here.profiles.resolve(lan_there.id) == lan.id
    assert (restored.people, restored.namesakes) == ([], [(ba, minh)])


def test_a_loss_is_not_undone_by_playing_the_deal_again_from_a_backup(launch, other, carry):
    def deal(*moves):
        seats = [{"name": "Lan", "profile": "lan"}, {"name": "Linh", "bot": "easy"}]
        return one_game(["3S 2H", "4S"], list(moves), seats=seats)

    here, there = launch(), launch(other)
    here.save_match(deal())
    carry(here, there)
    here.save_match(deal([0, "3S"], [1, "4S"]))
    lost = here.history.career("lan").rating
    carry(there, here)
    there.save_match(deal([0, "2H"], [1, "pass"], [0, "3S"]))
    carry(there, here)
    assert here.history.career("lan").rating == lost
    assert [game.rated for game in here.history.games(Filter())] == [False, True]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_backup_of_a_folder_from_version_2_restores(home, other, command, by_hand):
    shutil.copytree(FIXTURES / "home-2-busy", other)
    if by_hand:
        zipped = shutil.make_archive(home.parent / "folder", "zip", other.parent, other.name)
    else:
        command("backup", zipped := home.parent / "old.zip", folder=other)
    assert command("restore", zipped)[::2] == (0, "")
    expected = standings_from_version_2()
    assert json.loads(command("stats", "--json")[1]) == expected


def zip_of(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, data in members.items():
            file.writestr(name, data)


OURS = {MANIFEST: '{"format": 1}', "progress.json": '{"format": 2, "lessons": ["runs"]}'}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "a folder"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_text("a letter"), "not a zip"),
        (lambda path: zip_of(path, OURS) or path.write_bytes(path.read_bytes()[:-30]), "cut short"),
        (lambda path: zip_of(path, {"settings.json": "{}", "a.jpg": "x"}), "not a backup"),
        (lambda path: zip_of(path, OURS | {"../escaped.json": "{}"}), "outside"),
        (lambda path: zip_of(path, OURS | {"matches/../../escaped.json": "{}"}), "outside"),
        (lambda path: zip_of(path, OURS | {"C:\\escaped.json": "{}"}), "outside"),
        (lambda path: zip_of(path, OURS | {"matches/a.json": " " * 20_000_000}), "more than"),
        (lambda path: zip_of(path, OURS | {"matches/a.json": '{"gam'}), '"matches/a.json"'),
        (lambda path: zip_of(path, OURS | {MANIFEST: '{"format": 2}'}), "newer"),
        (lambda path: zip_of(path, OURS | {"profiles.json": '{"format": 9}'}), "newer"),
    ],
)
def test_a_zip_is_refused_by_its_cause_and_changes_nothing(launch, home, command, make, cause):
    launch().save_match(match())
    launch().close()
    make(path := home.parent / "given.zip")
    before = files_in(home.parent)
    code, out, err = command("restore", path)
    assert (code, out, cause in err, err.count("\n")) == (2, "", True, 1)
    assert files_in(home.parent) == before


def test_a_file_that_makes_no_sense_is_left_out_and_the_rest_restored(launch, home, command):
    zip_of(path := home.parent / "given.zip", OURS | {"matches/a.json": '{"games": 3}'})
    code, _out, err = command("restore", path)
    assert (code, "left out: 1" in err, launch().progress.lessons) == (0, True, {"runs"})


def test_backing_up_overwrites_only_a_backup(home, command):
    (notes := home.parent / "notes.zip").write_text("mine")
    assert (command("backup", notes)[0], notes.read_text()) == (2, "mine")
    assert command("backup", home.parent / "no folder" / "a.zip")[0] == 2
    assert [command("backup", home.parent / "a.zip")[0] for _ in range(2)] == [0, 0]


def test_a_backup_holds_what_a_full_disk_refused(launch, other, carry):
    store = launch()
    with full_disk(store):
        store.save_match(match(2))
    assert store.data.has_unwritten_match()
    carry(store, there := launch(other))
    assert counted(there) == 2


def test_a_few_automatic_backups_are_kept_and_never_take_damage_in(launch, home):
    store = launch()
    lan = store.profiles.add("Lan", "", "")
    store.data.wait()
    back_up_automatically(store.data)
    shutil.rmtree(home / "last-good")
    (home / "profiles.json").write_text("{")
    for _ in range(AUTOMATIC_BACKUPS + 1):
        back_up_automatically(store.data)
    assert len(automatic_backups(store.data)) == AUTOMATIC_BACKUPS
    store = launch()
    assert (store.profiles.all(), troubles(store)) == ([lan], [("RESTORED", "PROFILES")])


def test_an_illegal_move_in_a_backup_never_replaces_a_match_here(launch, home, command):
    launch().save_match(match(1))
    launch().close()
    longer = record_bytes(match(2)._replace(id=match(1).id))
    spoilt = b'"call"'.join(longer.rsplit(b'"pass"', 1))
    zip_of(path := home.parent / "given.zip", OURS | {"matches/a.json": spoilt})
    code, _out, err = command("restore", path)
    assert (code, "left out: 1" in err, launch().current_match()) == (0, True, match(1))


@pytest.mark.parametrize("moves", [4, 5, 999])
def test_a_rated_game_that_was_discarded_stays_lost(launch, other, carry, moves):
    here, there = launch(), launch(other)
    here.save_match(left := cut_short(rated_match(), 4))
    carry(here, there)
    here.discard_match(left.id)
    lost = here.history.career("lan").rating
    there.save_match(cut_short(rated_match(), moves))
    carry(there, here)
    assert (here.is_open(left.id), here.history.career("lan").rating) == (False, lost)


def test_players_come_back_from_a_backup_when_both_their_files_are_gone(launch, home):
    lan = (store := launch()).profiles.add("Lan", "", "")
    store.data.wait()
    back_up_automatically(store.data)
    for path in home.rglob("profiles.json"):
        path.unlink()
    assert launch().profiles.all() == [lan]


def test_a_newcomer_who_is_merged_takes_the_name_and_picture_that_have_the_games(
    launch, home, other, command
):
    (store := launch()).choose_person(store.profiles.add("lan", "tiger", "gold").id)
    lan = person_with_games(launch(other), "Lan", 3, 1, "runs")
    command("backup", zipped := home.parent / "theirs.zip", folder=other)
    launch().close()
    command("restore", "--same-people", zipped)
    assert (launch().profiles.all(), launch().person) == ([lan], lan)


def test_the_command_tells_of_damage_that_a_restore_comes_upon(launch, home, command):
    (store := launch()).save_match(record := match(), closed=True)
    command("backup", zipped := home.parent / "ours.zip")
    store.close()
    (home / "matches" / f"{record.id}.json").write_text("junk")
    code, _out, complaint = command("restore", zipped)
    assert (code, "damaged" in complaint) == (0, True)


@pytest.mark.parametrize("theirs", [match, rated_match])
def test_continue_keeps_a_rated_game_that_was_left_for_another(launch, other, carry, theirs):
    here, there = launch(), launch(other)
    lan = here.profiles.add("Lan", "cat", "gold")
    seats = (Seat("Lan", None, lan.id), Seat("Linh", "easy"))
    here.save_match(left := cut_short(rated_match(seats=seats), 3))
    here.save_match(rated_match(seed=1, seats=seats), closed=True)
    there.save_match(cut_short(theirs(seed=2, seats=seats), 3))
    carry(there, here)
    assert here.current_match() == left
    assert len(here.history.unfinished()) == 2


def test_a_restore_reads_no_match_here_to_choose_continue_or_a_namesakes_name(
    launch, other, carry, monkeypatch
):
    here, there = launch(), launch(other)
    lan = here.profiles.add("Lan", "cat", "gold")
    seats = (Seat("Lan", None, lan.id), Seat("Linh", "easy"))
    for seed in (1, 2):
        here.save_match(match(seed=seed, seats=seats)._replace(id=f"over-here-{seed}"), closed=True)
    person_with_games(there, "Lan", 3, 1, "runs")
    assert counted(here) == 2
    read, load = [], here.matches.load
    monkeypatch.setattr(here.matches, "load", lambda name: read.append(name) or load(name))
    added = carry(there, here)
    assert (len(added.namesakes), added.better_known) == (1, frozenset())
    assert "matches/over-here-1.json" not in read
