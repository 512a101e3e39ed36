"""The index's tables, and the rows that one match adds to them."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from math import exp
from sqlite3 import Connection
from typing import Any

from game.characters import bot_rating, level_shown
from game.engine.record import Record, Seat, Sitting, Stakes
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.score_sheet import ScoreSheet, score_sheet
from game.engine.scoring import Result
from game.standing.achievements import FEWEST_CARDS, achievements
from game.standing.deeds import deeds_of
from game.standing.rating import PER_POINT, Rating
from game.storage.match_file import Forfeit, KeptGame, MatchFile, Stamp, digest
from game.storage.standings import (
    Fact,
    Outcome,
    Standing,
    ending_of,
    outcome_of,
    player_of,
    points_if_left,
)

PEOPLE = "people"  # the level of an opponent who is not a bot

# `games` also has a row for each person in a rated game that is unfinished, and one for each copy
# of a game that is in two files. Neither is `listed`. `people` and `winners` are JSON lists.
# A finished game that had been left has the time of that, and each person's `points_if_left`.
_LISTED = "played, rules, rated, assisted, people, winners, standings"
SCHEMA = f"""
CREATE TABLE state (made_with, rate_from);
CREATE TABLE files (name PRIMARY KEY, version) WITHOUT ROWID;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, match, number, version, fingerprint, listed, ratings, {_LISTED},
    left_at, left_points
);
CREATE INDEX games_by_match ON games (match);
CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE listed;
CREATE INDEX games_by_time ON games (listed, played);
CREATE INDEX games_to_rate ON games (played) WHERE ratings IS NOT NULL;
CREATE TABLE matches (match PRIMARY KEY, games, last, {_LISTED});
CREATE INDEX matches_by_time ON matches (played);
CREATE INDEX matches_by_rules ON matches (rules, played);
CREATE TABLE unfinished (match PRIMARY KEY, played, number, rules, rated, in_play, standings);
CREATE TABLE results (
    player, played, game, rated, finished, won, earns, points, ahead, luck, ending, seats, rules,
    levels, edge, {", ".join(fact.name for fact in Fact)},
    PRIMARY KEY (player, played, game)
) WITHOUT ROWID;
CREATE TABLE duels (
    player, is_character, other, game, rated, lead, PRIMARY KEY (player, is_character, other, game)
) WITHOUT ROWID;
CREATE TABLE steps (
    player, achievement, step, game, played, PRIMARY KEY (player, achievement, step, game)
) WITHOUT ROWID;
CREATE TABLE ratings (
    player, games, played, game, value, deviation, was, was_deviation, replaces_loss,
    PRIMARY KEY (player, games, played)
) WITHOUT ROWID;
CREATE INDEX ratings_by_time ON ratings (played)
"""

code_of, rules_of = cache(rules_to_code), cache(rules_from_code)


def unpack_standings(column: str) -> tuple[Standing, ...]:
    return tuple(
        Standing._make(Seat(*part) if isinstance(part, list) else part for part in entry)
        for entry in json.loads(column)
    )


def index_match(db: Connection, match: MatchFile) -> int:
    """Bring a match's rows into line with its file. Only games that changed are replayed."""
    record, games = match.record, match.games
    versions = [
        f"{number} {stamp[:2]} {len(game.moves)} {game.luck} {game.assisted} {record.stakes}"
        f" {len(stamp.field)}"
        for number, (_seats, game, stamp) in enumerate(games, 1)
    ]
    kept, wanted = set(), set(versions)
    query = "SELECT id, version, fingerprint FROM games WHERE match = ?"
    for game_id, version, fingerprint in db.execute(query, (record.id,)).fetchall():
        if fingerprint and version in wanted:
            kept.add(version)
        else:
            _uncount(db, game_id)
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    in_play = False
    for number, (game, version) in enumerate(zip(games, versions, strict=True), 1):
        outcome = None if version in kept else outcome_of(match.alone(game))
        in_play = version not in kept and not outcome
        if outcome:
            _add_game(db, match, game, outcome, {"number": number, "version": version})
    # Two people who left one game together may since have been merged.
    held = {player_of(record.seats[each.seat]) or each.seat: each for each in match.forfeits}
    for forfeit in held.values() or (_forfeits(match, games[-1]) if in_play else ()):
        _add_forfeit(db, record, forfeit)
    sheet = _sum_up(db, record.id, record.seats)
    db.execute("DELETE FROM unfinished WHERE match = ?", (record.id,))
    totals = sheet.totals
    if games and not match.closed and (in_play or not record.goal.reached(len(sheet.rows), totals)):
        standings = [Standing(sheet.players[n], 0, totals[n]) for n in sheet.seated]
        rated = record.stakes is Stakes.RATED
        row = match.saved, len(games), code_of(record.rules), rated, in_play, json.dumps(standings)
        db.execute("INSERT INTO unfinished VALUES (?, ?, ?, ?, ?, ?, ?)", (record.id, *row))
        if not rated:  # One from version 2 began with rated games, and goes on as a casual one.
            db.execute("UPDATE matches SET rated = 0 WHERE match = ?", (record.id,))
    return len(games) - len(kept)


