"""The rules as data: every option, the presets, and how rules are read and written."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from game.engine.description import DESCRIPTIONS, Description, Shape

PATTERNS = (
    "suited-dragon",
    "thirteen-ranks",
    "dragon",
    "four-twos",
    "five-pair-run",
    "three-triples",
    "six-pairs",
    "one-colour",
)
"""The instant wins, strongest first."""

_SWITCH = (False, True)


class RulesError(ValueError):
    """Rules that cannot be played; the message names the cause."""


def _option(default: Any, values: Iterable[Any]) -> Any:
    """Declare an option. Its checks, its code and its place in the editor follow from this."""
    return field(default=default, metadata={"values": tuple(values)})


def _choice(*values: str) -> Any:
    return _option(values[0], values)


@dataclass(frozen=True)
class Rules:
    """One table's rules. `preset` only labels where they started: nothing is decided by it."""

    preset: str = "classic"
    suits: str = _choice("SCDH", "DCHS")
    shapes: str = _choice(*DESCRIPTIONS)
    flush_order: str = _choice("top-card", "suit-first")
    bombs: str = _choice("anything", "ladder", "stepped", "quad", "slams", "none")
    bomb_clears: bool = _option(False, _SWITCH)
    interrupt: bool = _option(False, _SWITCH)
    pass_locks: bool = _option(True, _SWITCH)
    finish_on_two: bool = _option(True, _SWITCH)
    last_card: str = _choice("auto", "declare")
    instant: frozenset[str] = _option(
        frozenset({"suited-dragon", "four-twos", "three-triples", "six-pairs"}), PATTERNS
    )
    four_twos_redeal: bool = _option(False, _SWITCH)
    deal: str = _choice("thirteen", "all")
    later_opener: str = _choice("winner", "lowest-card")
    direction: str = _choice("clockwise", "anticlockwise")
    scoring: str = _choice("flat", "places", "count", "big-two")
    extras: bool = _option(False, _SWITCH)
    cover: bool = _option(False, _SWITCH)
    cheating: bool = _option(False, _SWITCH)

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            given = getattr(self, option)
            for value in given if option == "instant" else (given,):
                if value not in values:
                    raise RulesError(f"{option} must be {_listed(values)}, not {quoted(value)}")
        if self.shapes == "poker" and self.bombs != "none":
            raise RulesError(
                f"poker shapes contain no bombs, so bombs must be none, not {self.bombs}"
            )

    @cached_property
    def description(self) -> Description:
        game = DESCRIPTIONS[self.shapes]
        kept = {"quad": {Shape.QUAD}, "none": set()}.get(self.bombs, game.bombs)
        return game._replace(
            suits=self.suits,
            bombs=game.bombs.intersection(kept),
            hand_sizes=(13, 17, 13) if self.deal == "all" else game.hand_sizes,
            suit_first=self.flush_order == "suit-first",
        )

    @property
    def has_pair_run_bombs(self) -> bool:
        """Whether pair runs are bombs, which is also whether any big bomb exists."""
        return Shape.PAIR_RUN in self.description.bombs

    @property
    def chops_out_of_turn(self) -> bool:
        return self.interrupt and self.has_pair_run_bombs

    @property
    def pays_extras(self) -> bool:
        """Whether chops, rot and frozen players are scored."""
        return self.extras and self.scoring in ("places", "count")


OPTIONS: dict[str, tuple[Any, ...]] = {f.name: f.metadata["values"] for f in fields(Rules)[1:]}
"""Each option's values. `instant` takes any number of its values; the others take one."""

