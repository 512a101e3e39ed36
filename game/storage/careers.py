"""Where one person stands: their rating, their achievements and what their last game brought."""

import time
from collections.abc import Mapping
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.standing.achievements import Achievement, achievements
from game.standing.rating import RANKS, Rating
from game.standing.weak_spots import FEWEST_GAMES
from game.storage.document import Fields, field
from game.storage.folder import DataFolder
from game.storage.index import Index
from game.storage.journey import JourneyLog
from game.storage.matches import GameKey
from game.storage.notices import Subject
from game.storage.profiles import PerPerson, Profiles
from game.storage.ratings import RatingChange, latest_rating, recent_changes
from game.storage.statistics import DUELS, Tally

_RECENT = 2 * FEWEST_GAMES  # with some to spare, since not every game counts towards weak spots
_UNAIDED = """SELECT other, count(*), sum(lead > 0), sum(lead < 0), 0 FROM duels
WHERE player = ?1 AND is_character = 1 AND other IN ({}) AND game IN (
    SELECT game FROM results WHERE player = ?1 AND earns ORDER BY played DESC LIMIT 100
) GROUP BY other"""  # Naming the characters lets the key find each duel, without a scan.


class Earned(NamedTuple):
    played: float  # seconds since 1970
    game: GameKey


class Latest(NamedTuple):
    """The person's last finished game, and what it brought."""

    match: str
    number: int  # in its match, from 1
    change: RatingChange | None
    earned: tuple[str, ...]
    before_match: Rating
    new_rank: int | None


class Career(NamedTuple):
    rating: Rating | None = None
    steps: Mapping[str, int] = {}  # towards each achievement that is not yet earned
    earned: Mapping[str, Earned] = {}
    against: Mapping[str, Tally] = {}  # each character
    latest: Latest | None = None
    recent: Mapping[int, GameKey] = {}  # the last few games by their checksums, newest first
    unfinished: tuple[str, ...] = ()  # the matches whose rated game counts as a loss until it ends
    changes: Mapping[GameKey, RatingChange] = {}  # from the last few rated games
    unaided: Mapping[str, Tally] = {}  # against each character, in the latest games without help


class Badges(PerPerson[Mapping[str, Earned]]):
    """Achievements stay earned, even when a merge puts a loss into the streak that earned one."""

    name, subject, nothing = "achievements.json", Subject.PROGRESS, dict[str, Earned]()

    def add(self, person: str, earned: Mapping[str, Earned]) -> None:
        if earned.keys() - self.of(person).keys():
            self.edit(person, lambda kept: self.combined(kept, earned))

    def combined(
        self, ours: Mapping[str, Earned], theirs: Mapping[str, Earned]
    ) -> Mapping[str, Earned]:
        return {**theirs, **ours}

    def parse(self, fields: Fields) -> dict[str, Mapping[str, Earned]]:
        def earned(entry: object) -> Earned:
            game = GameKey(field(entry, "match", str), field(entry, "number", int))
            return Earned(min(max(0, field(entry, "played", float)), 2**33), game)

        players = field(fields, "players", dict, {})
        return {
            person: {name: earned(entry) for name, entry in field(players, person, dict).items()}
            for person in players
        }

    def dump(self, value: dict[str, Mapping[str, Earned]]) -> Fields:
        return {
            "players": {
                person: {name: {"played": e.played} | e.game._asdict() for name, e in own.items()}
                for person, own in value.items()
            }
        }


class Careers:
    def __init__(
        self, folder: DataFolder, index: Index, profiles: Profiles, journey: JourneyLog
    ) -> None:
        self.badges = Badges(folder, profiles)
        self._folder, self._index, self._journey = folder, index, journey
        self._known: dict[str, tuple[int, Career | None]] = {}
        self._reads = 0

    def of(self, player: str) -> Career | None:
        """As last read, without waiting. The index catches up for as long as someone asks."""
        _revision, career = self._known.setdefault(player, (-1, None))
        self.follow()
        return career

    def follow(self) -> int:
        """Have any that is out of date read in the background, and say how many have been read."""
        self._folder.wait(0)
        revisions = {revision for revision, _career in list(self._known.values())}
        if revisions - {self._index.revision} or not self._index.is_ready:
            self._folder.later(self._refresh)
        return self._reads

    def read(self, player: str) -> Career:
        revision, career = self._known.get(player, (-1, None))
        if career is None or revision != self._index.revision:
            revision, kept = self._index.revision, self.badges.of(player)
            won = self._journey.first_wins(player)
            career = self._index.ask(partial(_career, player=player, kept=kept, won=won), Career())
            self.badges.add(player, career.earned)
            self._known[player] = revision, career
            self._reads += 1
        return career

    def _refresh(self) -> None:
        """A move that is saved meanwhile must not leave someone who asked once with no answer."""
        for player in list(self._known) if self._index.catch_up() else ():
            self.read(player)


