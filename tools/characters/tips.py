"""Shows that the tip on each character's card gains against them, and exits 1 if one does not.

Normal plays each deal against three copies of the character, in the game of their stop, once as it
is and once following the tip. Gains are small beside the luck, so this takes thousands of deals.
They are played in the kernel, where nobody searches, proves a win, solves an endgame or calls Sâm.
"""

import argparse
import sys
from collections.abc import Callable

from game.ai.arena.tournament import Mean, dealt_for
from game.ai.habits import ACES, by_habit
from game.ai.kernel.bits import TWOS, highest, lowest, rank_of
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.plan import plan_of, turns_in
from game.ai.kernel.playout import advance, going_out
from game.ai.kernel.scoring import scores_of
from game.ai.kernel.shapes import bomb_power, classify, strength_of
from game.ai.levels import level_this_move, plain_choice
from game.ai.position import game_of, to_kernel
from game.ai.simple import normal_move
from game.ai.spec import BotSpec, spec_of_character
from game.characters import Character, roster
from game.cli.characters import read_character
from game.engine.cards import RANKS
from game.engine.rules import parse_rules
from game.engine.view import view_of

_JACK, _QUEEN, _KING = map(RANKS.index, "JQK")
_FAR_FROM_OUT = 5
"""In plays."""


def advised(tip: str, game: Game, moves: list[int]) -> list[int]:
    """The moves that follow the tip. Near the end, the player's own judgement takes over."""
    ruleset, hand = game.ruleset, int(game.seats[game.turn].hand)
    near_end = hand.bit_count() < 5 or min(seat.size for seat in game.seats if seat.active) < 3
    if near_end or tip.startswith("lead") != game.leading:
        return moves
    turns, table = turns_in(plan_of(ruleset, hand)), rank_of(strength_of(game.table))

    def ordinary(cards: int) -> bool:
        return bool(cards) and not (cards & TWOS or bomb_power(ruleset, classify(ruleset, cards)))

    def spare(cards: int) -> bool:
        return ordinary(cards) and turns_in(plan_of(ruleset, hand ^ cards)) < turns

    fits: dict[str, Callable[[int], object]] = {
        "lead-small": lambda c: c.bit_count() == 1 and rank_of(highest(c)) < _JACK and spare(c),
        "lead-combinations": lambda c: c & c - 1 and rank_of(lowest(c)) < _QUEEN and spare(c),
        "keep-twos": lambda c: turns < _FAR_FROM_OUT or not c & TWOS,
        "keep-big": lambda c: turns < _FAR_FROM_OUT or not c & (TWOS | ACES),
        "spend-aces": lambda c: table >= _JACK and c & ACES and ordinary(c),
        "spend-twos": lambda c: table >= _KING and c & TWOS,
        "outlast": lambda c: c and int(game.unplayed & ~hand & (TWOS | ACES)).bit_count() <= 2,
        "block": lambda c: c and game.seats[game.owner].size <= 6,
        "fight": bool,
    }
    return list(filter(fits[tip], moves)) or moves


def played(game: Game, seat: int, rivals: BotSpec, tip: str | None, luck: int) -> int:
    """The seat's points."""
    rng = Rng(luck)
    while not game.over:
        moves, hand = going_out(game, game.moves(False)), game.seats[game.turn].hand
        if not game.ruleset.finish_on_two:
            moves = [cards for cards in moves if hand & ~cards & ~TWOS] or moves
        if len(moves) == 1:
            cards = moves[0]
        elif game.turn == seat:
            cards = normal_move(game, advised(tip, game, moves) if tip else moves, Rng(luck))
        else:
            level, slipped = level_this_move(rivals, rng)
            moves = by_habit(rivals.style, game, moves, rng, slipped)
            cards = plain_choice(rivals, level, slipped, game, moves, rng)
        advance(game, cards)
    return int(scores_of(game)[seat])


def gain(character: Character, deals: int, seed: int) -> Mean:
    """In points a game."""
    rules, rivals, gains = parse_rules(character.rules), spec_of_character(character), Mean()
    for number in range(deals):
        state, luck = dealt_for(rules, 4, f"tips {seed} {number}")
        if state.over:
            continue
        game = game_of(view_of(state, state.turn or 0))
        for seat, hand in zip(game.seats, state.hands, strict=True):
            seat.hand = to_kernel(hand, rules)
        heeding, heedless = (
            played(game.copy(), number % 4, rivals, tip, luck) for tip in (character.tip, None)
        )
        gains.add(heeding - heedless)
    return gains


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.characters.tips", description=__doc__)
    add = parser.add_argument
    add("characters", nargs="*", type=read_character, metavar="ID", help="default: all")
    add("--deals", type=int, default=5000)
    add("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Character | Tip | Gain |\n|---|---|---|")
    missing = []
    for each in args.characters or roster().values():
        gains = gain(each, args.deals, args.seed)
        print(f"| {each.name} | {each.tip} | {gains.value:+.3f} ± {gains.error:.3f} |", flush=True)
        missing += [each.name] * (gains.value <= 2 * gains.error)
    if missing:
        print(f"Not shown by two standard errors: {', '.join(missing)}", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
