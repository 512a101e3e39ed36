"""The review, the deal and the daily deal, driven as a player would."""

import re
from datetime import date
from random import Random

import pygame
import pytest

from game.ai.coach import hints
from game.ai.coach.grades import accuracy
from game.engine.cards import parse_cards
from game.engine.daily import daily_hands
from game.engine.deal_code import read_deal_code
from game.engine.fingerprint import fingerprint
from game.engine.replay import final_state
from game.engine.rules import parse_rules
from game.engine.scoring import result_of
from game.engine.view import legal_moves
from game.i18n.numbers import points_text
from game.modes.retry import Retry
from game.places import DealPage, Place, Resume, Review, TryAgain
from game.scenes.history.replay import ReplayScene
from game.scenes.review import verdict
from game.scenes.review.graph import Graph
from game.scenes.table.scene import TableScene
from game.session.match import Match
from game.ui import clipboard
from game.ui.widgets import Label
from tests.frozen import three_frozen
from tests.learn.test_coach import THROWN_AWAY
from tests.learn.test_tutorial import await_turn, make
from tests.session.records import seats_of, written
from tests.table.playing import play_to_result
from tools.sample_games import sample_match

MATCH = sample_match(parse_rules("southern,deal=all"), seats_of("bpb"), 1, Random(2))
DAY = date(2027, 1, 31)


def test_a_review_shows_progress_and_then_the_better_move_with_its_reason(driver):
    driver.app.store.save_match(THROWN_AWAY._replace(id="lost"))
    driver.go(Place.LEARN)
    driver.click("review")
    assert "Studying your decisions: 0 of 1" in driver.texts()
    driver.run_until(lambda: driver.scene.analysis.done)
    texts = driver.texts()
    assert {"Blunder", "4♠", "100%"} <= set(texts)
    assert any(text.startswith("Nobody can beat 2♥ now") for text in texts)
    assert driver.scene.playback.raised == driver.scene.analysis.judged[0].best.move.cards != 0
    assert list(driver.scene.analysis.curve().values())[::2] == [1.0, 0.0]
    assert not driver.faults()
    driver.click("onward")
    assert "1 × blunder" in driver.texts()
    assert any("cut your chance to win from 100% to" in text for text in driver.texts())


def test_a_long_reason_takes_the_room_of_the_picture(driver, monkeypatch):
    passage = verdict._passage
    lines = [Label("\n".join(["A line"] * 7), size=14)]
    monkeypatch.setattr(verdict, "_passage", lambda ident, _labels, gap: passage(ident, lines, gap))
    review = driver.go(Review(THROWN_AWAY, 0))
    driver.run_until(lambda: review.analysis.done)
    assert "Blunder" in driver.texts()
    assert driver.find("reason").limit == 0


def test_after_tab_a_review_keeps_its_arrows_and_one_esc_leaves_it(driver):
    review = driver.go(Review(MATCH, 1))
    before = review.playback.position
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_RIGHT)
    assert review.playback.position == before + 1
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is not review


def test_try_again_plays_on_from_the_move_on_show(driver):
    review = driver.go(Review(MATCH, 1))
    driver.key(pygame.K_DOWN)
    assert review.playback.position == review.analysis.choices[1].position
    driver.click(driver.find("graph").rect.move(-20, 0).midright)
    driver.key(pygame.K_LEFT)
    position = review.playback.position
    assert position > len(MATCH.games[0].moves) // 2
    driver.click("again")
    game = driver.match.game
    assert game.moves[:position] == MATCH.games[0].moves[:position]
    assert len(game.moves) <= position + 1
    assert game.assisted


def test_a_hint_in_another_try_shows_its_plan(driver):
    driver.go(Review(MATCH, 1))
    driver.click("again")
    driver.run_until(lambda: (hint := driver.find("hint")) and hint.enabled)
    assert "This is practice. It counts for nothing." in driver.texts()
    driver.click("hint")
    driver.run_until(lambda: driver.scene.screen.plan)
    driver.run(0.1)
    shown = " ".join(driver.texts())
    assert driver.scene.screen.plan.steps
    assert driver.scene.screen.plan.risk in shown
    assert "This is practice" not in shown


