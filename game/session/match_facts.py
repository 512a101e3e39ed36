"""A few facts of a match, for when it is over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.beating import bomb_level
from game.engine.events import Event, Happening
from game.engine.record import Game, Record, Seat
from game.engine.replay import steps
from game.engine.score_sheet import ScoreSheet
from game.engine.shapes import classify
from game.i18n.events import tell_event
from game.i18n.language import _, ngettext
from game.i18n.numbers import points_text

_Played = tuple[int, tuple[Seat, ...], Game]


class MatchFact(NamedTuple):
    title: str
    words: str
    seat: Seat


def facts_of(record: Record, sheet: ScoreSheet) -> list[MatchFact]:
    sittings = [
        *((each.seats, each.games) for each in record.earlier),
        (record.seats, record.games),
    ]
    seatings = ((seats, game) for seats, games in sittings for game in games)
    played = [(number, *seating) for number, seating in enumerate(seatings, start=1)]
    return [
        *_comeback(sheet),
        *_biggest_chop(record, played),
        *_most_wins(sheet),
        *_best_games(sheet),
        *_luckiest(played),
    ]


def _in_game(number: int, words: str) -> str:
    return _("Game {n}: {words}").format(n=number, words=words)


def _biggest_chop(record: Record, played: Sequence[_Played]) -> Iterator[MatchFact]:
    rules = record.rules

    def has_bomb(game: Game) -> bool:
        plays = (classify(move.cards, rules) for move in game.moves if move.cards.bit_count() > 1)
        return any(play and bomb_level(play, rules) for play in plays)

    def size(event: Event) -> tuple[int, int, int]:
        assert event.beaten
        return event.points, event.beaten.size, event.beaten.power

    chops = [
        (event, number, seats)
        for number, seats, game in played
        if has_bomb(game)
        for _state, events in steps(rules, game)
        for event in events
        if event.kind is Happening.CHOPPED
    ]
    if chops:
        chop, number, seats = max(chops, key=lambda each: size(each[0]))
        words = tell_event(chop, [seat.name for seat in seats], rules)
        yield MatchFact(_("Biggest chop"), _in_game(number, words), seats[chop.seat])


def _luckiest(played: Sequence[_Played]) -> Iterator[MatchFact]:
    hands = [
        (luck, -n, seat)
        for n, seats, game in played
        for seat, luck in zip(seats, game.luck, strict=False)
    ]
    if hands:
        luck, number, seat = max(hands, key=lambda hand: hand[:2])
        words = _("{name} was dealt a hand better than {luck}% of all").format(
            name=seat.name, luck=luck
        )
        yield MatchFact(_("Luckiest hand"), _in_game(-number, words), seat)


def _comeback(sheet: ScoreSheet) -> Iterator[MatchFact]:
    """The winner was last with half the match or more gone, and at least two games."""
    if sheet.places.count(1) != 1:
        return
    winner, totals, lows = sheet.places.index(1), dict[int, int](), []
    for number, row in enumerate(sheet.rows, 1):
        for player, points in enumerate(row.scores):
            if points is not None:
                totals[player] = totals.get(player, 0) + points
        if number >= max(2, len(sheet.rows) / 2) and totals.get(winner) == min(totals.values()):
            lows.append((max(totals.values()) - totals[winner], number))
    behind, number = max(lows, default=(0, 0))
    if behind:
        seat, words = sheet.players[winner], _("{name} was last, {points} behind, after game {n}")
        yield MatchFact(
            _("A comeback"), words.format(name=seat.name, n=number, points=behind), seat
        )


def _most_wins(sheet: ScoreSheet) -> Iterator[MatchFact]:
    winners = [row.winner for row in sheet.rows]
    wins = [winners.count(player) for player in range(len(sheet.players))]
    if wins.count(max(wins)) == 1:
        seat = sheet.players[wins.index(max(wins))]
        words = ngettext(
            "{name} won {n} game of {games}", "{name} won {n} games of {games}", max(wins)
        )
        yield MatchFact(
            _("Most games won"), words.format(name=seat.name, n=max(wins), games=len(winners)), seat
        )


def _best_games(sheet: ScoreSheet) -> Iterator[MatchFact]:
    """A drawn match with no one ahead on games: the best game of each who shares first place."""
    level = [player for player, place in enumerate(sheet.places) if place == 1]
    if len(level) < 2 or any(_most_wins(sheet)):
        return
    for player in level:
        scores = (row.scores[player] for row in sheet.rows)
        games = [(points, -n) for n, points in enumerate(scores, 1) if points is not None]
        if games:
            seat, (points, number) = sheet.players[player], max(games)
            words = _("{name} scored {points}").format(name=seat.name, points=points_text(points))
            yield MatchFact(_("Best game"), _in_game(-number, words), seat)
