"""Settings, players, house rules, progress and the last table."""

import json
import subprocess
import sys
import unicodedata
from dataclasses import replace
from datetime import date

import pytest

from game.engine.record import Goal, Length
from game.engine.rules import parse_rules
from game.scenes.notices import notice_text
from game.storage.guarded_file import Document
from game.storage.home import Home, default_folder
from game.storage.notices import Subject
from game.storage.profiles import NAME_LIMIT, clean_name
from game.storage.progress import DailyResult
from game.storage.settings import Settings
from tests.storage.conftest import SEATS, troubles

RULES = parse_rules("southern,scoring=count")
DAY = date(2027, 1, 31)


def write_everything(store):
    store.settings.language = "vi"
    store.save_settings()
    store.profiles.add("Ánh", "cat", "#E3B450")
    store.house_rules.save("Nhà ngoại", RULES)
    store.progress.finish_lesson("bombs")
    store.progress.solve_puzzle("p7", 2)
    store.progress.finish_daily(DAY, DailyResult(1, 3))
    store.remember_table(RULES, SEATS, Goal(Length.POINTS, 20))


def assert_everything(store):
    assert store.settings == Settings(language="vi")
    assert [(p.name, p.avatar) for p in store.profiles.all()] == [("Ánh", "cat")]
    assert store.house_rules.all() == {"Nhà ngoại": RULES}
    assert store.house_rules.name_of(RULES) == "Nhà ngoại"
    assert store.progress.lessons == {"bombs"}
    assert store.progress.puzzles == {"p7": 2}
    assert store.progress.daily == {DAY: DailyResult(1, 3)}
    assert store.last_table() == (RULES, SEATS, Goal(Length.POINTS, 20))


def test_everything_comes_back_in_the_next_run(launch):
    write_everything(launch())
    store = launch()
    assert_everything(store)
    assert troubles(store) == []


@pytest.mark.parametrize(
    "damage",
    [
        "",
        '{"format": 1, "sp',
        '{"format": "one"}',
        '{"format": 1, "speed": "fast", "profiles": [7], "house_rules": [], "daily": {"x": {}}}',
    ],
)
def test_damaged_files_are_set_aside_and_their_last_good_copies_used(launch, home, damage):
    write_everything(launch())
    launch().close()
    for path in home.glob("*.json"):
        path.write_text(damage)
    store = launch()
    assert_everything(store)
    assert [trouble for trouble, _ in troubles(store)] == ["RESTORED"] * 5
    assert [path.read_text() for path in (home / "damaged").iterdir()] == [damage] * 5


def test_damage_with_no_good_copy_gives_defaults_and_never_overwrites_earlier_damage(launch, home):
    home.mkdir()
    for damage in ("first", "second"):
        (home / "settings.json").write_text(damage)
        store = launch()
        assert store.settings == Settings()
        assert troubles(store) == [("DAMAGED", "SETTINGS")]
    assert {path.read_text() for path in (home / "damaged").iterdir()} == {"first", "second"}


def test_files_from_a_newer_version_are_untouched(launch, home):
    write_everything(launch())
    launch().close()
    for path in home.glob("*.json"):
        path.write_text('{"format": 99}')
    store = launch()
    write_everything(store)
    assert_everything(store)
    assert [trouble for trouble, _ in troubles(store)] == ["NEWER"] * 5
    assert {path.read_text() for path in home.glob("*.json")} == {'{"format": 99}'}


def test_settings_edited_by_hand_are_kept_in_range(launch, home):
    home.mkdir()
    edited = {"speed": 2, "text_size": 90, "music_volume": -1, "window_width": 10**9, "new": 1}
    (home / "settings.json").write_text(json.dumps(edited), encoding="utf-16")
    assert launch().settings == Settings(speed=2, text_size=2, music_volume=0, window_width=16384)


