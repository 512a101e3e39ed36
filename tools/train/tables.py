"""The rules and deals that the networks are trained on."""

from dataclasses import replace
from random import Random

from game.ai.arena.rules import BENCHMARK, random_rules
from game.ai.kernel.bits import DECK, TWOS
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.position import ruleset_of
from game.engine.rules import PRESETS, Rules

_SHARES = {
    BENCHMARK: 30,
    PRESETS["classic"]: 12,
    PRESETS["southern"]: 12,
    replace(PRESETS["southern"], scoring="count"): 5,
    PRESETS["northern"]: 10,
    PRESETS["viet-cong"]: 4,
    PRESETS["big-two"]: 10,
    None: 17,
}


class Tables:
    def __init__(self, seed: int) -> None:
        self._choose = Random(seed)
        self.rng = Rng(seed)
        self._choices = [rules for rules, share in _SHARES.items() for _ in range(share)]

    def next_game(self) -> Game:
        rules = self._choose.choice(self._choices) or random_rules(self._choose)
        return self.deal(rules, 4 if rules is BENCHMARK else self._choose.choice((2, 3, 4, 4)))

    def deal(self, rules: Rules, players: int) -> Game:
        sizes = [13] * players
        if players == 3 and rules.deal == "all":
            sizes = [18, 17, 17]
        elif self._choose.random() < 0.02:
            # Lessons, puzzles and records written by hand start from any number of cards.
            sizes = [self._choose.randint(1, min(18, 52 // players)) for _ in sizes]
        game, deck = Game(ruleset_of(rules), players), DECK
        for seat, size in zip(game.seats, sizes, strict=True):
            seat.hand, seat.size = self.rng.cards(deck, size), size
            deck ^= seat.hand
            if not seat.hand & ~TWOS:
                return self.deal(rules, players)
        if self._choose.random() < 0.6:
            dealt = DECK ^ deck
            lowest = dealt & -dealt
            game.turn = next(seat.number for seat in game.seats if seat.hand & lowest)
            game.opening = lowest if self._choose.random() < 0.5 else 0
        return game
