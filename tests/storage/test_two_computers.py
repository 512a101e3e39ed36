"""Matches are played on at several computers at random, and backups are carried both ways."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from game.engine.record import Goal, Length
from game.engine.replay import advance, final_state
from game.engine.view import legal_moves, view_of
from game.storage.backup import write_backup
from game.storage.document import automatic_backups
from game.storage.folder import MATCHES
from game.storage.matches import daily_id, league_id
from game.storage.restore import restore
from tests.storage.conftest import match, rated_match, troubles

ONE_GAME = Goal(Length.GAMES, 1)
KINDS = {
    "a" * 32: ("", Goal()),
    league_id("lan", 1, 0): ("league:1:1", ONE_GAME),
    "b" * 32: ("journey:kitchen-1", Goal(Length.GAMES, 2)),
    daily_id("daily:2027-01-31", "lan"): ("daily:2027-01-31", ONE_GAME),
}


def kept_in(store):
    return [store.matches.load(name) for name in store.data.names(MATCHES)]


def played_on(record, rng):
    """The last game to its end, in a way that another computer is unlikely to repeat."""
    game = record.games[-1]
    state = final_state(record.rules, game)
    while state.turn is not None:
        moves = legal_moves(view_of(state, state.turn))
        state, _ = advance(state, rng.choice([move for move in moves if move.cards] or moves))
    return game._replace(moves=state.moves)


def finished_in(*stores):
    return [
        (each.game.dealt, each.game.moves)
        for store in stores
        for kept in kept_in(store)
        for each in kept.games
        if kept.is_over(each.game)
    ]


def play(store, rng, whole_games, *, alike=True):
    """Deal, make a few moves or finish a game, in any match that is open or yet to be begun."""
    begun = {kept.record.id: kept for kept in kept_in(store)}
    names = [name for name in {**KINDS, **begun} if name not in begun or store.is_open(name)]
    if not names:
        return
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
    whole = whole_games[record.games[-1].dealt] if alike else played_on(record, rng)
    moves = whole.moves[: len(record.games[-1].moves) + rng.choice((2, 500))]
    has_ended = moves == whole.moves and record.goal == Goal(Length.GAMES, len(record.games))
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


def test_a_league_deal_finished_differently_on_both_is_rated_once_and_named(launch, tmp_path):
    here, there, name = launch(), launch(tmp_path / "other"), league_id("lan", 1, 0)
    deal = rated_match()._replace(id=name, occasion="league:1:1", goal=ONE_GAME)
    deal = deal.with_last_game(deal.games[0]._replace(moves=()))
    for seed, store in enumerate((here, there)):
        store.save_match(deal.with_last_game(played_on(deal, Random(seed))), closed=True)
    rating = here.history.career("lan").rating
    write_backup(there.data, tmp_path / "carried.zip")
    added = restore(here, tmp_path / "carried.zip")
    assert (added.second_tries, added.spare_deals, added.split) == (1, 0, 0)
    assert here.history.career("lan").rating == rating
    assert here.history.statistics("lan").total.games == 2


@pytest.mark.parametrize("seed", range(6))
def test_swapping_backups_settles_however_the_deals_were_played(launch, tmp_path, seed):
    stores = [launch(tmp_path / name) for name in "abc"[: 2 + seed % 2]]
    rng, dealt = Random(seed), {}

    def carry(source, target):
        write_backup(source.data, tmp_path / "carried.zip")
        return restore(target, tmp_path / "carried.zip")

    def state(store):
        return {m.record.id: m for m in kept_in(store)}, automatic_backups(store.data)

    for _ in range(30):
        one, other = rng.sample(stores, 2)
        luck = rng.random()
        if luck < 0.4:
            carry(one, other)
        elif luck < 0.45 and kept_in(one):
            one.discard_match(rng.choice(sorted(one.matches.ids())))
        else:
            play(one, rng, dealt, alike=False)
    finished = set(finished_in(*stores))
    for pair in [*permutations(stores, 2)] * 2:
        carry(*pair)
    settled = list(map(state, stores))
    for pair in permutations(stores, 2):
        added = carry(*pair)
        assert (added.matches, added.split, added.spare_deals, added.skipped) == (0, 0, 0, 0)
    assert list(map(state, stores)) == settled
    for store in stores:
        assert troubles(store) == []
        assert set(finished_in(store)) == finished
        assert store.history.statistics("lan").total.games == len(finished)
        assert store.history.career("lan").rating.games == len(dealt)
