"""Choosing, editing, saving, sharing and printing rules, through real events."""

import queue
from dataclasses import replace

import pygame
import pytest

from game.engine.rule_code import rules_to_code
from game.engine.rules import FIRST_OPTIONS, FIRST_PRESETS, PRESETS
from game.i18n.options import GROUPS
from game.scenes.rules.editor import RulesEditor
from game.scenes.rules.picker import RulesPicker
from game.scenes.rules.reference import RulesReference
from game.ui import clipboard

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


@pytest.mark.parametrize("preset", FIRST_PRESETS)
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
    click(driver, *(f"answer-{number}" for number in "10102020"))
    assert shows(driver, "Southern, counting cards")
    click(driver, "accept", "use")
    assert results == [COUNTING]


def test_every_option_can_be_changed_and_is_then_marked(driver):
    results = open_scene(driver, RulesEditor, SOUTHERN)
    for group, options in GROUPS.items():
        driver.choose("group", group)
        assert not shows(driver, "Changed")
        for option in reversed(options):
            if option in ("bombs", "instant"):
                driver.click({"bombs": "bombs-slams", "instant": "three-triples"}[option])
            elif FIRST_OPTIONS[option] == (False, True):
                driver.click(option)
            elif option != "flush_order":
                driver.choose(
                    option, next(v for v in FIRST_OPTIONS[option] if v != getattr(SOUTHERN, option))
                )
        assert shows(driver, "Changed. Southern:")
    driver.key(pygame.K_ESCAPE)
    same = [
        option
        for option in FIRST_OPTIONS
        if getattr(results[0], option) == getattr(SOUTHERN, option)
    ]
    assert same == ["flush_order"]


def test_an_option_without_effect_is_dimmed_with_the_reason(driver):
    open_scene(driver, RulesEditor, CLASSIC)
    assert not driver.find("flush_order").enabled
    assert shows(driver, "only poker hands have flushes")


def test_a_clash_is_explained_in_both_directions(driver):
    open_scene(driver, RulesEditor, SOUTHERN)
    editor = driver.scene
    driver.choose("shapes", "poker")
    assert shows(driver, "Poker hands have no bombs")
    driver.click("no")
    assert editor.rules == SOUTHERN
    assert driver.find("shapes").value == "standard"

    driver.choose("shapes", "poker")
    driver.click("yes")
    driver.choose("flush_order", "suit-first")
    assert (editor.rules.shapes, editor.rules.bombs) == ("poker", "none")
    driver.choose("group", "Bombs")
    click(driver, "bombs-quad", "yes")
    assert editor.rules == replace(SOUTHERN, bombs="quad", flush_order="suit-first")

    click(driver, "reset", "yes")
    assert editor.rules == SOUTHERN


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
