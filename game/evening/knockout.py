"""Who is still in a knock-out. It is worked out from the games, so a correction carries through."""

from typing import NamedTuple

from game.engine.record import MAX_PLAYERS
from game.evening.model import MAX_TABLES, Evening, ScoredGame

_GO_THROUGH = 2


class Bracket(NamedTuple):
    alive: tuple[str, ...]
    out: dict[str, int]
    """The round in which each of the others went out."""
    final: ScoredGame | None = None


def bracket_of(evening: Evening) -> Bracket | None:
    """The best two people at each table go through, until four are left for the final."""
    if not evening.knockout:
        return None
    if evening.round < evening.knockout.first_round:
        return Bracket(tuple(evening.present), {})
    alive, out = list(evening.knockout.entrants), dict[str, int]()
    for round_ in range(evening.knockout.first_round, evening.round + 1):
        if round_ == evening.round and evening.in_play:
            break
        games = list(filter(None, (evening.result_at(n, round_) for n in range(MAX_TABLES))))
        if games and round_ == evening.knockout.final_round:
            return Bracket(tuple(alive), out, games[0])
        beaten = [
            (place, person)
            for game in games
            for place, person in enumerate(game.finishers)
            if place >= _GO_THROUGH and person in alive
        ]
        worst_first = sorted(beaten, key=lambda each: -each[0])
        for _place, person in worst_first[: max(0, len(alive) - MAX_PLAYERS)]:
            alive.remove(person)
            out[person] = round_
    return Bracket(tuple(alive), out)


def final_is_next(evening: Evening) -> bool:
    """Those who have gone home do not hold it up."""
    bracket = bracket_of(evening)
    return bool(bracket and len(set(bracket.alive) & set(evening.present)) <= MAX_PLAYERS)
