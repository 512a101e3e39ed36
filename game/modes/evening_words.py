"""What every screen says of an evening, so that the laptop and the phones agree."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cast import short_names
from game.engine.record import Seat
from game.evening.knockout import bracket_of, final_is_next
from game.evening.lineup import Change, changes, next_lineup, this_lineup
from game.evening.model import Evening
from game.evening.standing import GuestPlace, standing
from game.i18n.language import _, ngettext, pgettext
from game.i18n.numbers import points_text

SeatFor = Callable[[str], Seat]


class StandingRow(NamedTuple):
    player: Seat
    place: int
    """0 for someone who has yet to play."""
    games: str
    points: int
    average: str


def standing_rows(evening: Evening, seat_for: SeatFor) -> list[StandingRow]:
    def row(each: GuestPlace) -> StandingRow:
        games = ngettext("{n} game", "{n} games", each.games).format(n=each.games)
        guest = evening.guest(each.person)
        if guest and guest.head_start:
            games += " · " + _("head start {points}").format(points=points_text(guest.head_start))
        average = f"{float(each.average):+.2f}".replace("-", "−") if each.average else "0.00"
        average = average.replace(".", pgettext("decimal point", "."))
        shown = average + "*" * bool(each.made_up) if each.games else ""
        return StandingRow(seat_for(each.person), each.place, games, each.points, shown)

    return [row(each) for each in standing(evening)]


def standing_note(evening: Evening) -> str:
    """How the order was decided."""
    note = _("Ranked by points a game, so time on the bench costs nothing.")
    if evening.knockout:
        note = _("Ranked by how far each got in the knock-out, then by points a game.")
    if few := next((row for row in standing(evening) if row.made_up), None):
        made_up = _("* Made up to {n} games with average ones.")
        made_up = made_up.replace("* ", "*\N{NO-BREAK SPACE}")  # The star stays with its words.
        note += " " + made_up.format(n=few.games + few.made_up)
    return note


def verdict(evening: Evening, seat_for: SeatFor) -> str:
    """Who leads, or has won."""
    first = _names([row.person for row in standing(evening) if row.place == 1], seat_for)
    if not first:
        return _("No game has finished yet.")
    bracket = bracket_of(evening)
    if evening.ended or (bracket and bracket.final):
        words = ngettext("{names} wins the evening", "{names} share the evening", len(first))
    else:
        words = ngettext("{names} leads", "{names} share the lead", len(first))
    return words.format(names=", ".join(first))


def deal_label(evening: Evening, seat_for: SeatFor) -> str:
    """It names a single change of player. Several are told by `changes_text`."""
    moves = changes(evening)
    if final_is_next(evening):
        return _("Deal the final")
    if len(moves) == 1:
        return _("Deal: {change}").format(change=_change_text(moves[0], seat_for))
    return _("Next game") if evening.round else _("Deal")


def changes_text(evening: Evening, seat_for: SeatFor) -> str:
    return " · ".join(_change_text(change, seat_for) for change in changes(evening))


def table_name(number: int) -> str:
    return _("Table {n}").format(n=number + 1)


def whereabouts(evening: Evening, person: str) -> str:
    """Said to someone who holds no hand: where they will sit, or their place in the queue."""
    lineup = this_lineup(evening) if evening.underway else next_lineup(evening)
    bracket = bracket_of(evening)
    if bracket and person not in bracket.alive:
        return _("You are watching the knock-out")
    if person in lineup.bench:
        place = lineup.bench.index(person) + 1
        return (
            _("You are next in")
            if place == 1
            else _("You are number {n} on the bench").format(n=place)
        )
    number = next((n for n, table in enumerate(lineup.tables) if person in table), 0)
    if evening.tables[number].real:
        return _("You play with real cards at table {n}").format(n=number + 1)
    if evening.underway:
        playing = number in evening.in_play
        return _("You are playing on the laptop") if playing else _("Waiting for the other tables")
    if len(evening.tables) > 1:
        return _("You play next at table {n}").format(n=number + 1)
    return _("You are in the next game")


def _names(people: Sequence[str], seat_for: SeatFor) -> list[str]:
    return short_names([seat_for(person) for person in people])


def _change_text(change: Change, seat_for: SeatFor) -> str:
    coming, going = (_names([person], seat_for)[0] if person else "" for person in change)
    if coming and going:
        return _("{coming} in for {going}").format(coming=coming, going=going)
    return (_("{name} comes in") if coming else _("{name} gets up")).format(name=coming or going)
