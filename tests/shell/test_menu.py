import pygame
import pytest

from game.engine.fingerprint import fingerprint
from game.evening.model import EveningTable
from game.modes.seating import remembered_table
from game.places import LeagueTable, NewMatch, Place, TodaysDeal
from game.scenes.menu.scene import MenuScene


def test_one_click_deals_a_newcomer_in_against_three_bots(driver):
    assert driver.find("continue") is None
    driver.click("play")
    record = driver.app.store.current_match()
    assert [bool(seat.bot) for seat in record.seats] == [False, True, True, True]
    assert record.rules.preset == "classic"
    assert driver.app.store.profiles.get(record.seats[0].profile)


def test_enter_continues_the_unfinished_match_after_a_restart(make_driver, tmp_path):
    first = make_driver(home=tmp_path)
    first.key(pygame.K_RETURN)
    record = first.app.store.current_match()
    first.close()
    second = make_driver(home=tmp_path)
    second.key(pygame.K_RETURN)
    assert type(second.app.scenes[1]).__name__ == "TableScene"
    assert second.app.store.current_match().id == record.id


def main_button(driver):
    driver.wait_for_storage()
    (button,) = (c for c in driver.scene.controls.all if getattr(c, "kind", "") == "primary")
    return button.name, button.description


def test_with_a_match_and_six_players_there_are_twelve_things_to_press_and_one_stands_out(driver):
    for name in ("Lan", "Minh", "Hà", "Tuấn", "Bà Nội", "Kevin"):
        driver.app.store.profiles.add(name, "cat", "gold")
    driver.click("play")
    others = ", ".join(seat.name for seat in driver.match.seats[1:])
    driver.go(Place.MENU)
    assert main_button(driver) == ("Continue", f"Game 1 · Classic · {others}")
    assert len(driver.scene.controls.all) <= 12
    assert not driver.find("play")


def test_play_names_the_table_that_it_deals(driver):
    driver.run(0.1)
    name, about = main_button(driver)
    driver.click("play")
    others = ", ".join(seat.name for seat in driver.match.seats[1:])
    assert (name, about) == ("Play", f"Classic · {others}")


def test_continue_names_a_league_deal_and_todays_as_what_they_are(driver):
    driver.click("league")
    driver.click(driver.scene.default_focus)
    driver.go(LeagueTable())
    driver.go(Place.MENU)
    assert main_button(driver) == ("Continue", "The League · Round 1 of 5 · Deal 1 of 6")
    driver.go(TodaysDeal("southern"))
    driver.go(Place.MENU)
    assert main_button(driver) == ("Continue", "Today’s deal · Southern")
    assert driver.find("league").name == "The League, In progress"


def test_a_rated_game_that_counts_as_a_loss_stays_on_the_menu(driver):
    store = driver.app.store
    driver.go(NewMatch(*remembered_table(store), rated=True))
    rated = driver.match.record.id
    driver.go(Place.LAST_TABLE)
    casual = driver.match.record.id
    driver.go(Place.MENU)
    driver.wait_for_storage()
    assert any(text.endswith(" · 1 rated game to finish") for text in driver.texts())
    driver.click("me")
    assert driver.scene.entry(driver.scene.selected).id == rated
    store.discard_match(casual)
    driver.go(Place.MENU)
    assert main_button(driver)[0] == "Continue"
    assert not any("rated game to finish" in text for text in driver.texts())
    driver.wait_for_storage()
    assert any(text.endswith(" until you finish your game") for text in driver.texts())
    driver.key(pygame.K_RETURN)
    assert driver.match.record.id == rated


def test_the_rated_games_to_finish_include_the_one_under_continue(driver):
    for _ in range(2):
        driver.go(NewMatch(*remembered_table(driver.app.store), rated=True))
        driver.go(Place.MENU)
        if driver.find("leave-anyway"):
            driver.click("leave-anyway")
    driver.wait_for_storage()
    assert any(text.endswith(" · 2 rated games to finish") for text in driver.texts())


@pytest.mark.parametrize("real_cards", [False, True])
def test_an_evening_is_continued_as_the_evening(make_driver, tmp_path, real_cards):
    first = make_driver(home=tmp_path)
    first.click("evening")
    live = first.app.router.evening.live
    evening = live.evening._replace(tables=(EveningTable(real_cards),))
    for name in ("Lan", "Minh", "Hà", "Tuấn", "Kevin"):
        evening = evening.with_guest(first.app.store.profiles.add(name, "cat", "gold").id)
    live.change(lambda _: evening)
    first.go(Place.MENU)
    assert main_button(first)[0] == "Play"
    first.click("evening")
    first.app.router.evening.live.deal()
    first.close()
    second = make_driver(home=tmp_path)
    assert main_button(second) == ("Continue", "Family evening · Round 1 · 5 people")
    second.key(pygame.K_RETURN)
    assert second.app.router.evening.live.evening.id == evening.id


def test_each_page_opens_and_esc_comes_back(driver):
    for name in ("new", "learn", "rules", "me", "players", "settings"):
        driver.click(name)
        assert len(driver.app.scenes) == 2, name
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.scene, MenuScene), name


def test_esc_only_points_at_quit(driver):
    driver.key(pygame.K_ESCAPE)
    assert driver.app.running
    driver.key(pygame.K_RETURN)
    assert not driver.app.running


def test_the_language_switches_at_once_in_every_open_scene(driver):
    driver.click("settings")
    driver.choose("language", "vi")
    assert "Ngôn ngữ" in driver.texts()
    driver.click("back")
    assert "Chơi ngay" in driver.texts()
    assert "Chưa chơi" in driver.texts()


def test_every_setting_can_be_changed_and_is_kept(make_driver, tmp_path):
    driver = make_driver(home=tmp_path)
    driver.click("settings")
    driver.choose("text_size", 1.25)
    for name in ("reduce_motion", "muted", "effects_volume", "music_volume"):
        driver.click(name)
    driver.choose("tabs", "play")
    driver.choose("speed", 3.0)
    for name in ("offer_plays", "dim_unplayable", "auto_pass", "tracker"):
        driver.click(name)
    driver.choose("tabs", "look")
    for name in ("four_colour", "card_back-lotus", "table-plain", "table-wood"):
        driver.click(name)
    driver.run(0.5, dt=0.25)
    kept = make_driver(home=tmp_path).app.settings  # read while the first is still running
    assert (kept.text_size, kept.speed, kept.card_back, kept.table) == (1.25, 3, "lotus", "wood")
    assert (kept.effects_volume, kept.music_volume) == (0.5, 0.5)
    assert all((kept.reduce_motion, kept.muted, kept.auto_pass, kept.tracker, kept.four_colour))
    assert not any((kept.offer_plays, kept.dim_unplayable))


def test_pause_shows_the_deals_fingerprint_only_to_someone_who_asks(driver):
    driver.click("play")
    game = driver.match.game
    seal = fingerprint(game.dealt, game.salt)
    driver.click("menu")
    assert not any(seal in text for text in driver.texts())
    driver.click("fair")
    assert any(seal in text for text in driver.texts())
