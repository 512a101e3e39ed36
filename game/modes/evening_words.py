"""What every screen says of an evening, so that the laptop and the phones agree."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.cast import short_names
from game.engine.record import Seat
from game.evening.knockout import bracket_of, final_is_next, undecided
from game.evening.lineup import Change, Climb, changes, climbs, next_lineup, this_lineup
from game.evening.model import Evening, Rotation, ScoredGame
from game.evening.standing import standing
from game.evening.tally import GuestPlace
from game.i18n.language import _, ngettext, pgettext
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.league.words import ordinal
from game.modes import knockout_words

SeatFor = Callable[[str], Seat]


class StandingRow(NamedTuple):
    player: Seat
    place: int
    """0 for someone who has yet to play."""
    games: str
    points: int
    average: str
    reached: str = ""
    """How far they got in a knock-out, which comes before points."""

    @property
    def words(self) -> str:
        """The whole row, for a screen reader, which has no headings over its figures."""
        total = _("Total {points}").format(points=points_text(self.points))
        average = self.average and ": ".join((_("Points a game"), self.average))
        place = ordinal(self.place) if self.place else ""
        parts = place, self.player.name, self.reached, self.games, total, average
        return ", ".join(filter(None, parts))


def standing_rows(evening: Evening, seat_for: SeatFor) -> list[StandingRow]:
    def row(each: GuestPlace) -> StandingRow:
        games = ngettext("{n} game", "{n} games", each.games).format(n=each.games)
        guest = evening.guest(each.person)
        if guest and guest.head_start:
            games += " · " + _("head start {points}").format(points=points_text(guest.head_start))
        average = f"{float(each.average):+.2f}".replace("-", "−") if each.average else "0.00"
        average = average.replace(".", pgettext("decimal point", "."))
        shown = average + "*" * bool(each.made_up) if each.games else ""
        reached = knockout_words.reached(evening, each.person)
        return StandingRow(seat_for(each.person), each.place, games, each.points, shown, reached)

    return [row(each) for each in standing(evening)]


def standing_note(evening: Evening, starred: bool = True) -> str:
    """How the order was decided. A page that shows no `starred` figure needs no footnote."""
    note = _("Ranked by points a game, so time on the bench costs nothing.")
    if (bracket := bracket_of(evening)) and bracket.rounds:
        note = _("Ranked by how far each got in the knock-out, then by points a game.")
    if starred and (few := next((row for row in standing(evening) if row.made_up), None)):
        made_up = _("* Made up to {n} games with average ones.")
        made_up = made_up.replace("* ", "*\N{NO-BREAK SPACE}")  # The star stays with its words.
        note += " " + made_up.format(n=few.games + few.made_up)
    return note


def verdict(evening: Evening, seat_for: SeatFor) -> str:
    """Who leads, or has won."""
    first = _names([row.person for row in standing(evening) if row.place == 1], seat_for)
    if not first:
        played = any(game.places for game in evening.games)
        return _("Nobody is top tonight.") if played else _("No game has finished yet.")
    if _is_settled(evening):
        words = ngettext("{names} wins the evening", "{names} share the evening", len(first))
    else:  # To lead is to start a trick.
        words = ngettext("{names} is top tonight", "{names} are joint top", len(first))
    return words.format(names=", ".join(first))


def news_for(evening: Evening, person: str, seat_for: SeatFor) -> tuple[str, str]:
    """What the latest result means for one person, and a note on it. Usually there is nothing."""
    if evening.ended or knockout_words.is_just_decided(evening):
        first = [row.person for row in standing(evening) if row.place == 1]
        if first == [person]:
            return _("You win the evening!"), ""
        reached = knockout_words.reached(evening, person)
        return verdict(evening, seat_for), reached and _("You: {reached}").format(reached=reached)
    headline, bracket = knockout_words.fate(evening, person), undecided(evening)
    if headline and bracket and not bracket.rounds:
        return headline, knockout_words.how_it_goes()
    return headline, knockout_words.own_tie_break(evening, partial(name_of, seat_for), person)


def deal_label(evening: Evening, seat_for: SeatFor) -> str:
    """It names a single change of player. Several are told by `changes_text`."""
    moves = changes(evening)
    if final_is_next(evening):
        return _("Deal the final")
    if bracket := undecided(evening):
        if not bracket.rounds:
            return _("Deal the knock-out")
        return _("Deal round {n}").format(n=len(bracket.rounds) + 1)
    if knockout_words.is_just_decided(evening):
        return _("Play on for fun")
    if len(moves) == 1:
        return _("Deal: {change}").format(change=_change_text(moves[0], seat_for))
    return _("Next game") if evening.round else _("Deal")


def changes_text(evening: Evening, seat_for: SeatFor) -> str:
    if knockout_words.is_just_decided(evening):
        return _("The knock-out’s result stands, whatever is played after it.")
    through = knockout_words.who_is_through(evening, partial(name_of, seat_for))
    moves = [_change_text(change, seat_for) for change in changes(evening)]
    moves += filter(None, (_climb_text(climb, seat_for) for climb in climbs(evening)))
    return through or " · ".join(moves)


def new_rules_text(evening: Evening) -> str:
    """When rules that have just been chosen begin. Nothing if no game can be under the old."""
    if evening.underway:
        return _("The new rules begin with the next deal.")
    if evening.round and all(table.real for table in evening.tables):
        return _("The new rules score the next game that anyone starts to type in.")
    return ""


def missing_results_text(evening: Evening) -> str:
    words = _("No result has been saved for: {tables}. A game that is thrown in scores nothing.")
    return words.format(tables=", ".join(map(table_name, evening.awaited)))


def round_title(evening: Evening, round_: int) -> str:
    name = knockout_words.round_name(evening, round_)
    return name or _("Game {n}").format(n=evening.number_of(round_))


def game_name(evening: Evening, game: ScoredGame) -> str:
    parts = [round_title(evening, game.round) if game.places else _("Adjustment")]
    if game.places and any(each.table for each in evening.games if each.round == game.round):
        parts.append(table_name(game.table))
    return " · ".join(parts)


def game_title(evening: Evening, game: ScoredGame) -> str:
    """In a list of the evening's games."""
    real = game.typed and not (game.match or game.struck)
    parts = game_name(evening, game), _("Real cards") if real else "", amendment(game)
    return " · ".join(filter(None, parts))


