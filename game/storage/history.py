"""Looking up past games and matches, unfinished matches, players and their statistics."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.engine.record import Record, Seat
from game.engine.rules import Rules
from game.standing.rating import RANKS, Rating
from game.storage.careers import Career, Careers
from game.storage.folder import DataFolder
from game.storage.index import Index
from game.storage.journey import JourneyLog
from game.storage.matches import GameKey, Matches
from game.storage.profiles import Profiles
from game.storage.ratings import RatingChange, first_changes, unfinished_games
from game.storage.rows import code_of, rules_of, unpack_standings
from game.storage.standings import Standing
from game.storage.statistics import Statistics, spread

T = TypeVar("T")
CHART_SAMPLES = 120
_SHARED = "played, rules, rated, assisted, standings"
_PAGE = "ORDER BY played DESC, match, rowid DESC LIMIT {:d} OFFSET {:d}"


class Filter(NamedTuple):
    """What to list. None lets all through; with no `player`, any person's win is `won`."""

    player: str | None = None
    rules: Rules | None = None
    won: bool | None = None
    rated: bool | None = None


class PastGame(NamedTuple):
    id: GameKey
    played: int  # seconds since 1970
    number: int  # in its match, from 1
    rules: Rules
    assisted: bool
    standings: tuple[Standing, ...]
    rated: bool = False


class PastMatch(NamedTuple):
    """The finished games of a match, which may itself still be unfinished."""

    id: str
    played: int
    games: int
    rules: Rules
    assisted: bool  # Any of its games was.
    standings: tuple[Standing, ...]  # of everyone who sat at it, by their totals
    last_game: GameKey
    rated: bool = False  # All of them were.


class UnfinishedMatch(NamedTuple):
    id: str
    played: int
    number: int  # of the game it has reached
    rules: Rules
    standings: tuple[Standing, ...]  # with the match's totals
    rated: bool = False
    in_play: bool = False  # That game is itself unfinished.


class RatedGames(NamedTuple):
    """What became of someone's rated games."""

    counted: int
    """Those that the rating goes by, among them the ones that were left."""
    won_on_the_deal: int
    to_finish: int
    lost_for_good: int
    """They were left, and their matches are closed."""


