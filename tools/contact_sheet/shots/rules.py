"""The picker, the editor, the family questions and the reference."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.rules import FIRST_OPTIONS, PRESETS, Rules
from game.i18n.options import GROUPS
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
    instant=frozenset(FIRST_OPTIONS["instant"]),
    deal="all",
    cover=True,
    cheating=True,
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
    _editor(driver, "Bombs", PRESETS["big-two"])
    driver.click("bombs-ladder")


def _reference(driver: Driver, section: int, rules: Rules = WORDIEST) -> None:
    driver.push(RulesReference(driver.app, rules, driver.app.store.house_rules))
    driver.click(f"section-{section}")


SHOTS: dict[str, Callable[[Driver], None]] = {
    "picker": _picker,
    "picker-saved": _saved,
    "picker-name": lambda driver: _picker(driver, "save", rules=WORDIEST),
    "picker-code": _mistyped_code,
    "family-first": partial(_family, answers=""),
    "family-bombs": partial(_family, answers="101"),
    "family-pass": partial(_family, answers="1010"),
    "family-outcome": partial(_family, answers="10102010"),
    **{f"editor-{n}": partial(_editor, group=group) for n, group in enumerate(GROUPS)},
    "editor-clash": _clash,
    **{f"reference-{n}": partial(_reference, section=n) for n in range(7)},
    "reference-poker": partial(_reference, section=1, rules=PRESETS["big-two"]),
}
