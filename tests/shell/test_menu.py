import pygame
import pytest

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


@pytest.mark.parametrize("answer", ["tutorial", "no-tutorial"])
def test_the_tutorial_is_offered_until_it_is_answered(make_driver, tmp_path, answer):
    first = make_driver(home=tmp_path)
    first.click("skip-welcome")
    first.click(answer)
    assert isinstance(first.scene, MenuScene) == (answer == "no-tutorial")
    first.close()
    assert make_driver(home=tmp_path).find("tutorial") is None


def test_each_page_opens_and_esc_comes_back(driver):
    for name in ("new", "learn", "rules", "record", "players", "settings", "about"):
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
    driver.click("language")
    assert "Play" in driver.texts()


def test_the_menus_news_follow_its_language(make_driver):
    driver = make_driver(language="vi", welcomed=True)
    driver.run(0.2)
    driver.click("language")
    assert "Not played yet" in driver.texts()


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
    for name in ("four_colour", "card_back-lotus", "table-wood"):
        driver.click(name)
    driver.run(0.5, dt=0.25)
    kept = make_driver(home=tmp_path).app.settings  # read while the first is still running
    assert (kept.text_size, kept.speed, kept.card_back, kept.table) == (1.25, 3, "lotus", "wood")
    assert (kept.effects_volume, kept.music_volume) == (0.5, 0.5)
    assert all((kept.reduce_motion, kept.muted, kept.auto_pass, kept.tracker, kept.four_colour))
    assert not any((kept.offer_plays, kept.dim_unplayable))
