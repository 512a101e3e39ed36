"""The statistics scene and its charts."""

from dataclasses import replace

import pytest

from game.engine.record import Seat
from game.scenes.history.charts import round_ticks
from game.scenes.history.panels import verdict_text
from game.storage.tallies import Running
from tests.storage.conftest import match


def figure(driver, label):
    texts = driver.texts()
    return texts[texts.index(label) - 1]


def test_assisted_games_are_kept_apart_and_profiles_go_by_their_new_name(driver):
    store = driver.app.store
    lan = store.profiles.add("Lan", "cat", "gold")
    record = match(5, seats=[Seat("Lan", profile=lan.id), Seat("Minh")])
    games = tuple(game._replace(assisted=n < 2) for n, game in enumerate(record.games))
    store.save_match(record._replace(games=games))
    store.profiles.update(replace(lan, name="Cô Lan"))
    driver.click("statistics")
    assert "Cô Lan" in driver.texts()
    assert figure(driver, "Games played") == "3"
    driver.choose("assisted", True)
    assert figure(driver, "Games played") == "2"
    wins = driver.scene.stats.total.wins
    driver.choose("player", "guest:Minh")
    driver.choose("tab", "rivals")
    assert f"{2 - wins} – {wins}" in driver.texts()


def test_one_game_with_a_hint_is_enough_for_every_page(driver):
    record = match(seats=[Seat("Lan"), Seat("Linh", "easy")])
    driver.app.store.save_match(
        record.with_last_game(record.games[0]._replace(assisted=True, luck=()))
    )
    driver.click("statistics")
    for tab in ("progress", "wins", "rivals", "luck"):
        driver.choose("tab", tab)
        assert driver.faults() == []
    driver.choose("assisted", False)
    assert "No unassisted games" in driver.texts()


@pytest.mark.parametrize(
    ("games", "gap", "words"),
    [(9, 0.5, "more games"), (25, 0.15, "chance"), (100, 0.15, "skill"), (100, -0.15, "Reviewing")],
)
def test_a_gap_is_called_skill_only_beyond_chance(games, gap, words):
    assert words in verdict_text(Running(rated=games, luck=games / 2, finish=games * (0.5 + gap)))


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 1), (-1, 0), (-7, 24), (-123_456, 3)])
def test_an_axis_covers_its_values_with_a_few_round_ticks(low, high):
    ticks = round_ticks(low, high)
    assert ticks[0] <= low <= high <= ticks[-1]
    assert 0 in ticks
    assert 2 <= len(ticks) <= 8
