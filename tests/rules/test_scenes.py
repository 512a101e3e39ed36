"""Choosing, editing, saving, sharing and printing rules, through real events."""

import queue
from dataclasses import replace

import pygame
import pytest

from game.engine.rule_code import rules_to_code
from game.engine.rules import OPTIONS, PRESETS, parse_rules
from game.i18n.options import changed_options, is_points
from game.i18n.plays import uncapitalised
from game.scenes.rules.editor import RulesEditor, pages_for
from game.scenes.rules.picker import RulesPicker
from game.scenes.rules.reference import RulesReference
from game.ui import clipboard
from tests.reader.listener import Listener

CLASSIC, SOUTHERN = PRESETS["classic"], PRESETS["southern"]
COUNTING = replace(SOUTHERN, scoring="count")


def open_scene(driver, scene, rules):
    """Returns the list that the scene's results go into."""
    results = []
    saved = [driver.app.store.house_rules] * (scene is RulesPicker)
    driver.push(scene(driver.app, *saved, rules, results.append))
    return results


def click(driver, *ids):
    for each in ids:
        driver.click(each)


def shows(driver, words):
    return any(words in text for text in driver.texts())


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_picked(driver, preset):
    menu, results = driver.scene, open_scene(driver, RulesPicker, COUNTING)
    click(driver, preset, "use")
    assert results == [PRESETS[preset]]
    assert driver.scene is menu


def test_leaving_with_another_choice_asks_first(driver):
    results = open_scene(driver, RulesPicker, CLASSIC)
    click(driver, "northern", "back", "discard")
    assert results == []
    results = open_scene(driver, RulesPicker, CLASSIC)
    click(driver, "northern", "back", "use")
    assert results == [PRESETS["northern"]]


def test_rules_are_saved_changed_renamed_and_deleted(driver):
    saved = driver.app.store.house_rules
    open_scene(driver, RulesPicker, SOUTHERN)
    driver.click("edit")
    driver.choose("group", "Scoring")
    driver.choose("scoring", "count")
    click(driver, "done", "save")
    driver.type("  Nhà ngoại ")
    driver.key(pygame.K_RETURN)
    assert saved.all() == {"Nhà ngoại": COUNTING}

    driver.click("edit")
    driver.choose("group", "Scoring")
    click(driver, "cover", "done", "yes", "rename")
    driver.type(" 2")
    driver.click("accept")
    assert saved.all() == {"Nhà ngoại 2": replace(COUNTING, cover=True)}

    click(driver, "delete", "no")
    assert len(saved.all()) == 1
    click(driver, "delete", "yes")
    assert saved.all() == {}


def test_a_name_must_be_new_and_not_blank(driver):
    driver.app.store.house_rules.save("Ours", CLASSIC)
    open_scene(driver, RulesPicker, COUNTING)
    click(driver, "save", "accept")
    assert shows(driver, "Type a name first")
    driver.type("Ours")
    driver.click("accept")
    assert shows(driver, "already have rules with that name")
    assert driver.app.store.house_rules.all() == {"Ours": CLASSIC}


def test_unsaved_changes_survive_a_look_at_another_preset(driver):
    covering = replace(COUNTING, cover=True)
    results = open_scene(driver, RulesPicker, covering)
    click(driver, "big-two", "draft", "use")
    assert results == [covering]


def test_counting_cards_is_on_the_list(driver):
    results = open_scene(driver, RulesPicker, CLASSIC)
    click(driver, "counting", "use")
    assert results == [COUNTING]


def test_a_copied_code_can_be_pasted(driver):
    results = open_scene(driver, RulesPicker, COUNTING)
    driver.click("copy-code")
    assert clipboard.paste() == rules_to_code(COUNTING)
    click(driver, "classic", "enter-code", "paste", "accept", "use")
    assert results == [COUNTING]


