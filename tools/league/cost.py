"""The CPU time that a division's field takes over one deal."""

import time
from random import Random
from statistics import fmean

from game.ai.field import field_game, standard_field
from game.engine.dealing import deal
from game.engine.record import Game, Record, Seat
from game.engine.rules import Rules
from game.league.divisions import DIVISIONS, member, members_of


def report(rules: Rules, deals: int, rng: Random) -> None:
    for number, division in enumerate(DIVISIONS):
        members, seconds = members_of(number, len(standard_field())), []
        for _ in range(deals):
            seats, game = (Seat("", division.opponents),) * 4, Game(deal(rules, 4, rng))
            began = time.process_time()
            for key in members:
                field_game(Record(rules, seats, (game,)), 0, key, member(key).seat)
            seconds.append(time.process_time() - began)
        took = f"{fmean(seconds):.1f} s, at most {max(seconds):.1f} s"
        print(f"{division.name}, {len(members)} members: {took}", flush=True)
