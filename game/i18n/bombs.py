"""Which bombs beat what, in words. The engine is asked, so the words cannot drift from it."""

from game.engine.beating import beats, bomb_level
from game.engine.cards import JOKERS, of_rank, of_suit
from game.engine.rules import Rules
from game.engine.shapes import Play, classify
from game.i18n.language import _
from game.i18n.plays import either, shape_phrase

_BLACK_AND_RED = 0b1001


def effective_bombs(rules: Rules) -> str:
    """The `bombs` value to describe. Without pairs in a row, steps and slams come to `quad`."""
    only_fours = rules.shapes == "suited" and rules.bombs in ("stepped", "slams")
    return "quad" if only_fours else rules.bombs


def bombs_of(rules: Rules) -> list[Play]:
    """A middling bomb of each kind that these rules have and a hand could hold, weakest first."""
    most = rules.description.largest_hand
    pairs = [_BLACK_AND_RED << 4 * rank for rank in range(1, 1 + most // 2)]
    fours = [of_rank(rank) for rank in range(6, 6 + most // 4)]
    candidates = [sum(sets[: end + 1]) for sets in (pairs, fours) for end in range(len(sets))]
    candidates += [fours[0] | 1, of_suit(0) & sum(pairs[:5]), JOKERS]
    plays = filter(None, (classify(cards, rules) for cards in candidates))
    bombs = (play for play in plays if bomb_level(play, rules))
    return sorted(bombs, key=lambda play: bomb_level(play, rules))


def choppers(table: Play, rules: Rules) -> list[Play]:
    """The kinds of bomb, other than the table's own, that beat it."""
    level = bomb_level(table, rules)
    return [b for b in bombs_of(rules) if bomb_level(b, rules) != level and beats(b, table, rules)]


def choppers_phrase(table: Play, rules: Rules) -> str:
    """Such as "four of a kind or a stronger bomb"; empty if no other kind of bomb beats it."""
    every, able = bombs_of(rules), choppers(table, rules)
    if len(able) > 2 and able == every:
        return _("any bomb")
    if len(able) > 2:
        return _("{bomb} or a stronger bomb").format(bomb=shape_phrase(able[0]))
    return either([shape_phrase(bomb) for bomb in able]) if able else ""
