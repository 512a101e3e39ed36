"""Files written in each released format must go on being read. Never regenerate them."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date
from random import Random

import pytest

from game.engine.record import Goal, Length, Seat, Stakes
from game.engine.record_json import record_from_json
from game.engine.replay import advance, final_state
from game.engine.rules import PRESETS, parse_rules
from game.engine.view import legal_moves, view_of
from game.storage.history import Filter
from tests.storage.conftest import (
    FIXTURES,
    SEATS,
    counted,
    full_disk,
    match,
    read_record,
    standings_from_version_2,
    troubles,
)
from tests.storage.test_documents import assert_everything
from tools.sample_games import sample_match

HOUSE_RULES = {
    "Nhà ngoại": parse_rules("southern,scoring=count"),
    "Tết": parse_rules("classic,bombs=stepped,deal=all,cover=true,instant=none"),
}
RULES = PRESETS | HOUSE_RULES
# What release 1 itself finds in the folder of that name, which it wrote.
FOUND = json.loads((FIXTURES / "home-1-busy.json").read_text(encoding="utf-8"))


def test_a_data_folder_in_format_1_is_read(launch, home):
    shutil.copytree(FIXTURES / "home-1", home)
    store, record = launch(), read_record(FIXTURES / "record-1.json")
    assert_everything(store)
    assert store.current_match().games == record.games[1:]
    assert store.unfinished_record("example")[:6] == record[:6]
    (game,) = store.history.games(Filter())
    assert store.history.record_of(game.id).games == record.games[:1]
    assert store.history.statistics("a1").total.points == game.standings[0].points == 14
    assert troubles(store) == []


def test_a_game_stored_in_format_1_is_still_recognised(launch, home):
    shutil.copytree(FIXTURES / "home-1", home)
    store = launch()
    store.save_match(read_record(FIXTURES / "record-1.json")._replace(id="opened again"))
    assert store.history.count(Filter()) == 1


@pytest.fixture
def busy(launch, home):
    """With a current match, a shelved one, one in outgoing/ and one left by a second copy."""
    shutil.copytree(FIXTURES / "home-1-busy", home)
    return launch()


def test_the_small_files_of_a_busy_folder_are_found(busy):
    lan, _ = people = busy.profiles.all()
    assert [(p.name, p.avatar) for p in people] == [("Lan", "cat"), ("Bà Ngoại Hường", "buffalo")]
    assert busy.house_rules.all() == HOUSE_RULES
    settings, progress, table = busy.settings, busy.progress, busy.last_table()
    assert (settings.language, settings.speed, settings.window_width) == ("vi", 1.5, 1280)
    assert (progress.lessons, progress.puzzles) == ({"bombs"}, {"p7": 2})
    assert progress.daily_in("classic") == {date(2027, 1, 31): (2, -1, 3, True)}
    assert (table.rules, table.goal) == (RULES["Tết"], Goal(Length.POINTS, 20))
    assert table.seats[0].profile == lan.id
    assert troubles(busy) == []


@pytest.mark.parametrize("lose", [None, "history.sqlite", "last-good/history.sqlite"])
def test_every_game_and_match_of_a_busy_folder_is_found(busy, home, lose):
    if lose:
        (home / lose).unlink()
    history = busy.history
    for game, found in zip(history.games(Filter()), FOUND["games"], strict=True):
        (played,) = history.record_of(game.id).games
        assert (game.rules, game.number) == (RULES[found["rules"]], found["number"])
        assert (played.salt, len(played.moves)) == (found["salt"], found["moves"])
        assert [[seat.seat.name, seat.points] for seat in game.standings] == found["points"]
        assert game.assisted == found["assisted"]
    for waiting, found in zip(history.unfinished(), FOUND["unfinished"], strict=True):
        assert (waiting.id, waiting.number) == (found["id"], found["number"])
        assert [seat.points for seat in waiting.standings] == found["totals"]
        assert len(busy.unfinished_record(waiting.id).games[-1].moves) == found["moves"]
    for player, seat in history.players().items():
        total = history.statistics(player).total
        found = [row for row in FOUND["totals"] if row["player"] == player]
        assert total[:3] == tuple(sum(row[k] for row in found) for k in ("games", "wins", "points"))
        assert seat.name == found[0]["name"]
    assert troubles(busy) == []


def test_stored_games_and_rule_sets_are_recognised_whatever_options_have_been_added(busy):
    history, names = busy.history, [found["rules"] for found in FOUND["games"]]
    for game in history.games(Filter()):
        busy.save_match(history.record_of(game.id)._replace(id=f"opened-{game.id}"))
    assert busy.history.count(Filter()) == len(names)
    for seed, name in enumerate(sorted(set(names))):
        busy.save_match(sample_match(RULES[name], SEATS, 1, Random(seed)))
        assert busy.history.count(Filter(rules=RULES[name])) == names.count(name) + 1
    assert len(history.rule_sets()) == len(set(names)) == 7


def test_a_finished_match_in_format_1_is_counted_and_not_offered(launch, home):
    shutil.copytree(FIXTURES / "home-1-finished", home)
    store = launch()
    assert not store.has_match()
    assert (store.history.unfinished(), store.history.count(Filter())) == ([], 2)


def test_a_folder_with_the_second_formats_is_read(launch, home):
    """The busy folder, migrated, in which a new player then played a Southern daily deal."""
    shutil.copytree(FIXTURES / "home-2", home)
    store = launch()
    lan, _grandmother, minh = store.profiles.all()
    assert store.person == minh
    assert store.progress.daily_in("southern") == {date(2026, 12, 25): (4, -2, 2, False)}
    assert (store.progress.lessons, store.progress_of(lan.id).lessons) == (set(), {"bombs"})
    (exercise,) = store.practice.of(lan.id).exercises
    assert (exercise.due, len(exercise.good)) == (date(2026, 12, 26), 4)
    assert record_from_json(json.loads(exercise.record)).rules == RULES["Nhà ngoại"]
    assert store.history.count(Filter()) == len(FOUND["games"]) + 1
    assert store.history.statistics(lan.id).abandoned == 2
    assert "first-win" in store.history.career(lan.id).earned
    assert store.history.career(minh.id).rating.value < 1000
    assert troubles(store) == []


@pytest.fixture
def second(home):
    """Written by version 2: matches left, resumed and discarded, and a player who was deleted."""
    shutil.copytree(FIXTURES / "home-2-busy", home)
    return standings_from_version_2()


def standings(command):
    code, out, _err = command("stats", "--json")
    return code or json.loads(out)


def test_ratings_and_achievements_from_version_2_stay_as_they_were(
    second, home, command, monkeypatch
):
    monkeypatch.setattr("game.standing.rating.DRIFT", 30.0)  # The method may change.
    assert standings(command) == second
    assert "hat-trick" in second["players"][0]["achievements"]  # with a hinted loss in it
    (home / "index.sqlite").unlink()
    assert standings(command) == second


def test_the_old_files_are_backed_up_and_then_go(second, launch, home):
    store = launch()
    assert store.current_match().id == "being-played"
    assert store.current_match().stakes is Stakes.CASUAL
    assert [person.name for person in store.profiles.removed()] == ["Minh"]
    assert store.data.old_files() == []
    with zipfile.ZipFile(next(home.glob("backups/before-version-3-*.zip"))) as backup:
        for name in ("history.sqlite", "current.json", "profiles.json"):
            assert backup.read(name) == (FIXTURES / "home-2-busy" / name).read_bytes()


def test_a_game_that_version_2_held_as_lost_can_still_be_finished(second, launch):
    store = launch()
    left = next(each for each in store.history.unfinished() if each.rated)
    record = store.unfinished_record(left.id)
    person = record.seats[store.matches.read(left.id).forfeits[0].seat].profile
    before = store.history.statistics(person).abandoned
    store.save_match(record.with_last_game(played_out(record.rules, record.games[-1])))
    assert store.history.statistics(person).abandoned == before - 1


def played_out(rules, game):
    state = final_state(rules, game)
    while state.turn is not None:
        state, _ = advance(state, legal_moves(view_of(state, state.turn))[0])
    return game._replace(moves=state.moves)


def test_a_mark_left_by_another_match_hides_no_game_in_play(second, launch, home):
    (home / "current.finished").touch()
    assert launch().current_match().id == "being-played"


def test_an_old_history_copied_in_again_adds_only_what_is_new(second, launch, home, command):
    launch().save_match(match(2, seats=SEATS[:1] + SEATS[2:]), closed=True)
    launch().close()
    before = standings(command)
    shutil.copy(FIXTURES / "home-2-busy" / "history.sqlite", home)
    assert standings(command) == before
    games = counted(launch())
    launch().close()
    shutil.copy(FIXTURES / "home-1" / "history.sqlite", home)
    assert counted(launch()) == games + 1


@pytest.mark.parametrize("damage", ["the file", "a game"])
def test_a_damaged_old_history_is_made_good_from_its_twin(second, launch, home, command, damage):
    if damage == "the file":
        (home / "history.sqlite").write_bytes(b"junk" * 999)
    else:
        with closing(sqlite3.connect(home / "history.sqlite")) as db, db:
            db.execute("UPDATE records SET record = x'00' WHERE game = 3")
    store = launch()
    store.upgrade()
    assert troubles(store) == [("RESTORED", "HISTORY")]
    store.close()
    keys = ("name", "games", "wins", "abandoned", "rating")
    found, expected = (
        [[p[key] for key in keys] for p in each["players"]] for each in (standings(command), second)
    )
    assert found == expected


def test_with_no_room_for_the_backup_nothing_is_converted_until_there_is(second, launch, command):
    with full_disk(store := launch()):
        store.upgrade()
    assert ("NOT_UPGRADED", "HISTORY") in troubles(store)
    store.save_match(match(seats=(Seat("Khách"), SEATS[2])))
    store.close()
    assert [p for p in standings(command)["players"] if p["name"] != "Khách"] == second["players"]


def test_a_list_of_phones_in_format_1_is_read(launch, home):
    home.mkdir()
    shutil.copy(FIXTURES / "phones-1.json", home / "phones.json")
    gathering = launch().gatherings.of("being-played")
    assert gathering == ("192.168.1.20:8013", {"a1": "5f1d", "b2": ""}, {})


def test_a_folder_and_a_backup_in_the_third_formats_are_read(launch, home, tmp_path, command):
    shutil.copytree(FIXTURES / "home-3", home)
    expected = json.loads((FIXTURES / "home-3.json").read_bytes())
    assert standings(command) == expected
    shutil.rmtree(home)
    assert command("restore", FIXTURES / "backup-1.zip")[::2] == (0, "")
    assert standings(command) == expected


def test_a_game_that_two_people_left_counts_against_nobody_when_they_are_merged(launch, home):
    shutil.copytree(FIXTURES / "home-2-busy", home)
    store = launch()
    store.upgrade()
    (minh,), grandmother = store.profiles.removed(), store.profiles.all()[1]
    store.merge_people(minh.id, into=grandmother.id)
    assert store.history.statistics(grandmother.id).abandoned == 3 + 1 - 2


def test_every_game_that_counts_as_abandoned_is_a_rated_one(second, launch):
    store = launch()
    store.upgrade()
    for person in store.profiles.with_removed():
        everything, rated = (store.history.statistics(person.id, only) for only in (False, True))
        assert everything.abandoned == rated.abandoned > 0


def test_a_match_that_goes_on_as_a_casual_one_is_rated_in_neither_list(second, launch):
    history = launch().history
    casual = {match.id for match in history.unfinished() if not match.rated}
    listed = [match for match in history.matches(Filter()) if match.id in casual]
    assert any(game.rated for match in listed for game in history.games_in(match.id))
    assert not any(match.rated for match in listed)
