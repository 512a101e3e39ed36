"""Records to open a table on."""

from random import Random
from unittest.mock import patch

from game.engine.cards import DECK, cards_in, mask_of, parse_cards
from game.engine.dealing import deal
from game.engine.record import Game, Goal, Record, Seat
from game.engine.record_json import record_from_json
from game.engine.rules import parse_rules, rules_to_json

HANDS = (
    "3S 5C 6D 7H 9S JS JH KC AD",
    "2H 4S 4C 8D 10C QS QD KS AS",
    "3D 4D 6H 8S 9D 10S QC KD 2S",
    "5S 5D 6S 6C 7S 7C 8C 8H 9C",
)
NAMES = ("Lan", "Minh", "Ánh", "Khoa")
BOT_NAMES = ("Cô Hoa", "Bà Tư", "Chú Ba", "Linh")


def seats_of(who):
    """`who` has a letter for each seat: p is a person, b a bot."""
    return tuple(
        Seat(NAMES[n]) if kind == "p" else Seat(BOT_NAMES[n], "normal")
        for n, kind in enumerate(who)
    )


def written(hands, moves=(), rules="classic", who=None, leader=None) -> Record:
    """A record of these hands, with one person and bots unless `who` says otherwise."""
    data = {
        "format": 1,
        "rules": rules_to_json(parse_rules(rules)),
        "games": [{"hands": list(hands), "leader": leader, "moves": [list(m) for m in moves]}],
    }
    return record_from_json(data)._replace(seats=seats_of(who or "pbbb"[: len(hands)]))


def dealt(rules="classic", who="pbbb", seed=1, leader=None, salt="", goal=None) -> Record:
    rules = parse_rules(rules)
    game = Game(deal(rules, len(who), Random(seed)), leader, salt=salt)
    return Record(rules, seats_of(who), (game,), goal or Goal())


def redealt(record, known_to, seed):
    """The same record, with other cards in place of those that the seat has not seen."""
    game = record.games[0]
    played = sum(move.cards for move in game.moves)
    kept = [hand if seat == known_to else hand & played for seat, hand in enumerate(game.hands)]
    pool = cards_in(DECK ^ sum(kept))
    Random(seed).shuffle(pool)
    hands = tuple(
        keep | mask_of(pool.pop() for _ in range((hand ^ keep).bit_count()))
        for keep, hand in zip(kept, game.hands, strict=True)
    )
    return record.with_last_game(game._replace(hands=hands))


def dealing(*hands):
    """The next deal is these hands, and the lowest card opens."""
    game = Game(tuple(map(parse_cards, hands)), None)
    return patch.multiple(
        "game.session.match", deal=lambda *_rules: game.hands, next_game=lambda *_state: game
    )
