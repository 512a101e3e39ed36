"""Who sits where in the next round.

It is worked out afresh from the last round each time, so that an arrival, a departure or a
corrected result is taken into account until the moment of the deal.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from game.engine.record import MAX_PLAYERS, MIN_PLAYERS, Seat
from game.evening.knockout import after_deal, undecided
from game.evening.model import (
    GAP,
    MAX_TABLES,
    Evening,
    EveningTable,
    Lineup,
    Rotation,
    ScoredGame,
    worked_out_once,
)

_Tables = list[list[str]]


class Change(NamedTuple):
    """Either may be a `GAP`."""

    coming: str
    going: str


class Climb(NamedTuple):
    """What becomes of the winner of a table that has another above it."""

    winner: str
    moves_up: bool
    kept: str
    """Whoever would have changed tables but for the laptop, or a `GAP`."""


@worked_out_once
def next_lineup(evening: Evening) -> Lineup:
    bracket, present = undecided(evening), evening.present
    playing = [person for person in present if not bracket or person in bracket.alive]
    count = len(evening.tables)
    if bracket:
        count = min(count, ceil(len(playing) / MAX_PLAYERS))
    count = max(1, min(count, len(playing) // MIN_PLAYERS))
    start = evening.picked or this_lineup(evening)
    # Whoever has waited goes before those whose table has closed, and a latecomer goes last.
    closed = [] if bracket or evening.picked else _from_closed_tables(evening, count)
    waited = [p for p in start.bench if p in evening.bench and p not in closed] if closed else []
    in_order = dict.fromkeys((*waited, *closed, *start.bench, *start.seated, *present))
    queue = [person for person in in_order if person in playing]
    # Nobody may reach the final from the bench while others have to win twice.
    bench_first = bracket and bracket.rounds and not evening.picked
    staying = queue[: count * MAX_PLAYERS] if bench_first else queue
    tables = _kept((*start.tables, *[()] * count)[:count], staying)
    seated = {person for table in tables for person in table}
    bench = [person for person in queue if person not in seated]
    _fill(tables, bench, playing)
    if not evening.picked:
        _even_out(tables)
        if not bracket:
            _climb(evening, tables)
            _rotate(evening, tables, bench)
    _gather_at_laptop(evening, tables, bench)
    tables += [[GAP] * MAX_PLAYERS] * (len(evening.tables) - count)
    watching = [person for person in present if person not in playing]
    return Lineup(tuple(map(tuple, tables)), (*bench, *watching))


def this_lineup(evening: Evening) -> Lineup:
    """As it was dealt, with those who have come since at the end of the bench."""
    tables = tuple(tuple(seat.profile for seat in table.seats) for table in evening.tables)
    seated, present = Lineup(tables).seated, evening.present
    waiting = dict.fromkeys((*evening.bench, *present))
    return Lineup(tables, tuple(p for p in waiting if p in present and p not in seated))


def changes(evening: Evening) -> list[Change]:
    """Who comes in for whom at the next deal. Someone who has gone home has got up already."""
    before, after = this_lineup(evening), next_lineup(evening)
    coming = [person for person in after.seated if person not in before.seated]
    going = [person for person in before.seated if person in after.bench]
    pairs = [
        Change(new, old)
        for was, now in zip(before.tables, after.tables, strict=True)
        for old, new in zip(was, now, strict=False)
        if new in coming and old in going
    ]
    coming = [person for person in coming if all(person != pair.coming for pair in pairs)]
    going = [person for person in going if all(person != pair.going for pair in pairs)]
    size = max(len(coming), len(going))
    rest = map(Change, (coming + [GAP] * size)[:size], (going + [GAP] * size)[:size])
    return [*pairs, *rest] if evening.round else []


def climbs(evening: Evening) -> list[Climb]:
    """At the next deal, from the top. There are none in a knock-out or once the host has picked."""
    if undecided(evening) or evening.picked or evening.underway:
        return []
    on_laptop, found = {guest.id for guest in evening.guests if not guest.on_phone}, []
    for number, (upper, lower) in enumerate(pairwise(next_lineup(evening).tables)):
        above, below = (_finishers(evening, n, evening.present) for n in (number, number + 1))
        if above and below and any(lower) and below[0] in (*upper, *lower):
            stayed = [*{below[0]} & {*lower}, *{above[-1]} & {*upper}]
            kept = next((person for person in stayed if person in on_laptop), GAP)
            found.append(Climb(below[0], below[0] in upper, kept))
    return found


def swapped(evening: Evening, person: str, other: str | tuple[int, int]) -> Evening:
    """The person changes places with another, or moves to that seat of that table."""
    lineup = next_lineup(evening)
    rows = [*map(list, lineup.tables), list(lineup.bench)]
    where = {each: (n, seat) for n, row in enumerate(rows) for seat, each in enumerate(row)}
    if person not in where or (isinstance(other, str) and other not in where):
        return evening
    (a, b), (c, d) = where[person], where[other] if isinstance(other, str) else other
    rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
    *tables, bench = map(tuple, rows)
    return evening._replace(picked=Lineup(tuple(tables), tuple(filter(None, bench))))


def dealt(evening: Evening, seats: Sequence[Sequence[Seat]]) -> Evening:
    """The next round begins, with these seats at each table. A table with none stands empty."""
    round_ = evening.round + 1

    def table(number: int, real: bool) -> EveningTable:
        match = f"{evening.id}-{round_}-{number + 1}" if seats[number] and not real else ""
        return EveningTable(real, tuple(seats[number]), match)

    tables = tuple(table(number, each.real) for number, each in enumerate(evening.tables))
    bench, knockout = next_lineup(evening).bench, after_deal(evening)
    scored = any(game.places and game.round == evening.round for game in evening.games)
    void = (evening.round,) if evening.round and not scored else ()
    return evening._replace(
        tables=tables,
        bench=bench,
        knockout=knockout,
        picked=None,
        round=round_,
        ended=False,
        dealt_under=evening.rules,
        dealt_as=evening.rules_picked_as,
        void_rounds=(*evening.void_rounds, *void),
    )


def with_tables(evening: Evening, count: int) -> Evening:
    """A table whose game is still being played stays."""
    count = max(count, 1, *(number + 1 for number in (*evening.in_play, *evening.awaited)))
    tables = (*evening.tables, *[EveningTable()] * count)[:count]
    return evening._replace(tables=tables, picked=None)


def keeping_swaps(before: Evening, after: Evening) -> Evening:
    """`after`, with the seats that the host had picked if they can all stay as they were."""
    kept = after._replace(picked=before.picked)
    return kept if before.picked and next_lineup(kept) == next_lineup(before) else after


def with_real_cards(evening: Evening, number: int, real: bool) -> Evening:
    """People keep the seats that they were shown, though the laptop may now tie fewer of them."""
    tables = list(evening.tables)
    if number not in evening.in_play and real != tables[number].real:
        tables[number] = tables[number]._replace(real=real, match="")
    after = evening._replace(tables=tuple(tables))
    if evening.underway or after.underway:
        return after
    shown, fresh = next_lineup(evening), next_lineup(after)
    reshuffled = shown != fresh and set(shown.seated) == set(fresh.seated)
    return after._replace(picked=shown) if reshuffled else after


def thrown_in(evening: Evening, number: int) -> Evening:
    """No result will come from that table's real cards. Its people are the first to sit again."""
    tables = list(evening.tables)
    people = (seat.profile for seat in tables[number].seats)
    tables[number] = tables[number]._replace(seats=())
    return evening._replace(tables=tuple(tables), bench=(*people, *evening.bench))


