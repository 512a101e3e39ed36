"""The score pad in a real browser."""

from game.evening.lineup import with_real_cards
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
