import pygame
import pytest

from game.engine.cards import parse_cards
from game.ui.board.particles import Seed
from tests.session.records import written
from tests.table.playing import middle, open_details, play_cards, settle
from tools.contact_sheet.shots.moments import STARTS


def watched(driver, seconds):
    """The banners that appear, in order."""
    seen = []
    for _ in range(round(seconds / 0.1)):
        driver.step(0.1)
        for banner in list(driver.scene.effects.banners.queue)[:1]:
            if banner not in seen:
                seen.append(banner)
    return seen


@pytest.mark.parametrize("still", [False, True])
def test_each_moment_has_its_own_look_and_sound(make_driver, monkeypatch, still):
    headlines = {
        "chop": "Chop!",
        "over-chop": "Over-chop!",
        "last-card": "Last card!",
        "going-out": "Out!",
        "frozen": "Frozen!",
        "rot": "Rot",
        "instant-win": "Instant win!",
        "big-hand": "What a finish!",
        "sam": "Sâm made!",
    }
    manners, sounds = set(), set()
    for name in headlines:
        driver, heard = make_driver(reduce_motion=still), []
        monkeypatch.setattr(driver.app.sound, "play", heard.append)
        STARTS[name](driver)
        banner = next(b for b in watched(driver, 3.5) if b.headline == headlines[name])
        heard.clear()
        banner.on_show()
        manners.add(banner.look)
        sounds.add(heard[0])
        assert bool(driver.scene.effects.particles) != still
        driver.close()
    assert len(manners) == len(sounds) == len(headlines)


@pytest.mark.parametrize("text_size", [1.0, 1.25])
@pytest.mark.parametrize("name", ["over-chop", "instant-win"])
def test_a_banner_lies_clear_of_every_card(make_driver, name, text_size):
    driver = make_driver(text_size=text_size)
    STARTS[name](driver)
    driver.run(1, 0.1)
    room = driver.scene.effects.banners.room.inflate(0, -20)
    points = [(x, y) for x in range(room.left, room.right, 20) for y in (room.top, room.bottom)]
    spots = [place.spot for place in driver.scene.board.sprites.places.values()]
    assert not [point for point in points for spot in spots if spot.holds(point)]


def test_an_over_chop_shows_one_sum(make_driver):
    driver = make_driver()
    STARTS["over-chop"](driver)
    (banner,) = watched(driver, 0.5)
    assert banner.sentence.endswith("+5")
    assert {seat: n for seat, (n, _) in driver.scene.effects.gains.items()} == {0: 5, 2: -5}


def test_a_last_card_is_no_longer_called_out_once_play_goes_on(make_driver):
    driver = make_driver(record=written(["3S 4S 9H", "5S 6C"], [(0, "3S")]))
    driver.run_until(lambda: driver.scene.effects.banners.queue)
    play_cards(driver, "9H")
    assert all("Bà Tư" not in banner.sentence for banner in driver.scene.effects.banners.queue)


def test_a_game_is_settled_on_the_table(make_driver):
    driver = make_driver()
    STARTS["rot"](driver)
    table, totals, flown = driver.scene, [], False
    while not driver.find("next"):
        driver.step(0.1)
        totals.append(table.board.plates.plates[0].total)
        flown |= any(isinstance(particle, Seed) for particle in table.effects.particles)
    assert flown
    assert totals == sorted(totals)
    assert (totals[0], totals[-1], len(set(totals)) > 3) == (0, 15, True)
    assert list(table.settlement.marks) == [parse_cards("2S 2H")]
    assert len(table.board.sprites.faces) == 11
    assert [(p.medal, p.mood) for p in table.board.plates.plates[:2]] == [(1, "happy"), (0, "sad")]


def test_one_click_skips_the_settling_and_a_double_click_deals_nothing(make_driver):
    driver = make_driver()
    STARTS["rot"](driver)
    driver.run(0.6, 0.1)
    driver.double_click(middle(driver))
    driver.key(pygame.K_RETURN)
    driver.run(0.5, 0.1)
    assert driver.find("next")
    assert [plate.total for plate in driver.scene.board.plates.plates] == [15, -10, -4, -1]


def test_big_twos_penalties_are_netted(make_driver):
    hands = ["3D", "4S 5S", "4C 5C 6C 7H", "4H 5H 6H 7C 9S 9C"]
    driver = make_driver(record=written(hands, [(0, "3D")], "big-two"))
    open_details(driver)
    paid = [text for text in driver.texts() if text[0] in "+−"]
    assert len(paid) <= 4 * 4


def test_the_frozen_are_called_frozen(make_driver):
    driver = make_driver()
    STARTS["frozen"](driver)
    open_details(driver)
    assert "Frozen" in driver.texts()


def test_an_open_match_is_ended_and_its_sheet_is_a_click_away(make_driver):
    driver = make_driver(record=written(["3S", "4S 5S"], [(0, "3S")]))
    settle(driver)
    driver.click("sheet")
    assert driver.texts().count("+1") == 2
    driver.click("close")
    driver.click("details")
    driver.click("end")
    assert driver.app.store.has_match()
    driver.click("end-match")
    assert driver.find("next").text == "Rematch"
    assert not driver.app.store.has_match()
    driver.click("next")
    driver.step()
    assert (driver.match.record.goal.length, driver.match.game.moves) == ("open", ())
