"""Matches are played on at two computers at random, and backups are carried both ways."""

from collections import Counter
from random import Random

import pytest

from game.engine.record import Goal, Length
from game.storage.backup import write_backup
from game.storage.folder import MATCHES
from game.storage.matches import daily_id, league_id
from game.storage.restore import restore
from tests.storage.conftest import match, rated_match

ONE_GAME = Goal(Length.GAMES, 1)
KINDS = {
    "a" * 32: ("", Goal()),
    league_id("lan", 1, 0): ("league:1:1", ONE_GAME),
    daily_id("daily:2027-01-31", "lan"): ("daily:2027-01-31", ONE_GAME),
}


def kept_in(store):
    return [store.matches.load(name) for name in store.data.names(MATCHES)]


def play(store, rng, whole_games):
    """Deal, make a few moves or finish a game, in any match that is open or yet to be begun."""
    begun = {kept.record.id: kept for kept in kept_in(store)}
    names = [name for name in {**KINDS, **begun} if name not in begun or store.is_open(name)]
    name = rng.choice(sorted(names))
    if kept := begun.get(name):
        record = kept.record
    else:
        occasion, goal = KINDS[name]
        record = rated_match()._replace(id=name, occasion=occasion, goal=goal, games=())
    if not kept or kept.is_over(record.games[-1]):
        game = match(seed=0 if name.startswith("daily") else len(whole_games) + 1).games[0]
        whole_games[game.dealt] = game
        record = record._replace(games=(*record.games, game._replace(moves=())))
    whole = whole_games[record.games[-1].dealt]
    moves = whole.moves[: len(record.games[-1].moves) + rng.choice((2, 500))]
    has_ended = moves == whole.moves and record.goal == ONE_GAME
    store.save_match(record.with_last_game(whole._replace(moves=moves)), closed=has_ended)


@pytest.mark.parametrize("seed", range(100, 106))
def test_every_deal_counts_once_on_both(launch, tmp_path, seed):
    stores, rng, whole_games = [launch(), launch(tmp_path / "other")], Random(seed), {}

    def carry(source, target):
        write_backup(source.data, tmp_path / "carried.zip")
        restore(target, tmp_path / "carried.zip")

    for _ in range(14):
        rng.shuffle(stores)
        carry(*stores) if rng.random() < 0.3 else play(stores[0], rng, whole_games)
    finished = {
        each.game.dealt
        for store in stores
        for kept in kept_in(store)
        for each in kept.games
        if kept.is_over(each.game)
    }
    carry(*stores)
    carry(*reversed(stores))
    for store in stores:
        in_play = Counter(
            kept.record.games[-1].dealt
            for kept in kept_in(store)
            if not (kept.closed or kept.is_over(kept.record.games[-1]))
        )
        assert in_play == Counter(whole_games.keys() - finished)
        assert store.history.statistics("lan").total.games == len(finished)
        assert store.history.career("lan").rating.games == len(whole_games)
