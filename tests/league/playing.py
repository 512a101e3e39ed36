"""Shortcuts into the League, for tests and for the contact sheet."""

from collections.abc import Sequence
from random import Random

from game.ai.field import played_by
from game.engine.dealing import deal
from game.engine.record import Game, Record, Seat
from game.engine.rules import PRESETS
from game.league.career import current
from game.league.divisions import members_of
from game.modes.league import record_for
from game.modes.seating import enrolled_learner
from game.standing.par import FieldGame, moves_text
from game.storage.league import Season
from game.storage.profiles import Profile
from game.storage.store import Store

SOUTHERN = PRESETS["southern"]
Deals = Sequence[tuple[int, ...]]


def person_of(store: Store) -> Profile:
    seat = enrolled_learner(store)
    return store.profiles.value[seat.profile]


def season_in(
    division: int, deals: Deals = (), size: int = 11, person: str = "p", number: int = 1
) -> Season:
    members = members_of(max(0, division), size)
    return Season(
        person, number, division, SOUTHERN, members, size - 3, 1.8e9 + number, tuple(deals)
    )


def made_up_deals(count: int, edge: int = 0, size: int = 11) -> Deals:
    """Results in which the person scores about `edge` more than the others."""
    rng, scores = Random(1), (-3, -1, 1, 3)
    return [
        (rng.choice(scores) + edge, *(rng.choice(scores) for _ in range(size)))
        for _ in range(count)
    ]


def enter(store: Store, division: int, deals: Deals = (), size: int = 11) -> Season:
    """Give whoever is playing another season."""
    person = person_of(store).id
    season = season_in(division, deals, size, person, len(store.league.of(person)) + 1)
    store.league.begin(season)
    return season


def present_season(store: Store) -> Season:
    season = current(store.league.of(person_of(store).id))
    assert season
    return season


def finish_deal(store: Store, seed: int = 1) -> Record:
    """Save the next deal as if the person had played it as Easy would."""
    record = record_for(store, person_of(store), present_season(store))
    game = Game(deal(record.rules, 4, Random(seed)), luck=(8, 60, 70, 55))
    record = record._replace(games=record.games or (game,))
    end = played_by(record, 0, Seat("", "easy"))
    record = record.with_last_game(record.games[0]._replace(moves=end.moves))
    store.save_match(record, closed=True)
    return record


def make_up_field(
    store: Store, record: Record, members: Sequence[str], points: Sequence[int]
) -> None:
    """A field with those points, whose moves are all those of one real game."""
    moves = moves_text(played_by(record, 0, Seat("", "normal")).moves)
    games = [
        FieldGame(key, 1000, own, min(4, max(1, (5 - own) // 2)), moves)
        for key, own in zip(members, points, strict=True)
    ]
    store.matches.add_field(record.id, games)
