"""A pool of duplicate deals, each played once by everyone who might meet it.

The pool is a file of JSON lines that grows for as long as it is played, so a run can be stopped.
"""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.ai.coach.luck import deal_luck
from game.ai.field import played_by
from game.characters import character_named, roster
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.record import Game, Record, Seat
from game.engine.rules import parse_rules
from game.engine.scoring import result_of

LEVELS = ("easy", "normal", "hard")
CHAMPIONS_A_DEAL = 3
"""Each costs as much as all the ordinary characters together, so they take turns."""
PARTS = {"normal": 0.27, "hard": 0.32, "champions": 0.41}
"""Against three Normals; against three Hards; those who search, on the deals of the second.

Each has its share of the time.
"""
FEWEST = 20


class Deal(NamedTuple):
    luck: list[int]
    scores: dict[str, list[int]]
    """Every seat's points, for each player of seat 0."""
    instant: bool
    """It was won on the deal, and so moves no rating."""


Pools = dict[str, list[Deal]]
Table = Sequence[Sequence[object]]
"""The first row is its head."""


def play(path: Path, rules_name: str, part: str, seconds: float) -> None:
    """Add deals to one part until that much CPU time is spent."""
    rules, level = parse_rules(rules_name), _opponents(part)
    seats, stop = (Seat("", level),) * 4, time.process_time() + seconds
    for number in count(len(read(path, rules_name, part))):
        if time.process_time() >= stop:
            return
        occasion = _occasion(rules_name, part, number)
        hands = deal(rules, len(seats), Random(occasion))
        record = Record(rules, seats, (Game(hands),), occasion=occasion)
        ends = {key: result_of(played_by(record, 0, _seat(key))) for key in _players(part, number)}
        scores = {key: result.scores for key, result in ends.items() if result}
        luck = () if part == "champions" else deal_luck(rules, hands)
        with path.open("a") as file:
            print(json.dumps([rules_name, part, luck, scores]), file=file)


def read(path: Path, rules_name: str, part: str) -> list[Deal]:
    rows = map(json.loads, path.read_text().splitlines() if path.exists() else ())
    rules, own = parse_rules(rules_name), (row[2:] for row in rows if row[:2] == [rules_name, part])
    deals = (deal(rules, 4, Random(_occasion(rules_name, part, number))) for number in count())
    return [Deal(luck, scores, start(rules, next(deals)).over) for luck, scores in own]


def sizes(pools: Pools) -> Table:
    names = "Against Normals", "Against Hards", "Against Hards, with Expert and the champions"
    return [("Pool", "Deals"), *zip(names, map(len, pools.values()), strict=False)]


def resampled(pools: Pools, rng: Random) -> Pools:
    """Pools of the same size, drawn from these. The champions' deals stay in step with Hard's."""
    shared = min(len(pools["champions"]), len(pools["hard"]))
    picks = rng.choices(range(shared), k=shared)
    rest = pools["hard"][shared:]
    return {
        "normal": rng.choices(pools["normal"], k=len(pools["normal"])),
        "hard": [pools["hard"][n] for n in picks] + rng.choices(rest, k=len(rest)),
        "champions": [pools["champions"][n] for n in picks],
    }


def _players(part: str, number: int) -> Iterator[str]:
    if part == "champions":
        champions = [each.at_full_strength.key for each in roster().values() if each.champion]
        first = number * CHAMPIONS_A_DEAL
        yield "expert"
        yield from (champions[(first + n) % len(champions)] for n in range(CHAMPIONS_A_DEAL))
    else:
        yield from LEVELS
        yield from (each.id for each in roster().values() if each.level != "expert")


def _occasion(rules_name: str, part: str, number: int) -> str:
    return f"{rules_name} {_opponents(part)} {number}"


def _opponents(part: str) -> str:
    return "normal" if part == "normal" else "hard"


def _seat(key: str) -> Seat:
    character = character_named(key)
    return character.seat if character else Seat("", key)
