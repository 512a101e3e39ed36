"""“How does your family play?”: the questions, and the rules that the answers come to.

An answer narrows the values that some options may take. Whatever is never asked about comes from
the preset that the answers are closest to.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.engine.rules import OPTIONS, PRESETS, Rules, choices
from game.i18n.language import N_
from game.i18n.options import PRICES, changed_options
from game.i18n.rulebook.pictures import (
    FIVE_PAIRS,
    FOUR_KINGS,
    FOUR_NINES,
    FOUR_PAIRS,
    FULL_HOUSE,
    HIGHER_CARD_FLUSH,
    HIGHER_SUIT_FLUSH,
    TEN_CARDS,
    TEN_TO_ACE,
    TWO_PAIRS,
    TWO_TRIPLES,
    WHEEL,
)

MOST_QUESTIONS = 10
Allowed = dict[str, tuple[Any, ...]]


class Answer(NamedTuple):
    text: str
    allows: Allowed
    cards: str = ""
    n: int = 0  # for the {n} in its text


class Question(NamedTuple):
    id: str
    text: str
    cards: str
    table: str
    answers: tuple[Answer, ...]
    # It is asked only once this option is known to have one of these values.
    only_if: tuple[str, tuple[Any, ...]] | None = None


def _yes_or_no(option: str, yes: tuple[Any, ...], no: tuple[Any, ...]) -> tuple[Answer, ...]:
    return Answer(N_("Yes"), {option: yes}), Answer(N_("No"), {option: no})


_ANY_SUITS = ("standard", "extended")
_TWOS_ONLY = ("ladder", "stepped", "slams", "quad", "none")

_TIEN_LEN, _BIG_TWO = (*_ANY_SUITS, "suited"), ("poker", "taiwan")


def _stakes(scoring: str, scale: int) -> Question:
    """Families that pay more for a red 2 pay more for the other 2s and the bombs too."""
    answers = [Answer(N_("Nothing"), {"extras": (False,)})]
    for times in (1, 2, 5):
        prices: Allowed = {price: (times * getattr(Rules(), price),) for price in PRICES}
        answers.append(Answer(N_("{n} points"), prices | {"extras": (True,)}, n=2 * times * scale))
    text = N_("You lose with this still in your hand. What extra do you pay?")
    return Question(f"{scoring}-stakes", text, "2H", "", tuple(answers), ("scoring", (scoring,)))


def _sam_price(option: str, text: str, cards: str, prices: tuple[int, ...]) -> Question:
    answers = tuple(Answer(N_("{n} points"), {option: (price,)}, n=price) for price in prices)
    return Question(option, text, cards, "", answers, ("shapes", ("sam",)))


def _doubling(text: str, per_two: bool, at_ten: bool) -> Answer:
    allows: Allowed = {"double_per_two": (per_two,), "double_at_ten": (at_ten,)}
    return Answer(text, allows | {"shapes": _BIG_TWO})


QUESTIONS = (
    Question(
        "deal",
        N_("Four of you sit down. What is each of you dealt?"),
        "? ? ? ?",
        "",
        (
            Answer(N_("13 cards"), {"shapes": (*_TIEN_LEN, *_BIG_TWO)}),
            Answer(N_("10 cards"), {"shapes": ("sam",)}),
            Answer(N_("13 or 14, with the two jokers"), {"shapes": ("zheng",)}),
        ),
    ),
    Question(
        "low",
        N_("Can these be played together?"),
        "AS 2H 3D",
        "",
        _yes_or_no("low_runs", (True,), (False,)),
        ("shapes", ("sam",)),
    ),
    Question(
        "call",
        N_("With a hand like this, may you promise to play it all unbeaten?"),
        "8S 9H 10D JC QS KH AS AD 2C 2H",
        "",
        _yes_or_no("sam_call", (True,), (False,)),
        ("shapes", ("sam",)),
    ),
    _sam_price(
        "points_sam_call",
        N_("What does each player pay for a Sâm or an instant win?"),
        "",
        (10, 20, 25),
    ),
    _sam_price(
        "points_sam_two",
        N_("You lose with this still in your hand. What extra do you pay?"),
        "2H",
        (5, 10),
    ),
    _sam_price(
        "points_sam_chop",
        N_("Your 2 is chopped by these. What do you pay?"),
        FOUR_NINES,
        (10, 15, 20),
    ),
    Question(
        "chop-again",
        N_("That four is chopped in its turn, and then so is the next. What does each chop do?"),
        FOUR_KINGS,
        FOUR_NINES,
        (
            Answer(N_("It adds the same again"), {"sam_chop_doubles": (False,)}),
            Answer(N_("It doubles the price"), {"sam_chop_doubles": (True,)}),
        ),
        ("shapes", ("sam",)),
    ),
    _sam_price(
        "points_sam_frozen",
        N_("Someone goes out before you play a card. What do you pay?"),
        "? ? ?",
        (15, 20),
    ),
    Question(
        "short",
        N_("Can these be played together?"),
        "7S 8H 9D",
        "",
        _yes_or_no("min_run", ("3",), ("5",)),
        ("shapes", ("zheng",)),
    ),
    Question(
        "two-pairs",
        N_("Can these be played together?"),
        TWO_PAIRS,
        "",
        _yes_or_no("min_pair_run", ("2",), ("3",)),
        ("shapes", ("zheng",)),
    ),
    Question(
        "two-triples",
        N_("Can these be played together?"),
        TWO_TRIPLES,
        "",
        _yes_or_no("triple_runs", (True,), (False,)),
        ("shapes", ("zheng",)),
    ),
    Question(
        "full-house",
        N_("Can these five cards be played together?"),
        FULL_HOUSE,
        "",
        _yes_or_no("full_house", (True,), (False,)),
        ("shapes", ("zheng",)),
    ),
    Question(
        "poker",
        N_("Can these five cards be played together?"),
        FULL_HOUSE,
        "",
        (Answer(N_("Yes"), {"shapes": _BIG_TWO}), Answer(N_("No"), {"shapes": _TIEN_LEN})),
    ),
    Question(
        "flushes",
        N_("And these five, all of one suit?"),
        HIGHER_CARD_FLUSH,
        "",
        _yes_or_no("shapes", ("poker",), ("taiwan",)),
        ("shapes", _BIG_TWO),
    ),
    Question(
        "triples",
        N_("Can these be played together?"),
        "9S 9D 9H",
        "",
        _yes_or_no("triples", (True,), (False,)),
        ("shapes", ("taiwan",)),
    ),
    Question(
        "wheel",
        N_("Can the straight with the 2 beat the one to the ace?"),
        WHEEL,
        TEN_TO_ACE,
        _yes_or_no("wheel_high", (True,), (False,)),
        ("shapes", ("taiwan",)),
    ),
    Question(
        "suits",
        N_("Can the spade beat the heart?"),
        "9S",
        "9H",
        _yes_or_no("suits", ("DCHS", "CDHS"), ("SCDH",)),
        ("shapes", _BIG_TWO),
    ),
    Question(
        "flush",
        N_("Can these hearts beat these clubs?"),
        HIGHER_SUIT_FLUSH,
        HIGHER_CARD_FLUSH,
        _yes_or_no("flush_order", ("suit-first",), ("top-card",)),
        ("shapes", ("poker",)),
    ),
    Question(
        "follow",
        N_("Can a higher card beat one of another suit?"),
        "JH",
        "9S",
        _yes_or_no("shapes", _ANY_SUITS, ("suited",)),
        ("shapes", _TIEN_LEN),
    ),
    Question(
        "anything",
        N_("Can four of a kind beat an ordinary king?"),
        FOUR_NINES,
        "KS",
        _yes_or_no("bombs", ("anything",), _TWOS_ONLY),
        ("shapes", _TIEN_LEN),
    ),
    Question(
        "twos",
        N_("What is the least that chops this pair of 2s?"),
        "2S 2H",
        "",
        (
            Answer(N_("Four of a kind"), {"bombs": ("ladder",)}, FOUR_NINES),
            Answer(
                N_("Four pairs in a row"), {"bombs": ("stepped",), "shapes": _ANY_SUITS}, FOUR_PAIRS
            ),
            Answer(
                N_("Five pairs in a row"), {"bombs": ("slams",), "shapes": _ANY_SUITS}, FIVE_PAIRS
            ),
            Answer(N_("Nothing: only a single 2 can be chopped"), {"bombs": ("quad",)}),
            Answer(N_("Nothing: we play without bombs"), {"bombs": ("none",)}),
        ),
        ("bombs", _TWOS_ONLY),
    ),
    Question(
        "pass",
        N_("You passed earlier in this trick. May you still play?"),
        "AS",
        "JS",
        (
            Answer(
                N_("No, not until the next trick"), {"pass_locks": (True,), "interrupt": (False,)}
            ),
            Answer(N_("Yes, when my turn comes round"), {"pass_locks": (False,)}),
            Answer(
                N_("Only with a big bomb"),
                {
                    "pass_locks": (True,),
                    "interrupt": (True,),
                    "shapes": _ANY_SUITS,
                    "bombs": ("anything", "ladder", "stepped", "slams"),
                },
                FOUR_PAIRS,
            ),
            Answer(
                N_("With any bomb, to chop 2s"),
                {
                    "pass_locks": (True,),
                    "chop_after_pass": (True,),
                    "shapes": _TIEN_LEN,
                    "bombs": ("anything", "ladder", "stepped", "slams", "quad"),
                },
                FOUR_NINES,
            ),
        ),
    ),
    Question(
        "finish",
        N_("This is your last card. May you go out on it?"),
        "2H",
        "",
        _yes_or_no("finish_on_two", (True,), (False,)),
    ),
    Question(
        "scoring",
        N_("Someone goes out while you still hold these. What happens?"),
        "5S 9D KC",
        "",
        (
            Answer(N_("They win, and that is that"), {"scoring": ("flat",)}),
            Answer(N_("The rest of us play on for places"), {"scoring": ("places",)}),
            Answer(N_("I pay the winner for each card"), {"scoring": ("count",)}),
            Answer(N_("I pay everyone for each card"), {"scoring": ("big-two",)}),
        ),
    ),
    Question(
        "doubling",
        N_("You lose with these ten cards in your hand. What do you pay?"),
        TEN_CARDS.replace("AC", "2H"),
        "",
        (
            _doubling(N_("10: nothing doubles"), False, False),
            _doubling(N_("20: the 2 doubles it"), True, False),
            _doubling(N_("20: ten cards double it"), False, True),
            _doubling(N_("40: both double it"), True, True),
        ),
        ("scoring", ("count",)),
    ),
    _stakes("places", 1),
    _stakes("count", 2),
    Question(
        "tribute",
        N_("You came last, and are dealt this. Does the winner get it?"),
        "RJ",
        "",
        (
            Answer(N_("Yes"), {"tribute": (True,), "scoring": ("places",)}),
            Answer(N_("No"), {"tribute": (False,)}),
        ),
        ("shapes", ("zheng",)),
    ),
    Question(
        "spade",
        N_("You win by playing this card last. Are you paid double?"),
        "3S",
        "",
        _yes_or_no("three_spades_out", (True,), (False,)),
        ("shapes", _TIEN_LEN),
    ),
    Question(
        "opener",
        N_("You won the last game. May you open the next with these?"),
        "QD QH",
        "",
        (
            Answer(N_("Yes, the winner leads anything"), {"later_opener": ("winner",)}),
            Answer(N_("No, the lowest card opens"), {"later_opener": ("lowest-card",)}),
        ),
        ("tribute", (False,)),
    ),
)

Given = Sequence[tuple[Question, Answer]]


def next_question(given: Given) -> Question | None:
    """What to ask next, with only the answers that are still possible; None when done."""
    if len(given) == MOST_QUESTIONS:
        return None
    allowed, asked = _allowed(given), {question.id for question, _answer in given}
    for question in QUESTIONS:
        option, values = question.only_if or ("shapes", OPTIONS["shapes"])
        answers = tuple(a for a in question.answers if all(_narrowed(allowed, a).values()))
        if question.id not in asked and set(allowed[option]) <= set(values) and len(answers) > 1:
            return question._replace(answers=answers)
    return None


def rules_for(given: Given) -> Rules:
    """The preset that needs the fewest changes to agree with every answer, with those changes."""
    allowed = _allowed(given)

    def fitted(preset: Rules) -> Rules:
        wrong = (name for name, values in allowed.items() if getattr(preset, name) not in values)
        return replace(preset, **{name: allowed[name][0] for name in wrong})

    # The shapes say most about which game a family plays, so a preset that has them comes first.
    presets = [preset for preset in PRESETS.values() if preset.shapes in allowed["shapes"]]
    return min(map(fitted, presets), key=lambda rules: len(changed_options(rules)))


def _allowed(given: Given) -> Allowed:
    allowed: Allowed = {name: values for name, values in OPTIONS.items() if name != "instant"}
    for _question, answer in given:
        allowed |= _narrowed(allowed, answer)
    for name, values in allowed.items():
        possible = {value for shapes in allowed["shapes"] for value in choices(name, shapes)}
        allowed[name] = tuple(value for value in values if value in possible)
    return allowed


def _narrowed(allowed: Allowed, answer: Answer) -> Allowed:
    return {
        name: tuple(value for value in values if value in allowed[name])
        for name, values in answer.allows.items()
    }
