"""A finished game explained, the match's standings, and its score sheet."""

from functools import lru_cache

from game.cast import short_names, told_apart
from game.engine.score_sheet import ScoreSheet
from game.engine.view import View
from game.i18n.language import _
from game.i18n.learn.luck import luck_text
from game.i18n.names import pattern_name, place_name
from game.i18n.numbers import points_text
from game.i18n.plates import standing, written
from game.session.messages import FinishedGame, MatchProgress, Update, has_total
from game.session.presenter.screen import (
    GameResult,
    MatchPlace,
    MatchStandings,
    ResultRow,
    ScoreLine,
    Sheet,
    SheetRow,
)
from game.session.settling import itemised

_NAMED_PLACES = 4


def result_in(update: Update) -> GameResult | None:
    view, progress = update.view, update.progress
    if not view.result:
        return None
    totals = tuple(map(int.__add__, progress.totals_before, view.result.scores))
    return explain_game(
        FinishedGame(
            progress.number, view, progress.seats, totals, progress.luck, progress.in_evening
        )
    )


def explain_game(game: FinishedGame) -> GameResult:
    view, result, names = game.view, game.view.result, short_names(game.seats)
    assert result
    assert view.shown
    places = view.places
    rows = [
        ResultRow(
            seat=seat,
            player=player,
            place=places[seat],
            standing=standing(view, seat),
            cards=written(view.shown[seat], view.rules),
            lines=tuple(ScoreLine(*line) for line in itemised(result, seat, names, view.rules)),
            points=result.scores[seat],
            total=game.totals[seat] if has_total(player, game.in_evening) else None,
            luck=luck_text(game.luck[seat]) if game.luck else "",
        )
        for seat, player in enumerate(told_apart(game.seats))
    ]
    rows.sort(key=lambda row: row.place)
    title = _("{name} wins the game").format(name=names[result.winner])
    return GameResult(game.number, title, _reason(view, result.winner), result.winner, tuple(rows))


def _reason(view: View, winner: int) -> str:
    if view.instant_win:
        return _("Instant win") + ": " + pattern_name(view.instant_win.pattern)
    if view.caller is None:
        return ""
    return _("Sâm made!") if view.caller == winner else _("Sâm broken!")


def standings_in(progress: MatchProgress) -> MatchStandings | None:
    """A match of one game has only that game's result, and one with aims is judged by those."""
    sheet = progress.sheet
    if not progress.finished or len(sheet.rows) < 2 or progress.aims:
        return None
    count, seats = len(sheet.players), {player: seat for seat, player in enumerate(sheet.seated)}

    def in_words(place: int) -> str:
        return place_name(place, count) if count <= _NAMED_PLACES else f"#{place}"

    everyone = zip(told_apart(sheet.players), sheet.places, sheet.totals, strict=True)
    places = [
        MatchPlace(player, seats.get(number), place, in_words(place), total)
        for number, (player, place, total) in enumerate(everyone)
    ]
    first, second, *_rest = places = sorted(places, key=lambda each: each.place)
    title = _("The match is a draw") if second.place == 1 else _("{name} wins the match")
    return MatchStandings(title.format(name=short_names([first.player])[0]), tuple(places))


@lru_cache(maxsize=4)
def sheet_of(sheet: ScoreSheet, _language: str) -> Sheet:
    """It is cached because a long match has many rows, and they change only once a game."""
    rows = (
        SheetRow(number, tuple("" if n is None else points_text(n) for n in row.scores), row.winner)
        for number, row in enumerate(sheet.rows, 1)
    )
    return Sheet(told_apart(sheet.players), tuple(rows), tuple(map(points_text, sheet.totals)))
