"""The ways to a table: a new match, a record, a lesson."""

from collections.abc import Sequence

from game.engine.record import Goal, Record, Seat
from game.engine.rules import Rules
from game.i18n.names import numbered_player
from game.scenes.table.guide import Guide
from game.scenes.table.scene import TableScene
from game.session.match import Match, token
from game.ui import art
from game.ui.scene import AppLike


def new_match(app: AppLike, rules: Rules, seats: Sequence[Seat], goal: Goal) -> None:
    open_record(app, Record(rules, tuple(seats), (), goal))


def open_record(app: AppLike, record: Record, *, resume: bool = False) -> None:
    """Play on from the record's last move. Unless it is being resumed, it is a new match."""
    close_table(app)
    match_id = record.id if resume and record.id else token()
    match = Match(_named(record)._replace(id=match_id), app.store.save_match)
    app.push(TableScene(app, match))


def open_guided(app: AppLike, record: Record, guide: Guide) -> None:
    """Open a lesson or a puzzle. It is not saved, and leaves the match in progress alone."""
    close_table(app)
    app.push(TableScene(app, Match(_named(record)), guide))


def close_table(app: AppLike) -> None:
    while any(isinstance(scene, TableScene) for scene in app.scenes):
        app.pop()


def _named(record: Record) -> Record:
    """A record written by hand may name nobody, or seat nobody."""
    seats = record.seats or (Seat(""), *[Seat("", "normal")] * 3)
    bot_names = [name for name in art.BOT_NAMES.values() if all(s.name != name for s in seats)]

    def name(number: int, seat: Seat) -> str:
        return bot_names[number] if seat.bot else numbered_player(number + 1)

    named = (s if s.name.strip() else s._replace(name=name(n, s)) for n, s in enumerate(seats))
    return record._replace(seats=tuple(named))
