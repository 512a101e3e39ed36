"""Everything that is worked out from stored games, so that the screens never scan them.

Games are counted in the order of their ids, and `counted` holds the latest. It changes in the
same transaction as what it vouches for, so a kill neither skips a game nor counts it twice.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.engine.record import Record, Sitting
from game.engine.score_sheet import score_sheet
from game.engine.scoring import Result
from game.standing.achievements import FEWEST_CARDS, achievements, recipe
from game.standing.deeds import deeds_of
from game.storage.database import Damage, pack_standings, unpack_record, unpack_standings
from game.storage.ratings import rate_again, rate_some
from game.storage.standings import Fact, Outcome, Standing, outcome_of

PEOPLE = "people"  # the level of an opponent who is not a bot
LAST = "last"  # the last place, whatever the size of the table
PAR_UNITS = 12  # an even share of wins is a whole number of these at any table
_RATED_FOR_ONE_COUNTED = 10  # rating a game needs no replay
_WORKED_OUT = (
    *("players", "results", "facts", "running", "tallies"),
    *("matches", "match_results", "ratings", "steps"),
)


class Topic(StrEnum):
    RULES = "rules"
    LEVEL = "level"
    PLACE = "place"
    RIVAL = "rival"
    FACT = "fact"
    CHARACTER = "character"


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


class _Counted(NamedTuple):
    id: int
    rule_set: int
    assisted: bool
    standings: Sequence[Standing]


def uncounted(db: Connection) -> int:
    """About how many games are waiting to be counted."""
    query = "SELECT max(id) - (SELECT game * (recipe = ?) FROM counted) FROM games"
    return max(0, db.execute(query, (recipe(),)).fetchone()[0] or 0)


def count_some(db: Connection, most: int) -> None:
    if db.execute("SELECT 1 FROM counted WHERE recipe != ?", (recipe(),)).fetchone():
        for table in _WORKED_OUT:
            db.execute(f"DELETE FROM {table}")
        db.execute("UPDATE counted SET game = 0, rated = 0, recipe = ?", (recipe(),))
    batch = db.execute(
        "SELECT id, match, rule_set, assisted, standings, record FROM games JOIN records"
        " ON game = id WHERE id > (SELECT game FROM counted) ORDER BY id LIMIT ?",
        (most,),
    ).fetchall()
    for game_id, _, rule_set, assisted, stored, record in batch:
        standings = unpack_standings(stored)
        facts: Sequence[Mapping[str, int]] = [{}] * len(standings)
        replayed = None
        with suppress(ValueError, Damage):  # One game that cannot be replayed must not stop all.
            alone = unpack_record(record, trusted=1)
            outcome = outcome_of(alone)
            standings, facts, replayed = outcome.standings, outcome.facts, (alone, outcome)
        if (column := pack_standings(standings)) != stored:
            db.execute("UPDATE records SET standings = ? WHERE game = ?", (column, game_id))
        _count(db, _Counted(game_id, rule_set, assisted, standings), facts)
        if any(Fact.INSTANT_WIN in own for own in facts):
            db.execute("INSERT INTO facts VALUES (?, '', ?, 1)", (game_id, Fact.UNPLAYED))
        if replayed and not assisted:
            _note_steps(db, game_id, *replayed)
    if batch:
        db.execute("UPDATE counted SET game = ?", (batch[-1][0],))
    else:
        db.execute("UPDATE counted SET game = game + ?", (uncounted(db),))
    for match in {row[1] for row in batch}:
        _sum_up(db, match)
    rate_some(db, most * _RATED_FOR_ONE_COUNTED)


def remove_game(db: Connection, game_id: int) -> None:
    counted = db.execute(
        "SELECT match, rule_set, assisted, standings FROM games JOIN records ON game = id"
        " WHERE id = ? AND id <= (SELECT game FROM counted)",
        (game_id,),
    ).fetchall()
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    db.execute("DELETE FROM records WHERE game = ?", (game_id,))
    for match, rule_set, assisted, column in counted:
        game = _Counted(game_id, rule_set, assisted, unpack_standings(column))
        for player, me in _people(game.standings).items():
            db.execute("DELETE FROM results WHERE player = ? AND game = ?", (player, game.id))
            _adjust(db, game, player, me, -1)
            db.execute("DELETE FROM tallies WHERE player = ? AND games = 0", (player,))
            if not db.execute("SELECT 1 FROM results WHERE player = ?", (player,)).fetchone():
                db.execute("DELETE FROM players WHERE key = ?", (player,))
            db.execute("DELETE FROM steps WHERE player = ? AND game = ?", (player, game_id))
        db.execute("DELETE FROM facts WHERE game = ?", (game_id,))
        rate_again(db, game_id)
        _sum_up(db, match)


def _count(db: Connection, game: _Counted, facts: Sequence[Mapping[str, int]]) -> None:
    for player, me in _people(game.standings).items():
        db.execute("REPLACE INTO players VALUES (?, ?, ?)", (player, me.seat.name, me.seat.avatar))
        outcome = (me.place == 1, me.points, _finish(me, game.standings), me.luck)
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (player, game.id, game.assisted, game.rule_set, *outcome),
        )
        for fact in facts[game.standings.index(me)].items():
            db.execute("INSERT INTO facts VALUES (?, ?, ?, ?)", (game.id, player, *fact))
        _adjust(db, game, player, me, +1)


def _note_steps(db: Connection, game_id: int, alone: Record, outcome: Outcome) -> None:
    """Towards achievements. Nothing is noted for one that has been earned."""
    if min(hand.bit_count() for hand in outcome.end.dealt) < FEWEST_CARDS:
        return
    so_far = "SELECT count(*) FROM steps WHERE player = ? AND achievement = ?"
    for player, me in _people(outcome.standings).items():
        seat, streak = outcome.standings.index(me), latest_totals(db, player, False).streak
        deeds = deeds_of(alone, outcome.end, outcome.story, seat, streak)
        for name, achievement in achievements().items():
            for step in achievement.steps_in(deeds, game_id):
                if db.execute(so_far, (player, name)).fetchone()[0] < achievement.times:
                    row = player, name, step, game_id
                    db.execute("INSERT OR IGNORE INTO steps VALUES (?, ?, ?, ?)", row)


def _sum_up(db: Connection, match: str) -> None:
    """Work out a match's row again. It goes by the id of its latest game."""
    old = "(SELECT game FROM matches WHERE match = ?)"
    db.execute(f"DELETE FROM match_results WHERE game = {old}", (match,))
    db.execute("DELETE FROM matches WHERE match = ?", (match,))
    rows = db.execute(
        "SELECT id, played, rule_set, assisted, standings FROM games JOIN records ON game = id"
        " WHERE match = ? AND id <= (SELECT game FROM counted) ORDER BY number",
        (match,),
    ).fetchall()
    if not rows:
        return
    game, played, rule_set, assisted, _ = map(max, zip(*rows, strict=True))
    games = [unpack_standings(row[-1]) for row in rows]
    sheet = score_sheet(map(_as_sitting, games))
    standings = tuple(map(Standing, sheet.players, sheet.places, sheet.totals))
    standings = games[0] if len(games) == 1 else standings
    won = any(seat.place == 1 and not seat.seat.bot for seat in standings)
    db.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game, match, len(games), played, rule_set, assisted, won, pack_standings(standings)),
    )
    db.executemany(
        "INSERT INTO match_results VALUES (?, ?, ?, ?, ?)",
        [(key, game, rule_set, assisted, me.place == 1) for key, me in _people(standings).items()],
    )