def _career(
    db: Connection, player: str, kept: Mapping[str, Earned], won: Mapping[str, str]
) -> Career:
    steps = dict[str, int]()
    earned = {name: _where_it_is(db, kept[name]) for name in achievements() if name in kept}
    for name, achievement in achievements().items():
        if name not in earned and achievement.journey_match in won:
            earned[name] = _last_game(db, won[achievement.journey_match])
        elif name not in earned:
            games = _steps(db, player, achievement)
            if len(games) < achievement.times:
                steps[name] = len(games)
            else:
                query = "SELECT played, match, number FROM games WHERE id = ?"
                played, *key = db.execute(query, (games[-1],)).fetchone()
                earned[name] = Earned(played, GameKey(*key))
    against = {key: Tally(*row) for key, *row in db.execute(DUELS, (player, False, True))}
    recent = db.execute(
        "SELECT fingerprint, match, number FROM results JOIN games ON id = game"
        " WHERE player = ? AND finished ORDER BY results.played DESC LIMIT ?",
        (player, _RECENT),
    ).fetchall()
    games_by_checksum = {int(row[0][:8], 16): GameKey(*row[1:3]) for row in recent}
    changes, last = recent_changes(db, player), GameKey(*recent[0][1:3]) if recent else None
    latest = last and _latest(db, player, last, changes.get(last), earned)
    rating = latest_rating(db, player)
    rated, unfinished = rating if rating.games else None, _unfinished(db, player)
    duels = db.execute(_UNAIDED.format(", ".join("?" * len(against))), (player, *against))
    unaided = {key: Tally(*row) for key, *row in duels}
    return Career(
        rated, steps, earned, against, latest, games_by_checksum, unfinished, changes, unaided
    )


def _where_it_is(db: Connection, earned: Earned) -> Earned:
    """A restore that parts two copies of a match moves some games, and their times go with them."""
    query = "SELECT match, number FROM games WHERE listed = 1 AND played = ?"
    games = [GameKey(*row) for row in db.execute(query, (earned.played,))]
    return earned._replace(game=games[0]) if len(games) == 1 else earned


def _unfinished(db: Connection, player: str) -> tuple[str, ...]:
    query = (
        "SELECT match FROM unfinished CROSS JOIN games USING (match) CROSS JOIN results"
        " WHERE unfinished.rated AND in_play AND player = ? AND results.played = games.played"
        " AND game = id AND NOT finished ORDER BY unfinished.played DESC"
    )
    return tuple(row[0] for row in db.execute(query, (player,)))


def _last_game(db: Connection, match: str) -> Earned:
    """The journey remembers a win even if the match's file is gone."""
    query = "SELECT played, number FROM games WHERE match = ? AND listed ORDER BY number DESC"
    played, number = db.execute(query, (match,)).fetchone() or (time.time(), 1)
    return Earned(played, GameKey(match, number))


def _steps(db: Connection, player: str, achievement: Achievement) -> list[int]:
    """The games that count towards it, in order, up to the one that earns it."""
    if not achievement.in_a_row:
        query = (
            "SELECT game, min(played) FROM steps WHERE player = ? AND achievement = ?"
            " GROUP BY step ORDER BY 2 LIMIT ?"
        )
        return [row[0] for row in db.execute(query, (player, achievement.id, achievement.times))]
    run: list[int] = []
    query = "SELECT game, won FROM results WHERE player = ? AND (earns OR NOT won) ORDER BY played"
    for game, won in db.execute(query, (player,)):
        run = [*run, game] if won else []
        if len(run) == achievement.times:
            break
    return run


def _latest(
    db: Connection,
    player: str,
    game: GameKey,
    change: RatingChange | None,
    earned: Mapping[str, Earned],
) -> Latest:
    query = "SELECT min(ifnull(left_at, played)) FROM games WHERE match = ?"
    (began,) = db.execute(query, game[:1]).fetchone()
    new_rank = change.after.rank if change else None
    if change and new_rank is not None:  # Only the first crossing of a boundary is celebrated.
        lowest, fewest = RANKS[new_rank]
        query = "SELECT 1 FROM ratings WHERE player = ? AND games >= ? AND games < ? AND value >= ?"
        if db.execute(query, (player, fewest, change.after.games, lowest - 0.5)).fetchone():
            new_rank = None
    fresh = tuple(name for name, each in earned.items() if each.game == game)
    return Latest(*game, change, fresh, latest_rating(db, player, began), new_rank)