class History:
    """Its answers are right while `is_ready`. One that finds damage is empty, and ends that."""

    def __init__(
        self, folder: DataFolder, matches: Matches, profiles: Profiles, journey: JourneyLog
    ) -> None:
        self.index = Index(folder, matches, profiles)
        self.careers = Careers(folder, self.index, profiles, journey)
        self._folder, self._matches = folder, matches

    @property
    def is_ready(self) -> bool:
        return self.index.is_ready

    def progress(self, patience: float = 0) -> float | None:
        """None once it is ready. Until then, each call has the background thread do a batch."""
        self._folder.wait(0)
        if not self.is_ready:
            self._folder.later(self.index.catch_up)
            self._folder.wait(patience)
        return None if self.is_ready else self.index.share_done

    def count(self, wanted: Filter) -> int:
        return sum(self._listed(int, "count(*) FROM games WHERE listed = 1", wanted))

    def games_begun(self, person: str) -> int:
        in_play = (match.standings for match in self.unfinished() if match.in_play)
        unfinished = sum(any(each.player == person for each in seats) for seats in in_play)
        return self.count(Filter(person)) + unfinished

    def games(self, wanted: Filter, offset: int = 0, limit: int = 50) -> list[PastGame]:
        """Newest first."""
        source = f"match, number, {_SHARED} FROM games WHERE listed = 1"
        return self._listed(_game, source, wanted, _PAGE.format(limit, offset))

    def games_in(self, match_id: str) -> list[PastGame]:
        """In the order of play."""
        query = f"SELECT match, number, {_SHARED} FROM games WHERE match = ? AND +listed"
        return self.index.rows(_game, f"{query} ORDER BY number", match_id)

    def count_matches(self, wanted: Filter) -> int:
        return sum(self._listed(int, "count(*) FROM matches WHERE 1", wanted))

    def matches(self, wanted: Filter, offset: int = 0, limit: int = 50) -> list[PastMatch]:
        """The latest to finish a game first."""
        source = f"last, match, games, {_SHARED} FROM matches WHERE 1"
        return self._listed(_match, source, wanted, _PAGE.format(limit, offset))

    def record_of(self, game_id: GameKey) -> Record | None:
        """A record of that game alone."""
        return self._matches.game(game_id)

    def unfinished(self) -> list[UnfinishedMatch]:
        """The current match first, and then the latest."""
        query = (
            "SELECT match, number, played, rules, rated, in_play, standings FROM unfinished"
            " ORDER BY match = ? DESC, played DESC, match"
        )
        return self.index.rows(_unfinished, query, self._matches.current_id)

    def players(self) -> dict[str, Seat]:
        """Everyone with a game, as they last sat, the latest to play first."""
        found: list[tuple[float, str, Seat]] = []
        # One step along the key for each player, rather than a scan of all their games.
        while following := self.index.rows(
            _as_they_sat,
            "SELECT results.played, player, standings FROM results JOIN games ON id = game"
            " WHERE player < ? ORDER BY player DESC, results.played DESC LIMIT 1",
            found[-1][1] if found else b"",  # SQLite sorts bytes after any text.
        ):
            found += following
        return {
            player: seat
            for _played, player, seat in sorted(found, key=lambda each: (-each[0], each[2].name))
        }

    def rule_sets(self) -> list[Rules]:
        """The rules that have been played, in the order of their first match."""
        return self.index.rows(
            rules_of, "SELECT rules FROM matches GROUP BY 1 ORDER BY min(played)"
        )

    def statistics(self, player: str, rated_only: bool = False) -> Statistics:
        return Statistics(self.index, player, rated_only)

    def career(self, player: str) -> Career:
        return self.careers.read(player)

    def rated_games(self, player: str) -> RatedGames:
        career, rated = self.career(player), self.statistics(player, rated_only=True)
        counted, to_finish = (career.rating or Rating()).games, len(career.unfinished)
        return RatedGames(counted, rated.begun - counted, to_finish, rated.abandoned - to_finish)

    def rating_chart(self, player: str) -> list[Rating]:
        """The rating at even intervals, from before the first game."""
        counts = spread((self.career(player).rating or Rating()).games, CHART_SAMPLES)
        query = (
            "SELECT value, deviation, games FROM ratings"
            f" WHERE player = ? AND games IN ({', '.join(map(str, counts))}) ORDER BY games, played"
        )
        return [Rating(), *self.index.rows(Rating, query, player)]

    def first_changes(self, player: str) -> list[RatingChange]:
        """What each of the games that lead to a first rank did to the rating."""
        return self.index.ask(lambda db: first_changes(db, player, RANKS[0][1]), [])

    def still_to_finish(self, player: str) -> set[int]:
        """The rated games, counted from 1, that are losses only until they are finished."""
        matches = self.career(player).unfinished
        if not matches:
            return set()
        return self.index.ask(lambda db: unfinished_games(db, player, matches), set[int]())

    def _listed(
        self, make: Callable[..., T], source: str, wanted: Filter, page: str = ""
    ) -> list[T]:
        # A list of players holds the start of a string if it holds anyone at all.
        who = json.dumps(wanted.player) if wanted.player else '"'
        tests = {
            "instr(people, ?)": wanted.player and who,
            "instr(winners, ?)": who if wanted.won else None,
            "NOT instr(winners, ?)": who if wanted.won is False else None,
            "rated = ?": wanted.rated,
            "rules = ?": wanted.rules and code_of(wanted.rules),
        }
        given = {test: value for test, value in tests.items() if value is not None}
        query = " AND ".join([f"SELECT {source}", *given])
        return self.index.rows(make, f"{query} {page}", *given.values())


def _game(match: str, number: int, *columns: Any) -> PastGame:
    played, rules, rated, assisted, standings = columns
    facts = int(played), number, rules_of(rules), bool(assisted)
    return PastGame(GameKey(match, number), *facts, unpack_standings(standings), bool(rated))


def _match(last: int, match: str, *columns: Any) -> PastMatch:
    game = _game(match, *columns)
    return PastMatch(match, *game[1:-1], GameKey(match, last), game.rated)


def _unfinished(match: str, *columns: Any) -> UnfinishedMatch:
    _key, played, number, rules, in_play, standings, rated = _game(match, *columns)
    return UnfinishedMatch(match, played, number, rules, standings, rated, in_play)


def _as_they_sat(played: float, player: str, standings: str) -> tuple[float, str, Seat]:
    return played, player, {each.player: each.seat for each in unpack_standings(standings)}[player]
