"""Who is still in a knock-out.

Its latest round is worked out from the games, so a correction counts until the next deal.
That deal settles who is out.
"""

from collections.abc import Iterator
from fractions import Fraction
from hashlib import sha256
from math import inf
from typing import NamedTuple

from game.engine.record import MAX_PLAYERS
from game.evening.model import MAX_TABLES, Evening, Knockout, ScoredGame, worked_out_once
from game.evening.tally import tally

_GO_THROUGH = 2


class TieBreak(NamedTuple):
    through: str
    out: str
    by_lot: bool
    """Otherwise it went by points a game."""


class Bracket(NamedTuple):
    alive: tuple[str, ...]
    out: dict[str, int]
    """The knock-out's round, from 1, in which each of the others went out."""
    rounds: tuple[int, ...] = ()
    """The evening's rounds that it has had, leaving out any in which every game was thrown in."""
    ties: tuple[TieBreak, ...] = ()
    """In the latest of those."""
    places: dict[str, int] = {}  # noqa: RUF012 - it is never changed
    """Each person's in the final, once that has been played."""


class _Finish(NamedTuple):
    """How someone came out of a round. Less is better."""

    place: int
    behind: Fraction
    lot: bytes
    person: str


@worked_out_once
def bracket_of(evening: Evening) -> Bracket | None:
    """The best two people at each table go through, until four are left for the final."""
    knockout = evening.knockout
    if not knockout or knockout.set_aside:
        return None
    not_begun = Bracket(tuple(evening.present), {})
    if not knockout.rounds:
        return not_begun
    out, rounds, latest = dict(knockout.out), knockout.rounds, knockout.rounds[-1]
    alive = [person for person in knockout.entrants if person not in out]
    games = list(filter(None, (evening.result_at(n, latest) for n in range(MAX_TABLES))))
    if not (games or (latest == evening.round and evening.underway)):
        return Bracket(tuple(alive), out, rounds[:-1]) if rounds[:-1] else not_begun
    if games and latest == knockout.final_round:
        return Bracket(tuple(alive), out, rounds, places=_places_in(games[0]))
    tables = list(_finishes(evening, games, alive))
    beaten = sorted((each for table in tables for each in table[_GO_THROUGH:]), reverse=True)
    going = [each.person for each in beaten[: max(0, len(alive) - MAX_PLAYERS)]]
    ties = tuple(tie for table in tables for tie in _ties_at(table, going))
    left = tuple(person for person in alive if person not in going)
    return Bracket(left, out | dict.fromkeys(going, len(rounds)), rounds, ties)


def undecided(evening: Evening) -> Bracket | None:
    """The knock-out, if the next deal is one of its rounds."""
    bracket = bracket_of(evening)
    return None if not bracket or bracket.places else bracket


def final_is_next(evening: Evening) -> bool:
    """Those who have gone home do not hold it up."""
    bracket = undecided(evening)
    return bool(bracket and len(set(bracket.alive) & set(evening.present)) <= MAX_PLAYERS)


def stages(evening: Evening) -> dict[str, float]:
    """The round, from 1, at which each entrant stopped. It is infinite for one who is still in.

    Someone who has gone home stops at the round to come, unless they are back for its deal.
    """
    bracket = bracket_of(evening)
    if not (bracket and bracket.rounds):
        return {}
    dealt, present = len(bracket.rounds), evening.present
    if bracket.places:
        return {**dict.fromkeys(bracket.alive, dealt), **bracket.out}
    return {**{p: inf if p in present else dealt + 1 for p in bracket.alive}, **bracket.out}


def round_told_again(evening: Evening, game: ScoredGame) -> int:
    """The round to which a game belongs if it counts: a knock-out has each only once."""
    knockout = evening.knockout
    if knockout and game.struck and game.places:
        return knockout.in_place_of(game.round)
    return game.round


def after_deal(evening: Evening) -> Knockout | None:
    """The knock-out as the next round begins. Whoever is not here for it is out."""
    if not (evening.knockout and (bracket := undecided(evening))):
        return evening.knockout
    round_, present = evening.round + 1, evening.present
    rounds = (*bracket.rounds, round_)
    entrants = evening.knockout.entrants if bracket.rounds else tuple(present)
    absent = {p: len(rounds) for p in bracket.alive if p not in present}
    out = tuple((bracket.out | absent).items())
    dropped = (each for each in evening.knockout.rounds if each not in rounds)
    replayed = (*evening.knockout.replayed, *dropped)
    final_round = round_ if final_is_next(evening) else 0
    return Knockout(entrants, rounds, final_round, out, replayed=replayed)


def switched(evening: Evening, on: bool) -> Evening:
    """One that has begun is only set aside, so switching it on again brings back all of it."""
    knockout = evening.knockout or Knockout()
    kept = knockout._replace(set_aside=not on) if on or knockout.rounds else None
    return evening._replace(knockout=kept, picked=None)


def _places_in(game: ScoredGame) -> dict[str, int]:
    """Among its people, since a bot takes nobody's place."""
    own = {person: game.places[number] for person, number in game.seat_numbers.items()}
    return {person: 1 + sum(each < own[person] for each in own.values()) for person in own}


def _finishes(
    evening: Evening, games: list[ScoredGame], alive: list[str]
) -> Iterator[list[_Finish]]:
    """For each table, best first. Equal places go by points a game so far, and then by lot.

    Only games up to that table's count, so a slower table cannot change what it was told.
    An adjustment is a correction, and so counts until the next deal.
    """
    for game in games:
        after = evening.games.index(game) + 1
        adjusted = (g for g in evening.games[after:] if not g.places and g.round <= game.round)
        so_far = evening._replace(games=(*evening.games[:after], *adjusted))
        averages = {row.person: row.average for row in tally(so_far)}
        yield sorted(
            _Finish(place, -averages.get(person, Fraction()), _lot(evening, game, person), person)
            for person, place in _places_in(game).items()
            if person in alive
        )


def _lot(evening: Evening, game: ScoredGame, person: str) -> bytes:
    """An evening's id is random, so this is a fair draw that comes out the same on every screen."""
    return sha256(f"{evening.id} {game.round} {person}".encode(errors="replace")).digest()


def _ties_at(table: list[_Finish], going: list[str]) -> Iterator[TieBreak]:
    for stays in (each for each in table if each.person not in going):
        for goes in (each for each in table if each.person in going and each.place == stays.place):
            yield TieBreak(stays.person, goes.person, stays.behind == goes.behind)
