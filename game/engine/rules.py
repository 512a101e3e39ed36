"""The rules as data: every option, the presets, and how rules are read and written."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from game.engine.cards import NO_SUITS, Cards, format_cards
from game.engine.description import DESCRIPTIONS, Description, Shape, Wheel

PATTERNS = DESCRIPTIONS["standard"].patterns
"""The instant wins of thirteen cards, strongest first."""
_EVERY_PATTERN = (
    *("suited-dragon", "thirteen-ranks", "dragon", "four-twos", "five-pair-run", "three-triples"),
    *("six-pairs", "one-colour", "four-triples", "twelve-colour", "four-threes"),
    *("three-spades-pairs", "ten-run", "five-pairs"),
)
SWITCH = (False, True)
POINTS = tuple(range(100))

_ADDED_SHAPES = {
    "full_house": Shape.FULL_HOUSE,
    "triples": Shape.TRIPLE,
    "triple_runs": Shape.TRIPLE_RUN,
}
_MOST_LISTED = 19
_When = Callable[["Rules"], object]


class RulesError(ValueError):
    """Rules that cannot be played; the message names the cause."""


def _option(default: Any, values: Iterable[Any], when: _When | None = None) -> Any:
    """Declare an option. Its checks, its code and its place in the editor follow from this.

    `when` says under which other rules it has something to act on.
    """
    return field(default=default, metadata={"values": tuple(values), "when": when})


def _choice(*values: str, when: _When | None = None) -> Any:
    return _option(values[0], values, when)


def _switch(default: bool, when: _When | None = None) -> Any:
    return _option(default, SWITCH, when)


def _points(default: int, when: _When) -> Any:
    return _option(default, POINTS, when)


def _prices(rules: "Rules", bomb: Shape | None = None) -> bool:
    """Whether 2s, or this kind of bomb, are ever paid for."""
    return (rules.pays_chops or rules.pays_rot) and bomb in (None, *rules.description.bombs)


def _counts_big_two(rules: "Rules") -> bool:
    return rules.shapes in ("poker", "taiwan") and rules.scoring == "count"


def _is_sam(rules: "Rules") -> bool:
    return rules.shapes == "sam"


@dataclass(frozen=True)
class Rules:
    """One table's rules. `preset` only labels where they started: nothing is decided by it.

    Codes number the presets, options and values as they stand here, so a new one goes last.
    """

    preset: str = "classic"
    suits: str = _choice("SCDH", "DCHS", "CDHS", NO_SUITS)
    shapes: str = _choice(*DESCRIPTIONS)
    flush_order: str = _choice("top-card", "suit-first", when=lambda r: r.shapes == "poker")
    bombs: str = _choice("anything", "ladder", "stepped", "quad", "slams", "none")
    bomb_clears: bool = _switch(False, lambda r: r.description.bombs)
    interrupt: bool = _switch(False, lambda r: r.has_pair_run_bombs)
    pass_locks: bool = _switch(True)
    finish_on_two: bool = _switch(True)
    last_card: str = _choice("auto", "declare")
    instant: frozenset[str] = _option(
        frozenset({"suited-dragon", "four-twos", "three-triples", "six-pairs"}), _EVERY_PATTERN
    )
    four_twos_redeal: bool = _switch(False)
    deal: str = _choice("thirteen", "all", "ten")
    later_opener: str = _choice("winner", "lowest-card", when=lambda r: not r.pays_tribute)
    direction: str = _choice("clockwise", "anticlockwise")
    scoring: str = _choice("flat", "places", "count", "big-two", "sam")
    extras: bool = _switch(False, lambda r: r.scoring in ("places", "count"))
    cover: bool = _switch(False)
    cheating: bool = _switch(False)
    min_run: str = _choice("3", "5", when=lambda r: r.shapes == "zheng")
    full_house: bool = _switch(False, lambda r: r.shapes == "zheng")
    tribute: bool = _switch(False, lambda r: (r.shapes, r.scoring) == ("zheng", "places"))
    low_runs: bool = _switch(True, _is_sam)
    sam_call: bool = _switch(True, _is_sam)
    sam_loss: str = _choice("each", "winner", when=lambda r: r.offers_sam)
    points_first: int = _points(2, lambda r: r.scoring == "places")
    points_second: int = _points(1, lambda r: r.scoring == "places")
    points_black_two: int = _points(1, _prices)
    points_red_two: int = _points(2, _prices)
    points_three_pairs: int = _points(3, lambda r: _prices(r, Shape.PAIR_RUN))
    points_quad: int = _points(4, lambda r: _prices(r, Shape.QUAD))
    points_big_bomb: int = _points(6, lambda r: _prices(r, Shape.PAIR_RUN))
    points_frozen: int = _points(4, lambda r: r.scoring == "places" and r.freezes)
    points_instant: int = _points(4, lambda r: r.scoring == "places" and r.patterns)
    per_card_frozen: int = _points(2, lambda r: r.scoring == "count" and r.freezes)
    per_card_instant: int = _points(2, lambda r: r.scoring == "count" and r.patterns)
    chops: bool = _switch(True, lambda r: r.pays_extras and r.description.bombs)
    rot: bool = _switch(True, lambda r: r.pays_extras)
    freeze: bool = _switch(True, lambda r: r.pays_extras)
    three_spades_out: bool = _switch(False)
    three_spades_held: bool = _switch(False)
    frozen_cover: bool = _switch(False, lambda r: r.freezes)
    chop_after_pass: bool = _switch(False, lambda r: r.pass_locks and r.description.bombs)
    triples: bool = _switch(False, lambda r: r.shapes == "taiwan")
    wheel_high: bool = _switch(False, lambda r: r.shapes == "taiwan")
    double_per_two: bool = _switch(False, _counts_big_two)
    double_at_ten: bool = _switch(False, _counts_big_two)
    min_pair_run: str = _choice("3", "2", when=lambda r: r.shapes == "zheng")
    triple_runs: bool = _switch(False, lambda r: r.shapes == "zheng")
    points_sam_chop: int = _points(10, _is_sam)
    points_sam_two: int = _points(5, _is_sam)
    points_sam_frozen: int = _points(15, _is_sam)
    points_sam_call: int = _points(20, lambda r: _is_sam(r) and (r.sam_call or r.patterns))
    sam_chop_doubles: bool = _switch(False, _is_sam)

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            given = getattr(self, option)
            for value in given if option == "instant" else (given,):
                if value not in values:
                    raise RulesError(f"{option} must be {_listed(values)}, not {quoted(value)}")
        if clashes := clashing(self.shapes, vars(self)):
            option, value = clashes[0]
            allowed = _listed(choices(option, self.shapes))
            why = "poker shapes contain no bombs, so " * (
                (self.shapes, option) == ("poker", "bombs")
            )
            raise RulesError(
                f"{option}={_listed([value])} cannot go with shapes={self.shapes}: "
                f"{why}{option} must be {allowed}"
            )

    @cached_property
    def description(self) -> Description:
        game = DESCRIPTIONS[self.shapes]
        kept = {"quad": {Shape.QUAD}, "none": set()}.get(self.bombs, game.bombs)
        game = game._replace(
            suits=self.suits,
            bombs=game.bombs.intersection(kept),
            suit_first=self.flush_order == "suit-first",
            low_runs=game.low_runs and self.low_runs,
        )
        if self.deal == "all":
            for_two, _, for_four = game.hand_sizes
            game = game._replace(hand_sizes=(for_two, game.deck.bit_count() // 3, for_four))
        if acts("min_run", self):
            game = game._replace(run_lengths=range(int(self.min_run), game.run_lengths.stop))
        if acts("min_pair_run", self):
            game = game._replace(shortest_pair_run=int(self.min_pair_run))
        if self.switched_on("wheel_high"):
            game = game._replace(wheel=Wheel.SECOND)
        added = {shape for option, shape in _ADDED_SHAPES.items() if self.switched_on(option)}
        return game._replace(shapes=game.shapes | added)

    def switched_on(self, option: str) -> bool:
        """Whether a switch is on, and has something to act on under these rules."""
        return getattr(self, option) and acts(option, self)

    @cached_property
    def patterns(self) -> tuple[str, ...]:
        """The instant wins that can happen, strongest first."""
        redealt = {"four-twos"} if self.four_twos_redeal else set()
        return tuple(p for p in self.description.patterns if p in self.instant and p not in redealt)

    @property
    def has_pair_run_bombs(self) -> bool:
        """Whether pair runs are bombs, which is also whether any big bomb exists."""
        return Shape.PAIR_RUN in self.description.bombs

    @property
    def big_bombs_interrupt(self) -> bool:
        return self.interrupt and self.has_pair_run_bombs

    @property
    def chops_after_pass(self) -> bool:
        return self.switched_on("chop_after_pass")

    @property
    def chops_out_of_turn(self) -> bool:
        """Whether anyone ever may, by either rule."""
        return self.big_bombs_interrupt or self.chops_after_pass

    @property
    def pays_extras(self) -> bool:
        """Whether chops, rot and frozen players are scored, but for any that is switched off."""
        return self.scoring == "sam" or (self.extras and self.scoring in ("places", "count"))

    @property
    def pays_chops(self) -> bool:
        return self.chops and self.pays_extras and bool(self.description.bombs)

    @property
    def pays_rot(self) -> bool:
        return self.rot and self.pays_extras

    @property
    def freezes(self) -> bool:
        return self.freeze and self.pays_extras

    @property
    def offers_sam(self) -> bool:
        return self.switched_on("sam_call")

    @property
    def pays_tribute(self) -> bool:
        return self.switched_on("tribute")


_DECLARED = {option.name: option for option in fields(Rules)[1:]}
OPTIONS: dict[str, tuple[Any, ...]] = {n: f.metadata["values"] for n, f in _DECLARED.items()}
"""Each option's values. `instant` takes any number of its values; the others take one."""
FIRST_OPTIONS = {option: OPTIONS[option] for option in list(OPTIONS)[:18]}
FIRST_OPTIONS |= {
    option: OPTIONS[option][:count]
    for option, count in {"suits": 2, "shapes": 4, "instant": 8, "deal": 2, "scoring": 4}.items()
}
FIRST_PRESETS = ("classic", "southern", "northern", "viet-cong", "big-two")
"""With `FIRST_OPTIONS`, all that version 1 of the records, the codes and the protocol knows."""


