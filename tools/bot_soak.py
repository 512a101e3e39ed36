"""Plays a great many games between bots and checks each: `python -m tools.bot_soak`."""

import argparse
import json
import sys
from collections.abc import Sequence
from random import Random

from game.ai.arena.rules import random_rules
from game.ai.arena.table import Bot, Table
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.record import LEVELS, Game, Record, Seat
from game.engine.record_json import check_record, record_to_json
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import Result, result_of

_EXPERT_EFFORT = 0.003
_NORMAL_MUST_WIN = 0.40


class SoakError(Exception):
    """A game went wrong. The message holds its record."""


def checked_game(rules: Rules, levels: Sequence[str], rng: Random) -> Result:
    """Play one game, which must end legally, sum to zero and replay from its record."""
    hands, leader = deal(rules, len(levels), rng), rng.choice([None, *range(len(levels))])
    bots = [Bot(level, _EXPERT_EFFORT) for level in levels]
    table = Table(start(rules, hands, leader), bots, rng.getrandbits(32))
    result = result_of(table.play())
    seats = tuple(Seat(level, level) for level in levels)
    text = json.dumps(
        record_to_json(Record(rules, seats, (Game(hands, leader, table.state.moves),)))
    )
    if table.faults:
        raise SoakError(f"a bot moved illegally: {table.faults}\n{text}")
    if result is None or sum(result.scores) != 0:
        raise SoakError(f"the scores do not sum to zero: {result}\n{text}")
    if check_record(json.loads(text)).results != (result,):
        raise SoakError(f"the record replays to another result\n{text}")
    return result


def soak(share: float, rng: Random) -> None:
    def any_levels(players: int) -> list[str]:
        return rng.choices(LEVELS, (3, 3, 3, 1), k=players)

    classic, games = PRESETS["classic"], max(1, round(2000 * share))
    for players in (2, 3, 4):
        for _ in range(games):
            checked_game(classic, any_levels(players), rng)
        print(f"{games:,} classic games for {players} players: all sound", flush=True)
    for _ in range(10 * games):
        checked_game(random_rules(rng), any_levels(rng.randint(2, 4)), rng)
    print(f"{10 * games:,} games under random rules and table sizes: all sound", flush=True)
    levels = ("normal", "easy", "easy", "easy")
    rate = sum(checked_game(classic, levels, rng).winner == 0 for _ in range(games)) / games
    print(f"normal won {rate:.1%} of {games:,} classic games against three easy")
    if rate < _NORMAL_MUST_WIN:
        raise SoakError(f"normal must win {_NORMAL_MUST_WIN:.0%}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bot_soak", description=__doc__)
    parser.add_argument("--share", type=float, default=1.0, help="of the full number of games")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    try:
        soak(args.share, Random(args.seed))
    except SoakError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