def amendment(game: ScoredGame) -> str:
    """Nothing for a game that counts as it was first scored."""
    if game.struck:
        return _("Struck out")
    return _("Corrected") if game.typed and (game.match or game.typed.get("corrected")) else ""


def points_in(game: ScoredGame) -> str:
    """Best first."""
    names, seats = short_names(game.seats), range(len(game.seats))
    ranked = sorted(seats, key=game.places.__getitem__) if game.places else seats
    return ", ".join(
        f"{names[seat]}\N{NO-BREAK SPACE}{points_text(game.points[seat])}" for seat in ranked
    )


def place_in(game: ScoredGame, seat: int) -> str:
    """Nothing for a shared one, or all who lost to an instant win would be called second."""
    if seat in game.frozen:
        return _("Frozen")
    place = game.places[seat]
    return "" if game.places.count(place) > 1 else place_name(place, len(game.seats))


def name_of(seat_for: SeatFor, person: str) -> str:
    return short_names([seat_for(person)])[0]


def table_name(number: int) -> str:
    return _("Table {n}").format(n=number + 1)


def whereabouts(evening: Evening, person: str, minded: bool = False) -> str:
    """Said to someone who holds no hand: where they will sit, or their place in the queue.

    It is empty for someone who has no game to wait for, and whom `news_for` tells why.
    A bot is playing the hand of someone who is `minded`.
    """
    if minded:
        return _("A bot is playing your hand")
    lineup = this_lineup(evening) if evening.underway else next_lineup(evening)
    bracket = undecided(evening)
    if evening.ended or knockout_words.is_just_decided(evening):
        return ""
    if bracket and person not in bracket.alive:
        return ""
    if person in lineup.bench:
        place = lineup.bench.index(person) + 1
        return (
            _("You are next in")
            if place == 1 and evening.rotation is not Rotation.HOST
            else _("You are number {n} on the bench").format(n=place)
        )
    number = next((n for n, table in enumerate(lineup.tables) if person in table), 0)
    if evening.underway and number not in evening.awaited:
        playing = number in evening.in_play
        return _("You are playing on the laptop") if playing else _("Waiting for the other tables")
    if evening.tables[number].real:
        return _("You play with real cards at table {n}").format(n=number + 1)
    if len(evening.tables) > 1:
        return _("You play next at table {n}").format(n=number + 1)
    return _("You are in the next game")


def _is_settled(evening: Evening) -> bool:
    bracket = bracket_of(evening)
    return evening.ended or bool(bracket and bracket.places)


def _names(people: Sequence[str], seat_for: SeatFor) -> list[str]:
    return short_names([seat_for(person) for person in people])


def _change_text(change: Change, seat_for: SeatFor) -> str:
    coming, going = (name_of(seat_for, person) if person else "" for person in change)
    if coming and going:
        return _("{coming} in for {going}").format(coming=coming, going=going)
    return (_("{name} comes in") if coming else _("{name} gets up")).format(name=coming or going)


def _climb_text(climb: Climb, seat_for: SeatFor) -> str:
    if not climb.kept:
        words = _("{winner} moves up") if climb.moves_up else ""
    elif climb.moves_up:
        words = _("{winner} moves up, and {name} stays with the laptop")
    elif climb.kept == climb.winner:
        words = _("{winner} stays with the laptop, and cannot move up")
    else:
        words = _("{winner} cannot move up, as {name} stays with the laptop")
    kept = climb.kept and name_of(seat_for, climb.kept)
    return words.format(winner=name_of(seat_for, climb.winner), name=kept)
