"""What 2s and bombs are worth when they are chopped or left to rot."""

from collections.abc import Iterable
from enum import StrEnum

from game.engine.beating import P3, Q, bomb_level
from game.engine.cards import BLACK, RED, TWO, TWOS, Cards, cards_in, mask_of, of_rank
from game.engine.rules import Rules
from game.engine.shapes import Play, classify


class Prize(StrEnum):
    """A 2 or a bomb, told only as exactly as its price needs."""

    TWO = "two"  # where its colour does not matter
    BLACK_TWO = "black-two"
    RED_TWO = "red-two"
    THREE_PAIRS = "three-pairs"
    QUAD = "quad"
    BIG_BOMB = "big-bomb"

    @property
    def is_two(self) -> bool:
        return self in (Prize.TWO, Prize.BLACK_TWO, Prize.RED_TWO)


Prizes = tuple[Prize, ...]


def price(prizes: Iterable[Prize], rules: Rules) -> int:
    if rules.scoring == "sam":
        return sum(rules.points_sam_two for prize in prizes if prize.is_two)
    return price_scale(rules) * sum(getattr(rules, _PRICES[prize]) for prize in prizes)


_PRICES = {
    Prize.TWO: "points_black_two",
    Prize.BLACK_TWO: "points_black_two",
    Prize.RED_TWO: "points_red_two",
    Prize.THREE_PAIRS: "points_three_pairs",
    Prize.QUAD: "points_quad",
    Prize.BIG_BOMB: "points_big_bomb",
}


def price_scale(rules: Rules) -> int:
    """Counting cards doubles what 2s and bombs are worth."""
    return 2 if rules.scoring == "count" else 1


def prizes_of(play: Play, rules: Rules) -> Prizes:
    """What a play that can be chopped comes to: a bomb, or some 2s."""
    if level := bomb_level(play, rules):
        return ({P3: Prize.THREE_PAIRS, Q: Prize.QUAD}.get(level, Prize.BIG_BOMB),)
    return _twos(play.cards, rules)


def prizes_in(hand: Cards, rules: Rules) -> tuple[Prizes, Cards]:
    """A hand's 2s and, where bombs rot, its dearest set of bombs; and which cards those are."""
    bombs_rot = rules.pays_rot and rules.scoring != "sam"
    _points, cards, bombs = _best_bombs(hand & ~TWOS, rules) if bombs_rot else (0, 0, ())
    return _twos(hand, rules) + bombs, cards | hand & TWOS


def worth(play: Play, rules: Rules) -> int:
    """The points for chopping this play."""
    return stacked(0, prizes_of(play, rules), rules)


def stacked(so_far: int, play: Prizes, rules: Rules) -> int:
    """What a trick's chops come to once this play is chopped too."""
    if not rules.pays_chops:
        return 0
    if so_far and rules.switched_on("sam_chop_doubles"):
        return 2 * so_far
    return so_far + (rules.points_sam_chop if rules.scoring == "sam" else price(play, rules))


def rot(hand: Cards, rules: Rules) -> tuple[int, Cards]:
    """The points that a hand's 2s and its best set of bombs cost, and which cards those are."""
    prizes, cards = prizes_in(hand, rules) if rules.pays_rot else ((), 0)
    return price(prizes, rules), cards


def _twos(cards: Cards, rules: Rules) -> Prizes:
    black, red = (cards & TWOS & BLACK).bit_count(), (cards & TWOS & RED).bit_count()
    if rules.scoring == "sam" or not rules.pays_extras:
        return (Prize.TWO,) * (black + red)
    return (Prize.BLACK_TWO,) * black + (Prize.RED_TWO,) * red


def _best_bombs(cards: Cards, rules: Rules) -> tuple[int, Cards, Prizes]:
    """Try each bomb that starts at the lowest rank, and none."""
    if cards.bit_count() < 4:
        return 0, 0, ()
    low = cards_in(cards & -cards)[0] // 4
    best = _best_bombs(cards & ~of_rank(low), rules)
    for width in (2, 4):
        bomb = 0
        for rank in range(low, TWO):
            held = cards_in(cards & of_rank(rank))
            if len(held) < width:
                break
            bomb |= mask_of(held[:width])
            play = classify(bomb, rules)
            if play and bomb_level(play, rules):
                points, used, others = _best_bombs(cards ^ bomb, rules)
                prize = prizes_of(play, rules)
                best = max(best, (points + price(prize, rules), used | bomb, prize + others))
    return best
