"""A game of an evening, dealt or typed, with the figures that count now."""

from collections.abc import Sequence

from game.cast import short_names
from game.engine.record import Seat
from game.engine.replay import final_state
from game.engine.view import ONLOOKER, view_of
from game.evening.model import Evening, ScoredGame
from game.evening.tally import tally
from game.i18n.language import _
from game.modes.evening_words import amendment
from game.modes.score_pad.entry import entry_in
from game.modes.score_pad.game_form import GameForm
from game.session.messages import FinishedGame, has_total
from game.session.presenter.results import explain_game
from game.session.presenter.screen import GameResult, ResultRow
from game.storage.store import Store


def last_game_of(evening: Evening, person: str) -> ScoredGame | None:
    return next((game for game in reversed(evening.counted) if person in game.finishers), None)


def explained_as_it_stood(store: Store, evening: Evening, index: int) -> GameResult:
    """With the totals after that game."""
    so_far = evening._replace(games=evening.games[: index + 1])
    return explained(store, so_far, evening.games[index])


def explained(store: Store, evening: Evening, game: ScoredGame) -> GameResult:
    """Its totals are those of the standing. A game that was typed or corrected shows no cards."""
    result = _as_scored(store, evening, game)
    if game.struck:
        rows = tuple(row._replace(points=0, lines=()) for row in result.rows)
        return result._replace(title=_("This game was struck out"), reason="", rows=rows)
    return result._replace(reason=amendment(game) or result.reason)


def counted_points(game: ScoredGame) -> tuple[int, ...]:
    return (0,) * len(game.seats) if game.struck else game.points


def totals_of(evening: Evening, seats: Sequence[Seat]) -> tuple[int, ...]:
    """As the standing has them, for someone who has gone home too."""
    people = [seat.profile for seat in seats]
    points = {row.person: row.points for row in tally(evening.with_presence(people, here=True))}
    return tuple(points.get(person, 0) for person in people)


def _as_scored(store: Store, evening: Evening, game: ScoredGame) -> GameResult:
    totals, number = totals_of(evening, game.seats), evening.number_of(game.round)
    if game.match and not game.typed and (kept := store.matches.checked(game.match)):
        played = kept.record.games[-1]
        view = view_of(final_state(kept.record.rules, played), ONLOOKER)
        if view.result:
            over = FinishedGame(number, view, game.seats, totals, played.luck, in_evening=True)
            return explain_game(over)
    entry = entry_in(game)
    reasons = {row.player: row for row in GameForm(entry).rows()} if entry else {}

    def row(seat: int) -> ResultRow:
        player, why = game.seats[seat], reasons.get(game.seats[seat])
        return ResultRow(
            seat=seat,
            player=player,
            place=game.places[seat],
            standing=why.standing if why else "",
            cards="",
            lines=why.lines if why else (),
            points=game.points[seat],
            total=totals[seat] if has_total(player, in_evening=True) else None,
            luck="",
        )

    order = sorted(range(len(game.seats)), key=game.places.__getitem__)
    title = _("{name} wins the game").format(name=short_names(game.seats)[order[0]])
    return GameResult(number, title, "", order[0], tuple(map(row, order)))
