"""What 2s and bombs are worth when they are chopped or left to rot."""

from game.engine.beating import P3, Q, bomb_level
from game.engine.cards import BLACK, RED, TWO, TWOS, Cards, cards_in, mask_of, of_rank
from game.engine.rules import Rules
from game.engine.shapes import Play, classify

_BOMB_VALUES = {P3: 3, Q: 4}
_BIG_BOMB_VALUE = 6


def worth(play: Play, rules: Rules) -> int:
    """The points for chopping this play: a bomb, or some 2s."""
    level = bomb_level(play, rules)
    if not level:
        return _twos_worth(play.cards, rules)
    return _BOMB_VALUES.get(level, _BIG_BOMB_VALUE) * _scale(rules)


def rot(hand: Cards, rules: Rules) -> tuple[int, Cards]:
    """The points that a hand's 2s and its best set of bombs cost, and which cards those are."""
    points, bombs = _best_bombs(hand & ~TWOS, rules)
    return points + _twos_worth(hand, rules), bombs | hand & TWOS


def _scale(rules: Rules) -> int:
    if not rules.pays_extras:
        return 0
    return 2 if rules.scoring == "count" else 1


def _twos_worth(cards: Cards, rules: Rules) -> int:
    twos = cards & TWOS
    return ((twos & BLACK).bit_count() + 2 * (twos & RED).bit_count()) * _scale(rules)


def _best_bombs(cards: Cards, rules: Rules) -> tuple[int, Cards]:
    """Try each bomb that starts at the lowest rank, and none. Fours are worth most apart."""
    if cards.bit_count() < 4:
        return 0, 0
    low = cards_in(cards & -cards)[0] // 4
    candidates, run = [cards & of_rank(low)], 0
    for rank in range(low, TWO):
        held = cards_in(cards & of_rank(rank))
        if len(held) < 2:
            break
        run |= mask_of(held[:2])
        candidates.append(run)
    best = _best_bombs(cards & ~of_rank(low), rules)
    for bomb in candidates:
        play = classify(bomb, rules)
        if play and bomb_level(play, rules):
            points, used = _best_bombs(cards ^ bomb, rules)
            best = max(best, (points + worth(play, rules), used | bomb))
    return best
