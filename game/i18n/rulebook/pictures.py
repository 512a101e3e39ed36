"""The example that shows each option and each instant win at work."""

from game.engine.beating import beats, is_big_bomb
from game.engine.cards import NO_SUITS, format_cards, parse_cards
from game.engine.description import Shape
from game.engine.extras import rot, worth
from game.engine.rules import Rules, acts
from game.engine.shapes import classify
from game.i18n.bombs import bombs_of, effective_bombs
from game.i18n.options import rule_sentence
from game.i18n.rulebook.example import FACE_DOWN, Claim, Entry, Example

FOUR_NINES, FOUR_KINGS, FOUR_TWOS = "9S 9C 9D 9H", "KS KC KD KH", "2S 2C 2D 2H"
THREE_PAIRS = "4S 4H 5C 5D 6S 6H"
FOUR_PAIRS = f"{THREE_PAIRS} 7C 7D"
FIVE_PAIRS = f"{FOUR_PAIRS} 8S 8H"
FULL_HOUSE = "8S 8D 8H KS KC"
HIGHER_SUIT_FLUSH, HIGHER_CARD_FLUSH = "3H 5H 7H 9H JH", "4C 6C 8C 10C KC"
STRAIGHT_FLUSH = "5D 6D 7D 8D 9D"
TWO_PAIRS, TWO_TRIPLES = "7S 7H 8C 8D", "7S 7C 7H 8S 8C 8D"
WHEEL, TEN_TO_ACE = "AC 2D 3H 4S 5C", "10C JD QH KS AD"
TEN_CARDS = "4S 5D 6C 7S 8H 9D 10C QS KD AC"
TWOS_TO_CHOP = ("2H", "2S 2H", "2S 2D 2H")

_PATTERNS = {
    "suited-dragon": "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH",
    "thirteen-ranks": "3S 4H 5C 6D 7S 8H 9C 10D JS QH KC AD 2S",
    "dragon": "3D 4S 5H 6C 7D 8S 9H 10C JD QS KH AC",
    "four-twos": FOUR_TWOS,
    "five-pair-run": FIVE_PAIRS,
    "three-triples": "4S 4C 4H 8S 8D 8H QC QD QH",
    "six-pairs": "3S 3H 5C 5D 8S 8H 10C 10D QS QH AC AD",
    "one-colour": "3D 4H 5D 5H 7D 8H 9D 9H JD QH KD AH 2D",
    "four-triples": "4S 4C 4H 8S 8D 8H 10S 10C 10D QC QD QH",
    "twelve-colour": "3D 4H 5D 5H 7D 8H 9D 9H JD QH KD AH",
    "four-threes": "3S 3C 3D 3H",
    "three-spades-pairs": "3S 3H 4C 4D 5S 5H",
    "ten-run": "4S 5H 6C 7D 8S 9H 10C JD QS KH",
    "five-pairs": "3S 3H 5C 5D 8S 8H 10C 10D QS QH",
}
_SHAPES = {
    "standard": Example(Claim.LEAD, "7S 8H 9D"),
    "extended": Example(Claim.LEAD, "KS KH AC AD 2S 2H"),
    "suited": Example(Claim.ANSWER, "JH", "9S", holds=False),
}
_BOMBS = {
    "anything": Example(Claim.ANSWER, FOUR_NINES, "KS"),
    "ladder": Example(Claim.ANSWER, FOUR_NINES, "2S 2H"),
    "stepped": Example(Claim.ANSWER, FOUR_PAIRS, "2S 2H"),
    "quad": Example(Claim.ANSWER, FOUR_NINES, "2H"),
    "slams": Example(Claim.ANSWER, FIVE_PAIRS, "2S 2H"),
    "none": Example(Claim.ANSWER, FOUR_NINES, "2H", holds=False),
}
_PRICED = {
    "points_black_two": "2S",
    "points_red_two": "2H",
    "points_three_pairs": THREE_PAIRS,
    "points_quad": FOUR_NINES,
    "points_big_bomb": FOUR_PAIRS,
}
_LEFT = "5S 9D KC"
_UNPLAYED = "3D 4C 4H 5S 6H 6D 8C 9D 9H JH QD KC AS"  # with nothing in it that costs extra


def pattern_example(pattern: str, rules: Rules) -> Example:
    """A dealt hand, with the cards that play no part in the pattern face down."""
    size = rules.description.instant_size
    needed = _PATTERNS[pattern].split()[:size]
    hand = [FACE_DOWN] * (size - len(needed)) + needed
    return Example(Claim.INSTANT_WIN, " ".join(hand), pattern=pattern)


def option_entry(option: str, rules: Rules, *, pictured: bool = False, term: str = "") -> Entry:
    """The rule that an option makes, in the editor's own words."""
    example = option_example(option, rules) if pictured else None
    return Entry(rule_sentence(option, rules), (example,) if example else (), term, (option,))


def option_example(option: str, rules: Rules) -> Example | None:
    """A picture of the option's present value, if it has one and there is anything to show."""
    if not acts(option, rules) and option not in ("suits", "bombs"):
        return None
    return _of_play(option, rules) or _of_points(option, rules)


