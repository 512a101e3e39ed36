"""The journey as a person clicks through it."""

import pygame
import pytest

from game.cast import ZODIAC
from game.engine.view import legal_plays
from game.journey.stops import main_stops, prizes, stops
from game.modes.seating import enrolled_learner
from game.places import Journey, JourneyTable, Place, StandingPage, Welcome
from game.scenes.journey.ending import EndingScene
from game.scenes.journey.map import MapScene
from game.scenes.journey.stars import StarsScene
from game.scenes.journey.stop import StopScene
from game.scenes.table.game_over import EndingDialog
from game.ui import art
from tests.journey.travelling import attempt, step, travel_to
from tests.learn.test_tutorial import await_turn, make, own_turns
from tests.table.playing import play_to_result


@pytest.fixture
def person(driver):
    person = enrolled_learner(driver.app.store).profile
    driver.go(Place.MENU)
    driver.run(0.2)
    return person


def test_the_pin_walks_behind_the_names_of_the_stops(driver, person):
    scene = driver.go(Journey())
    plate, surface = driver.find("stop-kitchen")._plate, pygame.Surface(scene.rect.size)
    scene._marker = lambda: scene.rect.move_to(size=(42, 52), center=plate.center)
    driver.find("stop-kitchen").draw_name(surface)
    name = surface.subsurface(plate.inflate(-8, -8))
    alone = pygame.image.tobytes(name, "RGB")
    scene.draw_over(surface)
    assert pygame.image.tobytes(name, "RGB") == alone


def test_a_match_is_played_from_the_menu_to_its_stars(driver, person):
    driver.click("journey")
    driver.key(pygame.K_RETURN)
    assert {"Bé Tí", "Win a game"} <= set(driver.texts())
    driver.key(pygame.K_RETURN)
    assert "Win a game" in driver.texts()
    assert driver.find("undo") is None
    assert driver.screenshot().get_at((5, 300)) == art.place("kitchen", (960, 600)).get_at((5, 300))
    while not isinstance(driver.scene, StarsScene):
        play_to_result(driver)
        assert (driver.find("end"), driver.find("seats")) == (None, None)
        driver.click("next")
    driver.run(4)
    assert "Match won!" in driver.texts()
    driver.click("onward")
    assert driver.scene.chosen.id == "kitchen-2"
    driver.go(Place.MENU)
    driver.run(0.2)
    assert f"Grandma’s kitchen · ★ {driver.app.journey().stars}" in driver.texts()


def test_the_first_hint_asks_before_it_gives_up_stars_and_the_stars_say_why(driver, person):
    driver.go(JourneyTable("kitchen-1"))
    table, match = driver.scene, driver.match
    while not (table.screen.calling and table.hand and legal_plays(match.view(0))):
        table.press("pass")
        driver.run(0.6)
    driver.key(pygame.K_h)
    assert "Take a hint in this match?" in driver.texts()
    assert any("★ Win 2 games" in text for text in driver.texts())
    driver.run(0.6)
    driver.key(pygame.K_RETURN)
    assert driver.scene is table
    assert not match.game.assisted
    driver.key(pygame.K_h)
    driver.run(0.6)
    driver.click("take-hint")
    driver.run_until(lambda: table.player.selection.cards or table.screen.plan)
    assert [line.forfeit for line in table.screen.aims.lines] == [False, True, True]
    assert not table.screen.action("hint").confirm
    driver.app.store.journey.decide(match.record.id, (0,), 50)
    driver.go(Journey())
    driver.run(4)
    assert "Given up for a hint" in driver.texts()


def test_leaving_goes_back_to_the_stop_and_the_menu_continues(driver, person):
    driver.go(Journey())
    driver.click("stop-kitchen")
    driver.click("play")
    record = driver.match.record
    driver.key(pygame.K_ESCAPE)
    assert driver.find("seats") is None
    driver.click("leave")
    assert driver.find("play").text == "Resume"
    driver.go(Place.MENU)
    driver.run(0.2)
    assert any(text.startswith("The journey · Game 1 of 3") for text in driver.texts())
    driver.click("continue")
    assert (driver.match.record.id, driver.mode.fixed) == (record.id, True)


def test_a_loss_with_bad_cards_is_said_and_helps_the_next_try(driver, person):
    travel_to(driver.app.store, person, "market-1")
    driver.go(JourneyTable("market-1"))
    match = driver.match
    while not match.finished:
        match.note_luck((10,) * 3)
        while not match.view(0).over:
            step(match, win=False)
        if not match.finished:
            match.deal_next()
    driver.go(Journey())
    driver.run(1)
    assert any("90% of hands are better" in text for text in driver.texts())
    driver.click("onward")
    assert any("a head start of 2 points" in text for text in driver.texts())


def test_the_marker_travels_after_a_champion_and_then_all_is_still(driver, person):
    travel_to(driver.app.store, person, "kitchen-3")
    attempt(driver.app.store, person, "kitchen-3", (0,), shown=False)
    driver.go(Journey())
    driver.key(pygame.K_RETURN)  # which hurries the stars, and no more
    assert "You beat Bà Tư!" in driver.texts()
    driver.click("onward")
    assert isinstance(driver.scene, MapScene)
    driver.move((5, 5))
    start = driver.scene._marker()
    driver.run(1.2)
    midway, stale = driver.scene._marker(), driver.screenshot()
    driver.scene.invalidate()
    assert pygame.image.tobytes(driver.screenshot(), "RGB") == pygame.image.tobytes(stale, "RGB")
    driver.run(4)
    end = driver.scene._marker()
    assert start.y > midway.y > end.y
    assert abs(end.centerx - driver.find("stop-market").rect.centerx) < 2
    assert not driver.step()


