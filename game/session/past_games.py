"""Finds any finished game of a match again, so that its result can be explained."""

from game.engine.record import Record
from game.engine.replay import final_state
from game.engine.score_sheet import ScoreSheet
from game.engine.view import ONLOOKER, view_of
from game.session.messages import FinishedGame


def finished_game(record: Record, sheet: ScoreSheet, number: int) -> FinishedGame | None:
    """`number` counts from 1. A game that is still being played is never returned."""
    if not 1 <= number <= len(sheet.rows):
        return None
    sittings = [*(sitting[:2] for sitting in record.earlier), (record.seats, record.games)]
    seats, game = [(seats, game) for seats, games in sittings for game in games][number - 1]
    view = view_of(final_state(record.rules, game), ONLOOKER)
    # Two seats can have one name. The sheet lists them in the order of their seats.
    totals: dict[str, list[int]] = {}
    so_far = sheet._replace(rows=sheet.rows[:number]).totals
    for player, total in zip(sheet.players, so_far, strict=True):
        totals.setdefault(player.identity, []).append(total)
    by_seat = tuple(totals[seat.identity].pop(0) for seat in seats)
    return FinishedGame(number, view, seats, by_seat, game.luck) if view.over else None
