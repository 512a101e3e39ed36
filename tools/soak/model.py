"""The soak's own books: who sat where, what they scored, and which games count.

It is told each record as the table saves it, and scores games with the engine. The history, the
ratings, the evening and the League each work these things out for themselves, and must agree.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple
from unittest.mock import patch

from game.engine.record import Game, Record, Seat, Stakes
from game.engine.replay import final_state
from game.engine.rules import Rules
from game.engine.scoring import result_of
from game.evening.lineup import next_lineup
from game.evening.model import Evening
from game.evening.standing import standing
from game.storage.folder import MATCHES
from game.storage.history import Filter
from game.storage.match_file import seated
from game.storage.store import Store
from tools.soak.checks import expect


class Outcome(NamedTuple):
    points: tuple[int, ...] | None
    """None while the game is unfinished."""
    won_on_the_deal: bool


class Dealt(NamedTuple):
    record: Record
    seats: tuple[Seat, ...]
    game: Game
    outcome: Outcome


class Model:
    def __init__(self, store: Store) -> None:
        """The books open with whatever the folder holds."""
        kept = filter(None, map(store.matches.load, store.data.names(MATCHES)))
        self._records = {match.record.id: match.record for match in kept}
        self._gained: set[tuple[str, ...]] = set()
        self.compared = Counter[str]()
        """How many of each thing the last audit looked at."""

    @contextmanager
    def watching(self, store: Store) -> Iterator[None]:
        save = store.save_match

        def note_and_save(record: Record, **how: bool) -> None:
            self._saved(record)
            save(record, **how)

        with patch.object(store, "save_match", note_and_save):
            yield

    def _saved(self, record: Record) -> None:
        before, self._records[record.id] = self._records.get(record.id), record
        if not (before and before.games):
            return
        expect(record.stakes is before.stakes, f"a {before.stakes} match became {record.stakes}")
        was, now = ([game for _seats, game in seated(each)] for each in (before, record))
        expect(len(now) >= len(was), "a match lost a game")
        for old, new in zip(was, now, strict=False):
            if old is not new and (record.stakes is Stakes.RATED or old is not was[-1]):
                carried_on = new.moves[: len(old.moves)] == old.moves and new.dealt == old.dealt
                expect(carried_on, "a game that counts was taken back or dealt again")
                expect(new.assisted == old.assisted, "a game that counts was helped")

    def audit(self, store: Store) -> None:
        self.compared.clear()
        self._audit_history(store)
        self._audit_league(store)
        for evening in store.evenings.all():
            self._audit_seats(store, evening)
            self._audit_score(store, evening)
        self._audit_gains(store)

    def _games(self, store: Store) -> Iterator[Dealt]:
        """The same game in two matches, as when a file is opened twice, is one game."""
        seen = set()
        for record in self._records.values():
            for seats, game in seated(record):
                who = tuple(seat.bot or _person(store, seat) or seat.name for seat in seats)
                outcome = _outcome(record.rules, game)
                same = who, record.rules.scoring, game.hands, game.salt, game.moves
                if not (outcome.points and same in seen):
                    seen.add(same)
                    yield Dealt(record, seats, game, outcome)

    def _audit_history(self, store: Store) -> None:
        store.data.wait()
        history, games = store.history, list(self._games(store))
        for person in (*store.profiles.all(), *store.profiles.removed()):
            scores, rated = Counter[int](), 0
            for record, seats, game, (points, won_on_the_deal) in games:
                people = [_person(store, seat) for seat in game.played_by(seats)]
                if person.id not in people:
                    continue
                if points:
                    scores[points[people.index(person.id)]] += 1
                counts = record.stakes is Stakes.RATED and not (game.assisted or won_on_the_deal)
                cannot_go_on = not points and people.count(person.id) > 1  # after a merge
                rated += counts and set(people) != {person.id} and not cannot_go_on
            listed = Counter(
                next(each.points for each in game.standings if each.player == person.id)
                for game in history.games(Filter(person.id), limit=10**6)
            )
            expect(listed == scores, f"history gives {person.name} {listed}, and not {scores}")
            rating = history.career(person.id).rating
            counted = rating.games if rating else 0
            expect(counted == rated, f"{person.name} is rated on {counted} games, and not {rated}")
            self.compared.update({"people's games": scores.total(), "rated games": rated})

    def _audit_league(self, store: Store) -> None:
        for season in (each for seasons in store.league.value.values() for each in seasons):
            for number, points in enumerate(season.deals):
                if record := self._records.get(match_id := season.match_id(number)):
                    own = _outcome(record.rules, record.games[-1]).points
                    field = [game.points for game in store.matches.field(match_id)]
                    expect(own and [own[0], *field] == list(points), f"the League has {points}")
                    expect(record.stakes is Stakes.RATED, "a deal of the League was not rated")
                    self.compared["League deals"] += 1
            early = season.match_id(len(season.deals) + 1) in self._records
            expect(not early, "a deal of the League was dealt before the last one counted")

    def _audit_seats(self, store: Store, evening: Evening) -> None:
        now = [_people(store, table.seats) for table in evening.tables]
        # Two who were merged after the deal keep both seats until the next one.
        merged = {store.profiles.resolve(p.merged_into) for p in store.profiles.value.values()}
        everyone = [person for table in now for person in table if person not in merged]
        expect(len(everyone) == len(set(everyone)), f"someone has two seats in {now}")
        for table, people in zip(evening.tables, now, strict=True):
            if record := self._records.get(table.match):
                expect(_people(store, record.seats) == people, "cards went to the wrong people")
        lineup = next_lineup(evening)
        placed = sorted([*lineup.seated, *lineup.bench])
        expect(placed == sorted(evening.present), f"{lineup} does not place {evening.present}")

    def _audit_score(self, store: Store, evening: Evening) -> None:
        lines = Counter(game.match for game in evening.games if game.match)
        expect(max(lines.values(), default=1) == 1, "a game is on the evening's score twice")
        for table in evening.tables:
            record = self._records.get(table.match)
            if record and _outcome(record.rules, record.games[-1]).points:
                expect(lines[table.match], "a finished game is not on the evening's score")
        totals = Counter({guest.id: guest.head_start for guest in evening.guests})
        for game in evening.games:
            if (record := self._records.get(game.match)) and not game.typed:
                dealt = _outcome(record.rules, record.games[-1]).points
                expect(game.points == dealt, f"the evening scores {game.points}, and not {dealt}")
                expect(record.stakes is Stakes.CASUAL, "a game of an evening was rated")
                self.compared["evenings' dealt games"] += 1
            elif game.places:
                by_place = tuple(len(game.seats) - place for place in game.places)
                plain = game.typed and game.typed.get("plain")
                right = game.points == by_place if plain else not sum(game.points)
                expect(right, f"a typed game scores {game.points}")
                self.compared["evenings' typed games"] += 1
            counted = set[str]()
            for seat, points in zip(game.seats, game.points, strict=True):
                # Two who were merged later keep the first of their seats in a game.
                if not (game.struck or (game.places and seat.profile in counted)):
                    totals[seat.profile] += points
                counted.add(seat.profile)
        for row in standing(evening):
            expect(row.points == totals[row.person], f"{row} should have {totals[row.person]}")

    def _audit_gains(self, store: Store) -> None:
        """People, and what they have earned, outlast a removal, a merge and a restore."""
        held: set[tuple[str, ...]] = set()
        for person in store.profiles.value:
            progress, own = store.progress_of(person), store.profiles.resolve(person)
            held.add((person,))
            held.update((person, "lesson", name) for name in progress.lessons)
            held.update((person, "puzzle", name) for name in progress.puzzles)
            held.update((person, "badge", name) for name in store.history.career(own).earned)
            held.update(
                (person, "deal", season.match_id(number), str(points))
                for season in store.league.of(person)
                for number, points in enumerate(season.deals)
            )
        for evening in store.evenings.all():
            held.update((evening.id, "line", str(number)) for number in range(len(evening.games)))
        expect(self._gained <= held, f"these were lost: {self._gained - held}")
        self._gained = held
        self.compared["lessons and puzzles"] = sum(
            "lesson" in each or "puzzle" in each for each in held
        )
        self.compared["merges"] = sum(bool(p.merged_into) for p in store.profiles.value.values())


@lru_cache(maxsize=4096)
def _outcome(rules: Rules, game: Game) -> Outcome:
    state = final_state(rules, game)
    result = result_of(state)
    return Outcome(result.scores if result else None, state.instant_win is not None)


def _person(store: Store, seat: Seat) -> str:
    return "" if seat.bot else store.profiles.resolve(seat.profile)


def _people(store: Store, seats: Iterable[Seat]) -> list[str]:
    return [person for seat in seats if (person := _person(store, seat))]
