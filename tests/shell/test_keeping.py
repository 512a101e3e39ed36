"""Backing up, restoring, removing and merging people, and the one window, through the window."""

import shutil
from contextlib import closing
from threading import Thread, current_thread

import pygame
import pytest

from game.engine.record import Seat
from game.places import MergePerson, Place, StandingPage
from game.storage import store as store_module
from game.storage.backup import write_backup
from game.storage.folder import DataFolder
from game.storage.handover import hand_over
from game.storage.restore import restore
from game.storage.store import Store
from tests.storage.conftest import FIXTURES, counted, full_disk, match, rated_match
from tools.sample_games import cut_short


def with_games(store, name, games, seed=0):
    person = store.profiles.add(name, "cat", "gold")
    store.save_match(match(games, seed, (Seat(name, None, person.id), Seat("Linh", "easy"))))
    return person


def says(driver, words):
    return any(words in text for text in driver.texts())


def test_a_backup_made_in_the_game_restores_on_another_and_asks_who_is_who(make_driver, tmp_path):
    there = make_driver(tmp_path / "there")
    with_games(there.app.store, "Ánh", 2)
    there.go(Place.SETTINGS)
    there.click("backups")
    there.click("back-up")
    there.wait_for_work()
    (zipped,) = (tmp_path / "there" / "exports").iterdir()
    assert says(there, zipped.name)
    there.close()
    driver = make_driver(tmp_path / "here")
    me = with_games(driver.app.store, "anh", 1, seed=1)
    driver.drop(zipped)
    driver.click("yes")
    driver.wait_for_work()
    assert {"Are these the same person?", "Ánh", "anh"} <= set(driver.texts())
    driver.click("merge")
    assert says(driver, "1 match is new")
    store = driver.app.store
    assert (store.profiles.all(), store.history.statistics(me.id).total.games) == ([me], 3)


def test_a_zip_that_is_no_backup_is_refused_by_its_cause(driver, tmp_path):
    (tmp_path / "photos.zip").write_text("not even a zip")
    driver.drop(tmp_path / "photos.zip")
    driver.click("yes")
    driver.wait_for_work()
    assert says(driver, "It is not a zip file")


def test_the_household_stays_seated_above_its_removed_players(driver):
    profiles = driver.app.store.profiles
    people = [profiles.add(f"Em {number}", "cat", "gold") for number in range(9)]
    for person in people[4:]:
        profiles.remove(person.id)
    driver.go(Place.PLAYERS)
    assert len({driver.find(f"profile-{number}").rect.y for number in range(4)}) == 1
    assert not driver.faults()
    driver.click("back-4")
    assert len(profiles.all()) == 5


def test_removing_a_player_says_what_goes_and_adding_her_again_offers_her_back(driver):
    store = driver.app.store
    lan = with_games(store, "Lan", 2)
    store.journey.begin("won", lan.id, "kitchen-1")
    store.journey.decide("won", (0, 1), 50)
    driver.go(Place.PLAYERS)
    driver.click("edit-0")
    driver.click("delete")
    assert says(driver, "2 games, 2 stars")
    driver.click("yes")
    assert (store.profiles.all(), bool(driver.find("back-0"))) == ([], True)
    driver.click("add")
    driver.type("lan")
    driver.click("save")
    driver.click("back")
    assert store.profiles.all() == [lan]


def test_two_players_are_merged_from_the_editor(driver):
    store = driver.app.store
    lan, _minh, _double = (
        with_games(store, name, 1, n) for n, name in enumerate(("Lan", "Minh", "Làn"))
    )
    driver.go(Place.PLAYERS)
    driver.click("edit-0")
    driver.click("merge")
    driver.click("merge")
    assert [person.name for person in store.profiles.all()] == ["Lan", "Minh"]
    assert store.history.statistics(lan.id).total.games == 2


def test_players_shows_the_new_rating_after_a_merge(driver):
    store = driver.app.store
    people = [store.profiles.add(name, "cat", "gold") for name in ("Lan", "Làn")]
    for seed, person in enumerate(people):
        seats = (Seat(person.name, None, person.id), Seat("Linh", "easy"))
        store.save_match(rated_match(3, seed, seats), closed=True)

    def shown_and_true():
        for _ in range(5):
            driver.step()
            store.data.wait()
        value = round(store.history.career(people[0].id).rating.value)
        assert says(driver, f"Rating {value}")
        return value

    driver.go(Place.PLAYERS)
    before = shown_and_true()
    store.merge_people(people[1].id, into=people[0].id)
    assert shown_and_true() != before


def test_merging_people_who_played_each_other_warns_that_they_are_two(driver):
    people = [driver.app.store.profiles.add(name, "cat", "gold") for name in ("Lan", "Minh")]
    driver.app.store.save_match(match(3, seats=[Seat(p.name, None, p.id) for p in people]))
    driver.go(MergePerson(people[0].id))
    assert says(driver, "They sat at one table in 3 games")


def test_quitting_with_games_that_the_disk_refused_offers_to_save_them_elsewhere(driver, tmp_path):
    store = driver.app.store
    with full_disk(store):
        with_games(store, "Lan", 2)
        driver.post(pygame.QUIT)
        driver.step()
        driver.scene.folder = str(tmp_path / "stick")
        driver.click("save")
        assert (driver.app.running, says(driver, "could not be written")) == (True, True)
    driver.click("save")
    assert not driver.app.running
    with closing(Store(tmp_path / "later")) as later:
        restore(later, next((tmp_path / "stick").iterdir()))
        assert (counted(later), later.person.name) == (2, "Lan")


