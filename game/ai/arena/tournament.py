"""Duplicate deals: each is played once with the bots in each rotation of the seats."""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterable
from multiprocessing.connection import Connection, wait
from random import Random
from typing import NamedTuple

from game.ai.arena.bots import BUILT_IN, Bot, OutsideBot
from game.ai.arena.table import Fault, Table
from game.engine.cards import lowest
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.rules import Rules
from game.engine.scoring import result_of


class Tournament(NamedTuple):
    rules: Rules
    bots: tuple[str, ...]
    """One for each seat: a level, a baseline or a command."""
    deals: int
    seed: int
    effort: float | None = None
    timeout: float = 10.0


class Showing(NamedTuple):
    """How one bot did in one game."""

    bot: str
    won: bool
    points: int
    times: list[float]
    fault: Fault | None


class Dealt(NamedTuple):
    number: int
    showings: list[Showing]


class WorkerDied(Exception):
    """One of the arena's own processes ended before its deals were played."""


def play_tournament(tournament: Tournament, jobs: int = 1) -> Generator[Dealt, None, None]:
    """Each deal's showings, as they finish. The results do not depend on `jobs`."""
    jobs = min(jobs, tournament.deals)
    if jobs == 1:
        yield from _play_deals(tournament, range(tournament.deals))
        return
    context = multiprocessing.get_context("spawn")
    with contextlib.ExitStack() as stack:
        pipes = []
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            share = range(job, tournament.deals, jobs)
            worker = context.Process(target=_work, args=(tournament, share, sender), daemon=True)
            worker.start()
            sender.close()
            stack.callback(worker.join)
            stack.callback(worker.terminate)
            pipes.append(stack.enter_context(receiver))
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                try:
                    dealt = pipe.recv()
                except EOFError:
                    raise WorkerDied("one of the arena's processes died") from None
                if dealt is None:
                    pipes.remove(pipe)
                else:
                    yield dealt


def _work(tournament: Tournament, numbers: range, results: Connection) -> None:
    # The parent handles Ctrl-C. When it ends this process, outside bots must still be closed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    deals = _play_deals(tournament, numbers)
    with contextlib.closing(deals), contextlib.suppress(BrokenPipeError):
        for dealt in deals:
            results.send(dealt)
        results.send(None)


def _play_deals(tournament: Tournament, numbers: Iterable[int]) -> Generator[Dealt, None, None]:
    bots = [
        Bot(name, tournament.effort) if name in BUILT_IN else OutsideBot(name, tournament.timeout)
        for name in tournament.bots
    ]
    try:
        for number in numbers:
            yield Dealt(number, play_deal(tournament.rules, bots, f"{tournament.seed} {number}"))
    finally:
        for bot in bots:
            bot.close()


def play_deal(rules: Rules, bots: list[Bot], seed: str) -> list[Showing]:
    rng, showings = Random(seed), []
    hands, luck = deal(rules, len(bots), rng), rng.getrandbits(32)
    # As in the middle of a match, the first lead is free unless the rules always demand a card.
    card = 1 << lowest(sum(hands), rules.suits)
    holder = next(seat for seat, hand in enumerate(hands) if hand & card)
    dealt = start(rules, hands, holder if rules.later_opener == "winner" else None)
    for turn in range(len(bots)):
        seated = bots[turn:] + bots[:turn]
        table = Table(dealt, seated, luck)
        result = result_of(table.play())
        assert result
        for seat, bot in enumerate(seated):
            fault = table.faults.get(seat)
            won = seat == result.winner and not fault
            showings.append(Showing(bot.name, won, result.scores[seat], table.times[seat], fault))
    return showings
