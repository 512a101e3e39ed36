"""Bringing the database into line with a match. Doing it twice changes nothing."""

import json
import math
from contextlib import suppress
from hashlib import blake2b
from sqlite3 import Connection
from typing import TypeVar

from game.engine.record import Game, Record
from game.engine.record_json import Checked
from game.engine.replay import final_state
from game.engine.scoring import Result
from game.storage.database import (
    Damage,
    Work,
    pack_record,
    pack_standings,
    rule_set_id,
    unpack_record,
)
from game.storage.ratings import rate_again, unrated
from game.storage.standings import (
    Standing,
    outcome_of,
    player_of,
    saw_their_cards,
    standings_if_lost,
)
from game.storage.tallies import count_some, remove_game, rerun, uncounted

T = TypeVar("T")
BATCH = 200
"""Games that are counted in one transaction: about a quarter of a second's work."""

Reach = tuple[int, float]
"""How far a match has got: the games dealt, and the last one's moves, or infinity if it is over."""


def reach_of(record: Record, over: bool = False) -> Reach:
    moves = len(record.games[-1].moves) if record.games else math.inf
    return record.games_dealt, math.inf if over else moves


def is_behind(db: Connection, match: Checked, saved: int, held: Reach = (0, 0)) -> bool:
    """Whether another copy of the game took this match further than this one ever `held` it."""
    record = match.record
    held = max(held, reach_of(record, any(match.results[-1:])))
    if (games_stored(db, record.id), math.inf) > held:
        return True
    for games, played, column in db.execute(
        "SELECT games, played, record FROM unfinished WHERE match = ?", (record.id,)
    ):
        # An undo marks its game, and leaves the match shorter than it was when it was shelved.
        undone = any(game.assisted for game in record.games[-1:]) and saved >= played
        if games != held[0] or undone or held[1] == math.inf:
            return bool(games > held[0])
        return reach_of(unpack_record(column)) > held
    return False


def games_stored(db: Connection, match_id: str) -> int:
    query = "SELECT max(number) + 1 FROM games WHERE match = ?"
    return db.execute(query, (match_id,)).fetchone()[0] or 0


def games_of(match: Checked) -> list[tuple[Record, Result | None]]:
    """Each game of each sitting as a record of its own, with its result."""
    rules, occasion = match.record.rules, match.record.occasion
    return [
        (Record(rules, seats, (game,), occasion=occasion), result)
        for seats, games, results in match.sittings
        for game, result in zip(games, results, strict=True)
    ]


def store_match(
    db: Connection,
    match: Checked,
    saved: int,
    *,
    shelve: bool = False,
    replaced: bool = False,
    first: int = 0,
    trusted: int = 0,
    held: Reach = (0, 0),
) -> None:
    """Add the finished games from index `first` on, and take out those since undone.

    A game is known by its fingerprint, so it counts once whichever match or file it comes in.
    The first `trusted` games are as this program wrote them, so those stored need no comparing.
    """
    record, games = match.record, games_of(match)
    first = max(first, min(trusted, games_stored(db, record.id) - 1))
    behind = is_behind(db, match, saved, held)
    prints = {n: _fingerprint(games[n][0]) for n in range(first, len(games))}
    stored = db.execute(
        "SELECT id, number, deal, fingerprint, notes FROM games WHERE match = ? AND number >= ?"
        " ORDER BY id DESC",
        (record.id, first),
    ).fetchall()
    for game_id, number, deal, fingerprint, notes in () if behind else stored:
        if number < len(games):
            (game,) = games[number][0].games
            undone = (fingerprint, notes) != (prints[number], _notes(game)) and deal == _deal(game)
        else:
            undone = any(game.assisted for game in record.games[-1:])
        if undone:
            remove_game(db, game_id)
    for number, fingerprint in prints.items():
        alone, result = games[number]
        known = db.execute("SELECT 1 FROM games WHERE fingerprint = ?", (fingerprint,)).fetchone()
        if result and not known:
            _add(db, alone, (fingerprint, record.id, number, saved))
    if behind:
        return
    forget_unfinished(db, record.id)
    if replaced and match.results and not match.results[-1]:
        _abandon(db, record, math.inf)
    if shelve and _can_go_on(match):
        columns = record.games_dealt, pack_standings(match_standings(match)), pack_record(record)
        db.execute(
            "INSERT INTO unfinished VALUES (?, ?, ?, ?, ?, ?, 1)",
            (record.id, saved, rule_set_id(db, record.rules), *columns),
        )


def forget_unfinished(db: Connection, match_id: str) -> None:
    db.execute("DELETE FROM unfinished WHERE match = ?", (match_id,))


