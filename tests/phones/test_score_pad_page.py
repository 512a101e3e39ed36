"""The score pad in a real browser."""

from game.evening.lineup import with_real_cards
from game.places import Place
from tests.evening.family import gather
from tests.phones.devices import until


def test_a_phone_keeps_the_score_of_real_cards(driver, phone):
    room, _phones = gather(driver, 0, 3)
    live = room.live
    keeper = phone(driver, room.phones.room.link(""))
    keeper.sit_as("<b>Út")
    live.change(lambda evening: with_real_cards(evening, 0, True))
    for name in ("face-3", "face-0", "face-1"):
        keeper.tap(f"[data-key={name}]")
    keeper.wait_for("#sheet .result")
    assert keeper.texts("#sheet .result > li")[0] == "<b>Út First +2 +2 Came first"
    keeper.tap("[data-key=save]:enabled")
    keeper.wait_to_read(".pad-foot", "Saved: <b>Út\xa0+2")
    assert [game.points for game in live.evening.games] == [(1, -1, -2, 2)]
    live.change(lambda evening: with_real_cards(evening, 0, False))
    until(driver, lambda: not keeper.has("#sheet"))


def test_the_pad_makes_way_for_the_notice_that_the_table_has_closed(driver, phone):
    room, _phones = gather(driver, 0, 3)
    keeper = phone(driver, room.phones.room.link(""))
    keeper.sit_as("Út")
    room.live.change(lambda evening: with_real_cards(evening, 0, True))
    keeper.wait_for("[data-key=face-0]")
    driver.go(Place.MENU)
    if driver.scene.find("yes"):
        driver.click("yes")
    keeper.wait_to_read("#trouble", "The table has closed", dt=0.1)
    assert not keeper.has("#sheet")


def test_a_phone_says_that_a_break_lost_its_half_typed_entry(driver, phone):
    room, _phones = gather(driver, 0, 3)
    keeper = phone(driver, room.phones.room.link(""))
    keeper.sit_as("Út")
    room.live.change(lambda evening: with_real_cards(evening, 0, True))
    keeper.tap("[data-key=face-0]")
    keeper.wait_for("[data-key=undo]:enabled")
    driver.go(Place.MENU)
    if driver.scene.find("yes"):
        driver.click("yes")
    driver.go(Place.EVENING)
    keeper.wait_to_read(".pad-foot", "The evening was interrupted", dt=0.1)
    keeper.tap("[data-key=face-0]")
    until(driver, lambda: not keeper.has(".pad-foot .problem"))
