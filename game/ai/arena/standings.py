"""Means and their standard errors, taken over deals, since games on one deal are related."""

from collections.abc import Iterable
from math import inf, sqrt

from game.ai.arena.tournament import Showing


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