def test_the_bar_under_the_accuracy_is_as_full_as_it_says(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr(verdict, "draw_bar", lambda _surface, _rect, parts: drawn.append(parts))
    review = driver.go(Review(THROWN_AWAY, 0))
    driver.run_until(lambda: review.analysis.done)
    driver.click("onward")
    driver.texts()
    assert sum(share for share, _ink in drawn[-1]) == accuracy(review.analysis.judged) < 1


def test_another_try_calls_a_frozen_hand_what_the_table_called_it(driver):
    record = three_frozen()
    retry = Retry(driver.app.store, TryAgain(record, 0, 0))
    words = retry.finish(Match(record)).words
    assert (words.count("Frozen"), "Second" in words) == (2, False)


def test_another_try_leaves_my_match_and_my_record_alone_and_leads_back_to_the_review(driver):
    store = driver.app.store
    store.save_match(MATCH._replace(id="mine"))
    table = driver.go(Resume("mine"))
    review = driver.go(Review(MATCH, 1))
    driver.click("again")
    while driver.run(1) or isinstance(driver.scene, TableScene):
        if driver.scene.hand and driver.scene.screen.calling:
            make(driver, legal_moves(driver.match.view(1))[0])
    then = points_text(result_of(final_state(MATCH.rules, MATCH.games[0])).scores[1])
    assert re.search(rf"In the game \w+ \{then} This time ", " ".join(driver.texts()))
    said = " ".join(widget.name for widget in driver.scene.controls.walk())
    assert re.search(rf"In the game: \w+, \{then}\.\sThis time: ", said)
    driver.click("again")
    driver.go(Place.AWAY_FROM_TABLE)
    assert driver.scene is review
    driver.click("back")
    assert (driver.scene, driver.match.record.id) == (table, "mine")
    driver.run_until(lambda: driver.find("next"))
    driver.click("next")
    assert driver.match.record.games_dealt == 2
    assert store.matches.current_id == "mine"
    assert len(list(store.folder.glob("matches/*.json"))) == 1


def test_a_review_that_cannot_finish_says_so_and_can_be_retried(driver, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(hints, "analyse", None)
        review = driver.go(Review(THROWN_AWAY, 0))
        driver.run_until(lambda: driver.find("retry"))
    driver.app.worker.recent_errors.clear()
    driver.click("retry")
    driver.run_until(lambda: review.analysis.done)


def test_a_deal_is_sent_by_its_code_and_played_from_another_seat(driver):
    game = MATCH.games[0]
    driver.go(DealPage(MATCH, 1))
    driver.click("fair")
    assert any(fingerprint(game.hands, game.salt) in text for text in driver.texts())
    driver.click("close")
    driver.click("copy-code")
    assert read_deal_code(clipboard.paste()) == (MATCH.rules, game.hands, game.leader, 1)
    driver.click("friend")
    driver.click("paste")
    driver.choose("seat", 2)
    driver.click("play")
    match = driver.match
    assert (match.rules, match.game.hands, match.people) == (MATCH.rules, game.hands, (2,))
    assert not match.game.assisted


def test_a_mistyped_code_is_explained(driver):
    entry = driver.go(Place.DEAL_CODE)
    driver.type("147E-ZJB4")
    assert not any("too few" in text for text in driver.texts())
    driver.key(pygame.K_RETURN)
    assert any("too few" in text for text in driver.texts())
    driver.type("-0000-0000-0000-0000")
    driver.key(pygame.K_RETURN)
    assert any("mistyped" in text for text in driver.texts())
    assert driver.scene is entry


def test_the_same_deal_from_another_seat_counts_as_assisted(driver):
    driver.go(DealPage(MATCH, 1))
    driver.click("seat-0")
    match = driver.match
    assert (match.game.hands, match.people) == (MATCH.games[0].hands, (0,))
    assert match.game.assisted


def test_expert_plays_your_cards_and_can_be_watched(driver):
    driver.go(DealPage(THROWN_AWAY, 0))
    driver.click("expert")
    driver.run_until(lambda: driver.find("watch"))
    assert {"Last (−1)", "First (+1)"} <= set(driver.texts())
    driver.click("watch")
    assert isinstance(driver.scene, ReplayScene)
    assert final_state(THROWN_AWAY.rules, driver.scene.playback.game).winner == 0


@pytest.fixture
def daily_page(driver, monkeypatch):
    for module in ("game.modes.daily", "game.scenes.learn.daily"):
        monkeypatch.setattr(f"{module}.today", lambda: DAY)
    driver.go(Place.DAILY)
    return driver


def copy_result(driver):
    driver.click("next")
    driver.run_until(lambda: driver.find("onward"), dt=2)
    driver.click("onward")
    driver.click("copy")


def test_the_daily_deal_is_played_once_and_its_result_copied(daily_page):
    driver = daily_page
    driver.click("play")
    assert driver.match.game.hands == daily_hands(DAY)
    assert driver.app.store.profiles.get(driver.match.seats[0].profile)
    play_to_result(driver)
    result = driver.app.store.progress.daily_in("classic")[DAY]
    copy_result(driver)
    title, _, squares, streak = clipboard.paste().splitlines()
    assert (title, streak) == ("Tiến Lên: the deal of 31 January 2027", "1-day streak")
    field = driver.app.store.matches.field(driver.app.store.matches.current_id)
    better = sum(game.points > result.points for game in field)
    assert (len(squares), squares.count("⬜")) == (len(field), better)
    driver.click("play")
    assert driver.match.game.assisted
    assert not driver.match.record.occasion


def test_a_daily_deal_that_was_left_is_continued_and_not_dealt_again(daily_page):
    driver = daily_page
    driver.click("play")
    begun = driver.match.record.id
    driver.app.pop()
    driver.app.store.save_match(MATCH)
    driver.step()
    assert driver.find("play").text == "Continue"
    driver.click("play")
    assert driver.match.record.id == begun


def test_a_hint_names_its_move_first_and_lights_nothing_else(make_driver):
    driver = make_driver(record=written(["4S 9C 9D 2H", "KH"], leader=0))
    await_turn(driver)
    driver.key(pygame.K_h)
    driver.run_until(lambda: driver.scene.window_seats.update.hints)
    hint = driver.scene.window_seats.update.hints[0]
    driver.run(0.1)
    assert parse_cards(driver.scene.screen.hand.marked) == hint.move.cards
    assert driver.scene.screen.message.text.startswith(("Play ", "Pass."))
    assert driver.scene.screen.plan.title in driver.texts()


def test_the_southern_deal_is_a_game_of_its_own_and_keeps_the_same_streak(daily_page):
    driver = daily_page
    driver.choose("game", "southern")
    driver.click("play")
    assert driver.match.rules == parse_rules("southern")
    assert driver.match.game.hands == daily_hands(DAY, "southern") != daily_hands(DAY)
    play_to_result(driver)
    progress = driver.app.store.progress
    assert (progress.daily_in("classic"), list(progress.daily_in("southern"))) == ({}, [DAY])
    copy_result(driver)
    title, _, _, streak = clipboard.paste().splitlines()
    assert (title, streak) == ("Tiến Lên: the deal of 31 January 2027 (Southern)", "1-day streak")
    driver.choose("game", "classic")
    assert "Today’s deal is waiting" in driver.texts()


def test_key_moments_come_in_the_order_of_play(driver, monkeypatch):
    monkeypatch.setattr("game.scenes.review.scene.key_moments", lambda _judged: [2, 1])
    review = driver.go(Review(MATCH, 1))
    driver.run_until(lambda: review.analysis.judged)
    driver.step()
    assert not any("still being studied" in text for text in driver.texts())
    driver.run_until(lambda: driver.find("onward"), dt=2)
    for choice in review.analysis.choices[1:3]:
        assert review.playback.position == choice.position
        driver.click("onward")
    assert review.playback.position == review.playback.last


def test_a_graph_of_small_chances_fills_its_height(driver):
    graph = Graph({0: 0.1, 5: 0.19, 9: 0.0}, {}, 0, 9, print, in_points=False)
    assert graph._labels == ("0%", "10%", "20%")


def test_another_try_passes_automatically_for_someone_who_asked(make_driver):
    driver = make_driver(auto_pass=True)
    record = written(["4S 9H", "2H 5S"], [(1, "2H"), (0, "pass"), (1, "5S")], leader=1)
    driver.go(TryAgain(record, 0, 1))
    driver.run(4, 0.25)
    assert driver.match.game.moves[:2] == record.games[0].moves[:2]
