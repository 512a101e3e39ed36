"""The rules as data: every option, the presets, and how rules are read and written."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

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
OPTIONS: dict[str, tuple[str, ...] | tuple[bool, ...]] = {
    "suits": ("SCDH", "DCHS"),
    "shapes": ("standard", "extended", "suited", "poker"),
    "flush_order": ("top-card", "suit-first"),
    "bombs": ("anything", "ladder", "stepped", "quad", "slams", "none"),
    "bomb_clears": _SWITCH,
    "interrupt": _SWITCH,
    "pass_locks": _SWITCH,
    "finish_on_two": _SWITCH,
    "last_card": ("auto", "declare"),
    "instant": PATTERNS,
    "four_twos_redeal": _SWITCH,
    "deal": ("thirteen", "all"),
    "later_opener": ("winner", "lowest-card"),
    "direction": ("clockwise", "anticlockwise"),
    "scoring": ("flat", "places", "count", "big-two"),
    "extras": _SWITCH,
    "cover": _SWITCH,
    "cheating": _SWITCH,
}
"""Each option's values. `instant` takes any number of its values; the others take one."""


class RulesError(ValueError):
    """Rules that cannot be played; the message names the cause."""


@dataclass(frozen=True, slots=True)
class Rules:
    """One table's rules. `preset` only labels where they started: nothing is decided by it."""

    preset: str = "classic"
    suits: str = "SCDH"
    shapes: str = "standard"
    flush_order: str = "top-card"
    bombs: str = "anything"
    bomb_clears: bool = False
    interrupt: bool = False
    pass_locks: bool = True
    finish_on_two: bool = True
    last_card: str = "auto"
    instant: frozenset[str] = frozenset(
        {"suited-dragon", "four-twos", "three-triples", "six-pairs"}
    )
    four_twos_redeal: bool = False
    deal: str = "thirteen"
    later_opener: str = "winner"
    direction: str = "clockwise"
    scoring: str = "flat"
    extras: bool = False
    cover: bool = False
    cheating: bool = False

    def __post_init__(self) -> None:
        if self.shapes == "poker" and self.bombs != "none":
            raise RulesError(
                f"poker shapes contain no bombs, so bombs must be none, not {self.bombs}"
            )

    @property
    def has_pair_run_bombs(self) -> bool:
        """Whether pair runs are bombs, which is also whether any big bomb exists."""
        return self.shapes in ("standard", "extended") and self.bombs not in ("quad", "none")

    @property
    def chops_out_of_turn(self) -> bool:
        return self.interrupt and self.has_pair_run_bombs

    @property
    def pays_extras(self) -> bool:
        """Whether chops, rot and frozen players are scored."""
        return self.extras and self.scoring in ("places", "count")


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
    """Read a preset plus overrides."""
    if not isinstance(data, Mapping):
        raise RulesError(f'rules must look like {{"preset": "classic"}}, not {quoted(data)}')
    preset = PRESETS[_one_of("preset", data.get("preset", "classic"), PRESETS)]
    overrides = {
        _one_of("rule option", option, ("preset", *OPTIONS)): _value(option, value)
        for option, value in data.items()
        if option != "preset"
    }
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
    if OPTIONS.get(option) is _SWITCH:
        return {"true": True, "false": False}.get(word, word)
    return word.upper() if option == "suits" else word


def _value(option: str, value: object) -> Any:
    if OPTIONS[option] is _SWITCH:
        if not isinstance(value, bool):
            raise RulesError(f"{option} must be true or false, not {quoted(value)}")
        return value
    if option != "instant":
        return _one_of(f"{option} value", value, map(str, OPTIONS[option]))
    if not isinstance(value, list):
        raise RulesError(f"instant must be a list of patterns, not {quoted(value)}")
    patterns: set[str] = set()
    for pattern in value:
        if _one_of("instant pattern", pattern, PATTERNS) in patterns:
            raise RulesError(f"instant lists {pattern} twice")
        patterns.add(pattern)
    return frozenset(patterns)


def _one_of(what: str, value: object, choices: Iterable[str]) -> str:
    names = list(choices)
    if isinstance(value, str) and value in names:
        return value
    advice = f"choose from {', '.join(names)}"
    if not isinstance(value, str):
        raise RulesError(f"the {what} must be a string, not {quoted(value)}; {advice}")
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    by_lower = {name.lower(): name for name in names}
    if near := get_close_matches(value[:40].lower(), by_lower, n=1, cutoff=0.5):
        advice = f"did you mean {by_lower[near[0]]}?"
    raise RulesError(f"unknown {what} {quoted(value)}; {advice}")