def test_deleted_files_come_back_from_their_last_good_copies(launch, home):
    write_everything(launch())
    launch().close()
    for path in home.glob("*.json"):
        path.unlink()
    assert_everything(launch())
    assert len(list(home.glob("*.json"))) == 5


def test_a_whole_number_may_be_written_with_a_point(launch, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1.0, "window_width": 1280.0, "speed": 2.0}')
    settings = launch().settings
    assert repr((settings.window_width, settings.speed)) == "(1280, 2.0)"


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"speed": 2,\n}', "line 2, column 1. Remove the comma"), ('{"speed": "2"}', '"speed"')],
)
def test_a_slip_in_a_file_edited_by_hand_is_named(launch, home, text, words):
    home.mkdir()
    (home / "settings.json").write_text(text)
    (notice,) = launch().take_notices()
    assert words in notice_text(notice)


def test_an_older_format_is_migrated_and_backed_up_before_it_is_replaced(tmp_path):
    path, old = tmp_path / "pets.json", '{"format": 1, "cats": 2}'
    path.write_text(old)
    steps = [lambda f: {"pets": f["cats"]}, lambda f: {"legs": 4 * f["pets"]}]
    home = Home(tmp_path)
    legs = Document(
        home, path.name, Subject.FOLDER, lambda f: f["legs"], lambda n: {"legs": n}, steps
    )
    assert legs.value == 8
    (tmp_path / "backups").write_text("in the way")
    legs.change(lambda n: n + 2)
    assert path.read_text() == old
    (tmp_path / "backups").unlink()
    legs.change(lambda n: n + 2)
    home.wait()
    home.release()
    assert json.loads(path.read_text()) == {"format": 3, "legs": 12}
    assert (tmp_path / "backups" / "pets-1.json").read_text() == old


def test_two_copies_keep_each_others_players_and_only_the_first_saves_settings(launch):
    first, second = launch(), launch(alongside=True)
    assert first.profiles.all() == second.profiles.all() == []
    lan = first.profiles.add("Lan", "", "")
    minh = second.profiles.add("Minh", "", "")
    lan = first.profiles.update(replace(lan, name="Cô Lan"))
    second.settings.muted = True
    second.save_settings()
    store = launch()
    assert store.profiles.all() == [lan, minh]
    assert not store.settings.muted


def test_preferences_follow_the_person(launch):
    profiles = launch().profiles
    lan = replace(profiles.add("Lan", "", ""), language="vi", text_size=1.25, sort_mode="suit")
    profiles.update(lan)
    assert launch().profiles.all() == [lan]


def test_the_first_daily_result_stands(launch):
    progress = launch().progress
    progress.finish_daily(DAY, DailyResult(4, -2))
    progress.finish_daily(DAY, DailyResult(1, 2))
    assert progress.daily[DAY].place == 4


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (unicodedata.normalize("NFD", "Nguyễn Ánh"), "Nguyễn Ánh"),
        ("  Lan\r\n\tAnh\x00\u202e\ud800 ", "Lan Anh"),
        ("x" * 10_000, "x" * NAME_LIMIT),
    ],
    ids=["decomposed", "control characters", "long"],
)
def test_names_are_cleaned(typed, stored):
    assert clean_name(typed) == stored


def test_the_data_folder_follows_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("TIENLEN_HOME", str(tmp_path))
    assert default_folder() == tmp_path
    monkeypatch.setenv("TIENLEN_HOME", "")
    assert default_folder().name == "tienlen"


def test_launch_loads_neither_sqlite_nor_the_engine(home):
    script = (
        "import sys, pathlib; from game.storage.store import Store;"
        "Store(pathlib.Path(sys.argv[1])).has_match();"
        "print([name for name in sys.modules if name.startswith(('sqlite3', 'game.engine'))])"
    )
    loaded = subprocess.run([sys.executable, "-c", script, home], capture_output=True, check=True)
    assert loaded.stdout.strip() == b"[]"
