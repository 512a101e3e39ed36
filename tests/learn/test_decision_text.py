"""A review's narrow rows name a long play rather than cut it off."""

from game.engine.cards import parse_cards
from game.engine.moves import play_move
from game.engine.rules import Rules
from game.i18n.learn.review import decision_text


def test_a_long_play_goes_by_its_name_and_a_short_one_by_its_cards():
    def written(cards):
        return decision_text(play_move(0, parse_cards(cards)), "turn", Rules())

    assert written("7C 8H 9H 10S JS QH KH AH") == "Run 7 to A"
    assert written("5S 5C") == "5♠ 5♣"
