"""Duplicate deals: each is played once with the bots in each rotation of the seats.

Standard errors are taken over deals, since the games on one deal are related.
"""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterable, Iterator
from math import inf, sqrt
from multiprocessing.connection import Connection, wait
from random import Random
from typing import NamedTuple

from game.ai.arena.table import BUILT_IN, CHARACTER, Bot, Fault, OutsideBot, Table
from game.ai.weights import WeightsError
from game.engine.cards import lowest
from game.engine.dealing import deal, take_tribute
from game.engine.record import Game
from game.engine.replay import first_state
from game.engine.rules import Rules
from game.engine.scoring import result_of
from game.engine.state import State


class Tournament(NamedTuple):
    rules: Rules
    bots: tuple[str, ...]
    """One for each seat: a level, a baseline, a character or a command."""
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
                if isinstance(dealt, WeightsError):
                    raise dealt
                if dealt is None:
                    pipes.remove(pipe)
                else:
                    yield dealt


def _work(tournament: Tournament, numbers: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    deals = _play_deals(tournament, numbers)
    with unwinding_on_signals(), contextlib.closing(deals), contextlib.suppress(BrokenPipeError):
        try:
            for dealt in deals:
                results.send(dealt)
            results.send(None)
        except WeightsError as error:
            results.send(error)


@contextlib.contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Being told to stop runs the clean-up, which ends the outside bots and the workers."""
    with contextlib.ExitStack() as stack:
        for stop in (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")):
            if signal.getsignal(stop) == signal.SIG_DFL:  # `nohup` ignores one
                signal.signal(stop, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, stop, signal.SIG_DFL)
        yield


def contestant(name: str, effort: float | None, timeout: float) -> Bot:
    """A level, a baseline, a character, or else a command."""
    ours = name in BUILT_IN or name.startswith(CHARACTER)
    return Bot(name, effort) if ours else OutsideBot(name, timeout)


def _play_deals(tournament: Tournament, numbers: Iterable[int]) -> Generator[Dealt, None, None]:
    bots = [contestant(name, tournament.effort, tournament.timeout) for name in tournament.bots]
    try:
        for number in numbers:
            yield Dealt(number, play_deal(tournament.rules, bots, f"{tournament.seed} {number}"))
    finally:
        for bot in bots:
            bot.close()


def dealt_for(rules: Rules, players: int, seed: str) -> tuple[State, int]:
    """A game ready to be played, and a seed for its bots."""
    rng = Random(seed)
    hands, luck = deal(rules, players, rng), rng.getrandbits(32)
    # As in the middle of a match, the first lead is free unless the rules always demand a card.
    card = 1 << lowest(sum(hands), rules.suits)
    holder = next(seat for seat, hand in enumerate(hands) if hand & card)
    game = Game(hands, holder if rules.later_opener == "winner" else None)
    if rules.pays_tribute:
        game = take_tribute(rules, game, *rng.sample(range(players), 2))
    return first_state(rules, game), luck


def play_deal(rules: Rules, bots: list[Bot], seed: str, turns: int = 0) -> list[Showing]:
    """`turns` stops short of the whole rotation, where the bots repeat round the table."""
    (dealt, luck), showings = dealt_for(rules, len(bots), seed), []
    for turn in range(turns or len(bots)):
        seated = bots[turn:] + bots[:turn]
        table = Table(dealt, seated, luck)
        result = result_of(table.play())
        assert result
        for seat, bot in enumerate(seated):
            fault = table.faults.get(seat)
            won = seat == result.winner and not fault
            showings.append(Showing(bot.name, won, result.scores[seat], table.times[seat], fault))
    return showings


class Mean:
    def __init__(self) -> None:
        self.count, self._total, self._squares = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self._total += value
        self._squares += value * value

    @property
    def value(self) -> float:
        return self._total / self.count if self.count else 0.0

    @property
    def error(self) -> float:
        """Infinite until there are two values."""
        if self.count < 2:
            return inf
        spread = max(0.0, self._squares - self._total * self.value) / (self.count - 1)
        return sqrt(spread / self.count)


class Standing:
    """One bot's results. A bot in several seats has the mean of them."""

    def __init__(self) -> None:
        self.wins, self.points, self.seconds = Mean(), Mean(), Mean()
        self.forfeits = 0
        self.slowest = 0.0

    def add_deal(self, showings: list[Showing]) -> None:
        self.forfeits += sum(showing.fault is not None for showing in showings)
        self.wins.add(sum(showing.won for showing in showings) / len(showings))
        self.points.add(sum(showing.points for showing in showings) / len(showings))
        if times := [time for showing in showings for time in showing.times]:
            self.seconds.add(sum(times) / len(times))
            self.slowest = max(self.slowest, *times)


class Standings(dict[str, Standing]):
    def __init__(self, bots: Iterable[str]) -> None:
        super().__init__((bot, Standing()) for bot in bots)

    def add_deal(self, showings: list[Showing]) -> None:
        for bot, standing in self.items():
            standing.add_deal([showing for showing in showings if showing.bot == bot])
