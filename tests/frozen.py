"""A game in which three hands tie for the place after the winner, without playing a card."""

from game.engine.record import Record
from game.engine.record_json import record_from_json


def three_frozen() -> Record:
    """Seat 1 goes out on its lead."""
    seats = [{"name": "Lan"}, *({"name": name, "bot": "easy"} for name in "BCD")]
    game = {"hands": ["7S 9D", "3S 4S 5S", "7C 9H", "7D 9S"], "moves": [[1, "3S 4S 5S"]]}
    rules = {"preset": "southern"}
    return record_from_json({"format": 1, "rules": rules, "seats": seats, "games": [game]})