def _level(seat: Seat) -> str:
    return level_shown(seat) if seat.bot else PEOPLE


def _insert(db: Connection, table: str, **row: object) -> int:
    marks = ", ".join("?" * len(row))
    query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(query, tuple(row.values())).lastrowid or 0


def _people(standings: Sequence[Standing]) -> dict[str, Standing]:
    """Someone who holds two seats counts once, for the first."""
    return {seat.player: seat for seat in reversed(standings) if seat.player}


def _edge(others: Sequence[Seat]) -> int:
    """How far above 50 an ordinary player's `ahead` would be, from how weak these opponents are."""
    ordinary = Rating().value
    gaps = [(bot_rating(other) or ordinary) - ordinary for other in others]
    return round(sum(100 / (1 + exp(PER_POINT * gap)) for gap in gaps) / len(gaps) - 50)


def _who(standings: Sequence[Standing]) -> dict[str, str]:
    people = _people(standings)
    return {
        "people": json.dumps(list(people)),
        "winners": json.dumps([player for player, me in people.items() if me.place == 1]),
        "standings": json.dumps(standings, separators=(",", ":")),
    }


def _rated_against(stamp: Stamp) -> str:
    field = [(game.rating, game.points) for game in stamp.field]
    return json.dumps((stamp.ratings, stamp.carried, field, stamp.terms, stamp.members))


def _rate_again(db: Connection, played: float) -> None:
    db.execute("UPDATE state SET rate_from = min(ifnull(rate_from, ?1), ?1)", (played,))


def _add_game(
    db: Connection, match: MatchFile, kept: KeptGame, outcome: Outcome, row: dict[str, Any]
) -> None:
    """A game that is in two files counts once, where it was played first."""
    record, (seats, game, stamp), standings = match.record, kept, outcome.standings
    played, ratings = stamp.played, stamp.ratings
    players = [seat.bot or player_of(seat) for seat in seats]
    fingerprint = digest((record.rules.scoring, players, game.hands, game.salt, game.moves), 7)
    twin = db.execute(
        "SELECT id, played, match FROM games WHERE fingerprint = ? AND listed", (fingerprint,)
    ).fetchone()
    listed = not twin or (played, record.id) < twin[1:]
    if twin and listed:
        _uncount(db, twin[0])
        _sum_up(db, twin[2], ())
    shared: dict[str, Any] = {
        "played": played,
        "rules": code_of(record.rules),
        "rated": bool(ratings),
    }
    moves_ratings = listed and ratings and outcome.end.instant_win is None
    row |= {
        "match": record.id,
        "fingerprint": fingerprint,
        "listed": listed,
        "assisted": game.assisted,
    }
    row |= {"ratings": _rated_against(stamp) if moves_ratings else None}
    if moves_ratings and stamp.left and stamp.left.played < played:
        then = kept._replace(game=game._replace(moves=game.moves[: stamp.left.moves]))
        points = {player_of(seats[each.seat]): each.points for each in _forfeits(match, then)}
        row |= {"left_at": stamp.left.played, "left_points": json.dumps(points)}
    game_id = _insert(db, "games", **row, **shared, **_who(standings))
    if not listed:
        return
    if moves_ratings:
        _rate_again(db, row.get("left_at", played))
    dealt = min(hand.bit_count() for hand in game.hands) >= FEWEST_CARDS
    earns = dealt and not game.assisted and record.stakes is not Stakes.OPENED
    for player, me in _people(standings).items():
        seat, others = standings.index(me), [other for other in standings if other is not me]
        leads = [(other.place > me.place) - (other.place < me.place) for other in others]
        _insert(
            db,
            "results",
            **shared | {fact.name: outcome.facts[seat][fact] for fact in Fact},
            player=player,
            game=game_id,
            finished=True,
            earns=earns,
            won=me.place == 1,
            points=me.points,
            ending=ending_of(me),
            seats=len(seats),
            ahead=round(50 + 50 * sum(leads) / len(leads)),  # a per cent, with ties as half
            luck=game.luck[seat] if game.luck else None,
            edge=_edge([other.seat for other in others]),
            levels=" ".join(sorted({_level(other.seat) for other in others})),
        )
        duels = [
            (player, bool(other.seat.bot), key, game_id, bool(ratings), lead)
            for other, lead in zip(others, leads, strict=True)
            if (key := other.player or other.seat.character) and key != player
        ]
        db.executemany("INSERT OR IGNORE INTO duels VALUES (?, ?, ?, ?, ?, ?)", duels)
        if earns:
            deeds = deeds_of(match.alone(kept), outcome.end, outcome.story, seat)
            steps = [
                (player, name, step, game_id, played)
                for name, achievement in achievements().items()
                for step in achievement.steps_in(deeds, game_id)
            ]
            db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", steps)


