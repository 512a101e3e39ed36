"""Each achievement is earned by the game that it describes, once, and is shown."""

import json
from random import Random

import pytest

from game.characters import roster
from game.engine.cards import cards_in, format_cards, parse_cards
from game.engine.record import Seat, Stakes
from game.engine.record_json import record_from_json
from game.engine.rules import PRESETS
from game.modes.seating import seat_for
from game.scenes.history.replay import ReplayScene
from game.scenes.standing.badges import badge
from game.standing import achievements as data
from game.standing.achievements import achievements
from game.standing.deeds import deeds_of
from game.storage.standings import outcome_of
from tests.storage.conftest import lans
from tests.table.playing import settle
from tools.sample_games import sample_match

PASSES = "1 pass, 2 pass, 3 pass"
LONG = "3C 4C 5C 6C 7C 8C 9C 10C JC QC"


def game(hands, moves="", rules="classic", bot="normal", **notes):
    """Seat 0 is Lan, and leads."""
    made = [[int(move[0]), move[2:]] for move in moves.split(", ") if move]
    seats = [{"name": "Lan", "profile": "lan"}, *({"name": n, "bot": bot} for n in "ABC")]
    played = {"hands": hands.split(", "), "leader": 0, "moves": made, **notes}
    fields = {"rules": {"preset": rules}, "seats": seats[: len(played["hands"])], "games": [played]}
    return record_from_json({"format": 1, "id": hands, **fields})


def counts_for(record):
    outcome = outcome_of(record)
    deeds = deeds_of(record, outcome.end, outcome.story, 0)
    return {name for name, each in achievements().items() if any(each.steps_in(deeds, 1))}


WIN = {"first-win", "hundred-wins", "traveller"}
QUAD, PAIRS = "9S 9C 9D 9H", "4S 4C 5S 5C 6S 6C"
FOUR_PAIRS = f"{PAIRS} 7S 7C"
CHOP = {"chop", "butcher"}
# Each is a game, and all that it counts for besides a win.
GAMES = [
    (game("4S AS, 5S 6S", "0 4S, 1 5S, 0 AS"), set()),
    (game("3S AS, 5S 6S", "0 AS, 1 pass, 0 3S"), {"three-spades", "freeze"}),
    (game("3S 3C, 5S 6S", "0 3S 3C"), {"freeze"}),
    (game(f"3S {QUAD}, 2S 4D", f"0 3S, 1 2S, 0 {QUAD}"), CHOP | {"last-bomb"}),
    (
        game(f"3S 3C {QUAD} KD, 2S 2H 4D", f"0 3S 3C, 1 2S 2H, 0 {QUAD}, 1 pass, 0 KD", "southern"),
        CHOP | {"chop-pair"},
    ),
    (
        game(f"2S {QUAD} KD, {PAIRS} 3D", f"0 2S, 1 {PAIRS}, 0 {QUAD}, 1 pass, 0 KD", "southern"),
        {"over-chop", "shrug"},
    ),
    (
        game(f"3S {FOUR_PAIRS}, 2S 4D, KD", f"0 3S, 1 2S, 0 {FOUR_PAIRS}", "southern"),
        CHOP | {"chop-in", "last-bomb", "flourish", "comeback", "freeze"},
    ),
    (game(f"{LONG}, 2S 2C 2D", f"0 {LONG}"), {"long-run", "flourish", "freeze", "rot"}),
    (
        game("KS, 4S, 5S, 6S", "0 KS", bot="expert", luck=[9, 50, 50, 50]),
        {"no-twos", "small-cards", "bad-hand", "no-pass", "freeze", "freeze-table", "experts"},
    ),
    (
        game("3S 2H, 4S 8S, 5S 9S, 6S 7S", "0 3S, 1 4S, 2 5S, 3 6S, 0 2H", luck=[10, 50, 50, 50]),
        {"no-pass"},
    ),
    (game(f"{LONG} KD AD 3D, 4S", rules="southern"), {"instant", "dragon"}),
    (game("3S 3C 3D, 5S", "0 sam, 0 3S 3C 3D", "sam"), {"sam", "freeze"}),
    (game("9S 9C, 5S 6D", "1 sam, 1 5S, 0 9S", "sam"), {"stop-sam"}),
    (game("3C 4C 5C 6C 7C, 5S", "0 3C 4C 5C 6C 7C", "big-two"), {"straight-flush", "freeze"}),
    (game("BJ RJ, 5S", "0 BJ RJ", "zheng"), {"rocket", "last-bomb", "freeze"}),
]


@pytest.mark.parametrize(("record", "expected"), GAMES)
def test_a_game_counts_for_exactly_what_happened_in_it(record, expected):
    assert counts_for(record) == WIN | expected


def test_every_achievement_can_be_earned_and_a_loser_earns_none():
    won = GAMES[0][0]
    daily = won._replace(occasion="daily:2027-01-31", seats=(won.seats[0], roster()["ba-tu"].seat))
    assert counts_for(daily) - WIN == {"daily", "neighbourhood"}
    seen = counts_for(daily).union(*(expected for _record, expected in GAMES))
    assert seen == {name for name, each in achievements().items() if each.when}
    assert counts_for(game("3S 4S, 5S", "0 3S, 1 5S")) == set()


