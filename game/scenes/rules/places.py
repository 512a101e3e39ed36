"""The picture that stands for each game: a place where the journey plays it, or one like it."""

from game.engine.rules import Rules
from game.i18n.glance import LISTED

_PLACES = {
    "classic": "kitchen",
    "southern": "market",
    "counting": "cafe",
    "northern": "quarter",
    "viet-cong": "overseas",
    "sam": "lake",
    "zheng": "hall",
    "big-two": "teahouse",
    "taiwan": "tet",
}


def picture_of(rules: Rules) -> str:
    key = next((key for key, listed in LISTED.items() if listed == rules), rules.preset)
    return f"journey/pictures/{_PLACES[key]}"
