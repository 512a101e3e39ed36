"""Every person's rating after each rated game.

People are rated against one another, so a change to the past has everyone rated again from there.
"""

import json
from sqlite3 import Connection

from game.standing.rating import Entrant, Rating, rated
from game.storage.rows import rules_of, unpack_standings


def rate(db: Connection) -> None:
    (start,) = db.execute("SELECT rate_from FROM state").fetchone()
    db.execute("DELETE FROM ratings WHERE played >= ?", (start,))
    known: dict[str | None, Rating] = {None: Rating()}
    for game, played, rules, people, ratings, standings in db.execute(
        "SELECT id, played, rules, people, ratings, standings FROM games"
        " WHERE played >= ? AND ratings IS NOT NULL ORDER BY played, match, number, people",
        (start,),
    ):
        seats = unpack_standings(standings)
        players = [seat.player for seat in seats]
        known |= {key: latest_rating(db, key) for key in players if key and key not in known}
        bots, carried, field = json.loads(ratings)
        entrants = [
            Entrant(Rating(bot, 0) if seat.seat.bot else known[seat.player], seat.points, seat.luck)
            for seat, bot in zip(seats, bots, strict=True)
        ]
        members = [Entrant(Rating(rating, 0), points) for rating, points in field]
        for player in filter(None, json.loads(people)):
            # Someone who holds two seats is rated for the first, and not against themselves.
            seat, was = players.index(player), known[player]
            if others := [e for key, e in zip(players, entrants, strict=True) if key != player]:
                # A rating from version 2 stands, unless a merge has changed what came before it.
                kept = (
                    Rating(c[2], c[3], was.games + 1) for c in carried if c[:2] == [seat, was.value]
                )
                known[player] = now = next(kept, None) or rated(
                    entrants[seat], others, rules_of(rules), () if seat else members
                )
                row = player, now.games, played, game, now.value, now.deviation
                db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)", row)
    if start is not None:
        db.execute("UPDATE state SET rate_from = NULL")


def latest_rating(db: Connection, player: str, before: float = 2**62) -> Rating:
    """After their last rated game before that time."""
    query = "SELECT value, deviation, games FROM ratings WHERE player = ? AND +played < ?"
    return Rating(*db.execute(f"{query} ORDER BY games DESC", (player, before)).fetchone() or ())
