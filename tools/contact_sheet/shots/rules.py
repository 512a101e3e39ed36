"""The picker, the editor, the family questions and the reference."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.rules import PATTERNS, PRESETS, Rules, parse_rules
from game.i18n.option_words import GROUPS
from game.scenes.rules.editor import RulesEditor
from game.scenes.rules.picker import RulesPicker
from game.scenes.rules.reference import RulesReference
from tests.driver import Driver

WORDIEST = replace(
    PRESETS["southern"],
    shapes="extended",
    bombs="slams",
    bomb_clears=True,
    finish_on_two=False,
    last_card="declare",
    instant=frozenset(PATTERNS),
    deal="all",
    cover=True,
    cheating=True,
    chop_after_pass=True,
    frozen_cover=True,
    three_spades_out=True,
    three_spades_held=True,
    points_red_two=10,
    points_first=20,
)


def _picker(driver: Driver, *clicks: str, rules: Rules = PRESETS["southern"]) -> None:
    driver.push(RulesPicker(driver.app, driver.app.store.house_rules, rules, lambda _rules: None))
    for click in clicks:
        driver.click(click)


def _saved(driver: Driver) -> None:
    driver.app.store.house_rules.save("Tết ở nhà bà ngoại", WORDIEST)
    _picker(driver, rules=WORDIEST)


def _mistyped_code(driver: Driver) -> None:
    _picker(driver, "enter-code")
    driver.type("2ab-cde-fgh")
    driver.click("accept")


def _family(driver: Driver, answers: str) -> None:
    _picker(driver, "family", *(f"answer-{number}" for number in answers))


def _editor(driver: Driver, group: str, rules: Rules = WORDIEST) -> None:
    driver.push(RulesEditor(driver.app, rules, lambda _rules: None))
    driver.choose("group", group)


def _clash(driver: Driver) -> None:
    _editor(driver, "The deal", parse_rules("zheng,tribute=true,scoring=count"))


def _reference(driver: Driver, section: int, rules: Rules = WORDIEST) -> None:
    driver.push(RulesReference(driver.app, rules, driver.app.store.house_rules))
    driver.click(f"section-{section}")


SHOTS: dict[str, Callable[[Driver], None]] = {
    "picker": _picker,
    "picker-saved": _saved,
    "picker-name": lambda driver: _picker(driver, "save", rules=WORDIEST),
    "picker-code": _mistyped_code,
    "family-first": partial(_family, answers=""),
    "family-bombs": partial(_family, answers="0101"),
    "family-pass": partial(_family, answers="01010"),
    "family-outcome": partial(_family, answers="0101020111"),
    "family-stakes": partial(_family, answers="01010201"),
    "picker-zheng": partial(_picker, rules=PRESETS["zheng"]),
    "editor-sam": partial(_editor, group="Turns", rules=PRESETS["sam"]),
    "reference-zheng": partial(_reference, section=1, rules=PRESETS["zheng"]),
    "reference-sam": partial(_reference, section=5, rules=PRESETS["sam"]),
    **{f"editor-{n}": partial(_editor, group=group) for n, group in enumerate(GROUPS)},
    "editor-clash": _clash,
    **{f"reference-{n}": partial(_reference, section=n) for n in range(7)},
    "reference-poker": partial(_reference, section=1, rules=PRESETS["big-two"]),
}
