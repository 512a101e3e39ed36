import unicodedata

import pygame

from game.engine.record import Goal, Length, Seat
from game.engine.rules import PRESETS
from game.modes.seating import enrolled
from game.places import Place


def rename(driver, field, name):
    driver.double_click(field)
    driver.key(pygame.K_BACKSPACE)
    driver.type(name)


def add_player(driver, name):
    driver.click("add")
    driver.type(name)
    driver.key(pygame.K_RETURN)


def test_the_table_that_is_set_up_is_dealt_and_remembered(driver):
    store = driver.app.store
    driver.click("new")
    driver.click("remove-3")
    assert driver.find("skip") is None
    driver.choose("kind-1", "person")
    rename(driver, "name-0", unicodedata.normalize("NFD", " Ánh  Tuyết "))
    driver.click("name-1")  # one click selects a name that the game made up
    driver.type("Minh")
    driver.choose("level-2", "expert")
    driver.choose("length", "points")
    driver.choose("target", Goal(Length.POINTS, 50))
    driver.click("skip")
    driver.click("deal")
    first = store.current_match()
    seats = [(seat.name, seat.bot) for seat in first.seats]
    assert seats == [("Ánh Tuyết", None), ("Minh", None), ("Sắt", "expert")]
    assert first.goal == Goal(Length.POINTS, 50)
    assert driver.app.settings.skip_beaten
    driver.app.go(Place.MENU)
    driver.go(Place.LAST_TABLE)
    again = store.current_match()
    assert (again.seats, again.goal) == (first.seats, first.goal)
    assert again.id != first.id
    assert len(store.profiles.all()) == 2


def test_a_table_has_two_to_four_seats_with_different_names(driver):
    driver.click("new")
    driver.click("remove-1")
    driver.click("remove-1")
    assert driver.find("remove-0") is None
    driver.click("add-2")
    driver.click("add-3")
    assert driver.find("deal").enabled
    for name, problem in (
        (driver.find("bot-3").value.name.lower(), "Two players have the same name."),
        (" ", "Everyone needs a name."),
    ):
        rename(driver, "name-0", name)
        driver.key(pygame.K_RETURN)
        assert problem in driver.texts()
    assert not driver.app.store.has_match()


def test_typing_a_known_name_seats_that_person(driver):
    driver.app.store.profiles.add("Lan", "cat", "pink")
    minh = driver.app.store.profiles.add("Minh", "dog", "sky")
    driver.click("new")
    rename(driver, "name-0", "minh")
    driver.click("deal")
    assert driver.app.store.current_match().seats[0] == Seat("Minh", None, minh.id, "dog")


def test_choosing_someone_already_seated_swaps_the_two(driver):
    for name in ("Lan", "Minh"):
        driver.app.store.profiles.add(name, "cat", "pink")
    driver.click("new")
    driver.choose("kind-1", "person")
    driver.click("profile-0")
    driver.click("profile-1")
    assert [driver.find(f"name-{seat}").text for seat in (0, 1)] == ["Minh", "Lan"]


def test_profiles_are_made_changed_and_deleted(driver):
    profiles = driver.app.store.profiles
    driver.click("players")
    add_player(driver, "Lan")
    add_player(driver, "LAN")
    assert "Another player has that name." in driver.texts()
    driver.click("cancel")
    driver.click("edit-0")
    driver.type(" Anh")
    for name in ("avatar-pig", "colour-sky", "save"):
        driver.click(name)
    assert [(p.name, p.avatar, p.colour) for p in profiles.all()] == [("Lan Anh", "pig", "sky")]
    for name in ("edit-0", "delete", "yes"):
        driver.click(name)
    assert profiles.all() == []
    assert driver.find("add")


def test_the_remembered_table_follows_a_renamed_or_deleted_profile(driver):
    store = driver.app.store
    driver.click("play")
    driver.app.go(Place.MENU)
    for name in ("players", "edit-0"):
        driver.click(name)
    rename(driver, "name", "Lan")
    for name in ("save", "back", "new", "deal"):
        driver.click(name)
    assert store.current_match().seats[0].name == "Lan"
    driver.app.go(Place.MENU)
    store.profiles.remove(store.profiles.all()[0].id)
    driver.go(Place.LAST_TABLE)
    assert [profile.name for profile in store.profiles.all()] == ["Player 1"]


def test_a_last_table_of_version_2_keeps_its_levels_under_their_own_faces(driver):
    store, lan = driver.app.store, enrolled(driver.app.store, Seat("Lan"))
    seats = (lan, Seat("Bà Tư", "hard", avatar="grandmother"), Seat("Robot", "easy"))
    store.remember_table(PRESETS["classic"], seats, Goal())
    driver.go(Place.SETUP)
    assert {"Sấm", "Robot"} <= set(driver.texts())
    driver.click("deal")
    assert store.current_match().seats[1:] == (Seat("Sấm", "hard", avatar="hard1"), seats[2])
