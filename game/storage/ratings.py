"""Every person's rating after each game, worked out from the stored games in order.

A game's step is twice its id, and a game that was abandoned after it takes the odd step that
follows. `counted.rated` is the first step that is still to be rated. People are rated against one
another, so a change to the past sends it back, and everyone is rated again from there.
"""

from collections.abc import Sequence
from sqlite3 import Connection

from game.characters import bot_rating
from game.engine.rules import Rules
from game.standing.rating import RANKS, Entrant, Rating, rated
from game.storage.database import rule_sets, unpack_standings
from game.storage.standings import Fact, Standing

_GAMES = f"""
SELECT 2 * id, '', rule_set, standings FROM games JOIN records ON game = id
WHERE id BETWEEN ? AND ? AND NOT assisted
AND NOT EXISTS (SELECT 1 FROM facts WHERE facts.game = id AND fact = '{Fact.UNPLAYED}')
"""
_ABANDONED = """
SELECT 2 * after + 1, player, rule_set, standings FROM abandoned
WHERE after BETWEEN ? AND ? AND NOT assisted
"""


def unrated(db: Connection) -> int:
    """About how many counted games are waiting to be rated."""
    return int(db.execute("SELECT max(0, game + 1 - rated / 2) FROM counted").fetchone()[0])


def rate_again(db: Connection, game_id: int) -> None:
    """From that game on, with whatever was abandoned after it."""
    db.execute("UPDATE counted SET rated = min(rated, ?)", (2 * game_id,))


def rate_some(db: Connection, most: int) -> None:
    counted, step = db.execute("SELECT game, rated FROM counted").fetchone()
    span = step // 2, min(counted, step // 2 + most)
    db.execute("DELETE FROM ratings WHERE step >= ?", (step,))
    waiting = [*db.execute(_GAMES, span), *db.execute(_ABANDONED, span)]
    known, rules = dict[str, Rating](), rule_sets(db)
    for step, quitter, kind, column in sorted(waiting):
        seats = unpack_standings(column)
        for player in filter(None, (seat.player for seat in seats)):
            known[player] = known.get(player) or latest_rating(db, player)
        for player, rating in _after(seats, rules[kind], known).items():
            if quitter in ("", player):
                known[player] = rating
                row = player, rating.games, step, rating.value, rating.doubt
                db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?)", row)
    db.execute("UPDATE counted SET rated = ?", (2 * span[1] + 2,))


def latest_rating(db: Connection, player: str, before: int = 2**62) -> Rating:
    """After fewer than `before` of their rated games."""
    query = "SELECT value, doubt, games FROM ratings WHERE player = ? AND games < ?"
    return Rating(*db.execute(f"{query} ORDER BY games DESC", (player, before)).fetchone() or ())


def change_in(db: Connection, player: str, game_id: int) -> tuple[Rating, Rating] | None:
    """Before that game and after it, unless it was not rated."""
    query = "SELECT value, doubt, games FROM ratings INDEXED BY ratings_by_step"
    row = db.execute(f"{query} WHERE step = ? AND player = ?", (2 * game_id, player)).fetchone()
    return (latest_rating(db, player, before=row[-1]), Rating(*row)) if row else None


def is_new_rank(db: Connection, player: str, rating: Rating) -> bool:
    """Whether they had never held it before, so that a boundary is celebrated only once."""
    if rating.rank is None:
        return False
    floor, games = RANKS[rating.rank]
    query = "SELECT 1 FROM ratings WHERE player = ? AND games >= ? AND games < ? AND value >= ?"
    return not db.execute(query, (player, games, rating.games, floor - 0.5)).fetchone()


def rating_before_match(db: Connection, player: str, match: str) -> Rating:
    (first,) = db.execute(
        "SELECT min(ratings.games) FROM games CROSS JOIN ratings INDEXED BY ratings_by_step"
        " ON step = 2 * id AND player = ? WHERE match = ?",
        (player, match),
    ).fetchone()
    return latest_rating(db, player, before=first or 0)


def _after(seats: Sequence[Standing], rules: Rules, known: dict[str, Rating]) -> dict[str, Rating]:
    """Someone who holds two seats is rated for the first, and not against themselves."""
    entrants = [Entrant(_rating_at(seat, known), seat.points, seat.luck) for seat in seats]
    found: dict[str, Rating] = {}
    for seat, me in zip(seats, entrants, strict=True):
        others = [e for s, e in zip(seats, entrants, strict=True) if s.player != seat.player]
        if seat.player and others:
            found.setdefault(seat.player, rated(me, others, rules))
    return found


def _rating_at(seat: Standing, known: dict[str, Rating]) -> Rating:
    fixed = bot_rating(seat.seat)
    return known.get(seat.player or "", Rating()) if fixed is None else Rating(fixed, 0)