PRESETS = {
    rules.preset: rules
    for rules in (
        Rules(),
        Rules(
            "southern",
            bombs="ladder",
            interrupt=True,
            instant=frozenset({"dragon", "four-twos", "five-pair-run", "six-pairs", "one-colour"}),
            direction="anticlockwise",
            scoring="places",
            extras=True,
        ),
        Rules(
            "northern",
            shapes="suited",
            bombs="quad",
            finish_on_two=False,
            instant=frozenset(),
            direction="anticlockwise",
            scoring="count",
            extras=True,
        ),
        Rules(
            "viet-cong",
            shapes="extended",
            bombs="slams",
            instant=frozenset({"four-twos"}),
            later_opener="lowest-card",
            scoring="places",
        ),
        Rules(
            "big-two",
            suits="DCHS",
            shapes="poker",
            bombs="none",
            pass_locks=False,
            instant=frozenset({"thirteen-ranks"}),
            later_opener="lowest-card",
            direction="anticlockwise",
            scoring="big-two",
        ),
    )
}


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Spell out every option, so that a later change to a preset cannot alter a stored game."""
    spelled = {"preset": rules.preset} | {option: getattr(rules, option) for option in OPTIONS}
    return spelled | {"instant": [pattern for pattern in PATTERNS if pattern in rules.instant]}


def rules_from_json(data: object) -> Rules:
    """Read a preset plus overrides. Words may be in any case."""
    if not isinstance(data, Mapping):
        raise RulesError(f'rules must look like {{"preset": "classic"}}, not {quoted(data)}')
    names = _distinct("rule option", data, ("preset", *OPTIONS))
    given = dict(zip(names, data.values(), strict=True))
    preset = PRESETS[_one_of("preset", given.pop("preset", "classic"), PRESETS)]
    overrides = {option: _value(option, value) for option, value in given.items()}
    return replace(preset, **overrides) if overrides else preset


def parse_rules(text: str) -> Rules:
    """Read the typed form, as in `southern,scoring=count,instant=four-twos+six-pairs`."""
    data: dict[str, object] = {}
    for part in filter(None, (part.strip() for part in text.lower().split(","))):
        option, equals, word = (piece.strip() for piece in part.partition("="))
        if not equals:
            _check_bare_word(option, data)
            option, word = "preset", option
        elif "=" in word or option.partition(" ")[0] in PRESETS:
            raise RulesError(f"{quoted(part)} needs a comma, as in southern,scoring=count")
        if option in data:
            raise RulesError(f"{quoted(option)} is given twice")
        data[option] = _typed_value(option, word)
    if not data:
        raise RulesError(f"no rules given; choose from {', '.join(PRESETS)}")
    return rules_from_json(data)


def quoted(value: object) -> str:
    """A short, one-line quotation of something a person supplied."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:41])
    return text if len(text) <= 40 else text[:37] + "..."


def _check_bare_word(word: str, earlier: Mapping[str, object]) -> None:
    """Only the preset goes without `=`."""
    if word in PATTERNS:
        raise RulesError("instant patterns are joined with +, as in instant=dragon+six-pairs")
    if "preset" in earlier and word in PRESETS:
        raise RulesError(f"only one preset can be given, not {quoted(word)} as well")
    if "preset" in earlier or word in OPTIONS:
        option = _one_of("rule option", word, OPTIONS)
        raise RulesError(f"{option} needs a value, as in {option}=VALUE")


def _typed_value(option: str, word: str) -> object:
    if option == "instant":
        return [] if word == "none" else [pattern.strip() for pattern in word.split("+")]
    if OPTIONS.get(option) == _SWITCH:
        return {"true": True, "false": False}.get(word, word)
    return word


def _value(option: str, value: object) -> Any:
    if OPTIONS[option] == _SWITCH:
        if not isinstance(value, bool):
            raise RulesError(f"{option} must be true or false, not {quoted(value)}")
        return value
    if option != "instant":
        return _one_of(f"{option} value", value, OPTIONS[option])
    if not isinstance(value, list):
        raise RulesError(f"instant must be a list of patterns, not {quoted(value)}")
    return frozenset(_distinct("instant pattern", value, PATTERNS))


def _distinct(what: str, words: Iterable[object], choices: Iterable[str]) -> list[str]:
    names: list[str] = []
    for word in words:
        if (name := _one_of(what, word, choices)) in names:
            raise RulesError(f"the rules list {name} twice")
        names.append(name)
    return names


def _listed(values: Iterable[object]) -> str:
    return " or ".join(map(quoted, values)).replace('"', "")


def _one_of(what: str, value: object, choices: Iterable[str]) -> str:
    names = {name.lower(): name for name in choices}
    advice = f"choose from {', '.join(names.values())}"
    if not isinstance(value, str):
        raise RulesError(f"the {what} must be a string, not {quoted(value)}; {advice}")
    if (word := value.strip().lower()) in names:
        return names[word]
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    if near := get_close_matches(word[:40], names, n=1, cutoff=0.5):
        advice = f"did you mean {names[near[0]]}?"
    raise RulesError(f"unknown {what} {quoted(value)}; {advice}")
