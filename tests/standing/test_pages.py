"""What the pages of a person's record say, and where they lead."""

from game.modes.played_at import known_place
from game.modes.seating import remembered_table
from game.places import DailyPage, NewMatch, Place, StandingPage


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
