"""What the pages of a person's record say, and where they lead."""

from game.engine.record import Seat
from game.modes.played_at import known_place
from game.modes.seating import remembered_table, seat_for
from game.places import DailyPage, NewMatch, Place, StandingPage
from tests.storage.conftest import rated_match


def test_an_unfinished_game_is_not_shown_as_a_finished_loss(driver):
    store = driver.app.store
    driver.go(NewMatch(*remembered_table(store), rated=True))
    match = driver.match.record.id
    driver.go(Place.MENU)
    driver.wait_for_storage()
    driver.go(StandingPage(store.person.id))
    driver.run_until(lambda: driver.scene.ready)
    assert "Unfinished" in driver.texts()
    assert known_place(store, match) == ""


def test_todays_deal_opens_on_the_game_that_was_named(driver):
    driver.go(DailyPage("southern"))
    assert driver.find("game").value == "southern"


def test_players_asks_for_careers_only_when_one_has_changed(driver, monkeypatch):
    store = driver.app.store
    lan = store.profiles.add("Lan", "cat", "gold")
    driver.go(Place.PLAYERS)
    driver.run_until(lambda: "No rated games" in driver.texts())
    driver.wait_for_storage()
    driver.step()
    asked, career = [], store.career
    monkeypatch.setattr(store, "career", lambda person: asked.append(person) or career(person))
    driver.run(0.2)
    assert not asked
    store.save_match(rated_match(seats=(seat_for(lan), Seat("Linh", "easy"))), closed=True)
    driver.run_until(lambda: any(text.startswith("Rating ") for text in driver.texts()))