def test_a_mistyped_code_is_caught_and_can_be_put_right(driver):
    results = open_scene(driver, RulesPicker, CLASSIC)
    code = rules_to_code(COUNTING).lower().replace("-", " ")
    driver.click("enter-code")
    driver.type(code[:-1] + ("a" if code[-1] != "a" else "b"))
    driver.key(pygame.K_RETURN)
    assert shows(driver, "mistyped")
    driver.key(pygame.K_BACKSPACE)
    driver.type(code[-1])
    click(driver, "accept", "use")
    assert results == [COUNTING]


def test_the_family_questions_arrive_at_rules_and_can_be_taken_back(driver):
    results = open_scene(driver, RulesPicker, CLASSIC)
    click(driver, "family", "answer-0")
    driver.key(pygame.K_ESCAPE)
    click(driver, *(f"answer-{number}" for number in "0101020211"))
    assert shows(driver, "Southern, counting cards")
    click(driver, "accept", "use")
    assert results == [COUNTING]


def change(driver, option):
    if is_points(option):
        driver.choose(option, driver.find(option).value + 1)
    elif option in ("bombs", "instant"):
        driver.click({"bombs": "bombs-slams", "instant": "three-triples"}[option])
    elif OPTIONS[option] == (False, True):
        driver.click(option)
    else:
        control = driver.find(option)
        driver.choose(option, next(v for v, _label in control.options if v != control.value))


@pytest.mark.parametrize("preset", ["southern", "zheng", "sam"])
def test_every_option_shown_can_be_changed_and_is_then_marked(driver, preset):
    open_scene(driver, RulesEditor, PRESETS[preset])
    editor = driver.scene
    for group, options in pages_for(PRESETS[preset]).items():
        for option in options:
            editor.rules = PRESETS[preset]
            editor.refresh()
            driver.choose("group", group)
            change(driver, option)
            assert changed_options(editor.rules) == [option]
        assert shows(driver, "★")
    click(driver, "reset", "yes")
    assert editor.rules == PRESETS[preset]


def test_only_the_options_that_act_are_shown_and_each_is_in_some_game():
    def shown(rules):
        return {option for options in pages_for(rules).values() for option in options}

    assert shown(PRESETS["zheng"]) == {
        *("min_run", "full_house", "pass_locks", "last_card", "tribute", "later_opener"),
        *("direction", "scoring", "min_pair_run", "triple_runs"),
    }
    assert not shown(CLASSIC) & {"flush_order", "extras", "rot", "points_red_two", "tribute"}
    assert set().union(*map(shown, [*PRESETS.values(), COUNTING])) == set(OPTIONS)


def test_a_change_that_another_rule_undoes_is_named_and_can_be_taken_back(driver):
    open_scene(driver, RulesEditor, parse_rules("zheng,tribute=true,scoring=count"))
    driver.choose("group", "The deal")
    assert shows(driver, "because of another rule: “Pay the winner for each card left”")
    driver.click("tribute")
    assert driver.find("tribute") is None


def test_a_switch_that_is_off_answers_its_question(driver):
    open_scene(driver, RulesEditor, CLASSIC)
    driver.choose("group", "Bombs")
    assert shows(driver, "Does a bomb end the trick?")
    assert shows(driver, "No. The trick goes on after a bomb")


def test_a_pattern_that_is_off_still_wins_under_a_wider_one(driver):
    group = next(name for name, options in pages_for(SOUTHERN).items() if "instant" in options)
    open_scene(driver, RulesEditor, SOUTHERN)
    driver.choose("group", group)
    assert shows(driver, "3 to ace, all in one suit: still wins, under “Dragon”.")
    driver.click("dragon")
    assert shows(driver, "3 to ace, all in one suit: played like any other hand.")


def test_a_point_value_is_typed_as_it_is_paid_and_the_example_follows(driver):
    open_scene(driver, RulesEditor, COUNTING)
    driver.choose("group", "Points")
    driver.click("points_red_two")
    assert shows(driver, "Earns 4")
    driver.key(pygame.K_1)
    driver.key(pygame.K_KP0)
    assert driver.scene.rules.points_red_two == 5
    assert shows(driver, "Earns 10")


