"""The rules and deals that the networks are trained on."""

from dataclasses import replace
from random import Random

from game.ai.arena.rules import BENCHMARK, random_rules
from game.ai.kernel.bits import DECK, TWOS
from game.ai.kernel.dice import Dice
from game.ai.kernel.game import Game
from game.ai.position import house_of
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
        self.rng = Random(seed)
        self.dice = Dice(seed)
        self._choices = [rules for rules, share in _SHARES.items() for _ in range(share)]

    def next_game(self) -> Game:
        rules = self.rng.choice(self._choices) or random_rules(self.rng)
        return self.deal(rules, 4 if rules is BENCHMARK else self.rng.choice((2, 3, 4, 4)))

    def deal(self, rules: Rules, players: int) -> Game:
        sizes = [13] * players
        if players == 3 and rules.deal == "all":
            sizes = [18, 17, 17]
        elif self.rng.random() < 0.02:
            # Lessons, puzzles and records written by hand start from any number of cards.
            sizes = [self.rng.randint(1, min(18, 52 // players)) for _ in sizes]
        game, deck = Game(house_of(rules), players), DECK
        for seat, size in zip(game.seats, sizes, strict=True):
            seat.hand, seat.size = self.dice.cards(deck, size), size
            deck ^= seat.hand
            if not seat.hand & ~TWOS:
                return self.deal(rules, players)
        if self.rng.random() < 0.6:
            dealt = DECK ^ deck
            lowest = dealt & -dealt
            game.turn = next(seat.number for seat in game.seats if seat.hand & lowest)
            game.opening = lowest if self.rng.random() < 0.5 else 0
        return game
