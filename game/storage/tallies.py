"""Keeping each player's totals up to date, so that statistics never scan the games."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.standings import Standing

PEOPLE = "people"  # the level of an opponent who is not a bot
LAST = "last"  # the last place, whatever the size of the table
PAR_UNITS = 12  # an even share of wins is a whole number of these at any table


class Topic(StrEnum):
    RULES = "rules"
    LEVEL = "level"
    PLACE = "place"
    RIVAL = "rival"


class Running(NamedTuple):
    """A player's totals just after one of their games. Two of them give any stretch between."""

    games: int = 0
    game: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0
    rated: int = 0  # games whose deal was rated; the two sums below cover only these
    luck: float = 0.0
    finish: float = 0.0


RUNNING_COLUMNS = ", ".join(Running._fields)


class Counted(NamedTuple):
    """A stored game, as far as statistics care."""

    id: int
    rule_set: int
    assisted: bool
    standings: Sequence[Standing]


def count_game(db: Connection, game: Counted) -> None:
    for player, me in _people(game.standings).items():
        db.execute("REPLACE INTO players VALUES (?, ?, ?)", (player, me.seat.name, me.seat.avatar))
        outcome = (me.place == 1, me.points, _finish(me, game.standings), me.luck)
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (player, game.id, game.assisted, game.rule_set, *outcome),
        )
        _adjust(db, game, player, me, +1)


def uncount_game(db: Connection, game: Counted) -> None:
    for player, me in _people(game.standings).items():
        db.execute("DELETE FROM results WHERE player = ? AND game = ?", (player, game.id))
        _adjust(db, game, player, me, -1)
        db.execute("DELETE FROM tallies WHERE player = ? AND games = 0", (player,))
        if not db.execute("SELECT 1 FROM results WHERE player = ?", (player,)).fetchone():
            db.execute("DELETE FROM players WHERE key = ?", (player,))


def latest_totals(db: Connection, player: str, assisted: bool, before: int = 2**62) -> Running:
    """The player's totals over their games with an id below `before`."""
    row = db.execute(
        f"SELECT {RUNNING_COLUMNS} FROM running WHERE player = ? AND assisted = ? AND game < ?"
        " ORDER BY games DESC LIMIT 1",
        (player, assisted, before),
    ).fetchone()
    return Running(*row or ())


def _people(standings: Sequence[Standing]) -> dict[str, Standing]:
    """Someone who holds two seats counts once, for the first."""
    return {seat.player: seat for seat in reversed(standings) if seat.player}


def _finish(me: Standing, standings: Sequence[Standing]) -> float:
    """The share of opponents finished ahead of, a tie counting half: luck's own scale."""
    ahead = sum(me.place < seat.place for seat in standings)
    tied = sum(me.place == seat.place for seat in standings) - 1
    return (ahead + tied / 2) / (len(standings) - 1)


def _adjust(db: Connection, game: Counted, player: str, me: Standing, sign: int) -> None:
    par = PAR_UNITS // len(game.standings)
    for topic, key, won, lost in _entries(game, me):
        which = (player, game.assisted, topic, key)
        db.execute("INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?, 0, 0, 0, 0)", which)
        db.execute(
            "UPDATE tallies SET games = games + ?, wins = wins + ?, losses = losses + ?,"
            " par = par + ? WHERE player = ? AND assisted = ? AND topic = ? AND key = ?",
            (sign, sign * won, sign * lost, sign * par, *which),
        )
    _rerun(db, player, game)


def _entries(game: Counted, me: Standing) -> Iterator[tuple[Topic, str, bool, bool]]:
    won = me.place == 1
    others = [seat for seat in game.standings if seat is not me]
    is_last = me.place == len(game.standings)
    yield Topic.RULES, str(game.rule_set), won, not won
    yield Topic.PLACE, LAST if is_last else str(me.place), won, not won
    for level in {other.seat.bot or PEOPLE for other in others}:
        yield Topic.LEVEL, level, won, not won
    for rival, seat in _people(others).items():
        if rival != me.player:
            yield Topic.RIVAL, rival, me.place < seat.place, me.place > seat.place


def _rerun(db: Connection, player: str, changed: Counted) -> None:
    """Redo the running totals from a game on. It is nearly always the player's latest."""
    who = (player, changed.assisted)
    total = latest_totals(db, *who, before=changed.id)
    db.execute(
        "DELETE FROM running WHERE player = ? AND assisted = ? AND games > ?", (*who, total.games)
    )
    later = db.execute(
        "SELECT game, won, points, finish, luck FROM results"
        " WHERE player = ? AND assisted = ? AND game >= ? ORDER BY game",
        (*who, changed.id),
    ).fetchall()
    for game, won, points, finish, luck in later:
        streak = total.streak + 1 if won else 0
        rated = luck is not None
        total = Running(
            games=total.games + 1,
            game=game,
            wins=total.wins + won,
            points=total.points + points,
            streak=streak,
            best_streak=max(streak, total.best_streak),
            rated=total.rated + rated,
            luck=total.luck + (luck if rated else 0),
            finish=total.finish + (finish if rated else 0),
        )
        db.execute("INSERT INTO running VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*who, *total))