def _only(*free: str) -> dict[str, tuple[Any, ...]]:
    """Every option held at its default, but for these and those that any game can vary."""
    free += ("shapes", "pass_locks", "last_card", "later_opener", "direction")
    return {option: (_DECLARED[option].default,) for option in OPTIONS if option not in free}


_OPEN: dict[str, tuple[Any, ...]] = {
    "suits": ("SCDH", "DCHS", "CDHS"),
    "deal": ("thirteen", "all"),
    "scoring": ("flat", "places", "count", "big-two"),
}
_LIMITS = {
    "poker": _OPEN | {"bombs": ("none",)},
    "taiwan": _OPEN | {"bombs": ("anything",), "extras": (False,)},
    "zheng": _only("min_run", "full_house", "tribute", "min_pair_run", "triple_runs")
    | {"suits": (NO_SUITS,), "deal": ("all",), "scoring": ("flat", "places", "count")},
    "sam": _only(
        "finish_on_two", "cover", "low_runs", *(option for option in OPTIONS if "sam_" in option)
    )
    | {"suits": (NO_SUITS,), "bombs": ("quad",), "deal": ("ten",), "scoring": ("sam",)},
}


def choices(option: str, shapes: str) -> tuple[Any, ...]:
    """The values that the option may take beside these shapes."""
    if option == "instant":
        return DESCRIPTIONS[shapes].patterns
    return _LIMITS.get(shapes, _OPEN).get(option, OPTIONS[option])