@pytest.mark.parametrize("each", achievements().values(), ids=achievements())
def test_the_data_is_whole(each):
    outcome = outcome_of(won := GAMES[0][0])
    assert {*each.when, each.each or "won"} <= set(deeds_of(won, outcome.end, outcome.story, 0))
    assert each.metal in ("bronze", "silver", "gold")
    assert badge(each, 40).size == (40, 40)
    assert [other.badge for other in achievements().values()].count(each.badge) == 1


def dealt_win(name, rules="classic", **notes):
    other = format_cards(sum(1 << card + 1 for card in cards_in(parse_cards(LONG))))
    return game(f"{LONG}, {other}", f"0 {LONG}", rules, salt=name, **notes)._replace(id=name)


def test_an_achievement_is_earned_once_by_the_first_game_that_counts(launch):
    store = launch()
    for record in (lans("set out"), dealt_win("helped", assisted=True)):
        store.save_match(record)
    assert not any(store.history.career("lan").steps.values())
    for name in "aabc":
        store.save_match(dealt_win(name))
        store.save_match(dealt_win(name)._replace(id=f"{name} opened again"))
    career = launch().history.career("lan")
    assert (career.steps["hundred-wins"], career.steps["traveller"]) == (3, 1)
    assert [career.earned[name].game for name in ("first-win", "hat-trick")] == [("a", 1), ("c", 1)]
    assert career.latest.earned == ("hat-trick",)


def test_an_achievement_that_is_added_is_earned_by_past_games(launch, tmp_path, monkeypatch):
    launch().save_match(dealt_win("a"))
    before = launch().history.career("lan")
    row = {"id": "ten", "name": "Ten", "about": "", "metal": "gold", "badge": "10S"}
    (tmp_path / "achievements.json").write_text(json.dumps([row | {"when": {"last_size": 10}}]))
    monkeypatch.setattr(data, "ASSETS", tmp_path)
    try:
        for cached in (data.achievements, data.achievements_hash):
            cached.cache_clear()
        after = launch().history.career("lan")
    finally:
        for cached in (data.achievements, data.achievements_hash):
            cached.cache_clear()
    assert (set(after.earned), after.rating) == ({"ten"}, before.rating)


def test_games_from_files_and_codes_earn_nothing_and_any_loss_ends_a_streak(launch):
    store, lost = launch(), game("3S 5S, 4S", "0 3S, 1 4S", assisted=True)
    for name in "abc":
        store.save_match(dealt_win(name)._replace(stakes=Stakes.OPENED))
    assert not store.history.career("lan").earned
    for record in (dealt_win("d"), dealt_win("e"), lost, dealt_win("f")):
        store.save_match(record)
    assert store.history.career("lan").steps["hat-trick"] == 1
    assert store.history.statistics("lan").total.streak == 1


def test_those_who_play_on_for_their_places_were_still_shut_out():
    moves = "0 3S, 1 4S, 2 5S"
    assert "freeze-table" in counts_for(game("3S, 4S, 5S, 6S", moves, "zheng"))


def at_a_finished_table(driver, record):
    lan = seat_for(driver.app.store.profiles.add("Lan", "cat", "gold"))
    driver.resume(record._replace(seats=(lan, *record.seats[1:]), stakes=Stakes.RATED))
    settle(driver)
    driver.run(0.1)  # The luck of the deal arrives, and the table asks for the career.
    driver.wait_for_storage()
    driver.run(1, dt=0.25)
    return lan


def test_the_table_shows_what_a_game_earned_and_leads_to_it(driver):
    lan = at_a_finished_table(driver, dealt_win("a"))
    rating = driver.app.store.history.career(lan.profile).rating
    assert f"Rating {round(rating.value)}" in driver.texts()
    assert f"+{round(rating.value) - 1000}" in driver.texts()
    assert not any(driver.step() for _ in range(5))
    driver.click("more-honours")
    earned = driver.app.store.history.career(lan.profile).earned
    assert {achievements()[name].about for name in earned} <= set(driver.texts())
    driver.click("close")
    driver.click("honours")
    assert "4 of 33 earned" in driver.texts()
    driver.click("watch")
    assert isinstance(driver.scene, ReplayScene)


def test_an_assisted_game_shows_nothing(driver):
    lan = at_a_finished_table(driver, dealt_win("a", assisted=True))
    assert not driver.find("honours")
    assert not driver.find(f"rating-{lan.profile}")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_moment_hides_no_card(make_driver, players):
    """A win on the deal leaves every hand whole and face up."""
    seats = [Seat(name, "easy") for name in "LABC"][:players]
    record = sample_match(PRESETS["southern"], seats, 1, Random(1))
    dragon = parse_cards("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S")
    hands = tuple(dragon << suit for suit in reversed(range(players)))
    driver = make_driver(text_size=1.25)
    at_a_finished_table(
        driver, record.with_last_game(record.games[0]._replace(hands=hands, moves=()))
    )
    plate, sprites = driver.find("honours").rect, driver.scene.board.sprites._sprites.values()
    assert len(sprites) >= 13 * players
    assert plate.collidelist([sprite.area for sprite in sprites]) < 0
