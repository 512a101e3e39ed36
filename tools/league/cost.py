"""The CPU time that a division's field takes over one deal."""

import os
import subprocess
import sys
import time
from random import Random

from game.ai.field import field_game, standard_field
from game.engine.dealing import deal
from game.engine.record import Game, Record, Seat
from game.engine.rules import parse_rules
from game.league.divisions import DIVISIONS, member, members_of
from tools.league.pool import Table


def table(rules_name: str) -> Table:
    """A process has one kernel, so each column takes a process of its own."""

    def column(**environment: str) -> list[str]:
        command = [sys.executable, "-m", __name__, rules_name]
        times = subprocess.check_output(command, env=os.environ | environment, text=True)
        return times.splitlines()

    names = [division.name for division in DIVISIONS]
    head = "Division", "Compiled, eleven members", "Plain Python, five members"
    return [head, *zip(names, column(), column(TIENLEN_KERNEL="python"), strict=True)]


def _print_times(rules_name: str) -> None:
    rules = parse_rules(rules_name)
    game = Game(deal(rules, 4, Random(1)))
    for number, division in enumerate(DIVISIONS):
        record, began = (
            Record(rules, (Seat("", division.opponents),) * 4, (game,)),
            time.process_time(),
        )
        for key in members_of(number, len(standard_field())):
            field_game(record, 0, key, member(key).seat)
        print(f"{time.process_time() - began:.1f} s")


if __name__ == "__main__":
    _print_times(sys.argv[1])