def _forfeits(match: MatchFile, kept: KeptGame) -> Iterator[Forfeit]:
    """A rated game counts against everyone in it from the deal until its end."""
    stamp = kept.stamp._replace(played=(kept.stamp.left or kept.stamp).played)
    for seat, player in enumerate(map(player_of, kept.seats)):
        if kept.stamp.ratings and player and player not in map(player_of, kept.seats[:seat]):
            yield Forfeit(seat, points_if_left(match.alone(kept), seat), kept.game.luck, stamp)


def _add_forfeit(db: Connection, record: Record, forfeit: Forfeit) -> None:
    player, (played, ratings, *_) = player_of(record.seats[forfeit.seat]), forfeit.stamp
    standings = [
        Standing(seat, 0, forfeit.points[n], forfeit.luck[n] / 100 if forfeit.luck else None)
        for n, seat in enumerate(record.seats)
    ]
    shared = {"played": played, "rules": code_of(record.rules), "rated": bool(ratings)}
    row = {
        "match": record.id,
        "listed": False,
        "ratings": _rated_against(forfeit.stamp._replace(field=())) if ratings else None,
    }
    game_id = _insert(
        db, "games", **row | shared | _who(standings) | {"people": json.dumps([player])}
    )
    if player and ratings:  # Version 2 also held games with help against people. Those are casual.
        _insert(db, "results", **shared, player=player, game=game_id, finished=0, won=0, earns=0)
    _rate_again(db, played)


def _uncount(db: Connection, game_id: int) -> None:
    query = "SELECT played, people, listed, left_at FROM games WHERE id = ?"
    played, people, listed, left_at = db.execute(query, (game_id,)).fetchone()
    for player in json.loads(people):
        query = "DELETE FROM results WHERE player = ? AND played = ? AND game = ?"
        db.execute(query, (player, played, game_id))
        for table in ("duels", "steps") if listed else ():
            db.execute(f"DELETE FROM {table} WHERE player = ? AND game = ?", (player, game_id))
    db.execute("UPDATE games SET listed = 0, ratings = NULL WHERE id = ?", (game_id,))
    _rate_again(db, played if left_at is None else left_at)


def _sum_up(db: Connection, match: str, seats_now: tuple[Seat, ...]) -> ScoreSheet:
    """Work out a match's row again. Its points stay with a seat's own player, whoever stood in."""
    db.execute("DELETE FROM matches WHERE match = ?", (match,))
    rows = db.execute(
        "SELECT standings, listed, number, played, rules, rated, assisted FROM games"
        " WHERE match = ? AND fingerprint IS NOT NULL ORDER BY number",
        (match,),
    ).fetchall()
    games = [unpack_standings(row[0]) for row in rows]
    sittings = [
        Sitting(
            tuple(seat.stood_in_for or seat.seat for seat in game),
            (),
            (Result(0, (), tuple(seat.points for seat in game), ()),),
        )
        for game in games
    ]
    if listed := [row[2:] for row in rows if row[1]]:
        sheet, names = score_sheet(sittings), ("last", "played", "rules", "rated", "assisted")
        standings = tuple(map(Standing, sheet.players, sheet.places, sheet.totals))
        greatest = dict(zip(names, map(max, zip(*listed, strict=True)), strict=True))
        greatest["rated"] = all(row[3] for row in listed)
        who = _who(games[0] if len(games) == 1 else standings)
        _insert(db, "matches", match=match, games=len(listed), **greatest, **who)
    return score_sheet([*sittings, Sitting(seats_now, (), ())])