def reseated(evening: Evening) -> Evening:
    """A table with real cards takes its seats from its result, which says who really played."""

    def table(number: int, each: EveningTable) -> EveningTable:
        result = evening.result_at(number)
        return each._replace(seats=result.seats) if result and not each.match else each

    return evening._replace(tables=tuple(table(*pair) for pair in enumerate(evening.tables)))


def traded(evening: Evening, before: Sequence[Seat], game: ScoredGame) -> Evening:
    """Whoever played that game in place of someone `before` gives them their seat elsewhere."""
    was, now = ({seat.profile for seat in seats} for seats in (before, game.seats))
    came = (seat.profile for seat in game.seats if seat.profile not in was)
    instead = dict(zip(came, (seat for seat in before if seat.profile not in now), strict=False))

    def seats(old: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(instead.get(seat.profile, seat) for seat in old)

    for index, other in enumerate(evening.games):
        beside = other.round == game.round and other.table != game.table
        if beside and other.places and not other.match and seats(other.seats) != other.seats:
            typed = other.typed and {**other.typed, "corrected": True}
            evening = evening.corrected(index, seats=seats(other.seats), typed=typed)
    tables = (
        table._replace(seats=seats(table.seats))
        if not table.match and number != game.table and game.round == evening.round
        else table
        for number, table in enumerate(evening.tables)
    )
    return evening._replace(tables=tuple(tables))


def playing_twice(evening: Evening, game: ScoredGame) -> list[Seat]:
    """Those of a game who also count, or sit, at another table in its round."""
    others = [
        g.seats
        for g in evening.counted
        if g.places and g.round == game.round and g.table != game.table
    ]
    if game.round == evening.round:
        others += (table.seats for n, table in enumerate(evening.tables) if n != game.table)
    elsewhere = {seat.profile for seats in others for seat in seats} - {GAP}
    return [seat for seat in game.seats if game.places and seat.profile in elsewhere]


def _from_closed_tables(evening: Evening, count: int) -> list[str]:
    """Whoever would have got up there comes last."""
    results = filter(None, (evening.result_at(number) for number in range(count, MAX_TABLES)))
    places = {s.profile: n for g in results for s, n in zip(g.seats, g.places, strict=True)}
    return sorted(places, key=places.__getitem__, reverse=evening.rotation is Rotation.WINNER)


def _kept(before: Sequence[Sequence[str]], staying: Collection[str]) -> _Tables:
    """Everyone who stays keeps their seat. Two who have been merged keep only the first."""
    tables = [[GAP] * MAX_PLAYERS for _table in before]
    for table, people in zip(tables, before, strict=True):
        for seat, person in enumerate(people):
            if person in staying and not any(person in other for other in tables):
                table[seat] = person
    return tables


def _size(table: Sequence[str]) -> int:
    return MAX_PLAYERS - table.count(GAP)


def _fill(tables: _Tables, bench: list[str], allowed: Collection[str]) -> None:
    """From the front of the bench, to the emptiest table first."""
    for person in [person for person in bench if person in allowed]:
        table = min(tables, key=_size)
        if GAP in table:
            table[table.index(GAP)] = person
            bench.remove(person)


def _even_out(tables: _Tables) -> None:
    while _size(full := max(tables, key=_size)) > _size(empty := min(tables, key=_size)) + 1:
        seat = max(number for number, person in enumerate(full) if person)
        empty[empty.index(GAP)], full[seat] = full[seat], GAP


def _finishers(evening: Evening, number: int, among: Collection[str]) -> list[str]:
    result = evening.result_at(number)
    return [person for person in result.finishers if person in among] if result else []


def _climb(evening: Evening, tables: _Tables) -> None:
    """Each table's winner changes places with the lowest at the table above who can move.

    That is the last, unless it would part those who share the laptop.
    """
    orders = [_finishers(evening, number, table) for number, table in enumerate(tables)]
    played = {person for order in orders for person in order}
    for (upper, above), (lower, below) in pairwise(zip(tables, orders, strict=True)):
        if not (above and below):
            continue
        newcomers = [person for person in upper if person and person not in played]
        free_seat = [GAP] if _size(upper) < _size(lower) else []
        allowed, seat = max(1, _laptops(evening, tables)), lower.index(below[0])
        for person in (*reversed(above[1:] or above), *newcomers, *free_seat):
            if person in upper:
                place = upper.index(person)
                upper[place], lower[seat] = lower[seat], upper[place]
                if _laptops(evening, tables) <= allowed:
                    break
                upper[place], lower[seat] = lower[seat], upper[place]


def _laptops(evening: Evening, tables: _Tables) -> int:
    """How many these seats would take."""
    here = {guest.id for guest in evening.guests if not guest.on_phone}
    dealt_to = (table for table, kind in zip(tables, evening.tables, strict=False) if not kind.real)
    return sum(not here.isdisjoint(table) for table in dealt_to)


def _rotate(evening: Evening, tables: _Tables, bench: list[str]) -> None:
    """One person from each table gets up, for as long as someone is waiting."""
    seated = [person for table in tables for person in table]
    orders = list(filter(None, (_finishers(evening, n, seated) for n in range(len(tables)))))
    if evening.rotation is Rotation.LAST:
        going = [order[-1] for order in reversed(orders)]
    elif evening.rotation is Rotation.WINNER:
        going = [order[0] for order in orders]
    elif evening.rotation is Rotation.TURNS:
        played = [person for person in seated if any(person in order for order in orders)]
        going = sorted(played, key=lambda person: -_run_of(evening, person))[: len(orders)]
    else:
        going = []
    for person in list(dict.fromkeys(going))[: len(bench)]:
        table = next(table for table in tables if person in table)
        table[table.index(person)] = bench.pop(0)
        bench.append(person)


def _run_of(evening: Evening, person: str) -> int:
    """How many rounds they have played since they last sat out."""
    rounds = {game.round for game in evening.counted if person in game.finishers}
    scored = sorted({game.round for game in evening.counted if game.places}, reverse=True)
    return next((run for run, round_ in enumerate(scored) if round_ not in rounds), len(scored))


def _gather_at_laptop(evening: Evening, tables: _Tables, bench: list[str]) -> None:
    """There is one laptop, so those who play on it share a table or wait."""
    on_phone = {guest.id for guest in evening.guests if guest.on_phone}
    dealt_to = [table for table, kind in zip(tables, evening.tables, strict=False) if not kind.real]
    if len(dealt_to) < 2:
        return
    laptop = max(dealt_to, key=lambda table: len(set(table) - on_phone - {GAP}))
    others = [table for table in dealt_to if table is not laptop]
    for table in others:
        for seat, person in enumerate(table):
            if person == GAP or person in on_phone:
                continue
            free = [n for n, each in enumerate(laptop) if each in on_phone]
            free += [n for n, each in enumerate(laptop) if each == GAP]
            if free:
                table[seat], laptop[free[0]] = laptop[free[0]], person
            else:
                table[seat] = GAP
                bench.insert(0, person)
    _fill(others, bench, on_phone)