def _as_sitting(game: Sequence[Standing]) -> Sitting:
    """A match's points stay with a seat's own player, whoever stood in."""
    result = Result(0, (), tuple(seat.points for seat in game), ())
    return Sitting(tuple(seat.stood_in_for or seat.seat for seat in game), (), (result,))


def gave_up(db: Connection, player: str, assisted: bool, after: int, before: int = 2**62) -> bool:
    """Whether the player abandoned a game between those two."""
    query = "SELECT 1 FROM abandoned WHERE player = ? AND assisted = ? AND after >= ? AND after < ?"
    return bool(db.execute(query, (player, assisted, after, before)).fetchone())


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


def _adjust(db: Connection, game: _Counted, player: str, me: Standing, sign: int) -> None:
    par = PAR_UNITS // len(game.standings)
    changes: list[tuple[Any, ...]]
    changes = [(topic, key, 1, won, lost, par) for topic, key, won, lost in _entries(game, me)]
    facts = "SELECT fact, times FROM facts WHERE game = ? AND player = ?"
    changes += [(Topic.FACT, *fact, 0, 0, 0) for fact in db.execute(facts, (game.id, player))]
    for topic, key, *amounts in changes:
        which = (player, game.assisted, topic, key)
        db.execute("INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?, 0, 0, 0, 0)", which)
        db.execute(
            "UPDATE tallies SET games = games + ?, wins = wins + ?, losses = losses + ?,"
            " par = par + ? WHERE player = ? AND assisted = ? AND topic = ? AND key = ?",
            (*(sign * amount for amount in amounts), *which),
        )
    rerun(db, player, game.assisted, game.id)


def _entries(game: _Counted, me: Standing) -> Iterator[tuple[Topic, str, bool, bool]]:
    won = me.place == 1
    others = [seat for seat in game.standings if seat is not me]
    is_last = me.place == len(game.standings)
    yield Topic.RULES, str(game.rule_set), won, not won
    yield Topic.PLACE, LAST if is_last else str(me.place), won, not won
    for level in {other.seat.bot or PEOPLE for other in others}:
        yield Topic.LEVEL, level, won, not won
    for character, seat in {o.seat.character: o for o in others if o.seat.character}.items():
        yield Topic.CHARACTER, character, me.place < seat.place, me.place > seat.place
    for rival, seat in _people(others).items():
        if rival != me.player:
            yield Topic.RIVAL, rival, me.place < seat.place, me.place > seat.place


def rerun(db: Connection, player: str, assisted: bool, first: int) -> None:
    """Redo the running totals from a game on. It is nearly always the player's latest."""
    who = (player, assisted)
    total = latest_totals(db, *who, before=first)
    db.execute(
        "DELETE FROM running WHERE player = ? AND assisted = ? AND games > ?", (*who, total.games)
    )
    later = db.execute(
        "SELECT game, won, points, finish, luck FROM results"
        " WHERE player = ? AND assisted = ? AND game >= ? ORDER BY game",
        (*who, first),
    ).fetchall()
    for game, won, points, finish, luck in later:
        unbroken = total.streak and won and not gave_up(db, *who, total.game, game)
        streak = total.streak + 1 if unbroken else won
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
