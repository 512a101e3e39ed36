"""Quickly played, legal matches, for tests, screenshots and benchmarks that need a past."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from game.engine.cards import Cards, cards_in, rank_of
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.moves import Move
from game.engine.record import LEVELS, Game, Record, Seat, Stakes
from game.engine.replay import advance
from game.engine.rules import PRESETS, Rules
from game.engine.view import legal_moves, view_of
from game.storage.store import Store

FAMILY = (("Lan", "cat"), ("Minh", "tiger"), ("Bà Ngoại", "buffalo"))
BOT_NAMES = ("Bà Tư", "Chú Ba", "Linh")


def sample_game(rules: Rules, players: int, rng: Random) -> Game:
    hands = deal(rules, players, rng)
    moves, luck = _played_out(rules, hands), tuple(map(_rough_luck, hands))
    return Game(hands, None, moves, salt=f"{rng.getrandbits(64):016x}", luck=luck)


@lru_cache(maxsize=1024)
def _played_out(rules: Rules, hands: tuple[Cards, ...]) -> tuple[Move, ...]:
    """Each seat sheds as many cards as it can, lowest first."""
    state = start(rules, hands)
    while state.turn is not None:
        moves = legal_moves(view_of(state, state.turn))
        state, _ = advance(state, min(moves, key=lambda m: (-m.cards.bit_count(), m.cards)))
    return state.moves


def sample_match(rules: Rules, seats: Sequence[Seat], games: int, rng: Random) -> Record:
    played = tuple(sample_game(rules, len(seats), rng) for _ in range(games))
    return Record(rules, tuple(seats), played, id=f"{rng.getrandbits(64):016x}")


def cut_short(record: Record, moves: int) -> Record:
    """The record with only the first moves of its last game."""
    last = record.games[-1]
    return record.with_last_game(last._replace(moves=last.moves[:moves]))


def fill_history(store: Store, games: int, seed: int = 1) -> None:
    """Give a family that many finished games under mixed rules, and two matches to resume."""
    rng = Random(seed)
    profiles = [store.profiles.add(name, avatar, "#E3B450") for name, avatar in FAMILY]
    family = [Seat(profile.name, None, profile.id, profile.avatar) for profile in profiles]
    presets = [PRESETS[name] for name in ("southern", "southern", "classic", "northern")]
    lengths = [min(6, games - done) for done in range(0, games, 6)]
    for number, length in enumerate(lengths):
        people = family[: 1 + number % 3]
        bots = [Seat(name, LEVELS[number % 4]) for name in BOT_NAMES]
        record = sample_match(presets[number % 4], [*people, *bots][:4], length + 1, rng)
        casual = number % 5 == 2
        helped = tuple(game._replace(assisted=rng.random() < 0.5 * casual) for game in record.games)
        record = record._replace(stakes=Stakes.CASUAL if casual else Stakes.RATED)
        if number < len(lengths) - 2:
            store.save_match(record._replace(games=helped[:length]), closed=True)
        else:
            store.save_match(cut_short(record._replace(games=helped), 9))


def _rough_luck(hand: Cards) -> int:
    """High cards only: enough for luck to go with results."""
    ranks = [rank_of(card) for card in cards_in(hand)]
    return max(1, min(99, round(50 + 32 * (sum(ranks) / len(ranks) - 6))))
