"""Bringing the database into line with a match. Doing it twice changes nothing."""

import json
from hashlib import blake2b
from sqlite3 import Connection

from game.engine.record import Game, Goal, Record
from game.engine.record_json import Checked
from game.engine.replay import final_state, totals_of
from game.engine.scoring import result_of
from game.storage.rows import pack_record, pack_standings, rule_set_id, unpack_standings
from game.storage.standings import Standing, standings_of
from game.storage.tallies import Counted, count_game, uncount_game


def store_games(db: Connection, record: Record, played: int, first: int = 0) -> None:
    """Add the match's finished games from index `first` on, and take out those since undone.

    A game is known by its fingerprint, so it counts once whichever match or file it comes in.
    """
    stored = db.execute(
        "SELECT id, number, deal, fingerprint, notes FROM games WHERE match = ? AND number >= ?"
        " ORDER BY id DESC",
        (record.id, first),
    ).fetchall()
    for game_id, number, deal, fingerprint, notes in stored:
        if number < len(record.games):
            game = record.games[number]
            changed = (fingerprint, notes) != (_fingerprint(record, game), _notes(game))
            undone = changed and deal == _deal(game)
        else:
            # An undo marks its game. Without the mark this is only an older copy of the match.
            undone = any(game.assisted for game in record.games[-1:])
        if undone:
            _remove(db, game_id)
    for number in range(first, len(record.games)):
        _add_if_finished(db, record, number, played)


def store_unfinished(db: Connection, match: Checked, played: int) -> None:
    record = match.record
    columns = (len(record.games), pack_standings(match_standings(match)), pack_record(record))
    db.execute(
        "REPLACE INTO unfinished VALUES (?, ?, ?, ?, ?, ?)",
        (record.id, played, rule_set_id(db, record.rules), *columns),
    )


def forget_unfinished(db: Connection, match_id: str) -> None:
    db.execute("DELETE FROM unfinished WHERE match = ?", (match_id,))


def match_standings(match: Checked) -> tuple[Standing, ...]:
    totals = totals_of(match.results, len(match.record.seats))
    return tuple(
        Standing(seat, 0, total) for seat, total in zip(match.record.seats, totals, strict=True)
    )


def can_go_on(match: Checked) -> bool:
    if not match.results:
        return False
    finished = sum(result is not None for result in match.results)
    totals = totals_of(match.results, len(match.record.seats))
    return match.results[-1] is None or not match.record.goal.reached(finished, totals)


def _add_if_finished(db: Connection, record: Record, number: int, played: int) -> None:
    game = record.games[number]
    fingerprint = _fingerprint(record, game)
    if db.execute("SELECT 1 FROM games WHERE fingerprint = ?", (fingerprint,)).fetchone():
        return
    state = final_state(record.rules, game)
    result = result_of(state)
    if result is None:
        return
    rule_set = rule_set_id(db, record.rules)
    identity = (fingerprint, record.id, number, _deal(game), _notes(game))
    db.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*identity, played, rule_set, game.assisted, not record.seats[result.winner].bot),
    )
    (game_id,) = db.execute("SELECT last_insert_rowid()").fetchone()
    standings = standings_of(record.seats, game, state, result)
    alone = record._replace(games=(game,), goal=Goal(), id="")
    db.execute(
        "INSERT INTO records VALUES (?, ?, ?)",
        (game_id, pack_standings(standings), pack_record(alone)),
    )
    count_game(db, Counted(game_id, rule_set, game.assisted, standings))


def _remove(db: Connection, game_id: int) -> None:
    for rule_set, assisted, standings in db.execute(
        "SELECT rule_set, assisted, standings FROM games JOIN records ON game = id WHERE id = ?",
        (game_id,),
    ).fetchall():
        uncount_game(db, Counted(game_id, rule_set, assisted, unpack_standings(standings)))
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    db.execute("DELETE FROM records WHERE game = ?", (game_id,))


def _fingerprint(record: Record, game: Game) -> bytes:
    """Stored for good, so it names its parts: a new rule option must not alter it."""
    players = [seat.bot or seat.profile or seat.name for seat in record.seats]
    moves = [(move.seat, move.kind, move.cards, move.last) for move in game.moves]
    return _digest([record.rules.scoring, players, _deal(game).hex(), moves])


def _deal(game: Game) -> bytes:
    return _digest([game.hands, game.leader, game.salt])


def _notes(game: Game) -> str:
    """What may still be added to a game after its last move."""
    return json.dumps([game.assisted, game.luck])


def _digest(value: object) -> bytes:
    return blake2b(json.dumps(value).encode(), digest_size=12).digest()
