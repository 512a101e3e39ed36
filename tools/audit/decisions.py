"""Decisions that a bot meets in games against Easy, Normal and the characters, by kind."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.arena.table import CHARACTER, Bot
from game.ai.arena.tournament import play_deal
from game.ai.kernel.bits import TWOS
from game.ai.kernel.plan import plan_of, turns_in
from game.ai.kernel.plays import may_hold_bomb
from game.ai.openings import best_call
from game.ai.position import Decision, dealer_of, game_of, rng_for, ruleset_of, to_kernel
from game.ai.simple import holds_bomb
from game.ai.values import ranked
from game.characters import roster
from game.engine.dealing import deal
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View

KINDS = {
    "chop": "Chopping",
    "sam": "Calling Sâm",
    "place": "Playing for a lower place",
    "two": "Spending or holding a 2",
    "break": "Breaking a bomb or a run",
    "pass": "Passing by choice",
    "lead": "Any other lead",
}
"""A decision is of the first kind that it fits."""
_WORTH_A_THOUGHT = 0.2
"""The chance from which a call of Sâm counts as a decision."""


class Met(NamedTuple):
    kind: str
    view: View
    move: Move


def kind_of(view: View, sam: bool = False) -> str | None:
    """None where there is nothing to decide."""
    if sam:
        call = best_call(dealer_of(view, game_of(view)), rng_for(view, 0), 30)
        return "sam" if call.chance >= _WORTH_A_THOUGHT else None
    decision = Decision(view)
    game, moves, hand = decision.game, decision.moves, decision.hand
    if len(moves) == 1 or hand in moves or view.tribute_due or view.caller is not None:
        return None
    if game.chops_among(moves):
        return "chop"
    if view.out:
        return "place"
    plays = [cards for cards, _ in ranked(game, moves) if cards]
    if any(cards & TWOS for cards in plays[:3]):
        return "two"
    turns, left = (turns_in(plan_of(game.ruleset, cards)) for cards in (hand, hand ^ plays[0]))
    if left > turns or holds_bomb(game.ruleset, hand) > holds_bomb(game.ruleset, hand ^ plays[0]):
        return "break"
    return "lead" if game.leading else "pass"


class _Watched(Bot):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.name)
        self.bot, self.met = bot, list[Met]()

    def move(self, view: View, seed: int, sam: bool = False) -> Move:
        move = self.bot.move(view, seed, sam)
        if kind := kind_of(view, sam):
            self.met.append(Met(kind, view, move))
        return move


def decisions(
    rules: Rules, games: int, seed: int, bombs_only: bool = False, bot: Bot | None = None
) -> Iterator[Met]:
    """A third of the tables are all Easy, a third all Normal, and the rest characters."""
    people = [CHARACTER + each.id for each in roster().values() if each.level != "expert"]
    for number in range(games):
        name = f"audit {seed} {number}"
        hand = to_kernel(deal(rules, 4, Random(name))[0], rules)
        if bombs_only and not may_hold_bomb(ruleset_of(rules), hand):
            continue
        rivals = (["easy"] * 3, ["normal"] * 3, Random(name).sample(people, 3))[number % 3]
        watched = _Watched(bot or Bot("hard", 1.0))
        play_deal(rules, [watched, *(Bot(rival, 1.0) for rival in rivals)], name, turns=1)
        yield from watched.met