def match_standings(match: Checked) -> tuple[Standing, ...]:
    """Those at the table now, with their totals."""
    sheet = match.sheet
    totals = sheet.totals
    return tuple(Standing(sheet.players[player], 0, totals[player]) for player in sheet.seated)


def _can_go_on(match: Checked) -> bool:
    if not match.results:
        return False
    sheet = match.sheet
    return not match.results[-1] or not match.record.goal.reached(len(sheet.rows), sheet.totals)


def _add(db: Connection, alone: Record, label: tuple[bytes, str, int, int]) -> None:
    game = alone.games[0]._replace(held=())
    standings, deal = outcome_of(alone).standings, _deal(game._replace(hands=game.dealt))
    won = any(seat.place == 1 and not seat.seat.bot for seat in standings)
    game_id = db.execute(
        "INSERT INTO games (fingerprint, match, number, played, deal, notes, rule_set, assisted,"
        " won) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*label, _deal(game), _notes(game), rule_set_id(db, alone.rules), game.assisted, won),
    ).lastrowid
    columns = pack_standings(standings), pack_record(alone.with_last_game(game))
    db.execute("INSERT INTO records VALUES (?, ?, ?)", (game_id, *columns))
    for player, assisted, after in db.execute(
        "SELECT player, assisted, after FROM abandoned WHERE deal = ?", (deal,)
    ).fetchall():
        if player in map(player_of, alone.seats):
            db.execute("DELETE FROM abandoned WHERE deal = ? AND player = ?", (deal, player))
            rerun(db, player, assisted, after + 1)
            rate_again(db, after)


def _abandon(db: Connection, record: Record, when: float) -> None:
    """Hold the record's last game against its people, until they finish it."""
    game, latest = record.games[-1], "SELECT id FROM games WHERE played <= ? ORDER BY id DESC"
    (after,) = db.execute(f"{latest} LIMIT 1", (when,)).fetchone() or (0,)
    for player in saw_their_cards(record.seats, game):
        row = _deal(game._replace(hands=game.dealt)), player, game.assisted, after
        lost = rule_set_id(db, record.rules), pack_standings(standings_if_lost(record, player))
        db.execute("INSERT OR IGNORE INTO abandoned VALUES (?, ?, ?, ?, ?, ?)", (*row, *lost))
        rerun(db, player, game.assisted, after + 1)
        rate_again(db, after)


def share_counted(db: Connection) -> float:
    """1 once statistics take in everything that is stored."""
    (latest,) = db.execute("SELECT max(id) FROM games").fetchone()
    if db.execute("SELECT 1 FROM unfinished WHERE NOT counted").fetchone():
        return 0
    return max(0, 1 - max(uncounted(db), unrated(db)) / (latest or 1))


def if_counted(db: Connection, ask: Work[T]) -> list[T]:
    """The answer, or none while there are games to be counted."""
    return [ask(db)] if share_counted(db) == 1 else []


def count_latest(db: Connection) -> None:
    """A long backlog is left until someone asks, so that it never slows the table."""
    if 0 < uncounted(db) <= BATCH or (unrated(db) and not uncounted(db)):
        count_some(db, BATCH)


def count_more(db: Connection) -> float:
    """First come the matches that were shelved before abandoned games were counted."""
    shelved = db.execute(
        "SELECT match, played, games, record FROM unfinished WHERE NOT counted LIMIT 10"
    ).fetchall()
    for match, played, games, column in shelved:
        if games > games_stored(db, match):
            with suppress(ValueError, Damage):
                record = unpack_record(column, trusted=games)
                if not final_state(record.rules, record.games[-1]).over:
                    _abandon(db, record, played)
        db.execute("UPDATE unfinished SET counted = 1 WHERE match = ?", (match,))
    if not shelved:
        count_some(db, BATCH)
    return share_counted(db)


def _fingerprint(alone: Record) -> bytes:
    """Stored for good, so it names its parts: a new rule option must not alter it."""
    (game,) = alone.games
    players = [seat.bot or seat.profile or seat.name for seat in alone.seats]
    moves = [(move.seat, move.kind, move.cards, move.last) for move in game.moves]
    return _digest([alone.rules.scoring, players, _deal(game).hex(), moves])


def _deal(game: Game) -> bytes:
    return _digest([game.hands, game.leader, game.salt])


def _notes(game: Game) -> str:
    """What may still be added to a game after its last move."""
    return json.dumps([game.assisted, game.luck])


def _digest(value: object) -> bytes:
    return blake2b(json.dumps(value).encode(), digest_size=12).digest()