def test_a_second_launch_hands_its_file_to_the_window(driver):
    store, answers = driver.app.store, []
    path = store.export(cut_short(match(seats=(Seat("Hoa"), Seat("Linh", "easy"))), 2))
    second = Thread(target=lambda: answers.append(hand_over(DataFolder(store.folder), str(path))))
    second.start()
    while second.is_alive():
        driver.step(0.1)
    assert (answers, driver.match.seats[0].name) == ([True], "Hoa")


def test_a_long_conversion_shows_its_progress_before_the_menu(make_driver, tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "_LONG_UPGRADE", 0)
    driver = make_driver(shutil.copytree(FIXTURES / "home-2-busy", tmp_path / "old"))
    driver.app.go(Place.CONTINUE)
    driver.wait_for_work()
    assert driver.match.record.id == "being-played"
    assert [type(scene).__name__ for scene in driver.app.scenes] == ["MenuScene", "TableScene"]


def test_only_a_game_that_can_be_resumed_is_said_to_wait_to_be_finished(make_driver, tmp_path):
    driver = make_driver(shutil.copytree(FIXTURES / "home-2-busy", tmp_path / "old"))
    people = {profile.name: profile.id for profile in driver.app.store.profiles.with_removed()}
    for name, waits in (("Lan", False), ("Bà Ngoại", True)):
        driver.go(StandingPage(people[name]))
        driver.wait_for_storage()
        said = " ".join(driver.texts())
        assert ("until you finish" in said, " lost" in said) == (waits, True)


def test_the_game_backs_itself_up_once_a_day(driver, monkeypatch):
    monkeypatch.setattr(Thread, "start", Thread.run)
    monkeypatch.setattr(DataFolder, "later", lambda _folder, job: job())
    driver.app.store.profiles.add("Lan", "cat", "gold")
    driver.run(2000, dt=100)
    assert len(list(driver.app.store.folder.glob("backups/automatic-*.zip"))) == 1


def test_a_merge_among_many_daily_deals_is_done_off_the_windows_thread(driver, monkeypatch):
    monkeypatch.setattr(store_module, "_LONG_MERGE", -1)
    store, threads = driver.app.store, []
    monkeypatch.setattr(
        store.matches, "retire_second_tries", lambda: threads.append(current_thread())
    )
    lan, other = (store.profiles.add(name, "cat", "gold") for name in ("Lan", "Cô Lan"))
    seats = [Seat(each.name, profile=each.id) for each in (lan, other)]
    for name, moves in (("one", 3), ("two", 4)):
        store.save_match(cut_short(match(seats=seats), moves)._replace(id=name))
    driver.go(MergePerson(lan.id))
    assert "2 unfinished matches together" in " ".join(driver.texts())
    driver.click("merge")
    driver.wait_for_work()
    assert (store.profiles.all(), len(threads), current_thread() in threads) == ([lan], 1, False)
    assert len(driver.app.scenes) == 1


def test_restoring_from_a_page_over_a_rated_game_asks_once_before_leaving_it(driver, tmp_path):
    seats = Seat("Lan", profile="lan"), Seat("Linh", "easy")
    driver.resume(cut_short(rated_match(seats=seats), 1))
    write_backup(driver.app.store.data, tmp_path / "backup.zip")
    driver.go(Place.BACKUPS).file = str(tmp_path / "backup.zip")
    driver.scene.refresh()
    for answer in ("stay", "leave-anyway"):
        for button in ("restore", "yes", answer):
            driver.click(button)
        assert bool(driver.app.router.host) == (answer == "stay")
    driver.wait_for_work()
    assert "Restored" in driver.texts()


def test_a_merge_from_the_editor_keeps_the_name_that_has_played_far_more(driver):
    store = driver.app.store
    _new, lan = with_games(store, "lan", 1), with_games(store, "Làn", 3, seed=1)
    players = driver.go(Place.PLAYERS)
    driver.click("edit-0")
    driver.click("merge")
    assert says(driver, "one player, Làn,")
    driver.click("merge")
    assert (store.profiles.all(), store.person, driver.scene) == ([lan], lan, players)


@pytest.mark.parametrize(("answer", "new"), [("apart", "Lan, Minh"), ("merge", "Minh")])
def test_the_summary_and_the_menu_behind_it_follow_a_restore(driver, tmp_path, answer, new):
    with closing(Store(tmp_path / "there")) as there:
        lan = there.profiles.add("Lan", "cat", "gold")
        there.profiles.add("Minh", "cat", "gold")
        seats = Seat("Lan", None, lan.id), Seat("Linh", "easy")
        there.save_match(rated_match(2, seats=seats), closed=True)
        write_backup(there.data, tmp_path / "backup.zip")
    driver.app.store.profiles.add("lan", "cat", "gold")
    driver.drop(tmp_path / "backup.zip")
    driver.click("yes")
    driver.wait_for_work()
    driver.click(answer)
    for _ in range(3):
        driver.wait_for_storage()
    assert says(driver, f"New players: {new}.")
    assert says(driver, "1 match with a finished game, and 0 unfinished.")
    behind = driver.app.scenes[0]._news
    driver.click("close")
    assert driver.scene._news == behind
