"""Moments that play out, the end of a match, and the occasions."""

from datetime import datetime
from types import SimpleNamespace

import pygame
import pytest

from game.engine.cards import parse_cards
from game.engine.record import Goal, Length, Seat
from game.guard import GUARD_SECONDS
from game.i18n.dates import date_text
from game.scenes.ceremony.podium import PodiumCeremony
from game.scenes.ceremony.steps import Step
from game.scenes.evening.podium import about_evening
from game.scenes.league.season import LeagueScene
from game.scenes.table.podium import PodiumScene
from game.scenes.table.scene import TableScene
from game.session.match_facts import _comeback
from game.session.player import Player
from game.ui.widgets import Button
from tests.reader.listener import Listener
from tests.session.records import written
from tests.table.playing import card_point, moves_made, settle
from tools.contact_sheet.shots import moments, occasions


def won(games, who="pb"):
    record = written(["3S", "4S 9D"], [(0, "3S")], "classic,instant=none", who)
    return record._replace(games=record.games * games, goal=Goal(Length.GAMES, games))


class Party(PodiumCeremony):
    default_focus = "done"

    def __init__(self, app, places):
        steps = [Step(Seat(f"P{n}"), place, f"P{n}", "+1") for n, place in enumerate(places)]
        super().__init__(app, steps, "P0 wins")

    def buttons(self):
        return [Button("done", "Done", self.back, "primary")]


def test_a_podium_fills_from_the_last_place_and_names_its_winner_last(driver):
    listener, order = Listener(driver), []
    driver.push(Party(driver.app, (1, 2, 3)))
    heard = ""
    while not driver.scene.over:
        driver.step(0.4)
        heard += listener.heard()
        order += [text for text in driver.texts() if text[0] == "P" and text not in order]
        assert ("P0" in heard + listener.outline()) == ("P0" in order)
    assert order == ["P2", "P1", "P0", "P0 wins"]
    assert sorted(order, key=heard.index) == order


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_one_press_skips_an_occasion_and_does_nothing_else(driver, key):
    listener = Listener(driver)
    party = driver.push(Party(driver.app, (1, 2, 3)))
    driver.key(key)
    assert (driver.scene, party.over) == (party, True)
    assert all(name in listener.everything() for name in ("P0", "P1", "P2"))
    driver.key(key)
    assert driver.scene is not party


@pytest.mark.parametrize("places", [(1, 1), (1,) * 16, tuple(range(1, 21)), (1,)])
def test_reduced_motion_shows_the_end_and_leaves_nobody_out(make_driver, places):
    driver = make_driver(reduce_motion=True)
    party = driver.push(Party(driver.app, places))
    assert (party.over, party.particles) == (True, [])
    texts = driver.texts()
    more = sum(int(text.split()[1]) for text in texts if text.endswith(" more"))
    assert sum(f"P{n}" in texts for n in range(len(places))) + more == len(places)


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ([(-3, 3), (1, -1)], None),  # from −3 to −2
        ([(-1, 1), (1, -1), (1, -1)], None),  # behind after one game only
        ([(-1, 1), (-1, 1), (5, -5)], "Lan was last, 4 behind, after game 2"),
    ],
)
def test_a_comeback_is_from_last_place_to_first(games, words):
    totals = [sum(scores) for scores in zip(*games, strict=True)]
    sheet = SimpleNamespace(
        players=(Seat("Lan"), Seat("Minh")),
        rows=[SimpleNamespace(scores=scores) for scores in games],
        places=[1 + (total < max(totals)) for total in totals],
    )
    assert [fact.words for fact in _comeback(sheet)] == [words] * bool(words)


def test_a_chop_plays_out_before_the_curtain_falls_and_the_table_turns(driver):
    moments.STARTS["chop-between-people"](driver)
    driver.run(1.2, 0.3)
    table = driver.scene
    assert (table.board.geometry.bottom, driver.find("lift"), table.hand) == (0, None, None)
    driver.key(pygame.K_p)  # which only skips, where it would otherwise pass unseen
    driver.run(0.4, 0.2)
    assert (table.board.geometry.bottom, len(moves_made(driver))) == (1, 4)
    assert driver.find("lift")
    assert not table.effects.particles


