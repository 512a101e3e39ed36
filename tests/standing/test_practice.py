"""Mistakes become exercises by themselves, and come back until they are learnt."""

import json
import re
from datetime import date, timedelta
from random import Random

import pygame
import pytest

from game.ai.coach import mistakes
from game.ai.coach.mistakes import findings_in
from game.engine.cards import parse_cards
from game.engine.record import Seat
from game.engine.replay import steps
from game.engine.rules import PRESETS
from game.engine.themes import Theme
from game.i18n.dates import today
from game.modes.seating import seat_for
from game.places import Place, PlayOn
from game.scenes.learn.practice import PracticeScene
from game.scenes.table.game_over import EndingDialog
from game.standing.weak_spots import MOST_GAMES, GameCosts
from game.storage.practice import MOST_EXERCISES, Exercise
from tests.session.records import written
from tests.storage.conftest import match, troubles
from tests.table.playing import play_cards, settle, wait_for_turn
from tools.sample_games import sample_game

DAY = date(2027, 1, 31)
# The 9s or the 2 first, and the game is won for certain.
THROWN_AWAY = written(["4S 9C 9D 2H", "KH"], [(0, "4S"), (1, "KH")], leader=0)
FOUR, NINES, TWO = map(parse_cards, ("4S", "9C 9D", "2H"))


def mistakes_in(rules, game, seat):
    return findings_in(rules, game, seat).mistakes


def test_a_thrown_game_is_found_and_every_sure_win_is_accepted():
    (found,) = mistakes_in(THROWN_AWAY.rules, THROWN_AWAY.games[0], 0)
    assert (found.position, found.played, set(found.good)) == (0, FOUR, {NINES, TWO})
    assert mistakes_in(THROWN_AWAY.rules, THROWN_AWAY.games[0], 1) == []


def test_a_move_that_a_bot_made_for_me_is_not_my_mistake():
    game = THROWN_AWAY.games[0]._replace(stand_ins=((0, "easy"),))
    assert mistakes_in(THROWN_AWAY.rules, game, 0) == []


def test_the_hidden_cards_change_nothing_and_a_game_takes_few_searches(monkeypatch):
    rules, searches, appraise = PRESETS["classic"], [], mistakes.appraise
    monkeypatch.setattr(mistakes, "appraise", lambda *a: searches.append(a) or appraise(*a))
    for seed in range(20):
        game, searches[:] = sample_game(rules, 4, Random(seed)), []
        found = mistakes_in(rules, game, 0)
        assert len(searches) <= mistakes.MOST_SEARCHES
        if found:
            break
    # Two cards that were never played change hands.
    left = list(steps(rules, game))[-1][0].hands
    one, other = [seat for seat in (1, 2, 3) if left[seat]][:2]
    swap = sum(1 << left[seat].bit_length() - 1 for seat in (one, other))
    hands = tuple(hand ^ swap * (seat in (one, other)) for seat, hand in enumerate(game.hands))
    assert mistakes_in(rules, game._replace(hands=hands), 0) == found != []


def exercise(name="a", loss=0.2):
    return Exercise(name, "{}", FOUR, (NINES, 0), loss, DAY)


def test_it_comes_back_at_growing_intervals_and_a_miss_starts_it_again(launch):
    launch().practice.add("lan", 1, [exercise()])
    day, gaps = DAY, []
    for right in (True, False, True, True, True):
        practice = launch().practice
        practice.answer("lan", "a", day, right=right)
        practice.answer("lan", "a", day, right=not right)
        for kept in practice.of("lan").exercises:
            gaps.append((kept.due - day).days)
            day = kept.due
            assert not practice.of("lan").due(day - timedelta(1))
    assert gaps == [3, 1, 3, 7]
    assert (practice.of("lan").learnt, practice.of("minh").learnt) == (1, 0)


def test_costs_are_kept_for_the_latest_games_in_the_order_of_play(launch):
    practice = launch().practice
    games = [GameCosts(n, 100.0 - n, {Theme.ROT: 0.5}) for n in range(MOST_GAMES + 1)]
    for game in games:
        practice.add("lan", game.checksum, [exercise()._replace(theme=Theme.ROT)], game)
    kept = launch().practice.of("lan")
    assert kept.games == tuple(reversed(games[:-1]))
    assert kept.about(Theme.ROT) == list(kept.exercises) != []


def test_a_game_adds_its_exercises_once_and_a_full_book_keeps_the_costliest(launch):
    practice = launch().practice
    practice.add("lan", 1, [exercise("begun", 0.01)])
    practice.answer("lan", "begun", DAY, right=True)
    for _ in range(2):
        practice.add("lan", 2, [exercise(str(n), n + 1.0) for n in range(MOST_EXERCISES)])
    kept = {each.id for each in launch().practice.of("lan").exercises}
    assert kept == {"begun", *map(str, range(1, MOST_EXERCISES))}


