"""Settings, players, house rules, progress and the last table."""

import json
import subprocess
import sys
import unicodedata
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.engine.daily import longest_streak, streak
from game.engine.record import Goal, Length
from game.engine.rules import parse_rules
from game.scenes.notices import notice_text
from game.storage import progress
from game.storage.folder import default_folder
from game.storage.gatherings import Gathering
from game.storage.profiles import NAME_LIMIT, clean_name
from game.storage.progress import DailyResult
from game.storage.settings import Settings
from tests.storage.conftest import FIXTURES, SEATS, troubles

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
    assert store.progress.daily_in("classic") == {DAY: DailyResult(1, 3)}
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
    [('{"speed": 2,\n}', "at line"), ('{"speed": "2"}', '"speed"')],
)
def test_a_slip_in_a_file_edited_by_hand_is_named(launch, home, text, words):
    home.mkdir()
    (home / "settings.json").write_text(text)
    (notice,) = launch().take_notices()
    assert words in notice_text(notice)


def test_an_older_format_is_kept_before_it_is_replaced(launch, home):
    home.mkdir()
    old = (FIXTURES / "home-1" / "profiles.json").read_bytes()
    (home / "profiles.json").write_bytes(old)
    launch().profiles.add("Minh", "", "")
    assert json.loads((home / "profiles.json").read_bytes())["format"] == 2
    assert (home / "backups" / "profiles-1.json").read_bytes() == old


@pytest.mark.parametrize("written", ["VI", " vi-VN", "vi_VN.UTF-8"])
def test_a_language_is_understood_however_it_is_written(launch, home, written):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"language": written}))
    assert launch().settings.language == "vi"


@pytest.mark.parametrize(
    ("text", "trouble"), [('{"format": 1, "ma', "DAMAGED"), ('{"format": 2}', "NEWER")]
)
def test_a_list_of_phones_that_cannot_be_read_is_mentioned_and_kept(launch, home, text, trouble):
    home.mkdir()
    (home / "phones.json").write_text(text)
    store = launch()
    store.gatherings.remember("match", Gathering("127.0.0.1:80", {"lan": ""}))
    assert troubles(store) == [(trouble, "PHONES")]
    assert text in [path.read_text() for path in home.rglob("phones*.json")]


def test_a_day_lost_to_a_flight_east_does_not_break_a_streak(launch, monkeypatch):
    person, days = launch().progress, [DAY + timedelta(n) for n in range(7)]
    for day, zone in ((days[0], -480), (days[1], -480), (days[3], 420), (days[5], 480)):
        monkeypatch.setattr(progress, "_zone", lambda zone=zone: zone)
        before = streak(person.daily_days, day, person.flown_over(day))
        person.finish_daily(day, DailyResult(1, 3))
        assert before == {days[0]: 0, days[1]: 1, days[3]: 2, days[5]: 0}[day]
    assert longest_streak(person.daily_days, person.flown_over(days[5])) == 3


def test_preferences_follow_the_person(launch):
    profiles = launch().profiles
    lan = replace(profiles.add("Lan", "", ""), language="vi", text_size=1.25, sort_mode="suit")
    profiles.update(lan)
    assert launch().profiles.all() == [lan]


def test_the_first_daily_result_stands(launch):
    person = launch().progress
    person.finish_daily(DAY, DailyResult(4, -2))
    person.finish_daily(DAY, DailyResult(1, 2))
    assert person.daily_in("classic")[DAY].place == 4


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


def test_launch_does_not_load_the_engine(home):
    script = (
        "import sys, pathlib; from game.storage.store import Store;"
        "Store(pathlib.Path(sys.argv[1])).has_match();"
        "print([name for name in sys.modules if name.startswith('game.engine')])"
    )
    loaded = subprocess.run([sys.executable, "-c", script, home], capture_output=True, check=True)
    assert loaded.stdout.strip() == b"[]"