def clashing(shapes: str, given: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Each option, with its value, that cannot go with these shapes."""
    limits = _LIMITS.get(shapes, _OPEN) | {"instant": choices("instant", shapes)}
    return [
        (option, value)
        for option, allowed in limits.items()
        for value in (sorted(given[option]) if option == "instant" else (given[option],))
        if value not in allowed
    ]


def acts(option: str, rules: Rules) -> bool:
    """Whether the option can be changed here, and that would change the game."""
    when = _DECLARED[option].metadata["when"]
    return len(choices(option, rules.shapes)) > 1 and (when is None or bool(when(rules)))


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
        Rules(
            "taiwan",
            suits="CDHS",
            shapes="taiwan",
            instant=frozenset(),
            later_opener="lowest-card",
            direction="anticlockwise",
            scoring="count",
        ),
        Rules(
            "zheng",
            suits=NO_SUITS,
            shapes="zheng",
            pass_locks=False,
            instant=frozenset(),
            deal="all",
            later_opener="lowest-card",
            direction="anticlockwise",
            scoring="places",
        ),
        Rules(
            "sam",
            suits=NO_SUITS,
            shapes="sam",
            bombs="quad",
            finish_on_two=False,
            instant=frozenset(DESCRIPTIONS["sam"].patterns),
            deal="ten",
            scoring="sam",
            cover=True,
        ),
    )
}


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Spell out the options, so that a later change to a preset cannot alter a stored game.

    One that version 1 lacks is left out at its default, which no preset changes. Rules that
    version 1 could play are then written just as it wrote them, for its records and its bots.
    """
    spelled = {"preset": rules.preset} | {
        option: getattr(rules, option)
        for option, declared in _DECLARED.items()
        if option in FIRST_OPTIONS or getattr(rules, option) != declared.default
    }
    return spelled | {
        "instant": [pattern for pattern in _EVERY_PATTERN if pattern in rules.instant]
    }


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


def stray_cards(cards: Cards, rules: Rules) -> str:
    """What is wrong, if any of the cards is not in this game's deck."""
    stray = format_cards(cards & ~rules.description.deck)
    return stray and f"there are no jokers under shapes={rules.shapes}, so {stray} is not a card"


def quoted(value: object) -> str:
    """A short, one-line quotation of something a person supplied."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:41])
    return text if len(text) <= 40 else text[:37] + "..."


def nearest(word: str, names: Iterable[str], likeness: float = 0.5) -> str:
    """The one of these lower-case names that `word` may be a misspelling of, if any."""
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    return "".join(get_close_matches(word[:40].lower(), names, n=1, cutoff=likeness))


def _check_bare_word(word: str, earlier: Mapping[str, object]) -> None:
    """Only the preset goes without `=`."""
    if word in _EVERY_PATTERN:
        raise RulesError("instant patterns are joined with +, as in instant=dragon+six-pairs")
    if "preset" in earlier and word in PRESETS:
        raise RulesError(f"only one preset can be given, not {quoted(word)} as well")
    if "preset" in earlier or word in OPTIONS:
        option = _one_of("rule option", word, OPTIONS)
        raise RulesError(f"{option} needs a value, as in {option}=VALUE")


def _typed_value(option: str, word: str) -> object:
    if option == "instant":
        return [] if word == "none" else [pattern.strip() for pattern in word.split("+")]
    if OPTIONS.get(option) == SWITCH:
        return {"true": True, "false": False}.get(word, word)
    if OPTIONS.get(option) == POINTS and word.isdecimal() and len(word) < 10:
        return int(word)
    return word


def _value(option: str, value: object) -> Any:
    if OPTIONS[option] == POINTS:
        if isinstance(value, bool) or value not in POINTS:
            raise RulesError(f"{option} must be {_listed(POINTS)}, not {quoted(value)}")
        return POINTS.index(value)  # as a whole number, even if it was written 5.0
    if OPTIONS[option] == SWITCH:
        if not isinstance(value, bool):
            raise RulesError(f"{option} must be true or false, not {quoted(value)}")
        return value
    if option != "instant":
        return _one_of(f"{option} value", value, OPTIONS[option])
    if not isinstance(value, list):
        raise RulesError(f"instant must be a list of patterns, not {quoted(value)}")
    return frozenset(_distinct("instant pattern", value, _EVERY_PATTERN))


def _distinct(what: str, words: Iterable[object], known: Iterable[str]) -> list[str]:
    names: list[str] = []
    for word in words:
        if (name := _one_of(what, word, known)) in names:
            raise RulesError(f"the rules list {name} twice")
        names.append(name)
    return names


def _listed(values: Sequence[object]) -> str:
    if values == POINTS:
        return f"a whole number from 0 to {POINTS[-1]}"
    *words, last = [quoted(value).strip('"') for value in values] or ["none"]
    return f"{', '.join(words)} or {last}" if words else last


def _one_of(what: str, value: object, known: Iterable[str]) -> str:
    names = {name.lower(): name for name in known}
    shown = list(names.values())[:_MOST_LISTED]
    advice = f"choose from {', '.join(shown)}{' and others' * (len(names) > len(shown))}"
    if not isinstance(value, str):
        raise RulesError(f"the {what} must be a string, not {quoted(value)}; {advice}")
    if (word := value.strip().lower()) in names:
        return names[word]
    if near := nearest(word, names):
        advice = f"did you mean {names[near]}?"
    raise RulesError(f"unknown {what} {quoted(value)}; {advice}")
