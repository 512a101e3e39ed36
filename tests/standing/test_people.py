"""Everything follows the person who is playing, and what release 1 shared goes to everyone."""

import json
import shutil
from datetime import date

import pytest

from game.engine.record import Goal
from game.engine.rules import PRESETS
from game.i18n.dates import today
from game.modes.seating import new_bot, seat_for
from game.places import NewMatch, Place, TodaysDeal
from game.storage.owed import begun_try
from game.storage.progress import DailyResult
from tests.storage.conftest import FIXTURES, troubles

SHARED = ({"bombs"}, {"p7": 2}, {date(2027, 1, 31): (2, -1, 3, True)})
NOTHING = (set(), {}, {})


def achieved(store, person):
    progress = store.progress_of(person.id)
    return progress.lessons, progress.puzzles, progress.daily_in("classic")


def test_shared_progress_goes_to_every_existing_player_and_to_no_later_one(launch, home):
    shutil.copytree(FIXTURES / "home-1-busy", home)
    released = (home / "progress.json").read_bytes()
    store = launch()
    lan, grandmother = store.profiles.all()
    newcomer = store.profiles.add("Minh", "tiger", "sky")
    store.progress_of(lan.id).finish_lesson("ranks")
    store = launch()
    assert achieved(store, lan) == ({"bombs", "ranks"}, *SHARED[1:])
    assert achieved(store, grandmother) == SHARED
    assert achieved(store, newcomer) == NOTHING
    assert (home / "backups" / "progress-1.json").read_bytes() == released
    assert troubles(store) == []


@pytest.mark.parametrize("restart", [False, True])
def test_with_no_players_it_goes_to_the_first_one_made(launch, home, restart):
    home.mkdir()
    shutil.copy(FIXTURES / "home-1-busy" / "progress.json", home)
    store = launch()
    assert store.progress.lessons == {"bombs"}
    first = store.profiles.add("Lan", "cat", "gold")
    store = launch() if restart else store
    second = store.profiles.add("Minh", "tiger", "sky")
    assert (achieved(store, first), achieved(store, second)) == (SHARED, NOTHING)
    store.profiles.remove(first.id)
    assert achieved(launch(), second) == NOTHING


def test_until_someone_is_chosen_it_is_the_first_person_at_the_last_table(launch, home):
    shutil.copytree(FIXTURES / "home-1-busy", home)
    people = json.loads((home / "profiles.json").read_bytes())
    people["profiles"].reverse()
    (home / "profiles.json").write_text(json.dumps(people))
    store = launch()
    assert store.person.name == "Lan"
    store.profiles.remove(store.person.id)
    assert store.person.name == "Bà Ngoại Hường"


@pytest.fixture
def family(make_driver, tmp_path):
    driver = make_driver(tmp_path, welcomed=True)
    for name in ("Lan", "Minh"):
        driver.app.store.profiles.add(name, "cat", "gold")
    driver.click("play")
    driver.app.store.progress.finish_daily(today(), DailyResult(1, 3))
    driver.go(Place.MENU)
    driver.run(0.1)
    return driver


def test_two_clicks_change_person_and_everything_follows(family, make_driver, tmp_path):
    assert {"Lan", "Played today"} < set(family.texts())
    family.click("players")
    family.click("profile-1")
    family.step()
    assert {"Minh", "Not played yet"} < set(family.texts())
    for place in (Place.NEXT_LESSON, TodaysDeal("classic"), Place.LAST_TABLE):
        family.go(place)
        assert [seat.name for seat in family.match.seats if not seat.bot] == ["Minh"]
    family.close()
    assert make_driver(tmp_path).app.store.person.name == "Minh"


def test_a_new_player_can_take_over_from_the_menu(family):
    family.click("players")
    family.click("add")
    family.type("Hà")
    family.click("save")
    family.click("profile-2")
    family.step()
    assert family.find("me")
    assert "Hà" in family.texts()


def test_a_table_without_me_is_somebody_else_s_and_one_with_me_stays_mine(family):
    store = family.app.store
    lan, minh = map(seat_for, store.profiles.all())
    family.go(NewMatch(PRESETS["classic"], (minh, lan), Goal()))
    assert store.person.name == "Lan"
    family.go(NewMatch(PRESETS["classic"], (new_bot([], "easy"), minh), Goal()))
    assert store.person.name == "Minh"


def test_a_daily_deal_that_one_person_began_is_not_handed_to_another(family):
    family.click("players")
    family.click("profile-1")
    family.go(TodaysDeal("classic"))
    begun, store = family.match.record.id, family.app.store
    store.choose_person(store.profiles.add("Hà", "dog", "sky").id)
    family.go(TodaysDeal("classic"))
    assert any("is in the middle of today’s deal" in text for text in family.texts())
    assert not begun_try(store, today(), "classic")
    family.go(Place.MENU)
    store.matches.close(begun)
    family.go(TodaysDeal("classic"))
    assert family.match.record.id != begun
    assert family.match.seats[0].name == "Hà"


def test_a_file_that_has_lost_its_format_number_is_not_shared_out_again(launch, home):
    shutil.copytree(FIXTURES / "home-2", home)
    fields = json.loads((home / "progress.json").read_bytes())
    (home / "progress.json").write_text(json.dumps({"players": fields["players"]}))
    store = launch()
    assert achieved(store, store.profiles.all()[0]) == SHARED
