"""Counts silly moves: those that another beats or equals in every layout that a seat could face.

The positions are endgames of four Normal bots. A move's worth in a layout is what the seat can
be sure of after it, with the others against it. A certain win that is dragged out is silly too.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import combinations
from math import factorial, prod
from operator import ge
from random import Random

from game.ai.arena.table import BUILT_IN, Bot, OutsideBot, Table
from game.ai.guards import quickest_wins, winning_moves
from game.ai.kernel.game import Game
from game.ai.kernel.proofs import Solver
from game.ai.position import Decision, to_kernel
from game.cli.rules_argument import add_rules_argument
from game.engine import record
from game.engine.cards import cards_in, format_cards, mask_of
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.replay import steps
from game.engine.rules import Rules
from game.engine.view import View, legal_moves, view_of

_MOST_LAYOUTS, _MOST_CARDS, _WORK = 1700, 16, 1_500_000


def endgames(rules: Rules, rng: Random) -> Iterator[View]:
    while True:
        hands = deal(rules, 4, rng)
        end = Table(start(rules, hands), [Bot("normal")] * 4, rng.getrandbits(31)).play()
        for state, _ in steps(rules, record.Game(hands, None, end.moves)):
            if state.turn is None or sum(map(int.bit_count, state.hands)) > _MOST_CARDS:
                continue
            view = view_of(state, state.turn)
            hidden = view.unseen.bit_count()
            others = (count for seat, count in enumerate(view.counts) if seat != view.seat)
            ways = factorial(hidden) // prod(map(factorial, others))
            if len(legal_moves(view)) > 1 and ways <= _MOST_LAYOUTS:
                yield view


def layouts(decision: Decision, game: Game, pool: int, seats: list[int]) -> Iterator[Game]:
    if not seats:
        yield game
        return
    seat = game.seats[seats[0]]
    for cards in combinations(cards_in(pool), seat.size):
        seat.hand = mask_of(cards)
        if decision.dealer.allows(seat, seat.hand):
            yield from layouts(decision, game, pool ^ seat.hand, seats[1:])


def silly_moves(view: View) -> dict[int, str] | None:
    """The kind of each silly move, by its cards in the kernel. None if that is too much work."""
    decision, solver = Decision(view), Solver(view.seat, _WORK)
    moves = [to_kernel(move.cards, view.rules) for move in legal_moves(view)]
    dealer = decision.dealer
    deals = layouts(decision, decision.game.copy(), dealer.pool, dealer.hidden)
    worths = list(zip(*(solver.solve(game, moves) for game in deals), strict=True))
    if solver.work > solver.limit:
        return None
    slow = winning_moves(decision).keys() - quickest_wins(decision)
    silly = dict.fromkeys(slow, "slow wins")
    for cards, own in zip(moves, worths, strict=True):
        if any(other != own and all(map(ge, other, own)) for other in worths):
            silly[cards] = "leads" if view.leading else "answers" if cards else "passes"
    return silly


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.silly_moves", description=__doc__)
    add_rules_argument(parser)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", action="store_true", help="print each silly move")
    parser.add_argument("bots", nargs="+", metavar="BOT", help="a level, or a command in quotes")
    args = parser.parse_args()
    found, solved = defaultdict[str, Counter[str]](Counter), 0
    with ExitStack() as stack:
        bots = [Bot(name, 1.0) if name in BUILT_IN else OutsideBot(name, 300) for name in args.bots]
        for bot in bots:
            stack.enter_context(closing(bot))
        for view in endgames(args.rules, Random(args.seed)):
            silly = silly_moves(view)
            for bot in bots if silly else ():
                cards = bot.move(view, args.seed).cards
                if kind := (silly or {}).get(to_kernel(cards, view.rules)):
                    found[bot.name][kind] += 1
                    if args.list:
                        print(f"{bot.name}: {_described(view)}: {format_cards(cards) or 'pass'}")
            solved += silly is not None
            if solved == args.positions:
                break
    for name in args.bots:
        kinds = ", ".join(f"{kind} {count}" for kind, count in found[name].most_common())
        print(f"{name}: {found[name].total() / solved:.2%} of {solved:,} positions ({kinds})")


def _described(view: View) -> str:
    table = format_cards(view.table.cards) if view.table else "nothing"
    seen = f"{format_cards(view.hand)} on {table}, {format_cards(view.unseen)} unseen"
    return f"seat {view.seat} of {view.counts} holds {seen}"


if __name__ == "__main__":
    main()
