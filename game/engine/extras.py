"""What 2s and bombs are worth when they are chopped or left to rot."""

from game.engine.beating import P3, Q, bomb_level
from game.engine.cards import BLACK, RED, TWO, TWOS, Cards, cards_in, mask_of, of_rank
from game.engine.rules import Rules
from game.engine.shapes import Play, classify


def worth(play: Play, rules: Rules) -> int:
    """The points for chopping this play: a bomb, or some 2s."""
    if not rules.pays_chops:
        return 0
    if rules.scoring == "sam":
        return rules.points_sam_chop
    return bomb_value(play, rules) if bomb_level(play, rules) else twos_value(play.cards, rules)


def stacked(so_far: int, play: Play, rules: Rules) -> int:
    """What a trick's chops come to once this play is chopped too."""
    if so_far and rules.switched_on("sam_chop_doubles"):
        return 2 * so_far
    return so_far + worth(play, rules)


def rot(hand: Cards, rules: Rules) -> tuple[int, Cards]:
    """The points that a hand's 2s and its best set of bombs cost, and which cards those are."""
    if not rules.pays_rot:
        return 0, 0
    points, bombs = (0, 0) if rules.scoring == "sam" else _best_bombs(hand & ~TWOS, rules)
    return points + twos_value(hand, rules), bombs | hand & TWOS


def bomb_value(bomb: Play, rules: Rules) -> int:
    values = {P3: rules.points_three_pairs, Q: rules.points_quad}
    return values.get(bomb_level(bomb, rules), rules.points_big_bomb) * price_scale(rules)


def twos_value(cards: Cards, rules: Rules) -> int:
    black, red = (cards & TWOS & BLACK).bit_count(), (cards & TWOS & RED).bit_count()
    if rules.scoring == "sam":
        return (black + red) * rules.points_sam_two
    return (black * rules.points_black_two + red * rules.points_red_two) * price_scale(rules)


def price_scale(rules: Rules) -> int:
    """Counting cards doubles what 2s and bombs are worth."""
    return 2 if rules.scoring == "count" else 1


def _best_bombs(cards: Cards, rules: Rules) -> tuple[int, Cards]:
    """Try each bomb that starts at the lowest rank, and none."""
    if cards.bit_count() < 4:
        return 0, 0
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
                points, used = _best_bombs(cards ^ bomb, rules)
                best = max(best, (points + bomb_value(play, rules), used | bomb))
    return best