def test_the_bots_wait_for_an_over_chop_and_the_click_that_skips_it_picks_no_card(driver):
    moments.STARTS["over-chop"](driver)
    driver.run(2.2, 0.2)
    assert (bool(driver.scene.effects.showing_off), len(moves_made(driver))) == (True, 4)
    driver.click(card_point(driver, "3D"))
    assert (driver.scene.effects.showing_off, driver.scene.hand.selected) == (0, 0)


def test_hint_and_enter_never_begin_a_rematch_and_the_end_is_told(make_driver):
    driver = make_driver(record=won(1))
    listener = Listener(driver)
    for key in (pygame.K_h, pygame.K_RETURN) * 3:
        driver.run(GUARD_SECONDS + 0.1, 0.3)
        driver.key(key)
    assert driver.match.finished
    assert "The match is over" in listener.heard()
    assert [each.text for each in driver.scene.controls.all if getattr(each, "text", "")] == [
        "Rematch",
        "Review",
        "More…",
        "Main menu",
    ]
    driver.key(pygame.K_RETURN)
    assert not driver.match.finished


@pytest.mark.parametrize("page", ["", "details"])
def test_a_phones_rematch_leaves_the_podium_to_play_and_is_told_to_the_others(make_driver, page):
    driver = make_driver(record=won(2, "pp"))
    driver.scene.window_seats.elsewhere = {0, 1}
    lan, minh = (Player(driver.app.router.host, seat) for seat in (0, 1))
    assert minh.screen.standings
    if page:
        settle(driver)
        driver.click(page)
    lan.press("next")
    driver.run(0.2, 0.1)
    assert isinstance(driver.scene, PodiumScene)
    assert minh.screen.message.text == "Lan has begun a rematch"
    assert minh.screen.action("next").label == "On to the rematch"
    driver.run(4.4, 2.2)
    assert {"Lan wins the match", "Lan has begun a rematch"} <= set(driver.texts())
    driver.run(4, 2)
    assert isinstance(driver.scene, TableScene)


def test_a_promotion_is_celebrated_once(driver):
    occasions.STARTS["promotion"](driver)
    assert "Promoted!" not in driver.texts()
    driver.key(pygame.K_SPACE)
    assert {"Promoted!", "Next: The province"} <= set(driver.texts())
    driver.click("onward")
    driver.step()
    assert isinstance(driver.scene, LeagueScene)


def test_an_evenings_picture_has_its_date_and_not_today():
    now = datetime.now().astimezone()
    evening = SimpleNamespace(began=now.timestamp(), counted=())
    assert about_evening(evening).startswith(date_text(now.date()))


def test_cards_that_stay_raised_say_what_they_cost(driver):
    hands = ["3S 4S", "3H 5C 2C 2D"]
    record = written(hands, [(0, "3S"), (1, "5C"), (0, "pass"), (1, "3H")], "southern", leader=0)
    driver.resume(record)
    driver.scene.toggle(parse_cards("4S").bit_length() - 1)
    driver.run(0.6)
    driver.scene.press("play")
    driver.run_until(lambda: driver.scene.settlement and driver.scene.settlement.over)
    driver.run(0.5)
    summary = driver.scene.effects.banners.queue[-1]
    assert any(str(part).startswith("The raised cards cost") for part in summary)

    # An evening's correction replaces those payments, and counting the game again restores them.
    table = driver.scene
    settlement, played, result = table.settlement, table.window_seats.update, table.screen.result
    raised = dict(settlement.marks)
    assert raised
    amended = played._replace(progress=played.progress._replace(amended="Corrected"))
    for update, marks in ((amended, {}), (played, raised)):
        settlement.follow(update, result)
        assert settlement.marks == marks
        assert ("The raised cards" in str(table.effects.banners.queue[-1])) == bool(marks)


def test_a_notice_keeps_off_the_order_of_the_cards(driver):
    driver.app.change_settings(show_order=True)
    driver.resume(written(["3S 4S 9C", "3H 5C 2C"], [(1, "3H")], leader=1))
    driver.app.toast("The unfinished match is kept under History.")
    driver.run(0.6)
    (_message, place), *_others = driver.app.toasts.places
    assert place.collidelist([each.rect for each in driver.scene.controls.widgets]) < 0
