"""The window goes between an evening's tables, its knocks and the rest of the game."""

from dataclasses import replace

import pygame
import pytest

from game.engine.record import Game
from game.engine.rules import parse_rules
from game.engine.view import ONLOOKER
from game.evening.lineup import with_tables
from game.i18n.learn.lessons import LESSONS
from game.modes.seating import unused_avatar, unused_colour
from game.places import LessonTable, Place, PlayHand, TryAgain
from game.scenes.phones.knock import KnockDialog
from game.scenes.table.scene import TableScene
from game.session.messages import HINTED, Remark
from tests.evening.family import enrol, gather, play_out, scan


def two_tables(driver):
    room, _phones = gather(driver, 4)
    room.live.change(lambda evening: with_tables(evening, 2))
    return room.live


@pytest.mark.parametrize("covered", [False, True])
@pytest.mark.parametrize("finished", [False, True])
def test_a_table_that_is_come_to_late_shows_no_backlog(driver, monkeypatch, finished, covered):
    live = two_tables(driver)
    driver.click("deal")
    host, shown = live.tables[1].host, []
    if covered:
        driver.click("follow-1")
        driver.scene.board.skip_deal()
        driver.go(Place.PHONES)
    host._remarks.append(Remark(0, HINTED))
    play_out(host, 1000 if finished else 3)
    host.pause(not finished)
    for name in ("_show", "_remark"):
        monkeypatch.setattr(
            f"game.scenes.table.moments.Moments.{name}", lambda _, x: shown.append(x)
        )
    if covered:
        driver.app.pop()
    else:
        driver.click("follow-1")
    driver.run(0.2)
    assert isinstance(driver.scene, TableScene)
    assert (shown, driver.scene.board.dealing) == ([], False)
    if finished:
        assert driver.scene.settlement.over
        assert driver.scene.settlement.points == live.evening.games[0].points
    else:
        host.pause(False)
        play_out(host, 1)
        driver.step()
        assert shown, "what happens from now on is shown"


@pytest.mark.parametrize("late", [False, True])
def test_an_instant_win_is_dealt_only_for_those_who_are_there(driver, monkeypatch, late):
    live = two_tables(driver)
    live.set(rules=parse_rules("southern"))
    hands = tuple(sum(1 << (4 * rank + suit) for rank in range(13)) for suit in range(4))
    monkeypatch.setattr(live, "_game_after_last", lambda _number: Game(hands, salt="salt"))
    live.deal()
    assert live.tables[0].host.match.view(ONLOOKER).instant_win
    if late:
        driver.step()
    driver.app.router.evening.follow(0)
    driver.step()
    assert driver.scene.board.dealing != late
    assert bool(driver.scene.settlement and driver.scene.settlement.over) == late


@pytest.mark.parametrize("way", ["play this hand", "lesson"])
def test_any_other_table_asks_before_it_stops_the_phones(driver, way):
    room, phones = gather(driver, 2)
    driver.click("deal")
    table, router = driver.scene, driver.app.router
    play_out(router.host)
    record, current = router.host.finished_record(), driver.app.store.matches.current_id
    to = {
        "play this hand": PlayHand(record, 0),
        "lesson": LessonTable(LESSONS[0].id),
    }[way]
    assert driver.go(to).title == "Take a break?"
    driver.click("no")
    assert (driver.scene, driver.app.store.matches.current_id) == (table, current)
    assert phones["Bà Nội"].is_let_in
    driver.go(to)
    driver.click("yes")
    assert (room.closed, router.evening, type(driver.scene)) == (True, None, TableScene)


def test_another_try_leaves_the_evening_open(driver):
    room, phones = gather(driver, 2)
    driver.click("deal")
    table = driver.scene
    play_out(driver.app.router.host)
    assert driver.go(TryAgain(driver.app.router.host.finished_record(), 0, 0)) is not table
    driver.run(0.5)
    assert (room.closed, type(driver.scene)) == (False, TableScene)
    assert phones["Bà Nội"].is_let_in


def test_no_key_of_the_table_answers_a_knock(driver):
    room, _phones = gather(driver, 0, on_laptop=2)
    driver.click("deal")
    scan(driver).send("sit", name="Hoa")
    driver.run_until(lambda: isinstance(driver.scene, KnockDialog), dt=0.3)
    knock = driver.scene
    driver.run(1)
    for key in ("return", "right", "space", "left", "return", "escape", "return"):
        driver.key(pygame.key.key_code(key))
        assert driver.scene is knock, key
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN):
        driver.key(key)
    assert len(room.live.evening.present) == 3


def test_no_bot_sits_at_two_tables(driver):
    bots = [seat.name for seats in two_tables(driver).next_seats() for seat in seats if seat.bot]
    assert len(set(bots)) == len(bots) == 4


def test_a_newcomer_does_not_look_like_someone_who_may_come_back(driver):
    (away,), profiles = enrol(driver.app.store, 1), driver.app.store.profiles
    profiles.update(replace(away, removed=True))
    assert unused_avatar(profiles) != away.avatar
    assert unused_colour(profiles) != away.colour