def test_a_match_further_on_can_be_looked_at_but_not_played(driver, person):
    driver.go(Journey())
    driver.click("stop-lake")
    driver.click("lake-1")
    assert "Beat Cụ Đức to come this way, or challenge U Thơm now." in driver.texts()
    assert driver.find("play") is None


def test_a_stops_lesson_leads_back_to_the_stop(driver, person):
    driver.go(Journey())
    driver.click("stop-quarter")
    driver.click("lesson")
    for _state, move in own_turns(driver.mode.lesson):
        await_turn(driver)
        make(driver, move)
    await_turn(driver)
    assert isinstance(driver.scene, EndingDialog)
    driver.run(0.6)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, StopScene)


def test_a_prize_is_locked_until_this_person_has_its_stars(driver, person):
    store, (back, table, *_rest) = driver.app.store, prizes()

    def looks():
        driver.go(Place.MENU)
        driver.go(Place.SETTINGS)
        driver.choose("tabs", "look")
        driver.click("table-plain")
        return {control.id for control in driver.scene.controls.all if control.enabled}

    free = {f"card_back-{name}" for name in ("drum", "lotus", "crane", "lantern")}
    free |= {f"table-{name}" for name in ("jade", "lacquer", "indigo", "wood")}
    assert free <= looks()
    driver.click(f"card_back-{back.id}")
    assert driver.app.settings.card_back == ""
    assert str(back.stars) in driver.texts()
    attempt(store, "someone else", "kitchen-1", (0, 1, 2))
    assert f"card_back-{back.id}" not in looks()
    attempt(store, person, "kitchen-1", (0, 1), shown=False)
    assert f"table-{table.id}" not in looks()
    driver.go(Journey())
    driver.run(3)
    driver.click("use")
    assert driver.app.settings.card_back == back.id


def test_every_zodiac_portrait_is_free(driver, person):
    driver.go(Place.PLAYERS)
    driver.click("edit-0")
    assert sum(driver.find(f"avatar-{animal}").enabled for animal in set(ZODIAC)) == 12
    assert "1984" in driver.find("avatar-rat").tooltip


def test_someone_who_knows_southern_starts_at_the_market_and_challenges_a_champion(driver):
    driver.go(Welcome("Lan", "southern"))
    driver.go(Journey())
    assert driver.find("onward").text == "Floating market"
    driver.click("champions")
    assert driver.find("play").text == "Challenge"
    driver.click("play")
    assert driver.match.record.occasion == "journey:market-3"


def test_winning_tet_is_celebrated_once_and_gives_the_deck(driver, person):
    store = driver.app.store
    travel_to(store, person, "tet-4")
    assert not driver.app.journey().has_opened(prizes()[-1])
    attempt(store, person, "tet-4", (0,), shown=False)
    assert isinstance(driver.go(Journey()), EndingScene)
    driver.key(pygame.K_RETURN)  # which brings everyone at once, and no more
    driver.key(pygame.K_RETURN)  # too soon to have been meant for the button
    assert any("It was my mother’s" in text for text in driver.texts())
    driver.click("onward")
    assert {"Bà Hai’s deck", "Champion of Tết"} <= set(driver.texts())
    driver.click("use")
    assert driver.app.settings.card_back == "heirloom"
    driver.click("onward")
    assert type(driver.scene).__module__.startswith("game.scenes.league")
    assert isinstance(driver.go(Journey()), MapScene)
    driver.click("stop-tet")
    driver.click("ending")
    assert isinstance(driver.scene, EndingScene)


def test_a_casual_match_says_so_and_is_not_offered_as_the_next_rated_game(driver, person):
    driver.go(StandingPage())
    driver.run_until(lambda: driver.find("league"))
    assert driver.find("daily")
    assert not driver.find("journey")
    driver.go(Journey())
    driver.click("onward")
    assert "In 3 games · Casual, so your rating does not move" in driver.texts()
    travel_to(driver.app.store, person, main_stops()[0].challenges[1].id)
    driver.go(StandingPage())
    driver.run_until(lambda: driver.find("journey"))


def test_a_match_that_was_left_is_continued_once_a_later_one_is_over(driver, person):
    driver.go(JourneyTable(stops()[0].challenges[0].id))
    left = driver.match.record.id
    driver.go(Place.LAST_TABLE)
    later = driver.match.record.id
    driver.go(Place.MENU)
    assert driver.find("journey").name == "The journey, In progress"
    driver.app.store.discard_match(later)
    driver.go(Place.MENU)
    driver.click("continue")
    assert driver.match.record.id == left


def test_the_rivals_at_a_stop_share_one_painting_of_its_room(driver, person, monkeypatch):
    painted, place = [], art.place
    monkeypatch.setattr(art, "place", lambda *what: painted.append(what) or place(*what))
    driver.go(Journey())
    crowded = next(stop for stop in stops() if stop.id == "tet")
    driver.push(StopScene(driver.app, driver.scene.traveller, crowded))
    assert not driver.faults()
    assert [name for name, _size in painted] == ["tet"]