@pytest.mark.parametrize(
    "leaving", [["use"], ["classic", "use"], ["southern", "back"], ["back", "discard"]]
)
def test_an_edit_that_was_never_saved_is_there_next_time(driver, leaving):
    open_scene(driver, RulesPicker, SOUTHERN)
    driver.click("edit")
    driver.choose("group", "Scoring")
    click(driver, "cover", "done", *leaving)
    results = open_scene(driver, RulesPicker, CLASSIC)
    click(driver, "saved-Our Southern", "use")
    assert results == [replace(SOUTHERN, cover=True)]


def test_editing_another_game_keeps_the_first_edit_and_editing_again_does_not_pile_up(driver):
    open_scene(driver, RulesPicker, CLASSIC)
    click(driver, "zheng", "edit", "full_house", "done", "edit")
    driver.choose("min_run", "5")
    click(driver, "done", "sam", "edit", "low_runs", "done", "use")
    assert driver.app.store.house_rules.all() == {
        "Our Zheng Shangyou": parse_rules("zheng,full_house=true,min_run=5"),
        "Our Sâm Lốc": parse_rules("sam,low_runs=false"),
    }


def test_the_reference_keeps_its_subject_across_rule_sets(driver):
    driver.push(RulesReference(driver.app, SOUTHERN, driver.app.store.house_rules))
    driver.click("section-5")
    assert shows(driver, "each finishing place")
    driver.choose("rules", PRESETS["northern"])
    assert shows(driver, "for each card still held")


@pytest.fixture
def browser(monkeypatch):
    """The addresses that a browser would have been asked to open."""
    opened = queue.Queue()
    monkeypatch.setattr("game.scenes.desktop.run_opener", opened.put)
    return opened


def test_print_writes_the_sheet_and_opens_it(make_driver, browser):
    driver = make_driver(language="vi")
    driver.app.store.house_rules.save("Tết", COUNTING)
    driver.push(RulesReference(driver.app, COUNTING))
    driver.click("print")
    [sheet] = (driver.app.store.folder / "exports").iterdir()
    assert browser.get(timeout=10) == sheet
    assert "<title>Tiến Lên – Tết</title>" in sheet.read_text("utf-8")
    assert shows(driver, str(sheet))


def test_print_says_so_when_the_sheet_cannot_be_saved(driver, browser):
    (driver.app.store.folder / "exports").write_text("in the way")
    driver.push(RulesReference(driver.app, CLASSIC))
    driver.click("print")
    assert shows(driver, "could not be saved")
    assert browser.empty()


def test_a_reader_hears_a_switch_once_and_its_example_in_words(driver):
    open_scene(driver, RulesEditor, SOUTHERN)
    driver.choose("group", "Turns")
    names = Listener(driver).names()
    assert names.count("Does a pass lock you out?") == 1
    assert "ace of spades on jack of spades: Not allowed" in names


@pytest.mark.parametrize(
    ("rules", "option", "digits", "value"),
    [(PRESETS["sam"], "points_sam_frozen", "1200", 99), (COUNTING, "points_red_two", "31", 15)],
)
def test_a_price_that_is_not_on_offer_is_rounded_down(driver, rules, option, digits, value):
    open_scene(driver, RulesEditor, rules)
    driver.choose("group", "Points")
    driver.click(option)
    for digit in digits:
        driver.key(pygame.K_0 + int(digit))
    assert getattr(driver.scene.rules, option) == value
    assert shows(driver, "The most is")


def test_a_card_or_a_name_keeps_its_capital_in_a_summary():
    briefs = ["A-2-3-4-5 is a high straight", "Báo Sâm", "A triple is a play"]
    assert list(map(uncapitalised, briefs)) == [*briefs[:2], "a triple is a play"]


@pytest.mark.parametrize("typed", ["taiwan", "zheng"])
def test_the_title_of_changed_rules_is_not_cut_short(driver, typed):
    rules = PRESETS[typed]
    open_scene(driver, RulesPicker, replace(rules, pass_locks=not rules.pass_locks))
    assert driver.texts().count("Your changes") == 2
    assert driver.faults() == []