def _of_play(option: str, rules: Rules) -> Example | None:
    value, game = getattr(rules, option), rules.description
    spare = " 4D" if Shape.QUAD_PLUS in game.bombs else ""
    if option == "interrupt":
        return _big_chop(rules)
    if option == "suits" and value != NO_SUITS:
        rank = "2" if game.follow_suit else "9"  # only 2s need not follow suit
        return Example(Claim.ORDER, " ".join(rank + suit for suit in value))
    if option == "bombs":
        example = _BOMBS[effective_bombs(rules)]
        return example._replace(cards=example.cards + spare)
    higher_four = FOUR_KINGS + spare.replace("D", "H")
    return {
        "suits": Example(Claim.ANSWER, "9H", "9S", False),
        "shapes": _SHAPES.get(rules.shapes),
        "flush_order": Example(Claim.ANSWER, HIGHER_SUIT_FLUSH, HIGHER_CARD_FLUSH, game.suit_first),
        "min_run": Example(Claim.LEAD, "7S 8H 9D", holds=value == "3"),
        "min_pair_run": Example(Claim.LEAD, TWO_PAIRS, holds=value == "2"),
        "triple_runs": Example(Claim.LEAD, TWO_TRIPLES, holds=value),
        "triples": Example(Claim.LEAD, "9S 9D 9H", holds=value),
        "wheel_high": Example(Claim.ANSWER, WHEEL, TEN_TO_ACE, value),
        "full_house": Example(Claim.LEAD, FULL_HOUSE, holds=value),
        "low_runs": Example(Claim.LEAD, "AS 2H 3D", holds=value),
        "bomb_clears": Example(Claim.AFTER_BOMB, higher_four, FOUR_NINES + spare, not value),
        "chop_after_pass": Example(Claim.CHOP_AFTER_PASS, FOUR_NINES + spare, "2S", value),
        "pass_locks": Example(Claim.AFTER_PASS, "AS", "JS", not value),
        "finish_on_two": Example(Claim.LAST_PLAY, "2H", holds=value),
        "last_card": Example(Claim.FINED, "KS", holds=value == "declare"),
        "four_twos_redeal": Example(Claim.REDEAL, FOUR_TWOS, holds=value),
        "deal": Example(Claim.WHOLE_DECK, "? ? ?", holds=value == "all"),
        "tribute": Example(Claim.TRIBUTE, "RJ", holds=value),
        "later_opener": Example(Claim.WINNER_OPENS, "QD QH", holds=value == "winner"),
        "direction": Example(Claim.CLOCKWISE, "4D 7D 10D", holds=value == "clockwise"),
        "cheating": Example(Claim.JUMP, "JS", "9S", value),
    }.get(option)


def _of_points(option: str, rules: Rules) -> Example | None:
    value = getattr(rules, option)
    match option:
        case "scoring" | "points_first":
            loss = {"flat": 1, "places": rules.points_first}.get(rules.scoring, 3)
            return Example(Claim.LOSS, _LEFT, holds=loss > 0, points=loss)
        case "extras" | "rot" | "points_sam_two":
            return _left_holding("2S 2H", rules)
        case "chops" | "points_sam_chop":
            return _chopped("2H", rules)
        case _ if option in _PRICED:
            cards = _PRICED[option]
            # A bomb that ends the trick is not there to be chopped.
            bomb_falls = not (rules.pays_rot or rules.bomb_clears)
            chopped = rules.pays_chops and (cards in ("2S", "2H") or bomb_falls)
            return _chopped(cards, rules) if chopped else _left_holding(cards, rules)
        case "points_frozen" | "per_card_frozen" | "points_sam_frozen":
            held = _UNPLAYED.split()[-min(rules.description.hand_sizes) :]
            points = value * (len(held) if option == "per_card_frozen" else 1)
            return Example(Claim.FROZEN, " ".join(held), holds=points > 0, points=points)
        case "points_instant" | "per_card_instant" | "points_sam_call" if rules.patterns:
            size = rules.description.instant_size
            points = value * (size if option == "per_card_instant" else 1)
            hand = pattern_example(rules.patterns[-1], rules)
            return hand._replace(claim=Claim.INSTANT_PAYS, holds=points > 0, points=points)
    return {
        "cover": Example(Claim.COVER, "6S", "4S", value),
        "double_per_two": Example(Claim.HELD_DOUBLES, "2H", holds=value),
        "double_at_ten": Example(Claim.HELD_DOUBLES, TEN_CARDS, holds=value),
        "three_spades_out": Example(Claim.OUT_DOUBLES, "3S", holds=value),
        "three_spades_held": Example(Claim.HELD_DOUBLES, "3S", holds=value),
    }.get(option)


def _left_holding(cards: str, rules: Rules) -> Example:
    points = rot(parse_cards(cards), rules)[0]
    return Example(Claim.ROT, cards, holds=points > 0, points=points)


def _chopped(cards: str, rules: Rules) -> Example:
    """A 2 falls to a four, and a bomb to the same one four ranks higher."""
    table = classify(parse_cards(cards), rules)
    points = worth(table, rules) if table else 0
    bomb = format_cards(table.cards << 16) if table and table.size > 1 else FOUR_NINES
    return Example(Claim.CHOP, bomb, cards, points > 0, points)


def _big_chop(rules: Rules) -> Example:
    """The weakest big bomb on the fewest 2s that it can chop."""
    return next(
        Example(Claim.OUT_OF_TURN, format_cards(bomb.cards), twos, rules.interrupt)
        for twos in TWOS_TO_CHOP
        if (table := classify(parse_cards(twos), rules))
        for bomb in bombs_of(rules)
        if is_big_bomb(bomb, rules) and beats(bomb, table, rules)
    )
