"""Files written in each released format must go on being read. Never regenerate them."""

import json
import shutil
from datetime import date
from random import Random

import pytest

from game.engine.record import Goal, Length
from game.engine.record_json import record_from_json
from game.engine.rules import PRESETS, parse_rules
from game.storage.history import Filter
from game.storage.record_file import read_record
from tests.storage.conftest import FIXTURES, SEATS, troubles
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
    assert progress.daily == {date(2027, 1, 31): (2, -1, 3, True)}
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
    for waiting, found in zip(busy.unfinished_matches(), FOUND["unfinished"], strict=True):
        assert (waiting.id, waiting.number) == (found["id"], found["number"])
        assert [seat.points for seat in waiting.standings] == found["totals"]
        assert len(busy.unfinished_record(waiting.id).games[-1].moves) == found["moves"]
    for found in FOUND["totals"]:
        total = history.statistics(found["player"], found["assisted"]).total
        assert (total.games, total.wins) == (found["games"], found["wins"])
        assert total.points == found["points"]
        assert history.players()[found["player"]].name == found["name"]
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
    assert (store.unfinished_matches(), store.history.count(Filter())) == ([], 2)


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
    assert not (home / "backups").exists()
