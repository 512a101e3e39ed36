"""The rules and deals that each network is trained on."""

from collections.abc import Iterator
from random import Random

from game.ai.arena.rules import random_rules
from game.ai.kernel.bits import BELOW_TWOS
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.layers import Layers
from game.ai.kernel.plan import plan_of, turns_in
from game.ai.kernel.playout import Player
from game.ai.kernel.shapes import SAM, Ruleset
from game.ai.position import ruleset_of
from game.ai.weights import family_of
from game.engine.dealing import deal
from game.engine.record import MAX_HAND
from game.engine.rules import Rules, parse_rules

_ANY = ""
"""Any rules at all of the family."""
Shares = dict[str, int]
SHARES = {
    "flat": {"classic": 78, "classic,bombs=ladder": 12, _ANY: 10},
    "scored": {"southern": 52, "southern,scoring=count": 16, "viet-cong": 14, _ANY: 18},
    "suited": {"northern": 75, _ANY: 25},
    "poker": {"big-two": 50, "taiwan": 30, _ANY: 20},
    "zheng": {"zheng": 70, _ANY: 30},
    "sam": {"sam": 75, _ANY: 25},
}
TUNING_SHARES = {
    "scored": {"southern": 68, "southern,scoring=count": 12, "viet-cong": 10, _ANY: 10},
    "suited": SHARES["suited"],
    "poker": {
        "taiwan,double_per_two=true,double_at_ten=true": 20,
        "taiwan,triples=true": 20,
        "taiwan,triples=true,wheel_high=true,double_per_two=true,double_at_ten=true": 20,
        "big-two,scoring=count,double_per_two=true": 10,
        _ANY: 30,
    },
    "zheng": {
        "zheng,min_pair_run=2": 30,
        "zheng,triple_runs=true": 20,
        "zheng,min_pair_run=2,triple_runs=true": 30,
        _ANY: 20,
    },
    "sam": {"sam": 50, _ANY: 50},
}
_PLAYERS = (2, 3, 4, 4, 4, 4)
_GAMES_AT_A_TABLE = 8
_ODD_DEALS = 0.03
"""Lessons, puzzles and records written by hand start from any number of cards."""
_CALLS_WITH_TURNS, _CALLS = 3, 0.3
"""Báo Sâm is decided elsewhere, but the network has to know what such a game is worth."""


def games(
    families: list[str],
    layers: Layers,
    seed: int,
    tables: int = 3000,
    shares: dict[str, Shares] = SHARES,
) -> Iterator[tuple[Game, Player]]:
    random, rng = Random(seed), Rng(seed)
    chosen = [_table(each, shares[each], random) for each in random.choices(families, k=tables)]
    while True:
        ruleset, sizes = random.choice(chosen)
        player = Player(layers, ruleset, len(sizes))
        for _ in range(_GAMES_AT_A_TABLE):
            dealt = sizes
            if rng.happens(_ODD_DEALS):
                most = random.choice((4, 7, min(MAX_HAND, 52 // len(sizes))))
                dealt = [random.randint(1, most) for _ in sizes]
            yield _deal(ruleset, dealt, rng), player


def _table(family: str, shares: Shares, random: Random) -> tuple[Ruleset, list[int]]:
    (name,) = random.choices(list(shares), list(shares.values()))
    rules = parse_rules(name) if name else _any_rules(family, random)
    hands = deal(rules, random.choice(_PLAYERS), random)
    return ruleset_of(rules), [hand.bit_count() for hand in hands]


def _any_rules(family: str, random: Random) -> Rules:
    while True:
        rules = random_rules(random)
        if family_of(ruleset_of(rules)) == family:
            return rules


def _deal(ruleset: Ruleset, sizes: list[int], rng: Rng) -> Game:
    game, deck = Game(ruleset, len(sizes)), ruleset.deck
    for seat, size in zip(game.seats, sizes, strict=True):
        seat.hand, seat.size = rng.cards(deck, size), size
        deck ^= seat.hand
        if not seat.hand & BELOW_TWOS and not ruleset.finish_on_two:
            return _deal(ruleset, sizes, rng)
    if rng.happens(0.6):
        dealt = ruleset.deck ^ deck
        lowest = dealt & -dealt
        game.turn = next(seat.number for seat in game.seats if seat.hand & lowest)
        game.opening = lowest if not ruleset.equal_suits and rng.happens(0.5) else 0
    if ruleset.scoring == SAM and rng.happens(_CALLS):
        for seat in game.seats:
            if turns_in(plan_of(ruleset, seat.hand)) <= _CALLS_WITH_TURNS:
                game.call_sam(seat.number)
    return game
