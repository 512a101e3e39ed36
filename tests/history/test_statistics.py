"""The statistics scene and its charts."""

from dataclasses import replace

import pytest

from game.characters import roster
from game.engine.record import Seat
from game.places import Place, StandingPage
from game.scenes.history.charts import round_ticks
from game.scenes.history.panels import places_panel, verdict_text
from game.storage.statistics import Form
from tests.storage.conftest import lans, match, one_game, rated_match


def figure(driver, label):
    texts = driver.texts()
    return texts[texts.index(label) - 1]


def test_every_game_counts_unless_only_rated_ones_are_asked_for(driver):
    store = driver.app.store
    lan = store.profiles.add("Lan", "cat", "gold")
    seats = [Seat("Lan", profile=lan.id), Seat("Minh")]
    casual = match(3, seats=seats)
    store.save_match(casual.with_last_game(casual.games[-1]._replace(assisted=True)))
    store.save_match(rated_match(2, 1, seats))
    store.profiles.update(replace(lan, name="Cô Lan"))
    driver.go(Place.STATISTICS)
    assert "Cô Lan" in driver.texts()
    assert figure(driver, "Games played") == "5"
    driver.click("rated")
    assert figure(driver, "Games played") == "2"
    wins = driver.scene.stats.total.wins
    driver.choose("player", "guest:Minh")
    driver.choose("part", "rivals")
    driver.click("rated")
    said = " ".join(control.name for control in driver.scene.controls.all)
    assert f"Minh: {2 - wins}" in said
    assert f"Them: {wins}" in said


def test_every_part_of_the_record_is_one_place_about_whoever_is_playing(driver):
    store = driver.app.store
    lan, minh = (store.profiles.add(name, "cat", "gold") for name in ("Lan", "Minh"))
    store.save_match(match(3, seats=[Seat("Lan", profile=lan.id), roster()["linh"].seat]))
    store.choose_person(minh.id)
    menu = driver.scene
    driver.go(Place.STATISTICS)
    assert {"Minh", "No games yet"} <= set(driver.texts())
    driver.choose("player", lan.id)
    for part in ("rating", "achievements", "history", "rivals"):
        driver.choose("part", part)
        assert (driver.scene.part, driver.scene.player) == (part, lan.id)
    assert {"Linh", "3 games"} <= set(driver.texts())
    driver.click("back")
    assert driver.scene is menu


@pytest.mark.parametrize(("games", "charted"), [(1, False), (5, True)])
def test_the_first_games_are_listed_until_there_are_enough_to_chart(driver, games, charted):
    driver.app.store.save_match(match(games, seats=[Seat("Lan"), Seat("Minh")]))
    driver.go(Place.STATISTICS)
    texts = driver.texts()
    assert ("Points over time" in texts, "The latest game" in texts) == (charted, not charted)


def test_an_abandoned_game_costs_the_hundred_per_cent_and_the_streak(driver):
    for record in (lans("won"), lans("left", 0)):
        driver.app.store.save_match(record)
    driver.app.store.history.unfinished()
    driver.go(Place.STATISTICS)
    assert (figure(driver, "Games won"), figure(driver, "Winning streak")) == ("50%", "0")
    driver.choose("tab", "moments")
    texts = driver.texts()
    assert texts[texts.index("Abandoned games") + 1] == "1"
    assert "For now: 1 can still be finished" in texts


def test_the_leaderboard_ranks_by_any_column_and_chooses_a_player(driver):
    store, pair = driver.app.store, [{"name": "A"}, {"name": "B"}]
    for name in "ab":
        store.save_match(one_game(["3S", "4S"], [[0, "3S"]], name, pair))
    store.save_match(
        one_game(["2H 2D 3S", "5S 5C 5D 5H"], [[0, "2H"], [1, "5S 5C 5D 5H"]], "c", pair)
    )
    store.history.unfinished()
    driver.go(Place.STATISTICS)
    driver.choose("tab", "leaderboard")
    for column, first in (("wins", "guest:A"), ("chops", "guest:B"), ("rate", "guest:A")):
        driver.choose("order", column)
        driver.click(driver.find("leaderboard").row_rect(0).center)
        assert driver.scene.player == first


def test_one_game_with_a_hint_is_enough_for_every_page(driver):
    record = match(seats=[Seat("Lan"), Seat("Linh", "easy")])
    driver.app.store.save_match(
        record.with_last_game(record.games[0]._replace(assisted=True, luck=()))
    )
    driver.go(Place.STATISTICS)
    for tab in ("progress", "wins", "luck", "moments", "leaderboard"):
        driver.choose("tab", tab)
        assert driver.faults() == []
    driver.click("rated")
    assert "No rated games" in driver.texts()


@pytest.mark.parametrize(
    ("games", "gap", "words"),
    [(9, 0.5, "more games"), (25, 0.15, "chance"), (100, 0.15, "skill"), (100, -0.15, "Reviewing")],
)
def test_a_gap_is_called_skill_only_beyond_chance(games, gap, words):
    assert words in verdict_text(Form(games, 0.5, 0.5 + gap))


def test_beating_beginners_is_not_called_skill():
    assert "opponents could account" in verdict_text(Form(13, 0.5, 0.8, edge=0.18))


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 1), (-1, 0), (-7, 24), (-123_456, 3)])
def test_an_axis_covers_its_values_with_a_few_round_ticks(low, high):
    ticks = round_ticks(low, high)
    assert ticks[0] <= low <= high <= ticks[-1]
    assert 0 in ticks
    assert 2 <= len(ticks) <= 8


def test_losing_to_an_instant_win_is_no_second_place(driver):
    lan = driver.app.store.profiles.add("Lan", "cat", "gold")
    seats = [{"name": "Tre", "bot": "easy"}, {"name": "Lan", "profile": lan.id}, {"name": "C"}]
    dragon = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"
    driver.app.store.save_match(one_game([dragon, "3C", "4C"], [], seats=seats))
    stats = driver.app.store.history.statistics(lan.id)
    assert "Not counting 1 ended" in places_panel(driver.app.theme, stats).words()
    driver.go(Place.HISTORY)
    assert not [text for text in driver.texts() if "second" in text.lower()]


def test_after_one_game_each_part_of_the_record_fits_and_says_what_comes_next(make_driver):
    driver = make_driver(text_size=1.25)
    driver.app.store.save_match(rated_match())
    driver.wait_for_storage()
    for part, tab, words in (
        ("rating", "", "Play your next rated game here:"),
        ("history", "", "One more?"),
        ("history", "", "The latest game"),
        ("statistics", "wins", "Not played yet"),
        ("statistics", "luck", "This chart appears after 10 games."),
        ("rivals", "", "Meet more rivals"),
        ("statistics", "leaderboard", "Bring the family"),
    ):
        driver.go(StandingPage("lan", part=part))
        if tab:
            driver.choose("tab", tab)
        assert (words in driver.texts(), driver.faults()) == (True, []), words
    driver.click("remedy")
    assert type(driver.scene).__module__.startswith("game.scenes.evening")
