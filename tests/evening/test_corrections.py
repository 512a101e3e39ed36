"""Whatever shows or offers part of an evening follows it as it changes."""

import pytest

from game.evening.knockout import switched
from game.evening.lineup import with_real_cards, with_tables
from game.modes.score_pad.pad import ScorePad
from game.places import DealPage, Place, Replay, Review
from game.scenes.evening.podium import EveningCeremony
from game.scenes.evening.standings import StandingsScene
from tests.evening.family import gather, play_out
from tests.evening.test_score_pad import tap


def with_real_tables(driver, on_phones, on_laptop, tables, knockout=False):
    room, phones = gather(driver, on_phones, on_laptop)
    room.live.change(lambda evening: switched(with_tables(evening, tables), knockout))
    for number in range(tables):
        room.live.change(lambda evening, n=number: with_real_cards(evening, n, True))
    return room.live, phones


def crowned(driver):
    """Whom the podium names, once it has been skipped to its end."""
    driver.step()
    assert isinstance(driver.scene, EveningCeremony)
    driver.click((1, 1))
    return driver.scene._everyone[0].name


def after_a_final(driver):
    live, _phones = with_real_tables(driver, 0, 4, 1, knockout=True)
    pad = ScorePad(driver.app.store, live, 0)
    tap(pad, "face-3 face-2 face-1 save")
    assert crowned(driver) == "Lan"
    return live, pad


def test_a_podium_that_is_up_follows_a_correction_of_the_final(driver):
    live, pad = after_a_final(driver)
    shown = driver.scene
    live.change_guest(live.evening.present[0], here=False)
    driver.step()
    assert driver.scene is shown, "someone going home changes no place"
    tap(pad, "page-games game-0 face-3 face-2 face-3 face-1 save")
    assert crowned(driver) == "Minh"
    tap(pad, "game-0 strike")
    driver.step()
    assert isinstance(driver.scene, StandingsScene)
    tap(pad, "game-0 strike")
    assert crowned(driver) == "Minh"


def test_a_corrected_champion_gets_the_podium_and_so_does_the_end(driver):
    _live, pad = after_a_final(driver)
    driver.click("onward")
    driver.click("games")
    tap(pad, "page-games game-0 face-3 face-2 face-3 face-1 save")
    driver.click("back")
    assert crowned(driver) == "Minh"
    for control in ("onward", "end", "yes"):
        driver.click(control)
    assert crowned(driver) == "Minh"
    for control in ("onward", "reopen"):
        driver.click(control)
    assert isinstance(driver.scene, StandingsScene)


@pytest.mark.parametrize("people", [1, 4])
def test_history_neither_shows_nor_discards_a_game_on_an_evenings_table(driver, people):
    live, store = gather(driver, 0, people)[0].live, driver.app.store
    live.deal()
    play_out(live.tables[0].host)
    live.deal()
    play_out(live.tables[0].host, 2)
    record = live.tables[0].host.match.record
    driver.go(Place.MENU)
    store.history.unfinished()
    driver.go(Place.HISTORY)
    history = driver.scene
    assert any("Family evening · Game 1" in text for text in driver.texts())
    driver.choose("kind", "unfinished")
    assert any("Family evening · Game 2" in text for text in driver.texts())
    assert [bool(history.find(name)) for name in ("resume", "export", "discard")] == [1, 0, 0]
    copy = record._replace(id="")
    for destination in (Replay(copy, 0), Review(copy, 0), DealPage(copy, 0)):
        driver.go(destination)
        assert driver.scene is history
    store.discard_match(record.id)
    assert store.is_open(record.id)