@pytest.mark.parametrize("field", [{"good": "4S"}, {"played": "4X"}, {"due": "soon"}])
def test_a_damaged_file_gives_way_to_its_last_good_copy(launch, home, field):
    launch().practice.add("lan", 1, [exercise()])
    store, path = launch(), home / "practice.json"
    fields = json.loads(path.read_bytes())
    fields["players"]["lan"]["exercises"][0] |= field
    path.write_text(json.dumps(fields))
    assert store.practice.of("lan").exercises == (exercise(),)
    assert troubles(store) == [("RESTORED", "PROGRESS")]


@pytest.fixture
def lan(driver):
    driver.app.change_settings(welcomed=True, speed=8)
    return seat_for(driver.app.store.profiles.add("Lan", "cat", "gold"))


def book(driver, lan):
    return driver.app.store.practice.of(lan.profile)


@pytest.fixture
def at_the_exercise(driver, lan):
    """The game was against another person, and Review was never opened."""
    driver.go(PlayOn(THROWN_AWAY._replace(seats=(lan, Seat("Minh")))))
    settle(driver)
    driver.wait_for_storage()
    driver.run_until(lambda: book(driver, lan).exercises)
    (game,) = book(driver, lan).games
    assert list(game.points) == [book(driver, lan).exercises[0].theme]
    driver.go(Place.MENU)
    driver.run(0.1)
    assert "1 exercise for today" in driver.texts()
    driver.click("learn")
    driver.click("suggested")
    wait_for_turn(driver)
    assert driver.scene.board.sprites.faces == [1 * 4, 25, 26, 51]
    return driver


def test_any_good_move_is_right(at_the_exercise, lan):
    driver = at_the_exercise
    play_cards(driver, book(driver, lan).exercises[0].good[1])
    driver.run_until(lambda: isinstance(driver.scene, EndingDialog))
    assert driver.scene.title == "Right at the first try"
    assert all(part in driver.scene.text for part in ("game: 4♠", "about as good", "in 3 days"))
    driver.click("leave")
    assert "Nothing is waiting" in driver.texts()
    assert not driver.app.worker.busy


@pytest.mark.parametrize("hint", [False, True])
def test_a_wrong_move_or_a_hint_counts_even_if_i_then_leave(at_the_exercise, lan, hint):
    driver = at_the_exercise
    if hint:
        driver.key(pygame.K_h)
        assert any(re.fullmatch(r"Play .+[♠♣♦♥]\.", text) for text in driver.texts())
        reason = driver.scene.window_seats.update.reason
        assert re.match(r"[A-Z].+\.", reason)
        assert reason in driver.texts()
    else:
        play_cards(driver, FOUR)
        assert any(text.startswith("That is what you did") for text in driver.texts())
    assert not driver.match.game.moves
    driver.go(Place.MENU)
    assert [(e.right, e.due) for e in book(driver, lan).exercises] == [(0, today() + timedelta(1))]


def test_past_games_wait_for_the_page_and_cost_nothing_on_the_menu(driver, lan):
    store = driver.app.store
    store.save_match(THROWN_AWAY._replace(seats=(lan, Seat("Linh", "easy")), id="past"))
    driver.go(Place.MENU)
    driver.run(0.1)
    driver.wait_for_storage()
    driver.run(1)
    assert "New games to check" in driver.texts()
    assert not book(driver, lan).seen
    driver.click("learn")
    driver.click("practice")
    driver.run_until(lambda: driver.find("start"))
    assert "1 exercise for today" in driver.texts()


def test_an_exercise_that_makes_no_sense_is_dropped(driver, lan):
    driver.app.store.practice.add(lan.profile, 1, [exercise()._replace(due=today())])
    driver.go(Place.NEXT_EXERCISE)
    assert isinstance(driver.scene, PracticeScene)
    assert not book(driver, lan).exercises


def test_a_mistake_in_two_tries_at_one_deal_counts_once(launch):
    practice = launch().practice
    practice.add("lan", 1, [], GameCosts(1, 1.0, {Theme.ROT: 4.0}, deal=7))
    launch().practice.add("lan", 2, [], GameCosts(2, 2.0, {Theme.ROT: 4.0}, deal=7))
    book = launch().practice.of("lan")
    assert ([game.points for game in book.games], book.seen) == ([{Theme.ROT: 4.0}], (1, 2))


def test_an_older_game_makes_up_for_a_second_try_among_the_last_ten(launch):
    store = launch()
    lan = store.profiles.add("Lan", "cat", "gold")
    store.save_match(match(12, seats=(seat_for(lan), Seat("Linh", "easy"))))
    recent = list(store.history.career(lan.id).recent)
    assert list(store.unseen_games(lan.id)) == recent[:10]
    for n, game in enumerate(recent[:10]):
        store.practice.add(lan.id, game, [], GameCosts(game, n, {}, deal=max(1, n)))
    assert (list(store.unseen_games(lan.id)), store.unseen_games(lan.id, 1)) == ([recent[10]], {})
    store.practice.add(lan.id, recent[10], [], GameCosts(recent[10], 10, {}))
    assert not store.unseen_games(lan.id)
